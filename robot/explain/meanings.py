"""What a call means to the table, whoever holds what."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

from ..engine.auction.position import Force, Position
from ..engine.auction.reading import Reading
from ..engine.auction.trace import Trace
from ..engine.tables.candidates import Candidate
from ..table.calls import PASS, Call
from ..table.seats import Seat
from .conditions import RULED_OUT, Wording
from .phrases import least_demanding, needs
from .principles import lesson
from .relevance import within_the_pack
from .shown import Ranges, exact_ranges, promise, promised_ranges
from .told import told_sentence
from .words import notices

_MOST_NAMES = 3
_MOST_PRINCIPLES = 2
_CAUTIONS = {
    "contradiction": "does not fit this player's earlier calls, or the order of the rules",
    "unknown": "is not in the system",
}


@dataclass(frozen=True)
class Meaning:
    """One call, read from the auction alone."""

    seat: Seat
    call: Call
    meaning: str
    principle: str
    """Why the call is made: a reason for each of its meanings, unless they are many."""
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
    """Why the reading is a guess, if it is one; or how the call's note was understood."""

    def to_json(self) -> dict[str, Any]:
        record = {**vars(self), "seat": self.seat.letter, "call": str(self.call)}
        return {key: value for key, value in record.items() if key != "notices"}


def meaning_of(after: Position, dealer: Seat) -> Meaning:
    """Of the call that led to this position."""
    assert after.parent
    before, reading = after.parent, after.reading
    names, live = names_of(after), _live(after)
    name = _in_words(names)
    return Meaning(
        dealer.left(before.turn),
        reading.call,
        name,
        _principle(before, live, names),
        after.signal.alert,
        after.force,
        tuple(notices(after.signal, after.force, name)),
        _requirements(before, reading, live),
        promise(reading, before.rulebook),
        exact_ranges(reading),
        promised_ranges(reading),
        tuple(dict.fromkeys(candidate.source for candidate in live if candidate.source)),
        caution(after),
    )


def _live(after: Position) -> list[Candidate]:
    """The call's rules, less any that needs cards which the others have shown."""
    live = after.reading.live
    return (_possible(after) if len(live) > 1 else []) or live


def _possible(after: Position) -> list[Candidate]:
    assert after.parent
    return within_the_pack(after.parent, after.reading.live, after.reading.promised.cells)


def _principle(position: Position, live: list[Candidate], names: list[str]) -> str:
    trace = Trace(position.rulebook, position.facts)
    sentences = dict.fromkeys(lesson(trace, c).sentence for name in names for c in live if c.name == name)
    is_brief = len(sentences) <= min(len(names), _MOST_PRINCIPLES)
    return " Or: ".join(sentences) if is_brief and all(sentences) else ""


def is_asked(position: Position) -> bool:
    """Whether the player on turn must answer a question of partner's."""
    live = position.facts.partner.reading.live
    return position.facts.forced and bool(live) and all(c.rule and c.rule.flags.asks for c in live)


def force_on(position: Position) -> str:
    """Why the player on turn may not pass."""
    if position.facts.we.game_forced:
        side = position.turn.side
        for before, after in position.history():
            if before.turn.side == side and after.sides[side].game_forced and not before.facts.we.game_forced:
                whose = "your" if before.turn is position.turn else "partner's"
                return f"{whose} {after.reading.call.pretty} ({name_of(after)}) forced us to game"
        return "we are forced to game"
    return f"{partners_call(position)} is forcing"


def after_partners_call(position: Position) -> Position:
    return [after for before, after in position.history() if before.turn is position.turn.partner][-1]


def partners_call(position: Position) -> str:
    after = after_partners_call(position)
    return f"partner's {after.reading.call.pretty} ({_in_words(names_of(after)[:1])})"


def name_of(after: Position) -> str:
    return _in_words(names_of(after))


def _in_words(names: list[str]) -> str:
    if len(names) > _MOST_NAMES:
        return f"{names[0]}, or {len(names) - 1} other meanings"
    return ", or ".join(names) or "No agreed meaning"


def names_of(after: Position) -> list[str]:
    """A system lists its exceptions first, but a reader wants the usual meaning first."""
    reading = after.reading
    names = list(dict.fromkeys(candidate.name for candidate in _live(after)))
    if len(names) > 1:
        names.sort(key=lambda name: -_share(reading, (c for c in reading.live if c.name == name)))
        # "Game raise" covers "Game raise with a long suit".
        names[1:] = [name for name in names[1:] if names[0].lower() not in name.lower()]
    return names


def _share(reading: Reading, candidates: Iterable[Candidate]) -> float:
    """Of all hands, those that the call shows and one of these rules may fit."""
    cells = reduce(or_, (reading.facts.cells(candidate.need)[0] for candidate in candidates))
    return reading.facts.evaluator.hand_sets[reading.promised.cells & cells].share


def caution(after: Position) -> str:
    reading = after.reading
    if after.telling or reading.fit in ("book", "described"):
        return told_sentence(after)
    if reading.call is PASS and after.parent and after.parent.facts.forced:
        return "Pass ignores a force, so it is taken to show nothing"
    taken = "so its meaning is a guess" if reading.own else "so it is taken to show nothing"
    return f"{reading.call.pretty} {_CAUTIONS[reading.fit]}, {taken}"


def _requirements(position: Position, reading: Reading, candidates: list[Candidate]) -> tuple[str, ...]:
    """What the rules ask of the hand here, commonest first, less any that asks all that another does."""
    if len(candidates) > 1:
        candidates = sorted(candidates, key=lambda candidate: -_share(reading, [candidate]))
    wording = Wording(Trace(position.rulebook, position.facts))
    ways = [wording.phrases(c.rule.condition, c.scope) for c in candidates if c.rule]
    ways = [way for way in ways if RULED_OUT not in way]
    asking = [way for way in ways if way]
    kept = list(map(needs, least_demanding(asking)))
    return (*kept, "a hand that fits no other call") if kept and not all(ways) else tuple(kept)


def meanings_available(position: Position, dealer: Seat) -> list[Meaning]:
    """Of each call that the system has for the player on turn, given all the earlier calls."""
    if position.is_over:
        return []
    onward = (
        position.after(call)
        for call in sorted({candidate.call for candidate in (*position.candidates, *position.described)})
    )
    known = [after for after in onward if after.reading.fit in ("book", "described")]
    return [meaning_of(after, dealer) for after in [a for a in known if _possible(a)] or known]
