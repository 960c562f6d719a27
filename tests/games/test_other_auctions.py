import pickle
from random import Random

import pytest

from bridge_robot.games.auction import Auction
from bridge_robot.games.goulash import goulash_deal
from bridge_robot.games.registry import LAWS, laws_named
from bridge_robot.table.calls import CALLS, REDOUBLE, parse_calls
from bridge_robot.table.deals import Deal
from bridge_robot.table.errors import BridgeError, IllegalCallError
from bridge_robot.table.seats import SEATS, BoardConditions, Seat


def bid(name, calls, **options):
    return Auction(laws_named(name, options)).extended(parse_calls(calls, notes=False))


def speakers(auction):
    return "".join(seat.letter for seat in auction.callers)


@pytest.mark.parametrize(
    ("calls", "order", "contract"),
    [
        ("H P P", "NEW", "H"),
        ("P S P P", "NSEW", "S"),
        ("P D P X P P", "NSEWSN", "DX"),
        ("P S P X P X P X P P", "NSEWSNWENS", "SXXX"),
        ("NT X XX X X", "NENEN", "NTXXXX"),
    ],
)
def test_elwell_doubles_in_order(calls, order, contract):
    auction = bid("elwell", calls)
    assert (speakers(auction), auction.turn, str(auction.contract)) == (order, None, contract)
    assert auction.contract.declarer is Seat.NORTH
    assert REDOUBLE not in auction.calls


@pytest.mark.parametrize(("limit", "doubles"), [(100, 4), (200, 5), ("none", 12)])
def test_elwell_doubling_limit(limit, doubles):
    auction = bid("elwell", "NT" + " X" * doubles, doubling_limit=limit)
    assert (auction.turn is None) == (limit != "none")


@pytest.mark.parametrize(
    ("name", "calls", "cause"),
    [
        ("elwell", "2H", "no bids"),
        ("elwell", "P P", "must declare"),
        ("elwell", "X", "nobody has declared"),
        ("elwell", "H S", "cannot be changed"),
        ("elwell", "H XX", "nobody has doubled"),
        ("singapore", "1H X", "no doubles"),
        ("foster", "H", "needs a level"),
    ],
)
def test_calls_that_the_game_does_not_have(name, calls, cause):
    with pytest.raises(IllegalCallError, match=cause):
        bid(name, calls)


def test_singapore_last_bidder_declares():
    auction = bid("singapore", "1H P 2H P P P", first_call="left", opening_lead="declarer")
    assert auction.contract.declarer is Seat.WEST
    assert auction.laws.leader(auction.contract, Seat.NORTH) is Seat.WEST


def test_dummy_up_has_three_players_each_for_himself():
    auction = bid("foster", "1H 2H P X XX P P", dummy_up=True)
    assert (speakers(auction), auction.turn, auction.contract.declarer) == ("NSWNSWN", None, Seat.SOUTH)
    assert bid("foster", "P P P", dummy_up=True).turn is None


def test_contracts_that_are_not_played():
    def played(name, calls, score=(0, 0), **options):
        auction = bid(name, calls, **options)
        return auction.laws.is_played(auction.contract, BoardConditions(score=score))

    assert not played("foster", "3H", goulash=True)
    assert played("foster", "2H X", goulash=True)
    assert not played("elwell", "S", spade_convention=True)
    assert played("elwell", "S", (0, 20), spade_convention=True)
    assert played("elwell", "S X", spade_convention=True)
    assert played("elwell", "S")


def test_game_levels():
    assert laws_named("foster").game_levels(0) == (5, 5, 4, 4, 3)
    assert laws_named("foster").game_levels(18) == (2, 2, 2, 2, 2)
    assert laws_named("elwell").game_levels(0) == (8, 5, 4, 8, 3)


def test_bad_option_is_named():
    with pytest.raises(BridgeError, match="first_call cannot be 'right': use dealer or left"):
        laws_named("singapore", {"first_call": "right"})


@pytest.mark.parametrize(
    ("name", "options"), [*((name, {}) for name in LAWS), ("foster", {"dummy_up": True})]
)
def test_random_auctions_end_and_list_exactly_the_legal_calls(name, options):
    laws = pickle.loads(pickle.dumps(laws_named(name, options)))
    generator = Random(1)
    for dealer in SEATS * 25:
        auction = Auction(laws, dealer)
        while auction.turn is not None:
            allowed = {laws.redouble if c is REDOUBLE else c for c in CALLS if not laws.objection(auction, c)}
            assert set(auction.legal_calls) == allowed
            assert auction.turn is not laws.faced_hand(dealer)
            auction = auction.after(generator.choice(auction.legal_calls[:4]))


def test_goulash_deals_longer_suits_than_a_shuffle():
    generator = Random(1)
    deals = [Deal.random(generator) for _ in range(100)]
    redeals = [goulash_deal(deal, Seat.EAST, generator) for deal in deals]

    def longest(deals):
        return sum(max(hand.lengths) for deal in deals for hand in deal.hands) / 400

    assert longest(redeals) > longest(deals) + 0.7
