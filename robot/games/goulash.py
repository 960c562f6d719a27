"""Goulash's deal, which follows a hand that was not played."""

from random import Random

from ..table.deals import Deal
from ..table.hands import Card, Hand
from ..table.seats import SEATS, Seat
from ..table.strains import SUITS

_PACKETS = (5, 5, 3)


def goulash_deal(deal: Deal, dealer: Seat, generator: Random) -> Deal:
    """Stack the sorted hands clockwise from the dealer, cut, and deal in packets without shuffling."""
    stack: list[Card] = []
    for place in range(4):
        suit_order = generator.sample(SUITS, 4)  # each player arranges his suits as he likes
        stack += [card for suit in suit_order for card in deal[dealer.left(place)] if card.suit is suit]
    cut = generator.randrange(1, 52)
    stack = stack[cut:] + stack[:cut]
    receivers = [dealer.left(place) for size in _PACKETS for place in range(1, 5) for _ in range(size)]
    holdings = [[0] * 4 for _ in SEATS]
    for seat, card in zip(receivers, stack, strict=True):
        holdings[seat][card.suit] |= 1 << card.rank
    return Deal(tuple(Hand(tuple(suits)) for suits in holdings))
