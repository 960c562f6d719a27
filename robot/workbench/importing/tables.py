"""Gather rows into tables, and put each table's rules in an order that chooses well."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ...engine.auction.position import Position, first_position
from ...engine.tables.rulebook import Rulebook
from ...table.calls import PASS, Call
from ...table.seats import BoardConditions, Seat, Vulnerability
from ...table.strains import SUITS
from .reading import Sense, Way, sense_of
from .rows import EVERY_OCCASION, Occasion, Occasions, Row, Rows

MOST_COMPARED = 4000
"""Rows, shortest auction first. Later ones are read by their own words alone, which is much quicker."""
_TOO_LONG_FOR_A_RIVAL = 6

Context = tuple[tuple[Call, ...], frozenset[int]]


class Entry(NamedTuple):
    """A line of a table."""

    row: Row
    sense: Sense
    way: Way | None
    """None where the inherited rules are kept."""
    conditions: tuple[str, ...] = ()


def standing(found: Rows) -> list[Row]:
    """Each row for the occasions that no earlier one has taken. Shortest auction first."""
    taken: dict[tuple[Context, Call], list[Row]] = {}
    rows: list[Row] = []
    overruled: list[tuple[Row, Row]] = []
    for row in sorted(found.rows, key=lambda row: not row.text):
        rivals = taken.setdefault(((row.before, row.unspecified), row.call), [])
        left = row.occasions.difference(*(rival.occasions for rival in rivals))
        twin = next((n for n, rival in enumerate(rivals) if rival.text == row.text), None)
        if twin is not None:
            rivals[twin] = rivals[twin]._replace(occasions=rivals[twin].occasions | left)
        elif left:
            rivals.append(row._replace(occasions=left))
        elif row.text and rivals:
            overruled.append((row, rivals[0]))
    rows = [row for rivals in taken.values() for row in rivals]
    kept = {row.line for row in rows}
    for row, rival in overruled:
        if row.line not in kept:
            kept.add(row.line)
            found.leave_out(row.line, f"line {rival.line.number} gives the same call another meaning")
    return sorted(rows, key=lambda row: (len(row.before), row.before, row.call))


class Reader:
    """Reads each row in its auction, in which our earlier calls mean what their own rows say."""

    def __init__(self, rows: list[Row], inherited: Rulebook, bare: Rulebook) -> None:
        self._rows, self._inherited, self._bare = rows, inherited, bare
        self._by_calls: dict[tuple[Call, ...], list[Row]] = {}
        for row in rows:
            self._by_calls.setdefault((*row.before, row.call), []).append(row)
        self._senses: dict[Row, Sense] = {}

    def senses(self) -> Iterator[tuple[Row, Sense]]:
        done = 0
        for (calls, occasion), group in groupby(self._rows, lambda row: (row.before, min(row.occasions))):
            position = self._position(
                self._inherited if done < MOST_COMPARED else self._bare, calls, occasion
            )
            for row in group:
                sense = self._senses[row] = sense_of(row.text, row.call, position)
                done += 1
                yield row, sense

    def _position(self, rulebook: Rulebook, calls: tuple[Call, ...], occasion: Occasion) -> Position:
        we_deal = (occasion.seat + len(calls)) % 2 == 1
        vulnerable = occasion.we_are_vulnerable, occasion.they_are_vulnerable
        conditions = BoardConditions(
            Seat.NORTH, Vulnerability.of(*(vulnerable if we_deal else vulnerable[::-1]))
        )
        position = first_position(rulebook, rulebook, conditions).extended([PASS] * (occasion.seat - 1))
        for turn, call in enumerate(calls):
            rows = self._by_calls.get(calls[: turn + 1], []) if (len(calls) - turn) % 2 == 0 else []
            sense = next((self._senses[row] for row in rows if occasion in row.occasions), None)
            is_told = sense and (sense.kind != "inherited" or rulebook is self._bare)
            position = position.after(call, sense.note if sense and is_told else None)
        return position


def unhidden(rows: list[tuple[Row, Sense]]) -> list[tuple[Row, Sense]]:
    """The table is tried before the inherited rules, so a row that a wider rule would hide is a rule too."""
    wider = [
        (row.call, way) for row, sense in rows if sense.kind == "rule" for way in sense.ways if way.is_chosen
    ]
    found = []
    for row, sense in sorted(rows, key=lambda pair: -max(map(_share, pair[1].ways), default=0)):
        own = [way for way in sense.ways if way.is_chosen and sense.kind == "inherited"]
        if any(
            call is not row.call and _share(other) >= _share(way) and other.hands.cells & way.hands.cells
            for way in own
            for call, other in wider
        ):
            sense = sense._replace(kind="rule")
            wider += [(row.call, way) for way in own]
        found.append((row, sense))
    return found


def _share(way: Way | None) -> float:
    return round(way.hands.share, 6) if way else 0


def entries(rows: list[tuple[Row, Sense]]) -> list[Entry]:
    """The first rule that fits wins, so the narrowest comes first. Rows that are no rules come last."""
    found = [
        Entry(row, sense, way, (*_occasion(row), *way.conditions) if way else ())
        for row, sense in rows
        for way in ([None] if sense.kind == "inherited" else sense.ways)
    ]
    rules = [entry for entry in found if entry.way and entry.way.is_chosen]
    rules.sort(key=lambda entry: (_share(entry.way), entry.row.call.level, -entry.row.call))
    rules = [_before_its_rivals(entry, rules[index + 1 :]) for index, entry in enumerate(rules)]
    others = [entry for entry in found if not (entry.way and entry.way.is_chosen)]
    return rules + sorted(others, key=lambda entry: (entry.way is None, entry.row.call))


def _before_its_rivals(entry: Entry, later: list[Entry]) -> Entry:
    """Where natural bids differ only in their suit, the lengths choose."""
    if not (own := _one_suit(entry)) or own[2] >= _TOO_LONG_FOR_A_RIVAL:
        return entry
    suit, points, length = own
    more = [
        f"bid_before({suit}, {other[0]})"
        for rival in later
        if (other := _one_suit(rival)) and other[0] != suit and other[1] == points
        if (other[2] == length or (other[0] in "CD") == (suit in "CD")) and other[2] <= length
        if abs(rival.row.call - entry.row.call) < len(SUITS) and rival.row.occasions >= entry.row.occasions
    ]
    return entry._replace(conditions=(*entry.conditions, *dict.fromkeys(more)))


def _one_suit(entry: Entry) -> tuple[str, object, float] | None:
    strain, way = entry.row.call.strain, entry.way
    if strain is None or not way or entry.sense.signal.artificial or strain.letter not in way.limits:
        return None
    others = tuple(each for each in way.conditions if not each.endswith(f" {strain.letter}"))
    return strain.letter, others, way.limits[strain.letter][0]


def _occasion(row: Row) -> list[str]:
    if row.occasions == EVERY_OCCASION:
        return []
    return _conditions_for(row.occasions, len(row.before))


def _conditions_for(occasions: Occasions, turns: int) -> list[str]:
    seats, ours, theirs = (sorted(set(column)) for column in zip(*occasions, strict=True))
    if len(seats) * len(ours) * len(theirs) > len(occasions):
        by_vulnerability = groupby(sorted(occasions, key=lambda each: each[1:]), lambda each: each[1:])
        ways = (" and ".join(_conditions_for(frozenset(group), turns)) for _, group in by_vulnerability)
        return [" or ".join(f"({way})" for way in ways)]
    mine = ", ".join(map(str, sorted((seat - 1 + turns) % 4 + 1 for seat in seats)))
    conditions = {1: [f"me.seat = {mine}"], 4: []}.get(len(seats), [f"me.seat in ({mine})"])
    for side, values in (("we", ours), ("they", theirs)):
        conditions += [f"{'' if values[0] else 'not '}{side}.vulnerable"] * (len(values) == 1)
    return conditions
