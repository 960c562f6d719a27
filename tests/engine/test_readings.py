from random import Random

import pytest
from helpers import call_of, position_of, rulebook_from

from bridge_robot.engine.conditions.grid import grid
from bridge_robot.engine.conditions.values import Hands, counted
from bridge_robot.engine.tables.rulebook import rulebook_of
from bridge_robot.explain.shown import exact_ranges, promised_ranges
from bridge_robot.language.loader import load_system
from bridge_robot.table.deals import Deal

SYSTEM = """
    auctions:
      opening: |
        1NT  15-17 hcp, balanced                        : Notrump
        1S   hcp + longest + second_longest >= 20, 5+ S : Opening
      1S: |
        2C   12+ hcp, 4+ C    : Game force [game force]
        2D   10+ hcp, 6+ D    : Long suit [forcing]
        2D   13+ hcp, 4+ D    : Game force [game force]
        2H   5+ H, 10+ hcp    : Hearts [forcing]
        2H   0-9 hcp, 7+ H    : Weak hearts
        2S   3+ S, 6+ hcp     : Raise [agrees S]
      1S-2C: |
        2H   4+ H  : Second suit
        2D   0 S   : Impossible
    floor:
      always: |
        cheapest x  4+ x, 6+ hcp, partner.bids, not me.bids : Natural
        cheapest H  forced, 3+ H : Least lie [fallback]
    strays:
      always: |
        any x  6+ x : Long suit
"""


@pytest.fixture(scope="module")
def rulebook():
    return rulebook_from(SYSTEM)


def test_the_grid_holds_every_hand():
    assert grid().weights.shape == (38, 560)
    assert grid().weights.sum() == 635_013_559_600


def test_promised_leaves_out_the_freaks(rulebook):
    reading = position_of(rulebook, "1S").reading
    assert (exact_ranges(reading)["hcp"][0], promised_ranges(reading)["hcp"][0]) == (7, 11)


def test_a_call_denies_the_rules_before_it(rulebook):
    shown = exact_ranges(position_of(rulebook, "1S P 2S").reading)
    assert (shown["spades"][0], shown["hearts"][1]) == (3, 6)


@pytest.mark.parametrize(("call", "force"), [("2C", "game"), ("2D", "round"), ("2H", "no")])
def test_a_call_forces_only_as_far_as_all_its_rules_do(rulebook, call, force):
    assert position_of(rulebook, f"1S P {call}").force == force


def test_a_game_force_lasts_until_game(rulebook):
    assert position_of(rulebook, "1S P 2C P 2H P 2S").force == "game"
    assert position_of(rulebook, "1S P 2C P 2H P 4S").force == "no"
    assert position_of(rulebook, "1S P 2C 3D P P").facts.forced
    assert not position_of(rulebook, "1S P 2C 3D X P").facts.forced


def test_a_closed_call_is_kept_from_the_floor(rulebook):
    assert call_of(rulebook, "32.432.K432.KQ32", "1S P") == "P"
    assert call_of(rulebook, "32.432.K432.KQ32", "1NT P") == "2C"


def test_partner_does_not_allow_for_a_fallback(rulebook):
    assert call_of(rulebook, "AKJ32.Q32.K32.32", "1S P 2C P") == "2H"
    reading = position_of(rulebook, "1S P 2C P 2H").reading
    assert (exact_ranges(reading)["hearts"][0], promised_ranges(reading)["hearts"][0]) == (3, 4)


def test_a_last_resort_answers_a_force(rulebook):
    assert call_of(rulebook, "AKJ32.Q2.K32.432", "1S P 2C P") == "2S"


def test_a_floor_rule_that_no_hand_reaches_gives_way_to_the_strays():
    rulebook = rulebook_from("""
        auctions:
          opening: |
            1S  5+ S : Opening
        floor:
          always: |
            2S  7+ S : Hidden by the opening
        strays:
          always: |
            any x  6+ x : Natural
    """)
    reading = position_of(rulebook, "2S").reading
    assert (reading.fit, exact_ranges(reading)["spades"][0]) == ("unknown", 6)


