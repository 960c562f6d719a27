"""Tables stand under what calls mean, and the language that real systems need."""

from pathlib import Path
from textwrap import dedent

import pytest
from helpers import position_of

from bridge_robot import BridgeError, Robot, load_system, parse_system
from bridge_robot.engine.tables.rulebook import rulebook_of

OLD_FILES = Path(__file__).parents[1] / "language" / "format-1"


def robot_of(text, **more):
    return Robot(parse_system(dedent(text)), book=True, **more)


def call(robot, hand, auction=""):
    return str(robot.bid(hand, auction).call)


@pytest.mark.parametrize(
    ("system", "opponents", "hand", "auction", "calls"),
    [
        ("asking-bids", "", "KQ2.AK.KQJ5.KQJ2", "1C P 1NT P 2C P 2D P 2NT P 3NT P", "P"),
        ("flannery", "", "A952.K93.73.Q954", "2D P", "2H 2S"),
        ("floor-alone", "", "AK52.AK3.K3.Q954", "", "1C"),
        ("mathe", "strong-club", "KQ842.AJ73.85.52", "1C", "X"),
        ("", "multi", "KQ84.7.AJ63.KQ52", "2D P 2H P P", "X"),
        ("natural-two-clubs", "", "95.K86.AJ85.QJ53", "2C P 2D P 2S P", "2NT 3C"),
        ("natural-two-clubs", "", "KJ95.AQ63.J85.53", "2C 2D", "X"),
        ("", "natural-two-clubs", "AQ84.AK73.KQ52.A", "2C", "X"),
        ("", "strong-club", "2.73.K52.AKQJ852", "1C", "2C 3C"),
        ("", "strong-club", "52.73.J86.KQT852", "1C X P", "2C P"),
        ("", "strong-club", "KQ84.AJ73.52.KJ2", "1C P 1D", "X"),
        ("", "strong-club", "73.84.AKJT53.K52", "1C P 1D", "2D"),
        ("transfer-response", "", "K7.AKJ2.Q5.AQJ62", "1C P 1H P", "2H 2NT"),
        ("transfer-response", "", "KJ8752.73.Q52.62", "1C P 1H P 1NT P", "2S"),
    ],
)
@pytest.mark.parametrize("book", [True, False])
def test_format_one_files_get_what_their_authors_wanted(system, opponents, hand, auction, calls, book):
    ours, theirs = (OLD_FILES / f"{name}.yaml" if name else "two-over-one" for name in (system, opponents))
    assert call(Robot(ours, opponents=theirs, book=book), hand, auction) in calls.split()


OWN_TABLES = """
    format: {}
    auctions:
      opening: |
        1C  16+ hcp : Strong [artificial, alert]
      1C: |
        1H  4+ S : Transfer [alert, forcing, shows S]
      1x: |
        2x  4+ x : Raise
      1C-1y: |
        2y  4+ y : Support
"""


def test_a_variable_matches_the_suit_named_in_format_one_and_the_suit_shown_in_two():
    old, new = (robot_of(OWN_TABLES.format(number)) for number in (1, 2))
    assert [call(robot, "K84.Q73.J8.96532", "1C P") for robot in (old, new)] == ["2C", "P"]
    assert [call(robot, "AK84.AQ73.A8.K53", "1C P 1H P") for robot in (old, new)] == ["2H", "2S"]
    assert call(robot_of(OWN_TABLES.format(2).replace("1x:", "1x!:")), "K84.Q73.J8.96532", "1C P") == "2C"


def test_format_one_rules_still_fire_in_a_table_whose_shipped_rules_stand_down():
    robot = robot_of("""
        extends: sayc
        auctions:
          opening: |
            1C  16+ hcp : Strong club [artificial, alert, forcing, first]
            1D  opening_values, 2+ D : Longer minor
          1m: |
            3m  6+ m : Mine [first]
    """)
    assert robot.bid("K84.Q7.J8.Q96532", "1C P").meaning == "Mine"
    assert not robot.bid("K84.Q7.J83.Q9653", "1C P").rule.startswith("sayc/")
    assert robot.bid("K84.Q7.Q9653.J83", "1D P").rule.startswith("sayc/")


