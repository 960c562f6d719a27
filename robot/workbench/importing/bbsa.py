"""Turn a .bbsa card into a shipped system and its options, by `systems/importing/bbsa.yaml`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from ...engine.tables.rulebook import rulebook_of
from ...language.catalogue import shipped_file
from ...language.loader import load_system
from ...language.options import format_value
from ...language.source import SYSTEMS
from ...language.syntax import System
from ...table.errors import BridgeError
from ...table.text import plain
from .rows import Line, Remark

SWITCHES = SYSTEMS / "importing" / "bbsa.yaml"
_SYSTEM_TYPE = "system type"
_LACKING = "we lack it"
_UNCLEAR = "we cannot tell from its name what it asks for"


@dataclass
class Card:
    parent: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    played: int = 0
    """How many of the switches that are on we play."""
    lacking: list[Remark] = field(default_factory=list)
    differences: list[Remark] = field(default_factory=list)
    left_out: list[Remark] = field(default_factory=list)


def read_card(text: str, name: str) -> Card:
    import yaml

    known: dict[str, Any] = yaml.load(SWITCHES.read_text(encoding="utf-8"), yaml.BaseLoader)
    card = Card()
    values = _values(text, name, card)
    line, kind = values.pop(_SYSTEM_TYPE, (Line(name, 1, ""), 0))
    card.parent = known["systems"].get(str(kind), "")
    if not shipped_file(card.parent):
        card.parent = known["systems"]["0"]
        card.lacking.append(_remark(line, f"we lack this system, and start from {card.parent}"))
    system = load_system(card.parent)
    switches = {_key(switch): ours for switch, ours in known["switches"].items()}
    switches |= {_key(switch): {"unclear": "yes"} for switch in known["unclear"]}
    ignored = set(map(_key, known["ignored"]))
    lines = [(line, on, switches.get(key, {})) for key, (line, on) in values.items() if key not in ignored]
    for _, on, ours in lines:
        if not on:
            card.settings |= {o: v for o, v in ours.get("off", {}).items() if o in system.options}
    for line, on, ours in lines:
        if on and "on" in ours:
            _switch_on(card, system, line, ours)
    defaults = {option: format_value(value) for option, value in system.defaults.items()}
    for line, on, ours in lines:
        if "on" in ours:
            continue
        if not _built_in(ours, card.parent, defaults | card.settings):
            card.lacking += [_remark(line, _UNCLEAR if "unclear" in ours else _LACKING)] if on else []
        elif on:
            _count_played(card, line, ours)
        else:
            card.differences.append(_remark(line, "we play it all the same"))
    card.lacking.sort(key=lambda remark: remark.line)
    card.differences.sort(key=lambda remark: remark.line)
    card.settings = {
        option: value for option, value in sorted(card.settings.items()) if value != defaults[option]
    }
    return card


def _switch_on(card: Card, system: System, line: Line, ours: dict[str, Any]) -> None:
    settings = ours["on"]
    if not settings.keys() <= system.options.keys():
        card.lacking.append(_remark(line, f"{_LACKING} in {card.parent}"))
        return
    try:
        rulebook_of(system, card.settings | settings)
    except BridgeError as error:
        card.lacking.append(_remark(line, str(error)))
        return
    card.settings |= settings
    _count_played(card, line, ours)


def _built_in(ours: dict[str, Any], parent: str, settings: dict[str, str]) -> bool:
    """Whether the system, so set, plays a switch that has no option of its own."""
    return ("always" in ours or parent in ours.get("part of", ())) and all(
        settings.get(option, "off") == value for option, value in ours.get("with", {}).items()
    )


def _count_played(card: Card, line: Line, ours: dict[str, Any]) -> None:
    card.played += 1
    card.differences += [_remark(line, ours["but"])] if "but" in ours else []


def _values(text: str, name: str, card: Card) -> dict[str, tuple[Line, int]]:
    values: dict[str, tuple[Line, int]] = {}
    for number, written in enumerate(text.split("\n"), 1):
        line = Line(name, number, written.strip())
        switch, _, value = plain(written).rpartition("=")
        if switch.strip() and re.fullmatch(r"[0-9]{1,3}", value.strip()):
            # Some cards list a switch twice. It is on if either line says so.
            if not values.get(_key(switch), (line, 0))[1]:
                values[_key(switch)] = line, int(value)
        elif line.text:
            card.left_out.append(_remark(line, "a line of a card is NAME = 0 or NAME = 1"))
    return values


def _key(switch: str) -> str:
    return " ".join(switch.casefold().split())


def _remark(line: Line, problem: str) -> Remark:
    return Remark(line.file, line.number, line.text, problem)
