"""Kinds of fault that a teacher would not commit, each shown on a hand that once had it."""

import re

import pytest

from bridge_robot.api.robots import Robot
from bridge_robot.explain.why import why_not
from bridge_robot.explain.words import denied
from bridge_robot.language.loader import parse_system
from bridge_robot.table.calls import Call


def said(system, hand, auction, vul="none"):
    return str(Robot(system, book=True).bid(hand, auction, vul=vul))


@pytest.mark.parametrize(
    ("system", "hand", "auction", "words"),
    [
        ("sayc", "T.KT854.A432.763", "P 1C 1S", "7 HCP + 1 for the singleton spade = 8 points"),
        ("sayc", "Q2.A985.T643.T42", "P 1H P 1NT P 2S P 3NT P P", "6 HCP, with 1 quick trick"),
        ("sayc", "AT3..K643.T76543", "1D 1H 1S", "no hearts, and a raise to 2♥ needs 3"),
        ("sayc", "A4.QJT76.T765.J5", "1H", "Your only long suit is one that they have shown"),
        ("sayc", "KJ9.AQ97.A752.K2", "3C P", "a stopper in spades (♠KJ9), hearts (♥AQ97) and diamonds"),
        (
            "two-over-one",
            "75.975.Q953.AT54",
            "1S P 2S 3H P",
            "more trumps or more strength",
        ),
        ("foster", "T.K9432.A6.A9862", "1C", "no sure trick there (♥K9432)"),
        ("elwell", "AQJ5.9764.AQ6.K3", "", "1 other suit guarded by a king or queen (♣K3)"),
    ],
)
def test_the_fact_that_decides_is_said(system, hand, auction, words):
    assert words in said(system, hand, auction)


@pytest.mark.parametrize(
    ("system", "hand", "auction", "pattern"),
    [
        ("sayc", "A95.Q4.8732.T984", "1H 2C 2H", r"(?s)6 HCP.*6 HCP"),
        ("sayc", "Q63.T982.AQJ.A86", "", r"(?s)\n  3 clubs.*\n  3 clubs"),
        ("sayc", "7.AKT2.AT93.AK32", "P P P 1D P 1S P", "Not 3NT"),
        ("sayc", "AT652.A42.JT54.9", "P 1D X 1S P 2C P", r"Partner has shown 4\+ clubs"),
        ("sayc", "KQ975.43.QT75.42", "P P 1D 1S", "only 4 diamonds"),
        ("foster", "K3.AKQ72.9542.62", "1D", "4 tricks in hearts"),
    ],
)
def test_nothing_is_said_twice_or_beside_the_point(system, hand, auction, pattern):
    assert not re.search(pattern, said(system, hand, auction))


@pytest.mark.parametrize(
    ("hand", "auction", "call", "pattern"),
    [
        ("9754.A83.Q962.Q8", "2S P 4S X P 5H", "6H", "^(?!.*another auction)"),
        ("T95.AQ92.Q.QJ763", "2H P P", "X", r"^(?!.*15\+ HCP).*shortness in their suit, but"),
        (".AQ74.K732.AKJ94", "P P 1C 3S P P X P 4H P", "5H", "slam|HCP"),
        ("973.K97432.2.KT5", "P 1D 1H 1S", "P", "hearts"),
        ("Q753.KT98.KQ2.75", "1C P 1S", "2C", "^(?!.*playing in clubs)"),
        ("KJ92.76.42.JT763", "1S P 3S P 4S", "X", "^(?!.*has ♠KJ92)"),
        ("KJ6532.Q7.AQ4.A3", "P 1C 1S P 2S P", "3NT", "9 spades between us"),
        ("AKT9.JT752.97.76", "1D", "2NT", r"5\+ hearts and 5\+ clubs, but this hand has 2 clubs"),
    ],
)
def test_why_not_gives_the_calls_own_meaning(hand, auction, call, pattern):
    assert re.search(pattern, Robot(book=True).why_not(call, hand, auction).verdict)


@pytest.mark.parametrize(
    ("words", "opposite"),
    [
        ("no stopper in their suit, hearts", "a stopper in their suit, hearts"),
        ("a hand without length, or tops", "length, or tops"),
    ],
)
def test_a_denial_is_not_denied_twice(words, opposite):
    assert denied(words) == opposite


