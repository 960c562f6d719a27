"""The calls that a hand came close to, and what it lacks for each."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np

from ..engine.auction.position import Position
from ..engine.auction.trace import Trace
from ..engine.conditions.algebra import conjuncts
from ..engine.conditions.nodes import Length, Node, NthLongest, Points
from ..engine.conditions.values import Hands
from ..engine.dealing.nearest import one_card_changes
from ..engine.tables.candidates import Candidate
from ..games.results import BOOK_TRICKS
from ..language.vocabulary import MAJORS
from ..table.calls import DOUBLE, PASS, Call
from ..table.hands import Hand
from ..table.strains import SUITS
from .conditions import Wording
from .counts import parts_of
from .distances import OUT_OF_REACH, distance
from .phrases import Limits, Phrase, chief_faults
from .relevance import telling_parts, worth_saying
from .words import as_noun, in_words, number

_CLOSE, _WORTH_NAMING = 3, 4.5
_MOSTLY = 0.5
A_REAL_SUIT, LONG_SUIT, A_FIT = 4, 5, 8
_VERY_LONG = 6
_SHADED = 2
_A_DOUBLETON = 2
_HIGHEST_FOR_A_LONG_SUIT = 4
_LEAP = 3
"""The most levels by which a call that comes to mind is higher than the one made."""


def title(candidate: Candidate) -> str:
    """The call and its name: "2♥ (Simple raise)", "a penalty double"."""
    call, name = candidate.call, candidate.name
    if call.strain is None and re.fullmatch(rf"\w+ {call.pretty.lower()}", name):
        return f"{'an' if name[0] in 'AEIOU' else 'a'} {name.lower()}"
    if call.strain is None and name.startswith(("Doubling ", "Redoubling ")):
        return name[0].lower() + name[1:]
    if call.strain is None and call.pretty.lower() not in name.lower():
        return as_noun(call)
    if call.strain is not None and not call.level:
        return f"making it {call.strain}"
    # The floor has many rules for one natural bid, and the name of whichever is nearest would mislead.
    is_just_natural = call.strain is not None and not (candidate.is_agreed or candidate.signal.artificial)
    return as_noun(call) if is_just_natural else f"{as_noun(call)} ({name})"


class Miss(NamedTuple):
    candidate: Candidate
    failed: list[Phrase]

    @property
    def title(self) -> str:
        return title(self.candidate)

    @property
    def faults(self) -> list[Phrase]:
        return chief_faults(self.failed, self.candidate.call.strain)

    @property
    def obstacles(self) -> set[object]:
        return {p.source.amount if isinstance(p.source, Limits) else p.need for p in self.failed}


class Misses:
    def __init__(self, position: Position, hand: Hand) -> None:
        self.position, self.hand = position, hand
        self.wording = Wording(Trace(position.rulebook, position.facts, hand))
        assert self.wording.trace.counted is not None
        self._counted = self.wording.trace.counted
        self._distances: dict[Node, float] = {}

    def phrases(self, candidate: Candidate) -> list[Phrase]:
        return (
            self.wording.asked(candidate.rule.condition.conjuncts, candidate.scope) if candidate.rule else []
        )

    def telling(self, candidate: Candidate) -> list[Phrase]:
        """Of a rule that fits, the conditions that matter."""
        phrases = self.wording.asked(telling_parts(self.wording.trace, candidate), candidate.scope)
        call, facts = candidate.call, self.position.facts
        is_a_part_score = call.strain is not None and call.level < facts.we.game_level[call.strain]
        is_competing = is_a_part_score and facts.contract_theirs and not candidate.signal.invitational
        phrases = phrases or self.phrases(candidate)
        phrases = [p for p in phrases if not self._is_incidental(p, call)] or phrases
        said = worth_saying(phrases, is_competing) or (phrases[:1] if call is not PASS else [])
        said = self._by_the_law(said, call) if is_competing else said
        said = [p for p in said if call is not PASS or not _is_against_a_void(p)]
        return [
            self._as_a_shortfall(p, candidate) if call is PASS else self._as_promised(p, candidate)
            for p in said
        ]

    def _is_incidental(self, phrase: Phrase, call: Call) -> bool:
        """Whether it is a length in another player's suit that is no argument for the call."""
        limits, facts = phrase.source, self.position.facts
        if not isinstance(limits, Limits) or call is PASS:
            return False
        if not isinstance(limits.amount, Length):
            return bool(limits.shares) and not (limits.low or limits.amount.cards)
        suit, held = limits.amount.suit, limits.value or 0
        if facts.they.bid[suit] and suit is not call.strain:
            is_a_doubleton = held == _A_DOUBLETON and (bool(limits.low) or call.strain is not None)
            return is_a_doubleton or (held > _A_DOUBLETON and not limits.low)
        is_no_shortage = held > _A_DOUBLETON
        return (
            is_no_shortage and not limits.low and (suit is not call.strain or bool(facts.partner.bid[suit]))
        )

    def _as_promised(self, phrase: Phrase, choice: Candidate) -> Phrase:
        """What one rule asks is not something that the call needs, if another asks less."""
        limits, call = phrase.source, choice.call
        if call.strain is not None and re.match(rf"\d+[^\d ] {call.strain} between us", phrase.reason):
            # Half a card is only the system's guess at partner's length.
            return phrase._replace(reason=f"{self.hand.lengths[call.strain]} {call.strain}")
        if isinstance(limits, Limits) and limits.is_of_both and limits.low and not limits.is_a_best_case:
            if choice.signal.invitational and limits.reach and limits.reach.high is None:
                return phrase._replace(reason=limits.reach.apart)
            is_bare = phrase.reason == limits.phrase().reason
            if is_bare and (
                not limits.is_plainly_met or ("(needs " in phrase.reason and limits.low % 0.25 == 0)
            ):
                return phrase._replace(reason=self._held_against(limits, choice))
            return phrase
        if isinstance(limits, Limits) and limits.amount is NthLongest(0) and limits.low:
            return phrase._replace(reason=f"a suit of {in_words(int(limits.value or 0), 'cards')}")
        if isinstance(limits, Limits) and limits.amount is NthLongest(1) and limits.ends[1] < LONG_SUIT - 1:
            return phrase._replace(reason="no second suit")
        if (shortage := self.shortage(phrase)) and not (phrase.figures[0].high is None and call.level):
            return phrase._replace(reason=shortage)
        if isinstance(limits, Limits) and limits.amount.points and not limits.low:
            if any(other.name != choice.name for other in self.position.after(call).reading.live):
                return phrase._replace(reason=phrase.reason.partition(" (at most")[0])
            return phrase._replace(
                reason=phrase.reason.replace(" (at most", f" ({as_noun(call)} shows at most")
            )
        if isinstance(limits, Limits) and isinstance(limits.amount, Length | Points) and limits.low:
            slack = _SHADED if limits.amount.points else 0
            is_old = limits.low <= self.position.facts.me.reading.promised[limits.amount][0]
            low, high = self._range(call, limits.amount)
            without_its_need = phrase._replace(reason=phrase.reason.partition(" (needs")[0])
            if low + slack < limits.low:
                return without_its_need
            is_no_limit = limits.ends[1] >= self.position.facts.me.reading.promised[limits.amount][1]
            if limits.amount.points and (is_no_limit or self.position.facts.partner.invited):
                return limits._replace(high=None).phrase() if limits.high else phrase
            if is_old or limits.ends[1] + slack < high:
                return without_its_need
        return phrase

    def _held_against(self, limits: Limits, choice: Candidate) -> str:
        """A count of both hands, and what it is enough for."""
        goal, reach = self._aim(choice), limits.reach
        # A total well above what an invitation needs would argue for bidding game.
        if choice.signal.invitational and reach and reach.low > limits.ends[0]:
            return reach.apart
        return limits.concluding(
            "enough to invite" if choice.signal.invitational else goal and f"enough for {goal}"
        )

    def _by_the_law(self, phrases: list[Phrase], call: Call) -> list[Phrase]:
        """With a trump for every trick that is bid, the trumps are the reason and the points are not."""
        tricks = BOOK_TRICKS + call.level
        for phrase in phrases:
            for fit in phrase.figures:
                if fit.shares and fit.noun == f"{call.strain} between us" and (fit.value or 0) >= tricks:
                    enough = "more than enough" if (fit.value or 0) > tricks else "enough"
                    law = f"{fit.fact}: {enough} to compete for {in_words(tricks, 'tricks')}"
                    rest = [
                        p
                        for p in phrases
                        if p is not phrase and not (" = " in p.reason or any(f.reach for f in p.figures))
                    ]
                    return [phrase._replace(reason=law), *rest]
        return phrases

    def shortage(self, phrase: Phrase) -> str:
        """A length that matters because another player has bid the suit, with whose suit it is."""
        limits, facts = phrase.source, self.position.facts
        if not (isinstance(limits, Limits) and isinstance(limits.amount, Length)):
            return ""
        held = "only " * bool(limits.value and not limits.low) + limits.fact
        if (
            facts.partner.bid[limits.amount.suit]
            or facts.partner.reading.promised[limits.amount][0] >= LONG_SUIT
        ):
            return f"{held} for partner" * (not limits.low and (limits.value or 0) < A_REAL_SUIT)
        suit = limits.amount.suit
        is_theirs = facts.they.bid[suit] and not facts.me.bid[suit]
        return f"{held}, their suit" * bool(is_theirs and limits.noun == str(suit))

    def _aim(self, choice: Candidate) -> str:
        """What a count of both hands is held against; nothing for a bid that is only a step on the way."""
        call, signal = choice.call, choice.signal
        if call.strain is None or not call.level or signal.artificial or signal.forces:
            return ""
        if call.level >= BOOK_TRICKS:
            return "a grand slam" if call.level > BOOK_TRICKS else "a small slam"
        return "game" if call.level == self.position.facts.we.game_level[call.strain] else call.pretty

    def _as_a_shortfall(self, phrase: Phrase, choice: Candidate) -> Phrase:
        """A ceiling that a pass is under is said as the figure that the next call needs.

        Not so for points: which call they just miss is an accident of the table.
        """
        limits, facts = phrase.source, self.position.facts
        if not isinstance(limits, Limits) or ": " in phrase.reason:
            return phrase
        suit = limits.amount.suit if isinstance(limits.amount, Length) else None
        is_partners = suit is not None and bool(facts.partner.bid[suit])
        if limits.low or not limits.high:
            return phrase._replace(reason=f"{limits.fact} for partner") if is_partners else phrase
        if limits.amount.points:
            return phrase._replace(reason=limits.fact)
        needed = [
            (figure.low, self.distance(rival), rival.call)
            for rival in takewhile(lambda each: each is not choice, self.position.candidates_as_tried())
            if rival.table is choice.table and rival.call is not PASS
            for fault in self.failed(rival)
            for figure in fault.figures
            if figure.amount is limits.amount and figure.low and figure.low > limits.high
        ]
        held = "only " * bool(suit is not None and limits.value) + limits.fact
        if not needed:
            name = "a raise" if is_partners else "bidding on" if facts.me.bids else "a bid"
            if limits.fit_in is not None or (suit is not None and name == "bidding on"):
                # No one length decides whether to go on, so a figure would be false of some other call.
                return phrase._replace(reason=held)
            reason = f"{held}, and {name} would need {number(limits.high + 1)}"
            return phrase if limits.amount.fractional or limits.high % 1 else phrase._replace(reason=reason)
        low, _, call = min(needed)
        if suit is not None and call.strain not in (None, suit):
            return phrase._replace(reason=self.shortage(phrase) or phrase.reason)
        return phrase._replace(reason=f"{held}, and {self._as_a_next_step(call)} needs {number(low)}")

    def _as_a_next_step(self, call: Call) -> str:
        facts, strain = self.position.facts, call.strain
        if self.position.auction.bid is None:
            return "an opening bid"
        if call is DOUBLE and facts.contract_doubled:
            return "a redouble"
        is_a_raise = strain is not None and strain in SUITS and facts.partner.bid[strain]
        if is_a_raise and strain is not None and call.level > facts.cheapest_level[strain]:
            return "a raise"
        return "a raise to " * bool(is_a_raise) + as_noun(call)

    def _range(self, call: Call, amount: Node) -> tuple[float, float]:
        return self.position.after(call).reading.promised[amount]

    def failed(self, candidate: Candidate) -> list[Phrase]:
        rule = candidate.rule
        return self.wording.asked(rule.condition.conjuncts, candidate.scope, only_failed=True) if rule else []

    def distance(self, candidate: Candidate) -> float:
        return sum(map(self._distance, conjuncts(candidate.need)))

    def _distance(self, part: Node) -> float:
        if part not in self._distances:
            self._distances[part] = distance(part, self._counted, self.position.facts)
        return self._distances[part]

    def nearest(self, rules: Iterable[Candidate]) -> list[Candidate]:
        """A call's rules, nearest first. Those for a suit as long as the hand's come before the rest."""
        return sorted(rules, key=lambda c: (c.fallback, self.wants_a_longer_suit(c), self.distance(c)))

    def wants_a_longer_suit(self, candidate: Candidate) -> bool:
        suit, sets = candidate.call.strain, self.position.facts.evaluator.hand_sets
        if suit is None or suit not in SUITS or not (cells := self.position.facts.cells(candidate.need)[0]):
            return False
        return sets[cells][Length(suit)][0] > self.hand.lengths[suit]

    def thought_of(self, choice: Candidate) -> Call | None:
        """The call that a player would have considered, in place of one that asks nothing of the hand."""
        facts, by_call = self.position.facts, dict[Call, list[Candidate]]()
        possible = facts.me.reading.possible.cells
        for candidate in takewhile(lambda each: each is not choice, self.position.candidates_as_tried()):
            is_other = candidate.call is not choice.call and candidate.name != choice.name
            if is_other and self._comes_to_mind(candidate) and possible & facts.cells(candidate.need)[0]:
                by_call.setdefault(candidate.call, []).append(candidate)
        rules = [self.nearest(each)[0] for each in by_call.values()]
        rules.sort(key=lambda rule: (not self._is_in_a_very_long_suit(rule), self.distance(rule)))
        for rule in rules:
            is_obvious = self._is_in_a_very_long_suit(rule) or self.position.auction.bid is None
            if self._is_in_a_very_long_suit(rule) and not (rule.is_agreed or facts.me.actions):
                return rule.call
            if self.distance(rule) < (OUT_OF_REACH if is_obvious else _WORTH_NAMING):
                miss = self.miss(rule)
                is_simple = len(miss.failed) == 1 or (is_obvious and not self.wants_a_longer_suit(rule))
                if is_simple and miss.failed and all(_is_plain_to_see(p, rule.call) for p in miss.faults):
                    return rule.call
        return None

    def _comes_to_mind(self, candidate: Candidate) -> bool:
        """Whether it is a natural bid of notrump, or of a suit that the hand or the partnership holds."""
        suit, facts, signal = candidate.call.strain, self.position.facts, candidate.signal
        if suit is None or candidate.fallback or (signal.alert or signal.artificial):
            return False
        if suit not in SUITS:
            return facts.contract_ours and bool(facts.partner.actions)
        length = self.hand.lengths[suit]
        if self.position.auction.bid is None:
            return candidate.call.level <= max(length - 4, 1) and (
                length >= LONG_SUIT or candidate.call.level == 1
            )
        has_a_fit = length + facts.partner.reading.promised[Length(suit)][0] >= A_FIT
        is_cheapest = candidate.call.level == facts.cheapest_level[suit]
        if facts.contract_theirs and facts.contract_game and length < _VERY_LONG:
            return False
        return (is_cheapest and length >= LONG_SUIT) or (has_a_fit and (is_cheapest or facts.contract_ours))

    def _is_in_a_very_long_suit(self, candidate: Candidate) -> bool:
        suit, facts = candidate.call.strain, self.position.facts
        if suit is None or suit not in SUITS or facts.contract_ours or facts.they.bid[suit]:
            return False
        return self.hand.lengths[suit] >= _VERY_LONG and candidate.call.level <= _HIGHEST_FOR_A_LONG_SUIT

    def one_card_away(self, choice: Candidate) -> Iterator[Miss]:
        """The other calls that a change of one card would bring about, for want of one thing that is plain to
        see; nearest first. A rule is left out if meeting its needs would mostly lead to some earlier call."""
        hands = Hands(one_card_changes(self.hand))
        choices = self.position.choose_many(hands)
        candidates = list(islice(self.position.candidates_as_tried(), choices.max() + 1))
        calls = np.array([candidate.call for candidate in candidates])[choices]
        rivals = [candidates[n] for n in sorted(set(choices.tolist())) if not candidates[n].fallback]
        for candidate in sorted(rivals, key=self.distance):
            if candidate.call in (choice.call, PASS) or not 0 < self.distance(candidate) < _CLOSE:
                continue
            fitting = hands.satisfy(self.position.facts.folded(candidate.need))
            if (calls[fitting] == candidate.call).mean() >= _MOSTLY:
                miss = self.miss(candidate)
                if len(miss.failed) == 1 and self.rules_out(miss.failed[0], candidate.call):
                    yield from [miss] * self._is_tempting(candidate, choice)

    def _is_tempting(self, rival: Candidate, choice: Candidate) -> bool:
        """Whether it is the same strain at another level, a raise of partner's major or a notrump opening."""
        strain = rival.call.strain
        if not 0 < rival.call.level <= choice.call.level + _LEAP or rival.signal.artificial:
            return False
        if strain is choice.call.strain:
            return not choice.signal.artificial and (rival.is_agreed or choice.signal.invitational)
        if strain is not None and strain in MAJORS:
            return bool(self.position.facts.partner.bid[strain])
        return strain not in SUITS and self.position.auction.bid is None

    def rules_out(self, fault: Phrase, call: Call) -> bool:
        """Whether it is a count that stands in the way of the call, and not only of one of its rules."""
        limits = fault.source
        if not isinstance(limits, Limits) or limits.value is None or not limits.is_plain:
            return False
        if isinstance(limits.amount, Length | Points):
            low, high = self._range(call, limits.amount)
            return not low <= limits.value <= high
        return not limits.shares

    def miss(self, candidate: Candidate) -> Miss:
        failed = self.failed(candidate)
        if any(isinstance(p.source, Limits) and None not in (p.source.low, p.source.high) for p in failed):
            kin = [c for c in self.position.candidates_for(candidate.call) if c.name == candidate.name]
            others = [p.source for c in kin if c is not candidate for p in self.failed(c)]
            failed = [_widened(p, [other for other in others if isinstance(other, Limits)]) for p in failed]
        return Miss(candidate, list(map(self._as_support, failed)))

    def _as_support(self, fault: Phrase) -> Phrase:
        """Too few trumps between the hands, as the length that this one would need."""
        fit = fault.source
        if not (isinstance(fit, Limits) and fit.is_joint and fit.low and fit.high is None):
            return fault
        suits = [part.suit for part in parts_of(fit.amount) if isinstance(part, Length)]
        if fit.amount.points or fit.amount.cards or len(suits) != 1:
            return fault
        held = self.hand.lengths[suits[0]]
        needed = math.ceil(held + fit.low - (fit.value or 0))
        return Limits.of_length(suits[0], held, needed).phrase(fault.miss)


