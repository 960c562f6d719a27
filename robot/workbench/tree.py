"""A system as a tree: at any position, the calls that branch from it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..engine.auction.position import Position
from ..engine.conditions.values import Hands
from ..engine.tables.candidates import Candidate
from ..explain.meanings import Meaning, meaning_of
from ..explain.words import listed
from ..language.syntax import Rule
from ..table.calls import CALLS, Call
from ..table.hands import Hand
from ..table.seats import Seat
from .disclosure import Disclosure, disclosure_of
from .holders import Holders, at_the_table, choosers, holders, outlets
from .sketches import typical

SAMPLE = 1000
_ENOUGH = 5
_WORTH_NAMING = 0.03
_MOST_NAMED = 4


@dataclass(frozen=True)
class Branch:
    """One call that the system has here. `meaning.needs` is what its rules say, as written."""

    meaning: Meaning
    outranked_by: tuple[Call, ...]
    """The earlier calls that take a good part of the hands that its rules fit."""
    share: float
    """Of the deals that reach the position, as sampled."""
    example: Hand | None
    """None if the sample held no hand that makes the call."""
    rules: tuple[Rule, ...]
    is_agreed: bool
    """Whether a written table has the call, and not the floor alone."""
    disclosure: Disclosure

    @property
    def notices(self) -> tuple[str, ...]:
        """With what the opponents are told."""
        said = "announced" if self.disclosure.is_announced else "alert"
        words = self.disclosure.own_words
        if not words and not self.disclosure.is_announced:
            return self.meaning.notices
        return (f"{said}: “{words}”" if words else said, *(n for n in self.meaning.notices if n != "alert"))

    @property
    def call(self) -> Call:
        return self.meaning.call

    @property
    def written(self) -> str:
        needs = self.meaning.needs
        return (". Or " if any(";" in need for need in needs) else "; or ").join(needs)

    @property
    def effective(self) -> str:
        """What the player has shown, once earlier calls and earlier rules are allowed for."""
        others = listed([call.pretty for call in self.outranked_by], "or")
        return "; ".join(filter(None, (self.disclosure.promise, others and f"not a hand for {others}")))

    def to_json(self) -> dict[str, Any]:
        return self.meaning.to_json() | {
            "written": self.written,
            "effective": self.effective,
            "share": float(f"{self.share:.3g}"),
            "example": self.example and str(self.example),
            "text": [rule.text for rule in self.rules],
            "agreed": self.is_agreed,
        }


def branches(position: Position, dealer: Seat = Seat.NORTH, *, floor: bool = True) -> list[Branch]:
    """Lowest call first, and always the same. `position.after(branch.call)` walks on."""
    if position.is_over:
        return []
    by_call: dict[Call, list[Candidate]] = {}
    for candidate in outlets(position):
        by_call.setdefault(candidate.call, []).append(candidate)
    arrived = holders(position, position.turn, tries=SAMPLE)
    hands = Hands(arrived.holdings)
    made = position.calls_for(hands) if hands.count else np.zeros(0, np.intp)
    seated = at_the_table(position, SAMPLE)
    counts = Counter(position.calls_for(Hands(seated)).tolist()) if len(seated) else Counter()
    found = []
    for call, candidates in sorted(by_call.items()):
        is_agreed = any(c.is_agreed for c in candidates)
        if not (is_agreed or floor):
            continue
        makers = arrived.holdings[made == int(call)]
        sample = Holders(makers, arrived.share * len(makers) / max(1, hands.count))
        if len(makers) < _ENOUGH:
            sample = choosers(position, candidates)
        share = min(1, sample.share / arrived.share) if arrived.share else 0
        if counts:
            # A call too rare for the sample keeps the estimate that looks at its hands alone.
            share = (
                counts[call] / len(seated) if counts[call] >= _ENOUGH else min(share, _ENOUGH / len(seated))
            )
        after = position.after(call)
        found.append(
            Branch(
                meaning_of(after, dealer),
                _outranking(position, after.reading.live, hands, made),
                share,
                typical(sample) if sample.share else None,
                tuple(dict.fromkeys(c.rule for c in after.reading.live if c.rule)),
                is_agreed,
                disclosure_of(after),
            )
        )
    return found


def _outranking(position: Position, own: list[Candidate], hands: Hands, made: Any) -> tuple[Call, ...]:
    needs = [position.facts.folded(candidate.need) for candidate in own]
    if not hands.count or not needs or not all(need.hand for need in needs):
        return ()
    fitting = made[np.logical_or.reduce([hands.satisfy(need) for need in needs])]
    counts = Counter(fitting.tolist())
    del counts[own[0].call]
    least = max(2, _WORTH_NAMING * len(fitting))
    return tuple(sorted(CALLS[call] for call, count in counts.most_common(_MOST_NAMED) if count >= least))
