"""Calls, and auctions as people write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from .errors import InvalidCallError, quoted
from .strains import STRAIN_BY_LETTER, STRAINS, Strain
from .text import plain


class Call(int):
    """A pass, double, redouble or bid. Bids compare by rank, and there is one object for each call.

    A declaration, which names a strain without a level, is a bid of level 0.
    """

    level: int
    strain: Strain | None
    _text: str

    @staticmethod
    def bid(level: int, strain: Strain) -> Call:
        return CALLS[3 + 5 * level + strain]

    @staticmethod
    def parse(text: str) -> Call:
        word = re.sub(r"\s", "", plain(text).upper()).rstrip("!*")
        if word not in _BY_SPELLING:
            raise InvalidCallError(f"{quoted(text)} is not a call: write calls like 1H, 3NT, P, X or XX")
        return _BY_SPELLING[word]

    @property
    def pretty(self) -> str:
        """The call as a bidding diagram prints it."""
        if self.strain is None:
            return ("Pass", "Double", "Redouble")[self]
        return f"{self.level or ''}{self.strain.symbol}"

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return self._text

    def __format__(self, spec: str) -> str:
        return format(self._text, spec)

    def __repr__(self) -> str:
        return f"Call.parse({self._text!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Call.parse, (self._text,)


def _all_calls() -> Iterable[Call]:
    kinds: list[tuple[str, int, Strain | None]] = [(text, 0, None) for text in ("P", "X", "XX")]
    kinds += [(f"{level or ''}{strain.letter}", level, strain) for level in range(8) for strain in STRAINS]
    for number, (text, level, strain) in enumerate(kinds):
        call = Call(number)
        call._text, call.level, call.strain = text, level, strain
        yield call


CALLS = tuple(_all_calls())
PASS, DOUBLE, REDOUBLE = CALLS[:3]
DECLARATIONS = CALLS[3:8]
BIDS = CALLS[8:]

_BY_SPELLING = {
    **dict.fromkeys(("P", "PASS", "NB"), PASS),
    **dict.fromkeys(("X", "DB", "DBL", "DBLE", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("XX", "RD", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
    **{
        f"{level or ''}{name}": Call.bid(level, strain)
        for level in range(8)
        for name, strain in (STRAIN_BY_LETTER | {strain.name: strain for strain in STRAINS}).items()
    },
}


def parse_calls(text: str, *, notes: bool = True) -> list[Call]:
    """Every call of an auction in turn.

    With `notes`, the shorthand of system notes is read too, and the passes it leaves out are put back.
    """
    text = re.sub(r"(?i)no[ -]?trumps?\b", "NT", plain(text))
    text = re.sub(r"(?i)(?<![a-z])(club|diamond|heart|spade)s?\b", lambda name: name[1][0], text)
    text = re.sub(r"(?i)(?<=[0-9]) +(?=(?:[CDHS]|NT?)\b)", "", text)
    text, all_pass = re.subn(r"(?i)\b(?:AP|all pass)\s*$", "", text)
    calls = _written_calls(text, notes)
    while all_pass and not _has_ended(calls):
        calls.append(PASS)
    return calls


def _has_ended(calls: list[Call]) -> bool:
    return len(calls) > 3 and calls[-3:] == [PASS] * 3


def _written_calls(text: str, notes: bool) -> list[Call]:
    words = re.findall(r"\([^()]*\)[!*]?|[^-\s,;()]+|[()]", text)
    if words and words[-1] == "?":
        words.pop()
    if "(" in words or ")" in words:
        raise InvalidCallError(f"a bracket is not closed in {quoted(text)}")
    theirs = [word.startswith("(") for word in words]
    calls = [Call.parse(word.replace("(", "").replace(")", "")) for word in words]
    one_sided = "-" in text.strip("- ") and PASS not in calls and len(calls) > 1
    if not notes or not (any(theirs) or one_sided):
        return calls
    full = _with_passes(calls, theirs)
    if any(theirs) and any(_has_ended(full[:turn]) for turn in range(len(full))):
        # Bare passes cannot all be ours, so every call is written, as in "1S P 2C (2H)".
        in_turn = [(turn - theirs.index(True)) % 2 == 0 for turn in range(len(calls))]
        if all(a == b or (a and call is PASS) for a, b, call in zip(in_turn, theirs, calls, strict=True)):
            return _with_passes(calls, in_turn)
    return full


def _with_passes(calls: list[Call], theirs: list[bool]) -> list[Call]:
    full: list[Call] = []
    for call, is_theirs, next_is_theirs in zip(calls, theirs, [*theirs[1:], False], strict=True):
        full += [call, PASS] if is_theirs == next_is_theirs else [call]
    return full


def format_calls(calls: Iterable[Call]) -> str:
    return " ".join(map(str, calls))
