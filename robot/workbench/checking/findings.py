"""What a check finds."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...engine.auction.position import Position
from ...engine.conditions.values import counted
from ...engine.tables.candidates import Candidate
from ...language.source import SYSTEMS, Place
from ...language.syntax import Rule, Table, Waiver
from ...language.vocabulary import ERRORS
from ...table.calls import Call, format_calls
from ...table.hands import Hand
from ...table.seats import BoardConditions


class Witness(NamedTuple):
    """With North the dealer, the robot holds `hand` after `auction` and makes `call`."""

    auction: tuple[Call, ...]
    conditions: BoardConditions
    hand: Hand
    call: Call
    meaning: str
    rule: str

    @classmethod
    def at(cls, position: Position, hand: Hand) -> Witness:
        choice = position.choose(counted(hand))
        return cls(position.auction.calls, position.conditions, hand, choice.call, choice.name, choice.source)

    def to_json(self) -> dict[str, Any]:
        """A question of the line protocol, with its answer."""
        return {
            "hand": str(self.hand),
            "auction": format_calls(self.auction),
            "dealer": "N",
            "vul": self.conditions.vul.value,
            "score": "-".join(map(str, self.conditions.score)),
            **({"dummy": str(self.conditions.faced)} if self.conditions.faced else {}),
            "call": str(self.call),
            "meaning": self.meaning,
            "rule": self.rule,
        }


@dataclass(frozen=True)
class Finding:
    kind: str
    place: Place
    message: str
    proved: bool
    witness: Witness | None = None
    """None where no hand can show it, as when no hand fits a rule."""
    table: Table | None = None
    rules: tuple[Rule, ...] = ()
    frequency: float = 0
    """Roughly the share of deals on which it comes up, where that is known."""
    inherited: bool = False
    """The system that this one extends has it too."""
    waiver: Waiver | None = None

    @property
    def is_error(self) -> bool:
        return self.kind in ERRORS

    @property
    def severity(self) -> str:
        return "error" if self.is_error else "warning"

    @property
    def evidence(self) -> str:
        return "proved" if self.proved else "sampled"

    def to_json(self) -> dict[str, Any]:
        return {
            "file": openable(self.place),
            "line": self.place.line,
            "column": self.place.column,
            "severity": self.severity,
            "kind": self.kind,
            "message": self.message,
            "evidence": self.evidence,
            "witness": self.witness and self.witness.to_json(),
            "frequency": float(f"{self.frequency:.2g}") or None,
            "inherited": self.inherited,
            "waived": self.waiver and self.waiver.reason,
        }


@dataclass(frozen=True)
class Report:
    findings: list[Finding]
    """Those for the author to mend: errors first."""
    inherited: list[Finding]
    """Those that are the extended system's affair."""
    waived: list[Finding]
    positions: int
    tables_reached: int
    tables: int

    def passes(self, strict: bool = False) -> bool:
        return not any(strict or finding.is_error for finding in self.findings)


def is_shipped(place: Place) -> bool:
    return place.file.path is not None and place.file.path.is_relative_to(SYSTEMS)


def openable(place: Place) -> str:
    """The file's name as an editor can open it."""
    return str(place.file.path) if is_shipped(place) else place.file.name


def cited(candidate: Candidate) -> str:
    return f"{candidate.call.pretty} '{candidate.name}' ({candidate.source})"


def where(position: Position) -> str:
    calls = position.auction.calls
    return f"after {format_calls(calls)}" if calls else "as dealer"


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.0095 else f"{share:.1%}" if share >= 0.00095 else "under 0.1%"
