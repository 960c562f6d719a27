import re
from textwrap import dedent

import pytest

from bridge_robot.api.robots import Robot
from bridge_robot.language.loader import parse_system

HAND = "KQ73.A84.AJ5.T62"
OPENER = "opposite partner's 12-21"
UNKNOWN = "This call has no agreed meaning here."
MINE, OURS = (
    "14 HCP + ¼ for the king = 14¼ points",
    f"{OPENER} HCP, that makes at least 26¼ points between us",
)
SYSTEM = """
    valuations: |
      stopper "a stopper" = first of A Kx Qxx Jxxx: 1
    terms: |
      good(suit) "good {suit}" = 2+ of AKQ in suit
      sound "a sound hand" = 13+ hcp
      shapely "15+ HCP or good shape" = 16+ hcp or (11+ hcp and 4+ S)
      ours "points between us" = hcp + kings / 4 + partner.min(hcp)
      opening_values = 12+ hcp or 7+ longest
    auctions:
      opening: |
        1S   12-21 hcp, 5+ S : Opening
      1S (2x): |
        3S   9-12 hcp, 4+ S  : Limit raise
        3NT  CONDITION       : Test
        4S   4+ S            : Game raise
        6S   20+ hcp, 4+ S   : Slam
"""


def robot(condition="13+ hcp"):
    return Robot(parse_system(dedent(SYSTEM).replace("CONDITION", condition)))


@pytest.mark.parametrize(
    ("condition", "reasons"),
    [
        ("13+ hcp, 4 S, not me.passed_hand", ["14 HCP (needs 13+)", "4 spades"]),
        ("25+ hcp together", [f"14 HCP {OPENER} makes at least 26 HCP between us: enough for game"]),
        (
            "hcp + partner.max(hcp) > 32",
            ["14 HCP opposite partner's maximum of 21 makes 35 HCP between us at best (needs 33+)"],
        ),
        ("not 4+ H", ["only 3 hearts, their suit"]),
        ("S > H", ["more spades than hearts (4 to 3)"]),
        ("opening_values", ["14 HCP (needs 12+)"]),
        ("balanced, good(S)", ["a balanced hand", "good spades (♠KQ73)"]),
        ("every(stopper(s) for s where they.bid(s))", ["a stopper in hearts (♥A84)"]),
        ("no stopper(C), no A in S", ["no stopper in clubs (♣T62)", "no ace of spades (♠KQ73)"]),
        ("aces in (2, 4)", ["2 aces"]),
        ("hcp >= 9 + 2 * level - 1", ["14 HCP (needs 14+)"]),
    ],
)
def test_reasons(condition, reasons):
    answer = robot(condition).bid(HAND, "1S 2H")
    assert (answer.meaning, answer.reasons) == ("Test", reasons)


def test_a_pass_names_the_nearest_call():
    answer = robot().bid("KQ732.A84.J65.62")
    assert answer.to_json()["reasons"] == [
        "10 HCP, with five spades (♠KQ732)",
        "an opening bid would need 12+ HCP",
    ]
    assert (str(answer.call), answer.alternatives) == ("P", [])


def test_why_not_gives_the_failed_condition_and_the_smallest_change():
    why = robot().why_not("3S", HAND, "1S 2H")
    assert why.objections[0].reasons == ("14 HCP (needs 9-12)",)
    assert (len(why.change.given), why.change.is_smallest) == (1, True)
    assert str(robot().bid(why.change.hand, "1S 2H").call) == "3S"


def test_why_not_finds_a_change_of_many_cards():
    why = robot().why_not("1S", "2.432.5432.65432")
    assert len(why.change.given) == 5
    assert str(robot().bid(why.change.hand).call) == "1S"


