"""A count of points with its working: "14 HCP + 2 for the singleton heart = 16 support points"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Protocol

from ..engine.conditions.binding import Scope
from ..engine.conditions.nodes import Length, Node, NthLongest, Points, Shown, Worth
from ..language.syntax import Expr
from ..table.strains import SUITS_DOWNWARDS, Strain
from . import tallies
from .reach import Reach
from .shown import SUPPORT, partners_range
from .words import cards_in, listed, number, quantity, sense_of, span

STEPS = re.compile(r"(?<= points); ")
"""What divides the hand's own sum from the addition of partner's range."""
_UNGUARDED = re.compile("K|[QJ].?")
_MOST_FOR_SHAPE = 4
_WIDEST, _STRONG = 5, 17
_SHORT_SUITS = ("void", "singleton", "doubleton")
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
    short: int | None = None
    """If the item is for a short suit, its length."""
    is_an_aside: bool = False
    """Whether the system has put its words in brackets."""
    is_bare: bool = False
    """Whether its short suit has an honour that could fall to a higher one."""


class Count:
    """An amount taken apart into the hand's own items and partner's share."""

    def __init__(self, amounts: Amounts, expr: Expr, scope: Scope) -> None:
        self._amounts, self._trace = amounts, amounts.trace
        assert self._trace.hand
        self._hand, self._value = self._trace.hand, self._trace.number(expr, scope)
        items = list(self._items(expr, scope, 1, ""))
        self._trumps = next((v for name in _names_in(expr) if isinstance(v := scope.get(name), Strain)), None)
        self._shown = [node for item in items for node in item.shown]
        own = list(_with_lengths_netted([item for item in items if not item.shown]))
        # Beside partner's range, the trumps that one hand lacks only cancel the other's long ones.
        unsaid = [i for i in own if i.is_an_aside or (i.suit is not None and i.value < 0)]
        has_a_range = self.is_joint and not self.is_a_best_case
        self._own = [item for item in own if not (has_a_range and item in unsaid)]
        self._mine = sum(item.value for item in self._own)
        self._partners = self._value - self._mine
        self._share = sum(item.value for item in items if item.shown)

    @property
    def is_joint(self) -> bool:
        return bool(self._shown)

    @property
    def is_of_points(self) -> bool:
        return any(item.words == "HCP" for item in self._own)

    @property
    def is_a_best_case(self) -> bool:
        return self.is_joint and all(node.reader == "highest" for node in self._shown)

    @property
    def partners(self) -> float | None:
        """His part of a joint count, where he has promised it."""
        return self._partners if self.shares and not self.is_a_best_case else None

    @property
    def shares(self) -> str:
        """Of a joint count that needs no other working."""
        if not self.is_joint or self.is_of_points:
            return ""
        mine, share = f"you have {number(self._mine) if self._mine else 'none'}", number(self._partners)
        if self.is_a_best_case:
            return f"{mine}, and partner at most {share}"
        if self._mine and self._partners:
            return f"your {number(self._mine)} and partner's {share}"
        return f"{mine}, and partner has promised {share if self._partners else 'none'}"

    def working(self, noun: str) -> str:
        """A joint count that has a sum of its own is in two steps, divided by a semicolon."""
        added, is_a_sum = self._added, len(self._told) > 1
        noun = "points" if noun == "HCP" and is_a_sum else re.sub(r".*(points between us).*", r"\1", noun)
        total, mine = quantity(number(self._value), noun), number(self._mine)
        if not self.is_joint:
            return f"{added} = {total}" if is_a_sum else added if added.endswith(" HCP") else total
        first = f"{added} = {mine} points;" if is_a_sum else added or "0"
        if (reach := self.reach) is None:
            shown = f"{'maximum' if self.is_a_best_case else 'share'} of {number(self._partners)}"
        elif self._partners_range:
            shown, total = self._partners_range + self._his_unit, reach.total(noun)
        else:
            return f"{first}{', and' * (not is_a_sum)} partner has promised nothing"
        return f"{first} opposite partner's {shown}{', that' * is_a_sum} makes {total}"

    @property
    def _told(self) -> list[_Item]:
        return _shortages_joined([item for item in self._own if item.value or item.words == "HCP"])

    @property
    def _added(self) -> str:
        return " ".join(
            f"{'-' if item.value < 0 else '+'} {quantity(number(abs(item.value)), item.words).strip()}"
            for item in self._told
        ).removeprefix("+ ")

    @property
    def reach(self) -> Reach | None:
        """Of a count of both hands' points, if it takes partner to be somewhere in his range."""
        if not (self.is_joint and self.is_of_points) or self.is_a_best_case:
            return None
        amount, shown, (low, top) = self._shown[0].amount, self._partners_range, self._partners_ends
        trumps = None if amount is Points() else self._trumps
        is_discounted = self._share < low and trumps is None
        if not amount.points or is_discounted:
            return None
        is_a_sum = len(self._told) > 1
        own = self._added + f" = {number(self._mine)} points" * is_a_sum
        opposite = f"{',' * is_a_sum} opposite partner's {shown}{self._his_unit}"
        return Reach(
            self._mine + low,
            None if top is None else self._mine + top,
            apart=own + opposite * bool(low),
            is_a_ceiling=not low,
            trumps=trumps,
            in_round_terms=self._in_round_terms,
            counts_his_shape=amount is not Points() and self._his_trumps is None,
        )

    @property
    def _in_round_terms(self) -> str:
        """For a sum that a player would not make: one with much for shape, or with a bare honour twice."""
        items = [item for item in self._own if item.value and item.words != "HCP"]
        for_shape, bare = (
            sum(item.value for item in some) for some in (items, [i for i in items if i.is_bare])
        )
        has_both = len({item.short is None for item in items}) > 1
        if for_shape + has_both <= _MOST_FOR_SHAPE and (not bare or for_shape == 1):
            return ""
        worth = f", worth about {number(self._mine - bare)} with your shape," * (for_shape > bare + 1)
        unit = self._his_unit if self._his_trumps is not None else ""
        opposite = f" opposite partner's {self._partners_range}{unit}" * bool(self._partners_ends[0])
        return f"{number(self._mine - for_shape)} HCP{worth}{opposite}".rstrip(",")

    @property
    def _his_trumps(self) -> Strain | None:
        """The suit that the count assumes, if partner is its dummy and so has valued his hand in support."""
        amount, suit, facts = self._shown[0].amount, self._trumps, self._trace.facts
        if suit is None or suit not in SUITS_DOWNWARDS or amount.auction or amount is Points():
            return None
        shown, least = facts.partner.reading.promised, partners_range(facts, self._hand)[0]
        is_the_dummy = SUPPORT <= shown[Length(suit)][0] <= min(self._hand.lengths[suit], SUPPORT + 1)
        low, high = shown[amount]
        is_modest = (
            least > 0
            and low <= min(least + _MOST_FOR_SHAPE, _STRONG)
            and high - low <= _WIDEST - 2 * facts.partner.invited
        )
        has_invited = facts.partner.invited and SUPPORT <= shown[Length(suit)][0] <= SUPPORT + 2
        return suit if amount.points and (is_the_dummy or has_invited) and is_modest else None

    @property
    def _his_unit(self) -> str:
        return " (counting his shape)" if self._his_trumps is not None else " HCP" * (len(self._told) > 1)

    @property
    def _partners_ends(self) -> tuple[int, int | None]:
        if self._his_trumps is None:
            return partners_range(self._trace.facts, self._hand)
        low, high = map(int, self._trace.facts.partner.reading.promised[self._shown[0].amount])
        return low, high

    @property
    def _partners_range(self) -> str:
        low, high = self._partners_ends
        return (span(low or None, high) + " or so" * (low == high)) if low or high is not None else ""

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
            is_an_aside = term is not None and sense_of(term.wording)[1]
            yield _Item(value, f"for {self._met(expr, scope)}" if value else "", is_an_aside=is_an_aside)
        elif (
            term and not node.points and (words := amounts.wording(expr, scope, plain > 0)).startswith("for ")
        ):
            yield _Item(value, words, is_an_aside=sense_of(term.wording, plain > 0)[1])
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

    def _met(self, expr: Expr, scope: Scope) -> str:
        """A limit that only a short suit is within is said as that shortage."""
        words = self._amounts.met(expr, scope)
        for suit in SUITS_DOWNWARDS:
            if words == quantity("at most 1", str(suit)):
                return _SHORTAGES[self._hand.lengths[suit]].format(str(suit)[:-1])
        return words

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
                is_bare = bool(_UNGUARDED.fullmatch(cards_in(self._hand, suit)[1:]))
                words = "for " + _SHORTAGES[length].format(str(suit)[:-1])
                yield _Item(value, words, short=length, is_bare=is_bare)
            else:
                yield _Item(value, f"for {_long_cards(suit, length, value)}")
        if holdings:
            yield _Item(worth, f"for {called} in {listed(holdings)}" if called else f"for {listed(holdings)}")


