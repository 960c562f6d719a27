"""What each piece of a system's text is, as the language's own parser sees it."""

from __future__ import annotations

from collections.abc import Iterator

from lark import Token

from ..language.parser import tokens
from ..language.source import SourceFile, SystemFileError
from ..language.structure import Entry, Line, read_yaml
from ..language.syntax import CARD_SECTIONS, SECTIONS

Piece = tuple[int, str, str]
"""A line's number, some text on it, and its kind."""

_KINDS = {
    **dict.fromkeys(("BID", "OTHER_CALL", "STRAIN", "CARD"), "call"),
    **dict.fromkeys(("NUMBER", "AT_LEAST", "BETWEEN", "VALUE"), "number"),
    **dict.fromkeys(("NAME", "NAME_OPEN", "HOLDING"), "term"),
    **dict.fromkeys(("LABEL", "LABEL_OPEN", "FLAG"), "flag"),
    **dict.fromkeys(("MEANING", "RULE_NAME", "WORDING"), "meaning"),
    "PRINCIPLE": "comment",
}
_STARTS = {"terms": "term", "valuations": "valuation", "when": "conditions"}


def pieces(file: SourceFile) -> Iterator[Piece]:
    """In the order of the text. A line with a mistake is read as far as the mistake."""
    for key, value in read_yaml(file).pairs():
        yield key.place.line, key.text, "key"
        try:
            yield from _under(key.text, value)
        except SystemFileError:
            continue


def _under(key: str, value: Entry) -> Iterator[Piece]:
    if key in _STARTS:
        for line in value.lines():
            yield from _on_line(line, _STARTS[key])
    for heading, rules in value.pairs() if key in SECTIONS else ():
        yield heading.place.line, heading.text, "heading"
        rule = "card_rule" if key in CARD_SECTIONS else "rule"
        for line in rules.lines() if rules.is_text else ():
            yield from _on_line(line, "removal" if line.text.split()[0] == "remove" else rule)


def _on_line(line: Line, start: str) -> Iterator[Piece]:
    for token in tokens(line, start):
        written = line.text[token.start_pos : token.end_pos].rstrip("(")
        for number, part in enumerate(written.split("\n"), line.number + (token.line or 1) - 1):
            yield number, part.strip(), _kind(token)


def _kind(token: Token) -> str:
    return _KINDS.get(token.type, "word" if token.isalpha() else "mark")