@pytest.mark.parametrize(
    ("call", "verdict"),
    [
        ("4S", "4♠ (Game raise) would show at most 8 HCP, but this hand has 14."),
        ("3S", "3♠ (Limit raise) would show 9-12 HCP, but this hand has 14."),
        ("3NT", "3NT is the robot's call."),
        ("2D", "2♦ is not legal: it is not higher than 2H."),
        (
            "X",
            f"{UNKNOWN} With 14 HCP, 3NT (Test) describes this hand better.",
        ),
        (
            "5C",
            f"{UNKNOWN} 5♣ would show length in clubs, but this hand has only 3.",
        ),
    ],
)
def test_why_not_verdicts(call, verdict):
    assert robot().why_not(call, HAND, "1S 2H").verdict == verdict


def test_a_call_off_the_book_is_pointed_out():
    assert "East's 2♥ is not in the system" in " ".join(robot().bid(HAND, "1S 2H").context)


@pytest.mark.parametrize(
    ("condition", "reasons"),
    [
        ("3+ S, 10+ hcp, 4+ S, hcp < 19", ["14 HCP (needs 10+)", "4 spades (needs 4+)"]),
        ("0-18 hcp", ["14 HCP (3NT shows at most 18)"]),
        ("hcp + S - 4 >= 14, aces + 0 > 1", ["14 HCP (needs 14+)", "2 aces (needs 2+)"]),
        ("S > H, S > D", ["more spades than hearts or diamonds (4 to 3 and 3)"]),
        ("S >= longest", ["no suit longer than spades"]),
        ("sound", ["a sound hand: 14 HCP"]),
        ("shapely", ["15+ HCP or good shape (14 HCP)"]),
        ("sound, 0-15 hcp", ["14 HCP (needs 13-15)"]),
        ("ours > 25", [MINE, f"{OURS} (needs over 25)"]),
        ("ours >= 26.25", [MINE, OURS]),
        ("not shape(4432)", ["a shape other than 4-4-3-2"]),
        ("not 15-17 hcp", ["14 HCP (3NT shows at most 14)"]),
        ("(13+ hcp if 4+ S else 16+ hcp)", ["4 spades", "14 HCP (needs 13+)"]),
        ("count(stopper(s) for s) >= 3", ["3 suits with a stopper (♠KQ73, ♥A84, ♦AJ5)"]),
        ("best(y, rank(y) for y), y is S", ["spades as the longest suit"]),
        (
            "hcp + partner.min(hcp) / 4 >= 17",
            ["14 HCP opposite partner's share of 3 makes 17 HCP between us: just enough for game"],
        ),
        ("hcp + contract.level in 15-17", ["14 HCP (needs 13-15)"]),
        ("hcp >= 20 - 2 * S", ["14 HCP (needs 12+)"]),
    ],
)
def test_reasons_say_each_thing_once_with_its_figure(condition, reasons):
    answer = robot(condition).bid(HAND, "1S 2H")
    assert (answer.meaning, answer.reasons) == ("Test", reasons)


@pytest.mark.parametrize(
    ("condition", "reason"),
    [
        ("not balanced", "needs a hand that is not balanced, but has a 4-3-3-3 shape"),
        ("not sound", "needs a hand that is not sound (at most 12 HCP), but has 14 HCP"),
        ("(15+ hcp if 4+ S else 10+ hcp)", "needs 15+ HCP or at most 3 spades, but has 14 HCP and 4 spades"),
        ("19+ hcp or 17-18 hcp", "14 HCP (needs 17+)"),
        ("(me.passed_hand and 10+ hcp) or 15+ hcp", "14 HCP (needs 15+)"),
        ("some(K in s for s where minor(s))", "needs the king of diamonds or clubs, but has ♦AJ5 and ♣T62"),
    ],
)
def test_a_failed_condition_says_what_the_hand_has(condition, reason):
    assert robot(condition).why_not("3NT", HAND, "1S 2H").objections[0].reasons == (reason,)