def test_a_bid_is_not_explained_as_a_pass():
    answer = Robot(book=True).bid("8.QJ.Q862.AJ9732", "1C P 1D P 2D P 2NT P")
    assert (answer.meaning, str(answer.call)) == ("Declining the invitation", "3D")
    assert "pass" not in answer.principle


def test_a_count_with_nothing_in_it_is_still_explained():
    system = parse_system(
        "terms: |\n  fit_aces = sum(A in s for s where partner.min(s) >= 4)\n"
        "auctions:\n  opening: |\n    1S  5+ S : Opening\n  1S: |\n    1NT  fit_aces = 0 : Nothing fits\n"
    )
    assert "no fit aces" in str(Robot(system).bid("73.A842.K652.T62", "1S P"))


def test_a_term_with_words_hides_its_arithmetic():
    assert " for 6 hearts" not in said("sayc", "87653.AKQ987.4.2", "1NT")


def test_a_close_simulation_does_not_call_one_side_cheaper():
    answer = Robot("sayc").bid("97.Q97.9875.QT83", "1C 1D P 1H P 1S")
    verdicts = [why_not(answer, each.call).verdict for each in answer.judgement.prospects]
    assert len(verdicts) > 1
    assert not any("cheaper" in verdict and "about as well" in verdict for verdict in verdicts)


