"""The plain facts about a hand in its auction, for a call whose rule asks nothing of it."""

from __future__ import annotations

from functools import cached_property

from ..engine.auction.position import Position
from ..engine.conditions.nodes import Length, Points
from ..engine.conditions.values import counted
from ..games.results import BOOK_TRICKS
from ..language.vocabulary import MAJORS
from ..table.calls import PASS, Call
from ..table.hands import Hand
from ..table.strains import SUITS, SUITS_DOWNWARDS, Strain
from .misses import A_FIT, A_REAL_SUIT, LONG_SUIT
from .shown import A_BUST, NARROW, SUPPORT, Feature, features, is_contradicted, partners_range, points_range
from .words import cards_in, held_in, in_words, listed, short_in, span

_MODEST, _A_REBID_SUIT = 8, 6
_SELDOM = 0.4
_MANY = 0.2
"""The share of a position's rules that count points, if the points are to be worth stating."""


class Circumstances:
    def __init__(self, position: Position, hand: Hand) -> None:
        self._facts, self._hand, self._points = position.facts, hand, counted(hand).points
        self._position = position

    @property
    def is_weighed(self) -> bool:
        """Whether the system goes by points here."""
        candidates = self._position.candidates
        return sum(candidate.need.points for candidate in candidates) >= _MANY * len(candidates)

    @cached_property
    def _partners_range(self) -> tuple[int, int | None]:
        return partners_range(self._facts, self._hand)

    @property
    def knows_partners_points(self) -> bool:
        return self._partners_range != (0, None)

    @property
    def hcp(self) -> str:
        return f"{self._points} HCP"

    @property
    def strength(self) -> str:
        low, high = self._partners_range
        if not low:
            is_telling = high is not None and high <= _MODEST + 2 and not self._facts.we.game_forced
            return self.hcp + f", and partner has at most {high}" * is_telling
        if high is not None and high < (points_range(self._facts.partner.reading)[1] or high) - NARROW // 2:
            return f"{self.hcp} opposite partner's {span(low, None)}"
        is_encouraging = self._facts.we.game_forced or self._facts.partner.invited
        if (
            high is None
            and low < _MODEST
            and not (is_encouraging or ("slam_try",) in self._facts.partner.showed)
        ):
            return self.hcp + f", and partner may have as few as {low}" * (low > A_BUST)
        if high is None or not 0 < high - low <= NARROW:
            return f"{self.hcp} opposite partner's {span(low, high)}{' or so' * (low == high)}"
        ours = span(self._points + low, self._points + high)
        return f"{self.hcp} opposite partner's {span(low, high)}: {ours} between us"

    @property
    def strength_apart(self) -> str:
        """With no total, for a call that rests on shape as well."""
        return self.strength.partition(": ")[0]

    def holding(self, call: Call) -> list[str]:
        """What the partnership is known to have for a call."""
        suit = call.strain
        if self._position.after(call).signal.artificial:
            return [self.strength, *self._shortages(self.fit_suit), *filter(None, [self.likely_trumps])]
        if suit is None or suit not in SUITS:
            return [
                self.strength,
                *filter(None, [self.likely_trumps if call is PASS else self.major_fit * (call.level > 0)]),
            ]
        is_in_game = call.level >= self._facts.we.game_level[suit] and self.fit_suit is suit
        strength = self.strength_apart if is_in_game and min(self._hand.lengths) < 2 else self.strength
        return [strength, *self._shortages(suit if is_in_game else None), self.trumps(suit)]

    def _shortages(self, trumps: Strain | None) -> list[str]:
        """Those that can be ruffed."""
        lengths = self._hand.lengths
        short = [short_in(suit, lengths[suit]) for suit in SUITS_DOWNWARDS if lengths[suit] < 2]
        return [listed(short)] if short and trumps is not None and lengths[trumps] > 2 else []

    def trumps(self, suit: Strain) -> str:
        """Both hands' cards, if they come near a fit; or else the player's own."""
        is_a_fit = self.is_shared(suit) and self.together(suit) >= A_FIT - 1
        return self.fit_in(suit) if is_a_fit else self.length(suit)

    def is_shared(self, suit: Strain) -> bool:
        """Whether partner's cards in it are plain from his bids, and not just inferred from his passes."""
        bid = self._facts.partner.bid
        return self.partners(suit) > (1 if bid[suit] or bid[Strain.NOTRUMP] else 2)

    @property
    def own_hand(self) -> str:
        return f"{self.hcp}, with {self._long_suit}" if max(self._hand.lengths) > LONG_SUIT else self.hcp

    @property
    def likely_trumps(self) -> str:
        return self.fit or self._long_suit * (max(self._hand.lengths) > LONG_SUIT)

    @property
    def lines(self) -> list[str]:
        """The strength; and what the player has told, our fit or the lack of one, or his own long suit."""
        if self._facts.contract_partners and self._facts.contract_game and self.described:
            if self._facts.contract_level < BOOK_TRICKS and self.knows_partners_points:
                return [self.strength]
            return [f"{self.hcp}, and {self.described}"]
        if not (self.is_weighed or self.knows_partners_points) and (suits := self.fit or self._misfit):
            return [suits]
        if suits := self.fit or self._misfit or self.described:
            if suits == self.described and not self.knows_partners_points:
                return [f"{self.strength}, and {suits}"]
            return [self.strength, suits, *self._unshown_suit * (not self.fit)]
        if self._points <= A_BUST + 1 and max(self._hand.lengths) <= LONG_SUIT:
            return [self.strength]
        return (
            [self.strength, self._long_suit]
            if self.knows_partners_points
            else [f"{self.strength}, with {self._long_suit}"]
        )

    @property
    def fit_suit(self) -> Strain | None:
        agreed = self._facts.we.trumps
        suit = max(
            SUITS_DOWNWARDS, key=lambda suit: (self.is_shared(suit) * self.together(suit), suit == agreed)
        )
        is_raised = self._facts.me.bid[suit] and self._facts.partner.bid[suit]
        return suit if self.together(suit) >= A_FIT - bool(is_raised) and self.is_shared(suit) else None

    @property
    def fit(self) -> str:
        return "" if self.fit_suit is None else self.fit_in(self.fit_suit)

    def fit_in(self, suit: Strain) -> str:
        mine, his, bid = self._hand.lengths[suit], self.partners(suit), self._facts.partner.bid
        if (usual := self.usual_length(suit)) > his:
            shares = f"your {mine}, and partner usually has {usual} or more"
            return f"{mine + usual} {suit} likely between us ({shares})"
        shares = f"your {mine} and partner's {usual}"
        if not bid[suit] and suit not in MAJORS and his == SUPPORT and not self._facts.partner.doubled:
            shares += ", judging by his other bids"
        return f"{mine + usual} {suit} between us ({shares})"

    def is_inferred(self, suit: Strain) -> bool:
        """Whether partner's length needs a word of caution."""
        his = self.partners(suit)
        return self.usual_length(suit) != his or (his == SUPPORT and not self._facts.partner.bid[suit])

    def usual_length(self, suit: Strain) -> int:
        """What a player would count on in a suit of partner's, where the rules promise oddly few or many."""
        partner, least = self._facts.partner, self.partners(suit)
        if least > _A_REBID_SUIT and ("preempt",) not in partner.showed:
            return _A_REBID_SUIT
        is_rare = partner.reading.promised.chances(Length(suit))[least] <= _SELDOM
        enough = A_REAL_SUIT if self._is_partners_own(suit) else SUPPORT
        is_his_choice = partner.bid[suit] and not partner.bid[Strain.NOTRUMP]
        return least + bool(is_his_choice and least < enough and is_rare)

    def _is_partners_own(self, suit: Strain) -> bool:
        """Whether he named it first, or twice."""
        turn = self._position.turn
        namers = (at.turn for at, to in self._position.history() if to.reading.call.strain is suit)
        first = next((seat for seat in namers if seat.side == turn.side), turn)
        return first is not turn or self._facts.partner.bid[suit] > 1

    @property
    def major(self) -> Strain | None:
        """One in which we have a known fit."""
        return next((s for s in MAJORS if self.together(s) >= A_FIT and self.partners(s) > 1), None)

    @property
    def major_fit(self) -> str:
        return "" if self.major is None else self.fit_in(self.major)

    def lacks(self, trumps: Strain) -> bool:
        return self.together(trumps) < A_FIT and self._hand.lengths[trumps] < LONG_SUIT

    @property
    def described(self) -> str:
        """What the player has shown, if it is true and does the hand justice."""
        me = self._facts.me
        if self._points > me.reading.promised[Points()][0] + NARROW:
            return ""
        if not me.actions or is_contradicted(me.reading, self._hand):
            return ""
        low, high = me.reading.promised[Points()]
        shown = [
            f"about {feature.words}" if feature.kind == "points" and low == high else feature.words
            for feature in features(me.reading)
            if self._is_worth_recalling(feature, high - low)
        ]
        return f"you have already shown {listed(shown[:3])}" if shown else ""

    def _is_worth_recalling(self, feature: Feature, spread: float) -> bool:
        """A wide range says nothing. A shortage, or three cards beside trumps, is what the rules leave."""
        if feature.kind == "length" and (suit := feature.suit) is not None:
            return self._facts.me.reading.promised[Length(suit)][0] >= A_REAL_SUIT or self.fit_suit is suit
        if feature.kind == "points":
            return spread <= _MODEST + 2 or feature.words.endswith("+ HCP")
        return feature.kind != "shortage" and not self._facts.me.artificial and self._facts.me.bids == 1

    @property
    def _unshown_suit(self) -> list[str]:
        suit = max(SUITS_DOWNWARDS, key=lambda suit: self._hand.lengths[suit])
        is_unshown = not (self._facts.we.bid[suit] or self._facts.me.actions)
        return [self._long_suit] * (is_unshown and self._hand.lengths[suit] > LONG_SUIT)

    @property
    def _misfit(self) -> str:
        his = [suit for suit in SUITS_DOWNWARDS if self.partners(suit) >= A_REAL_SUIT]
        if (
            not his
            or self._facts.partner.bid[Strain.NOTRUMP]
            or max(self._hand.lengths[suit] for suit in his) >= A_REAL_SUIT - 1
        ):
            return ""
        held = listed([held_in(self._hand, suit) for suit in his])
        return f"{'only ' * (not held.startswith('no'))}{held} for partner"

    @property
    def _long_suit(self) -> str:
        lengths = self._hand.lengths
        long = sorted((s for s in SUITS_DOWNWARDS if lengths[s] >= LONG_SUIT), key=lambda s: -lengths[s])
        if ours := [suit for suit in long if not self._facts.they.bid[suit]]:
            return listed(list(map(self.length, ours)))
        return f"no long suit but theirs ({cards_in(self._hand, long[0])})" if long else "no five-card suit"

    def length(self, suit: Strain) -> str:
        return f"{in_words(self._hand.lengths[suit], str(suit))} ({cards_in(self._hand, suit)})"

    def partners(self, suit: Strain) -> int:
        return int(self._facts.partner.reading.promised[Length(suit)][0])

    def together(self, suit: Strain) -> int:
        return self._hand.lengths[suit] + self.partners(suit)
