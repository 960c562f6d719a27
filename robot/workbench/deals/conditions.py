"""Conditions on the seats, in the rule language. What a player "has shown" is here what he holds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from ...engine.conditions.algebra import disjunction
from ...engine.conditions.nodes import Node, Shown
from ...engine.conditions.values import Hands
from ...engine.dealing.packs import Holdings
from ...engine.tables.rulebook import Rulebook
from ...engine.tables.suits import completions
from ...language.checker import check_condition
from ...language.source import SourceFile
from ...language.syntax import Expr, variables_in
from ...table.errors import InvalidValueError
from ...table.seats import Seat
from .narrowing import hand_alone

_PLACES_LEFT = {"me": 0, "lho": 1, "partner": 2, "rho": 3}


class SeatConditions:
    """A suit variable is the same suit in every seat's condition, and any suit will do for it."""

    def __init__(self, rulebook: Rulebook, texts: Mapping[Seat, str]) -> None:
        parsed = {seat: _parsed(rulebook, seat, text) for seat, text in texts.items()}
        variables = frozenset().union(*map(variables_in, parsed.values()))
        self._cases = [
            {seat: rulebook.binder.condition(condition, dict(suits)) for seat, condition in parsed.items()}
            for suits in completions((), variables)
        ]
        self._others: dict[Seat, set[Shown]] = {seat: set() for seat in parsed}
        for case in self._cases:
            for seat, condition in case.items():
                self._others[seat].update(_beyond_the_hand(condition, seat))

    def needed_of(self, seat: Seat) -> Node:
        return disjunction(hand_alone(case[seat]) for case in self._cases)

    def hold(self, deals: Holdings) -> NDArray[np.bool_]:
        hands = [Hands(deals[:, seat]) for seat in range(4)]
        for seat, others in self._others.items():
            for node in others:
                hands[seat][node] = hands[seat.left(_PLACES_LEFT[node.who])][node.amount]
        fits = np.zeros(len(deals), bool)
        for case in self._cases:
            seats = [hands[seat].satisfy(condition) for seat, condition in case.items()]
            fits |= np.all(seats, axis=0)
        return fits


def _parsed(rulebook: Rulebook, seat: Seat, text: str) -> Expr:
    from ...language.parser import parse
    from ...language.structure import Line

    file = SourceFile(f"--{seat.name.lower()}", None, " ".join(text.split()))
    condition: Expr = parse(Line(file.text, file, 1), "conditions")
    check_condition(rulebook.system, condition, file)
    if any(part.kind == "name" and part.value in rulebook.system.about_the_call for part in condition.walk()):
        raise InvalidValueError(f"{seat}'s condition can speak only of the cards, not of a call")
    return condition


def _beyond_the_hand(node: Node, seat: Seat) -> Iterator[Shown]:
    if isinstance(node, Shown) and not node.amount.auction:
        yield node
    elif node.auction and not node.children:
        raise InvalidValueError(f"{seat}'s condition can speak only of the cards, not of the auction")
    for child in node.children:
        yield from _beyond_the_hand(child, seat) if child.auction else ()