@pytest.mark.parametrize(
    ("system", "hand", "auction", "words", "never"),
    [
        ("sayc", "A.A73.AK6.AQJ876", "2C P 2D P 3C P 3H P", "You hold every ace", "two aces"),
        ("sayc", "AQ52.AT6.2.AK965", "P 1H P 2C P 2NT P 3H P 4H P", "the one ace that you lack", "two aces"),
        ("sayc", "96.K98654.94.T95", "P 1NT", "with so few points", "six-card suit"),
        ("sayc", "Q.T5.KJ987432.A8", "", "start with your long suit", "5♦"),
        ("sayc", "AK9..KJ6.AQJT983", "P P 1C 1D 1H P 3C P 4D P", "hand is limited", "whatever you hold"),
        ("sayc", "AT42.6.K654.QJ94", "P P P 1S P 3S P 4C P", "opposite partner's 16-21 HCP", "likely"),
        ("two-over-one", "A3.AQT82.A654.84", "P P 1H 2C 2H P", "aces are worth more", "for aces"),
        ("two-over-one", "AQ965.K753.AK9.Q", "P 1S P 2C P 2H P 3C P", "opposite partner's 11+", "between us"),
        ("two-over-one", "8.752.AKJ84.K942", "P P 1D 2D 3D 3H", "enough to compete for ten tricks", " = "),
        ("sayc", "J.J62.AQJ93.Q864", "P 1H P 2D P 3H P", "9 hearts between us", "shape"),
        ("sayc", "KQT92.542.KT73.A", "1S P 2S X", "You are in a fit", "run to"),
        ("sayc", "AJ83.KJ86.Q9.KJ6", "1NT 2H 2S 4H", "leave any further move", "where to play"),
        ("sayc", "4.K9.AKQJT753.K8", "1D 1H 1S P 3D P 3NT P 4D P 4H P", "made your try", "more suitable"),
        ("two-over-one", "876..98732.AJ865", "1H P 1NT P 2S P 2NT P 4H P", "spades than hearts", "us than"),
        ("sayc", "754.987.752.AK83", "2C P 2D P 3D P 4D P 4H P", "at the four level", "more suitable"),
        ("sayc", "AKJ4.J32.K62.AQ2", "1H P 1S P 2D P 3C P 3NT P", "8 hearts between us", "slam needs"),
        ("foster", "83.QT754.KQT9.QJ", "1D", "is worth 1½ tricks", " = "),
        ("foster", "J32.K2.T8753.KT5", "1S 2C", "= 5½ tricks", "nothing for"),
        ("foster", "AK6.Q87..AKQJ862", "1D X P 1H P", "do not try for slam", "add up to game"),
        ("sayc", ".AKQ86432.K.AQ95", "2C P 2D 2S 3H P 3NT P", "Correcting to a long major", "support"),
        ("sayc", "K.AQ43.AQ96.KT95", "P 1D 1S P 2D P 2S P P X P 3H 3S", "18 HCP", "choose a suit"),
        ("sayc", "7.KQ87.Q5.AQJ752", "P 1C P 1D P 1H P 1S P", "go back to your own", "offer"),
        ("two-over-one", "J76.KT6.762.K987", "1S 2D P P X P 2S", "7 HCP opposite partner's 9-17", "makes"),
        ("foster", "J863.98.52.QJ953", "1NT P 2H", "risk a penalty", "against no-trumps"),
        ("foster", "J5.KQ9852.KT.A93", "P 1D", "+ ½ for ♦KT", "♣A93 = 4 tricks"),
        ("sayc", "AKQJ5.A86.K9.J42", "1S P 4S 5H", "18 HCP", "at most"),
        ("sayc", "A72.AT32.AK932.J", "P 2S 3D 3S 4D P", "past 3NT", "notrump"),
        ("sayc", "42.AT72.A6.AT753", "1D P P X P 2D P 2H P", "forced to game", "9+"),
        ("sayc", "AQ2.QJ65.K7.AT76", "P 1C 1NT P 2S P", "weak with a long minor", "asks for"),
        ("sayc", "T98.KQT7.Q987.T3", "P P 1C P", "up the line", "best fit"),
        ("sayc", "Q3.A8532.5.T9765", "1D X P", "= 8 points", "between us"),
        ("two-over-one", "52.KT973.AT6.Q75", "1D P 1H 1S P 2S", "only 2 spades", "unbid suits"),
        ("two-over-one", "KJ.932.AJT.AJT32", "2S 3H 3S", "opposite partner's 12-17", "needs"),
        ("two-over-one", "965.K63.QJ752.Q9", "P P P 1S X 2S 3D 4S 5D P", "already shown", "between us"),
        ("two-over-one", "AJ2.K73.JT9643.J", "1H P 1NT P 2C P 2S P 3C P P", "six diamonds", "8+"),
        ("sayc", "Q6.62.QJ52.AKT82", "P 1C P 1S P 1NT P 3H P", "3NT", "their hearts"),
        ("sayc", "AK82.KQ764.T76.T", "1H P 2D P 2H P 2S P", "he usually has four", "With no major"),
        ("two-over-one", "A98543.A8.4.Q543", "1S P 2C P", "support him later", "nothing new"),
        ("two-over-one", "J9752.842.A74.85", "P P 3C 3H 4C P P 4D P", "go back to his hearts", "bonus"),
        ("sayc", "9.QT542.532.8642", "2C P 2D P 2S P 2NT P 3D P", "may not pass", "no room to invite"),
        ("sayc", "QT98432.9..KQT76", "P 1C 2NT 3C 3H P P", "need little support", "With a fit"),
        ("sayc", "KQJT872.J763.J.6", "1NT 2D 3H P 4H", "known fit", "the shape"),
        ("foster", "AKQ762.3.AKQ.972", "", "= 8 tricks", "this hand has 7"),
        ("elwell", "A7.97432.J543.Q7", "P S P X", "♠A7", "no likely tricks"),
        ("sayc", "AKJ.JT5.AT4.QT85", "P 1NT P 2C P 2D P 3NT P", "15 HCP opposite", "already shown"),
        ("sayc", "KQT8.KJ62.A7.T82", "1C P 2NT P", "13 HCP", "at most"),
        ("sayc", "952.T98.J8.JT964", "P 1D P", "a response would need 6+", "1NT"),
        ("sayc", "K73.8643.AQT6.97", "P 1C P P", "only 2 clubs", "4 hearts"),
        ("sayc", "K53.T9764.986.76", "P P 1C P", "5 hearts", "clubs: 3 HCP"),
        ("sayc", "9.AQ987652.Q3.A4", "1C 1S 2H 3S P P", "eight hearts", "all yours"),
        ("sayc", "AT98653..532.754", "", "a few high cards", "too poor"),
        ("sayc", "KJT532.54.K943.5", "1C 4H", "You have long spades", "no call describes"),
        (
            "sayc",
            "AT.KT65.T3.AQ865",
            "1D P 2C P 2D P 2H P 2NT P",
            "the unbid suit stopped (♠AT)",
            "already shown",
        ),
        ("sayc", "AKT8543.AT3.K4.7", "1S P 2S P", "(Game try): this hand is too strong", "needs 18"),
        ("sayc", "2.QJ864.AKJT.K62", "P 1H 1S 2H P", "too high opposite a minimum", "needs 27"),
        ("foster", "T.AKJ974.95.Q762", "P P 2S", "and a bid would need 6", "No suit fit"),
        ("foster", "T752..KT75.KT743", "1C", "1 for ♦KT75 + ½ for ♣KT743", "is worth"),
        ("foster", "KQ4.K97542.J2.T4", "1D P P 1S P", "your long hearts", "top three"),
        ("foster", "874.AQ76.A32.752", "1D 2C P P", "needs five cards", "rest of the trumps"),
        ("elwell", "K9543.6.AT5.T432", "", "too few high cards", "black suit"),
        ("sayc", "984.T8.853.J9865", "P 1S 2NT 4S", "You have a fit", "No fit"),
        ("sayc", "KT9.QJ8.Q973.AK5", "1NT P P", "not quite enough for a double", "as strong as theirs"),
        ("sayc", "76.KQT.965.KQJ85", "P P 1D P 1S", "Your clubs are good", "The suit"),
        ("foster", "9832.Q43.KJ983.5", "1D", "no tricks to count on", "half"),
        ("foster", "983.Q43.AK983.52", "1D", "their suit, so it counts half", "halved"),
        ("foster", "AT75.4.AKJ863.QT", "P 1C P", "to bid your diamonds would tell", "short suit"),
        (
            "elwell",
            "632.AJT.32.Q9743",
            "P C P",
            "3 for ♣Q9743 (as trumps)",
            "odd trick",
        ),
    ],
)
def test_the_reason_is_the_one_that_fits_this_hand(system, hand, auction, words, never):
    text = said(system, hand, auction)
    assert words in text
    assert never not in text


