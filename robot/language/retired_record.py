"""Read `systems/retired.yaml`: the names of earlier releases, and what became of them."""

from __future__ import annotations

from functools import cache as once
from typing import Any, NamedTuple

from . import cache
from .files import read_source
from .merging import folded, identity
from .source import SYSTEMS, SourceFile, SystemFileError
from .syntax import SECTIONS, Table, Term, Valuation

RECORD = SYSTEMS / "retired.yaml"
_RELEASED = ("released_terms", "released_options")
_KEYS = ("paths", *_RELEASED, "released_headings", "valuations", "terms", *SECTIONS)


class Fate(NamedTuple):
    """What became of a released table. Rule names are folded."""

    successors: list[Table]
    renamed: dict[str, str]
    removed: list[str]


class Record(NamedTuple):
    paths: dict[str, list[str]]
    definitions: dict[str, Term | Valuation]
    fates: dict[object, Fate]
    released_terms: frozenset[str]
    released_options: frozenset[str]


@once
def record() -> Record:
    file, entry = read_source(RECORD), f"record {RECORD}"
    if (parsed := cache.fetch(entry, file.text, file)) is None:
        cache.store(entry, file.text, parsed := _parsed(file), file)
    paths, definitions, tables, *released = parsed
    return Record(
        paths,
        {definition.name: definition for definition in definitions},
        {identity(table): Fate(*fate) for table, fate in tables},
        *released,
    )


@once
def released_headings() -> frozenset[object]:
    """Their identities. They are kept apart from the rest, since few files need them."""
    file, entry = read_source(RECORD), f"headings {RECORD}"
    if (tables := cache.fetch(entry, file.text, file)) is None:
        from .document import parse_heading
        from .structure import read_yaml

        blocks = read_yaml(file).fields(_KEYS)["released_headings"].fields(SECTIONS)
        tables = [
            parse_heading(each, line) for each in SECTIONS if each in blocks for line in blocks[each].lines()
        ]
        cache.store(entry, file.text, tables, file)
    return frozenset(map(identity, tables))


def _parsed(file: SourceFile) -> tuple[Any, ...]:
    """As the plain data that the cache holds."""
    from .document import definitions_in, parse_heading
    from .structure import read_yaml

    fields = read_yaml(file).fields(_KEYS)
    pairs = {key: fields[key].pairs() if key in fields else [] for key in ("paths", *SECTIONS)}
    tables = []
    for section in SECTIONS:
        for heading, block in pairs[section]:
            fate = Fate([], {}, [])
            for line in block.lines():
                verb, _, rest = " ".join(line.text.split()).partition(" ")
                old, _, new = rest.partition(" -> ")
                if verb == "now":
                    fate.successors.append(parse_heading(section, line._replace(text=rest)))
                elif verb == "renamed" and new:
                    fate.renamed[folded(old)] = new
                elif verb == "removed":
                    fate.removed.append(folded(rest))
                else:
                    raise SystemFileError("expected now, renamed OLD -> NEW or removed", line.place)
            tables.append((parse_heading(section, heading.as_line()), tuple(fate)))
    paths = {old.text: [path.text for path in new.items()] for old, new in pairs["paths"]}
    released = (frozenset(fields[key].text.split() if key in fields else ()) for key in _RELEASED)
    return paths, definitions_in(fields), tables, *released
