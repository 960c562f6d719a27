"""An amount with a `tally` in it, added up suit by suit: "♥ AKxxx 4 + ♣ Axx 2 = 6 tricks"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from ..engine.auction.trace import Trace
from ..engine.conditions.binding import Scope
from ..language.syntax import Expr, Term
from ..table.hands import format_holding
from ..table.strains import SUITS_DOWNWARDS
from .words import number, quantity


class Amounts(Protocol):
    """How the parts that are no tally are named."""

    trace: Trace

    def term(self, expr: Expr, scope: Scope) -> Term | None: ...
    def scope_inside(self, term: Term, expr: Expr, scope: Scope) -> Scope: ...
    def wording(self, expr: Expr, scope: Scope) -> str: ...
    def noun(self, expr: Expr, scope: Scope) -> str: ...
    def counted(self, expr: Expr, scope: Scope) -> str: ...


class _Item(NamedTuple):
    value: float
    words: str
    cards: str = ""


def suit_by_suit(amounts: Amounts, expr: Expr, scope: Scope) -> str:
    """Nothing, if the amount has no tally in it."""
    if not has_tally(amounts, expr, scope):
        return ""
    items = [item for item in _items(amounts, expr, scope) if item.value]
    value, exact = amounts.trace.number(expr, scope), sum(item.value for item in items)
    total = quantity(number(value), amounts.noun(expr, scope))
    if not items:
        return total
    if len(items) == 1 and items[0].value == value and items[0].cards:
        return f"{total} from {items[0].cards}"
    working = " ".join(f"{'+' if item.value > 0 else '-'} {item.words}" for item in items).removeprefix("+ ")
    return f"{working} = {total}" if exact == value else f"{working} = {number(exact)}, counted as {total}"


def _is_tally(expr: Expr) -> bool:
    return expr.kind == "for" and expr.value[0] == "tally"


def _parts(amounts: Amounts, expr: Expr, scope: Scope) -> list[tuple[int, Expr, Scope]]:
    """What the amount is the sum of, each part with its sign. Rounding is looked through."""
    if term := amounts.term(expr, scope):
        return [(1, term.body, amounts.scope_inside(term, expr, scope))]
    if expr.kind == "arithmetic" and expr.value in "+-":
        return [(1, expr.args[0], scope), (1 if expr.value == "+" else -1, expr.args[1], scope)]
    if expr.kind == "if":
        return [(1, expr.args[1 if amounts.trace.number(expr.args[0], scope) else 2], scope)]
    return [(1, expr.args[0], scope)] if expr.kind == "name" and expr.value in ("down", "up") else []


def has_tally(amounts: Amounts, expr: Expr, scope: Scope) -> bool:
    parts = _parts(amounts, expr, scope)
    return _is_tally(expr) or any(has_tally(amounts, part, inner) for _, part, inner in parts)


def _items(amounts: Amounts, expr: Expr, scope: Scope) -> Iterator[_Item]:
    trace = amounts.trace
    assert trace.hand
    if _is_tally(expr):
        for suit in SUITS_DOWNWARDS:
            inner: Scope = {**scope, expr.value[1]: suit}
            if trace.number(expr.args[0], inner):
                value = trace.number(expr.args[1], inner)
                cards = re.sub("[2-9]", "x", format_holding(trace.hand.holdings[suit])) or "void"
                yield _Item(value, f"{suit.symbol} {cards} {number(abs(value))}", f"{suit.symbol} {cards}")
    elif has_tally(amounts, expr, scope):
        for sign, part, inner in _parts(amounts, expr, scope):
            yield from (item._replace(value=sign * item.value) for item in _items(amounts, part, inner))
    else:
        value, words = trace.number(expr, scope), amounts.wording(expr, scope)
        yield _Item(value, quantity(number(abs(value)), words) if words else amounts.counted(expr, scope))
