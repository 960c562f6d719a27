"""The first draft of a user's system: it bids as its parent does, and shows how to change that."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from random import Random

from ..engine.auction.position import Position, first_position
from ..engine.conditions.values import counted
from ..engine.tables.candidates import Candidate
from ..engine.tables.rulebook import rulebook_of
from ..judgement.settings import JUDGEMENT_OPTION
from ..language.catalogue import shipped_file
from ..language.loader import load_system
from ..language.options import Range, format_value
from ..language.rules import PLACEMENTS
from ..language.syntax import System
from ..table.calls import PASS
from ..table.deals import Deal
from ..table.errors import InvalidValueError
from ..table.hands import Hand
from ..table.seats import BoardConditions
from .holders import choosable

_EXAMPLES, _OPTIONS, _HANDS_TRIED = 2, 3, 200
_PLACED = re.compile(rf"\[.*\b(?:{'|'.join(PLACEMENTS)})\b")


def start_system(path: Path, parent_name: str) -> None:
    """Write the draft, unless something is there already."""
    write_new({path: first_draft(path, parent_name, load_system(parent_name))})


def write_new(texts: Mapping[Path, str]) -> None:
    """All of these files or none, and never over one that exists."""
    written = []
    try:
        for path, text in texts.items():
            with path.open("x", encoding="utf-8") as stream:
                written.append(path)
                stream.write(text)
    except OSError as error:
        for each in written:
            each.unlink()
        if isinstance(error, FileExistsError):
            raise InvalidValueError(f"{path} exists already, and was left as it is") from None
        raise InvalidValueError(f"cannot write {path}: {error.strerror}") from None


def first_draft(path: Path, parent_name: str, parent: System) -> str:
    own_file = parent.files[-1].path
    is_shipped = shipped_file(parent_name) or own_file is None
    extends = parent_name if is_shipped else os.path.relpath(str(own_file), path.resolve().parent)
    extends = extends.lower() if shipped_file(parent_name) else extends
    name = path.resolve().parent.name if path.stem == "system" else path.stem
    rulebook = rulebook_of(parent)
    start = first_position(rulebook, rulebook, BoardConditions())
    sections = [
        [
            "## Our agreements. All else is as in the system we extend.",
            "## To use a part below, take the '# ' off its lines.",
            "format: 2",
            f"name: {_scalar(name)}",
            f"extends: {_scalar(extends.replace(os.sep, '/'))}",
        ],
        _options_section(parent),
        _rules_section(choosable(start)),
        [
            "## Tests: an auction (none for the dealer), a hand, its call.",
            "examples: |",
            *(f"  {hand}  {choice.call}" for hand, choice in _openings(start)[:_EXAMPLES]),
        ],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"


def _options_section(parent: System) -> list[str]:
    agreements = [(name, value) for name, value in parent.defaults.items() if name != JUDGEMENT_OPTION]
    agreements.sort(key=lambda each: not isinstance(each[1], Range))
    settings = [f"#   {name}: {format_value(value)}" for name, value in agreements[:_OPTIONS]]
    return settings and [
        "## Change an option. They are listed under Options on the",
        "## web page, and by 'bridge-robot systems'.",
        "# set:",
        *settings,
    ]


def _rules_section(choices: Iterable[Candidate]) -> list[str]:
    """It shows the opening whose rules are the shortest."""
    namesakes = [
        (c.table, [rule for rule in c.table.rules if rule.name == c.rule.name])
        for c in choices
        if c.table and c.rule and c.call is not PASS
    ]
    # A rule that was placed in its own parent's table could not be placed in the same way again.
    namesakes = [pair for pair in namesakes if not any(_PLACED.search(rule.text) for rule in pair[1])]
    if not namesakes:
        return []
    table, rules = min(namesakes, key=lambda pair: sum(len(rule.text) for rule in pair[1]))
    return [
        "## A rule is  CALL  CONDITIONS : Name [flags]",
        "## The first that fits wins. It replaces any inherited rules",
        "## of its name. A new name needs a place: [before NAME].",
        f"# {table.section}:",
        f"#   {_scalar(table.heading)}: |",
        *(f"#     {rule.text}" for rule in rules),
    ]


def _openings(start: Position) -> list[tuple[Hand, Candidate]]:
    """Hands that make different first calls, with a pass last."""
    generator = Random(1)
    hands = (Deal.random(generator).hands[0] for _ in range(_HANDS_TRIED))
    by_call = {(choice := start.choose(counted(hand))).call: (hand, choice) for hand in hands}
    return sorted(by_call.values(), key=lambda pair: pair[1].call is PASS)


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"[\w.][\w./ -]*", text) else json.dumps(text, ensure_ascii=False)
