"""Keep users' files working when a name that they lean on has changed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ..table.errors import quoted
from .merging import EVERY_RULE, folded, identity
from .options import Option
from .retired_record import Fate, record, released_headings
from .source import SourceFile, file_at, shipped_name
from .syntax import Change, Document, Expr, Table, Term, Text, Valuation

Definitions = Mapping[str, Term | Valuation]
Tables = Mapping[object, Table]
ChangedTables = list[tuple[Table, list[Change]]]
KeyedTable = tuple[object, Table, list[Change]]
"""With its key among the system's tables: under an earlier table's key, it changes that one."""


def present_paths(includes: Iterable[Text]) -> Iterator[Text]:
    """The files to include. A shipped one that has moved stands for those that took its place."""
    for include in includes:
        file, name = include.place.file, include.text.replace("\\", "/").removesuffix(".yaml") + ".yaml"
        is_as_written = is_shipped(file) or (file.path and file_at(file.path.parent / name))
        moved = () if is_as_written else record().paths.get(name, ())
        yield from (Text(path, include.place) for path in moved or [include.text])


def up_to_date(document: Document, tables: Tables) -> tuple[list[KeyedTable], list[str]]:
    """A file's tables in today's names, given those read before it; and what could not be followed."""
    if is_shipped(document.file) or not any(is_shipped(table.place.file) for table in tables.values()):
        return [(identity(table), table, changes) for table, changes in document.tables], []
    warnings: list[str] = []
    found: dict[object, KeyedTable] = {}
    for table, changes in document.tables:
        own_key = _key(table, changes, tables) if document.format == 1 else identity(table)
        for target, moved in _followed(table, changes, tables, warnings):
            # Two old tables may have become one. A heading that the file itself repeats stays an error.
            key, place = (own_key, id(table)) if target is table else (identity(target),) * 2
            found.setdefault(place, (key, target, []))[2].extend(moved)
    return list(found.values()), warnings


def _key(table: Table, changes: list[Change], tables: Tables) -> object:
    """A format 1 file cannot have meant to change a table that was shipped later, so its own stays apart."""
    shared, own = identity(table), ("own", identity(table))
    if own in tables:
        return own
    if shared not in tables or not is_shipped(tables[shared].place.file) or shared in record().fates:
        return shared
    is_a_change = any(change.how or change.condition for change in changes) or not changes
    return shared if is_a_change or shared in released_headings() else own


def revived(
    definitions: Definitions, options: Mapping[str, Option], tables: Tables
) -> tuple[dict[str, Term | Valuation], list[str]]:
    """The retired terms that a user's files still use; and warnings of those that they redefine in vain."""
    retired, used = record().definitions, _used(definitions, tables, False)
    used -= {str(word) for option in options.values() for word in (option.name, *option.choices)}
    found: dict[str, Term | Valuation] = {}
    while wanted := sorted(used & retired.keys() - definitions.keys() - found.keys()):
        found |= {name: retired[name] for name in wanted}
        used |= _used(found, {}, True)
    idle = [definitions[name] for name in sorted(retired.keys() & definitions.keys() - used)]
    return found, [
        f"{term.place}: the shipped rules no longer use {quoted(term.name)}, so this changes nothing"
        for term in idle
        if term.name not in _used(definitions, tables, True)
    ]


def _used(definitions: Definitions, tables: Tables, shipped: bool) -> set[str]:
    """The names in the shipped files' conditions, or in the user's."""
    names: set[str] = set()
    for term in definitions.values():
        if isinstance(term, Term) and is_shipped(term.place.file) == shipped:
            names |= names_in(term.body) - {*term.parameters}
    for table in tables.values():
        for condition, place in ((table.guard, table.place), *((r.condition, r.place) for r in table.rules)):
            if condition and is_shipped(place.file) == shipped:
                names |= names_in(condition)
    return names


def _followed(table: Table, changes: list[Change], tables: Tables, warnings: list[str]) -> ChangedTables:
    fate, present = record().fates.get(identity(table)), tables.get(identity(table))
    if fate is None or (present and not is_shipped(present.place.file)):
        return [(table, changes)]
    heirs = [tables[key] for key in map(identity, fate.successors or [table]) if key in tables]
    if not heirs:
        if any(change.how or folded(change.target) in fate.removed for change in changes):
            warnings.append(
                f"{table.place}: the shipped table {quoted(table.heading)} has gone, so this one stands alone"
            )
        return [(table, [change._replace(how="") for change in changes if change.rule])]
    shares: dict[Table, list[Change]] = {heir: [] for heir in heirs}
    for change in changes:
        for heir, moved in _shared_out(change, fate, heirs, warnings):
            shares[heir].append(moved)
    return [
        (replace(heir, place=table.place, waivers=table.waivers, principles=table.principles), share)
        for heir, share in shares.items()
    ]


def _shared_out(
    change: Change, fate: Fate, heirs: list[Table], warnings: list[str]
) -> list[tuple[Table, Change]]:
    """The tables that a change now belongs to, each with the change as it applies there."""
    name = folded(change.target)
    if change.how == "remove" and name == EVERY_RULE:
        return [(heir, change) for heir in heirs]
    if change.condition:
        return [(heir, change) for heir in heirs]
    if change.how in ("first", "last"):
        return [(heirs[0 if change.how == "first" else -1], change)]
    if name in fate.renamed and not any(_has(heir, name) for heir in heirs):
        change = change._replace(how=change.how or "replaces", target=fate.renamed[name])
    if owners := [heir for heir in heirs if _has(heir, folded(change.target))]:
        return [(heir, change) for heir in owners]
    if name not in fate.removed:
        return [(heirs[0], change)]
    gone = f"{change.place}: the shipped rule {quoted(change.target)} has gone"
    if change.rule is None:
        warnings.append(f"{gone}, so there is nothing to remove")
        return []
    # A rule that fits every hand would hide the whole table.
    how = "last" if change.rule.condition.value in ("otherwise", "always") else "first"
    warnings.append(f"{gone}, so this one is tried {how}")
    return [(heirs[0 if how == "first" else -1], change._replace(how=how))]


def _has(table: Table, name: str) -> bool:
    return any(folded(rule.name) == name for rule in table.rules)


def is_shipped(file: SourceFile) -> bool:
    return bool(file.path and shipped_name(file.path))


def names_in(expr: Expr) -> set[str]:
    """Labels have names of their own, and are left out."""
    names = [part for part in expr.walk() if part.kind == "name"]
    labels = {label for part in names if part.value.endswith((".said", ".showed")) for label in part.args}
    return {part.value for part in names if part not in labels}
