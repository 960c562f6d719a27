"""Join a system's file with those it extends and includes."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..games.registry import laws_named
from ..table.errors import InvalidValueError, did_you_mean, quoted
from .catalogue import PRELUDE, shipped_file, shipped_names
from .files import read_source
from .merging import changed_table, identity, new_table
from .options import Option, OptionValue, parse_settings
from .own_terms import (
    clashes,
    newer_namesakes,
    renamed,
    renamed_condition,
    renamed_conditions,
    renamed_definition,
    renamed_table,
)
from .retired import KeyedTable, is_shipped, present_paths, revived, up_to_date
from .source import SYSTEMS, Place, SourceFile, SystemFileError, file_at, shipped_name
from .syntax import (
    CARD_SECTIONS,
    SECTIONS,
    Claim,
    Document,
    Example,
    Expr,
    Principle,
    Remark,
    System,
    Table,
    Term,
    Text,
    Valuation,
)
from .vocabulary import BUILT_IN, POINTS, STRAIN_NAMES, VARIABLES

MAX_FILES = 200
MAX_CHAIN = 20


def link(
    file: SourceFile, parse: Callable[[SourceFile], Document], unsaved: Mapping[str, SourceFile] | None = None
) -> tuple[System, list[tuple[Expr, SourceFile]]]:
    """The system, not yet checked, and the `when` conditions of its files.

    A file with no path, such as an unsaved draft, can name only shipped files and those in `unsaved`.
    """
    return _Linker(parse, unsaved or {}).system(file, ())


@dataclass
class _Linker:
    parse: Callable[[SourceFile], Document]
    unsaved: Mapping[str, SourceFile]
    files: list[SourceFile] = field(default_factory=list)
    read: set[Path | str] = field(default_factory=set)
    options: dict[str, Option] = field(default_factory=dict)
    declared_in: dict[str, SourceFile] = field(default_factory=dict)
    defaults: dict[str, OptionValue] = field(default_factory=dict)
    definitions: dict[str, Term | Valuation] = field(default_factory=dict)
    tables: dict[object, Table] = field(default_factory=dict)
    switches: list[tuple[Expr, SourceFile]] = field(default_factory=list)
    lookups: dict[Path, Path | None] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    own_terms: dict[str, str] = field(default_factory=dict)
    meanings: dict[str, Term] = field(default_factory=dict)
    provisos: list[tuple[Expr, SourceFile]] = field(default_factory=list)
    principles: list[Principle] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    omitted: set[Path | str] = field(default_factory=set)
    generation: int = 0
    deferred: dict[str, list[Example]] = field(default_factory=dict)
    generations: list[int | None] = field(default_factory=list)

    def system(
        self, file: SourceFile, chain: tuple[SourceFile, ...]
    ) -> tuple[System, list[tuple[Expr, SourceFile]]]:
        document = self.parse(file)
        header = {key: text.text for key, text in document.header.items()}
        parent = None
        omitted = {
            self._find(each, (file,), _shipped).identity: each for each in present_paths(document.omits)
        }
        self.omitted |= omitted.keys()
        if "extends" in header:
            parent_file = self._find(document.header["extends"], (*chain, file), shipped_file)
            parent, _ = self.system(parent_file, (*chain, file))
        elif file.path != PRELUDE:
            self._add(self.parse(read_source(PRELUDE)), set())
        self.generation += not (file.path and shipped_name(file.path))
        examples = self._add_with_includes(document, chain, set())
        for unread in (text for each, text in omitted.items() if each not in self.read):
            problem = f"nothing to omit: the system does not read {quoted(unread.text)}"
            raise SystemFileError(problem, unread.place)
        if "laws" in header:
            with _located(document.header["laws"].place):
                laws_named(header["laws"])
        stem = Path(file.name).parent.name if Path(file.name).stem == "system" else Path(file.name).stem
        name = header.get("name") or stem
        if "tested_in" in header:
            self.deferred[header["tested_in"]] = [each for each in examples if each not in document.examples]
            examples = document.examples
        examples = self.deferred.pop(name, []) + examples
        tables = sorted(self.tables.values(), key=lambda table: SECTIONS.index(table.section))
        is_own = not (file.path and shipped_name(file.path))
        retired, unused = revived(self.definitions, self.options, self.tables) if is_own else ({}, [])
        definitions = retired | self.definitions
        system = System(
            name,
            header.get("title", name),
            header.get("about", ""),
            header.get("laws", parent.laws if parent else "duplicate"),
            dict(self.options),
            dict(self.defaults),
            {name: term for name, term in definitions.items() if isinstance(term, Term)},
            {name: table for name, table in definitions.items() if isinstance(table, Valuation)},
            tuple(table for table in tables if table.section not in (*CARD_SECTIONS, "judgement")),
            tuple(examples),
            tuple(self.files),
            parent,
            judgement_tables=tuple(table for table in tables if table.section == "judgement"),
            card_tables=tuple(table for table in tables if table.section in CARD_SECTIONS),
            lookups=tuple(self.lookups.items()),
            warnings=(*self.warnings, *unused, *(self._idle_principles() if is_own and not chain else ())),
            principles=tuple(self.principles),
            meanings=tuple(self.meanings.values()),
            generations=tuple(self.generations),
            provisos=tuple(self.provisos),
            claims=tuple(self.claims),
            remarks=tuple(self.remarks),
        )
        return system, self.switches

    def _idle_principles(self) -> Iterator[str]:
        names = {rule.name.casefold(): rule.name for table in self.tables.values() for rule in table.rules}
        for name, _, place, _ in self.principles:
            if name.casefold() not in names and not (place.file.path and shipped_name(place.file.path)):
                hint = did_you_mean(name, names.values())
                yield f"{place}: this principle is for no rule, since none is named {quoted(name)}{hint}"

    def _add_with_includes(
        self, document: Document, chain: tuple[SourceFile, ...], taken: set[str]
    ) -> list[Example]:
        """`taken` holds the names that the system's included files define; only it may redefine one."""
        examples = []
        is_omitted = document.file.identity in self.omitted
        document = _switched_off(document) if is_omitted else document
        chain = (*chain, document.file)
        for include in present_paths(document.includes):
            file = self._find(include, chain, _shipped)
            if file.identity not in self.read:
                self.omitted |= {file.identity} if is_omitted else set()
                included = self.parse(file)
                if "extends" in included.header:
                    raise SystemFileError(
                        "an included file cannot extend a system", included.header["extends"].place
                    )
                nested = self._add_with_includes(included, chain, taken)
                examples += included.examples if "tested_in" in included.header else nested
        self._add(document, set() if "extends" in document.header or len(chain) == 1 else taken)
        return examples + document.examples

    def _find(
        self, name: Text, chain: tuple[SourceFile, ...], shipped: Callable[[str], Path | None]
    ) -> SourceFile:
        file = self._unsaved(name.text, chain[-1]) or self._saved(name, chain, shipped)
        if any(file.identity == earlier.identity for earlier in chain):
            circle = " -> ".join(link.name for link in (*chain, file))
            raise SystemFileError(f"the files go round in a cycle: {circle}", name.place)
        if len(chain) >= MAX_CHAIN or len(self.files) >= MAX_FILES:
            raise SystemFileError(f"beyond the limit of {MAX_FILES} files, {MAX_CHAIN} deep", name.place)
        return file

    def _unsaved(self, name: str, here: SourceFile) -> SourceFile | None:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(here.name), name))
        found = self.unsaved.get(beside) or self.unsaved.get(f"{beside}.yaml")
        return None if here.path or found == here else found

    def _saved(
        self, name: Text, chain: tuple[SourceFile, ...], shipped: Callable[[str], Path | None]
    ) -> SourceFile:
        here = chain[-1].path
        places = [here.parent / name.text.replace("\\", "/")] if here else []
        if (built_in := shipped(name.text)) and ".." not in built_in.parts and shipped_name(built_in):
            places.append(built_in)
        found = None
        for path in (path for place in places for path in _spellings(place)):
            real = file_at(path)
            if not shipped_name(path):
                self.lookups[path] = real
            found = (path, real) if real else found
            # A user's sayc.yaml that extends sayc means the shipped one.
            if real and real != here:
                break
        if not found:
            shipped_files = (path.relative_to(SYSTEMS).as_posix() for path in SYSTEMS.rglob("*.yaml"))
            hint = did_you_mean(name.text, [*shipped_names(), *shipped_files])
            raise SystemFileError(f"there is no system or file {quoted(name.text)}{hint}", name.place)
        return read_source(found[0], chain[-1], real=found[1])

    def _add(self, document: Document, taken: set[str]) -> None:
        if names := newer_namesakes(document, self.options, self.declared_in, self.definitions):
            self._rename(names)
        self.files.append(document.file)
        self.read.add(document.file.identity)
        self.generations.append(self.generation if document.format > 1 else None)
        self.principles += document.principles
        self.remarks[:0] = document.remarks
        self.meanings |= {meaning.name: meaning for meaning in document.meanings}
        changes = (change for _, changes in document.tables for change in changes)
        self.provisos += [(change.condition, document.file) for change in changes if change.condition]
        self.switches += [(condition, document.file) for condition in document.when]
        self.switches += [(condition, document.file) for claim in document.claims for condition in claim.when]
        self.claims += document.claims
        for option, default in document.options:
            self._check_free(option.name, default.place, self.definitions)
            earlier = self.declared_in.get(option.name)
            if document.format == 1 and option.choices and earlier and is_shipped(earlier):
                # The shipped files may speak of choices that are newer than this one.
                choices = dict.fromkeys((*option.choices, *self.options[option.name].choices))
                option = option._replace(choices=tuple(choices))
            self.options[option.name], self.declared_in[option.name] = option, document.file
            with _located(default.place):
                self.defaults[option.name] = option.parse(default.text)
        for name, value in document.settings:
            with _located(name.place):
                self.defaults |= parse_settings(self.options, {name.text: value.text}, "the system")
        self.own_terms |= clashes(document, self.definitions)
        document = renamed(document, self.own_terms)
        for definition in document.definitions:
            self._define(definition, taken)
        tables, warnings = up_to_date(document, self.tables)
        self.warnings += warnings
        self._add_tables(tables, document.when)

    def _rename(self, names: Mapping[str, str]) -> None:
        """Options, choices and terms, in all that has been read so far."""
        for old, option in list(self.options.items()):
            if is_shipped(self.declared_in[old]):
                new = names.get(old, old)
                choices = tuple(_renamed_value(choice, names) for choice in option.choices)
                self.options[new] = self.options.pop(old)._replace(name=new, choices=choices)
                self.defaults[new] = _renamed_value(self.defaults.pop(old), names)
                self.declared_in[new] = self.declared_in.pop(old)
        definitions = (renamed_definition(each, names) for each in self.definitions.values())
        self.definitions = {each.name: each for each in definitions}
        self.meanings = {
            label: meaning._replace(body=renamed_condition(meaning.body, names))
            for label, meaning in self.meanings.items()
        }
        tables = (renamed_table(table, names) for table in self.tables.values())
        self.tables = {
            identity(table) if table.guard != old.guard and key == identity(old) else key: table
            for (key, old), table in zip(self.tables.items(), tables, strict=True)
        }
        self.switches = [(renamed_condition(each, names), file) for each, file in self.switches]
        self.provisos = [(renamed_condition(each, names), file) for each, file in self.provisos]
        self.claims = [claim._replace(when=renamed_conditions(claim.when, names)) for claim in self.claims]

    def _check_free(
        self, name: str, place: Place, others: dict[str, Term | Valuation] | dict[str, Option]
    ) -> None:
        if name in BUILT_IN or name in STRAIN_NAMES or name in VARIABLES or "." in name:
            raise SystemFileError(f"'{name}' belongs to the language: choose another name", place)
        if name in others:
            raise SystemFileError(f"'{name}' names both an option and a term", place)

    def _define(self, definition: Term | Valuation, taken: set[str]) -> None:
        name = definition.name
        self._check_free(name, definition.place, self.options)
        if name in taken or (name == POINTS and name in self.definitions):
            raise SystemFileError(
                f"'{name}' is already defined at {self.definitions[name].place}", definition.place
            )
        taken.add(name)
        self.definitions[name] = definition

    def _add_tables(self, tables: list[KeyedTable], when: tuple[Expr, ...]) -> None:
        new: dict[object, Table] = {}
        for key, table, changes in tables:
            if key in new:
                raise SystemFileError(f"the same heading as on line {new[key].place.line}", table.place)
            if key in self.tables:
                changed = changed_table(self.tables[key], changes, when)
                self.tables[key] = replace(
                    changed,
                    waivers=changed.waivers + table.waivers,
                    principles=changed.principles + table.principles,
                )
            else:
                new[key] = new_table(table, changes, self.tables.values())
        self.tables = new | self.tables


def _renamed_value(value: OptionValue, names: Mapping[str, str]) -> OptionValue:
    return names.get(value, value) if isinstance(value, str) else value


def _shipped(name: str) -> Path:
    return SYSTEMS / name


def _switched_off(document: Document) -> Document:
    """Its terms, options and labels stay, since other files may speak of them."""
    never = Expr("not", None, (Expr("name", "otherwise", (), 1, 1),), 1, 1)
    tables = [
        (table, [c._replace(rule=c.rule and replace(c.rule, when=(never,))) for c in changes])
        for table, changes in document.tables
    ]
    return replace(
        document, when=(never,), tables=tables, examples=[], meanings=[], principles=[], claims=[], remarks=[]
    )


def _spellings(path: Path) -> Iterator[Path]:
    yield path
    yield Path(f"{path}.yaml")
    yield path / "system.yaml"


@contextmanager
def _located(place: Place) -> Iterator[None]:
    try:
        yield
    except InvalidValueError as error:
        raise SystemFileError(str(error), place) from None
