"""The robot's call with its reasons."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from ..engine.auction.position import Force, Position
from ..engine.conditions.values import counted
from ..engine.tables.candidates import Candidate
from ..games.auction import Auction
from ..judgement.deciding import Weighed
from ..table.calls import PASS, Call
from ..table.drawing import lines_html, side_by_side
from ..table.hands import Hand
from ..table.seats import Seat
from .cards import Grounds, wash
from .comparisons import Findings
from .meanings import caution
from .misses import Miss, Misses
from .phrases import Phrase
from .principles import principle
from .shown import Ranges, exact_ranges, promise
from .told import told_json
from .words import listed, notices, titled

_ALTERNATIVES_SHOWN = 2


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
        return "" if self.leaves_book else principle(self._position.rulebook.system, self._choice)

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
        return notices(self._after.signal, self.forcing, self.meaning)

    @property
    def shows(self) -> Ranges:
        """All that the table now knows of the hand."""
        return exact_ranges(self._after.reading)

    @cached_property
    def reasons(self) -> list[str]:
        if self.judgement and self.leaves_book:
            return [self.judgement.summary]
        reasons = [phrase.reason for phrase in self._phrases]
        if self._choice.fallback:
            reasons.append("no call describes the hand, and this is the least misleading")
        return reasons or self._for_want_of_better()

    @cached_property
    def judgement(self) -> Findings | None:
        """What simulation found, if it compared calls here."""
        return Findings(self._choice.comparison, self.dealer) if isinstance(self._choice, Weighed) else None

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
        position = self._position
        promised = promise(position.facts.partner.reading, position.rulebook)
        verb = "shown" if promised.startswith("at most") else "promised"
        lines = (
            [f"Partner has {verb} {promised}."]
            if promised and position.rulebook.laws.has_partnerships
            else []
        )
        if position.facts.forced and PASS in position.facts.opportunity.legal:
            lines.append(
                "We are forced to game." if position.facts.we.game_forced else "Partner's call is forcing."
            )
        if self.wash:
            lines.append(f"This hand may claim a wash before the bidding. {self.wash}.")
        for before, after in position.history():
            if doubt := caution(after):
                lines.append(f"{self.dealer.left(before.turn)}'s {doubt}.")
        return lines

    @cached_property
    def alternatives(self) -> list[str]:
        """The other calls that came closest, and what each lacks."""
        if findings := self.judgement:
            return [] if self.leaves_book else [findings.summary]
        named = self._passed_over
        shown = islice(self._misses.one_card_away(self.call, named), _ALTERNATIVES_SHOWN - bool(named))
        return [f"Not {miss.title}: needs {miss.needs}." for miss in shown]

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
    def _misses(self) -> Misses:
        return Misses(self._position, self.hand)

    @cached_property
    def _phrases(self) -> list[Phrase]:
        return self._misses.phrases(self._choice)

    @cached_property
    def _passed_over(self) -> Miss | None:
        """The nearest other call, if the chosen rule gives no reason of its own."""
        if self._choice.fallback or self._phrases:
            return None
        return self._misses.passed_over(self._choice)

    def _for_want_of_better(self) -> list[str]:
        if self._position.candidates[0].rule is self._choice.rule:
            return ["the system's call here with any hand"]
        whole = f"{counted(self.hand).points} HCP and a {'-'.join(map(str, counted(self.hand).shape))} shape"
        if miss := self._passed_over:
            return [listed(miss.has) or whole, f"{miss.title} would need {miss.needs}"]
        return [whole, "no other call fits the hand"]
