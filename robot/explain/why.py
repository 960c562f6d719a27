"""Why the robot did not make some other call: what that call would show, set against the hand."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine.auction.position import Position, first_position
from ..engine.conditions.values import counted
from ..engine.dealing.nearest import Swap, smallest_change
from ..table.calls import PASS, Call
from ..table.hands import Hand
from ..table.seats import BoardConditions, Vulnerability
from .answers import Answer
from .contrasts import Contrast
from .meanings import force_on
from .misses import title
from .objections import case_against
from .principles import lesson
from .words import as_noun, capitalised, listed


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
    lesson: str = ""
    """Why the robot's own call is right, from its principle."""
    _is_telling: bool = field(default=True, repr=False, compare=False)
    """Whether the change mends the very fault that the verdict names."""

    @property
    def advice(self) -> str:
        if self.change is None:
            return ""
        return f"With {exchange(self.change)}, {as_noun(self.call)} would be right."

    def __str__(self) -> str:
        is_near = self.change is not None and len(self.change.given) == 1 and self._is_telling
        return "\n".join(
            [
                f"Why not {self.call.pretty}? {self.verdict}",
                *filter(None, [self.lesson]),
                *[self.advice] * is_near,
            ]
        )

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
    return replace(
        why,
        verdict=f"{by_the_book}{why.verdict} {compared}".strip(),
        lesson=why.lesson * (not answer.leaves_book),
    )


def _by_the_book(position: Position, hand: Hand, call: Call) -> WhyNot:
    if call not in position.facts.opportunity.legal:
        objection = position.rulebook.laws.objection(position.auction, call)
        return WhyNot(call, f"{call.pretty} is not legal: {objection}.")
    contrast = Contrast(position, hand, call)
    if call is PASS and position.facts.forced:
        verdict = f"{capitalised(force_on(position))}, so you may not pass."
        return WhyNot(call, verdict, lesson=_lesson(contrast, verdict))
    case, score = case_against(contrast), _by_the_score(position, hand, call)
    objections = [(miss.candidate, tuple(p.reason for p in miss.failed)) for miss in contrast.closest]
    objections += [(rule, (case,)) for rule in contrast.rules[:1] if contrast.fits and rule.rule]
    change = smallest_change(position, hand, call)
    return WhyNot(
        call,
        f"{case} {score}".strip(),
        tuple(Objection(rule.name, rule.source, reasons) for rule, reasons in objections),
        change,
        _lesson(contrast, case),
        change is not None and not score and contrast.is_mended_in(change.hand),
    )


def _lesson(contrast: Contrast, case: str) -> str:
    best = contrast.choice
    sentence = lesson(contrast.misses.wording.trace, best).sentence
    is_named = best.call is not PASS and f" {title(best)}" in case
    return sentence if is_named or not sentence else f"{capitalised(as_noun(best.call))} is right. {sentence}"


def _by_the_score(position: Position, hand: Hand, call: Call) -> str:
    for words, conditions in _other_scores(position):
        start = first_position(*position.rulebooks, conditions)
        if start.extended(position.auction.calls, position.notes).choose(counted(hand)).call is call:
            return f"{words}, {as_noun(call)} would be right."
    return ""


def _other_scores(position: Position) -> Iterator[tuple[str, BoardConditions]]:
    now, facts = position.conditions, position.facts
    if any(now.score):
        yield "The score decides: with no part-score", replace(now, score=(0, 0))
    if any(now.games) or not position.rulebook.laws.is_vulnerable(
        replace(now, vul=Vulnerability.BOTH), position.turn
    ):
        return
    for ours, theirs, words in (
        (not facts.we.vulnerable, facts.they.vulnerable, "if we were" + " not" * facts.we.vulnerable),
        (facts.we.vulnerable, not facts.they.vulnerable, "if they were" + " not" * facts.they.vulnerable),
    ):
        north_south, east_west = (theirs, ours) if position.turn.side else (ours, theirs)
        vul = ("none", "ns", "ew", "both")[north_south + 2 * east_west]
        yield f"The vulnerability decides: {words} vulnerable", replace(now, vul=Vulnerability(vul))


def exchange(change: Swap) -> str:
    given, taken = (listed([card.pretty for card in cards]) for cards in change[:2])
    return f"the {taken} in place of the {given}"
