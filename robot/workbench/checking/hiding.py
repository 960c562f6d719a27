"""Proofs that a rule cannot fire: at one position, or wherever its table applies."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from ...engine.auction.position import Position
from ...engine.conditions.algebra import comparison, conjunction, negation
from ...engine.conditions.nodes import FALSE, TRUE, Equal, Fact, Node
from ...engine.memo import Memo
from ...engine.tables.candidates import Candidate, Opportunity
from ...engine.tables.compiling import BoundTable
from ...engine.tables.rulebook import Rulebook
from ...engine.tables.suits import Suits, completions
from ...games.auction import Auction
from ...language.syntax import Rule, Table, variables_in
from ...language.vocabulary import SIDES, VARIABLES
from ...table.calls import PASS, Call
from ..headings import Course, Headings, is_anywhere, may_mean
from ..holders import agreed_outlets, outlets
from .logic import cells_in_any_auction, may_hold

Stance = tuple[Course | None, Opportunity, Suits]

_UNFORCED = negation(Fact("forced", None))
_LOVE_ALL = [comparison(Equal, Fact(f"{side}.score", None), FALSE) for side in SIDES]


def may_be_chosen(position: Position, candidate: Candidate) -> bool:
    """False only if no hand that has made the player's calls can choose it."""
    facts, reached = position.facts, (agreed_outlets if candidate.is_agreed else outlets)(position)
    cells = reached.get(candidate, 0)
    rivals = [c for c in takewhile(lambda c: c is not candidate, reached) if reached[c] & cells]
    condition = conjunction((facts.folded(candidate.need), *(negation(facts.folded(c.need)) for c in rivals)))
    return may_hold(condition, facts.evaluator.bounds, cells)


class _Claim(NamedTuple):
    """A candidate's whole condition, and the cells in which it may hold, and surely does, in any auction."""

    condition: Node
    possible: int
    certain: int


