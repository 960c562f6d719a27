"""Parse one system file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ..table.calls import PASS
from ..table.errors import InvalidValueError, quoted
from .examples import parse_example
from .foreign import FORMAT_NAMES, foreign_format
from .options import Option, option_name
from .parser import parse
from .rules import is_principle, is_waiver, parse_changes, parse_principles, parse_remark, parse_waiver
from .source import SourceFile, SystemFileError
from .structure import Entry, Line, read_yaml
from .syntax import (
    CARD_SECTIONS,
    SECTIONS,
    CallSpec,
    Change,
    Claim,
    Document,
    Expr,
    Remark,
    Section,
    Table,
    Term,
    Text,
    Valuation,
)

FORMATS = ("1", "2")
KEYS = (
    *("format", "name", "title", "about", "laws", "extends", "include", "omit", "when", "tested_in"),
    *("options", "set", "claims", "valuations", "terms", "meanings", "principles", "remarks"),
    *(*SECTIONS, "examples"),
)


def parse_document(file: SourceFile) -> Document:
    fields = _fields(file)
    if "format" in fields and fields["format"].text not in FORMATS:
        raise SystemFileError(
            f"format {quoted(fields['format'].text)} is unknown: this bridge-robot reads formats 1 and 2",
            fields["format"].place,
        )

    def lines(key: str) -> Iterator[Line]:
        return fields[key].lines() if key in fields else iter(())

    def pairs(key: str) -> list[tuple[Entry, Entry]]:
        return fields[key].pairs() if key in fields else []

    when = tuple(parse(line, "conditions") for line in lines("when"))
    return Document(
        file,
        {
            key: _text_of(fields[key])
            for key in ("name", "title", "about", "laws", "extends", "tested_in")
            if key in fields
        },
        [_text_of(entry) for entry in fields["include"].items()] if "include" in fields else [],
        when,
        [_option(key, value) for key, value in pairs("options")],
        [(_text_of(key), _text_of(value)) for key, value in pairs("set")],
        definitions_in(fields),
        [_table(section, key, value, when) for section in SECTIONS for key, value in pairs(section)],
        [parse_example(line, when) for line in lines("examples")],
        int(fields["format"].text) if "format" in fields else 1,
        [_text_of(entry) for entry in fields["omit"].items()] if "omit" in fields else [],
        list(map(_term, lines("meanings"))),
        [each for line in lines("principles") for each in parse_principles(line)],
        [_claim(line, when) for line in lines("claims")],
        [remark for key, value in pairs("remarks") for remark in _remarks(key, value)],
    )


def _fields(file: SourceFile) -> dict[str, Entry]:
    try:
        return read_yaml(file).fields(KEYS)
    except SystemFileError:
        if not (kind := foreign_format(file.text)):
            raise
    raise SystemFileError(
        f"{file.name} is {FORMAT_NAMES[kind]}, not a system file. "
        f"Make one of it with: bridge-robot import {file.name} -o ours.yaml"
    )


def definitions_in(fields: dict[str, Entry]) -> list[Term | Valuation]:
    valuations, terms = (fields[key].lines() if key in fields else () for key in ("valuations", "terms"))
    return [*map(_valuation, valuations), *map(_term, terms)]


def parse_heading(section: Section, line: Line) -> Table:
    """A table with no rules."""
    patterns, guard = parse(line, "heading") if section == "auctions" else ((), parse(line, "conditions"))
    return Table(section, " ".join(line.text.split()), patterns, guard, (), line.place)


def _text_of(entry: Entry) -> Text:
    return Text(entry.text, entry.place)


def _option(key: Entry, value: Entry) -> tuple[Option, Text]:
    name = option_name(key.text)
    if not re.fullmatch("[a-z][a-z_0-9]*", name):
        raise SystemFileError("an option's name is a letter, then letters, digits and underscores", key.place)
    fields = {"default": value} if value.is_text else value.fields(("default", "about", "choices"))
    if "default" not in fields:
        raise SystemFileError(f"option {name} needs a default", key.place)
    about = fields["about"].text if "about" in fields else ""
    choices = tuple(entry.text for entry in fields["choices"].items()) if "choices" in fields else ()
    try:
        return Option.like(name, fields["default"].text, about, choices), _text_of(fields["default"])
    except InvalidValueError as error:
        raise SystemFileError(str(error), key.place) from None


def _claim(line: Line, when: tuple[Expr, ...]) -> Claim:
    patterns, guard = parse(line, "heading")
    auctions = []
    for pattern in patterns:
        items = [item for turn in pattern.turns for item in turn]
        calls = [item for item in items if isinstance(item, CallSpec) and item.kind in ("fixed", "bid")]
        # A pattern that ends with our call has the next player's pass added to it.
        if (
            len(calls) < 2
            or calls[-1] != CallSpec("fixed", PASS)
            or not len(calls) == len(items) == len(pattern.turns)
        ):
            problem = "a claim spells out each call and ends with ours, as in 2D, 1NT-3C or (1NT) 2M"
            raise SystemFileError(problem, line.place)
        auctions.append(tuple(calls[:-1]))
    return Claim(tuple(auctions), (*when, guard) if guard else when, line.place)


def _remarks(key: Entry, value: Entry) -> list[Remark]:
    heading = parse(key.as_line(), "conditions")
    return [parse_remark(line, heading) for line in value.lines()]


def _term(line: Line) -> Term:
    name, parameters, wording, body = parse(line, "term")
    return Term(str(name), tuple(map(str, parameters or ())), (wording or "")[1:-1], body, line.place)


def _valuation(line: Line) -> Valuation:
    name, wording, method, *rows = parse(line, "valuation")
    flat = tuple(pair for row in rows for pair in row)
    return Valuation(str(name), (wording or "")[1:-1], str(method), flat, line.place)


def _table(section: Section, key: Entry, value: Entry, when: tuple[Expr, ...]) -> tuple[Table, list[Change]]:
    table = parse_heading(section, key.as_line())
    start = "card_rule" if section in CARD_SECTIONS else "rule"
    lines = list(value.lines())
    principles = tuple(parse_principles(line)[0]._replace(name="") for line in lines if is_principle(line))
    lines = [line for line in lines if not is_principle(line)]
    waivers = tuple(parse_waiver(line.text, line.place) for line in lines if is_waiver(line))
    table = replace(table, place=key.place, waivers=waivers, principles=principles)
    return table, [each for line in lines if not is_waiver(line) for each in parse_changes(line, when, start)]