def test_a_users_tables_stand_down_for_her_later_system(tmp_path):
    (tmp_path / "base.yaml").write_text(
        "format: 2\nauctions:\n  opening: |\n    2C  22+ hcp : Strong [artificial, alert, forcing]\n"
        "  2C: |\n    2D  always : Waiting [artificial, alert]\n"
    )

    def response(opening):
        file = tmp_path / "child.yaml"
        file.write_text(f"format: 2\nextends: base.yaml\nauctions:\n  opening: |\n    2C  {opening}\n")
        return call(Robot(load_system(file), book=True), "K84.Q73.J852.962", "2C P")

    assert response("20+ hcp : Strong [artificial, alert, forcing]") == "2D"
    assert response("11-15 hcp, 6+ C : Strong") == "P"
    assert response("5-10 hcp, 4+ H, 4+ S : Strong [artificial, alert]") == "P"


def test_an_inherited_file_can_be_left_out():
    robot = robot_of("extends: sayc\nomit: [conventions/stayman.yaml, sayc/against-notrump.yaml]")
    assert call(robot, "KQ84.Q73.K852.96", "1NT P") == "3NT"
    assert call(Robot("sayc", book=True), "KQ84.Q73.K852.96", "1NT P") == "2C"
    with pytest.raises(BridgeError, match="nothing to omit"):
        parse_system("extends: sayc\nomit: leads/foster.yaml")


def test_a_condition_can_be_added_to_an_inherited_heading():
    robot = robot_of("extends: sayc\nauctions:\n  1m: |\n    only if m is C")
    assert robot.bid("K842.Q73.K852.96", "1C P").rule.startswith("sayc/responses")
    assert not robot.bid("K842.Q73.K852.96", "1D P").rule.startswith("sayc/responses")
    with pytest.raises(BridgeError, match=r"draft.yaml:4:13: a heading can speak only of the auction"):
        parse_system("extends: sayc\nauctions:\n  1m: |\n    only if 12+ hcp")


RELAYS = """
    format: 2
    extends: natural
    valuations: |
      controls "controls" = total of A: 2, K: 1
    auctions:
      opening: |
        1C  16+ hcp                                           : Strong [artificial, alert, asks how_many]
        2D  11-15 hcp, 4=4=1=4 or 4=4=0=5                     : Three-suiter [artificial, alert]
        2H  (5-10 hcp, 6 H or 6 S) or (14-15 hcp, balanced)   : Two-way [artificial, alert]
        2S  5-10 hcp, 5+ C, 5+ D                              : Minors [artificial, alert, never chosen]
      how_many: |
        steps  1-4 controls : {n} controls [artificial, alert, forcing]
      how_many-step 1: |
        2NT  always : After the first step
      2H: |
        2S  always : Your suit [pass or correct]
"""


def test_a_step_for_each_value_and_steps_in_headings():
    robot = robot_of(RELAYS)
    hands = ["Q842.Q73.K852.96", "K842.Q73.K852.96", "A842.Q73.K852.96", "A842.A73.A852.96"]
    answers = [(str(answer.call), answer.meaning) for answer in robot.bid_many(hands, "1C P")]
    assert answers == [
        ("1D", "0-1 controls"),
        ("1H", "2 controls"),
        ("1S", "3 controls"),
        ("1NT", "4+ controls"),
    ]
    assert robot.bid("AKQ2.AK3.852.A96", "1C P 1D P").meaning == "After the first step"
    assert robot.bid("AKQ2.AK3.852.A96", "1C P 1H P").meaning != "After the first step"


