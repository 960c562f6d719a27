"""Why the robot did not make some other call."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ..engine.candidates import Candidate
from ..engine.nearest import Swap, smallest_change
from ..engine.position import Position, counted
from ..engine.trace import Trace
from ..table.calls import PASS, Call
from ..table.hands import Hand
from .answers import Answer
from .conditions import Wording
from .words import listed


@dataclass(frozen=True)
class Objection:
    """What stood in one rule's way."""

    meaning: str
    rule: str
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class WhyNot:
    call: Call
    verdict: str
    objections: tuple[Objection, ...] = ()
    change: Swap | None = None

    @property
    def advice(self) -> str:
        if self.change is None:
            return ""
        given, taken = (listed([card.pretty for card in cards]) for cards in self.change[:2])
        size = "The smallest change" if self.change.is_smallest else "The smallest change found"
        return f"{size} that makes it {self.call.pretty}: {taken} in place of {given} ({self.change.hand})."

    def __str__(self) -> str:
        from .layout import why_text

        return why_text(self)

    def to_json(self) -> dict[str, Any]:
        change = self.change and {
            "give": list(map(str, self.change.given)),
            "take": list(map(str, self.change.taken)),
            "hand": str(self.change.hand),
            "smallest": self.change.is_smallest,
        }
        objections = [vars(objection) for objection in self.objections]
        return {"call": str(self.call), "verdict": self.verdict, "objections": objections, "change": change}


def why_not(answer: Answer, call: Call) -> WhyNot:
    findings = answer.judgement
    if answer.call is call:
        return WhyNot(call, f"{call.pretty} is the robot's call.")
    if findings and findings.book_call is call:
        return WhyNot(call, findings.summary)
    why = _by_the_book(answer._position, answer.hand, call)
    compared = findings.about(call) if findings else ""
    by_the_book = "By the book: " if answer.leaves_book and why.objections else ""
    return replace(why, verdict=f"{by_the_book}{why.verdict} {compared}".strip())


def _by_the_book(position: Position, hand: Hand, call: Call) -> WhyNot:
    choice = position.choose(counted(hand))
    if call not in position.opportunity.legal:
        objection = position.book.laws.objection(position.auction, call)
        return WhyNot(call, f"{call.pretty} is not legal: {objection}.")
    if call is PASS and position.facts.forced:
        force = "we are forced to game" if position.facts.we.game_forced else "partner's call is forcing"
        return WhyNot(call, f"Pass is ruled out: {force}.")
    own = [candidate for candidate in position.candidates if candidate.call is call]
    if not own:
        return WhyNot(call, f"{position.book.system.name} has no {call.pretty} in this auction.")
    trace = Trace(position.book, position.facts, hand)
    if any(trace.fits(candidate) for candidate in own):
        verdict = f"{call.pretty} fits, but {choice.call.pretty} ({choice.name}) comes first."
    else:
        verdict = f"The hand does not fit {call.pretty}."
    objections = dict.fromkeys(_objection(trace, candidate, choice) for candidate in own if candidate.rule)
    return WhyNot(call, verdict, tuple(objections), smallest_change(position, hand, call))


def _objection(trace: Trace, candidate: Candidate, choice: Candidate) -> Objection:
    assert candidate.rule
    phrases = Wording(trace).phrases(candidate.rule.condition, candidate.scope)
    failed = tuple(phrase.reason for phrase in phrases if not phrase.holds)
    return Objection(candidate.name, candidate.source, failed or (f"fits, but comes after {choice.source}",))
