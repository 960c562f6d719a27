"""Prove that no hand meets a condition.

Shape and points are decided on the grid. Any other amount, such as a holding's value or a fact of the
auction, is tried at every value that matters, as if it were independent of the rest. That allows more than
can happen, so "no" is a proof and "yes" is only a possibility.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...engine.cells import cells_of
from ...engine.grid import EVERY_CELL
from ...engine.nodes import Node

MOST_CASES = 400
_BETWEEN = 1e-6
_COMPARISONS = ("ge", "eq")

Verdict = tuple[int, int, Node | None]
"""The cells in which a condition may hold, those in which it may fail, and an atom that leaves it open."""


def may_hold(condition: Node, cells: int = EVERY_CELL) -> bool:
    waiting: list[tuple[int, dict[Node, bool]]] = [(cells, {})]
    for _ in range(MOST_CASES):
        if not waiting:
            return False
        cells, assumed = waiting.pop()
        holds, fails, atom = _verdict(condition, cells, assumed)
        if holds & ~fails:
            return True
        if holds and atom:
            for case in _cases(atom, _atoms(condition)):
                left = holds
                for decided, outcome in case.items():
                    left &= _cells(decided)[not outcome]
                waiting += [(left, assumed | case)] if left else []
    return True


def _verdict(node: Node, cells: int, assumed: dict[Node, bool]) -> Verdict:
    if node.op == "not":
        holds, fails, atom = _verdict(node.args[0], cells, assumed)
        return fails, holds, atom
    if node.op == "named":
        return _verdict(node.args[1], cells, assumed)
    if node.op in ("and", "or"):
        # Each operand is asked only about the cells that those before it leave undecided.
        is_or = node.op == "or"
        decided, open_atoms = 0, []
        for child in node.args:
            holds, fails, atom = _verdict(child, cells, assumed)
            decided |= holds if is_or else fails
            open_atoms += [(atom, holds & fails)] if atom else []
            if not (cells := fails if is_or else holds):
                break
        atom = next((atom for atom, unsure in open_atoms if unsure & cells), None)
        return (decided, cells, atom) if is_or else (cells, decided, atom)
    if node in assumed:
        return (cells, 0, None) if assumed[node] else (0, cells, None)
    holds, fails = (cells & side for side in _cells(node))
    return holds, fails, node if holds & fails else None


def _cells(atom: Node) -> tuple[int, int]:
    return (EVERY_CELL, EVERY_CELL) if atom.auction else cells_of(atom, None)


@lru_cache(1024)
def _atoms(node: Node) -> tuple[Node, ...]:
    if node.op in ("and", "or", "not", "named"):
        return tuple(dict.fromkeys(atom for child in node.children for atom in _atoms(child)))
    return (node,)


class _Line(NamedTuple):
    """A comparison with everything on its left: an amount, as a sum of multiples, plus a number."""

    amount: frozenset[tuple[Node, float]]
    number: float


@lru_cache(4096)
def _line(atom: Node, sign: int = 1) -> _Line:
    multiples: dict[Node, float] = {}
    number = 0.0
    waiting: list[tuple[Node, float]] = [(atom.args[0], sign), (atom.args[1], -sign)]
    while waiting:
        node, times = waiting.pop()
        if node.op == "const":
            number += times * node.args[0]
        elif node.op == "add":
            waiting += [(part, times) for part in node.args]
        elif node.op == "mul" and node.args[1].op == "const":
            waiting.append((node.args[0], times * node.args[1].args[0]))
        else:
            multiples[node] = multiples.get(node, 0) + times
    return _Line(frozenset(multiples.items()), number)


def _cases(atom: Node, atoms: tuple[Node, ...]) -> list[dict[Node, bool]]:
    """Each way in which this atom, and the others about the same amount, can come out."""
    if atom.op not in _COMPARISONS:
        return [{atom: True}, {atom: False}]
    amount = _line(atom).amount
    marks = [
        (other, sign, -line.number)
        for other in atoms
        if other.op in _COMPARISONS
        for sign in (1, -1)
        if (line := _line(other, sign)).amount == amount
    ]
    is_whole = not any(node.fractional or node.auction or times % 1 for node, times in amount)
    step = 1 if is_whole and not any(mark % 1 for _, _, mark in marks) else _BETWEEN
    values = sorted({mark + offset for _, _, mark in marks for offset in (-step, 0, step)})
    ways = (
        tuple(
            (other, value == mark if other.op == "eq" else sign * (value - mark) >= 0)
            for other, sign, mark in marks
        )
        for value in values
    )
    return list(map(dict, dict.fromkeys(ways)))
