"""Read the rows of a BBOalert file. Its scripts are never run, nor its patterns: those are written out."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...table.calls import BIDS, DOUBLE, PASS, REDOUBLE, Call
from ...table.text import plain
from .rows import EVERY_OCCASION, IMPOSSIBLE, MAX_CALLS, TOO_MANY, Line, Occasions, Row, Rows, occasions

_CALLS = {"--": PASS, "DB": DOUBLE, "RD": REDOUBLE} | {str(bid)[:2]: bid for bid in BIDS}
_SETTINGS = ("bboalert", "shortcut", "button", "trusted", "untrusted")
_NOT_FOLLOWED = ("import", "javascript", "script")
_MOST_WAYS, _MOST_ALIASES, _LONGEST_FIELD = 500, 200, 2000


class _PatternError(Exception):
    pass


def read_bboalert(text: str, name: str) -> Rows:
    reader = _Reader()
    for line in _records(text, name):
        reader.read(line)
    # The add-on takes the last row that matches.
    reader.found.rows.reverse()
    return reader.found


def _records(text: str, name: str) -> Iterator[Line]:
    held: list[str] = []
    for number, written in enumerate([*text.split("\n"), ""], 1):
        held.append(written.strip() if held else written.rstrip())
        # Converted files end some explanations with two backslashes, for a line break.
        if held[-1].endswith("\\") and not held[-1].endswith("\\\\"):
            held[-1] = held[-1][:-1]
            continue
        yield Line(name, number - len(held) + 1, "".join(held))
        held = []


@dataclass
class _Reader:
    found: Rows = field(default_factory=Rows)
    occasions: Occasions = EVERY_OCCASION
    option_that_is_off: str = ""
    first_options: dict[str, str] = field(default_factory=dict)
    aliases: dict[str, tuple[str, str]] = field(default_factory=dict)
    context: str = ""
    listed: list[str] = field(default_factory=list)
    """The auction up to each open level of a Markdown list."""
    in_a_script: bool = False

    def read(self, line: Line) -> None:
        text = line.text if line.text.lstrip().lower().startswith("alias") else self._aliased(line.text, "@G")
        fields = [each.strip() for each in text.split(",")]
        keyword = fields[0].lower()
        if keyword == "script" or self.in_a_script:
            if keyword == "script" and len(fields) > 1:
                self.found.leave_out(line, "scripts are not run")
            self.in_a_script = len(fields) == 2 if keyword == "script" else True
        elif keyword == "bboalert" and len(fields) > 1:
            self.found.title = self.found.title or _explanation(fields[1])
        elif keyword == "option":
            self._option(fields[1] if len(fields) > 1 else "")
        elif keyword == "alias" and len(fields) > 2 and fields[1] and len(self.aliases) < _MOST_ALIASES:
            _, old, new, *tags = text.split(",")
            self.aliases |= (
                {} if self.option_that_is_off else {old: (html.unescape(new), "".join(tags).strip())}
            )
        elif keyword in _NOT_FOLLOWED and len(fields) > 1:
            self.found.leave_out(line, "other files and scripts are not fetched")
        elif item := re.fullmatch(r"( *)[-*] +(?:(\S+?), ?)?([^\s,]+)(?:\s+(.*))?", text.expandtabs(4)):
            self._item(line, item)
        elif len(fields) > 2 and keyword not in _SETTINGS:
            self.context = self.context if fields[0] == "+" else fields[0]
            self.listed = [self.context + fields[1]]
            self._row(line, self.context, fields[1], fields[2:])
        elif len(fields) == 2 and plain(fields[1]).upper()[:2] in _CALLS:
            self.found.leave_out(line, "a row has three fields: context,call,explanation")

    def _option(self, name: str) -> None:
        """Of the options whose names begin with one word, the add-on starts with the first."""
        tags = "".join(re.findall(r"@(\w)", name))
        we = True if "v" in tags else False if "n" in tags else None
        they = True if "V" in tags else False if "N" in tags else None
        self.occasions = occasions(re.sub("[^1-4]", "", tags), we, they)
        is_on = not name or tags or self.first_options.setdefault(name.split()[0], name) == name
        self.option_that_is_off = "" if is_on else name

    def _item(self, line: Line, item: re.Match[str]) -> None:
        depth = len(item[1]) // 4 + 1
        if plain(item[3]).upper() not in _CALLS and not re.match(r"[1-7][\[(]", item[3]):
            return
        if depth > len(self.listed):
            self.found.leave_out(line, "this item of a list has no row above it")
            return
        context = self.listed[depth - 1] + (item[2] or "--")
        self.listed[depth:] = [context + item[3]]
        self._row(line, context, item[3], [item[4] or ""])

    def _aliased(self, text: str, tag: str) -> str:
        for old, (new, tags) in reversed(self.aliases.items()):
            if (tag in tags or not (tags or tag == "@G")) and len(text) <= _LONGEST_FIELD:
                text = text.replace(old, new[:_LONGEST_FIELD])
        return text

    def _row(self, line: Line, context: str, call: str, texts: list[str]) -> None:
        if self.option_that_is_off or self.found.is_full:
            problem = f"the option '{self.option_that_is_off}' is not the first of its group"
            self.found.leave_out(line, TOO_MANY if self.found.is_full else problem)
            return
        try:
            contexts = _auctions(self._aliased(context, "@C"))
            calls = [
                way[0] for way in _auctions(self._aliased(call, "@B"), is_context=False) if len(way) == 1
            ]
        except _PatternError as error:
            self.found.leave_out(line, str(error))
            return
        has_a_text_each = "|" in call and len(texts) >= len(calls)
        text = "; ".join(filter(None, texts))
        added = [
            self.found.add(
                Row(
                    line,
                    tuple(PASS if each is None else each for each in before),
                    own,
                    _explanation(self._aliased(texts[index] if has_a_text_each else text, "@E")),
                    self.occasions,
                    frozenset(turn for turn, each in enumerate(before) if each is None),
                )
            )
            for before in contexts
            for index, own in enumerate(calls)
            if own is not None and not self.found.is_full
        ]
        if not any(added):
            self.found.leave_out(
                line, IMPOSSIBLE if added else "its context or its call is not made of calls"
            )


def _auctions(pattern: str, *, is_context: bool = True) -> list[tuple[Call | None, ...]]:
    """Those that a field matches. None is any call by the opponents."""
    pattern = re.sub(r"[_*]", ".", re.sub(r"\s", "", plain(pattern))).upper().replace("NT", "N")
    if pattern.startswith("/") and not (pattern.startswith("/^") and pattern.endswith("$/")):
        raise _PatternError("a pattern for any auction that starts or ends so cannot be a table")
    if len(pattern) > _LONGEST_FIELD or pattern.count("(") > 50:
        raise _PatternError("the pattern is too long")
    found: list[tuple[Call | None, ...]] = []
    for spelled in _spellings(iter(re.findall(r"\[[^\]]*\]|.", pattern.strip("/^$")))):
        ways: list[tuple[Call | None, ...]] = [()] if len(spelled) <= 2 * MAX_CALLS else []
        for start in range(0, len(spelled) if ways else 0, 2):
            token = spelled[start : start + 2]
            is_theirs = is_context and start > 0 and (len(spelled) - start) % 4 == 2
            ways = [(*way, call) for way in ways for call in _matching(token, is_theirs)]
            _check(len(found) + len(ways))
        found += ways
    return found


def _matching(token: str, is_theirs: bool) -> list[Call | None]:
    if "." not in token or len(token) < 2:
        return [_CALLS[token]] if token in _CALLS else []
    if token == ".." and is_theirs:
        return [None]
    return [
        call for name, call in _CALLS.items() if token[0] in (".", name[0]) and token[1] in (".", name[1])
    ]


def _spellings(parts: Iterator[str]) -> list[str]:
    """Of alternatives, groups and sets of characters, up to the bracket that closes them."""
    done: list[str] = []
    ways = [""]
    for part in parts:
        if part == ")":
            break
        if part == "|":
            done, ways = done + ways, [""]
            continue
        if part.startswith("[") and len(part) > 1:
            more = list(
                re.sub(r"(\d)-(\d)", lambda ends: "01234567"[int(ends[1]) : int(ends[2]) + 1], part[1:-1])
            )
        else:
            more = _spellings(parts) if part == "(" else [part]
        _check(len(done) + len(ways) * len(more))
        ways = [way + each for way in ways for each in more]
    return done + ways


def _check(ways: int) -> None:
    if ways > _MOST_WAYS:
        raise _PatternError(f"the pattern stands for more than {_MOST_WAYS} auctions")


def _explanation(text: str) -> str:
    box, _, chat = re.sub(r"@[TtDdAI]", "", text).partition("#")
    is_repeated = chat and (re.search(r"(?i)\bchat\b", box) or chat.startswith(box.rstrip(".")))
    text = chat if is_repeated else "; ".join(filter(None, (box.strip(), chat.strip())))
    text = re.sub(r"(?i)<br */?>|\\+n?", "\n", text)
    return html.unescape(re.sub(r"</?[a-z]{1,6}>", "", text)).strip()
