from collections import Counter
from itertools import islice
from math import comb, prod
from random import Random

import numpy as np
import pytest
from helpers import position_of, rulebook_from

from bridge_robot.engine.conditions.grid import SHAPES, grid
from bridge_robot.engine.conditions.valuations import HOLDINGS, LENGTHS
from bridge_robot.engine.conditions.values import counted
from bridge_robot.engine.dealing.packs import WHOLE_PACK, deal_from, whole_pack
from bridge_robot.engine.dealing.sampling import Wanted, deal_batches, sample_hands, wanted_by
from bridge_robot.table.deals import Deal
from bridge_robot.table.hands import Hand

ACE = 1 << 12
HCP = np.arange(len(grid().weights))[:, None]


def cells(mask):
    return grid().pack(mask) & grid().every_cell


def dealt(wanted, count, known=None):
    batches, found = deal_batches(wanted, np.random.default_rng(1), known), []
    while sum(map(len, found)) < count:
        found.append(next(batches))
    deals = np.concatenate(found)
    assert (LENGTHS[deals].sum(axis=2) == 13).all()
    assert (np.bitwise_or.reduce(deals, axis=1) == WHOLE_PACK).all()
    return deals


def shuffled(count):
    """The reference: plain shuffles, which share no code with the dealer."""
    cards = np.random.default_rng(2).permuted(np.tile(np.arange(52), (count, 1)), axis=1).reshape(-1, 4, 13)
    bits = (1 << cards).sum(axis=2)
    return np.stack([bits >> 13 * suit & 8191 for suit in range(4)], axis=2)


def points(deals):
    return grid().points.array[deals].sum(axis=-1)


def assert_alike(ours, reference):
    def features(deals):
        cards = deals[..., None] >> np.arange(13) & 1
        columns = [cards.reshape(len(deals), -1), LENGTHS[deals].reshape(len(deals), -1), points(deals)]
        return np.concatenate(columns, axis=1)

    one, other = features(ours), features(reference)
    error = np.sqrt(one.var(axis=0) / len(one) + other.var(axis=0) / len(other))
    assert (abs(one.mean(axis=0) - other.mean(axis=0)) <= 4.5 * error).all()


def assert_follows(seen, weights):
    counts, total = Counter(seen), sum(weights.values())
    assert counts.keys() <= weights.keys()
    for value, weight in weights.items():
        expected = len(seen) * weight / total
        assert abs(counts[value] - expected) <= 4.5 * expected**0.5 + 2, value


def test_deals_without_conditions_are_like_shuffles():
    assert_alike(dealt({}, 20_000), shuffled(20_000))


def test_conditions_on_two_seats_give_what_rejection_gives():
    allowed = np.ones((4, 8192), bool)
    allowed[3] = HOLDINGS & ACE > 0
    wanted = {
        0: Wanted(cells((HCP >= 13) & (SHAPES[:, 3] >= 4)), allowed=allowed),
        2: Wanted(cells(HCP >= 8), (lambda hands: LENGTHS[hands.holdings[:, 2]] >= 4,)),
    }
    deals = shuffled(200_000)
    north = (points(deals[:, 0]) >= 13) & (LENGTHS[deals[:, 0, 3]] >= 4) & (deals[:, 0, 3] & ACE > 0)
    south = (points(deals[:, 2]) >= 8) & (LENGTHS[deals[:, 2, 2]] >= 4)
    assert_alike(dealt(wanted, 10_000), deals[north & south])


def test_two_rare_hands_that_compete_for_a_suit_have_the_exact_odds():
    deals = dealt({0: Wanted(cells(SHAPES[:, 3] >= 6)), 1: Wanted(cells(SHAPES[:, 3] >= 6))}, 3000)
    weights = {
        (n, e): comb(13, n) * comb(39, 13 - n) * comb(13 - n, e) * comb(26 + n, 13 - e)
        for n, e in ((6, 6), (6, 7), (7, 6))
    }
    assert_follows(list(map(tuple, LENGTHS[deals[:, :2, 3]].tolist())), weights)
    assert len(np.unique(deals[:, 0], axis=0)) > 0.95 * len(deals)


def test_three_very_rare_hands_are_found():
    deals = dealt({seat: Wanted(cells(SHAPES[:, seat] >= 9)) for seat in range(3)}, 20)
    assert all((LENGTHS[deals[:, seat, seat]] >= 9).all() for seat in range(3))


def test_a_rare_hand_has_the_exact_odds_of_each_shape():
    hands = sample_hands(Wanted(cells(SHAPES[:, 0] >= 11)), 8000, np.random.default_rng(1))
    weights = {tuple(s): prod(comb(13, n) for n in s) for s in SHAPES.tolist() if s[0] >= 11}
    assert_follows(list(map(tuple, LENGTHS[hands].tolist())), weights)


def test_each_card_left_is_as_likely_as_any_other():
    cards = np.tile(np.array([8191, 8191, 8191, 0], np.int16), (30_000, 1))
    hands = deal_from(cards, np.random.default_rng(1))
    shares = (hands[:, :3, None] >> np.arange(13) & 1).mean(axis=0)
    assert shares == pytest.approx(np.full((3, 13), 1 / 3), abs=0.012)


def test_known_hands_stay_and_the_rest_come_from_the_cards_left():
    known = Deal.random(Random(1)).hands[0]
    deals = dealt({2: Wanted(cells(HCP >= 15))}, 500, {0: known})
    assert (deals[:, 0] == known.holdings).all() and (points(deals[:, 2]) >= 15).all()


def test_cells_that_the_cards_left_cannot_fill_end_the_batches():
    known = {0: Hand.parse("AKQJT98765432...")}
    batches = deal_batches({1: Wanted(cells(SHAPES[:, 3] >= 1))}, np.random.default_rng(1), known)
    assert list(islice(batches, 1)) == []
    assert whole_pack().share(grid().every_cell) == pytest.approx(1)


def test_hands_for_an_auction_make_its_calls():
    rulebook = rulebook_from("""
        format: 1
        auctions:
          opening: |
            1S  12+ hcp, 5+ S, A in S : Spades
            1C  12+ hcp               : Anything else
        """)
    start = position_of(rulebook)
    hands = sample_hands(wanted_by(position_of(rulebook, "1C"), 0), 500, np.random.default_rng(1))
    assert {str(start.choose(counted(Hand(tuple(hand)))).call) for hand in hands.tolist()} == {"1C"}
    assert (LENGTHS[hands[:, 3]] >= 5).any()
