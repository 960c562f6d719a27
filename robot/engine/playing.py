"""Four robots bid a deal: by the book, unless given another way to decide."""

from collections.abc import Callable

from ..table.deals import Deal
from ..table.hands import Hand
from ..table.seats import Seat
from .candidates import Candidate
from .position import Position, counted

Decider = Callable[[Position, Hand], Candidate]


def bid_out(
    position: Position, deal: Deal, dealer: Seat, decide: Decider | None = None
) -> tuple[Position, list[Candidate]]:
    """Carry an auction on to its end. Gives the last position, and the rule behind each new call."""
    hands = deal.hands[dealer:] + deal.hands[:dealer]
    counts, chosen = [counted(hand) for hand in hands], []
    while (turn := position.auction.turn) is not None:
        chosen.append(choice := decide(position, hands[turn]) if decide else position.choose(counts[turn]))
        position = position.after(choice.call)
    return position, chosen
