import pytest

from bridge_robot.explain.words import JUST, denied, number, quantity, span


@pytest.mark.parametrize(
    ("plural", "singular"),
    [
        ("spades", "spade"),
        ("HCP", "HCP"),
        ("top honours in hearts", "top honour in hearts"),
        ("of AKQ in spades", "of AKQ in spades"),
        ("aceless suits", "aceless suit"),
    ],
)
def test_one_of_anything(plural, singular):
    assert quantity("1", plural) == f"1 {singular}"


def test_fractions_and_excluded_ends():
    assert [number(n) for n in (19.75, 0.5, -1.25, 1 / 3)] == ["19¾", "½", "-1¼", "0.33"]
    assert (span(24.5 + JUST, None), span(3, 5 - JUST)) == ("over 24½", "3+ but under 5")


@pytest.mark.parametrize(
    ("words", "opposite"),
    [
        ("a balanced hand", "a hand that is not balanced"),
        ("no unbid major", "an unbid major"),
        ("more hearts than shown so far", "no more hearts than shown so far"),
        ("the queen, or a ten-card fit", "neither the queen nor a ten-card fit"),
        ("a singleton or void", "no singleton or void"),
        ("a suit of six or more", "no suit of six or more"),
        ("the unbid suits stopped", "a hand without the unbid suits stopped"),
        ("their suits stopped", "a hand without their suits stopped"),
    ],
)
def test_denials(words, opposite):
    assert denied(words) == opposite
