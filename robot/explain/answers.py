"""The robot's call with its reasons."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from ..engine.auction.position import Force, Position
from ..engine.conditions.nodes import Length, Points
from ..engine.conditions.values import counted
from ..engine.tables.candidates import Candidate
from ..games.auction import Auction
from ..judgement.deciding import Weighed
from ..table.calls import PASS, Call
from ..table.drawing import lines_html, side_by_side
from ..table.hands import Hand
from ..table.seats import Seat
from ..table.strains import SUITS
from .cards import Grounds, wash
from .comparisons import Findings
from .meanings import caution, is_asked
from .misses import LONG_SUIT, Miss, Misses
from .phrases import Phrase, against, workings
from .principles import principle
from .shown import Ranges, contradicted, exact_ranges, promise
from .told import told_json
from .words import listed, notices, quantity, shape_of, titled

_ALTERNATIVES_SHOWN = 2
_MOST_FOR_A_TELLING_PASS = 12
_LEVELS = dict(enumerate(("two", "three", "four", "five", "six", "seven"), 2))
_LONGEST_REJECTION = 120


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
        return principle(self._position.rulebook.system, self._choice)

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
            return [*self.judgement.grounds, self.judgement.statistics]
        reasons = [phrase.reason for phrase in self._phrases]
        if self._choice.fallback:
            reasons.append("no call describes the hand, and this is the least misleading")
        return reasons or self._for_want_of_better()

    @cached_property
    def judgement(self) -> Findings | None:
        """What simulation found, if it compared calls here."""
        choice = self._choice
        return (
            Findings(choice.comparison, self._position, self.dealer) if isinstance(choice, Weighed) else None
        )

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
        partner = position.facts.partner
        is_slight = not partner.actions and partner.reading.promised[Points()][1] > _MOST_FOR_A_TELLING_PASS
        verb = "shown" if promised.startswith("at most") else "promised"
        lines = (
            [f"Partner has {verb} {promised}."]
            if promised and position.rulebook.laws.has_partnerships and not is_slight
            else []
        )
        if position.facts.forced and PASS in position.facts.opportunity.legal:
            is_to_game = position.facts.we.game_forced and not is_asked(position)
            lines.append("We are forced to game." if is_to_game else "Partner's call is forcing.")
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
        if is_asked(self._position) and self._after.signal.artificial:
            return []
        named = self._passed_over
        lines = filter(None, map(self._rejection, self._misses.one_card_away(self._choice, named)))
        return list(islice(lines, _ALTERNATIVES_SHOWN - bool(named)))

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
        return self._misses.telling(self._choice)

    @cached_property
    def _passed_over(self) -> Miss | None:
        """The nearest other call, if the chosen rule gives no reason of its own."""
        if self._choice.fallback or self._phrases:
            return None
        return self._misses.thought_of(self._choice)

    def _for_want_of_better(self) -> list[str]:
        position, points = self._position, f"{counted(self.hand).points} HCP"
        if position.candidates[0].rule is self._choice.rule:
            return ["the auction decides this call, whatever the hand"]
        if miss := self._passed_over:
            sums = workings(miss.failed)
            return [*sums, f"{miss.title} would need {against(miss.failed, sums)}"]
        me, partner, lengths = position.facts.me, position.facts.partner, self.hand.lengths
        if (
            self.call is PASS
            and me.actions
            and not contradicted(me.reading, self.hand)
            and (shown := promise(me.reading))
        ):
            return [f"{points} and {shape_of(self.hand)}", f"partner already expects {shown}"]
        shape = shape_of(self.hand) if max(lengths) >= LONG_SUIT else "no five-card suit"
        his = [suit for suit in SUITS if partner.reading.promised[Length(suit)][0] >= LONG_SUIT]
        support = [f"{quantity(str(lengths[suit] or 'no'), str(suit))} for partner" for suit in his]
        return [listed([points, shape, *support]), self._no_other_call()]

    def _no_other_call(self) -> str:
        facts, lengths = self._position.facts, self.hand.lengths
        long = [suit for suit in SUITS if lengths[suit] >= LONG_SUIT]
        if long and all(facts.they.bid[suit] for suit in long):
            return f"they have bid {listed(list(map(str, long)))}, where this hand's length is"
        level = min(facts.cheapest_level[suit] for suit in long or SUITS)
        if self.call is PASS and facts.contract_theirs and level in _LEVELS:
            return f"a bid would be at the {_LEVELS[level]} level, and none there shows such a hand"
        return "no other call here shows such a hand"

    def _rejection(self, miss: Miss) -> str:
        """A count that goes by the same name as one in the reasons, but comes out differently, shows why."""
        given = {figure.noun: figure.value for phrase in self._phrases for figure in phrase.figures}
        recounted = [f for p in miss.failed for f in p.figures if given.get(f.noun, f.value) != f.value]
        line = f"Not {miss.title}: needs {against(miss.failed, self.reasons)}."
        if len(line) > _LONGEST_REJECTION:
            return ""
        return (
            f"{line} That call counts the hand this way: {recounted[0].counted.partition(';')[0]}."
            if recounted
            else line
        )
