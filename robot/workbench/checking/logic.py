"""Prove that no hand meets a condition.

Shape and points are decided on the grid. Any other amount, such as a holding's value or a fact of the
auction, is tried at every value that matters, as if it were independent of the rest. That allows more than
can happen, so "no" is a proof and "yes" is only a possibility.
"""

from __future__ import annotations

from typing import NamedTuple

from ...engine.conditions.bounds import Bounds, narrowed
from ...engine.conditions.grid import grid
from ...engine.conditions.nodes import AtLeast, Const, Equal, Node, Product, Sum
from ...engine.memo import Memo

MOST_CASES = 400
_BETWEEN = 1e-6


def may_hold(condition: Node, bounds: Bounds, cells: int | None = None) -> bool:
    waiting = [_Case(bounds, {}, grid().every_cell if cells is None else cells)]
    marks = Memo(_marks_by_amount)
    cases = Memo[Node, list[dict[Node, bool]]](lambda atom: _cases(atom, marks[condition]))
    for _ in range(MOST_CASES):
        if not waiting:
            return False
        case = waiting.pop()
        if not (holds := narrowed(case.cells, condition, False, case.decide)):
            continue
        if narrowed(holds, condition, True, case.decide):
            return True
        for outcomes in cases[case.open_atom(condition, holds)]:
            left = holds
            for atom, outcome in outcomes.items():
                left = left if atom.auction else case.where(left, atom, outcome)
            waiting += [_Case(bounds, case.assumed | outcomes, left)] if left else []
    return True


def cells_in_any_auction(condition: Node, bounds: Bounds) -> tuple[int, int]:
    """Those in which a condition may hold, and those in which it surely does."""
    case = _Case(bounds, {}, grid().every_cell)
    possible = narrowed(case.cells, condition, False, case.decide)
    return possible, narrowed(possible, condition, True, case.decide)


class _Case(NamedTuple):
    bounds: Bounds
    assumed: dict[Node, bool]
    cells: int

    def decide(self, cells: int, node: Node, surely: bool) -> int | None:
        if node.is_connective:
            return None
        if node.auction or node in self.assumed:
            return cells if self.assumed.get(node, not surely) else 0
        return cells & (self.bounds.certain if surely else self.bounds.possible)[node]

    def where(self, cells: int, atom: Node, outcome: bool) -> int:
        """Those of the cells in which an atom about the hand may come out so."""
        return cells & self.bounds.possible[atom] if outcome else cells & ~self.bounds.certain[atom]

    def open_atom(self, node: Node, cells: int) -> Node:
        """One that helps to leave the node open in these cells, in all of which it is."""
        for child in node.children if node.is_connective else ():
            may = narrowed(cells, child, False, self.decide)
            if unsure := may and may ^ narrowed(may, child, True, self.decide):
                return self.open_atom(child, unsure)
        return node


def _atoms(node: Node) -> tuple[Node, ...]:
    if node.is_connective:
        return tuple(dict.fromkeys(atom for child in node.children for atom in _atoms(child)))
    return (node,)


_Amount = frozenset[tuple[Node, float]]
_Marks = dict[_Amount, list[tuple[Node, int, float]]]
"""For each amount, the comparisons about it, each with its direction and the value at which it turns."""


class _Line(NamedTuple):
    """A comparison with everything on its left: an amount, as a sum of multiples, plus a number."""

    amount: _Amount
    number: float


def _line(atom: AtLeast | Equal, sign: int = 1) -> _Line:
    multiples: dict[Node, float] = {}
    number = 0.0
    waiting: list[tuple[Node, float]] = [(atom.left, sign), (atom.right, -sign)]
    while waiting:
        node, times = waiting.pop()
        if isinstance(node, Const):
            number += times * node.value
        elif isinstance(node, Sum):
            waiting += [(part, times) for part in node.children]
        elif isinstance(node, Product) and isinstance(node.right, Const):
            waiting.append((node.left, times * node.right.value))
        else:
            multiples[node] = multiples.get(node, 0) + times
    return _Line(frozenset(multiples.items()), number)


def _marks_by_amount(condition: Node) -> _Marks:
    marks: _Marks = {}
    for atom in _atoms(condition):
        if isinstance(atom, AtLeast | Equal):
            for sign in (1, -1):
                amount, number = _line(atom, sign)
                marks.setdefault(amount, []).append((atom, sign, -number))
    return marks


def _cases(atom: Node, by_amount: _Marks) -> list[dict[Node, bool]]:
    """Each way in which this atom, and the others about the same amount, can come out."""
    if not isinstance(atom, AtLeast | Equal):
        return [{atom: True}, {atom: False}]
    amount = _line(atom).amount
    marks = by_amount[amount]
    is_whole = not any(node.fractional or node.auction or times % 1 for node, times in amount)
    step = 1 if is_whole and not any(mark % 1 for _, _, mark in marks) else _BETWEEN
    values = sorted({mark + offset for _, _, mark in marks for offset in (-step, 0, step)})
    ways = (
        tuple(
            (other, value == mark if isinstance(other, Equal) else sign * (value - mark) >= 0)
            for other, sign, mark in marks
        )
        for value in values
    )
    return list(map(dict, dict.fromkeys(ways)))
