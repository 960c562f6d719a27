from importlib.resources import files
from itertools import permutations
from random import Random

import numpy as np
import pytest

from bridge_robot.formats.solved import read_solved
from bridge_robot.judgement.tricks import trick_chances
from bridge_robot.table.deals import Deal
from bridge_robot.table.errors import BridgeError
from bridge_robot.table.seats import Seat
from bridge_robot.table.strains import Strain


def batch(*deals):
    return np.array([[hand.holdings for hand in deal.hands] for deal in deals])


@pytest.fixture(scope="module")
def deals():
    generator = Random(1)
    return batch(*(Deal.random(generator) for _ in range(600)))


@pytest.fixture(scope="module")
def contracts(deals):
    return np.random.default_rng(1).integers([[4], [5]], size=(2, len(deals)))


def test_rows_are_repeatable_distributions(deals, contracts):
    chances = trick_chances(deals, *contracts)
    assert chances.shape == (600, 14)
    assert (chances > 0).all()
    np.testing.assert_allclose(chances.sum(axis=1), 1, atol=1e-5)
    np.testing.assert_array_equal(chances, trick_chances(deals, *contracts))


def test_a_row_does_not_depend_on_its_batch(deals, contracts):
    alone = [
        trick_chances([deal], seat, strain)[0] for deal, seat, strain in zip(deals, *contracts, strict=True)
    ]
    np.testing.assert_allclose(trick_chances(deals, *contracts), alone, atol=1e-4)


@pytest.mark.parametrize("dtype", [np.int16, np.uint16, np.int32, np.uint64])
def test_any_integer_type_will_do(deals, contracts, dtype):
    given = trick_chances(deals.astype(dtype), *contracts.astype(dtype))
    np.testing.assert_array_equal(given, trick_chances(deals, *contracts))


def test_an_empty_batch(deals):
    assert trick_chances(deals[:0], Seat.NORTH, []).shape == (0, 14)


def test_turning_the_table_changes_nothing(deals, contracts):
    declarers, strains = contracts
    turned = trick_chances(np.roll(deals, 1, axis=1), (declarers + 1) % 4, strains)
    np.testing.assert_array_equal(turned, trick_chances(deals, declarers, strains))


def test_renaming_the_suits_changes_nothing(deals, contracts):
    declarers, strains = contracts
    expected = trick_chances(deals, declarers, strains)
    for order in permutations(range(4)):
        renamed = np.argsort([*order, Strain.NOTRUMP])[strains]
        np.testing.assert_allclose(trick_chances(deals[..., order], declarers, renamed), expected, atol=1e-4)


def test_top_tricks():
    deal = batch(Deal.parse("N:AKQ2.AKQ.AK2.432 JT9.JT9.JT98.JT9 543.432.Q43.AKQ5 876.8765.765.876"))
    assert trick_chances(deal, Seat.SOUTH, Strain.NOTRUMP)[0, 12:].sum() > 0.95
    assert trick_chances(deal, Seat.EAST, Strain.NOTRUMP)[0, :2].sum() > 0.95


def test_a_slam_on_a_finesse_makes_when_the_king_is_onside():
    onside = batch(Deal.parse("N:AQJT9.KQ2.K32.32 32.876.T987.AT98 8765.AJ3.AQJ.KQJ K4.T954.654.7654"))
    offside = onside[:, [0, 3, 2, 1]]
    slam = trick_chances(np.concatenate([onside, offside]), Seat.NORTH, Strain.SPADES)[:, 12:].sum(axis=1)
    assert slam[0] > 0.7
    assert slam[1] < 0.3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda deals: (deals[0], 0, 0), r"shape \(n, 4, 4\)"),
        (lambda deals: (deals / 1, 0, 0), "not float64"),
        (lambda deals: (-deals, 0, 0), "13 bits"),
        (lambda deals: (deals << 1, 0, 0), "13 bits"),
        (lambda deals: (deals, 4, 0), "declarer must be a whole number from 0 to 3"),
        (lambda deals: (deals, 0, -1), "strain must be a whole number from 0 to 4"),
        (lambda deals: (deals, 0, "NT"), "strain must be"),
        (lambda deals: (deals, [0, 1], 0), "each of the 600 deals"),
    ],
)
def test_bad_arguments(deals, change, message):
    with pytest.raises(BridgeError, match=message):
        trick_chances(*change(deals))


def test_the_weights_are_small():
    assert len((files("bridge_robot.judgement") / "tricks.npz").read_bytes()) < 2_000_000


def test_error_and_calibration_on_unseen_deals(shared):
    deals, tricks = read_solved(shared / "deals" / "test.tsv.gz", limit=2000)
    chances = np.stack([trick_chances(deals, *contract) for contract in np.ndindex(4, 5)], axis=1)
    chances = chances.reshape(-1, 4, 5, 14)
    errors = np.abs(chances @ np.arange(14) - tricks)
    assert errors[..., :4].mean() < 0.35
    assert errors[..., 4].mean() < 0.42

    stated, happened = chances.ravel(), (tricks[..., None] == np.arange(14)).ravel()
    for fifth in range(5):
        band = np.minimum(stated * 5, 4).astype(int) == fifth
        assert happened[band].mean() == pytest.approx(stated[band].mean(), abs=0.03)
