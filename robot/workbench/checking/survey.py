"""Choose the positions to examine: those that the tables name, those after a force, and random deals'."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from ...engine.auction.playing import bid_out
from ...engine.auction.position import Position, first_position
from ...engine.memo import Memo
from ...engine.tables.candidates import Candidate
from ...engine.tables.rulebook import Rulebook
from ...language.syntax import Label, Pattern, Table
from ...table.calls import PASS
from ...table.deals import Deal
from ...table.seats import BoardConditions, Seat, Vulnerability
from ...table.strains import STRAINS
from ..headings import followed
from ..holders import SEED, choosable
from .lineage import Lineage

_WAYS_TO_A_TABLE = 6
_MOST_TRIED = 24
_VISITS_TO_A_CALL = 2
_ONE_RANDOM_IN = 4


def conditions_for(rulebook: Rulebook) -> list[BoardConditions]:
    """Each vulnerability, and for a game with part scores, a spread of those."""
    laws = rulebook.laws
    found = [BoardConditions(vul=vul) for vul in Vulnerability]
    if laws.name != "duplicate" and laws.has_games:
        trick = min(laws.trick_points(strain, 1) for strain in STRAINS)
        scores = [trick * (laws.game_points * fifths // 5 // trick) for fifths in (2, 3, 4)]
        found += [BoardConditions(score=pair) for score in scores for pair in ((score, 0), (0, score))]
    if laws.faced_hand(Seat.NORTH) is not None:
        generator = Random(SEED)
        found = [replace(conditions, faced=Deal.random(generator).hands[0]) for conditions in found]
    return found


def openings(
    rulebook: Rulebook, conditions: BoardConditions, opponents: Rulebook | None = None
) -> Iterator[Position]:
    """The positions from which each seat may make the first bid."""
    for position in _starts(rulebook, opponents or rulebook, conditions):
        while not position.is_over:
            yield position
            if PASS not in position.auction.legal_calls:
                break
            position = position.after(PASS)


def _starts(rulebook: Rulebook, opponents: Rulebook, conditions: BoardConditions) -> list[Position]:
    """With each system as the dealer's."""
    seatings = dict.fromkeys([(rulebook, opponents), (opponents, rulebook)])
    return [first_position(*seating, conditions) for seating in seatings]


def survey(rulebook: Rulebook, lineage: Lineage, effort: int) -> list[Position]:
    """At most `effort` positions, and always the same ones."""
    explorer = _Explorer(rulebook, lineage)
    random = _dealt(rulebook, lineage.opponents)
    seen: dict[tuple[object, ...], Position] = {}
    # A small system runs out of new positions, so those met again count for something too.
    for turn in range(4 * effort):
        position = (explorer.next_waiting() if turn % _ONE_RANDOM_IN else None) or next(random)
        if (key := (position.auction.calls, position.conditions, position.rulebook)) not in seen:
            seen[key] = position
            explorer.look_ahead(position)
        if len(seen) >= effort:
            break
    return [position for position in seen.values() if position.rulebook is rulebook]


class _Explorer:
    def __init__(self, rulebook: Rulebook, lineage: Lineage) -> None:
        self._lineage = lineage
        tables = [t for t in rulebook.system.tables if t.patterns and any(map(rulebook.has, t.rules))]
        self._tables = sorted(tables, key=lambda table: not lineage.touches(table))
        self._floating: dict[str, list[tuple[Table, Pattern]]] = {}
        for table in self._tables:
            for pattern in filter(lambda pattern: pattern.floating and pattern.turns, table.patterns):
                for item in pattern.turns[0]:
                    assert isinstance(item, Label)
                    self._floating.setdefault(item.name, []).append((table, pattern))
        self._visits: Counter[object] = Counter()
        self._is_worth_a_visit = Memo(self._asks_or_is_own)
        self._urgent: deque[Iterator[Position]] = deque()
        self._waiting: deque[Iterator[Position]] = deque()
        starts, *others = (
            list(openings(rulebook, each, lineage.opponents)) for each in conditions_for(rulebook)
        )
        dealers = [start for start in starts if not start.auction.calls]
        for table in self._tables:
            tried = [start for more in (starts, *others) for start in more] if table.guard else dealers
            queue = self._urgent if lineage.parent and lineage.touches(table) else self._waiting
            queue += (
                self._ways(table, p, tried if p.turns else starts) for p in table.patterns if not p.floating
            )

    def next_waiting(self) -> Position | None:
        """One way to every table comes before a second way to any."""
        for queue in (self._urgent, self._waiting):
            while queue:
                ways = queue.popleft()
                if position := next(ways, None):
                    self._waiting.append(ways)
                    return position
        return None

    def look_ahead(self, position: Position) -> None:
        """Queue what follows each call here that needs an answer."""
        for candidate in choosable(position, self._needs_a_visit):
            signal, is_own = candidate.signal, self._is_own(candidate)
            self._visits[candidate.rule, candidate.call] += 1
            self._visits[candidate.rule] += 1
            is_first = self._visits[candidate.rule] == 1
            queue = self._urgent if is_first and (is_own or signal.labels) else self._waiting
            queue.append(self._answering(position.after(candidate.call)))

    def _needs_a_visit(self, candidate: Candidate) -> bool:
        is_worth_it = self._is_worth_a_visit[candidate]
        return is_worth_it and self._visits[candidate.rule, candidate.call] < _VISITS_TO_A_CALL

    def _asks_or_is_own(self, candidate: Candidate) -> bool:
        signal = candidate.signal
        is_asking = signal.forces or signal.artificial or signal.labels
        return bool(is_asking) or self._is_own(candidate)

    def _is_own(self, candidate: Candidate) -> bool:
        return candidate.rule is not None and self._lineage.is_override(candidate.rule)

    def _answering(self, after: Position) -> Iterator[Position]:
        if PASS in after.auction.legal_calls and not after.after(PASS).is_over:
            yield after.after(PASS)
        for name in sorted({label[0] for label in after.signal.labels}):
            for table, pattern in self._floating.get(name, ()):
                self._visits[table] += 1
                queue = self._urgent if self._visits[table] == 1 else self._waiting
                queue.append(_leading_to(table, followed(after, pattern.turns[1:])))

    def _ways(self, table: Table, pattern: Pattern, starts: list[Position]) -> Iterator[Position]:
        for start in starts:
            yield from _leading_to(table, followed(start, pattern.turns))


def _leading_to(table: Table, positions: Iterable[Position]) -> Iterator[Position]:
    found = (position for position in islice(positions, _MOST_TRIED) if position.is_under(table))
    return islice(found, _WAYS_TO_A_TABLE)


def _dealt(rulebook: Rulebook, opponents: Rulebook) -> Iterator[Position]:
    generator, dummy = Random(SEED), rulebook.laws.faced_hand(Seat.NORTH)
    for conditions in cycle(conditions_for(rulebook)):
        deal = Deal.random(generator)
        faced = conditions if dummy is None else replace(conditions, faced=deal[dummy])
        for start in _starts(rulebook, opponents, faced):
            yield from (before for before, _ in bid_out(start, deal, Seat.NORTH)[0].history())
