from dataclasses import replace
from random import Random

import pytest

from bridge_robot.engine.auction.playing import Bidding, bid_out, bid_together
from bridge_robot.engine.auction.position import first_position
from bridge_robot.engine.tables.rulebook import rulebook_of
from bridge_robot.language.loader import load_system
from bridge_robot.table.calls import PASS
from bridge_robot.table.deals import Deal
from bridge_robot.table.seats import SEATS, BoardConditions


def tables(name):
    """Compiled afresh, so that no position is shared with another call's."""
    rulebook, generator = rulebook_of(replace(load_system(name))), Random(5)
    for dealer in SEATS * 15:
        yield first_position(rulebook, rulebook, BoardConditions(dealer)), Deal.random(generator), dealer


def sources(choices):
    return [(choice.call, choice.source) for choice in choices]


@pytest.mark.parametrize("cached_positions", [6000, 8])
@pytest.mark.parametrize("name", ["two-over-one", "foster", "elwell", "singapore"])
def test_deals_bid_together_get_the_calls_that_each_gets_alone(name, cached_positions, monkeypatch):
    monkeypatch.setattr("bridge_robot.engine.auction.playing.CACHED_POSITIONS", cached_positions)
    together = sorted(bid_together(Bidding(*table) for table in tables(name)))
    alone = [(index, sources(bid_out(*table)[1])) for index, table in enumerate(tables(name))]
    assert [(index, sources(finish.chosen)) for index, finish in together] == alone
    for _, finish in together:
        assert finish.position.is_over
        assert finish.position.auction.calls == finish.auction.calls == tuple(c.call for c in finish.chosen)


def test_an_auction_that_is_over_gets_no_more_calls():
    start, deal, dealer = next(tables("sayc"))
    ((index, bidding),) = bid_together([Bidding(start.extended([PASS] * 4), deal, dealer)])
    assert (index, bidding.chosen) == (0, [])
