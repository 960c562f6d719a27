"""Find the sentence that says why a rule's call is right."""

from collections.abc import Iterator

from .source import SourceFile, shipped_name
from .syntax import Rule, System, Table


def principles_of(system: System, table: Table, rule: Rule) -> Iterator[str]:
    """The sentences written for the rule, the one that takes precedence first.

    The shipped files speak only for their own rules: a user may give an old name a new meaning.
    """
    name, file = rule.name.casefold(), rule.place.file
    by_name = [each for each in reversed(system.principles) if each.name.casefold() == name]
    later = system.files[system.files.index(file) + 1 :] if file in system.files else ()
    yield from (p.text for p in by_name if p.place.file in later and not _is_shipped(p.place.file))
    yield from [rule.principle] if rule.principle else []
    by_name.sort(key=lambda each: each.place.file != file)
    for each in (*by_name, *reversed(table.principles)):
        if _is_shipped(file) or not _is_shipped(each.place.file):
            yield each.text


def _is_shipped(file: SourceFile) -> bool:
    return bool(file.path and shipped_name(file.path))
