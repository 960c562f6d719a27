import pytest

from bridge_robot import Robot
from bridge_robot.language.loader import parse_system
from bridge_robot.language.source import SystemFileError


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


BASE = """
principles: |
  Major | Other: "Bid {M} first."
  Minor: "{strain} will do."
auctions:
  opening: |
    principle "Describe the hand."
    1NT 15+ hcp : Major
    2C  6+ C    : Minor "Six is plenty."
    1M  5+ M    : Major
    1D  5+ D    : Minor
    P   always  : Other
"""
SPADES, DIAMONDS, CLUBS = "AK543.K32.432.32", "K32.432.AK543.32", "K32.43.32.AK5432"


def robot(tmp_path, text):
    (tmp_path / "base.yaml").write_text(BASE)
    (tmp_path / "mine.yaml").write_text(text)
    return Robot(tmp_path / "mine.yaml")


@pytest.mark.parametrize(
    ("hand", "principle"),
    [
        (SPADES, "Bid spades first."),
        (DIAMONDS, "Diamonds will do."),
        (CLUBS, "Six is plenty."),
        ("AK54.AK2.Q32.432", "Describe the hand."),
    ],
)
def test_a_principle_comes_from_the_rule_its_name_or_its_table(tmp_path, hand, principle):
    bidder = robot(tmp_path, "extends: base")
    answer = bidder.bid(hand)
    assert answer.principle == answer.to_json()["principle"] == principle
    assert str(answer).splitlines()[1].strip() == principle
    assert bidder.explain(str(answer.call)).calls[0].principle == principle


def test_a_call_with_several_rules_has_the_principles_of_the_meanings_that_are_named():
    system = """auctions:
      opening: |
        2C  8+ C, 0-9 hcp : Freak "Take their room."
        2C  22+ hcp       : Strong "Make sure of another turn."
        2D  20+ hcp, 4 D  : Multi with diamonds "Show strength later."
        2D  6 H           : Multi "Hide your major."
    """
    clubs, diamonds = Robot(parse_system(system)).explain().available[1:]
    assert clubs.principle == "Make sure of another turn. Or: Take their room."
    assert diamonds.principle == "Hide your major."


def test_a_later_file_rewords_a_principle(tmp_path):
    bidder = robot(tmp_path, 'extends: base\nprinciples: |\n  minor "My words."\n')
    assert {bidder.bid(hand).principle for hand in (DIAMONDS, CLUBS)} == {"My words."}


def test_a_users_rule_takes_no_shipped_principle(tmp_path):
    text = (
        "extends: sayc\nauctions:\n  opening: |\n    1NT 10+ hcp : Notrump opening [starts notrump, first]\n"
    )
    assert robot(tmp_path, text).bid(SPADES).principle == ""


def test_a_principle_for_no_rule_is_warned_of(tmp_path):
    with pytest.warns(UserWarning, match="none is named 'Minr'.*Minor"):
        robot(tmp_path, 'extends: base\nprinciples: |\n  Minr: "My words."\n')


@pytest.mark.parametrize(
    ("line", "problem"), [("Major: Bid it.", "in quotes"), ('Major: "Bid {Q}."', "suit variable")]
)
def test_a_bad_principle_is_refused(line, problem):
    with pytest.raises(SystemFileError, match=problem):
        parse_system(f"principles: |\n  {line}\n")


CASES = """
extends: base
principles: |
  Other: "You have nothing."
  Other: "Your {w} are not long enough." if 4 w, 8+ hcp
  Other: "Stay out in fourth seat."
      if me.seat = 4
"""


def test_the_first_sentence_whose_condition_holds_is_said(tmp_path):
    bidder = robot(tmp_path, CASES)
    answer = bidder.bid("K32.AQ43.432.432", "P P P")
    assert (answer.principle, answer.reasons) == (
        "Your hearts are not long enough.",
        ["9 HCP, with 4 hearts"],
    )
    assert bidder.bid("432.Q543.432.432", "P P P").principle == "Stay out in fourth seat."
    assert bidder.bid("432.Q543.432.432").principle == "You have nothing."


def test_with_no_hand_only_the_auction_chooses_a_sentence(tmp_path):
    calls = robot(tmp_path, CASES).explain("P P P P").calls
    assert [calls[0].principle, calls[3].principle] == ["You have nothing.", "Stay out in fourth seat."]


def test_a_mistake_in_a_principles_condition_is_located():
    with pytest.raises(SystemFileError, match=r"2:27.*hpc"):
        parse_system('principles: |\n  Major: "Bid it." if 12+ hpc\n')
