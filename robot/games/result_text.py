"""A deal's result as people write it, such as "N 4HX -1 honours 4"."""

from __future__ import annotations

import re
from collections.abc import Mapping
from unicodedata import normalize

from ..table.calls import Call
from ..table.errors import InvalidCallError, InvalidValueError, did_you_mean, quoted
from ..table.seats import Seat
from ..table.strains import Strain
from ..table.text import plain
from .contracts import Contract
from .laws import Laws
from .results import BOOK_TRICKS, Honours, Result

_CONTRACT = re.compile(
    r"""(?P<bid>[0-9]*\ ?(?:no[- ]?trumps?|spades?|hearts?|diamonds?|clubs?|nt|[nshdc]))
        (?P<doubles>(?:\ ?(?:[x*]|redoubled?|doubled?|rdbl|dbl))*)(?!\w)""",
    re.VERBOSE,
)
_TRICKS = re.compile(
    r"(?:(?P<sign>[-+]|down) ?)?(?P<number>[0-9]{1,4})(?: tricks?)?(?!\S)|=|made\b(?! [0-9])"
)
_HONOURS = re.compile(r"([0-9]{1,4})(?:[-+]([0-9]))?")
_DETAILS = ("honours", "chicane", "revoke", "with", "alone")
_SPELLINGS = {"honors": "honours", "aces": "honours", "revokes": "revoke", "partner": "with"}
RESERVED = (*_DETAILS, *_SPELLINGS, "by")
"""Words that cannot also be names."""


def tidy(text: str) -> str:
    return " ".join(re.sub("[,;:]", " ", normalize("NFC", plain(text)).replace("×", "x")).casefold().split())


def parse_play(text: str, declarer: Seat, laws: Laws) -> Result:
    """Read a contract and its tricks, such as "4HX 9" or "3NT+1"."""
    result, rest = _read_play(tidy(text), declarer, laws)
    if rest:
        raise InvalidValueError(_not_tricks(rest))
    return result


def _not_tricks(text: str) -> str:
    return f"{quoted(text)} is not a number of tricks: write the tricks taken, or =, +1, -2"


def _read_play(text: str, declarer: Seat, laws: Laws) -> tuple[Result, str]:
    found = _CONTRACT.match(text)
    if not found:
        raise _not_a_contract(text.partition(" ")[0], laws)
    try:
        bid = Call.parse(
            re.sub(r"no[- ]?trumps?", "nt", re.sub(r"(spade|heart|diamond|club)$", r"\1s", found["bid"]))
        )
    except InvalidCallError:
        raise _not_a_contract(found[0], laws) from None
    doubles = re.findall(r"[x*]|redouble|double|rdbl|dbl", found["doubles"])
    contract = Contract(bid, sum(2 if word[0] == "r" else 1 for word in doubles), declarer)
    laws.check_contract(contract)
    rest = text[found.end() :].strip()
    taken = _TRICKS.match(rest)
    if not taken:
        return Result(contract, None), rest
    tricks = int(taken["number"] or 0)
    if taken["sign"] or not taken["number"]:
        if not bid.level:
            raise InvalidValueError(f"{contract} promises no tricks: write the number taken")
        tricks = BOOK_TRICKS + bid.level + (tricks if taken["sign"] == "+" else -tricks)
    return Result(contract, tricks), rest[taken.end() :].strip()


def _not_a_contract(text: str, laws: Laws) -> InvalidValueError:
    examples = "H, NT or DXX" if "chicane" in laws.scored else "4H, 3NT or 2SX"
    return InvalidValueError(f"{quoted(text.upper())} is not a contract: write one like {examples}")


