"""Rules that choose a card, tallies, and the facts of games without partnerships."""

from textwrap import dedent

import pytest

from bridge_robot.api.robots import Robot
from bridge_robot.language.loader import parse_system
from bridge_robot.table.errors import BridgeError

LEADS = """
    leads:
      contract.strain is NT: |
        suit x       partner.bid(x) : Partner's {x}
      always: |
        A of x       3 x            : An ace
        fourth of x  otherwise      : Fourth best
        top of x     otherwise      : Top
"""
TALLIES = """
    valuations: |
      quick = best of AK: 2, A: 1, Kx: 0.5
    terms: |
      long "long cards" = max(longest - 4, 0)
      tricks "tricks" = down(tally(quick(s) for s)) + long
    auctions:
      opening: |
        1C  2+ tricks : Opening
        P   0-1 tricks : Too weak
"""
DUMMY_UP = """
    laws: foster
    options: {dummy_up: on}
    situations:
      always: |
        cheapest x  x + faced(x) >= 9, not they.bid(x) : Fit
        X           contract.theirs, not partner.bids, they.bids = 1 : Double
"""


def robot(text):
    return Robot(parse_system(dedent(text)))


@pytest.mark.parametrize(
    ("hand", "auction", "card"),
    [
        ("84.KJ753.A92.J63", "1NT", "DA"),
        ("84.KJ753.Q92.J63", "1NT", "H5"),
        ("K8742.KJ753.Q9.J", "1NT", "S4"),
        ("84.KJ753.A92.J63", "1C P 1D 1S 1NT", "S8"),
        (".KJ753.Q9742.J63", "1C P 1D 1S 1NT", "H5"),
    ],
)
def test_the_suit_is_chosen_and_then_the_card(hand, auction, card):
    assert str(robot(LEADS).lead(hand, auction).card) == card


def test_a_lead_names_its_seat_and_both_rules():
    lead = robot(LEADS).lead("84.KJ753.A92.J63", "1C P 1D 1S 1NT", dealer="W")
    assert (lead.seat.letter, lead.reasons) == ("N", ["Partner's spades", "Top"])


@pytest.mark.parametrize(
    ("section", "line", "cause"),
    [
        ("leads", "1H  4+ H : Bid", "a card such as"),
        ("leads", "missing of x  4+ x : Lacking", "cannot be led"),
        ("leads", "top of NT  otherwise : Top", "needs a suit"),
        ("leads", "top of x  4+ x : Top [forcing]", "for calls"),
        ("leads", "top of x  solid(x) : Top", "unknown term"),
        ("wash", "top of x  4+ x : Top", "claim"),
    ],
)
def test_mistakes_in_card_rules_are_named(section, line, cause):
    with pytest.raises(BridgeError, match=cause):
        parse_system(f"{section}:\n  always: |\n    {line}\n")


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("32.AKT65.432.A32", "2 for ♥AKT65 + 1 for ♣A32 + 1 long card = 4 tricks (needs 2+)"),
        ("432.AK65.432.432", "♥AK65 is worth 2 tricks (needs 2+)"),
        ("K32.AK65.432.432", "½ for ♠K32 + 2 for ♥AK65 = 2½ tricks (needs 2+)"),
        ("Q32.8765.432.432", "no tricks, and an opening bid needs 2"),
    ],
)
def test_a_tally_is_shown_suit_by_suit(hand, reason):
    assert robot(TALLIES).bid(hand).reasons == [reason]


def test_conditions_see_the_faced_dummy():
    answer = robot(DUMMY_UP).bid("AK765.543.765.65", dummy="Q432.AK2.432.432")
    assert (str(answer.call), answer.reasons) == ("1S", ["5 spades + dummy's 4 spades = 9 (needs 9+)"])
    assert str(robot(DUMMY_UP).bid("AK765.543.765.65", dummy="Q43.AK62.432.432").call) == "P"


def test_without_partnerships_the_player_opposite_is_an_opponent():
    assert str(robot(DUMMY_UP).bid("AK765.543.765.65", "1S", dummy="Q432.AK2.432.432").call) == "X"


@pytest.mark.parametrize(
    ("text", "dummy", "cause"),
    [
        (DUMMY_UP, "", "give its hand"),
        (DUMMY_UP, "A432.AK2.432.432", "♠A is in two hands"),
        (TALLIES, "Q432.AK2.432.432", "no dummy is faced"),
    ],
)
def test_a_wrong_dummy_is_named(text, dummy, cause):
    with pytest.raises(BridgeError, match=cause):
        robot(text).bid("AK765.543.765.65", dummy=dummy)