@pytest.mark.parametrize(
    ("condition", "needs"),
    [
        ("6+ hcp or (5 hcp and 5+ H), 4+ C", "6+ HCP, or 5 HCP and 5+ hearts; 4+ clubs"),
        ("20+ hcp or (9 hcp and (5 H or 5 D))", "20+ HCP, or 9 HCP and (5 hearts or 5 diamonds)"),
        ("balanced or 5+ H or 19+ hcp", "a balanced hand or 5+ hearts or 19+ HCP"),
        ("(13+ hcp and 5+ H) or (12+ hcp and 4+ H)", "12+ HCP and 4+ hearts"),
    ],
)
def test_a_choice_reads_only_one_way(condition, needs):
    assert robot(condition).explain("1S 2H 3NT").calls[-1].needs == (needs,)


def test_the_usual_meaning_of_a_call_comes_first():
    system = """
        auctions:
          opening: |
            2C  8+ C, 0-9 hcp : Freak, to play [sign-off]
            2C  22+ hcp       : Strong
            2D  20+ hcp, 4 D  : Multi with diamonds
            2D  6 H           : Multi
            2S  6 S           : Weak, to play [sign-off]
    """
    clubs, diamonds, spades = Robot(parse_system(dedent(system))).explain().available[1:]
    assert clubs.meaning == "Strong, or Freak, to play"
    assert clubs.needs == ("22+ HCP", "8+ clubs and at most 9 HCP")
    assert (diamonds.meaning, spades.notices) == ("Multi", ())


def test_a_pass_is_not_set_against_a_convention_or_a_far_call():
    shipped = Robot("sayc", book=True)
    held, said = shipped.bid("2.Q7642.A8.AK763", "P 1H 1NT X P").reasons
    assert held == "13 HCP opposite partner's 9+"
    assert said.startswith("you have already shown")


def test_why_not_keeps_to_the_closest_rules():
    why = Robot("sayc", book=True).why_not("3NT", HAND, "1D 1H 2D 2H")
    assert len(why.objections) == 1


def test_a_promise_includes_the_answer_to_a_question():
    calls = Robot("sayc", book=True).explain("1S P 3S P 4NT P 5D").calls
    assert calls[-1].promise.endswith(" 1 ace")


def test_a_run_of_values_is_promised_as_a_range():
    system = """
        auctions:
          opening: |
            1C  2+ aces : Aces
          1C: |
            3NT  partner.min(aces) >= 2 : Game
    """
    assert Robot(parse_system(dedent(system))).explain("1C").calls[0].promise.endswith("2+ aces")


def test_the_example_in_the_manual():
    answer = Robot(book=True).bid(HAND, "1S P")
    assert (str(answer.call), answer.reasons) == ("2NT", ["14 HCP (needs 13+)", "4 spades (needs 4+)"])
    assert answer.context == ["Partner has shown 11-21 HCP and 5+ spades."]
    assert "Not 3♠ (Limit raise): this hand is too strong, as that shows 9-12 HCP." in answer.alternatives


@pytest.mark.parametrize(
    ("count", "hand", "reason"),
    [
        (
            "hcp + sum(max(3 - s, 0) for s) + S - 4",
            "KQ7432.A.AJ53.62",
            "14 HCP + 3 for the singleton and doubleton + 2 for the long spades = 19",
        ),
        ("hcp + S - 4", "KQ7.A843.AJ5.T62", "14 HCP - 1 for having only 3 spades = 13"),
        (
            "hcp + min(aces / 2, 3) - (no K in H)",
            HAND,
            "14 HCP + 1 for 2 aces - 1 for no king of hearts = 14",
        ),
        ("hcp + longest + second_longest", "KQ732.A84.AJ54.6", "14 HCP + 5 spades + 4 diamonds = 23"),
    ],
)
def test_a_count_shows_its_sum(count, hand, reason):
    system = f'terms: |\n  worth "points" = {count}\nauctions:\n  opening: |\n    1C 12+ worth : Test\n'
    assert Robot(parse_system(system)).bid(hand).reasons == [f"{reason} points (needs 12+)"]


