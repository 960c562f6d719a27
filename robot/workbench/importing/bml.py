"""Read the bidding tables of Bridge Markup Language, as the original converter and its fork define it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ...table.calls import BIDS, CALLS, DOUBLE, PASS, REDOUBLE, Call
from ...table.strains import STRAIN_BY_LETTER
from ...table.text import plain
from .bml_source import Includer, paragraphs
from .rows import EVERY_OCCASION, IMPOSSIBLE, TOO_MANY, Line, Occasions, Row, Rows, occasions

_OTHER_CALLS = {
    **dict.fromkeys(("p", "pass"), PASS),
    **dict.fromkeys(("d", "x", "dbl"), DOUBLE),
    **dict.fromkeys(("r", "xx", "rdbl"), REDOUBLE),
}
_VARIABLES = {"M": "HS", "oM": "HS", "m": "CD", "om": "CD", **dict.fromkeys("WXYZ", "CDHS")}
_OTHERS = {"M": "oM", "oM": "M", "m": "om", "om": "m"}
_SEVERAL = {"red": "DH", "black": "CS", "nt": "N"}
_BID = re.compile(r"([1-7n])(o?[Mm]|[WXYZwxyz]|(?i:red|black|nt|[CDHSN]{1,5}))")
_TABLE = re.compile(r"\(?(?:[1-7][A-Za-z]|n[A-Z])|\(?(?:P|Pass)\)?[-;]|[PDR] +=")
_CALL = r"\(?(?:[1-7]!?(?:(?i:NT?|[cdhs])|[♣♦♥♠XMm])|(?i:pass|p|r?dbl|xx?|d|r))\)?"
_SEQUENCE = rf"{_CALL}(?: *[-–—;] *{_CALL}){{0,60}}(?: *[-–—;])?(?= *(?:[=:]|$))"
_ROW = re.compile(rf"(\s*)({_SEQUENCE}|[^\s=:]*)\s*(?:[=:]\s*|[-–—] +)?")
_VULNERABLE = {"Y": True, "N": False, "0": None}
_MOST_WAYS = 2000


class _Path(NamedTuple):
    """One way to read the calls so far."""

    calls: tuple[Call, ...] = ()
    was_ours: bool | None = None
    suits: tuple[tuple[str, str], ...] = ()


@dataclass
class _Node:
    line: Line
    indent: int
    calls: str
    text: list[str]
    text_indent: int
    children: list[_Node] = field(default_factory=list)


def read_bml(text: str, name: str, include: Includer | None) -> Rows:
    found, seats, vulnerable = Rows(), EVERY_OCCASION, EVERY_OCCASION
    for paragraph in paragraphs(text, name, include, found):
        while paragraph and (words := paragraph[0].text.strip()).startswith(("#", "*")):
            if meta := re.match(r"#\+(TITLE|DESCRIPTION):(.*)", words):
                key = "title" if meta[1] == "TITLE" else "about"
                setattr(found, key, getattr(found, key) or meta[2].strip())
            elif seat := re.fullmatch(r"# *SEAT +(0|[1-4]+)", words):
                seats = occasions(seat[1].strip("0"))
            elif vul := re.fullmatch(r"# *VUL +([YN0])([YN0])", words):
                vulnerable = occasions("", _VULNERABLE[vul[1]], _VULNERABLE[vul[2]])
            elif re.match(r"# *[A-Z]{3}", words):
                found.leave_out(paragraph[0], "this is no command of BML")
            paragraph = paragraph[1:]
        if paragraph and _is_a_table(paragraph):
            _Table(found, seats & vulnerable).read(_tree(paragraph), [_Path()])
        else:
            for line in paragraph:
                if re.match(r"\s*\(?[1-7][CDHSNMm]T?\)? += ", plain(line.text)):
                    found.leave_out(line, "a row outside a bidding table: put a blank line before the table")
    # A meaning for some seats or vulnerabilities is an exception to one for all.
    found.rows.sort(key=lambda row: len(row.occasions))
    return found


def _is_a_table(paragraph: list[Line]) -> bool:
    first = plain(paragraph[0].text).replace("!", "").split()
    is_diagram = len(first) == 4 and all(_options(word.strip("()"), _Path()) for word in first)
    is_prose = first and re.match(r"\d(st|nd|rd|th)$", first[0])
    return bool(first and _TABLE.match(" ".join(first))) and not is_diagram and not is_prose


def _tree(paragraph: list[Line]) -> list[_Node]:
    root = _Node(paragraph[0], -1, "", [], -1)
    open_nodes = [root]
    for line in paragraph:
        row = _ROW.match(line.text)
        assert row
        indent, last, text = len(row[1]), open_nodes[-1], line.text[row.end() :].strip()
        if last is not root and indent > last.indent and _carries_on(last, indent, row):
            last.text.append(line.text.strip())
            continue
        while indent <= open_nodes[-1].indent:
            open_nodes.pop()
        node = _Node(line, indent, plain(row[2]).replace(" ", ""), [text], row.end() if text else -1)
        open_nodes[-1].children.append(node)
        open_nodes.append(node)
    first, *others = root.children
    if re.search("[-;]", first.calls):
        # The rows under a sequence need not be indented.
        rows = next((n for n, node in enumerate(others) if re.search("[-;]", node.calls)), len(others))
        if first.calls[-1] in "-;" or not first.children:
            first.children += others[:rows]
            return [first, *others[rows:]]
    return root.children


def _carries_on(last: _Node, indent: int, row: re.Match[str]) -> bool:
    if "=" in row[0] and _options(plain(row[2]).strip("()"), _Path()):
        return False
    return indent == last.text_indent or indent > last.text_indent > 0


@dataclass
class _Table:
    found: Rows
    occasions: Occasions

    def read(self, nodes: list[_Node], paths: list[_Path]) -> None:
        """A call written in full stands before the same call by a variable."""
        taken: set[tuple[Call, ...]] = set()
        for node in sorted(nodes, key=lambda node: not re.fullmatch(r"\(?(\d?[A-W]|\dNT)\)?", node.calls)):
            if self.found.is_full:
                self._leave_out(node, TOO_MANY)
                continue
            ways, problem = self._after(node.calls, paths)
            if not ways:
                self._leave_out(node, problem)
                continue
            if len(ways) > len(paths):
                ways = [way for way in ways if way.calls not in taken] or ways
            taken.update(way.calls for way in ways)
            text = "\n".join(node.text)
            for way in ways:
                if way.was_ours and (text or not node.children):
                    row = Row(
                        node.line, way.calls[:-1], way.calls[-1], _with_suits(text, way), self.occasions
                    )
                    self.found.add(row)
            if text and not ways[0].was_ours:
                self.found.leave_out(node.line, "it gives the meaning of an opponent's call")
            self.read(node.children, ways)

    def _after(self, written: str, paths: list[_Path]) -> tuple[list[_Path], str]:
        turns = re.findall(r"\([^()]*\)|[^-;()]+", written.replace("!", ""))
        if not turns:
            return [], "this row has no call"
        for turn in turns:
            ways = [way for path in paths for way in _steps(turn, path)]
            if not ways:
                return [], f"'{turn}' is not a call"
            paths = [way for way in ways if self.found.allows(way.calls)]
            if not paths or len(paths) > _MOST_WAYS:
                return [], f"it stands for more than {_MOST_WAYS:,} auctions" if paths else IMPOSSIBLE
        return paths, ""

    def _leave_out(self, node: _Node, problem: str) -> None:
        waiting = [(node, problem)]
        while waiting:
            each, why = waiting.pop()
            self.found.leave_out(each.line, why)
            waiting += [(child, f"it follows line {node.line.number}") for child in each.children[::-1]]


def _steps(turn: str, path: _Path) -> Iterator[_Path]:
    is_ours = not turn.startswith("(")
    before = (*path.calls, PASS) if is_ours == path.was_ours else path.calls
    words = turn.strip("() ").split("/")
    for word in words:
        # In "4D/H" the second call has the level of the first.
        word = words[0][0] + word if word is not words[0] and re.fullmatch("[CDHS]|NT?", word) else word
        for call, suits in _options(word, path):
            yield _Path((*before, call), is_ours, suits)


def _options(word: str, path: _Path) -> list[tuple[Call, tuple[tuple[str, str], ...]]]:
    if word.lower() in _OTHER_CALLS:
        return [(_OTHER_CALLS[word.lower()], path.suits)]
    if step := re.fullmatch(r"(?i)(\d\d?)steps?", word):
        number = max((BIDS[0] - 1, *path.calls)) + int(step[1])
        return [(call, path.suits) for call in CALLS[number : number + 1]]
    if not (bid := _BID.fullmatch(word)):
        return []
    levels, name = range(1, 8) if bid[1] == "n" else [int(bid[1])], bid[2]
    name, known = name.upper() if name in "wxyz" else name, dict(path.suits)
    if name in known or name not in _VARIABLES:
        ways = [
            (letter, path.suits) for letter in known.get(name) or _SEVERAL.get(name.lower(), name.upper())
        ]
    else:
        others = {known.get(other) for other in ("WXYZ" if name in "WXYZ" else [_OTHERS[name]])}
        ways = [(each, (*path.suits, (name, each))) for each in _VARIABLES[name] if each not in others]
    return [(Call.bid(level, STRAIN_BY_LETTER[letter]), suits) for level in levels for letter, suits in ways]


def _with_suits(text: str, path: _Path) -> str:
    suits = dict(path.suits)
    for name, letter in path.suits:
        if name in _OTHERS:
            suits.setdefault(_OTHERS[name], _VARIABLES[name].replace(letter, ""))
    return re.sub(
        r"(?<![A-Za-z!])(?:o?[Mm]|[WXYZ])(?![A-Za-z])",
        lambda found: f"!{suits[found[0]].lower()}" if found[0] in suits else found[0],
        text,
    )
