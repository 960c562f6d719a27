"""The cards played so far, as one defender sees them: his own hand, dummy's, and nothing else."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..table.errors import InvalidHandError, InvalidValueError
from ..table.hands import RANKS, Card, Hand
from ..table.seats import Seat
from ..table.strains import SUITS, Strain
from .contracts import Contract

PACK = tuple(Card(suit, rank) for suit in SUITS for rank in range(len(RANKS)))
SPOTS = range(RANKS.index("T"))


class Played(NamedTuple):
    seat: Seat
    card: Card


Trick = tuple[Played, ...]


class Cards(Hand):
    """Any number of cards, which can be valued as a hand is."""

    __slots__ = ()

    def __post_init__(self) -> None:
        pass

    @classmethod
    def of(cls, cards: Iterable[Card]) -> Cards:
        holdings = [0] * len(SUITS)
        for card in cards:
            holdings[card.suit] |= 1 << card.rank
        return cls(tuple(holdings))


def beats(card: Card, best: Card, trumps: Strain) -> bool:
    return card.rank > best.rank if card.suit is best.suit else card.suit is trumps


def winning(trick: Trick, trumps: Strain) -> Played:
    best = trick[0]
    for played in trick[1:]:
        best = played if beats(played.card, best.card, trumps) else best
    return best


@dataclass(frozen=True)
class Play:
    contract: Contract
    seat: Seat
    """The defender's."""
    hand: Hand
    """As dealt, as is `dummy`."""
    dummy: Hand
    played: tuple[Played, ...] = ()

    @classmethod
    def recorded(cls, contract: Contract, hand: Hand, dummy: Hand, cards: Sequence[Card]) -> Play:
        """The hand is that of the player on turn, who must be a defender."""
        for index, card in enumerate(cards):
            if card in cards[:index]:
                raise InvalidHandError(f"{card.pretty} is played twice")
        if len(cards) == len(PACK):
            raise InvalidValueError("all 52 cards have been played")
        turn, played = contract.declarer.left(), list[Played]()
        for card in cards:
            played.append(Played(turn, card))
            turn = turn.left() if len(played) % 4 else winning(tuple(played[-4:]), contract.strain).seat
        # The hand's own cards tell whose it is, so that a fault is laid at the right door.
        defenders = (seat for seat, card in played if card in hand and seat.side != contract.declarer.side)
        is_ours = turn.side != contract.declarer.side
        silent = {contract.declarer.left(), contract.declarer.left(3)} - {seat for seat, _ in played}
        seat = next(defenders, turn if is_ours else min(silent, default=contract.declarer.left()))
        if is_ours and any(who is turn and card in hand for who, card in played):
            seat = turn
        play = cls(contract, seat, hand, dummy)
        for each in played:
            play._check(each)
            play = replace(play, played=(*play.played, each))
            play._check_the_unseen()
        if not is_ours:
            whose = "declarer's" if turn is contract.declarer else "dummy's"
            raise InvalidValueError(f"it is {whose} turn ({turn}), and the robot plays only for a defender")
        if seat is not turn:
            card = next(card for who, card in played if who is seat and card in hand)
            raise InvalidHandError(
                f"{seat} played {card.pretty}, but it is in the hand of {turn}, who is to play"
            )
        return play

    @property
    def tricks(self) -> list[Trick]:
        return [self.played[start : start + 4] for start in range(0, len(self.played), 4)]

    @property
    def trick(self) -> Trick:
        """The cards so far of the one to which the next card goes."""
        return self.played[len(self.played) // 4 * 4 :]

    @property
    def dummy_seat(self) -> Seat:
        return self.contract.declarer.partner

    def left_of(self, dealt: Iterable[Card]) -> list[Card]:
        gone = {card for _, card in self.played}
        return [card for card in dealt if card not in gone]

    @property
    def unseen(self) -> list[Card]:
        """What partner and declarer still hold between them."""
        return self.left_of(sorted(set(PACK) - {*self.hand, *self.dummy}))

    @property
    def legal_cards(self) -> list[Card]:
        held = self.left_of(self.hand)
        return [card for card in held if self.trick and card.suit is self.trick[0].card.suit] or held

    def may_hold(self, seat: Seat) -> list[Card]:
        """The cards that a player has left; or, if his hand is hidden, that he may have."""
        if seat in (self.seat, self.dummy_seat):
            return self.left_of(self.hand if seat is self.seat else self.dummy)
        voids = self.voids(seat)
        return [card for card in self.unseen if card.suit not in voids]

    def voids(self, seat: Seat) -> set[Strain]:
        """The suits to which a player has not followed."""
        return {
            trick[0].card.suit
            for trick in self.tricks
            for who, card in trick
            if who is seat and card.suit is not trick[0].card.suit
        }

    def still_to_come(self) -> list[Card]:
        """The cards of the suit led that the opponents who have yet to play to this trick may hold."""
        waiting = {self.contract.declarer, self.dummy_seat} - {seat for seat, _ in self.trick}
        led = self.trick[0].card.suit if self.trick else None
        return [card for seat in waiting for card in self.may_hold(seat) if card.suit is led]

    def cheapest_winner(self, suit: Strain) -> Card | None:
        """The lowest legal card of the suit that beats those played to the trick."""
        return min(self._winners(suit), default=None)

    def high_card(self, suit: Strain) -> Card | None:
        """The lowest card that does as much as the highest. None if that adds nothing to partner's."""
        if not (winners := self._winners(suit)):
            return None
        best, top = winning(self.trick, self.contract.strain), max(winners)
        threats = [card for card in self.still_to_come() if card.suit is suit and card < top]
        if best.seat is self.seat.partner and not any(card > best.card for card in threats):
            return None
        return min(card for card in winners if all(card > threat for threat in threats))

    def _winners(self, suit: Strain) -> list[Card]:
        trumps = self.contract.strain
        cards = (card for card in self.legal_cards if card.suit is suit)
        return [
            card for card in cards if self.trick and beats(card, winning(self.trick, trumps).card, trumps)
        ]

    def _check(self, played: Played) -> None:
        seat, card = played
        held = self.may_hold(seat)
        if card not in held:
            if card in self.dummy or card in self.hand:
                reason = "it is in dummy" if card in self.dummy else f"it is in the hand given, {self.seat}'s"
            elif seat in (self.seat, self.dummy_seat):
                reason = f"it is not in {'the hand given' if seat is self.seat else 'dummy'}"
            else:
                reason = f"{seat} did not follow suit to {card.suit} earlier"
            raise InvalidHandError(f"{seat} cannot play {card.pretty}: {reason}")
        led = self.trick[0].card.suit if self.trick else card.suit
        if card.suit is not led and seat in (self.seat, self.dummy_seat) and any(c.suit is led for c in held):
            raise InvalidHandError(f"{seat} cannot play {card.pretty}: {seat} has {led} and must follow suit")

    def _check_the_unseen(self) -> None:
        """The hidden hands must have room for the cards that are left, though each has shown out of some."""
        hidden = (self.seat.partner, self.contract.declarer)
        possible = [self.may_hold(seat) for seat in hidden]
        left = [len(RANKS) - sum(who is seat for who, _ in self.played) for seat in hidden]
        has_room = all(len(cards) >= count for cards, count in zip(possible, left, strict=True))
        if not has_room or len({*possible[0], *possible[1]}) < sum(left):
            seat, card = self.played[-1]
            raise InvalidHandError(
                f"{seat} cannot play {card.pretty}: the unseen cards show that someone has not followed suit"
            )
