"""A later file's lines change an earlier table that has the same heading."""

from collections.abc import Iterable
from dataclasses import replace

from ..table.errors import did_you_mean, quoted
from ..table.text import plain
from .source import SystemFileError
from .syntax import Change, Expr, Pattern, Rule, Table

EVERY_RULE = "all"


def identity(table: Table) -> object:
    """What two headings share when they differ only in spelling."""
    return table.section, frozenset(map(_unmarked, table.patterns)), table.guard and _shape(table.guard)


def _unmarked(pattern: Pattern) -> Pattern:
    if not any(item.as_named for turn in pattern.turns for item in turn):
        return pattern
    return pattern._replace(turns=tuple(tuple(i._replace(as_named=False) for i in t) for t in pattern.turns))


def _shape(expr: Expr) -> tuple[object, ...]:
    parts = [expr]
    for part in parts:
        parts += part.args
    return tuple([(kind, value, len(args)) for kind, value, args, _, _ in parts])


def new_table(table: Table, changes: list[Change], earlier: Iterable[Table]) -> Table:
    for change in changes:
        if change.how:
            hint = did_you_mean(table.heading, [other.heading for other in earlier])
            raise SystemFileError(
                f"nothing to change: no earlier file has a table {quoted(table.heading)}{hint}", change.place
            )
    return replace(table, rules=tuple(change.rule for change in changes if change.rule))


def changed_table(table: Table, changes: list[Change], when: tuple[Expr, ...]) -> Table:
    """Apply a file's changes. Under a `when`, a displaced rule stays for the options that fail it."""
    rules = list(table.rules)
    displaced: set[Rule] = set()
    emptied = False
    last_put: dict[tuple[str, str], Rule] = {}
    for change in changes:
        if change.condition:
            table = _narrowed(table, change.target, change.condition, when)
            continue
        how, target = change.how or ("last" if emptied else "replaces"), folded(change.target)
        if how == "remove" and target == EVERY_RULE:
            displaced.update(table.rules)
            emptied = True
            continue
        named = [] if how in ("first", "last") else _named(table, rules, change)
        if how in ("remove", "replaces"):
            displaced.update(rule for rule in named if rule in table.rules)
        if change.rule is None:
            continue
        key = (how, target if named else "")
        if how == "last":
            index = len(rules)
        elif key in last_put:
            index = rules.index(last_put[key]) + 1
        elif how == "after":
            index = rules.index(named[-1]) + 1
        else:
            index = rules.index(named[0]) if named else 0
        rules.insert(index, change.rule)
        last_put[key] = change.rule
    if not when:
        return replace(table, rules=tuple(rule for rule in rules if rule not in displaced))
    unless = _unless(when)
    kept = (replace(rule, when=(*rule.when, unless)) if rule in displaced else rule for rule in rules)
    return replace(table, rules=tuple(kept))


def _unless(when: tuple[Expr, ...]) -> Expr:
    return when[0]._replace(
        kind="not", value=None, args=(when[0]._replace(kind="and", value=None, args=when),)
    )


def _narrowed(table: Table, text: str, condition: Expr, when: tuple[Expr, ...]) -> Table:
    if when:
        condition = condition._replace(kind="or", value=None, args=(_unless(when), condition))
    parts = (*(table.guard.conjuncts if table.guard else ()), *condition.conjuncts)
    heading = f"{table.heading}{',' if table.guard else ' if'} {text}"
    return replace(table, heading=heading, guard=condition._replace(kind="and", value=None, args=parts))


def _named(table: Table, rules: list[Rule], change: Change) -> list[Rule]:
    named = [rule for rule in rules if folded(rule.name) == folded(change.target)]
    if named:
        return named
    hint = did_you_mean(change.target, (rule.name for rule in rules))
    alike = [rule.name for rule in rules if change.rule and not change.how and rule.call == change.rule.call]
    if alike:
        hint = did_you_mean(change.target, alike) or f"; to change that call, add [replaces {alike[0]}]"
    advice = (
        ""
        if change.how
        else ". A new rule says where it goes: [first], [last], [before NAME] or [after NAME]"
    )
    raise SystemFileError(
        f"table {quoted(table.heading)} ({table.place.file.name}) has no rule {quoted(change.target)}"
        f"{hint.rstrip('?') if advice else hint}{advice}",
        change.place,
    )


def folded(name: str) -> str:
    return plain(name).casefold()
