"""The systems on offer, and each one as a tree."""

from __future__ import annotations

import re
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import PurePath

from ...engine.auction.position import Position, first_position
from ...engine.tables.rulebook import Rulebook
from ...judgement.settings import JUDGEMENT_OPTION
from ...language.catalogue import DEFAULT_SYSTEM
from ...language.options import Option, format_value
from ...language.syntax import Rule
from ...table.calls import PASS
from ...table.seats import BoardConditions, Seat
from ...workbench.checking.findings import is_shipped
from ...workbench.deals.uses import names_of
from ...workbench.holders import choosable
from ...workbench.tree import Branch, branches
from ..question import Json, Question
from .records import explanation_json, hand_json, meaning_json

_LESSON_FILES = (
    "overcalls",
    "advances",
    "takeout-doubles",
    "after-overcalls",
    "after-doubles",
    "preempts",
    "against-preempts",
    "against-notrump",
)
"""The files of the natural base that each make a lesson, though no option switches them on."""


def listing(question: Question) -> Json:
    shelf = question.shelf
    return {
        "default": next(iter(shelf.own_files), DEFAULT_SYSTEM),
        "systems": [
            {"name": name, "title": shelf.title(name), "shipped": name not in shelf.own_files}
            | {"other_game": shelf.is_other_game(name)}
            for name in shelf.names
        ],
        "solver": find_spec("endplay") is not None,
    }


def description(question: Question) -> Json:
    rulebook, system, laws = question.rulebook, question.robot.system, question.laws
    faces_dummy = laws.faced_hand(Seat.NORTH) is not None
    written = _written_calls(rulebook)
    return {
        "name": system.name,
        "title": system.title,
        "about": system.about,
        "laws": system.laws,
        "options": [_option_json(option, rulebook) for option in system.options.values()],
        "has_vulnerability": laws.has_vulnerability,
        "has_games": laws.has_games,
        "has_partnerships": laws.has_partnerships,
        "has_notes_shorthand": laws.has_notes_shorthand,
        "has_judgement": bool(system.judgement_tables),
        "judges": any(rulebook.has(rule) for table in system.judgement_tables for rule in table.rules),
        "judgement_option": JUDGEMENT_OPTION if JUDGEMENT_OPTION in system.options else None,
        "faces_dummy": faces_dummy,
        "conventions": [] if faces_dummy else _conventions(rulebook),
        "agreements": [] if faces_dummy else _names(rule for rule in written if not is_shipped(rule.place)),
        "names": [] if faces_dummy else _names(written),
        "openings": [] if faces_dummy else _openings(rulebook),
    }


def tree(question: Question) -> Json:
    so_far, robot = question.auction, question.robot_for(question.auction.turn)
    position = robot.position(so_far, **question.circumstances)
    is_quiet = question.switch("quiet") and question.laws.has_notes_shorthand
    found = [_branch_json(branch, position, is_quiet) for branch in branches(position, so_far.dealer)]
    return explanation_json(robot.explain(so_far, **question.circumstances)) | {"branches": found}


def _branch_json(branch: Branch, position: Position, is_quiet: bool) -> Json:
    onward = position.auction.after(branch.call)
    if is_quiet and onward.bid and onward.turn is not None:
        onward = onward.after(PASS)
    extras = {"example": hand_json(branch.example), "next": str(onward)}
    return meaning_json(branch.meaning) | branch.to_json() | extras


def _option_json(option: Option, rulebook: Rulebook) -> Json:
    choices = option.choices or ((True, False) if option.kind is bool else ())
    return {
        "name": option.name,
        "about": option.about,
        "accepts": option.accepts,
        "choices": list(map(format_value, choices)),
        "default": format_value(rulebook.system.defaults[option.name]),
    }


def _conventions(rulebook: Rulebook) -> list[str]:
    """The files that an option has switched on, and the lessons, each under a name that `using` accepts."""
    by_file: dict[str, list[Rule]] = {}
    for table in rulebook.system.tables:
        for rule in table.rules:
            if table.section in ("auctions", "situations") and rulebook.has(rule):
                by_file.setdefault(PurePath(rule.place.file.name).stem, []).append(rule)
    topics = {
        _as_its_rules_spell(stem, rules)
        for stem, rules in by_file.items()
        if stem in _LESSON_FILES or all(rule.when for rule in rules)
    }
    return sorted(topics, key=str.casefold)


def _written_calls(rulebook: Rulebook) -> list[Rule]:
    """The rules that are agreements, less those for a pass."""
    return [
        rule
        for table in rulebook.system.tables
        for rule in table.rules
        if table.section in ("auctions", "situations") and rulebook.has(rule)
        if (rule.call.kind, rule.call.number) != ("fixed", PASS)
    ]


def _names(rules: Iterable[Rule]) -> list[str]:
    return sorted({name.partition(",")[0] for name in names_of(rules).values()}, key=str.casefold)


def _as_its_rules_spell(stem: str, rules: list[Rule]) -> str:
    words = [word if word.isalpha() else word.upper() for word in re.findall(r"[^\W_]+", stem)]
    pattern = re.compile(r"\b" + r"\W".join(words) + r"\b", re.IGNORECASE)
    name = next((found[0] for rule in rules if (found := pattern.search(rule.name))), " ".join(words))
    return name[:1].upper() + name[1:]


def _openings(rulebook: Rulebook) -> list[str]:
    first = choosable(first_position(rulebook, rulebook, BoardConditions()))
    return list(dict.fromkeys(c.name for c in first if c.rule and c.call is not PASS and not c.fallback))
