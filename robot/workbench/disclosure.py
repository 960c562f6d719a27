"""What the opponents are to be told of a call."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ..engine.auction.position import Position
from ..engine.tables.candidates import name_with
from ..explain.shown import promise


class Disclosure(NamedTuple):
    is_announced: bool
    own_words: str
    """The author's, if every rule that may have made the call has some."""
    promise: str
    """The whole range, and the promised lengths."""


def own_words(after: Position) -> str:
    words = dict.fromkeys(
        name_with(replace(candidate.rule, name=candidate.rule.flags.disclosure), candidate.suits)
        for candidate in after.reading.live
        if candidate.rule
    )
    return "; or ".join(words) if all(words) else ""


def disclosure_of(after: Position) -> Disclosure:
    assert after.parent
    return Disclosure(
        any(candidate.rule and candidate.rule.flags.announced for candidate in after.reading.live),
        own_words(after),
        promise(after.reading, after.parent.rulebook, whole=True),
    )
