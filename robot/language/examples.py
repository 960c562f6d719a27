"""Example lines: an auction, a hand, and the calls or cards that are right or wrong with it."""

import re
from typing import Any

from ..table.calls import Call, parse_calls
from ..table.errors import BridgeError, InvalidValueError, did_you_mean, quoted
from ..table.hands import Hand, cards_among
from ..table.notes import notes_in
from ..table.seats import BoardConditions, Seat, Vulnerability, parse_pair
from ..table.text import plain
from .source import SystemFileError
from .structure import Line
from .syntax import Example, Expr

_Pairs = tuple[tuple[str, str], ...]
_LINE = re.compile(
    r"(?P<auction>[^.]*?)(?P<hand>(?<!\S)[^\s.]*(?:\.[^\s.]*){3})\s+(?P<no>not\s+)?(?P<calls>[^\[]+)"
    r"(?:\[(?P<settings>.*)\])?",
    re.DOTALL,
)


def parse_example(line: Line, when: tuple[Expr, ...]) -> Example:
    # A note may hold anything, so the hand is sought only after the last one.
    told, brace, rest = line.text.rpartition("}")
    found = _LINE.fullmatch(plain(rest) if brace else plain(rest).strip())
    if not found:
        raise SystemFileError(
            "an example is an auction, a hand and a call, like: 1S P  KQ73.A84.AJ5.T62  2NT", line.place
        )
    try:
        conditions, settings, play = _parse_settings(found["settings"] or "")
        answers = found["calls"].split("/")
        cards = cards_among(answers)
        if play and not (cards and len(play) == 2):
            raise InvalidValueError("a later card is written like: SK [dummy 762.AQ5.KQ83.J92, played S5 S2]")
        auction = told + brace + found["auction"]
        return Example(
            tuple(parse_calls(auction)),
            str(Hand.parse(found["hand"])),
            tuple(Call.parse(call) for call in answers if not cards),
            bool(found["no"]),
            conditions,
            settings,
            line.place,
            when,
            tuple((index, note.text) for index, note in notes_in(auction).items()),
            cards,
            play,
        )
    except BridgeError as error:
        raise SystemFileError(str(error), line.place) from None


def _parse_settings(text: str) -> tuple[BoardConditions, _Pairs, _Pairs]:
    conditions: dict[str, Any] = {}
    options, play = [], {}
    for setting in filter(str.strip, text.split(",")):
        word, _, rest = setting.strip().partition(" ")
        if "=" in setting:
            name, _, value = setting.partition("=")
            options.append((name.strip(), value.strip()))
        elif word in ("dummy", "played"):
            play[word] = rest.strip()
        elif word in ("score", "games"):
            conditions[word] = parse_pair(rest, word)
        elif word in ("dealer", "vul"):
            conditions[word] = Seat.parse(rest) if word == "dealer" else Vulnerability.parse(rest)
        else:
            hint = (
                did_you_mean(word, ("dealer", "vul", "score", "games", "dummy", "played"))
                or ": write OPTION=VALUE"
            )
            raise InvalidValueError(f"unknown setting {quoted(word)}{hint}")
    return BoardConditions(**conditions), tuple(options), tuple(play.items())
