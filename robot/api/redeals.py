"""Random deals under laws that throw some in: the wash, and Goulash."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..table.deals import Deal
from ..table.errors import InvalidValueError
from ..table.seats import BoardConditions
from .results import BidDeal

MOST_REDEALS = 1000


def deal_and_bid(
    bid_deal: Callable[[Deal, BoardConditions], BidDeal], conditions: BoardConditions, generator: Random
) -> BidDeal:
    """The first deal that stands. Its `thrown_in` has those that the same dealer dealt before it."""
    return redealt(bid_deal(Deal.random(generator), conditions), bid_deal, generator)


def redealt(bid: BidDeal, bid_deal: Callable[[Deal, BoardConditions], BidDeal], generator: Random) -> BidDeal:
    """This deal if it stands, or else the first of its redeals that does."""
    thrown_in: list[BidDeal] = []
    while len(thrown_in) < MOST_REDEALS:
        auction = bid.auction
        again = Deal.random(generator) if bid.wash else auction.laws.redeal(bid.deal, auction, generator)
        if again is None:
            return replace(bid, thrown_in=tuple(thrown_in)) if thrown_in else bid
        thrown_in.append(bid)
        bid = bid_deal(again, bid.conditions)
    raise InvalidValueError(
        f"{MOST_REDEALS:,} deals in a row were thrown in: no deal can be played with these options"
    )
