"""Four robots bid a deal by the book."""

from ..table.deals import Deal
from ..table.seats import Seat
from .candidates import Candidate
from .position import Position, counted


def bid_out(position: Position, deal: Deal, dealer: Seat) -> tuple[Position, list[Candidate]]:
    """Carry an auction on to its end. Gives the last position, and the rule behind each new call."""
    hands = [counted(hand) for hand in deal.hands[dealer:] + deal.hands[:dealer]]
    chosen = []
    while (turn := position.auction.turn) is not None:
        chosen.append(choice := position.choose(hands[turn]))
        position = position.after(choice.call)
    return position, chosen
