"""What a call means to the table, whoever holds what."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..engine.candidates import Candidate
from ..engine.position import Force, Position
from ..engine.trace import Trace
from ..table.calls import PASS, Call
from ..table.seats import Seat
from .conditions import Wording
from .shown import Ranges, exact_ranges, promise, promised_ranges
from .words import listed, notices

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
        tuple(dict.fromkeys(filter(None, (requirement(before, candidate) for candidate in reading.live)))),
        promise(reading),
        exact_ranges(reading),
        promised_ranges(reading),
        tuple(dict.fromkeys(candidate.source for candidate in reading.live if candidate.rule)),
        caution(after),
    )


def name_of(after: Position) -> str:
    names = list(dict.fromkeys(candidate.name for candidate in after.reading.live))
    return " / ".join(names) or "No agreed meaning"


def caution(after: Position) -> str:
    reading = after.reading
    if reading.fit == "book":
        return ""
    if reading.call is PASS and reading.facts.forced:
        return "Pass ignores a force, so it is taken to show nothing"
    taken = "so it gets the nearest reading" if reading.own else "so it is taken to show nothing"
    return f"{reading.call.pretty} {_CAUTIONS[reading.fit]}, {taken}"


def requirement(position: Position, candidate: Candidate) -> str:
    """What a rule asks of the hand here."""
    if candidate.rule is None:
        return ""
    phrases = Wording(Trace(position.book, position.facts)).phrases(candidate.rule.condition, candidate.scope)
    needs = [phrase.need for phrase in phrases]
    return "; ".join(needs) if any(" or " in need for need in needs) and len(needs) > 1 else listed(needs)


def meanings_available(position: Position, dealer: Seat) -> list[Meaning]:
    """Of each call that the system has for the player on turn, given his earlier calls."""
    if position.is_over:
        return []
    onward = (position.after(call) for call in sorted({candidate.call for candidate in position.candidates}))
    return [meaning_of(after, dealer) for after in onward if after.reading.fit == "book"]
