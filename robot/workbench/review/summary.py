"""What a whole review comes to."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ...games.results import counted
from .costs import Cost
from .record import ReviewedBoard
from .verdicts import LABELS

_EXAMPLES = 5
_COUNTED_AS = {
    "agrees": ("agrees", "agree"),
    "alternative": ("sound alternative", "sound alternatives"),
    "close": ("close decision", "close decisions"),
    "misdescribes": ("misdescribes the hand", "misdescribe the hand"),
    "unjudged": ("cannot be judged", "cannot be judged"),
}


@dataclass
class Summary:
    boards: int = 0
    verdicts: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)
    """The first few of each kind of mistake."""
    costs: list[tuple[Cost, str]] = field(default_factory=list)
    """The mistakes that cost most, dearest first."""

    def add(self, review: ReviewedBoard) -> None:
        self.boards += 1
        for verdict in review.verdicts.values():
            self.verdicts[verdict.kind] += 1
            if verdict.mistake:
                self.mistakes[verdict.mistake] += 1
                name = f"{verdict.seat}'s {verdict.call.pretty} on board {review.board.number or self.boards}"
                if len(examples := self.examples.setdefault(verdict.mistake, [])) < _EXAMPLES:
                    examples.append(name)
                if verdict._cost:
                    self.costs.append((verdict._cost, name))
        self.costs = sorted(self.costs, key=lambda each: (each[0].scoring, -each[0].amount))[:_EXAMPLES]

    @property
    def costliest(self) -> str:
        named = ", ".join(f"{name} ({cost})" for cost, name in self.costs)
        return f"The costliest: {named}." if named else ""

    @property
    def totals(self) -> str:
        counts = ((self.verdicts[kind], words) for kind, words in _COUNTED_AS.items())
        parts = ", ".join(f"{count} {words[count != 1]}" for count, words in counts if count)
        calls = f"{counted(self.verdicts.total(), 'call')} on {counted(self.boards, 'board')}"
        return f"{calls}: {parts}." if parts else f"{calls}."

    @property
    def heading(self) -> str:
        if self.verdicts["unjudged"] == self.verdicts.total():
            return "No call could be judged."
        return "The commonest kinds of mistake:" if self.mistakes else "No mistakes were found."

    @property
    def commonest(self) -> list[str]:
        return [
            f"{kind.capitalize()} ({count}): {', '.join(self.examples[kind])}{', …' * (count > _EXAMPLES)}"
            for kind, count in self.mistakes.most_common()
        ]

    def to_json(self) -> dict[str, Any]:
        return {
            "boards": self.boards,
            "verdicts": {kind: self.verdicts[kind] for kind in LABELS},
            "mistakes": [{"mistake": kind, "count": count} for kind, count in self.mistakes.most_common()],
        }

    def __str__(self) -> str:
        return "\n".join(
            [self.totals, self.heading, *(f"  {line}" for line in self.commonest), self.costliest]
        ).rstrip()
