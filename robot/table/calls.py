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


Marked = tuple[Call, str | None]
"""A call, with the explanation in braces after it: empty for a bare alert, and None for neither."""

_BRACES = re.compile(r"\s*\{([^{}]*)\}")
_TOLD = "\0"


def parse_calls(text: str, *, notes: bool = True) -> list[Call]:
    """Every call of an auction in turn.

    With `notes`, the shorthand of system notes is read too, and the passes it leaves out are put back.
    """
    return [call for call, _ in marked_calls(text, notes)]


def marked_calls(text: str, shorthand: bool) -> list[Marked]:
    told = _BRACES.findall(text)
    text = _BRACES.sub(_TOLD, text.replace(_TOLD, "?"))
    if "{" in text or "}" in text:
        raise InvalidCallError(f"a brace is not closed in {quoted(text.replace(_TOLD, ''))}")
    text = re.sub(r"(?i)no[ -]?trumps?\b", "NT", plain(text))
    text = re.sub(r"(?i)(?<![a-z])(club|diamond|heart|spade)s?\b", lambda name: name[1][0], text)
    text = re.sub(r"(?i)(?<=[0-9]) +(?=(?:[CDHS]|NT?)\b)", "", text)
    text, all_pass = re.subn(r"(?i)\b(?:AP|all pass)\s*$", "", text)
    calls = _written_calls(text, shorthand, told)
    while all_pass and not _has_ended(calls):
        calls.append((PASS, None))
    return calls


def _has_ended(calls: list[Marked]) -> bool:
    return len(calls) > 3 and all(call is PASS for call, _ in calls[-3:])


def _written_calls(text: str, shorthand: bool, told: list[str]) -> list[Marked]:
    words = re.findall(r"\([^()]*\)[!*\0]*|[^-\s,;()]+|[()]", text)
    if words and words[-1] == "?":
        words.pop()
    if "(" in words or ")" in words:
        raise InvalidCallError(f"a bracket is not closed in {quoted(text.replace(_TOLD, ''))}")
    theirs, calls = [word.startswith("(") for word in words], list[Marked]()
    for word in words:
        own, told = told[: word.count(_TOLD)], told[word.count(_TOLD) :]
        call = Call.parse(word.replace("(", "").replace(")", "").replace(_TOLD, ""))
        calls.append((call, "; ".join(own) if own or "!" in word or "*" in word else None))
    one_sided = "-" in text.strip("- ") and len(calls) > 1 and all(call is not PASS for call, _ in calls)
    if not shorthand or not (any(theirs) or one_sided):
        return calls
    full = _with_passes(calls, theirs)
    if any(theirs) and any(_has_ended(full[:turn]) for turn in range(len(full))):
        # Bare passes cannot all be ours, so every call is written, as in "1S P 2C (2H)".
        in_turn = [(turn - theirs.index(True)) % 2 == 0 for turn in range(len(calls))]
        if all(
            a == b or (a and call is PASS) for a, b, (call, _) in zip(in_turn, theirs, calls, strict=True)
        ):
            return _with_passes(calls, in_turn)
    return full


def _with_passes(calls: list[Marked], theirs: list[bool]) -> list[Marked]:
    full: list[Marked] = []
    for call, is_theirs, next_is_theirs in zip(calls, theirs, [*theirs[1:], False], strict=True):
        full += [call, (PASS, None)] if is_theirs == next_is_theirs else [call]
    return full


def format_calls(calls: Iterable[Call]) -> str:
    return " ".join(map(str, calls))