@pytest.mark.parametrize(
    ("hand", "auction", "vul", "call", "words", "never"),
    [
        ("K8765.JT74.AJ6.6", "1NT P P", "ew", "2D", "♠K8765 and ♥JT74", "five-four"),
        ("T8.JT853.96.J876", "1S P P 1NT 2S 3D", "ew", "3S", "nine tricks", "in place of"),
        ("Q752.J.93.AKJ987", "P 1C 2H P P X P 3D 3H", "ew", "4NT", "a try for slam", "12+"),
        ("J2.987.AKQ4.T983", "1H P 2H P P", "ew", "3NT", "nine tricks", "14+"),
        ("AKJ9.QT87.JT5.96", "P 1NT P P", "ew", "2D", "but this hand has 4 spades and 4 hearts", "HCP"),
        ("4.AJT84.AQT2.T64", "P 1C 1S 2H 2S 3H P", "ew", "4D", "look for slam", "a control in diamonds"),
        ("KQT94.Q7.AK98.A6", "1S P 3S P", "ew", "4S", "would give up on slam", "describes this hand"),
        ("93.A8.Q532.AQT84", "P P 1S", "ns", "P", "The vulnerability decides", "in place of"),
        ("942.KJT93.KQ63.2", "P P 1S P", "ns", "2H", "hide a known fit", "in place of the ♠"),
        ("8.QJ2.AT65.A9874", "1C P 1H 1S", "ns", "2S", "4+ hearts", "between us"),
        ("J43.T3.KQ72.K732", "P P P 1H P 2H", "ns", "3H", "5+ spades", "losers"),
        ("76.AKQJ98.A85.63", "P 1H P 1S P 2H P 2NT P", "ns", "3NT", "belongs in hearts", "undersell"),
        ("K82.3.JT32.J7643", "1C P 1D 1S P 2S", "ns", "3C", "too many with 8 clubs between us", "points"),
        ("K93.T74.J73.T953", "P 1H P 1NT P 2D P 3H", "ns", "5C", "too many with 4 clubs", "7+"),
        ("AKT5.J54.T73.K76", "P P", "ns", "1D", "HCP", "2 clubs"),
        (".J7632.KJT972.Q5", "P P 1S P 3S", "ns", "4S", "their suit", "slam"),
    ],
)
def test_why_not_names_what_is_really_lacking(hand, auction, vul, call, words, never):
    text = str(Robot("sayc", book=True).why_not(call, hand, auction, vul=vul))
    assert words in text
    assert never not in text


def test_an_invitation_is_explained_by_the_deals_on_which_it_stops_short():
    verdict = Robot("sayc").why_not("4S", "AK7542.3.AQ9.J52", "1S P 2S P", vul="ns").verdict
    assert "stop short on the hands where 4♠ would usually fail" in verdict
    assert "bidding 4♠ at once" in verdict