def parse_honours(text: str, holder: Seat, strain: Strain, laws: Laws) -> Honours:
    """Read the number in one hand ("4"), the split between partners ("3-2"), or the points ("100")."""
    found = _HONOURS.fullmatch(tidy(text))
    if not found:
        raise InvalidValueError(f"{quoted(text)} is not a number of honours: write one like 4, or 3-2")
    first, second = int(found[1]), int(found[2] or 0)
    if first <= 5 or found[2] or "honours" not in laws.scored:
        return Honours(holder, max(first, second), min(first, second))
    most = 4 if strain is Strain.NOTRUMP else 5
    splits = (Honours(holder, held, n) for held in range(most + 1) for n in range(min(held, most - held) + 1))
    by_points: dict[int, Honours] = {}
    for honours in splits:
        by_points.setdefault(laws.honour_points(honours, strain), honours)
    if first not in by_points:
        worth = " or ".join(map(str, sorted(by_points.keys() - {0})))
        raise InvalidValueError(
            f"honours of {first} are impossible: in {strain} there are {most}, worth {worth}"
        )
    return by_points[first]


def parse_result(text: str, laws: Laws, names: Mapping[str, Seat]) -> Result:
    """Read a score sheet's line. `names` gives the seat for each lower-case name of a player or side."""
    first, _, rest = tidy(text).partition(" ")
    if first not in names and (found := _CONTRACT.match(tidy(text))):
        # The contract came first: "4H by N 10".
        after = tidy(text)[found.end() :].strip().removeprefix("by ")
        if named := re.match(r"[^\W\d][\w']*(?:-[^\W\d]+)?", after):
            first, rest = named[0], f"{found[0]} {after[named.end() :].strip()}"
        else:
            raise InvalidValueError(f"who played {found[0].upper()}? Begin the line with the declarer")
    declarer = _seat(first, names)
    result, rest = _read_play(rest, declarer, laws)
    words = [_SPELLINGS.get(word, word) for word in rest.split() if word != "by"]
    while words:
        word = words.pop(0)
        if word not in _DETAILS:
            if result.tricks is None:
                raise InvalidValueError(_not_tricks(word))
            advice = did_you_mean(word, _DETAILS) or f": after the tricks come {', '.join(_DETAILS)}"
            raise InvalidValueError(f"{quoted(word)} is not understood{advice}")
        result = _with_detail(result, word, words, laws, names)
    if "partner" in laws.scored and result.partner is None:
        raise InvalidValueError("who held the called card? End the line with 'with' and his name, or 'alone'")
    return result


def _with_detail(
    result: Result, detail: str, words: list[str], laws: Laws, names: Mapping[str, Seat]
) -> Result:
    """Add one detail to the result, taking its words from the front of `words`."""
    declarer = result.contract.declarer

    def take(what: str) -> str:
        if not words:
            raise InvalidValueError(f"'{detail}' must be followed by {what}")
        return words.pop(0)

    if detail == "honours":
        if result.honours:
            raise InvalidValueError("honours are given twice: only one side can score them")
        number = take("their number")
        holder = _seat(words.pop(0), names) if words and words[0] not in _DETAILS else declarer
        return result._replace(honours=parse_honours(number, holder, result.contract.strain, laws))
    if detail in ("with", "alone"):
        if result.partner is not None:
            raise InvalidValueError("the partner is given twice")
        return result._replace(partner=declarer if detail == "alone" else _seat(take("a player"), names))
    ours = _seat(take("a player or side"), names) in laws.sides(result, Seat.NORTH)[0]
    if detail == "revoke":
        return result._replace(revokes=(result.revokes[0] + ours, result.revokes[1] + (not ours)))
    return result._replace(chicane=(result.chicane[0] + ours, result.chicane[1] + (not ours)))


def _seat(word: str, names: Mapping[str, Seat]) -> Seat:
    if word not in names:
        players: dict[Seat, str] = {}
        for name, seat in names.items():
            players.setdefault(seat, name.title())
        raise InvalidValueError(f"{quoted(word)} is not a player: use {', '.join(players.values())}")
    return names[word]


def format_play(result: Result) -> str:
    """The contract and how it fared, as a traveller shows it."""
    contract = result.contract
    name = contract.bid.pretty + "X" * contract.doubled
    if result.tricks is None:
        return name
    if not contract.bid.level:
        return f"{name} {result.tricks}"
    over = result.tricks - BOOK_TRICKS - contract.bid.level
    return f"{name}{over:+}" if over else f"{name}="