def _is_against_a_void(phrase: Phrase) -> bool:
    limits = phrase.source
    return isinstance(limits, Limits) and isinstance(limits.amount, Length) and limits.ends == (1, math.inf)


def _is_plain_to_see(phrase: Phrase, call: Call) -> bool:
    """Whether a figure or a holding shows the fault. A rule that wants another shape is for another hand."""
    is_aside = any(
        f.is_joint or (isinstance(f.amount, Length) and f.amount.suit is not call.strain)
        for f in phrase.figures
    )
    is_of_shape = any(part.endswith(" shape") for part in phrase.has)
    return bool(phrase.has) and not (is_aside or is_of_shape or phrase.is_safeguard)


def _widened(phrase: Phrase, others: list[Limits]) -> Phrase:
    """Where one rule has 5 cards and its twin 6 or more, the call needs 5+."""
    limits = phrase.source
    if not isinstance(limits, Limits) or limits.value is None:
        return phrase
    low, high = limits.ends
    ranges = sorted(other.ends for other in others if other.amount is limits.amount)
    for start, end in ranges + ranges[::-1]:
        if start <= high + 1 and end >= low - 1 and not min(low, start) <= limits.value <= max(high, end):
            low, high = min(low, start), max(high, end)
    return limits.between(low, high).phrase(phrase.miss)
