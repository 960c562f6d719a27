"""Keep a user's term, option or choice apart from a shipped one that has since been given the same name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from .options import Option
from .retired import Definitions, is_shipped, names_in
from .retired_record import record
from .source import SourceFile
from .syntax import Change, Document, Expr, Rule, Table, Term, Valuation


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


def newer_namesakes(
    document: Document, options: Mapping[str, Option], declared: Mapping[str, SourceFile], terms: Definitions
) -> dict[str, str]:
    """New names for the shipped options, choices and terms that a format 1 file cannot have meant."""
    if document.format > 1 or is_shipped(document.file):
        return {}
    own_terms = {definition.name for definition in document.definitions}
    own_options = {option.name: option for option, _ in document.options}
    own_choices = {choice for option in own_options.values() for choice in option.choices}
    released = record().released_options
    names = {
        name
        for name in terms.keys() & {*own_options, *own_choices}
        if isinstance(name, str) and _is_newer(terms[name])
    }
    for name, option in options.items():
        if is_shipped(declared[name]):
            names |= {name} & {*own_terms, *own_options, *own_choices} - released
            # Two options may share a choice.
            taken = {*own_terms, *own_options, *(own_options[name].choices if name in own_options else ())}
            words = (choice for choice in option.choices if isinstance(choice, str))
            names |= {word for word in words if word in taken and f"{name}/{word}" not in released}
    return {name: f"shipped_{name}" for name in names}


def renamed(document: Document, names: Mapping[str, str]) -> Document:
    if not names or is_shipped(document.file):
        return document

    def change(old: Change) -> Change:
        return old._replace(rule=old.rule and _renamed_rule(old.rule, names))

    return replace(
        document,
        definitions=[renamed_definition(each, names) for each in document.definitions],
        tables=[
            (renamed_table(table, names), list(map(change, changes))) for table, changes in document.tables
        ],
    )


def renamed_condition(old: Expr, names: Mapping[str, str]) -> Expr:
    if old.kind == "name" and old.value.endswith((".said", ".showed")):
        return old
    value = names.get(old.value, old.value) if old.kind == "name" else old.value
    return old._replace(value=value, args=renamed_conditions(old.args, names))


def renamed_conditions(old: tuple[Expr, ...], names: Mapping[str, str]) -> tuple[Expr, ...]:
    return tuple(renamed_condition(each, names) for each in old)


def renamed_definition(old: Term | Valuation, names: Mapping[str, str]) -> Term | Valuation:
    new = old._replace(name=names.get(old.name, old.name))
    return new._replace(body=renamed_condition(new.body, names)) if isinstance(new, Term) else new


def renamed_table(old: Table, names: Mapping[str, str]) -> Table:
    rules = tuple(_renamed_rule(rule, names) for rule in old.rules)
    return replace(old, guard=old.guard and renamed_condition(old.guard, names), rules=rules)


def _renamed_rule(old: Rule, names: Mapping[str, str]) -> Rule:
    return replace(
        old, condition=renamed_condition(old.condition, names), when=renamed_conditions(old.when, names)
    )


def _is_newer(definition: Term | Valuation) -> bool:
    file, name = definition.place.file, definition.name
    return is_shipped(file) and record().released_terms.isdisjoint(
        (name, f"{file.name.partition('/')[0]}/{name}")
    )


def _arity(definition: Term | Valuation) -> int | None:
    return len(definition.parameters) if isinstance(definition, Term) else None
