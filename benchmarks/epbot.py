"""Play a system against EPBot, by the code of `bridge-robot match`.

    python benchmarks/epbot.py path/to/libEPBot.so --system two-over-one --boards 2000
    python benchmarks/epbot.py path/to/libEPBot.so --card Meckwell.bbsa --told

EPBot is Edward Piwowar's engine, from github.com/EdwardPiwowar/BBA. It is no part of this project.
"""

import ctypes
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import click

from bridge_robot.commands import options
from bridge_robot.commands.match import bidder_named, judgement_asked, match_options, run
from bridge_robot.engine.tables.candidates import Candidate
from bridge_robot.table.calls import BIDS, DOUBLE, PASS, REDOUBLE
from bridge_robot.table.errors import BridgeError
from bridge_robot.table.hands import format_holding
from bridge_robot.table.notes import Note
from bridge_robot.table.strains import SUITS
from bridge_robot.workbench.matches.bidders import Bidder

CALL_BY_CODE = {0: PASS, 1: DOUBLE, 2: REDOUBLE} | dict(enumerate(BIDS, 5))
CODE_BY_CALL = {call: code for code, call in CALL_BY_CODE.items()}
VULNERABILITIES = {"none": 0, "ew": 1, "ns": 2, "both": 3}
TWO_OVER_ONE, IMP_SCORING = 0, 1
NEXT_CALL, FEATURES, LEAST_HCP, MOST_HCP = 13, 512, 402, 403


def checked(result, function, _arguments):
    if result < 0:
        raise BridgeError(f"{function.__name__} failed with code {result}")
    return result


@cache
def library_at(path):
    try:
        library = ctypes.CDLL(path)
        library.epbot_create.restype = ctypes.c_void_p
        library.epbot_destroy.argtypes = [ctypes.c_void_p]
    except (OSError, AttributeError) as error:
        raise BridgeError(f"cannot load EPBot: {error}") from None
    bot, number, text = ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p
    figures = [number, ctypes.POINTER(number), number, ctypes.POINTER(number)]
    for name, arguments in {
        "set_system_type": [number, number],
        "set_scoring": [number],
        "new_hand": [number, text, number, number, number, number],
        "set_bid": [number, number, text],
        "get_bid": [],
        "set_conventions": [number, text, number],
        "interpret_bid": [number],
        "get_info_meaning": [number, text, number],
        "get_info_alerting": [number],
        "get_info_min_length": figures,
        "get_info_max_length": figures,
        "get_info_feature": figures,
    }.items():
        function = getattr(library, f"epbot_{name}")
        function.argtypes, function.errcheck = [bot, *arguments], checked
    return library


def new_bot(library, seat, card):
    """It takes the other side to play 2/1."""
    bot = library.epbot_create()
    for side in (0, 1):
        library.epbot_set_system_type(bot, side, TWO_OVER_ONE)
    library.epbot_set_scoring(bot, IMP_SCORING)
    for line in Path(card).read_text(encoding="utf-8-sig").splitlines() if card else ():
        name, _, value = line.rpartition(" = ")
        if name == "System type":
            library.epbot_set_system_type(bot, seat.side, int(value))
        elif name and name not in ("Not defined", "Opponent type"):
            library.epbot_set_conventions(bot, seat.side, name.encode(), int(value))
    return bot


kept_bot = cache(new_bot)
"""Setting a card is slow, so in a match each seat keeps its bot."""


class EPBotPlayer:
    def __init__(self, library, hand, seat, conditions, card="", bot_for=kept_bot):
        self.library, self.dealer, self.heard = library, conditions.dealer, 0
        self.bot, self.call = bot_for(library, seat, card), PASS
        suits = "\n".join(map(format_holding, hand.holdings)).encode()
        library.epbot_new_hand(self.bot, seat, suits, self.dealer, VULNERABILITIES[conditions.vul], 0, 0)

    def __call__(self, position):
        self.call = self.call_after(position.auction.calls)
        return Candidate(self.call)

    def call_after(self, calls):
        for turn in range(self.heard, len(calls)):
            self.library.epbot_set_bid(self.bot, self.dealer.left(turn), CODE_BY_CALL[calls[turn]], b"")
        self.heard = len(calls)
        return CALL_BY_CODE[self.library.epbot_get_bid(self.bot)]

    def note(self):
        """Its own explanation of its call, such as "Weak natural 2M; 4-10 HCP; 6 hearts"."""
        library, name = self.library, ctypes.create_string_buffer(500)
        library.epbot_interpret_bid(self.bot, CODE_BY_CALL[self.call])
        library.epbot_get_info_meaning(self.bot, NEXT_CALL, name, len(name))
        features = self._figures(library.epbot_get_info_feature, FEATURES)
        parts = [name.value.decode(errors="replace")]
        if features[LEAST_HCP] or features[MOST_HCP] < 37:
            parts.append(f"{features[LEAST_HCP]}-{features[MOST_HCP]} HCP")
        least = self._figures(library.epbot_get_info_min_length, len(SUITS))
        most = self._figures(library.epbot_get_info_max_length, len(SUITS))
        for suit in SUITS:
            if least[suit] or most[suit] < 13:
                parts.append(f"{least[suit]}{'+' if most[suit] == 13 else f'-{most[suit]}'} {suit}")
        return Note.of(
            bool(library.epbot_get_info_alerting(self.bot, NEXT_CALL)), "; ".join(filter(None, parts))
        )

    def _figures(self, function, count):
        figures = (ctypes.c_int * count)()
        function(self.bot, NEXT_CALL, figures, ctypes.sizeof(figures), ctypes.c_int())
        return figures


@dataclass(frozen=True)
class EPBot(Bidder):
    path: str = ""
    card: str = ""
    tells: bool = False

    def player(self, hand, seat, conditions):
        return EPBotPlayer(library_at(self.path), hand, seat, conditions, self.card)

    def note(self, player):
        return player.note() if self.tells and player.call is not PASS else None


@click.command(help=__doc__)
@click.argument("library", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.system
@click.option("--read-as", default="two-over-one", metavar="NAME", help="The system we take its calls to be.")
@click.option("--card", type=click.Path(exists=True, dir_okay=False), default=None, help="Its .bbsa card.")
@click.option("--told", is_flag=True, help="Pass its explanations on to our side, as notes.")
@match_options
def main(library, system, read_as, card, told, **given):
    try:
        epbot = EPBot(
            "EPBot",
            bidder_named(read_as, {}).rulebook,
            path=str(library.resolve()),
            card=card or "",
            tells=told,
        )
        run(bidder_named(system, given["options"], judgement_asked(given)), epbot, given)
    except BridgeError as error:
        raise click.UsageError(str(error)) from None


if __name__ == "__main__":
    main()
