"""The YAML of a system file. Every scalar stays text, so YAML's guesses at types change nothing."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

import yaml

from ..table.errors import did_you_mean, quoted
from .source import Place, SourceFile, SystemFileError

MAX_NESTING = 10
MAX_ALIASES = 100
MAX_EXPANDED_CHARACTERS = 2_000_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Line(NamedTuple):
    """One logical line without its comments. `text` starts at column 1 of its first physical line."""

    text: str
    file: SourceFile
    number: int

    @property
    def place(self) -> Place:
        return Place(self.file, self.number, len(self.text) - len(self.text.lstrip()) + 1)


class Entry(NamedTuple):
    """A YAML value that knows its file."""

    node: yaml.Node
    file: SourceFile

    @property
    def place(self) -> Place:
        return Place(self.file, self.node.start_mark.line + 1, self.node.start_mark.column + 1)

    @property
    def is_text(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    @property
    def text(self) -> str:
        if not self.is_text:
            raise SystemFileError("expected plain text here", self.place)
        return str(self.node.value).strip()

    def items(self) -> list[Entry]:
        if isinstance(self.node, yaml.SequenceNode):
            return [Entry(node, self.file) for node in self.node.value]
        return [self] if self.text else []

    def pairs(self) -> list[tuple[Entry, Entry]]:
        if self.is_text and not self.text:
            return []
        if not isinstance(self.node, yaml.MappingNode):
            raise SystemFileError("expected 'key: value' lines here", self.place)
        pairs = [(Entry(key, self.file), Entry(value, self.file)) for key, value in self.node.value]
        seen: dict[str, Entry] = {}
        for key, _ in pairs:
            if (first := seen.setdefault(key.text, key)) is not key:
                raise SystemFileError(
                    f"duplicate key {quoted(key.text)}, first on line {first.place.line}", key.place
                )
        return pairs

    def fields(self, known: Collection[str]) -> dict[str, Entry]:
        pairs = self.pairs()
        for key, _ in pairs:
            if key.text not in known:
                hint = did_you_mean(key.text, known) or f"; the keys here are {', '.join(known)}"
                raise SystemFileError(f"unknown key {quoted(key.text)}{hint}", key.place)
        return {key.text: value for key, value in pairs}

    def as_line(self) -> Line:
        is_quoted = getattr(self.node, "style", None) in ("'", '"')
        return Line(" " * (self.node.start_mark.column + is_quoted) + self.text, self.file, self.place.line)

    def lines(self) -> Iterator[Line]:
        """The logical lines of a block. A line indented more than the one before carries that one on."""
        if not self.is_text:
            raise SystemFileError("these lines must be a block: put | after the key's colon", self.place)
        if getattr(self.node, "style", None) not in ("|", ">"):
            yield from [self.as_line()] if self.text else []
            return
        start, end = self.node.start_mark, self.node.end_mark
        physical = self.file.text.split("\n")[start.line + 1 : end.line + (end.column > 0)]
        held: Line | None = None
        for number, written in enumerate(physical, start.line + 2):
            line = Line(re.sub(r"(^|\s)#.*", "", written).rstrip(), self.file, number)
            if not line.text:
                continue
            if held and _carries_on(held, line):
                gap = number - held.number - held.text.count("\n")
                held = held._replace(text=held.text + "\n" * gap + line.text)
                continue
            yield from [held] if held else []
            held = line
        yield from [held] if held else []


def _carries_on(held: Line, line: Line) -> bool:
    # A stray space or two before a rule is a slip, not a continuation.
    return line.place.column >= held.place.column + 2 and (
        line.place.column >= held.place.column + 4 or ":" not in held.text
    )


def read_yaml(file: SourceFile) -> Entry:
    text = re.sub(
        r"(?m)^[ \t\u00a0]+", lambda indent: indent[0].replace("\u00a0", " ").expandtabs(2), file.text
    )
    # The fence that comes along when a system is copied from a web page or a chat.
    text = re.sub(r"(?m)^```\w* *$", "", text)
    # YAML alone would end a line at these.
    text = re.sub("[\x85\u2028\u2029]", " ", text)
    file = file if text == file.text else SourceFile(file.name, file.path, text)
    try:
        _check_limits(file)
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file, 1, 1)
        hint = "check the indentation, and that a block of rules follows a |"
        if "mapping values" in str(error.problem) and re.match(r"(name|title|about):", file.line(place.line)):
            hint = "put quotes round text that has a colon"
        raise SystemFileError(f"not valid YAML ({error.problem}): {hint}", place) from None
    except (yaml.YAMLError, UnicodeError):
        raise SystemFileError(f"{file.name} is not a text file: it holds control characters") from None
    if root is None:
        raise SystemFileError(f"{file.name} is empty")
    return Entry(root, file)


def _check_limits(file: SourceFile) -> None:
    """Refuse deep nesting and alias bombs before anything is built from them."""
    depth = aliases = characters = 0
    anchored_text: dict[str | None, int] = {}
    for event in yaml.parse(file.text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        problem = f"nested deeper than the limit of {MAX_NESTING}" if depth > MAX_NESTING else ""
        if isinstance(event, yaml.ScalarEvent):
            anchored_text[event.anchor] = len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            aliases += 1
            characters += anchored_text.get(event.anchor, 0)
            if event.anchor not in anchored_text:
                problem = "an alias may repeat only text that was anchored earlier"
            elif aliases > MAX_ALIASES or characters > MAX_EXPANDED_CHARACTERS:
                problem = (
                    f"beyond the limit of {MAX_ALIASES} aliases or {MAX_EXPANDED_CHARACTERS:,} characters"
                )
        if problem and event.start_mark:
            raise SystemFileError(
                problem, Place(file, event.start_mark.line + 1, event.start_mark.column + 1)
            )
