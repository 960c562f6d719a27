"""Prove that no hand meets a condition.

Shape and points are decided on the grid. Any other amount, such as a holding's value or a fact of the
auction, is tried at every value that matters, as if it were independent of the rest. That allows more than
can happen, so "no" is a proof and "yes" is only a possibility.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ...engine.cells import cells_of
from ...engine.grid import EVERY_CELL
from ...engine.nodes import Node

MOST_CASES = 400
_BETWEEN = 0.001

Verdict = tuple[int, int, Node | None]
"""The cells in which a condition may hold, those in which it may fail, and an atom that leaves it open."""


def may_hold(condition: Node, cells: int = EVERY_CELL) -> bool:
    waiting: list[tuple[int, dict[Node, bool]]] = [(cells, {})]
    atoms: dict[Node, list[Node]] = {}
    for _ in range(MOST_CASES):
        if not waiting:
            return False
        cells, assumed = waiting.pop()
        holds, fails, atom = _verdict(condition, cells, assumed)
        if holds & ~fails:
            return True
        if holds and atom:
            atoms = atoms or _atoms_by_amount(condition)
            for case in _cases(_amount(atom), atoms[_amount(atom)]):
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


def _amount(atom: Node) -> Node:
    """What an atom compares with a number, or else the atom itself."""
    others = [side for side in atom.children if side.op != "const"]
    return others[0] if atom.op in ("ge", "eq") and len(others) == 1 else atom


@lru_cache(1024)
def _atoms(node: Node) -> tuple[Node, ...]:
    if node.op in ("and", "or", "not", "named"):
        return tuple(dict.fromkeys(atom for child in node.children for atom in _atoms(child)))
    return (node,)


def _atoms_by_amount(condition: Node) -> dict[Node, list[Node]]:
    grouped: dict[Node, list[Node]] = {}
    for atom in _atoms(condition):
        grouped.setdefault(_amount(atom), []).append(atom)
    return grouped


def _cases(amount: Node, atoms: list[Node]) -> Iterator[dict[Node, bool]]:
    """Each way in which the atoms about one amount can come out."""
    if amount in atoms:
        for value in (1, 0):
            yield {atom: bool(value) if atom is amount else _outcome(atom, value) for atom in atoms}
        return
    marks = sorted({side.args[0] for atom in atoms for side in atom.args if side is not amount})
    is_whole = not (amount.fractional or amount.auction or any(mark % 1 for mark in marks))
    step = 1 if is_whole else _BETWEEN
    values = (mark + offset for mark in marks for offset in (-step, 0, step))
    for outcomes in dict.fromkeys(tuple(_outcome(atom, value) for atom in atoms) for value in values):
        yield dict(zip(atoms, outcomes, strict=True))


def _outcome(atom: Node, value: float) -> bool:
    left, right = (side.args[0] if side.op == "const" else value for side in atom.args)
    return bool(left >= right if atom.op == "ge" else left == right)
