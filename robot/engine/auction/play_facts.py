"""What a condition can know of the play. The attribute names are those of the language."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from types import SimpleNamespace

from ...games.play import SPOTS, Cards, Play, Trick, beats, winning
from ...table.calls import DOUBLE
from ...table.hands import RANKS, Card
from ...table.seats import Seat
from ...table.strains import STRAINS
from ..conditions.nodes import BoundLabel
from ..memo import lazy
from ..tables.signals import NO_STRAIN
from .facts import AuctionFacts, FacedHand
from .position import Position

_JACK = RANKS.index("J")


class PlayFacts(AuctionFacts):
    """The finished auction and the play so far, as the defender sees them."""

    __slots__ = ("play",)

    def __init__(
        self, end: Position, play: Play, labels: frozenset[BoundLabel], later: Play | None = None
    ) -> None:
        """`labels` are those of partner's signals. With `later`, the facts are of the last card played."""
        facts = end.seen_by(play.seat)
        self._take_from(facts)
        self.partner = copy(facts.partner)
        self.partner.showed |= labels
        trick = _Trick(play, is_past=later is not None)
        seats = {"me": play.seat, "partner": play.seat.partner}
        seats |= {"dummy": play.dummy_seat, "declarer": play.contract.declarer}
        won = (winning(t, play.contract.strain).seat.side for t in play.tricks if len(t) == 4)
        self.play = SimpleNamespace(
            trick=trick,
            we=SimpleNamespace(tricks=sum(side == play.seat.side for side in won)),
            **{name: _Player(end, play, trick.cards, seat, later or play) for name, seat in seats.items()},
        )


def _valued(cards: Iterable[Card]) -> FacedHand:
    return FacedHand(Cards.of(cards))


def _by_strain(cards: Iterable[Card]) -> tuple[int, ...]:
    return (*Cards.of(cards).lengths, 0)


class _Trick:
    def __init__(self, play: Play, is_past: bool) -> None:
        """The trick of the next card; or of the last one played."""
        cards = play.tricks[-1] if is_past else play.trick
        self._play, self.cards = play, cards
        self.number = (len(play.played) - len(cards)) // 4 + 1
        self.seat = len(cards) + (not is_past)
        self.suit = cards[0].card.suit if cards else NO_STRAIN
        self.round = sum(trick[0].card.suit == self.suit for trick in play.tricks)
        self.first = _valued(card for _, card in cards[:1])
        self.best = _valued([winning(cards, play.contract.strain).card] if cards else [])

    @lazy
    def safe(self) -> bool:
        play = self._play
        best = winning(self.cards, play.contract.strain).card if self.cards else None
        return best is not None and not any(
            beats(c, best, play.contract.strain) for c in play.still_to_come()
        )


class _Player:
    def __init__(self, end: Position, play: Play, trick: Trick, seat: Seat, later: Play) -> None:
        self._end, self._play, self._trick, self._seat, self._later = end, play, trick, seat, later
        self._played = [card for who, card in play.played if who is seat]
        self._led = [each[0].card for each in play.tricks if each[0].seat is seat]
        self.led = bool(trick) and trick[0].seat is seat
        self.winning = bool(trick) and winning(trick, play.contract.strain).seat is seat
        self.to_play = all(who is not seat for who, _ in trick)
        self.led_first = (play.played[0].seat if play.played else play.seat) is seat
        self.first_suit = self._led[0].suit if self._led else NO_STRAIN

    @lazy
    def follows(self) -> bool:
        if not self._trick or self.led:
            return False
        cards = self._play.may_hold(self._seat) if self.to_play else self._played[-1:]
        return any(card.suit is self._trick[0].card.suit for card in cards)

    @lazy
    def leads(self) -> tuple[int, ...]:
        return _by_strain(self._led)

    @lazy
    def discards(self) -> tuple[int, ...]:
        play = self._play
        return _by_strain(
            card
            for trick in play.tricks
            for who, card in trick
            if who is self._seat and card.suit not in (trick[0].card.suit, play.contract.strain)
        )

    @lazy
    def showed_out(self) -> tuple[bool, ...]:
        return tuple(strain in self._play.voids(self._seat) for strain in STRAINS)

    @lazy
    def played(self) -> FacedHand:
        return _valued(self._played)

    # Of a hand that is in sight

    @lazy
    def holds(self) -> FacedHand:
        return _valued(self._play.may_hold(self._seat))

    @lazy
    def dealt(self) -> FacedHand:
        return FacedHand(self._play.hand if self._seat is self._play.seat else self._play.dummy)

    @lazy
    def winners(self) -> tuple[int, ...]:
        play = self._play
        others = [*play.unseen, *play.may_hold(play.dummy_seat), *(card for _, card in self._trick)]
        return _by_strain(
            card
            for card in play.may_hold(self._seat)
            if not any(other.suit is card.suit and other.rank > card.rank for other in others)
        )

    # Of partner's signals

    @lazy
    def card(self) -> FacedHand:
        return _valued(self._played[-1:])

    @lazy
    def _spots_below_and_above(self) -> tuple[int, int] | None:
        """Those that he may have chosen instead of his last card, going by all that has been seen since."""
        if not self._played or (card := self._played[-1]).rank not in SPOTS:
            return None
        later = self._later
        since = (c for who, c in later.played[len(self._play.played) :] if who is self._seat)
        ranks = [c.rank for c in (*later.unseen, *since) if c.suit is card.suit and c.rank in SPOTS]
        return sum(rank < card.rank for rank in ranks), sum(rank > card.rank for rank in ranks)

    @lazy
    def high_spot(self) -> bool:
        below, above = self._spots_below_and_above or (0, 0)
        return below > above

    @lazy
    def low_spot(self) -> bool:
        below, above = self._spots_below_and_above or (1, 1)
        return below < above or not below

    @lazy
    def echoed(self) -> tuple[bool, ...]:
        """A card that he led, or that won its trick, is no signal."""
        play = self._play
        busy = {each.card for t in play.tricks for each in (t[0], winning(t, play.contract.strain))}
        pairs = ([card for card in self._played if card.suit is strain][:2] for strain in STRAINS)
        return tuple(
            len(pair) == 2 and pair[1].rank < pair[0].rank < _JACK and pair[0] not in busy for pair in pairs
        )

    # Of the auction, for the lead

    @lazy
    def doubler(self) -> bool:
        auction = self._end.auction
        doublers = [who for who, call in zip(auction.callers, auction.calls, strict=True) if call is DOUBLE]
        return bool(auction.doubled) and doublers[-1] is self._seat

    @lazy
    def doubled_artificial(self) -> tuple[bool, ...]:
        doubled = {
            before.facts.contract_strain
            for before, after in self._end.history()
            if before.turn is self._seat and after.auction.calls[-1] is DOUBLE
            if before.facts.contract_artificial and not after.signal.artificial
        }
        return tuple(strain in doubled for strain in STRAINS)
