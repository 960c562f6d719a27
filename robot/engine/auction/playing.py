"""Four robots bid a deal: by the book, unless given another way to decide."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from ...games.auction import Auction
from ...table.calls import PASS, Call
from ...table.deals import Deal
from ...table.hands import Hand
from ...table.seats import Seat
from ..conditions.values import HandFacts, counted
from ..memo import lazy
from ..tables.candidates import Candidate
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
        self.chosen.append(
            decide(position, self._hands[position.turn]) if decide else position.choose(self.hand)
        )

    @property
    def hand(self) -> HandFacts:
        """Of the player on turn."""
        return self._counts[self.position.turn]


class Finish:
    """An auction that is over. Its last position is made only for one who wants more than the calls."""

    def __init__(self, reached: Position, auction: Auction, chosen: list[Candidate]) -> None:
        self.auction, self.chosen, self.rulebooks = auction, chosen, reached.rulebooks
        self._reached = reached

    @lazy
    def position(self) -> Position:
        return self._reached.extended(self.auction.calls[len(self._reached.auction.calls) :])


def bid_out(
    position: Position, deal: Deal, dealer: Seat, decide: Decider | None = None
) -> tuple[Position, list[Candidate]]:
    """Carry an auction on to its end. Gives the last position, and the rule behind each new call."""
    bidding = Bidding(position, deal, dealer, decide)
    while not bidding.position.is_over:
        bidding.choose()
        bidding.position = bidding.position.after(bidding.chosen[-1].call)
    return bidding.position, bidding.chosen


def bid_together(biddings: Iterable[Bidding]) -> Iterator[tuple[int, Finish]]:
    """Carry many auctions to their ends, and give each with its index as it gets there.

    Those that stand at the same contract take their next step together, lowest first. They need the same
    rules, which then stay in the processor's cache: for thousands of deals that saves a quarter of the time.
    """
    waiting: defaultdict[tuple[int, int, int], list[tuple[int, Bidding]]] = defaultdict(list)
    moved = list(enumerate(biddings))
    # So many would only flush the shared cache. Those at one position move together, and need no other.
    make = Position.new_after if len(moved) > CACHED_POSITIONS // 4 else Position.after
    while True:
        for index, bidding in moved:
            auction = bidding.position.auction
            if auction.turn is None:
                yield index, Finish(bidding.position, auction, bidding.chosen)
            else:
                standing = 0 if auction.bid is None else auction.bid, auction.doubled, auction.passes
                waiting[standing].append((index, bidding))
        if not waiting:
            return
        group, moved = waiting.pop(min(waiting)), []
        _choose_together([bidding for _, bidding in group])
        reached: dict[tuple[Position, Call], Position] = {}
        for index, bidding in group:
            position, call = step = bidding.position, bidding.chosen[-1].call
            ended = position.auction.after(call) if call is PASS and position.facts.last_chance else None
            if ended and ended.turn is None:
                yield index, Finish(position, ended, bidding.chosen)
            else:
                bidding.position = reached.get(step) or reached.setdefault(step, make(*step))
                moved.append((index, bidding))
        for position in reached.values():
            _read_ahead(position)
        for before, _ in reached:
            before.facts.known.clear()  # Its workings would only fill the memory.


def _choose_together(biddings: list[Bidding]) -> None:
    """Tier by tier, for the same reason."""
    for bidding in biddings:
        if bidding.decide:
            bidding.choose()
    left = [(each.position.listing, each.hand, each.chosen) for each in biddings if not each.decide]
    while left:
        undecided = []
        for listing, hand, chosen in left:
            if choice := listing.choice(hand):
                chosen.append(choice)
            else:
                undecided.append((listing, hand, chosen))
        left = [(listing.onward(), hand, chosen) for listing, hand, chosen in undecided]


def _read_ahead(position: Position) -> None:
    """Read a call that partner will ask about while its rules are at hand."""
    passes = position.auction.passes
    if not position.is_over and (passes == 0 or (passes == 1 and position.facts.they.actions)):
        _ = position.reading.promised
