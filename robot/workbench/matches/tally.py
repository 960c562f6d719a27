"""The running totals of a match. They keep no board but the few worst."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import dropwhile
from math import sqrt
from typing import Any

from ...table.calls import PASS, format_calls
from .kinds import kind_of
from .playing import BoardResult, Choice

GROUPINGS = ("rule", "auction", "kind")
_SAMPLES = 4
_CALLS_LISTED = 6
_Z95 = 1.96


@dataclass
class Mean:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def margin(self) -> float | None:
        """Half the 95% interval; one board has none."""
        if self.count < 2:
            return None
        variance = max(0.0, self.squares - self.total * self.value) / (self.count - 1)
        return _Z95 * sqrt(variance / self.count)

    def to_json(self) -> dict[str, Any]:
        margin = self.margin
        ends = None if margin is None else [round(self.value + way * margin, 4) for way in (-1, 1)]
        return {"imps": round(self.value, 4), "interval": ends}


@dataclass
class Group:
    boards: int = 0
    won: int = 0
    lost: int = 0
    samples: list[tuple[int, int]] = field(default_factory=list)
    """The IMPs and numbers of the worst boards."""
    instead: Counter[str] = field(default_factory=Counter)
    """The second bidder's calls at the parting."""

    @property
    def net(self) -> int:
        return self.won - self.lost

    def add(self, imps: int, number: int, their_call: str) -> None:
        self.boards += 1
        self.won += max(imps, 0)
        self.lost -= min(imps, 0)
        self.samples = sorted([*self.samples, (imps, number)])[:_SAMPLES]
        self.instead[their_call] += 1


class Tally:
    """For each text in `watched` it keeps the `keep` worst boards of the groups whose names hold the text."""

    def __init__(self, watched: Iterable[str] = (), keep: int = 5) -> None:
        self.imps, self.doubled, self.silent = Mean(), Mean(), Mean()
        self.parted = 0
        self.groups: dict[str, dict[str, Group]] = {by: defaultdict(Group) for by in GROUPINGS}
        self.worst: dict[str, list[BoardResult]] = {text: [] for text in watched}
        self._keep = keep

    def add(self, result: BoardResult) -> None:
        self.imps.add(result.imps)
        if result.silent is not None:
            self.doubled.add(result.doubled)
            self.silent.add(result.silent)
        if (turn := result.parting) is None:
            return
        self.parted += 1
        names = group_names(result, turn)
        for by, name in names.items():
            self.groups[by][name].add(result.imps, result.board.number, str(result.choices_at(turn)[1].call))
        for text, worst in self.worst.items():
            if any(_is_named(name, text) for name in names.values()):
                worst[:] = sorted([*worst, result], key=lambda kept: kept.imps)[: self._keep]

    def ranked(self, by: str) -> list[tuple[str, Group]]:
        """The costliest first."""
        return sorted(self.groups[by].items(), key=lambda pair: (pair[1].net, -pair[1].lost, pair[0]))


def group_names(result: BoardResult, turn: int) -> dict[str, str]:
    ours, theirs = result.choices_at(turn)
    shared = list(dropwhile(lambda call: call is PASS, (c.call for c in result.tables[0].choices[:turn])))
    if len(shared) > _CALLS_LISTED:
        auction = "later in the auction"
    else:
        auction = f"{format_calls(shared) or 'opening'}: {ours.call}, not {theirs.call}"
    rule = _rule(ours) + (f", not {_rule(theirs)}" if theirs.rule else "")
    return {"rule": rule, "auction": auction, "kind": kind_of(result)}


def _rule(choice: Choice) -> str:
    return f"{choice.meaning} ({choice.rule})" if choice.rule else choice.meaning


def _is_named(name: str, text: str) -> bool:
    """Line 12 is not line 120."""
    name, text = name.casefold(), text.casefold().strip()
    return f"{text})" in name if text.rpartition(":")[2].isdigit() and ":" in text else text in name
