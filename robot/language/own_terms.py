"""Keep a user's term apart from a shipped one that has since been given the same name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from .retired import Definitions, is_shipped, names_in
from .retired_record import record
from .syntax import Change, Document, Expr, Table, Term, Valuation


def clashes(document: Document, earlier: Definitions) -> dict[str, str]:
    """New names for the terms that a format 1 file has for its own use, and cannot have meant to redefine."""
    if document.format > 1 or is_shipped(document.file):
        return {}
    taken = [term for term in document.definitions if term.name in earlier and _is_newer(earlier[term.name])]
    conditions = [term.body for term in document.definitions if isinstance(term, Term)]
    for table, changes in document.tables:
        conditions += [table.guard] if table.guard else []
        conditions += [change.rule.condition for change in changes if change.rule]
    return {
        term.name: f"own_{term.name}"
        for term in taken
        if _arity(term) != _arity(earlier[term.name])
        or any(term.name in names_in(each) for each in conditions)
    }


def renamed(document: Document, names: Mapping[str, str]) -> Document:
    if not names or is_shipped(document.file):
        return document

    def expr(old: Expr) -> Expr:
        if old.kind == "name" and old.value.endswith((".said", ".showed")):
            return old
        value = names.get(old.value, old.value) if old.kind == "name" else old.value
        return old._replace(value=value, args=tuple(map(expr, old.args)))

    def definition(old: Term | Valuation) -> Term | Valuation:
        new = old._replace(name=names.get(old.name, old.name))
        return new._replace(body=expr(new.body)) if isinstance(new, Term) else new

    def change(old: Change) -> Change:
        return old._replace(rule=old.rule and replace(old.rule, condition=expr(old.rule.condition)))

    def heading(old: Table) -> Table:
        return replace(old, guard=old.guard and expr(old.guard))

    return replace(
        document,
        definitions=list(map(definition, document.definitions)),
        tables=[(heading(table), list(map(change, changes))) for table, changes in document.tables],
    )


def _is_newer(definition: Term | Valuation) -> bool:
    file, name = definition.place.file, definition.name
    return is_shipped(file) and record().released_terms.isdisjoint(
        (name, f"{file.name.partition('/')[0]}/{name}")
    )


def _arity(definition: Term | Valuation) -> int | None:
    return len(definition.parameters) if isinstance(definition, Term) else None
