"""Putting recorded cards into tricks: who played each, in what order, and who won."""

from __future__ import annotations

from collections.abc import Sequence

from ..games.contracts import Contract
from ..table.errors import InvalidHandError
from ..table.hands import Card
from ..table.seats import SEATS, Seat
from ..table.strains import Strain
from .board import PlayedCard
from .notation import Hands, trumps


def winner(trick: Sequence[PlayedCard], trump: Strain | None) -> Seat:
    """Who won a trick, as far as its known cards tell."""
    seat, best = trick[0].seat, trick[0].card
    for played in trick[1:]:
        card = played.card
        if card and (not best or (card.rank > best.rank if card.suit is best.suit else card.suit is trump)):
            seat, best = played.seat, card
    return seat


def tricks_won(play: Sequence[PlayedCard], contract: Contract | None) -> int | None:
    """Declarer's tricks, if all 52 cards are recorded."""
    if not contract or sum(played.card is not None for played in play) != 52:
        return None
    return tricks_so_far(play, contract)


def tricks_so_far(play: Sequence[PlayedCard], contract: Contract) -> int:
    """Declarer's share of the finished tricks."""
    winners = (winner(play[start : start + 4], trumps(contract)) for start in range(0, len(play) - 3, 4))
    return sum(seat.side == contract.declarer.side for seat in winners)


def holder(card: Card, hands: Hands, expected: Seat) -> Seat:
    """Who was dealt the card. `expected` is believed if that hand is unknown and no known hand has it."""
    for seat, hand in zip(SEATS, hands, strict=True):
        if hand is not None and hand.holdings[card.suit] >> card.rank & 1:
            return seat
    if hands[expected] is not None:
        raise InvalidHandError(f"{expected} plays {card.pretty} but does not hold it")
    return expected


def check_play(play: Sequence[PlayedCard], hands: Hands) -> None:
    """Refuse a record in which a card is played twice or by the wrong hand."""
    if len(play) > 52:
        raise InvalidHandError(f"the play has {len(play)} cards, more than the pack")
    seen: set[Card] = set()
    for index, (seat, card, _, _) in enumerate(play):
        if card in seen:
            raise InvalidHandError(f"{card.pretty} is played twice")
        if card:
            seen.add(card)
            hand = hands[seat]
            if not (hand and hand.holdings[card.suit] >> card.rank & 1) and holder(card, hands, seat) != seat:
                raise InvalidHandError(f"{seat} plays {card.pretty} but does not hold it")
        if index % 4 and seat != (play[index - 1].seat + 1) % 4:
            raise InvalidHandError(f"{seat} plays out of turn in trick {index // 4 + 1}")