def test_why_not_pass_says_what_a_pass_would_show():
    verdict = Robot(book=True).why_not("P", "KQ73.AK4.AJ5.KJ2", "1S P").verdict
    assert re.match(r"A pass would show at most [45] HCP, but this hand has 21\.", verdict)


def test_why_not_says_what_the_other_call_would_deny():
    verdict = Robot(book=True).why_not("1D", "A9.KJ2.AT92.AJ93").verdict
    assert verdict.startswith(
        "With 17 HCP, a balanced hand and no five-card major, choose 1NT (Notrump opening)"
    )


def test_why_not_names_a_force_or_a_convention():
    shipped = Robot("sayc", book=True)
    assert (
        "Partner's 2♣ (Stayman) is forcing" in shipped.why_not("P", "A9.KJ2.AT92.AJ93", "1NT P 2C P").verdict
    )
    assert "2♦ is a convention here" in shipped.why_not("2D", "93.J2.KJT952.843", "1NT P").verdict
    assert "not one of the answers" in shipped.why_not("7NT", HAND, "1S P 3S P 4NT P").verdict


def test_why_not_says_when_the_score_decides():
    why = robot("13+ hcp, not we.vulnerable or 16+ hcp").why_not("3NT", HAND, "1S 2H", vul="ns")
    assert why.verdict.endswith("The vulnerability decides: if we were not vulnerable, 3NT would be right.")


def test_a_change_names_its_cards_and_no_sentence_a_file():
    text = str(robot().why_not("3S", HAND, "1S 2H"))
    assert text.endswith("With the ♠2 in place of the ♠Q, 3♠ would be right.")
    assert ".yaml" not in text


def test_explain_offers_no_meaning_that_needs_the_opponents_cards():
    available = Robot(book=True).explain("1H 1S X 3S P P").available
    assert not [need for meaning in available for need in meaning.needs if "spades as our best" in need]


def test_a_promise_leaves_out_the_accidents_of_rule_order():
    system = """
        auctions:
          opening: |
            1C  0-2 D or 4+ D or 0-2 C : Odd
            1NT 10+ hcp                : The rest
    """
    meaning = Robot(parse_system(dedent(system))).explain("1NT").calls[0]
    assert (meaning.promise, meaning.shows["diamonds"]) == ("10+ HCP", (3, 3))


def reasons_by(terms, condition, hand=HAND):
    system = f"terms: |\n  {terms}\nauctions:\n  opening: |\n    1C {condition} : Test\n"
    return Robot(parse_system(system)), Robot(parse_system(system)).bid(hand).reasons


def test_a_safeguard_is_said_only_when_it_stands_in_the_way():
    bidder, reasons = reasons_by('guarded "(a spade stopper)" = A in S or K in S', "12+ hcp, guarded")
    assert reasons == ["14 HCP (needs 12+)"]
    assert "a spade stopper, but this hand has ♠J732" in bidder.why_not("1C", "J732.AK4.AJ5.T62").verdict


def test_a_term_has_words_for_when_it_is_false_or_below_zero():
    assert reasons_by('long "a long suit | no long suit" = 5+ longest', "not long")[1] == ["no long suit"]
    terms = 'bonus "for aces | for want of aces" = aces - 1\n  worth "points" = hcp + bonus'
    assert reasons_by(terms, "9+ worth")[1] == ["14 HCP + 1 for aces = 15 points (needs 9+)"]
    assert reasons_by(terms, "9+ worth", "KQ73.K84.KJ5.T62")[1][0].startswith("12 HCP - 1 for want of aces")


def test_a_change_is_offered_only_if_it_mends_the_fault_that_was_named():
    text = str(Robot("sayc", book=True).why_not("2H", "JT63.QT.874.T632", "P P 1H X P 1S P 2C"))
    assert "in place of" not in text


def test_a_control_bid_names_the_cheaper_control():
    why = Robot(book=True).why_not("4D", "KQT54.K92.K4.K52", "1S P 2C P 2NT P 3S P")
    assert why.verdict.endswith("could be shown more cheaply, but this hand has ♣K52.")
