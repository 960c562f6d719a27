"""A call that the robot would not make, set against the hand: the figures. `objections/` words them."""

from __future__ import annotations

import math
from functools import cached_property

from ..engine.auction.position import Position
from ..engine.conditions.nodes import Length, Points
from ..engine.conditions.values import counted
from ..engine.tables.candidates import Candidate
from ..games.results import BOOK_TRICKS
from ..table.calls import DOUBLE, PASS, Call
from ..table.hands import Hand
from ..table.strains import SUITS_DOWNWARDS, Strain
from .circumstances import Circumstances
from .conditions import RULED_OUT
from .misses import A_REAL_SUIT, LONG_SUIT, Miss, Misses
from .phrases import Comparison, Limits, Phrase, chief_faults
from .relevance import within_the_pack
from .shown import is_contradicted, stated_length

_ABOUT_AS_CLOSE = 5
A_QUEEN = 2
_PAST_3NT = 4
VERY_LONG = 7


class Contrast:
    """For a legal call other than the book's. `is_made` tells a call at the table from one asked about."""

    def __init__(self, position: Position, hand: Hand, call: Call, is_made: bool = False) -> None:
        self.position, self.hand, self.call, self.is_made = position, hand, call, is_made
        self.facts, self.after = position.facts, position.after(call)
        self.choice = position.choose(counted(hand))
        self.misses, self.plain = Misses(position, hand), Circumstances(position, hand)

    # How the call would be read

    @cached_property
    def rules(self) -> list[Candidate]:
        """The call's rules that the auction leaves, nearest first."""
        position, misses = self.position, self.misses
        own = [c for c in position.candidates if c.call is self.call and (c.rule or c.call is PASS)]
        if fitting := [rule for rule in own if not misses.distance(rule)]:
            return fitting
        own = [rule for rule in own if RULED_OUT not in misses.failed(rule)]
        return misses.nearest(within_the_pack(position, own, self.facts.me.reading.possible.cells) or own)

    @cached_property
    def nearest(self) -> Miss | None:
        """The nearest rule; or, for a call that the system lacks, how partner would read it."""
        rule = self.rules[0] if self.rules else self.position.stray(self.call)
        return self.misses.miss(rule) if rule else None

    @property
    def closest(self) -> list[Miss]:
        """The nearest rule, and the next that is not stopped by all the same things."""
        if not self.rules or self.fits:
            return []
        first, *others = self.rules
        nearest, furthest = self.misses.miss(first), self.misses.distance(first) + _ABOUT_AS_CLOSE
        near = (self.misses.miss(c) for c in others if not c.fallback and self.misses.distance(c) <= furthest)
        return [nearest, *[miss for miss in near if not nearest.obstacles <= miss.obstacles][:1]]

    @property
    def fits(self) -> bool:
        """Whether one of the call's rules has nothing against the hand."""
        return bool(self.rules) and not self.misses.distance(self.rules[0])

    @property
    def is_outranked(self) -> bool:
        """Whether the book's rule comes before all of the call's, so that the call denies its hands."""
        calls = (rule.call for rule in self.position.candidates if rule is self.choice or rule in self.rules)
        return self.fits or (bool(self.rules) and next(calls) is not self.call)

    @property
    def is_agreed(self) -> bool:
        return bool(self.rules) and self.rules[0].is_agreed

    @property
    def is_artificial(self) -> bool:
        return self.nearest is not None and self.nearest.candidate.signal.artificial

    @property
    def suit(self) -> Strain | None:
        """The suit that the call names."""
        return self.call.strain if self.call.strain in SUITS_DOWNWARDS else None

    # Where it stands in the auction

    @property
    def their_last_suit(self) -> Strain | None:
        bid = self.position.auction.bid
        return bid.strain if bid and self.facts.contract_theirs and bid.strain in SUITS_DOWNWARDS else None

    @property
    def is_in_their_suit(self) -> bool:
        facts, suit = self.facts, self.suit
        if suit is None or facts.we.bid[suit] or not self.position.rulebook.laws.has_partnerships:
            return False
        shown = max(player.reading.promised[Length(suit)][0] for player in (facts.lho, facts.rho))
        return bool(facts.they.bid[suit]) or shown >= LONG_SUIT

    @property
    def is_an_unshown_suit(self) -> bool:
        suit = self.suit
        return suit is not None and not self.facts.we.bid[suit] and self.hand.lengths[suit] >= LONG_SUIT

    @property
    def _is_a_new_suit(self) -> bool:
        return self.suit is not None and bool(self.facts.partner.actions) and not self.facts.we.bid[self.suit]

    @property
    def _is_a_second_suit(self) -> bool:
        """Opener's, at a level where any player would take it for four cards."""
        is_new = self.suit is not None and not self.facts.we.bid[self.suit]
        return is_new and self.facts.me.opened and self.call.level <= 2 and not self.is_a_jump

    def is_game(self, call: Call) -> bool:
        return call.strain is not None and 0 < self.facts.we.game_level[call.strain] <= call.level

    @property
    def is_a_jump(self) -> bool:
        return self.call.strain is not None and self.call.level > self.facts.cheapest_level[self.call.strain]

    @property
    def is_over_their_game(self) -> bool:
        return self.facts.contract_theirs and self.facts.contract_game

    @property
    def is_for_slam(self) -> bool:
        """Whether it goes past a game that we have bid or could bid, or is artificial and passes 3NT."""
        facts, strain, level = self.facts, self.call.strain, self.call.level
        if strain is None or not facts.partner.actions or self.is_over_their_game:
            return False
        game, is_bid = facts.we.game_level[strain], facts.contract_game and not facts.contract_artificial
        if self.is_artificial:
            return level >= _PAST_3NT and (self.suit is None or not facts.contract_theirs)
        return level > game and (
            self.is_a_jump or (is_bid and facts.contract_ours and not facts.contract_doubled)
        )

    @property
    def overbids(self) -> bool:
        """Whether it is higher than the book's call, which limits the hand."""
        best, signal = self.choice.call, self.choice.signal
        if signal.artificial or signal.forces or not self.call.level:
            return False
        if self.is_game(best) or self.facts.we.game_forced:
            return self.is_game(best) and best.level < BOOK_TRICKS and self.is_for_slam
        return best is PASS or (best.level < self.call.level and (best.level > 0 or self.is_over_their_game))

    @property
    def underbids(self) -> bool:
        """Whether it stops below the book's call in the same strain, or in game when that looks for slam."""
        best = self.choice
        if self.is_artificial or self.call.strain is None:
            return False
        if self.is_game(self.call) and best.call.level >= _PAST_3NT and best.signal.is_a_try:
            return not (self.is_for_slam or self.facts.contract_theirs)
        if self.call > best.call or self.call.strain is not best.call.strain or best.signal.artificial:
            return False
        # A higher bid that promises no more is a preempt.
        ours, its = (
            after.reading.promised[Points()] for after in (self.after, self.position.after(best.call))
        )
        return its > ours

    # What it would promise that the hand lacks

    @cached_property
    def lengths(self) -> list[Limits]:
        """The suits in which the hand is shorter than the call promises; its own suit first."""
        shown, before = self.after.reading.promised, self.facts.me.reading.promised
        gaps = []
        for suit in sorted(SUITS_DOWNWARDS, key=lambda suit: suit is not self.suit):
            low, held = shown[Length(suit)][0], self.hand.lengths[suit]
            if suit is not self.suit or self.is_artificial:
                low = min(low, stated_length(self.after.reading, suit))
                low *= low >= A_REAL_SUIT - bool(self.facts.partner.bid[suit])
            # Where nothing is agreed, a very long suit is only the system's caution, and no rule to teach.
            is_caution = low >= VERY_LONG + (
                self.is_agreed and (self.is_a_jump or not self.facts.partner.actions)
            )
            # A new suit is taught as four cards, though the system may have to invent one on three.
            is_caution |= suit is self.suit and low < A_REAL_SUIT and self._is_a_new_suit
            is_caution |= suit is self.suit and held >= A_REAL_SUIT and self._is_a_second_suit
            if before[Length(suit)][0] <= held < low and not is_caution:
                gaps.append(Limits.of_length(suit, held, low))
        return gaps

    @cached_property
    def points(self) -> Limits | None:
        """The HCP that the call shows, if the hand is outside them; by its rule's figures, if about so."""
        held = counted(self.hand).points
        (low, high), before = (r.promised[Points()] for r in (self.after.reading, self.facts.me.reading))
        least, most = self._written_points or (-math.inf, math.inf)
        is_too_strong = before[1] > high < held and (held > most or not self._failed or self.call is PASS)
        # It is no fault of this call if the book's own is of the same kind, and promises as much.
        is_alike = self.nearest is not None and self.nearest.candidate.name == self.choice.name
        is_alike = is_alike and self.position.after(self.choice.call).reading.promised[Points()][0] >= low
        if not ((before[0] < low > held and not is_alike) or is_too_strong):
            return None
        least = least if abs(least - low) <= A_QUEEN else low if held < low else -math.inf
        most = most if abs(most - high) <= A_QUEEN else high if held > high else math.inf
        return Limits(Points(), "HCP", None, None, held, f"{held} HCP").between(least, most)

    @property
    def broken_promises(self) -> list[Limits]:
        """A point or two is beside the point when a suit is too short."""
        lengths, points = self.lengths[:2], self.points
        if self.is_far_too_weak:
            return []
        if points is None or len(lengths) > 1 or (lengths and points.gap <= A_QUEEN) or self._is_misshapen:
            return lengths
        return [*lengths, points]

    @property
    def is_far_too_weak(self) -> bool:
        """For a double, or a bid in a suit that the hand does hold."""
        is_playable = self.call is DOUBLE or (
            self.suit is not None and self.hand.lengths[self.suit] >= A_REAL_SUIT
        )
        points = self.points
        return is_playable and points is not None and points.gap > 2 * A_QUEEN and self.is_too_weak

    @property
    def _is_misshapen(self) -> bool:
        """Whether the hand is of the wrong kind for the call, so that a few points would not mend it."""
        is_near = self.is_artificial or (self.points is not None and self.points.gap <= A_QUEEN)
        return self.is_agreed and is_near and any(not fault.is_of_points for fault in self.faults)

    @cached_property
    def faults(self) -> list[Phrase]:
        """The nearest rule's chief demands, less its accidents and any count of both hands' points."""
        own = [p for p in self._failed if not any(f.is_of_both and f.amount.points for f in p.figures)]
        chief = [p for p in chief_faults(own, self.call.strain) if not self._is_an_accident(p)]
        return [p for p in chief if not isinstance(p.source, Comparison)] or chief

    @property
    def is_too_weak(self) -> bool:
        """By any count of points, of this hand or of both."""
        figures = [f for fault in self._failed for f in fault.figures] + [self.points] * bool(self.points)
        return any(f and f.amount.points and (f.value or 0) < f.ends[0] for f in figures)

    @property
    def wants_a_singleton(self) -> bool:
        """In the suit that it names."""
        figures = (figure for fault in self._failed for figure in fault.figures)
        return any(
            isinstance(f.amount, Length) and (f.amount.suit, f.high) == (self.suit, 1) for f in figures
        )

    @property
    def wants_strength(self) -> bool:
        """Whether the hand is too weak for the call, by no figure that is worth teaching."""
        if self.lengths or self._is_misshapen or not self.is_too_weak:
            return False
        if not self.is_agreed:
            return bool(self.points) or not self.faults or self.faults[0].is_of_points
        if self.points:
            return self.is_artificial and not self._written_points
        return not self.faults and (self.is_artificial or self.overbids)

    def is_mended_in(self, hand: Hand) -> bool:
        """Whether a hand that is otherwise alike has the one thing that this lacks for an agreed call."""
        change = abs(counted(hand).points - counted(self.hand).points)
        if not self.is_agreed or len(self._failed) != 1 or self.is_for_slam:
            return False
        if is_contradicted(self.facts.me.reading, hand):
            return False
        if self.points:
            return not self.lengths and change <= A_QUEEN and hand.lengths == self.hand.lengths
        return [length.gap for length in self.lengths] == [1] and not change

    @property
    def _failed(self) -> list[Phrase]:
        return self.nearest.failed if self.nearest else []

    @property
    def _written_points(self) -> tuple[float, float] | None:
        figures = (figure for fault in self._failed for figure in fault.figures)
        return next((f.ends for f in figures if f.amount is Points() and f.gap), None)

    def _is_an_accident(self, fault: Phrase) -> bool:
        """Whether it is a length that only picks out one of the call's rules."""
        figure = fault.source
        if not (isinstance(figure, Limits) and isinstance(figure.amount, Length)):
            return False
        suit = figure.amount.suit
        if suit is self.suit and not self.is_artificial:
            return (figure.value or 0) < figure.ends[0] and not self.lengths
        return not (self.is_artificial or self.facts.they.bid[suit] or self.facts.partner.bid[suit])
