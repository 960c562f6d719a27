"""Proofs that a rule cannot fire: at one position, or wherever its table applies."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from ...engine.auction.position import Position
from ...engine.conditions.algebra import comparison, conjunction, negation
from ...engine.conditions.nodes import FALSE, TRUE, Equal, Fact, Node
from ...engine.tables.candidates import Candidate, Opportunity
from ...engine.tables.compiling import BoundTable
from ...engine.tables.rulebook import Rulebook
from ...engine.tables.suits import Suits, completions
from ...games.auction import Auction
from ...games.laws import Laws
from ...language.syntax import Rule, Table, variables_in
from ...language.vocabulary import SIDES, VARIABLES
from ...table.calls import DOUBLE, PASS, REDOUBLE, Call
from ..headings import Course, Headings, is_anywhere, may_mean, opportunity_of
from .logic import may_hold

_UNFORCED = negation(Fact("forced", None))
_LOVE_ALL = [comparison(Equal, Fact(f"{side}.score", None), FALSE) for side in SIDES]


def may_be_chosen(position: Position, candidate: Candidate) -> bool:
    """False only if no hand that has made the player's calls can choose it."""
    facts, listed = position.facts, position.candidates
    earlier = (negation(facts.folded(c.need)) for c in listed[: listed.index(candidate)])
    condition = conjunction((facts.folded(candidate.need), *earlier))
    return may_hold(condition, facts.evaluator.bounds, facts.me.reading.possible.cells)


class TableProver:
    """It knows nothing of the auction but the last bid, so what it proves holds at every entry to a table."""

    def __init__(self, rulebook: Rulebook, headings: Headings) -> None:
        self.rulebook, self._headings = rulebook, headings
        self._bound: dict[tuple[Table, Suits], BoundTable] = {}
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
            for _, opportunity, suits in self._stances(table, rule.call.kind == "game")
            for more in completions(suits, variables)
            for call in opportunity.calls(rule.call, more)
        )

    def fits_no_hand(self, table: Table, rule: Rule) -> bool:
        return self._is_hidden(table, rule, by_others=False)

    def is_hidden(self, table: Table, rule: Rule) -> bool:
        """Whether the rules above it in its own table take every hand that it fits."""
        return self._is_hidden(table, rule, by_others=True)

    def _is_hidden(self, table: Table, rule: Rule, by_others: bool) -> bool:
        proved: set[Node] = set()
        by_score = any(other.call.kind == "game" for other in table.rules)
        for course, opportunity, suits in self._stances(table, by_score):
            if (table, suits) not in self._bound:
                self._bound[table, suits] = BoundTable(self.rulebook, table, suits)
            listed = self._bound[table, suits].candidates[opportunity]
            for index, candidate in enumerate(listed):
                if candidate.rule is not rule:
                    continue
                hiders = (c for c in listed[: index * by_others] if self._stands(c, candidate, course))
                condition = conjunction(
                    (self._condition(candidate), *(negation(self._condition(c)) for c in hiders))
                )
                if condition not in proved and may_hold(condition, self.rulebook.evaluator.bounds):
                    return False
                proved.add(condition)
        return True

    def _condition(self, candidate: Candidate) -> Node:
        assert candidate.rule
        condition = self.rulebook.binder.condition(candidate.rule.condition, candidate.scope)
        return conjunction((condition, _UNFORCED if candidate.call is PASS else TRUE))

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

    def _stances(self, table: Table, by_score: bool) -> Iterator[tuple[Course | None, Opportunity, Suits]]:
        courses = self._headings.courses(table)
        ways: list[tuple[Course | None, Auction, Suits]] = (
            [(None, auction, ()) for auction in _every_kind_of_auction(self.rulebook.laws)]
            if courses is None
            else [(course, course.auction, course.suits) for course in courses]
        )
        named = {
            s for p in table.patterns for turn in p.turns for i in turn for s in getattr(i, "strains", ())
        }
        variables = variables_in(table.guard) | (
            named & VARIABLES.keys() if len(table.patterns) == 1 else set()
        )
        for game_levels in self._game_levels[: None if by_score else 1]:
            for course, auction, suits in ways:
                opportunity = opportunity_of(auction, game_levels)
                yield from ((course, opportunity, more) for more in completions(suits, variables))


def _may_coincide(one: Course, other: Course) -> bool:
    short, long = sorted((one, other), key=lambda course: (len(course.auction.calls), not course.floating))
    tail, calls = short.auction.calls, long.auction.calls
    return calls[len(calls) - len(tail) :] == tail if short.floating else calls == tail


@lru_cache(8)
def _every_kind_of_auction(laws: Laws) -> list[Auction]:
    """One for each last bid, whoever made it, doubled or not."""
    found: dict[object, Auction] = {}
    waiting = [Auction(laws)]
    for auction in waiting:
        key = (auction.bid, auction.turn, min(auction.doubled, 2))
        if auction.turn is not None and key not in found:
            found[key] = auction
            is_first = not auction.calls
            calls = (c for c in auction.legal_calls if is_first or c in (PASS, DOUBLE, REDOUBLE))
            waiting += map(auction.after, calls)
    return list(found.values())
