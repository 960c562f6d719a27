"""What a call means to the table, whoever holds what."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..engine.candidates import Candidate
from ..engine.position import Force, Position
from ..engine.trace import Trace
from ..table.calls import PASS, Call
from ..table.seats import Seat
from .conditions import RULED_OUT, Wording
from .phrases import least_demanding, needs
from .shown import Ranges, exact_ranges, promise, promised_ranges
from .words import notices

_MOST_NAMES = 2
_CAUTIONS = {
    "book": "",
    "contradiction": "does not fit this player's earlier calls, or the order of the rules",
    "unknown": "is not in the system",
}


@dataclass(frozen=True)
class Meaning:
    """One call, read from the auction alone."""

    seat: Seat
    call: Call
    meaning: str
    alert: bool
    forcing: Force
    notices: tuple[str, ...]
    needs: tuple[str, ...]
    """What each rule for the call asks of the hand."""
    promise: str
    """All that the player has now promised, in words."""
    shows: Ranges
    promised: Ranges
    rules: tuple[str, ...]
    caution: str
    """Why the reading is a guess, if it is one."""

    def to_json(self) -> dict[str, Any]:
        record = {**vars(self), "seat": self.seat.letter, "call": str(self.call)}
        return {key: value for key, value in record.items() if key != "notices"}


def meaning_of(after: Position, dealer: Seat) -> Meaning:
    """Of the call that led to this position."""
    assert after.parent
    before, reading = after.parent, after.reading
    return Meaning(
        dealer.left(before.turn),
        reading.call,
        name_of(after),
        after.signal.alert,
        after.force,
        tuple(notices(after.signal, after.force)),
        _requirements(before, reading.live),
        promise(reading, before.book),
        exact_ranges(reading),
        promised_ranges(reading),
        tuple(dict.fromkeys(candidate.source for candidate in reading.live if candidate.rule)),
        caution(after),
    )


def name_of(after: Position) -> str:
    names = list(dict.fromkeys(candidate.name for candidate in after.reading.live))
    if len(names) > _MOST_NAMES:
        return f"{names[0]}, or {len(names) - 1} other meanings"
    return ", or ".join(names) or "No agreed meaning"


def caution(after: Position) -> str:
    reading = after.reading
    if reading.fit == "book":
        return ""
    if reading.call is PASS and reading.facts.forced:
        return "Pass ignores a force, so it is taken to show nothing"
    taken = "so it gets the nearest reading" if reading.own else "so it is taken to show nothing"
    return f"{reading.call.pretty} {_CAUTIONS[reading.fit]}, {taken}"


def _requirements(position: Position, candidates: list[Candidate]) -> tuple[str, ...]:
    """What the rules ask of the hand here, less any that asks all that another does."""
    wording = Wording(Trace(position.book, position.facts))
    ways = [wording.phrases(c.rule.condition, c.scope) for c in candidates if c.rule]
    ways = [way for way in ways if RULED_OUT not in way]
    asking = [way for way in ways if way]
    kept = [needs(asking[n]) for n in least_demanding([{phrase.need for phrase in way} for way in asking])]
    return (*kept, "a hand that fits no other call") if kept and not all(ways) else tuple(kept)


def meanings_available(position: Position, dealer: Seat) -> list[Meaning]:
    """Of each call that the system has for the player on turn, given his earlier calls."""
    if position.is_over:
        return []
    onward = (position.after(call) for call in sorted({candidate.call for candidate in position.candidates}))
    return [meaning_of(after, dealer) for after in onward if after.reading.fit == "book"]
