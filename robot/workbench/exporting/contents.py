"""Which auctions the notes cover, in what order, and how they are written."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from ...engine.auction.position import Position, first_position
from ...engine.tables.candidates import Candidate
from ...engine.tables.rulebook import Rulebook
from ...explain.layout import conditions_line
from ...judgement.settings import JUDGEMENT_OPTION
from ...language.options import format_value
from ...language.syntax import Rule, Table
from ...table.calls import PASS, Call
from ...table.errors import InvalidValueError
from ...table.seats import BoardConditions, Seat, Vulnerability
from ..checking.lineage import Lineage, keeps_to_the_book
from ..checking.survey import conditions_for, survey
from ..headings import has_pattern
from ..holders import choosable, outlets, rough_chance, share_of

DEFAULT_AUCTIONS = 150
_SURVEYED_FOR_EACH, _LEAST_SURVEYED, _MOST_SURVEYED = 15, 200, 2500
# Notes are for agreements, so competition and a table met before count for less than their frequency.
_CONTESTED = 0.1
_REPEATED = 0.1
_GENERAL_TITLES = {
    "auctions": "In any auction",
    "situations": "General agreements",
    "floor": "Natural bidding, where nothing else applies",
    "judgement": "Judgement: calls that may replace the book's, if they do better on simulated deals",
    "leads": "Opening leads",
    "follow": "A defender's later cards",
    "signals": "What partner's cards say",
    "called_card": "The called card",
    "wash": "Throwing the deal in",
}


class Turn(NamedTuple):
    call: Call
    is_ours: bool


class Chapter(NamedTuple):
    title: str
    positions: list[Position]


def first_of(dealers: Rulebook, others: Rulebook) -> Position:
    return first_position(dealers, others, conditions_for(dealers)[0])


def agreements(position: Position) -> list[Candidate]:
    return list(choosable(position, lambda candidate: has_pattern(candidate.table)))


def chapters(rulebook: Rulebook, opponents: Rulebook, auctions: int | None) -> list[Chapter]:
    """The commonest auctions that have a table, then as many more as it takes to show the other rules."""
    auctions = auctions or DEFAULT_AUCTIONS
    chosen = list(islice(commonest(rulebook, opponents), auctions))
    effort = min(max(_SURVEYED_FOR_EACH * auctions, _LEAST_SURVEYED), _MOST_SURVEYED)
    shown = {candidate.rule for position in chosen for candidate in agreements(position)}
    surveyed = survey(rulebook, Lineage(rulebook, opponents), effort)
    others = (
        position for position in surveyed if position.rulebook is rulebook and keeps_to_the_book(position)
    )
    for position in sorted(others, key=_plainness):
        if rules := {candidate.rule for candidate in agreements(position)} - shown:
            chosen.append(position)
            shown |= rules
    return [Chapter(title, list(group)) for title, group in groupby(sorted(chosen, key=_order), _title)]


def commonest(rulebook: Rulebook, opponents: Rulebook) -> Iterator[Position]:
    """Of the positions in which our side is to call."""
    starts = [first_of(*seating) for seating in dict.fromkeys([(rulebook, opponents), (opponents, rulebook)])]
    waiting: list[tuple[float, tuple[Call, ...], bool, int]] = [
        (-1.0, (), False, n) for n in range(len(starts))
    ]
    met: Counter[object] = Counter()
    while waiting:
        weight, calls, is_discounted, start = heapq.heappop(waiting)
        position = starts[start].extended(calls)
        if position.is_over:
            continue
        tables = tuple((bound.table, bound.suits) for bound in position.tables if has_pattern(bound.table))
        is_written = bool(tables and agreements(position))
        if is_written and met[tables] and not is_discounted and position.facts.we.actions:
            heapq.heappush(waiting, (weight * _REPEATED, calls, True, start))
            continue
        shares: dict[Call, float] = {}
        if is_written or not calls:
            met[tables] += 1
            yield from [position] if position.rulebook is rulebook else []
            arriving = share_of(position.facts.me.reading.possible.cells)
            for candidate, cells in outlets(position).items():
                shares[candidate.call] = shares.get(candidate.call, 0) + share_of(cells) / arriving
        is_bystander = position.facts.they.actions and not position.facts.we.actions
        if PASS in position.facts.opportunity.legal and (
            is_bystander or (calls and not is_written and calls[-1] is not PASS)
        ):
            shares = {call: share * _CONTESTED for call, share in shares.items()} | {PASS: 1}
        elif not calls and rulebook.laws.has_notes_shorthand:
            shares.pop(PASS, None)
        for call, share in shares.items():
            heapq.heappush(waiting, (weight * min(1, share), (*calls, call), False, start))


def turns(position: Position) -> list[Turn]:
    auction = position.auction
    is_alone = not auction.laws.has_partnerships
    return [
        Turn(call, seat is position.turn if is_alone else seat.side == position.turn.side)
        for seat, call in zip(auction.callers, auction.calls, strict=True)
    ]


def spoken(position: Position) -> list[Turn]:
    """The turns that system notes write: the opponents' passes go without saying."""
    is_short = position.auction.laws.has_notes_shorthand
    return [turn for turn in turns(position) if turn.is_ours or turn.call is not PASS or not is_short]


