"""What a call says of a term that shape and points do not settle, such as a count of certain cards."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from .cells import interval, narrowed
from .facts import Facts
from .folding import assuming, folded
from .nodes import FALSE, TRUE, Node, truth

if TYPE_CHECKING:
    from .reading import Reading

Values = frozenset[float]

_MOST_VALUES = 200
_NONE: Values = frozenset()


def values_shown(term: Node, reading: Reading) -> Values | None:
    """The term's values, as it was valued then, with which the call is made; None if it may have any."""
    key = term.args[0]
    considered = reading.considered
    if not reading.live or not any(key in candidate.need.terms for candidate in considered):
        return None
    every = _domain(folded(term, reading.facts))
    shown, remaining = _NONE, every
    for candidate in considered:
        if key in candidate.need.terms:
            may_hold, may_fail = _split(candidate.need, key, every, reading.promised.cells, reading.facts)
        else:
            may_hold = may_fail = every
        if candidate in reading.live:
            shown |= may_hold & remaining
        if candidate is reading.live[-1]:
            break
        if reading.fit == "book":
            remaining &= may_fail
    return shown if shown and shown != every else None


@lru_cache(1024)
def _domain(term: Node) -> Values:
    low, high = interval(term)
    steps = 2 if term.fractional else 1
    values = range(int(low.min() * steps), int(high.max() * steps) + 1)
    return (
        frozenset(n / steps if n % steps else n // steps for n in values)
        if len(values) <= _MOST_VALUES
        else _NONE
    )


def _split(node: Node, key: object, every: Values, cells: int, facts: Facts) -> tuple[Values, Values]:
    """The term's values with which a condition may hold, and may fail, for a hand in these cells."""
    if key not in node.terms:
        may_hold = narrowed(cells, node, facts, certain=False)
        must_hold = may_hold == cells and narrowed(cells, node, facts, certain=True) == cells
        return every if may_hold else _NONE, _NONE if must_hold else every
    if node.op == "not":
        return _split(node.args[0], key, every, cells, facts)[::-1]
    if node.op == "named" and node.args[0] != key:
        return _split(node.args[1], key, every, cells, facts)
    if node.op in ("and", "or"):
        holds, fails = zip(*(_split(child, key, every, cells, facts) for child in node.args), strict=True)
        if node.op == "and":
            return every.intersection(*holds), _NONE.union(*fails)
        return _NONE.union(*holds), every.intersection(*fails)
    return _tried(folded(node, facts), key, every)


@lru_cache(4096)
def _tried(node: Node, key: object, every: Values) -> tuple[Values, Values]:
    outcomes = {value: truth(assuming(node, key, value)) for value in every}
    may_hold = frozenset(value for value, outcome in outcomes.items() if outcome is not FALSE)
    return may_hold, frozenset(value for value, outcome in outcomes.items() if outcome is not TRUE)
