"""The calls that a hand came close to, and what it lacks for each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..engine.auction.position import Position
from ..engine.auction.trace import Trace
from ..engine.conditions.algebra import conjuncts
from ..engine.conditions.nodes import AtLeast, Node
from ..engine.conditions.values import Hands
from ..engine.dealing.nearest import one_card_changes
from ..engine.tables.candidates import Candidate
from ..table.calls import PASS, Call
from ..table.hands import Hand
from ..table.strains import SUITS
from .conditions import Wording
from .distances import OUT_OF_REACH, distance
from .phrases import Limits, Phrase, as_a_shortfall, needs
from .relevance import each_once, telling_parts
from .words import as_noun

_CLOSE = 3
_MOSTLY = 0.5
_SIMPLE = 3
_FAR_FROM_A_DOUBLE = 9
LONG_SUIT = 5
_MOST_NEEDS = 2
_WORTH_NAMING = 4.5
_EACH_LEVEL_SKIPPED = 2


def title(candidate: Candidate) -> str:
    """The call and its name: "2♥ (Simple raise)", "a penalty double"."""
    call, name = candidate.call, candidate.name
    if call.strain is None and re.fullmatch(rf"\w+ {call.pretty.lower()}", name):
        return f"{'an' if name[0] in 'AEIOU' else 'a'} {name.lower()}"
    if call.strain is None and name.startswith(("Doubling ", "Redoubling ")):
        return name[0].lower() + name[1:]
    return f"{as_noun(call)} ({name})"


class Miss(NamedTuple):
    candidate: Candidate
    failed: list[Phrase]

    @property
    def title(self) -> str:
        return title(self.candidate)

    @property
    def needs(self) -> str:
        return needs(self.failed)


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
        phrases = each_once(phrases or self.phrases(candidate))
        return list(map(as_a_shortfall, phrases)) if candidate.call is PASS else phrases

    def failed(self, candidate: Candidate) -> list[Phrase]:
        rule = candidate.rule
        return self.wording.asked(rule.condition.conjuncts, candidate.scope, only_failed=True) if rule else []

    def distance(self, candidate: Candidate) -> float:
        return sum(map(self._distance, conjuncts(candidate.need)))

    def _distance(self, part: Node) -> float:
        if part not in self._distances:
            self._distances[part] = distance(part, self._counted, self.position.facts)
        return self._distances[part]

    def _could_be_within(self, candidate: Candidate, limit: float) -> bool:
        """Tries the conditions that do not depend on the auction, as they are quick."""
        return sum(map(self._distance, conjuncts(candidate.settled))) < limit

    def _passed_over(self, choice: Candidate) -> Miss | None:
        """The nearest call before a choice that asks nothing of the hand. A pass is not set against a
        convention, nor any call against one that the player's earlier calls have denied."""
        position, best, nearest = self.position, float("inf"), None
        possible = position.facts.me.reading.possible.cells
        for candidate in position.candidates:
            if candidate is choice:
                break
            signal = candidate.signal
            is_convention = signal.alert or (signal.artificial and candidate.call.strain is not None)
            if candidate.call is choice.call or candidate.fallback or (choice.call is PASS and is_convention):
                continue
            handicap = self._skipped(candidate.call) * _EACH_LEVEL_SKIPPED
            limit = min(best, _WORTH_NAMING) - handicap if handicap else best
            if limit <= 0 or not self._could_be_within(candidate, limit):
                continue
            miss = self.distance(candidate) + handicap
            if miss >= best or not possible & position.facts.evaluator.bounds.possible[candidate.settled]:
                continue
            if miss <= _WORTH_NAMING or (not handicap and self._lacks_only_points(candidate)):
                best, nearest = miss, candidate
        return self.miss(nearest) if nearest else None

    def _in_the_longest_suit(self, choice: Candidate) -> Miss | None:
        """The natural bid that a player would think of first, however far the hand is from it."""
        lengths, possible = self.hand.lengths, self.position.facts.me.reading.possible.cells
        bids = [
            c
            for c in self.position.candidates
            if c.call.strain in SUITS
            and lengths[c.call.strain] == max(*lengths, LONG_SUIT)
            and c.call is not choice.call
            if not (c.signal.artificial or c.signal.alert or c.fallback or self._skipped(c.call))
            if 0 < self.distance(c) < OUT_OF_REACH and possible & self.position.facts.cells(c.need)[0]
        ]
        misses = (self.miss(candidate) for candidate in sorted(bids, key=self.distance)[:1])
        return next((miss for miss in misses if len(miss.failed) <= _MOST_NEEDS), None)

    def thought_of(self, choice: Candidate) -> Miss | None:
        """The call that a player would have considered, in place of one that asks nothing of the hand."""
        nearest = self._passed_over(choice)
        if nearest and any(_is_too_long(phrase) for phrase in nearest.failed):
            nearest = None
        far = self.distance(nearest.candidate) if nearest else OUT_OF_REACH
        if (
            far > _WORTH_NAMING
            and not self.position.facts.me.actions
            and (miss := self._in_the_longest_suit(choice))
        ):
            return miss
        is_far_fetched = nearest and nearest.candidate.call.strain is None and far > _FAR_FROM_A_DOUBLE
        return None if is_far_fetched else nearest

    def one_card_away(self, choice: Candidate, named: Miss | None = None) -> Iterator[Miss]:
        """The other calls that a change of one card would bring about, nearest first. A rule is left out if
        meeting its needs would mostly lead to some earlier call, and so is a need that has been named.
        What a pass needs is only the reverse of the reasons given."""
        hands = Hands(one_card_changes(self.hand))
        choices = self.position.choose_many(hands)
        candidates = list(islice(self.position.candidates_as_tried(), choices.max() + 1))
        calls = np.array([candidate.call for candidate in candidates])[choices]
        rivals = [candidates[n] for n in sorted(set(choices.tolist())) if not candidates[n].fallback]
        said: set[object] = {choice.call, PASS} | ({named.candidate.call, named.needs} if named else set())
        for candidate in sorted(rivals, key=self.distance):
            if candidate.call in said or not 0 < self.distance(candidate) <= _CLOSE:
                continue
            fitting = hands.satisfy(self.position.facts.folded(candidate.need))
            if (calls[fitting] == candidate.call).mean() >= _MOSTLY:
                miss = self.miss(candidate)
                is_clear = len(miss.failed) <= _MOST_NEEDS and all(map(_is_plain_to_see, miss.failed))
                if (
                    miss.needs not in said
                    and is_clear
                    and (candidate.rule is not choice.rule or miss.failed[0].figures)
                ):
                    yield miss
                said |= {candidate.call, miss.needs}

    def _skipped(self, call: Call) -> int:
        cheapest = self.position.facts.cheapest_level
        return 0 if call.strain is None else max(call.level - cheapest[call.strain], 0)

    def _lacks_only_points(self, candidate: Candidate) -> bool:
        failed = list(filter(self._distance, conjuncts(candidate.need)))
        is_one_thing = len(failed) == 1 or all(
            isinstance(part, AtLeast) and part.size <= _SIMPLE for part in failed
        )
        return is_one_thing and all(part.points for part in failed)

    def miss(self, candidate: Candidate) -> Miss:
        failed = self.failed(candidate)
        if any(isinstance(p.source, Limits) and None not in (p.source.low, p.source.high) for p in failed):
            kin = [c for c in self.position.candidates_for(candidate.call) if c.name == candidate.name]
            others = [p.source for c in kin if c is not candidate for p in self.failed(c)]
            failed = [_widened(p, [other for other in others if isinstance(other, Limits)]) for p in failed]
        return Miss(candidate, failed)


def _is_too_long(phrase: Phrase) -> bool:
    return any(figure.shares and (figure.value or 0) > figure.ends[1] for figure in phrase.figures)


def _is_plain_to_see(phrase: Phrase) -> bool:
    """Whether a figure, one holding or the shape shows the fault. A choice among suits is no lesson."""
    if phrase.figures:
        return not _is_too_long(phrase)
    return len(phrase.has) == 1 and not phrase.has[0][0].isdigit()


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
