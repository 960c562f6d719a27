"""The lines of a table: rules with their flags, and the changes they make to an earlier table."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lark import Token

from ..table.errors import did_you_mean, quoted
from ..table.text import plain
from .parser import parse
from .source import Place, SystemFileError
from .structure import Line
from .syntax import CallSpec, Change, Expr, Flags, Label, Principle, Remark, Rule, Waiver
from .vocabulary import CORRECTABLE, ERRORS, STRAIN_NAMES, VARIABLES, WARNINGS, WILDCARDS

_SWITCHES = {
    name.replace("sign_off", "sign-off").replace("_", " "): name
    for name, default in Flags._field_defaults.items()
    if default is False
}
_OTHER_WORDS = {
    "forcing to game": "game force",
    "game forcing": "game force",
    "gf": "game force",
    "to play": "sign-off",
}
MAX_STEPS = 12
PLACEMENTS = ("before", "after", "replaces", "first", "last")
_STRAINS = {*STRAIN_NAMES, *VARIABLES}


def parse_changes(line: Line, when: tuple[Expr, ...], start: str) -> list[Change]:
    if words := re.match(r"\s*only\s+if\b", line.text):
        condition = parse(line._replace(text=" " * words.end() + line.text[words.end() :]), "conditions")
        return [Change(None, "only if", " ".join(line.text[words.end() :].split()), line.place, condition)]
    change = _parse_change(line, when, start)
    if change.rule is None or change.rule.call.kind != "steps":
        return [change]
    return [change._replace(rule=rule) for rule in _steps(change.rule)]


def _steps(rule: Rule) -> Iterator[Rule]:
    """A rule for each value of the count. The first takes any less too, and the last any more."""
    count, *others = rule.condition.conjuncts
    low, high = count.args[1].value if count.kind == "in" and count.args[1].kind == "span" else (0, None)
    if high is None or low % 1 or high % 1 or not 0 < high - low < MAX_STEPS:
        problem = f"steps start with a range of 2 to {MAX_STEPS} whole values, as in: steps 2-6 controls"
        raise SystemFileError(problem, rule.place)
    for step, value in enumerate(range(low, high + 1), 1):
        ends = 0 if value == low else value, None if value == high else value
        words = f"{value}+" if value == high else f"{ends[0]}-{value}" if ends[0] != value else str(value)
        own = count._replace(args=(count.args[0], count.args[1]._replace(value=ends)))
        condition = own._replace(kind="and", args=(own, *others)) if others else own
        name, principle = (text.replace("{n}", words) for text in (rule.name, rule.principle))
        yield replace(rule, call=CallSpec("step", step), condition=condition, name=name, principle=principle)


def _parse_change(line: Line, when: tuple[Expr, ...], start: str = "rule") -> Change:
    if line.text.split()[0] == "remove":
        (token,) = parse(line, "removal")
        return Change(None, "remove", _as_written(line, token), _place(line, token))
    call, condition, meaning, flag_tokens, sentence = parse(line, start)
    name = _as_written(line, meaning)[1:].strip()
    if not name:
        raise SystemFileError("a rule needs a name after the colon", _place(line, meaning))
    if re.search(r"\n.*:", meaning[1:]):
        problem = "this rule is indented so far that it carries on the name of the one before"
        raise SystemFileError(problem, Line(line.text.rpartition("\n")[2], line.file, meaning.end_line).place)
    if (flag := re.search(r"\(([^()]*)\)$", name)) and set(re.split(", *", flag[1].lower())) <= set(
        _SWITCHES
    ):
        raise SystemFileError(f"flags go in square brackets: [{flag[1]}]", _place(line, meaning))
    change = Change(None, "", name, _place(line, meaning))
    flags: dict[str, Any] = {}
    waivers = []
    for token in flag_tokens or ():
        place = _place(line, token)
        word, _, rest = " ".join(token.split()).partition(" ")
        if word in PLACEMENTS:
            change = Change(None, word, _as_written(line, token).removeprefix(word).strip(' "'), place)
        elif word in ("alert", "announced") and rest.startswith('"'):
            flags |= {word: True, "disclosure": _as_written(line, token).removeprefix(word).strip(' "')}
        elif word == "waive":
            waivers.append(parse_waiver(_as_written(line, token), place))
        else:
            _add_flag(flags, word.lower(), rest, place)
    principle = _as_written(line, sentence)[1:-1].strip() if sentence else ""
    flags |= {"artificial": True} if "shows" in flags else {}
    text = " ".join((line.text[: _start(line, sentence)] if sentence else line.text).split())
    rule = Rule(call, condition, name, Flags(**flags), line.place, text, when, tuple(waivers), principle)
    return change._replace(rule=rule)


def is_principle(line: Line) -> bool:
    return line.text.split()[0].rstrip(":") == "principle"


def parse_principles(line: Line) -> list[Principle]:
    """One for each name on the line."""
    said, condition = _with_proviso(line)
    if not (found := re.fullmatch(r'(.+?) ?:? ?["“]([^"“”]+)["”]', said)):
        problem = 'a principle is a sentence in quotes, like: Simple raise: "Support with support."'
        raise SystemFileError(problem, line.place)
    _check_variables(found[2], "principle", line)
    return [Principle(name.strip(), found[2].strip(), line.place, condition) for name in found[1].split("|")]


def parse_remark(line: Line, heading: Expr) -> Remark:
    said, condition = _with_proviso(line)
    if not (found := re.fullmatch(r'["“]([^"“”]+)["”]', said)):
        problem = 'a remark is a phrase in quotes, like: "a void in their {w}" if theirs(w), 0 w'
        raise SystemFileError(problem, line.place)
    _check_variables(found[1].replace("{cards ", "{"), "remark", line)
    return Remark(found[1].strip(), line.place, heading, condition)


def _with_proviso(line: Line) -> tuple[str, Expr | None]:
    """The line up to its closing quote, and the condition after any "if"."""
    if not (proviso := re.search(r'(?<=["”])\s+if\s(?=[^"“”]*$)', line.text)):
        return " ".join(line.text.split()), None
    blanked = re.sub(r"[^\n]", " ", line.text[: proviso.end()]) + line.text[proviso.end() :]
    return " ".join(line.text[: proviso.start()].split()), parse(line._replace(text=blanked), "conditions")


def _check_variables(text: str, kind: str, line: Line) -> None:
    for variable in re.findall(r"\{(\w*)\}", text):
        if variable not in (*VARIABLES, "strain"):
            raise SystemFileError(f"{{{variable}}} in the {kind} is not a suit variable", line.place)


def is_waiver(line: Line) -> bool:
    return line.text.split()[0] == "waive"


def parse_waiver(text: str, place: Place) -> Waiver:
    written, _, reason = " ".join(text.split()).removeprefix("waive").partition(":")
    kind, reason = "-".join(plain(written).lower().split()), reason.strip(' "“”')
    kinds = (*ERRORS, *WARNINGS)
    if not reason:
        raise SystemFileError("a waiver gives its reason, like: waive gap: the floor will do", place)
    if kind not in kinds:
        hint = did_you_mean(kind, kinds) or f"; the kinds are {', '.join(kinds)}"
        raise SystemFileError(f"{quoted(kind)} is not a kind of finding{hint}", place)
    return Waiver(kind, reason, place)


def _add_flag(flags: dict[str, Any], word: str, rest: str, place: Place) -> None:
    whole = f"{word} {rest}".strip()
    if whole in _SWITCHES:
        flags[_SWITCHES[whole]] = True
    elif whole == "pass or correct":
        flags |= {"artificial": True, "alert": True, "starts": (*flags.get("starts", ()), Label(CORRECTABLE))}
    elif word in ("agrees", "shows"):
        flags[word] = _strain(rest, place)
    elif word in ("starts", "asks"):
        flags[word] = (*flags.get(word, ()), _label(rest, place))
    else:
        known = [*_SWITCHES, *PLACEMENTS, "pass or correct", "agrees", "shows", "starts", "asks", "waive"]
        hint = did_you_mean(_OTHER_WORDS.get(whole, whole), known) or did_you_mean(word, known)
        raise SystemFileError(f"unknown flag {quoted(whole)}{hint}", place)


def _label(text: str, place: Place) -> Label:
    found = re.fullmatch(r"([a-z][a-z_0-9]*)(?:\((.*)\))?", text)
    if not found or found[1] in WILDCARDS:
        raise SystemFileError(f"{quoted(text)} is not a label: write one like ask or ask(M)", place)
    return Label(
        found[1], tuple(_strain(part.strip(), place) for part in found[2].split(",")) if found[2] else ()
    )


def _strain(text: str, place: Place) -> str:
    if text not in _STRAINS:
        raise SystemFileError(f"{quoted(text)} is not a suit, NT or a suit variable", place)
    return text


def _place(line: Line, token: Token) -> Place:
    return Place(line.file, token.line or line.number, token.column or 1)


def _start(line: Line, token: Token) -> int:
    return (token.start_pos or 0) - (line.number - 1)


def _as_written(line: Line, token: Token) -> str:
    """The token with its suit symbols and dashes, which the parser saw as plain letters."""
    start = _start(line, token)
    return " ".join(line.text[start : start + len(token)].split())
