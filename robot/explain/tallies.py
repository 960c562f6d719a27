"""An amount with a `tally` in it, added up suit by suit: "4 for ♥AK752 + 2 for ♣A93 = 6 tricks"."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from ..engine.auction.trace import Trace
from ..engine.conditions.binding import Scope
from ..language.syntax import Expr, Term
from ..table.strains import SUITS_DOWNWARDS
from .words import cards_in, number, quantity


class Amounts(Protocol):
    """How the parts that are no tally are named."""

    trace: Trace

    def term(self, expr: Expr, scope: Scope) -> Term | None: ...
    def scope_inside(self, term: Term, expr: Expr, scope: Scope) -> Scope: ...
    def wording(self, expr: Expr, scope: Scope, holds: bool = True) -> str: ...
    def noun(self, expr: Expr, scope: Scope) -> str: ...
    def counted(self, expr: Expr, scope: Scope) -> str: ...


class _Item(NamedTuple):
    value: float
    words: str
    cards: str = ""
    """If the item is a suit's, its holding."""


def lost_in_rounding(amounts: Amounts, expr: Expr, scope: Scope) -> float:
    """The part of a trick that a tally has and its total drops."""
    if not has_tally(amounts, expr, scope) or not (value := amounts.trace.number(expr, scope)):
        return 0
    return max(float(sum(item.value for item in _items(amounts, expr, scope)) - value), 0)


def suit_by_suit(amounts: Amounts, expr: Expr, scope: Scope) -> str:
    """Nothing, if the amount has no tally in it."""
    if not has_tally(amounts, expr, scope):
        return ""
    value, items = amounts.trace.number(expr, scope), [i for i in _items(amounts, expr, scope) if i.value]
    lost = sum(item.value for item in items) - value
    noun, _, how = amounts.noun(expr, scope).partition(", counting ")
    total, held = quantity(number(value), noun), [item for item in items if item.cards]
    if not items or (lost and not value):
        return quantity("no", noun) + " to count on" * bool(items)
    method = f"counting {how}, " * bool(how and held)
    if lost:
        total = quantity(number(value + lost), noun) + f", which counts as {number(value)}" * (lost < 0)
    if items == held and len(held) == 1:
        return f"{method}{held[0].cards} is worth {total}"
    working = " ".join(f"{'+' if item.value > 0 else '-'} {item.words}" for item in items).removeprefix("+ ")
    return f"{method}{'nothing for high cards + ' * (len(items) == 1)}{working} = {total}"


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


def _is_a_nameless_sum(amounts: Amounts, expr: Expr, scope: Scope) -> bool:
    if term := amounts.term(expr, scope):
        return not term.wording and term.body.kind == "arithmetic" and term.body.value in "+-"
    return expr.kind == "arithmetic" and expr.value in "+-"


def _exception(amounts: Amounts, expr: Expr, scope: Scope) -> str:
    """Where the contract or the auction makes a suit count differently, the words of the term for that."""
    if term := amounts.term(expr, scope):
        return _exception(amounts, term.body, amounts.scope_inside(term, expr, scope))
    if expr.kind != "if" or amounts.trace.about_the_hand(expr.args[0], scope):
        return ""
    if not amounts.trace.number(expr.args[0], scope):
        return _exception(amounts, expr.args[2], scope)
    words = amounts.wording(expr.args[1], scope) if amounts.term(expr.args[1], scope) else ""
    return f" ({words})" if words else ""


def _items(amounts: Amounts, expr: Expr, scope: Scope) -> Iterator[_Item]:
    trace = amounts.trace
    assert trace.hand
    if _is_tally(expr):
        for suit in SUITS_DOWNWARDS:
            inner: Scope = {**scope, expr.value[1]: suit}
            if trace.number(expr.args[0], inner):
                value = trace.number(expr.args[1], inner)
                cards = cards_in(trace.hand, suit) + _exception(amounts, expr.args[1], inner)
                yield _Item(value, f"{number(abs(value))} for {cards}", cards)
    elif has_tally(amounts, expr, scope) or _is_a_nameless_sum(amounts, expr, scope):
        for sign, part, inner in _parts(amounts, expr, scope):
            yield from (item._replace(value=sign * item.value) for item in _items(amounts, part, inner))
    else:
        value, words = trace.number(expr, scope), amounts.wording(expr, scope)
        yield _Item(value, quantity(number(abs(value)), words) if words else amounts.counted(expr, scope))
