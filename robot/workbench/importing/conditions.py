"""Write what was read from a note as the conditions of a rule."""

from __future__ import annotations

from ...engine.auction.words import NoteReader
from ...language.syntax import Expr

Limits = dict[str, tuple[float, float | None]]
"""The range of each amount that has one: `hcp`, a suit's letter or a term."""

_ORDER = ("hcp", "S", "H", "D", "C")
_NO_REAL_CEILING = 28


def limits_in(condition: Expr) -> Limits:
    limits: Limits = {}
    for part in _flat(condition):
        if _is_a_range(part):
            name, (low, high) = part.args[0].value, part.args[1].value
            old_low, old_high = limits.get(name, (0, None))
            highs = [each for each in (high, old_high) if each is not None and each < _NO_REAL_CEILING]
            limits[name] = max(low, old_low), min(highs, default=None)
    return {name: ends for name, ends in limits.items() if ends != (0, None)}


def written(condition: Expr, reader: NoteReader) -> tuple[list[str], Limits]:
    """Points come first, then each suit once."""
    parts = [reader.as_a_range(part) for part in _flat(condition)]
    limits = limits_in(condition._replace(kind="and", args=tuple(parts)))
    names = sorted(limits, key=lambda name: _ORDER.index(name) if name in _ORDER else len(_ORDER))
    if {"S", "H", "D", "C"} <= {name for name, (low, high) in limits.items() if low == high}:
        names = [name for name in names if name in _ORDER]
    others = (_text(part, is_nested=False) for part in parts if not _is_a_range(part))
    texts = [*(f"{_span(*limits[name])} {name}" for name in names), *others]
    return [text for text in dict.fromkeys(texts) if text], limits


def _flat(condition: Expr) -> list[Expr]:
    return (
        [each for part in condition.args for each in _flat(part)] if condition.kind == "and" else [condition]
    )


def _is_a_range(part: Expr) -> bool:
    return (
        part.kind == "in" and [each.kind for each in part.args] == ["name", "span"] and not part.args[0].args
    )


def _span(low: float, high: float | None) -> str:
    return f"{low:g}+" if high is None else f"{low:g}" if low == high else f"{low:g}-{high:g}"


def _text(part: Expr, *, is_nested: bool = True) -> str:
    """Empty for what always holds, and for what a note seldom has and this cannot write."""
    if _is_a_range(part):
        return f"{_span(*part.args[1].value)} {part.args[0].value}"
    inner = [_text(each) for each in part.args]
    if part.kind == "and":
        inner = list(filter(None, inner))
    if not all(inner) or part.value == "otherwise":
        return ""
    match part.kind:
        case "and" | "or":
            text = f" {part.kind} ".join(inner)
            return f"({text})" if is_nested and len(inner) > 1 else text
        case "not":
            return f"not {inner[0]}"
        case "name":
            return f"{part.value}({', '.join(inner)})" if inner else str(part.value)
        case "number":
            return f"{part.value:g}"
        case "compare":
            return f" {part.value} ".join(inner)
        case "holding":
            return f"{part.value} in {inner[0]}"
    return ""
