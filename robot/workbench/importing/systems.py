"""From the text of notes to the text of a system, and a report of what became of each row."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...engine.auction.position import first_position
from ...engine.tables.rulebook import Rulebook, rulebook_of
from ...language.foreign import FORMAT_NAMES, foreign_format
from ...language.loader import load_system, parse_system
from ...table.calls import Call
from ...table.errors import InvalidValueError
from ...table.seats import BoardConditions
from . import writing
from .bboalert import read_bboalert
from .bbsa import read_card
from .bml import read_bml
from .bml_source import Includer
from .reading import Sense, sense_of
from .rows import Line, Remark, Row, Rows
from .tables import Context, Reader, entries, standing, unhidden

MAX_NOTES_BYTES = 2_000_000
PARENT = "sayc"
_TERMS = "importing/terms.yaml"
_NOTRUMP, _NOTRUMP_OPTION = Call.parse("1NT"), "notrump_range"
_KINDS = {
    "rule": "became rules",
    "inherited": "say what the inherited rules do, or nothing, so those are kept",
    "never chosen": f"are kept as meanings that the robot never chooses, marked {writing.MARK}",
    "left out": "were left out",
    "played": "we play",
    "lacking": "we lack",
}


@dataclass(frozen=True)
class Imported:
    format: str
    """bml, bboalert or bbsa."""
    text: str
    """The system file."""
    counts: Mapping[str, int]
    """Of rows, or a card's switches that are on, by what became of them."""
    remarks: tuple[Remark, ...]
    """Each line that was left out, and each switch that we lack or play otherwise."""
    parts: Mapping[str, str] = field(default_factory=dict)
    """By name, more files that `text` includes. Only very long notes need any."""

    @property
    def summary(self) -> str:
        total = sum(self.counts.values())
        things = "switches that are on" if self.format == "bbsa" else "row" if total == 1 else "rows"
        lines = [f"{count:>7,}  {_KINDS[kind]}" for kind, count in self.counts.items()]
        return "\n".join([f"Read {FORMAT_NAMES[self.format]} with {total:,} {things}:", *lines])

    def to_json(self) -> dict[str, Any]:
        remarks = [remark._asdict() for remark in self.remarks]
        return {**vars(self), "counts": dict(self.counts), "remarks": remarks, "summary": self.summary}


def import_text(text: str, file: str, name: str, include: Includer | None) -> Imported:
    """`file` is the notes' name, and `name` the system's."""
    if len(text.encode(errors="replace")) > MAX_NOTES_BYTES:
        raise InvalidValueError(f"{file} is larger than the limit of {MAX_NOTES_BYTES:,} bytes")
    text = re.sub("\r\n?", "\n", text).replace("\ufeff", "").replace("\u00a0", " ")
    kind = foreign_format(text)
    if kind == "bbsa":
        return _from_a_card(text, file, name)
    found = read_bboalert(text, file) if kind == "bboalert" else read_bml(text, file, include)
    if not kind and not found.rows:
        is_ours = re.search(r"(?m)^(format|extends|auctions):", text)
        hint = "it is a system file already" if is_ours else "no bidding table, alert row or switch was found"
        raise InvalidValueError(f"{file} is not BML, a BBOalert file or a .bbsa card: {hint}")
    return _from_rows(found, kind or "bml", file, name)


def _from_a_card(text: str, file: str, name: str) -> Imported:
    card = read_card(text, file)
    title = posixpath.splitext(posixpath.basename(file))[0]
    keys = {"name": writing.scalar(name), "title": writing.scalar(title), "extends": card.parent}
    lines = [
        *writing.header([f"Imported from {writing.as_text(file)}."], keys, card.settings),
        *writing.remarks("The card asks for these, which the robot does not play:", card.lacking),
        *writing.remarks("The robot plays these otherwise than the card says:", card.differences),
        *writing.remarks("These lines were left out:", card.left_out),
    ]
    counts = {"played": card.played, "lacking": len(card.lacking)}
    return Imported("bbsa", _joined(lines), counts, (*card.lacking, *card.differences, *card.left_out))


def _from_rows(found: Rows, kind: str, file: str, name: str) -> Imported:
    rows, parent = standing(found), load_system(PARENT)
    settings = _settings(rows, rulebook_of(parent))
    reader = Reader(rows, rulebook_of(parent, settings), rulebook_of(parse_system("format: 2")))
    tables: dict[Context, list[tuple[Row, Sense]]] = {}
    for row, sense in reader.senses():
        tables.setdefault((row.before, row.unspecified), []).append((row, sense))
    tables = {context: unhidden(own) for context, own in tables.items()}
    kinds = {
        (row.before, row.call, row.text): str(sense.kind) for own in tables.values() for row, sense in own
    }
    left_out = sorted(dict.fromkeys(found.left_out), key=lambda remark: (remark.file != file, *remark[:2]))
    main, *others = writing.parts({key: entries(own) for key, own in tables.items()}, parent)
    stem = re.sub(r"[^\w-]", "-", name)
    parts = {f"{stem}-{n}.yaml": _joined(["format: 2", *lines]) for n, lines in enumerate(others, 2)}
    keys = {
        "name": writing.scalar(name),
        "title": found.title and writing.scalar(found.title),
        "about": found.about and writing.scalar(found.about),
        "extends": PARENT,
        "include": f"[{', '.join([_TERMS, *reversed(parts)])}]",
    }
    comments = [
        f"Imported from {writing.as_text(file)}. Whatever the notes leave unsaid follows {PARENT}.",
        f"Search for {writing.MARK}. To make a meaning a rule, give conditions and delete `never chosen`.",
        "The first rule that fits wins. `if always` puts a table before the inherited one of its name.",
    ]
    lines = [*writing.header(comments, keys, settings), *main]
    lines += writing.remarks("These lines of the notes were left out:", left_out)
    return Imported(kind, _joined(lines), _counts(found, kinds, left_out), tuple(left_out), parts)


def _counts(
    found: Rows, kinds: Mapping[tuple[tuple[Call, ...], Call, str], str], left_out: list[Remark]
) -> dict[str, int]:
    """Of the lines as written. One that stands for several calls counts as the best of them."""
    order = list(_KINDS)
    by_line: dict[Line, str] = {}
    omitted = {remark[:2] for remark in left_out}
    for row in found.rows:
        kind = kinds.get((row.before, row.call, row.text), "left out" if row.text else "inherited")
        if row.line[:2] not in omitted:
            by_line[row.line] = min(by_line.get(row.line, kind), kind, key=order.index)
    counts = Counter(by_line.values()) + Counter({"left out": len(omitted)})
    return {kind: counts[kind] for kind in order[:4]}


def _settings(rows: list[Row], parent: Rulebook) -> dict[str, str]:
    """The inherited rebids follow the range of the notrump opening."""
    start = first_position(parent, parent, BoardConditions())
    openings = [row for row in rows if not row.before and row.call is _NOTRUMP]
    senses = [sense_of(row.text, row.call, start) for row in openings]
    ranges = {way.limits.get("hcp") for sense in senses for way in sense.ways}
    if (
        not senses
        or any(sense.kind != "rule" or sense.signal.artificial for sense in senses)
        or len(ranges) > 1
    ):
        return {}
    low, high = ranges.pop() or (0, None)
    return {_NOTRUMP_OPTION: f"{low:g}-{high:g}"} if high else {}


def _joined(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"
