"""Four robots bid a deal: by the book, unless given another way to decide."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from ...table.calls import Call
from ...table.deals import Deal
from ...table.hands import Hand
from ...table.seats import Seat
from ..conditions.values import counted
from ..tables.candidates import Candidate
from ..tables.listing import Listing
from ..tables.rulebook import CACHED_POSITIONS
from .position import Position

Decider = Callable[[Position, Hand], Candidate]


class Bidding:
    """One deal's auction as it goes on, with the rule behind each new call."""

    __slots__ = ("_counts", "_hands", "chosen", "decide", "position")

    def __init__(self, position: Position, deal: Deal, dealer: Seat, decide: Decider | None = None) -> None:
        self.position, self.decide = position, decide
        self.chosen: list[Candidate] = []
        self._hands = deal.hands[dealer:] + deal.hands[:dealer]
        self._counts = list(map(counted, self._hands))

    def choose(self) -> None:
        position, decide = self.position, self.decide
        turn = position.turn
        self.chosen.append(
            decide(position, self._hands[turn]) if decide else position.choose(self._counts[turn])
        )

    def chooses_from(self, listing: Listing) -> bool:
        """By the book, from one tier, if it has a call for the hand."""
        if chosen := listing.choice(self._counts[self.position.turn]):
            self.chosen.append(chosen)
        return chosen is not None


def bid_out(
    position: Position, deal: Deal, dealer: Seat, decide: Decider | None = None
) -> tuple[Position, list[Candidate]]:
    """Carry an auction on to its end. Gives the last position, and the rule behind each new call."""
    bidding = Bidding(position, deal, dealer, decide)
    while not bidding.position.is_over:
        bidding.choose()
        bidding.position = bidding.position.after(bidding.chosen[-1].call)
    return bidding.position, bidding.chosen


def bid_together(biddings: Iterable[Bidding]) -> Iterator[tuple[int, Bidding]]:
    """Carry many auctions to their ends, and give each with its index as it gets there.

    Those that stand at the same contract take their next step together, lowest first. They need the same
    rules, which then stay in the processor's cache: for thousands of deals that saves a quarter of the time.
    """
    waiting: defaultdict[tuple[int, int, int], list[tuple[int, Bidding]]] = defaultdict(list)
    group = list(enumerate(biddings))
    # So many would only flush the shared cache. Those at one position move together, and need no other.
    make = Position.new_after if len(group) > CACHED_POSITIONS // 4 else Position.after
    while True:
        for entry in group:
            auction = entry[1].position.auction
            if auction.turn is None:
                yield entry
            else:
                waiting[0 if auction.bid is None else auction.bid, auction.doubled, auction.passes].append(
                    entry
                )
        if not waiting:
            return
        group = waiting.pop(min(waiting))
        _choose_together([bidding for _, bidding in group])
        reached: dict[tuple[Position, Call], Position] = {}
        for _, bidding in group:
            step = bidding.position, bidding.chosen[-1].call
            bidding.position = reached.get(step) or reached.setdefault(step, make(*step))
        for position in reached.values():
            _read_ahead(position)
        for before, _ in reached:
            before.facts.clear()  # Its workings would only fill the memory.


def _choose_together(biddings: list[Bidding]) -> None:
    """Tier by tier, for the same reason."""
    for bidding in biddings:
        if bidding.decide:
            bidding.choose()
    left = [(bidding, bidding.position.listing) for bidding in biddings if not bidding.decide]
    while left := [(bidding, listing) for bidding, listing in left if not bidding.chooses_from(listing)]:
        left = [(bidding, listing.onward()) for bidding, listing in left]


def _read_ahead(position: Position) -> None:
    """Read a call that partner will ask about while its rules are at hand."""
    passes = position.auction.passes
    if not position.is_over and (passes == 0 or (passes == 1 and position.facts.they.actions)):
        _ = position.reading.promised