def test_an_answer_about_controls_limits_the_aces():
    robot = robot_of(RELAYS + "      how_many-bid: |\n        7NT  aces + partner.max(aces) >= 4 : Hopeful\n")
    assert [call(robot, "AKQ2.AK3.852.A96", f"1C P {step} P") for step in ("1D", "1H")] == ["2NT", "7NT"]
    assert call(robot, "AKQ2.AK3.K52.K96", "1C P 1S P") != "7NT"


@pytest.mark.parametrize(
    ("auction", "has_answered"),
    [
        ("1S P 3S P 4NT P 5D P", True),
        ("1NT P 4C P 4H P", True),
        ("1NT P 2C P 2H P", False),
        ("1D 1S P 2D P 4S P", False),
        ("1S P 3S P 4C P 4S P", False),
    ],
)
def test_only_a_reply_about_top_honours_is_an_answer(auction, has_answered):
    position = position_of(rulebook_of(load_system("two-over-one"), {}), auction)
    assert position.facts.partner.answered is has_answered


@pytest.mark.parametrize(
    ("auction", "meaning"), [("1C 1S P 3H", "A long suit, to play"), ("1C 1H P 3S", "Splinter")]
)
def test_a_jump_in_a_suit_that_nobody_has_shown_is_not_read_as_a_fit_in_it(auction, meaning):
    assert Robot().explain(auction).calls[-1].meaning == meaning


def test_an_exact_shape_names_the_suits_in_order():
    robot = robot_of(RELAYS)
    assert [call(robot, hand) for hand in ("KQ84.AJ73.2.K962", "KQ84.AJ73.K962.2")] == ["2D", "P"]
    with pytest.raises(BridgeError, match="add up to 13"):
        robot_of(RELAYS.replace("4=4=0=5", "4=4=0=4"))


def test_kinds_of_hand_are_kept_apart_and_corrected():
    robot = robot_of(RELAYS)
    promise = robot.explain("2H").calls[0].promise
    assert promise == "5-10 HCP and a six-card major; or 14-15 HCP and a balanced hand"
    assert [call(robot, hand, "2H P 2S P") for hand in ("KQJ853.84.952.73", "84.KQJ853.952.73")] == [
        "P",
        "3H",
    ]


def test_a_rule_that_is_never_chosen_still_says_what_the_call_means():
    robot = robot_of(RELAYS)
    assert call(robot, "4.73.KQ852.QJ962") == "P"
    meaning = robot.explain("2S").calls[0]
    assert (meaning.meaning, meaning.shows["clubs"][0], meaning.caution) == ("Minors", 5, "")
    assert "Minors" in [each.meaning for each in robot.explain().available]


def test_a_noncommittal_call_denies_none_of_the_rules_before_it():
    def promised_by_the_pass(flags):
        text = f"""
            format: 2
            auctions:
              opening: |
                1C  12+ hcp : Opening
                P   otherwise : Waiting {flags}
        """
        meaning = robot_of(text).explain("P").calls[0]
        return meaning.meaning, meaning.promise

    assert promised_by_the_pass("") == ("Waiting", "at most 11 HCP")
    assert promised_by_the_pass("[noncommittal]") == ("Waiting", "")


def test_a_pass_over_their_game_leaves_the_overcall_as_wide_as_it_was():
    calls = Robot().explain("1H 1S 2H 2S 4H P").calls
    assert calls[5].promise == calls[1].promise != ""
    assert calls[5].shows == calls[1].shows


def test_a_meaning_follows_from_any_system_and_can_head_a_table():
    text = "format: 2\nextends: sayc\nauctions:\n  (strong_club): |\n    1NT  always : Mine"
    assert call(robot_of(text, opponents=parse_system(dedent(RELAYS))), "K84.Q73.J852.962", "1C") == "1NT"
    assert call(robot_of(text), "K84.Q73.J852.962", "1C{17+, any shape}") == "1NT"
    assert call(robot_of(text), "K84.Q73.J852.962", "1C") == "P"
