"""Find the sentence that says why a rule's call is right, and the remarks that may follow it."""

from collections.abc import Iterable, Iterator

from .source import SourceFile, shipped_name
from .syntax import Principle, Remark, Rule, System, Table


def principles_of(system: System, table: Table, rule: Rule) -> Iterator[Principle]:
    """The sentences written for the rule, the one that takes precedence first.

    The shipped files speak only for their own rules: a user may give an old name a new meaning.
    """
    name, file = _folded(rule.name), rule.place.file
    by_name = _in_order(system, _by_name(system).get(name, ()))
    order = _file_order(system)
    later = (each for each in by_name if order.get(each.place.file, 0) > order.get(file, len(order)))
    yield from (each for each in later if not _is_shipped(each.place.file))
    yield from [Principle(rule.name, rule.principle, rule.place)] if rule.principle else []
    by_name.sort(key=lambda each: each.place.file != file)
    for each in (*by_name, *_in_order(system, table.principles)):
        if _is_shipped(file) or not _is_shipped(each.place.file):
            yield each


def remarks_for(system: System, rule: Rule) -> list[Remark]:
    """The latest file's first. The shipped ones are only for shipped rules."""
    return [r for r in system.remarks if _is_shipped(rule.place.file) or not _is_shipped(r.place.file)]


def _by_name(system: System) -> dict[tuple[str, bool], list[Principle]]:
    found: dict[tuple[str, bool], list[Principle]] | None = system.derived.get(Principle)
    if found is None:
        found = {}
        for each in system.principles:
            found.setdefault(_folded(each.name), []).append(each)
        system.derived[Principle] = found
    return found


def _file_order(system: System) -> dict[SourceFile, int]:
    found: dict[SourceFile, int] = system.derived.get(SourceFile) or system.derived.setdefault(
        SourceFile, {file: number for number, file in enumerate(system.files)}
    )
    return found


def _folded(name: str) -> tuple[str, bool]:
    """Capitals do not matter in a name, except that {M} is no {m}."""
    return name.casefold(), "M}" in name


def _in_order(system: System, principles: Iterable[Principle]) -> list[Principle]:
    """The latest file first. In each, those with a condition as written, and then the last without."""
    order = _file_order(system)

    def precedence(each: Principle) -> tuple[int, bool, int]:
        file, line, is_general = each.place.file, each.place.line, each.condition is None
        return -order.get(file, 0), is_general, -line if is_general else line

    return sorted(principles, key=precedence)


def _is_shipped(file: SourceFile) -> bool:
    return bool(file.path and shipped_name(file.path))