def heading(position: Position) -> str:
    """ "1♥ – (1♠) – 2♥", with the seat and the conditions where they are not the plainest."""
    calls = [t.call.pretty if t.is_ours else f"({t.call.pretty})" for t in spoken(position)]
    passes = opening_passes(position)
    if position.auction.bid is None and position.auction.laws.has_notes_shorthand:
        calls = [f"Opening in {('first', 'second', 'third', 'fourth')[passes]} seat"] * bool(passes)
    conditions = conditions_line(BoardConditions(*_seen_from(position)))
    conditions = conditions.replace("North-South", "We are").replace("East-West", "They are")
    return (" – ".join(calls) or "Opening") + (f" · {conditions}" if conditions else "")


def _seen_from(position: Position) -> tuple[Seat, Vulnerability, tuple[int, int]]:
    we, they = position.facts.we, position.facts.they
    return Seat.NORTH, Vulnerability.of(we.vulnerable, they.vulnerable), (we.score, they.score)


def opening_passes(position: Position) -> int:
    calls = position.auction.calls
    return next((n for n, call in enumerate(calls) if call is not PASS), len(calls))


def is_plain(position: Position) -> bool:
    return position.conditions == BoardConditions()


def general_tables(
    rulebook: Rulebook, judgement: bool = False
) -> Iterator[tuple[str, list[tuple[Table, list[Rule]]]]]:
    """The tables that no list of auctions can show, under a title for each section."""
    judged = rulebook.system.judgement_tables if judgement else ()
    for section, title in _GENERAL_TITLES.items():
        tables = [
            (table, rules)
            for table in (*rulebook.system.tables, *judged, *rulebook.system.card_tables)
            if table.section == section and not has_pattern(table)
            if (rules := list(filter(rulebook.has, table.rules)))
        ]
        yield from [(title, tables)] if tables else []


def settings(rulebook: Rulebook) -> list[str]:
    """The agreements that are in play."""
    return [
        name.replace("_", " ") + ("" if value is True else f": {format_value(value)}")
        for name, value in rulebook.options.items()
        if value is not False and name != JUDGEMENT_OPTION
    ]


def require_an_auction(rulebook: Rulebook, format_name: str) -> None:
    if not rulebook.laws.has_notes_shorthand:
        raise InvalidValueError(f"{format_name} cannot hold the calls of this game: use html or markdown")


def one_line(text: str) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def _plainness(position: Position) -> tuple[object, ...]:
    return not is_plain(position), opening_passes(position), -rough_chance(position)


def _order(position: Position) -> tuple[object, ...]:
    """Our openings, then theirs; under each, the auctions that we have to ourselves come first."""
    later = turns(position)[opening_passes(position) :]
    if not later:
        return (False, -1, opening_passes(position), not is_plain(position))
    is_contested = any(not turn.is_ours and turn.call is not PASS for turn in later[1:])
    return not later[0].is_ours, later[0].call, is_contested, later, opening_passes(position)


def _title(position: Position) -> str:
    later = turns(position)[opening_passes(position) :]
    if not later:
        return "Openings"
    return f"{'We' if later[0].is_ours else 'They'} open {later[0].call.pretty}"