def test_a_preempt_is_not_set_beside_the_better_chance_of_a_lower_bid():
    verdict = Robot("two-over-one").why_not("2H", "853.JT93.KQ53.83", "P 1H 2C").verdict
    assert "simulated deals" in verdict
    assert "2♥ makes" not in verdict


def test_a_double_that_does_as_well_is_not_said_to_be_not_worth_it():
    auction = "P 1NT 2C 2H P P 2S P 3S P P 4H 4S"
    verdict = Robot("sayc").why_not("X", "72.AJ3.AK4.KQ876", auction).verdict
    assert "goes down" in verdict
    assert "not often enough" not in verdict or "doubling loses" in verdict


def test_a_suit_that_nobody_controls_is_named_and_is_no_reason_for_slam():
    text = said("two-over-one", "KJ4.Q9.AQJT983.5", "1D P 2C P 2D P 2S P 3D P 3S P 4S P 5C P", vul="both")
    assert "if he controls hearts" in text
    assert "two quick losers" not in text


def test_a_hopeless_rival_to_the_books_call_is_left_to_the_json():
    answer = Robot("two-over-one").bid("T8.95.JT63.96432", "P P 1H 1S 2H", vul="ns")
    assert answer.alternatives == []
    assert "simulated deals" in answer.to_json()["judgement"]["summary"]


@pytest.mark.parametrize(
    ("hand", "auction"), [("T53.KT764.62.J75", "1C 2S 3H"), ("T92.JT84.8.KJ832", "P P 1H 1NT")]
)
def test_a_preempt_that_stands_gets_no_figure_that_tells_against_it(hand, auction):
    answer = Robot("sayc").bid(hand, auction)
    assert answer.judgement and "%" not in "".join(answer.alternatives)


def test_making_a_contract_is_not_set_beside_beating_a_doubled_one():
    answer = Robot("sayc").bid("KQJ975.J6532.A.2", "1H 1S 2H X P")
    assert answer.judgement and answer.alternatives == []


def test_why_not_gives_the_plain_count_before_its_exceptions():
    why = str(Robot("sayc", book=True).why_not("2NT", "AQ4.8632.J6542.4", "1NT P"))
    assert "would show 8+ HCP, but this hand has 7" in why


@pytest.mark.parametrize("system", ["sayc", "two-over-one", "acol", "precision"])
@pytest.mark.parametrize("theirs", ["P", "X", "2D"])
def test_a_passed_hands_new_suit_is_not_said_to_force(system, theirs):
    answer = Robot(system, book=True).bid("KQT53.J5.852.KJ6", f"P P 1H {theirs}")
    assert answer.forcing == "no"


def test_an_invitation_is_not_given_a_total_that_argues_for_game():
    assert "makes 24-28 points" in said("sayc", "AKQT65.Q2.92.KT2", "1D 1S P 1NT P")


def test_a_weak_hand_is_told_that_it_lacks_points_and_not_a_sixth_card():
    assert "6+ spades" not in said("two-over-one", "QT953.Q642.95.73", "1C 1H")


def test_a_half_trick_is_the_same_in_the_answer_and_in_why_not():
    answer = Robot("foster").bid("K98.Q42.AQT85.65", "1S")
    assert "3½ tricks" in str(answer)
    assert "has 3½" in str(why_not(answer, Call.parse("2D")))


def test_a_count_gives_nothing_for_a_shortage_in_partners_suit_or_without_support():
    assert "for the void" not in said("two-over-one", "KJ952.AK762..A65", "1S P 2D P 2H P 2S P")
    assert "11 HCP + 3 for the long spades = 14" in said("sayc", "AT98642.Q52.AJ4.", "1C 2H 2S 4H P P")


def test_a_call_off_the_book_is_explained_by_what_it_replaces():
    answer = Robot().bid("A6543.AQ.AQ63.J4", "P 1S P 1NT P 2D P 2S P")
    assert answer.leaves_book
    assert answer.principle.startswith("You could invite")


def test_partner_is_given_no_more_than_the_pack_has_left():
    assert "partner's 5-6" in said("sayc", "QT65.AKQ6.QJ.KQ7", "P P 1C 1NT 2C P")
