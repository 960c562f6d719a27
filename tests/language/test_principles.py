import pytest

from bridge_robot.language.loader import parse_system


@pytest.mark.parametrize(
    ("written", "name", "principle"),
    [
        (': Major "Bid ♥ first: it is [much] cheaper."', "Major", "Bid ♥ first: it is [much] cheaper."),
        (": Major [alert] “Length first”", "Major", "Length first"),
        (': Major\n        "Length first:\n        then strength."', "Major", "Length first: then strength."),
        (': The "weak two"', 'The "weak two"', ""),
        (': "Bid on, partner!"', '"Bid on, partner!"', ""),
        (': The "big" one "It is strong."', 'The "big" one', "It is strong."),
        (': Says "go on." to partner [alert]', 'Says "go on." to partner', ""),
    ],
)
def test_a_quoted_sentence_at_the_end_is_the_principle(written, name, principle):
    (rule,) = parse_system(f"auctions:\n  opening: |\n    1H 5+ H {written}\n").tables[0].rules
    assert (rule.name, rule.principle) == (name, principle)
    assert not principle or principle not in rule.text
