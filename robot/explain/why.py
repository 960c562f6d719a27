"""Why the robot did not make some other call."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ..engine.auction.position import Position
from ..engine.conditions.values import counted
from ..engine.dealing.nearest import Swap, smallest_change
from ..engine.tables.candidates import Candidate
from ..table.calls import PASS, Call
from ..table.hands import Hand
from .answers import Answer
from .misses import Misses
from .phrases import Limits
from .words import listed

_MOST_OBJECTIONS = 2
_ABOUT_AS_CLOSE = 5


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
        return (
            f"{size} that makes it {_as_noun(self.call)}: {taken} in place of {given} ({self.change.hand})."
        )

    def __str__(self) -> str:
        lines = [f"Why not {self.call.pretty}? {self.verdict}"]
        for objection in self.objections:
            lines += [f"  {objection.meaning} ({objection.rule})", *(f"    {r}" for r in objection.reasons)]
        return "\n".join(lines + [self.advice] * bool(self.advice))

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
    if call not in position.facts.opportunity.legal:
        objection = position.rulebook.laws.objection(position.auction, call)
        return WhyNot(call, f"{call.pretty} is not legal: {objection}.")
    if call is PASS and position.facts.forced:
        force = "we are forced to game" if position.facts.we.game_forced else "partner's call is forcing"
        return WhyNot(call, f"Pass is ruled out: {force}.")
    own = [candidate for candidate in position.candidates if candidate.call is call]
    if not own:
        return WhyNot(
            call,
            f"{position.rulebook.system.name} has no {_as_noun(call).removeprefix('a ')} in this auction.",
        )
    misses = Misses(position, hand)
    rules = sorted((c for c in own if c.rule), key=lambda c: (c.fallback, misses.distance(c)))
    if fitting := [candidate for candidate in own if not misses.distance(candidate)]:
        verdict = f"{call.pretty} fits, but {choice.call.pretty} ({choice.name}) comes first."
        reasons = (f"fits, but comes after {choice.source}",)
        objections = [Objection(c.name, c.source, reasons) for c in fitting[:1] if c.rule]
    else:
        verdict, objections = f"The hand does not fit {_as_noun(call)}.", _closest(misses, rules)
    return WhyNot(call, verdict, tuple(objections), smallest_change(position, hand, call))


def _as_noun(call: Call) -> str:
    return call.pretty if call.strain is not None else f"a {call.pretty.lower()}"


def _closest(misses: Misses, rules: list[Candidate]) -> list[Objection]:
    """The first rule, and the next that is not stopped by all the same things."""
    objections: list[Objection] = []
    said: list[set[object]] = []
    for candidate in rules:
        failed = misses.failed(candidate)
        faults: set[object] = {p.source.amount if isinstance(p.source, Limits) else p.need for p in failed}
        is_far = misses.distance(candidate) > misses.distance(rules[0]) + _ABOUT_AS_CLOSE
        if said and (is_far or candidate.fallback or any(earlier <= faults for earlier in said)):
            continue
        said.append(faults)
        objections.append(Objection(candidate.name, candidate.source, tuple(p.reason for p in failed)))
    return objections[:_MOST_OBJECTIONS]
