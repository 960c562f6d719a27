"""The robot's call with its reasons."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..engine.candidates import Candidate
from ..engine.position import Force, Position
from ..engine.trace import Trace
from ..games.auction import Auction
from ..judgement.deciding import Weighed
from ..table.calls import PASS, Call
from ..table.drawing import lines_html, side_by_side
from ..table.hands import Hand
from ..table.seats import Seat
from .cards import Grounds, wash
from .comparisons import Findings
from .conditions import Phrase, Wording
from .meanings import caution
from .shown import Ranges, exact_ranges, promise
from .words import listed, notices

_NEAR_MISS = 3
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
    def rule(self) -> str:
        """The rule's file and line."""
        return self._choice.source

    @property
    def alert(self) -> bool:
        return self._after.signal.alert

    @property
    def forcing(self) -> Force:
        return self._after.force

    @property
    def notices(self) -> list[str]:
        return notices(self._after.signal, self.forcing)

    @property
    def shows(self) -> Ranges:
        """All that the table now knows of the hand."""
        return exact_ranges(self._after.reading)

    @cached_property
    def reasons(self) -> list[str]:
        if self.judgement and self.leaves_book:
            return [self.judgement.summary]
        reasons = [phrase.reason for phrase in self._phrases(self._choice)]
        if self._choice.fallback:
            reasons.append("no call describes the hand, and this is the least misleading")
        if not reasons:
            is_first = self._choice.rule is self._position.candidates[0].rule
            reasons.append(
                "the system's call here with any hand" if is_first else "no other call fits the hand"
            )
        return reasons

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
        return None if self._position.facts.me.turns else wash(self._position.book, self.hand)

    @property
    def context(self) -> list[str]:
        """What partner has shown, and any call that had to be guessed at."""
        position = self._position
        promised = promise(position.facts.partner.reading)
        lines = (
            [f"Partner has promised {promised}."] if promised and position.book.laws.has_partnerships else []
        )
        if position.facts.forced and PASS in position.opportunity.legal:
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
        misses: dict[Call, tuple[float, str]] = {}
        for candidate in self._position.candidates:
            if candidate.call is self.call or candidate.fallback:
                continue
            failed = [phrase for phrase in self._phrases(candidate) if not phrase.holds]
            miss = sum(phrase.miss for phrase in failed)
            if failed and miss < misses.get(candidate.call, (float("inf"),))[0]:
                needs = listed([phrase.need for phrase in failed])
                misses[candidate.call] = (
                    miss,
                    f"Not {candidate.call.pretty} ({candidate.name}): needs {needs}.",
                )
        nearest = sorted(misses.values(), key=lambda pair: pair[0])[:_ALTERNATIVES_SHOWN]
        return [
            words
            for n, (miss, words) in enumerate(nearest)
            if miss <= _NEAR_MISS or (self.call is PASS and not n)
        ]

    def to_json(self, samples: int = 0) -> dict[str, Any]:
        """With so many of the simulated deals, if there were any."""
        extras: dict[str, Any] = {"wash": self.wash.to_json()} if self.wash else {}
        if self.judgement:
            extras |= {"leaves_book": self.leaves_book, "judgement": self.judgement.to_json(samples)}
        return {
            "call": str(self.call),
            "meaning": self.meaning,
            "alert": self.alert,
            "forcing": self.forcing,
            "rule": self.rule,
            "reasons": self.reasons,
            "shows": {name: list(ends) for name, ends in self.shows.items()},
        } | extras

    def __str__(self) -> str:
        from .layout import answer_text

        return answer_text(self)

    def __repr__(self) -> str:
        return f"<Answer {self.call}: {self.meaning}>"

    def _repr_html_(self) -> str:
        return side_by_side([self.hand._repr_html_(), self.auction._repr_html_(), lines_html(str(self))])

    @cached_property
    def _after(self) -> Position:
        return self._position.after(self.call)

    @cached_property
    def _wording(self) -> Wording:
        return Wording(Trace(self._position.book, self._position.facts, self.hand))

    def _phrases(self, candidate: Candidate) -> list[Phrase]:
        return self._wording.phrases(candidate.rule.condition, candidate.scope) if candidate.rule else []
