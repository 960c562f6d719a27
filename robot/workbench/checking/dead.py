"""Rules that never fire. An error needs a proof that covers every auction, and other options too."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ...engine.auction.position import Position
from ...engine.tables.rulebook import Rulebook
from ...explain.words import listed
from ...language.options import format_value
from ...language.syntax import Rule, Table
from ...table.calls import Call
from ...table.seats import Seat
from ..headings import Headings
from ..holders import choosable, tables_at
from .causes import Cause, cause_of, is_swamped, offered, overlapping, unserved
from .findings import Finding
from .hiding import TableProver, may_be_chosen
from .lineage import Lineage, keeps_to_the_book
from .mentions import Settings, other_settings
from .survey import conditions_for, openings
from .variants import Variant

_MOST_COURSES = 80
_COST_OF_A_VARIATION = 0.5
_OF_THE_SCORE = ("score", "games", "game_level", "game")
_OF_THEIR_SYSTEM = (
    "min",
    "max",
    "average",
    "bid",
    "said",
    "showed",
    "artificial",
    "forced",
    "invited",
    "signed_off",
    "trumps",
    "game_forced",
    "first_strain",
    "last_strain",
)


class DeadRules:
    def __init__(self, rulebook: Rulebook, positions: list[Position], lineage: Lineage, effort: int) -> None:
        self._rulebook, self._lineage, self._effort = rulebook, lineage, float(effort)
        self._headings, self._mentions = Headings(rulebook), lineage.mentions
        self._provers: dict[object, TableProver] = {}
        self._variants: list[Variant] = []
        self._live: set[Rule | None] = set()
        self._seen: dict[Table, list[Position]] = {}
        for position in sorted(positions, key=lambda position: len(position.auction.calls)):
            for table in dict.fromkeys(bound.table for bound in tables_at(position)):
                self._seen.setdefault(table, []).append(position)
            for candidate in choosable(position, lambda candidate: candidate.rule not in self._live):
                if may_be_chosen(position, candidate):
                    self._live.add(candidate.rule)

    def findings(self) -> Iterator[Finding]:
        lineage = self._lineage
        tables = (table for table in self._rulebook.system.tables if table.section != "strays")
        for table in sorted(tables, key=lambda table: not lineage.touches(table)):
            if self._headings.courses(table) == []:
                message = f"the auction '{table.heading}' cannot happen: it has an illegal call, or is over"
                yield Finding(
                    "illegal-call",
                    table.place,
                    message,
                    True,
                    None,
                    table,
                    inherited=lineage.inherits(table.place),
                )
                continue
            for rule in table.rules:
                is_suspect = (
                    rule not in self._live and self._rulebook.has(rule) and not rule.flags.never_chosen
                )
                # With little effort to spend, the parent's unvisited tables are left alone.
                if is_suspect and (table in self._seen or lineage.touches(table)):
                    yield from filter(None, [self._illegal(table, rule) or self._dead(table, rule)])
            for variant in self._variants:
                variant.forget()

    def _illegal(self, table: Table, rule: Rule) -> Finding | None:
        if not self._prover({}).is_illegal(table, rule):
            return None
        position = next(iter(self._seen.get(table, ())), None)
        witness = unserved(position, table, rule) if position else None
        message = f"'{rule.name}' makes a call that is never legal under '{table.heading}'"
        inherited = self._lineage.inherits(rule.place)
        return Finding(
            "illegal-call", rule.place, message, True, witness, table, (rule,), inherited=inherited
        )

    def _dead(self, table: Table, rule: Rule) -> Finding | None:
        seen = self._seen.get(table, [])
        if self._lineage.is_beyond_her(rule.place) and not self._lives_in_parent(rule, seen):
            return None
        proved = self._is_dead(self._prover({}), table, rule)
        if rule in self._live or not (proved or any(offered(p, rule) for p in seen)):
            return None
        places = seen or list(islice(self._every_position(self._rulebook, table) or (), 1))
        cause = cause_of(self._prover({}), table, rule, places[:_MOST_COURSES])
        if not proved and not (cause.hiders and all(hider.table is table for hider in cause.hiders)):
            return None
        near = self._mentions.of_rule(rule) | self._mentions.of_heading(table)
        rivals = [c for p in places[:1] for offer in offered(p, rule) for c in overlapping(p, offer)]
        near = near.union(*(self._mentions.of_rule(c.rule) for c in (*cause.hiders, *rivals) if c.rule))
        kind, verdict = "dead-rule", "can never fire"
        is_superseded = proved and self._is_superseded(table, rule, cause)
        if not proved:
            if near & self._rulebook.options.keys() or not all(is_swamped(p, rule) for p in seen):
                return None
            kind, verdict = "idle-rule", f"fires in none of the {len(seen)} auctions tried"
        elif reviving := self._reviving(table, rule, near, [] if is_superseded else places):
            if not self._is_unintended(rule, cause, reviving):
                return None
            now = listed([f"{name} is {format_value(self._rulebook.options[name])}" for name in reviving])
            kind, verdict = "idle-rule", f"never fires while {now}"
        elif is_superseded:
            kind, verdict = "idle-rule", "no longer fires"
        return Finding(
            kind,
            rule.place,
            f"'{rule.name}' {verdict}: {cause.words}",
            proved,
            cause.witness,
            table,
            (rule,),
            inherited=self._lineage.inherits(rule.place) and not self._lives_in_parent(rule, places),
        )

    def _is_dead(self, prover: TableProver, table: Table, rule: Rule) -> bool:
        if not prover.rulebook.has(rule) or prover.is_hidden(table, rule):
            return True
        is_own = prover.rulebook is self._rulebook
        # A proof once begun is finished, so that running out of effort never passes for a sign of life.
        positions = None if is_own and self._effort < 0 else self._every_position(prover.rulebook, table)
        reached = False
        for position in positions or ():
            self._effort -= 1 if is_own else _COST_OF_A_VARIATION
            if any(may_be_chosen(position, c) for c in choosable(position, lambda c: c.rule is rule)):
                self._live.update([rule] if is_own else [])
                return False
            if self._depends_on_the_unknown(position, table, rule):
                return False
            reached = True
        return positions is not None and (reached or not is_own)

    def _every_position(self, rulebook: Rulebook, table: Table) -> Iterator[Position] | None:
        """All at which the table applies and its side has kept to the book, or None if there are too many."""
        courses = self._headings.courses(table)
        if courses is None or len(courses) > _MOST_COURSES or any(course.floating for course in courses):
            return None
        if rulebook.laws.faced_hand(Seat.NORTH) is not None:
            return None
        positions = (
            start.extended(calls)
            for conditions in conditions_for(rulebook)
            for start in openings(rulebook, conditions)
            for calls in dict.fromkeys(course.auction.calls for course in courses)
            if _can_follow(start, calls)
        )
        return (p for p in positions if p.is_under(table) and keeps_to_the_book(p))

    def _depends_on_the_unknown(self, position: Position, table: Table, rule: Rule) -> bool:
        """Whether another score, or opponents with another system, might let the rule fire."""
        names = set(self._mentions.of_rule(rule) | self._mentions.of_heading(table))
        for offer in offered(position, rule):
            for hider in overlapping(position, offer):
                assert hider.rule and hider.table
                names |= self._mentions.of_rule(hider.rule) | self._mentions.of_heading(hider.table)
        facts = [name.partition(".")[::2] for name in names]
        is_contested = position.facts.they.actions
        return any(
            what in _OF_THE_SCORE[: 2 if self._rulebook.laws.name == "duplicate" else None]
            or (is_contested and who in ("they", "lho", "rho", "contract") and what in _OF_THEIR_SYSTEM)
            for who, what in facts
        )

    def _reviving(self, table: Table, rule: Rule, near: frozenset[str], places: list[Position]) -> Settings:
        """Other settings under which the rule may fire, trying too the options on the way to `places`."""
        steps = [step for p in places[:1] for step in (p, *(before for before, _ in p.history()))]
        tables = {bound.table for step in steps for bound in tables_at(step)} | {table}
        tables = {table} if self._prover({}).is_hidden(table, rule) else tables
        far = frozenset().union(*map(self._mentions.of_table, tables))
        for settings in other_settings(self._rulebook, near, far):
            if not self._is_dead(self._prover(settings), table, rule):
                return settings
        return {}

    def _prover(self, settings: Settings) -> TableProver:
        key = tuple(settings.items())
        if key not in self._provers:
            rulebook = self._rulebook
            if settings:
                rulebook = Variant(rulebook, rulebook.system, rulebook.options | settings, self._mentions)
                self._variants.append(rulebook)
            self._provers[key] = TableProver(rulebook, self._headings)
        return self._provers[key]

    def _is_unintended(self, rule: Rule, cause: Cause, reviving: Settings) -> bool:
        """A rule that waits for an option is as its author meant, unless another author's rule hides it."""
        if not self._mentions.of_rule(rule).isdisjoint(reviving) and not cause.hiders:
            return False
        lineage = self._lineage
        places = [hider.rule.place for hider in cause.hiders if hider.rule]
        is_switch = all(isinstance(value, bool | str) for value in reviving.values())
        return not is_switch or (lineage.is_override(rule) and all(map(lineage.inherits, places)))

    def _is_superseded(self, table: Table, rule: Rule, cause: Cause) -> bool:
        """Whether a later file has left the rule no work, by its own table or by changing an earlier call."""
        order = self._rulebook.system.files.index
        if not cause.hiders:
            return self._lineage.inherits(rule.place)
        rules = (rule, *(hider.rule for hider in cause.hiders if hider.rule))
        if all(self._lineage.inherits(r.place) for r in rules) and self._may_live_in_parent(table, rule):
            return True
        return any(
            c.table is not table and c.rule and order(c.rule.place.file) > order(rule.place.file)
            for c in cause.hiders
        )

    def _may_live_in_parent(self, table: Table, rule: Rule) -> bool:
        """Anywhere, even in auctions to which the table no longer applies."""
        parent = self._lineage.parent
        if parent is None:
            return False
        if parent not in self._provers:
            self._provers[parent] = TableProver(parent, self._headings)
        twins = ((t, r) for t in parent.system.tables if t.place == table.place for r in t.rules)
        return any(r.place == rule.place and not self._is_dead(self._provers[parent], t, r) for t, r in twins)

    def _lives_in_parent(self, rule: Rule, places: list[Position]) -> bool:
        return any(
            may_be_chosen(same, candidate)
            for same in filter(None, map(self._lineage.in_parent, places[:_MOST_COURSES]))
            for candidate in choosable(same, lambda c: c.rule and c.rule.place == rule.place)
        )


def _can_follow(start: Position, calls: tuple[Call, ...]) -> bool:
    auction = start.auction
    for call in calls:
        if call not in auction.legal_calls:
            return False
        auction = auction.after(call)
    return auction.turn is not None
