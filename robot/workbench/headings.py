"""The auctions that a table's heading stands for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..engine.auction.position import Position
from ..engine.memo import Memo, lazy
from ..engine.tables.candidates import Opportunity
from ..engine.tables.rulebook import Rulebook
from ..engine.tables.suits import Suits, bound
from ..games.auction import Auction
from ..language.syntax import CallSpec, Label, Pattern, Table, Turn
from ..language.vocabulary import STRAIN_NAMES, VARIABLES, WILDCARDS
from ..table.calls import BIDS, CALLS, DOUBLE, PASS, REDOUBLE, Call
from ..table.strains import STRAINS
from .holders import choosable

MOST_COURSES = 1500


class Course(NamedTuple):
    """One way through a pattern. A floating one holds only the calls from its label on."""

    auction: Auction
    suits: Suits
    floating: bool


class Headings:
    """It goes by the laws alone, so a heading's courses include all that any hands or options allow."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._laws = rulebook.laws
        self._carriers: dict[str, set[CallSpec]] = {}
        for rule in (rule for table in rulebook.system.tables for rule in table.rules):
            for label in (*rule.flags.starts, *rule.flags.asks):
                self._carriers.setdefault(label.name, set()).add(rule.call)
        self._courses: dict[Table, list[Course] | None] = {}
        self.opportunities = Memo[tuple[Auction, tuple[int, ...]], Opportunity](lambda k: _opportunity_of(*k))
        """For one of its auctions, and the levels of game."""

    def courses(self, table: Table) -> list[Course] | None:
        """None where they cannot all be listed."""
        if table not in self._courses:
            found = [self._through(pattern) for pattern in table.patterns]
            is_listed = found and None not in found
            self._courses[table] = [c for some in found for c in some or ()] if is_listed else None
        return self._courses[table]

    @lazy
    def every_kind_of_auction(self) -> list[Auction]:
        """One for each last bid, whoever made it, doubled or not."""
        found: dict[object, Auction] = {}
        waiting = [Auction(self._laws)]
        for auction in waiting:
            key = (auction.bid, auction.turn, min(auction.doubled, 2))
            if auction.turn is not None and key not in found:
                found[key] = auction
                is_first = not auction.calls
                calls = (c for c in auction.legal_calls if is_first or c in (PASS, DOUBLE, REDOUBLE))
                waiting += map(auction.after, calls)
        return list(found.values())

    def _through(self, pattern: Pattern) -> list[Course] | None:
        start = Auction(self._laws)
        if pattern.floating and not pattern.turns:
            return None
        if pattern.floating:
            specs = [spec for item in pattern.turns[0] for spec in self._carriers.get(_label(item), ())]
            if any(spec.kind == "fixed" or spec.play for spec in specs):
                return None
        ways: list[tuple[Auction, Suits]] = [(start, ())]
        for turn in pattern.turns:
            ways = [
                (auction.after(call), more)
                for auction, suits in ways
                for item in turn
                for call, more in _fitting(item, auction, suits)
                if _label(item) not in self._carriers or self._may_carry(call, _label(item))
            ]
            if len(ways) > MOST_COURSES:
                return None
        return [
            Course(auction, suits, pattern.floating) for auction, suits in ways if auction.turn is not None
        ]

    def _may_carry(self, call: Call, label: str) -> bool:
        return any(may_mean(spec, call) for spec in self._carriers[label])


def may_mean(spec: CallSpec, call: Call) -> bool:
    """Whether a rule's call, as written, is this call in some auction."""
    if spec.kind == "fixed":
        return call == spec.number
    if spec.kind == "every":
        return True
    if call.strain is None:
        return spec.play and call is PASS
    strains = VARIABLES.get(spec.strain) or [STRAIN_NAMES.get(spec.strain, call.strain)]
    return call.strain in strains and (spec.kind != "bid" or spec.number == call.level)


def _opportunity_of(auction: Auction, game_levels: tuple[int, ...]) -> Opportunity:
    ours = (
        auction.bidder is not None and auction.turn is not None and auction.bidder.side == auction.turn.side
    )
    return Opportunity(frozenset(auction.legal_calls), auction.bid, ours, game_levels)


def followed(position: Position, turns: Sequence[Turn], suits: Suits = ()) -> Iterator[Position]:
    """Where a pattern's turns lead. The side that is then to call keeps to its book; the other need not."""
    if position.is_over:
        return
    if not turns:
        yield position
        return
    is_ours = len(turns) % 2 == 0
    for item in turns[0]:
        label = _label(item)
        is_labelled = bool(label) and label not in WILDCARDS
        steps = list(_fitting(item, position.auction, suits))
        is_free = not (is_ours or is_labelled)
        calls = [call for call, _ in steps]
        astray = set() if is_free and len(calls) == 1 else _off_the_book(position, calls)
        for call, more in sorted(steps, key=lambda step: step[0] in astray):
            if is_free or call not in astray:
                after = position.after(call)
                if not is_labelled or (label,) in after.signal.labels:
                    yield from followed(after, turns[1:], more)


def _off_the_book(position: Position, calls: Iterable[Call]) -> set[Call]:
    """Those of the calls that no hand makes here."""
    unmade = set(calls)
    # The set shrinks as the search goes on, so a call's later rules are not tested once one has made it.
    chosen = choosable(position, lambda candidate: candidate.call in unmade)
    while unmade and (candidate := next(chosen, None)):
        unmade.remove(candidate.call)
    return unmade


def is_anywhere(table: Table) -> bool:
    return Pattern((), floating=True) in table.patterns


def has_pattern(table: Table | None) -> bool:
    """Whether it was written for particular auctions."""
    return table is not None and table.section == "auctions" and not is_anywhere(table)


def _label(item: CallSpec | Label) -> str:
    return item.name if isinstance(item, Label) else ""


def _fitting(item: CallSpec | Label, auction: Auction, suits: Suits) -> Iterator[tuple[Call, Suits]]:
    """The legal calls that may be one item of a pattern. A label's own suits are left open."""
    legal = auction.legal_calls
    if isinstance(item, CallSpec) and item.kind == "fixed":
        yield from [(CALLS[item.number], suits)] if item.number in legal else []
        return
    for call in legal:
        more: Suits | None = None
        if isinstance(item, Label):
            if item.name != "bid":
                more = suits
            elif call.strain is not None:
                more = bound(suits, item.strains[0], call.strain) if item.strains else suits
        elif item.kind == "step":
            more = (
                suits
                if call.strain is not None and call - (auction.bid or BIDS[0] - 1) == item.number
                else None
            )
        elif call.strain is not None:
            number = call.level if item.kind == "bid" else _jump(call, auction)
            more = bound(suits, item.strain, call.strain) if number == item.number else None
        if more is not None:
            yield call, more


def _jump(call: Call, auction: Auction) -> int:
    return max(0, (call - (auction.bid or BIDS[0] - 1) - 1) // len(STRAINS))