class TableProver:
    """It knows nothing of the auction but the last bid, so what it proves holds at every entry to a table."""

    def __init__(self, rulebook: Rulebook, headings: Headings) -> None:
        self.rulebook, self._headings = rulebook, headings
        self._bound = Memo[tuple[Table, Suits], BoundTable](lambda way: BoundTable(rulebook, *way))
        self._places = Memo(_places_by_rule)
        self._claims = Memo(self._claim)
        self._hidden = Memo[tuple[Table, Rule, bool], bool](lambda key: self._is_hidden(*key))
        self._stances = Memo[tuple[Table, bool], list[Stance]](lambda key: list(self._each_stance(*key)))
        self._closers: dict[tuple[Table, Call], list[Table]] = {}
        self._in_order = sorted(
            (t for t in rulebook.system.tables if t.section != "floor" and not self._needs_a_score(t)),
            key=lambda table: not is_anywhere(table),
        )
        laws = rulebook.laws
        self._game_levels = list(dict.fromkeys(map(laws.game_levels, range(laws.game_points))))

    def is_illegal(self, table: Table, rule: Rule) -> bool:
        """Whether the laws forbid the rule's call in every auction that the heading stands for."""
        variables = self.rulebook.compiled(table, rule).variables
        return not any(
            call in opportunity.legal
            for _, opportunity, suits in self._stances[table, rule.call.kind == "game"]
            for more in completions(suits, variables)
            for call in opportunity.calls(rule.call, more)
        )

    def fits_no_hand(self, table: Table, rule: Rule) -> bool:
        return self._hidden[table, rule, False]

    def is_hidden(self, table: Table, rule: Rule) -> bool:
        """Whether the rules above it in its own table take every hand that it fits."""
        return self._hidden[table, rule, True]

    def _is_hidden(self, table: Table, rule: Rule, by_others: bool) -> bool:
        proved: set[Node] = set()
        by_score = any(other.call.kind == "game" for other in table.rules)
        for course, opportunity, suits in self._stances[table, by_score]:
            bound = self._bound[table, suits]
            listed = bound.candidates[opportunity]
            for index in self._places[bound, opportunity].get(rule, ()):
                condition = self._unhidden(listed[index], islice(listed, index * by_others), course)
                if condition not in proved and may_hold(condition, self.rulebook.evaluator.bounds):
                    return False
                proved.add(condition)
        return True

    def _unhidden(self, candidate: Candidate, earlier: Iterable[Candidate], course: Course | None) -> Node:
        """What it takes to choose the candidate. Rules for quite other hands are left out."""
        claim, hiders = self._claims[candidate], []
        cells = claim.possible
        for other in earlier:
            rival = self._claims[other]
            if cells & rival.possible and self._stands(other, candidate, course):
                hiders.append(rival.condition)
                if not (cells := cells ^ (cells & rival.certain)):
                    return FALSE
        return conjunction((claim.condition, *map(negation, hiders)))

    def _claim(self, candidate: Candidate) -> _Claim:
        assert candidate.rule
        condition = self.rulebook.binder.condition(candidate.rule.condition, candidate.scope)
        condition = conjunction((condition, _UNFORCED if candidate.call is PASS else TRUE))
        return _Claim(condition, *cells_in_any_auction(condition, self.rulebook.evaluator.bounds))

    def _stands(self, hider: Candidate, hidden: Candidate, course: Course | None) -> bool:
        """Whether the hider is on offer whenever the other is: no earlier table can have closed its call."""
        assert hider.table
        if hider.call is PASS or (hider.call is hidden.call and hider.fallback >= hidden.fallback):
            return True
        return not any(self._may_apply(other, course) for other in self._closing(hider.table, hider.call))

    def _closing(self, table: Table, call: Call) -> list[Table]:
        if (table, call) not in self._closers:
            self._closers[table, call] = [
                other
                for other in takewhile(lambda other: other is not table, self._in_order)
                if any(may_mean(r.call, call) and not (r.flags.open or r.flags.fallback) for r in other.rules)
            ]
        return self._closers[table, call]

    def _needs_a_score(self, table: Table) -> bool:
        """Whether the table is for part scores, under laws that have none."""
        if (
            self.rulebook.laws.name != "duplicate"
            or not is_anywhere(table)
            or not table.guard
            or variables_in(table.guard)
        ):
            return False
        at_love_all = conjunction((self.rulebook.binder.condition(table.guard, {}), *_LOVE_ALL))
        return not may_hold(at_love_all, self.rulebook.evaluator.bounds)

    def _may_apply(self, table: Table, course: Course | None) -> bool:
        others = self._headings.courses(table)
        return course is None or others is None or any(_may_coincide(course, other) for other in others)

    def _each_stance(self, table: Table, by_score: bool) -> Iterator[Stance]:
        courses = self._headings.courses(table)
        ways: list[tuple[Course | None, Auction, Suits]] = (
            [(None, auction, ()) for auction in self._headings.every_kind_of_auction]
            if courses is None
            else [(course, course.auction, course.suits) for course in courses]
        )
        named = [
            {s for turn in p.turns for i in turn for s in getattr(i, "strains", ())} for p in table.patterns
        ]
        variables = variables_in(table.guard) | (set(VARIABLES).intersection(*named) if named else set())
        for game_levels in self._game_levels[: None if by_score else 1]:
            for course, auction, suits in ways:
                opportunity = self._headings.opportunities[auction, game_levels]
                yield from ((course, opportunity, more) for more in completions(suits, variables))


def _may_coincide(one: Course, other: Course) -> bool:
    short, long = sorted((one, other), key=lambda course: (len(course.auction.calls), not course.floating))
    tail, calls = short.auction.calls, long.auction.calls
    return calls[len(calls) - len(tail) :] == tail if short.floating else calls == tail


def _places_by_rule(way: tuple[BoundTable, Opportunity]) -> dict[Rule | None, list[int]]:
    places: dict[Rule | None, list[int]] = {}
    for index, candidate in enumerate(way[0].candidates[way[1]]):
        places.setdefault(candidate.rule, []).append(index)
    return places
