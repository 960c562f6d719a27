"""Play a system against EPBot, by the code of `bridge-robot match`.

    python benchmarks/epbot.py path/to/libEPBot.so --system two-over-one --boards 2000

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
from bridge_robot.workbench.matches.bidders import Bidder

CALL_BY_CODE = {0: PASS, 1: DOUBLE, 2: REDOUBLE} | dict(enumerate(BIDS, 5))
CODE_BY_CALL = {call: code for code, call in CALL_BY_CODE.items()}
VULNERABILITIES = {"none": 0, "ew": 1, "ns": 2, "both": 3}
TWO_OVER_ONE, IMP_SCORING = 0, 1


def checked(result, function, _arguments):
    if result < 0:
        raise BridgeError(f"{function.__name__} failed with code {result}")
    return result


@cache
def library_at(path):
    try:
        library = ctypes.CDLL(path)
        library.epbot_create.restype = ctypes.c_void_p
    except (OSError, AttributeError) as error:
        raise BridgeError(f"cannot load EPBot: {error}") from None
    bot, number, text = ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p
    library.epbot_destroy.argtypes = [bot]
    for name, arguments in {
        "set_system_type": [number, number],
        "set_scoring": [number],
        "new_hand": [number, text, number, number, number, number],
        "set_bid": [number, number, text],
        "get_bid": [],
    }.items():
        function = getattr(library, f"epbot_{name}")
        function.argtypes, function.errcheck = [bot, *arguments], checked
    return library


class EPBotPlayer:
    def __init__(self, library, hand, seat, conditions):
        self.library, self.dealer, self.heard = library, conditions.dealer, 0
        self.bot = library.epbot_create()
        for side in (0, 1):
            library.epbot_set_system_type(self.bot, side, TWO_OVER_ONE)
        library.epbot_set_scoring(self.bot, IMP_SCORING)
        suits = "\n".join(map(format_holding, hand.holdings)).encode()
        library.epbot_new_hand(self.bot, seat, suits, self.dealer, VULNERABILITIES[conditions.vul], 0, 0)

    def __call__(self, position):
        return Candidate(self.call_after(position.auction.calls))

    def call_after(self, calls):
        for turn in range(self.heard, len(calls)):
            self.library.epbot_set_bid(self.bot, self.dealer.left(turn), CODE_BY_CALL[calls[turn]], b"")
        self.heard = len(calls)
        return CALL_BY_CODE[self.library.epbot_get_bid(self.bot)]

    def __del__(self):
        self.library.epbot_destroy(self.bot)


@dataclass(frozen=True)
class EPBot(Bidder):
    path: str = ""

    def player(self, hand, seat, conditions):
        return EPBotPlayer(library_at(self.path), hand, seat, conditions)


@click.command(help=__doc__)
@click.argument("library", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.system
@click.option("--read-as", default="two-over-one", metavar="NAME", help="The system we take its calls to be.")
@match_options
def main(library, system, read_as, **given):
    try:
        epbot = EPBot("EPBot", bidder_named(read_as, {}).rulebook, path=str(library.resolve()))
        run(bidder_named(system, given["options"], judgement_asked(given)), epbot, given)
    except BridgeError as error:
        raise click.UsageError(str(error)) from None


if __name__ == "__main__":
    main()
