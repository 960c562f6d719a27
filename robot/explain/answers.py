"""The robot's call with its reasons."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..engine.auction.position import Force, Position
from ..engine.tables.candidates import Candidate
from ..games.auction import Auction
from ..judgement.deciding import Weighed
from ..table.calls import Call
from ..table.drawing import lines_html, side_by_side
from ..table.hands import Hand
from ..table.seats import Seat
from .cards import Grounds, wash
from .circumstances import Circumstances
from .comparisons import Findings
from .context import Context, is_past_game
from .meanings import caution
from .reasons import Reasons
from .remarks import remarks
from .shown import Ranges, exact_ranges
from .told import told_json
from .words import notices, titled


@dataclass(frozen=True)
class Answer:
    """Words and ranges are worked out when first read."""

    hand: Hand
    dealer: Seat
    _position: Position
    _choice: Candidate

    @property
    def call(self) -> Call:
        return self._choice.call

    @property
    def auction(self) -> Auction:
        """The calls before this one, as they were understood."""
        return self._position.auction_from(self.dealer)

    @property
    def meaning(self) -> str:
        return self._choice.name

    @property
    def principle(self) -> str:
        """Why the call is right, in a sentence. It is empty if the system gives none."""
        return self._reasons.lesson.sentence

    @property
    def rule(self) -> str:
        """The rule's file and line."""
        return self._choice.source

    @property
    def rule_text(self) -> str | None:
        return self._choice.rule.text if self._choice.rule else None

    @property
    def alert(self) -> bool:
        return self._after.signal.alert

    @property
    def forcing(self) -> Force:
        return self._after.force

    @property
    def notices(self) -> list[str]:
        is_spent = self.forcing == "game" and is_past_game(self._position, self.call)
        return notices(self._after.signal, "round" if is_spent else self.forcing, self.meaning)

    @property
    def shows(self) -> Ranges:
        """All that the table now knows of the hand."""
        return exact_ranges(self._after.reading)

    @cached_property
    def reasons(self) -> list[str]:
        findings = self.judgement if self.leaves_book else None
        facts = self._reasons.circumstances.holding(self.call) if findings else self._reasons.lines
        features = remarks(self._position, self.hand, self._choice, facts)
        return [*facts, *features, *([*findings.grounds, findings.statistics] if findings else [])]

    @cached_property
    def judgement(self) -> Findings | None:
        """What simulation found, if it compared calls here."""
        choice = self._choice
        if not isinstance(choice, Weighed):
            return None
        fit = Circumstances(self._position, self.hand).fit_suit
        return Findings(choice.comparison, self._position, self.dealer, fit)

    @property
    def leaves_book(self) -> bool:
        """Whether simulation chose another call than the rules do. `shows` is still what partner assumes."""
        return self.judgement is not None and self.judgement.book_call is not self.call

    @property
    def wash(self) -> Grounds | None:
        """Why the player would rather have the deal thrown in, before his first call."""
        return None if self._position.facts.me.turns else wash(self._position.rulebook, self.hand)

    @property
    def context(self) -> list[str]:
        """What partner has shown, and any call that had to be guessed at."""
        position, reasons = self._position, self._reasons
        figures = [] if self.leaves_book else reasons.figures
        context = Context(position, self.call, reasons.circumstances, self.reasons, figures)
        lines = [] if reasons.is_an_answer else [*context.partners_hand, *context.force]
        if self.wash:
            lines.append(f"This hand may claim a wash before the bidding. {self.wash}.")
        for before, after in position.history():
            if doubt := caution(after):
                lines.append(f"{self.dealer.left(before.turn)}'s {doubt}.")
        return lines

    @cached_property
    def alternatives(self) -> list[str]:
        """The other call that came closest, and what it lacks; or what simulation found."""
        if findings := self.judgement:
            return (
                []
                if self.leaves_book
                else list(filter(None, [findings.confirmation(self._reasons.discussed)]))
            )
        return self._reasons.nearest_miss

    def to_json(self, samples: int = 0) -> dict[str, Any]:
        """With so many of the simulated deals, if there were any."""
        extras: dict[str, Any] = {"wash": self.wash.to_json()} if self.wash else {}
        if told := told_json(self._position, self.dealer):
            extras["told"] = told
        if self.judgement:
            extras |= {"leaves_book": self.leaves_book, "judgement": self.judgement.to_json(samples)}
        return {
            "call": str(self.call),
            "meaning": self.meaning,
            "principle": self.principle,
            "alert": self.alert,
            "forcing": self.forcing,
            "rule": self.rule,
            "reasons": self.reasons,
            "shows": {name: list(ends) for name, ends in self.shows.items()},
        } | extras

    @property
    def headline(self) -> str:
        return f"{self.call.pretty}  {titled(self.meaning, self.notices)}"

    def __str__(self) -> str:
        lines = [
            self.headline,
            *(f"  {reason}" for reason in (self.principle, *self.reasons) if reason),
            *self.context,
            *self.alternatives,
        ]
        return "\n".join(lines + [f"Rule: {self.rule}"] * bool(self.rule))

    def __reduce__(self) -> tuple[object, ...]:
        return Answer, (self.hand, self.dealer, self._position, self._choice)

    def __repr__(self) -> str:
        return f"<Answer {self.call}: {self.meaning}>"

    def _repr_html_(self) -> str:
        return side_by_side([self.hand._repr_html_(), self.auction._repr_html_(), lines_html(str(self))])

    @cached_property
    def _after(self) -> Position:
        return self._position.after(self.call)

    @cached_property
    def _reasons(self) -> Reasons:
        return Reasons(self._position, self.hand, self._choice)
