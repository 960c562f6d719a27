"""The candidates at a position. Many calls come from an early tier, so later ones wait until needed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ...table.calls import PASS, REDOUBLE, Call
from ..conditions.evaluator import Facts
from ..conditions.values import HandFacts
from ..memo import Memo
from .candidates import Candidate, Opportunity, first_to_fit
from .compiling import Tier


class Listing:
    """The candidates of the next tier that has any, and through `onward` those of the tiers after it."""

    __slots__ = ("_closed", "_onward", "_place", "_tiers", "described", "listed", "new")

    def __init__(
        self,
        tiers: tuple[Tier, ...],
        place: tuple[Facts, Opportunity, Memo[Call, Candidate]],
        closed: Mapping[Call, Candidate],
        before: Listing | None,
    ) -> None:
        """`closed` has the calls that earlier tables have kept from later ones; a force closes Pass."""
        self._place, self._tiers = place, tiers
        self._onward: Listing | None = None
        self.new: list[Candidate] = []
        self.described: tuple[Candidate, ...] = before.described if before else ()
        """Those so far that only say what a call means."""
        self._closed = self._list(closed)
        # A tier that offers nothing is passed over, but the floor waits until it is asked for.
        while not self.new and len(self._tiers) > 1:
            self._closed = self._list(self._closed)
        self.listed: list[Candidate] = before.listed + self.new if before and before.listed else self.new
        """So far, in order. Once complete, the last always fits."""

    def _list(self, closed: Mapping[Call, Candidate]) -> Mapping[Call, Candidate]:
        (facts, opportunity, last_resorts), found = self._place, self.new
        tier, self._tiers = self._tiers[0], self._tiers[1:]
        for table in tier.tables(facts):
            closing: dict[Call, Candidate] = {}
            for candidate in table.candidates[opportunity]:
                if candidate.call in closed and not (candidate.fallback and _is_lent(closed[candidate.call])):
                    continue
                if (guard := candidate.guard) is None or guard(None, facts):
                    if not candidate.is_chosen:
                        self.described += (candidate,)
                    else:
                        found.append(candidate)
                        if not candidate.parts:
                            self._tiers = ()
                            return {**closed, **closing} if closing else closed
                    if candidate.closes:
                        closing[candidate.call] = candidate
            if closing:
                closed = {**closed, **closing}
        if not self._tiers:
            legal = sorted(opportunity.legal - {REDOUBLE} - ({PASS} & closed.keys())) or [REDOUBLE]
            found.append(last_resorts[next((call for call in legal if call not in closed), legal[0])])
        return closed

    def choice(self, hand: HandFacts) -> Candidate | None:
        """Among this tier's candidates alone."""
        return first_to_fit(self.new, hand, self._place[0])

    def onward(self) -> Listing:
        """With more tiers listed."""
        if self._onward is None:
            self._onward = Listing(self._tiers, self._place, self._closed, self)
        return self._onward

    def covering(self, call: Call | None) -> Listing:
        """To the end, or to the table that closes the call, after which only a fallback can have it."""
        listing = self
        while listing._tiers and call not in listing._closed:
            listing = listing._onward or listing.onward()
        return listing

    def as_tried(self) -> Iterator[Candidate]:
        yield from self.new
        if self._tiers:
            yield from self.onward().as_tried()

    def agreed(self) -> list[Candidate]:
        """Those before the floor's, which need not be listed for this."""
        listing = self
        while len(listing._tiers) > 1:
            listing = listing._onward or listing.onward()
        return [candidate for candidate in listing.listed if candidate.is_agreed]

    def complete(self) -> list[Candidate]:
        return self.covering(None).listed


def _is_lent(owner: Candidate) -> bool:
    """Whether a fallback may make the call that the owner has closed."""
    return owner.call is not PASS and not (owner.signal.artificial or owner.signal.labels)
