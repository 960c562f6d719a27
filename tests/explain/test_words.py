import pytest

from bridge_robot.explain.words import quantity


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
