"""The operations. A node is a condition or a number with every term, suit and option filled in.

Code that interprets nodes matches on `Node`, so mypy reports any operation that it misses. Build compound
nodes through `algebra`, which keeps them in their simplest form.
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, Literal, cast

import numpy as np
from numpy.typing import NDArray

from ...table.strains import Strain
from ..memo import Interned, lazy
from .grid import SORTED_SHAPES
from .valuations import Worths

TermKey = tuple[Any, ...]
"""A term's name, then its arguments."""
BoundLabel = tuple[Any, ...]
"""A label's name, then its strains."""
Reader = Literal["lowest", "highest", "average", "exactly"]

_LARGE = 8
_MANY_QUESTIONS = 12
_YES_OR_NO_IN_A_NUMBER = 3
_COSTLY = 20
"""The questions added where a player's hands must be measured for one amount alone."""
_COST = attrgetter("questions", "size")


class Operation(Interned):
    """What every node knows of itself. A compound node has these from its children."""

    children = cast("tuple[Node, ...]", ())
    as_tried = cast("Sequence[Node]", ())
    """The children, cheapest first where their order makes no difference."""
    hand = False
    """Whether it depends on the hand."""
    points = False
    """Whether on the hand's points."""
    cards = False
    """Whether on particular cards, for which the grid of shape and points is too coarse."""
    auction = False
    boolean = False
    is_connective = False
    """Whether it is "and", "or", "not" or a term, whose bounds follow from those of its parts."""
    fractional = False
    inexact = False
    """Whether floating point may miss its value by a hair."""
    terms = frozenset[TermKey]()
    """The remembered terms in it."""
    size = 1
    """The work of evaluating it, taking its large parts as done."""
    is_large = False
    questions = 0
    """How much it asks of the auction, counted in questions of yes or no."""
    is_taken_in_parts = False
    """When a call is read: it asks so much of the auction that it would seldom fold the same way twice."""


class Const(Operation):
    value: float
    size = 0

    def _derive(self, values: tuple[Any, ...]) -> None:
        self.boolean = self.value in (0, 1)
        self.fractional, self.inexact = self.value % 1 != 0, self.value * 64 % 1 != 0


# Of the hand


class Length(Operation):
    suit: Strain
    hand = True


class Worth(Operation):
    """Of the holding in one suit."""

    worths: Worths
    suit: Strain
    hand = cards = True

    def _derive(self, values: tuple[Any, ...]) -> None:
        self.fractional, self.inexact = self.worths.fractional, self.worths.inexact


class Points(Operation):
    hand = points = True


class NthLongest(Operation):
    place: int
    """0 for the longest suit."""
    hand = True


class Shape(Operation):
    patterns: frozenset[tuple[int, ...]]
    """Each from the longest suit down."""
    hand = boolean = True

    @lazy
    def by_shape(self) -> NDArray[np.bool_]:
        return np.asarray((SORTED_SHAPES[:, None] == list(self.patterns)).all(axis=2).any(axis=1))


# Of the auction


class Fact(Operation):
    path: str
    """To an attribute of the facts."""
    strain: Strain | None
    """Where the fact has a value for each."""
    auction, questions = True, _YES_OR_NO_IN_A_NUMBER


class Said(Operation):
    path: str
    label: BoundLabel
    auction, boolean, questions = True, True, 1


class Shown(Operation):
    """What a player's calls say of an amount in his own hand."""

    who: str
    reader: Reader
    amount: Node
    auction, size = True, 3

    def _derive(self, values: tuple[Any, ...]) -> None:
        amount = self.amount
        is_measured = amount.points or self.reader == "average" or isinstance(amount, Named)
        self.questions = _YES_OR_NO_IN_A_NUMBER + _COSTLY * (is_measured and not isinstance(amount, Points))


# Of other nodes


class _Compound(Operation):
    def _derive(self, values: tuple[Any, ...]) -> None:
        children = self.as_tried = self.children = self.children or values
        hand = auction = points = cards = fractional = inexact = False
        size, questions, terms = self.size, 0, self.terms
        for child in children:
            hand, auction, points = hand or child.hand, auction or child.auction, points or child.points
            fractional, inexact = fractional or child.fractional, inexact or child.inexact
            cards = cards or child.cards
            size += 1 if child.is_large else child.size
            questions += child.questions
            if child.terms and not child.terms <= terms:
                terms = terms | child.terms if terms else child.terms
        self.hand, self.auction, self.points, self.cards, self.terms = hand, auction, points, cards, terms
        is_whole = self.boolean or isinstance(self, Floor)
        self.fractional, self.inexact = fractional and not is_whole, inexact and not is_whole
        self.size, self.is_large = size, size > _LARGE
        if auction and not hand:
            is_costly = questions > _COSTLY and any(child.questions > _COSTLY for child in children)
            questions = (1 if self.boolean else _YES_OR_NO_IN_A_NUMBER) + _COSTLY * is_costly
        self.questions = questions
        self.is_taken_in_parts = questions > _MANY_QUESTIONS and hand and self.is_connective


class Named(_Compound):
    """A term that a player may be asked about, and that the grid is too coarse to hold."""

    key: TermKey
    body: Node
    is_connective = True

    def _derive(self, values: tuple[Any, ...]) -> None:
        self.terms, self.boolean = frozenset([self.key]), self.body.boolean
        super()._derive((self.body,))


class Not(_Compound):
    part: Node
    boolean, is_connective, size = True, True, 0


class _Junction(_Compound):
    boolean = is_connective = True

    def _derive(self, values: tuple[Any, ...]) -> None:
        super()._derive(values)
        self.as_tried = sorted(self.children, key=_COST)


class And(_Junction):
    children: tuple[Node, ...]


class Or(_Junction):
    children: tuple[Node, ...]


class AtLeast(_Compound):
    left: Node
    right: Node
    boolean = True


class Equal(_Compound):
    left: Node
    right: Node
    boolean, size = True, 0


class Sum(_Compound):
    children: tuple[Node, ...]


class Product(_Compound):
    left: Node
    right: Node


class Min(_Compound):
    children: tuple[Node, ...]


class Max(_Compound):
    children: tuple[Node, ...]


class Floor(_Compound):
    part: Node


class If(_Compound):
    test: Node
    then: Node
    otherwise: Node


OfHand = Length | Worth | Points | NthLongest | Shape
OfAuction = Fact | Said | Shown
Compound = Named | Not | And | Or | AtLeast | Equal | Sum | Product | Min | Max | Floor | If
Node = Const | OfHand | OfAuction | Compound

FALSE, TRUE = Const(0), Const(1)