def _names_in(expr: Expr) -> list[str]:
    return [part.value for part in expr.walk() if part.kind == "name"]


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
    return (
        f"the fifth {str(suit)[:-1]}"
        if (length, worth) == (5, 1)
        else f"the long {suit}"
        if length > 4
        else f"having {length} {suit}"
    )


def _shortages_joined(items: list[_Item]) -> list[_Item]:
    """Two short suits are one item: "3 for the singleton and doubleton"."""
    short = [item for item in items if item.short is not None]
    if len(short) < 2:
        return items
    names = [_SHORT_SUITS[length] for length in sorted(item.short or 0 for item in short)]
    words = listed([name + "s" * (names.count(name) > 1) for name in dict.fromkeys(names)])
    both = _Item(sum(item.value for item in short), f"for the {words}")
    return [both if item is short[0] else item for item in items if item is short[0] or item not in short]


def _with_lengths_netted(items: list[_Item]) -> Iterator[_Item]:
    """ "+ 6 spades - 4" is "+ 2 for the long spades"."""
    is_spent = False
    for item, after in pairwise([*items, _Item(0)]):
        if is_spent:
            is_spent = False
        elif is_spent := item.suit is not None and not after.words and after.value < 0:
            net, cards = item.value + after.value, quantity(number(item.value), item.words)
            yield _Item(
                net,
                f"for {_long_cards(item.words, int(item.value), net) if net > 0 else 'having only ' + cards}",
                item.suit,
            )
        else:
            yield item
