"""A count of points with its working: "14 HCP + 2 for the singleton heart = 16 support points"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from ..engine.conditions.binding import Scope
from ..engine.conditions.nodes import Length, Node, NthLongest, Points, Shown, Worth
from ..language.syntax import Expr
from ..table.strains import SUITS_DOWNWARDS, Strain
from . import tallies
from .shown import points_shown
from .words import cards_in, listed, number, quantity

_LONG_CARDS = ("fifth", "sixth", "seventh")
_SHORTAGES = ("the void in {}s", "the singleton {}", "the doubleton {}")


class Amounts(tallies.Amounts, Protocol):
    def met(self, expr: Expr, scope: Scope) -> str: ...


class _Item(NamedTuple):
    value: float
    words: str = ""
    """What follows the figure."""
    suit: Strain | None = None
    """If the item is that suit's length."""
    shown: tuple[Shown, ...] = ()
    """If the item is partner's, what it rests on."""


class Count:
    """An amount taken apart into the hand's own items and partner's share."""

    def __init__(self, amounts: Amounts, expr: Expr, scope: Scope) -> None:
        self._amounts, self._trace = amounts, amounts.trace
        assert self._trace.hand
        self._hand, self._value = self._trace.hand, self._trace.number(expr, scope)
        items = list(self._items(expr, scope, 1, ""))
        self._own = [item for item in items if not item.shown]
        self._shown = [node for item in items for node in item.shown]
        self._mine = sum(item.value for item in self._own)
        self._partners = self._value - self._mine

    @property
    def is_joint(self) -> bool:
        return bool(self._shown)

    @property
    def is_of_points(self) -> bool:
        return any(item.words == "HCP" for item in self._own)

    @property
    def shares(self) -> str:
        """Of a joint count that needs no other working."""
        is_simple = self.is_joint and not self.is_of_points
        is_a_ceiling, share = all(node.reader == "highest" for node in self._shown), number(self._partners)
        partners = f"up to {share} from partner" if is_a_ceiling else f"partner's {share}"
        return f"my {number(self._mine)} + {partners}" if is_simple else ""

    def working(self, noun: str) -> str:
        own = [item for item in _with_lengths_netted(self._own) if item.value or item.words == "HCP"]
        added = " ".join(
            f"{'-' if item.value < 0 else '+'} {quantity(number(abs(item.value)), item.words).strip()}"
            for item in own
        ).removeprefix("+ ")
        total = quantity(number(self._value), noun)
        if not self.is_joint:
            return f"{added} = {total}" if len(own) > 1 else added if added.endswith(" HCP") else total
        mine = f"{added} = {number(self._mine)}" if len(own) > 1 else added or "0"
        return f"{mine}; {self._partners_share()}, making {total}"

    def _partners_share(self) -> str:
        reading, share = self._trace.facts.partner.reading, number(self._partners)
        readers, shown = {node.reader for node in self._shown}, points_shown(reading)
        about = {"lowest": "at least", "highest": "at most"}.get(min(readers), "about")
        about = "about" if len(readers) > 1 else about
        if not shown:
            return f"count on partner for {'about' if about == 'at least' else about} {share}"
        low, high = reading.promised[Points()]
        if all(node.amount is Points() for node in self._shown) and not low <= self._partners <= high:
            return f"add {share} for partner's {shown}"
        if any(node.amount is not Points() for node in self._shown):
            return f"partner has shown {shown}, worth {about} {share} with his shape"
        return f"partner has shown {shown}, so count on {share}"

    def _items(self, expr: Expr, scope: Scope, scale: float, called: str) -> Iterator[_Item]:
        """`called` is the wording of the nearest term that the amount lies in."""
        trace, amounts, args = self._trace, self._amounts, expr.args
        node, plain = trace.node(expr, scope), trace.number(expr, scope)
        value, term = plain * scale, amounts.term(expr, scope)
        if expr.kind == "arithmetic" and expr.value in "+-" and node.hand:
            yield from self._items(args[0], scope, scale, called)
            yield from self._items(args[1], scope, scale if expr.value == "+" else -scale, called)
        elif not node.hand:
            shown = tuple(n for n in parts_of(node) if isinstance(n, Shown) and n.who == "partner")
            yield _Item(value, amounts.wording(expr, scope), shown=() if node.boolean else shown)
        elif isinstance(node, Points) and scale == 1:
            yield _Item(value, "HCP")
        elif isinstance(node, Length | NthLongest) and scale == 1:
            by_length = sorted(SUITS_DOWNWARDS, key=lambda suit: -self._hand.lengths[suit])
            suit = node.suit if isinstance(node, Length) else by_length[node.place]
            yield _Item(value, str(suit), suit)
        elif node.boolean and not (expr.kind == "name" and not term):
            yield _Item(value, f"for {amounts.met(expr, scope)}" if value else "")
        elif term:
            inner = amounts.scope_inside(term, expr, scope)
            yield from self._items(term.body, inner, scale, amounts.wording(expr, scope) or called)
        elif expr.kind == "together":
            yield from self._items(args[0], scope, scale, called)
            share = value - scale * trace.number(args[0], scope)
            yield _Item(share, shown=(Shown("partner", "lowest", trace.node(args[0], scope)),))
        elif expr.kind == "if":
            yield from self._items(args[1 if trace.number(args[0], scope) else 2], scope, scale, called)
        elif expr.kind == "for" and expr.value[0] in ("sum", "tally"):
            yield from self._by_suit(expr, scope, scale)
        elif plain and (part := self._only_part(expr, scope)):
            yield from self._items(part, scope, value / trace.number(part, scope), called)
        elif called.startswith("for ") and expr.value in ("min", "max"):
            yield _Item(value, called)
        else:
            things = quantity(number(plain), amounts.noun(expr, scope))
            yield _Item(value, f"for {re.sub('^1 ', 'the ', things)}")

    def _only_part(self, expr: Expr, scope: Scope) -> Expr | None:
        """Of a multiple, the thing multiplied; of a limited amount, the amount, if it is within the limit."""
        trace = self._trace
        parts = [arg for arg in expr.args if expr.kind == "arithmetic" or expr.value in ("min", "max")]
        parts = [part for part in parts if trace.about_the_hand(part, scope)]
        if len(parts) != 1 or (expr.value == "/" and parts[0] is not expr.args[0]):
            return None
        is_whole = expr.kind == "arithmetic" or trace.number(parts[0], scope) == trace.number(expr, scope)
        return parts[0] if is_whole else None

    def _by_suit(self, expr: Expr, scope: Scope, scale: float) -> Iterator[_Item]:
        trace, (where, body) = self._trace, expr.args
        holdings, worth, called = [], 0.0, ""
        for suit in SUITS_DOWNWARDS:
            inner: Scope = {**scope, expr.value[1]: suit}
            if not (trace.number(where, inner) and (value := scale * trace.number(body, inner))):
                continue
            length = self._hand.lengths[suit]
            if any(isinstance(part, Worth) for part in parts_of(trace.node(body, inner))):
                holdings.append(cards_in(self._hand, suit))
                worth, called = worth + value, self._amounts.wording(body, inner).partition(" in ")[0]
            elif length < len(_SHORTAGES):
                yield _Item(value, "for " + _SHORTAGES[length].format(str(suit)[:-1]))
            else:
                yield _Item(value, f"for {_long_cards(suit, length, value)}")
        if holdings:
            yield _Item(worth, f"for {called} in {listed(holdings)}" if called else f"for {listed(holdings)}")


def parts_of(node: Node) -> Iterator[Node]:
    """The node and all below it, each once."""
    found = {node}
    waiting = [node]
    while waiting:
        yield (part := waiting.pop())
        new = [child for child in dict.fromkeys(part.children) if child not in found]
        found.update(new)
        waiting += new


def _long_cards(suit: object, length: int, worth: float) -> str:
    """By name, where each card from the fifth on counts one."""
    if worth == length - 4 and 0 < worth <= len(_LONG_CARDS):
        return f"the {listed(_LONG_CARDS[: length - 4])} {str(suit)[:-1] if worth == 1 else suit}"
    return f"having {length} {suit}"


def _with_lengths_netted(items: list[_Item]) -> Iterator[_Item]:
    """ "+ 6 spades - 4" is "+ 2 for the fifth and sixth spades"."""
    is_spent = False
    for item, after in zip(items, [*items[1:], _Item(0)], strict=True):
        if is_spent:
            is_spent = False
        elif is_spent := item.suit is not None and not after.words and after.value < 0:
            net, cards = item.value + after.value, quantity(number(item.value), item.words)
            yield _Item(
                net,
                f"for {_long_cards(item.words, int(item.value), net) if net > 0 else 'having only ' + cards}",
            )
        else:
            yield item