def test_calls_off_the_book_get_the_nearest_reading(rulebook):
    unknown, contradiction = (position_of(rulebook, calls).reading for calls in ("1S P 5D", "1S P 2C P 2D"))
    assert (unknown.fit, exact_ranges(unknown)["diamonds"][0]) == ("unknown", 6)
    assert (contradiction.fit, exact_ranges(contradiction)["spades"]) == ("contradiction", (0, 0))


@pytest.mark.parametrize(
    "condition",
    [
        "10-12 hcp or (6+ S, not balanced)",
        "(A in S) + (Kx in H) + (HH in D) >= 2",
        "hcp / 2 - S * (H - 3) > 2.5",
        "hcp / 10 + S / 10 + H * 0.1 = 1.7",
        "down((hcp + S) / 3) - hcp / 6 >= 3",
        "up(hcp(S) / 2) = down(hcp(H) / 2)",
        "(aces if 4+ S else 0 - kings) * (H - 3) >= 1",
        "best(x, hcp(x), rank(x) for x where 3+ x), hcp > 12",
        "count(2+ of AKQ in s for s) in (0, 2)",
        "max(hcp(s) for s where major(s)) < min(longest, 25 - hcp together)",
        "every(not AK in s for s where s is not H), some(0-1 s for s)",
    ],
)
def test_one_hand_a_batch_and_the_grid_agree(condition):
    position = position_of(rulebook_from(f"floor:\n  always: |\n    1x {condition} : Test\n"))
    generator = Random(1)
    hands = [hand for _ in range(150) for hand in Deal.random(generator).hands]
    singly = [position.choose(counted(hand)) for hand in hands]
    batch = Hands.of(hands)
    assert singly == [position.candidates[index] for index in position.choose_many(batch)]
    first = position.candidates[0]
    assert 0 < singly.count(first) < len(hands)
    may_hold, may_fail = (
        grid().unpack(cells)[grid().cell_numbers(batch.holdings)]
        for cells in position.facts.cells(first.need)
    )
    assert all(may_hold[n] if choice is first else may_fail[n] for n, choice in enumerate(singly))


@pytest.mark.parametrize("auction", ["1S P", "1S P 2C P", "1S 2H 2S P"])
def test_a_condition_read_in_parts_gives_the_cells_of_the_whole(auction):
    position = position_of(rulebook_of(load_system("sayc"), {}), auction)
    facts, every = position.facts, grid().every_cell
    intricate = [candidate.need for candidate in position.candidates if candidate.need.questions > 12]
    assert intricate
    for need in intricate:
        assert (
            facts.narrowed(every, need, surely=False) == facts.evaluator.bounds.possible[facts.folded(need)]
        )
        assert facts.narrowed(every, need, surely=True) == facts.evaluator.bounds.certain[facts.folded(need)]


@pytest.mark.parametrize("auction", ["", "1S P 2C P", "1S 2H 2S P", "1H 1S 4H"])
def test_a_sieve_leaves_the_cells_of_its_whole_condition(auction):
    position = position_of(rulebook_of(load_system("sayc"), {}), auction)
    facts, cells = position.facts, position.facts.me.reading.possible.cells
    for candidate in position.candidates:
        may_hold, may_fail = facts.cells(candidate.need)
        assert candidate.sieve.narrowed(cells, facts, surely=False) == cells & may_hold
        assert candidate.sieve.narrowed(cells, facts, surely=True) == cells & ~may_fail


@pytest.mark.parametrize(("auction", "force"), [("1C P 1H", "round"), ("P P 1C P 1H", "no")])
def test_a_force_can_lapse_for_a_passed_hand(auction, force):
    rulebook = rulebook_from("""
        auctions:
          opening: |
            1C  12+ hcp : Opening
          1C: |
            1H  4+ H : New suit [forcing, unless passed]
    """)
    assert position_of(rulebook, auction).force == force
