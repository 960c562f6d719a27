import json
import re
from random import Random
from textwrap import dedent

import pytest
from click.testing import CliRunner

from bridge_robot import BridgeError, Deal, Hand, Robot, Seat, parse_system
from bridge_robot.commands import group

TIMID = """
    auctions:
      opening: |
        1S  12-14 hcp, 5+ S : Opening
        1C  27+ hcp         : Freak
      1S: |
        2C  0 hcp           : Relay [artificial, alert, forcing]
        P   otherwise       : Never respond
    judgement:
      partner.opened: |
        P       always : Stop
        game S  3+ S   : Game
        2C      always : Relay
"""
STRONG, WEAK = "KQ73.AK4.AJ5.T62", "732.J84.9852.762"


@pytest.fixture(scope="module")
def system():
    return parse_system(dedent(TIMID))


def test_clear_evidence_overrules_the_book(system):
    answer = Robot(system).bid(STRONG, "1S P")
    assert (str(answer.call), answer.leaves_book) == ("4S", True)
    assert (
        re.match("4♠ .*makes", answer.judgement.grounds[0]) and answer.judgement.grounds[0] in answer.reasons
    )
    assert re.fullmatch(r"On \d+ simulated deals, 4♠ gains .* against passing.", answer.reasons[-1])
    assert str(Robot(system, book=True).bid(STRONG, "1S P").call) == "P"


def test_the_book_stands_otherwise_and_says_why(system):
    answer = Robot(system).bid(WEAK, "1S P")
    assert (str(answer.call), answer.leaves_book, answer.meaning) == ("P", False, "Never respond")
    assert "4♠ instead loses" in Robot(system).why_not("4S", WEAK, "1S P").verdict


def test_an_artificial_call_is_neither_replaced_nor_chosen(system):
    assert Robot(system).bid("732.984.9852.762", "1S P").judgement is None
    assert [str(p.call) for p in Robot(system).bid(STRONG, "1S P").judgement.prospects] == ["P", "4S"]


@pytest.mark.parametrize(("label", "calls"), [("relay", ["P", "4S", "2C"]), ("other", ["P", "4S"])])
def test_a_rival_may_be_the_convention_that_its_rule_names(label, calls):
    text = dedent(TIMID).replace("alert, forcing]", "alert, forcing, starts relay]")
    text = text.replace("always : Relay", f"always : Relay [starts {label}]")
    answer = Robot(parse_system(text)).bid(STRONG, "1S P")
    assert [str(prospect.call) for prospect in answer.judgement.prospects] == calls


def test_the_sample_deals_fit_the_auction(system):
    samples = Robot(system).bid(STRONG, "1S P", dealer="W").judgement.samples(8)
    assert len(samples) == 8
    for sample in samples:
        assert str(sample.deal[Seat.EAST]) == STRONG
        assert str(Robot(system).bid(sample.deal[Seat.WEST]).call) == "1S"
        assert [str(contract) for _, contract, _ in sample.results] == ["1S", "4S"]


def test_with_no_deal_that_fits_the_book_stands(system):
    answer = Robot(system).bid(STRONG, "1C P")
    assert str(answer.call) == "P"
    assert "Too few deals fit" in str(answer)


@pytest.mark.parametrize(
    ("scoring", "unit"), [("imps", "IMPs"), ("matchpoints", "top"), ("rubber", "points")]
)
def test_each_scoring_has_its_unit(system, scoring, unit):
    assert f"{unit} on average" in Robot(system, scoring=scoring).bid(STRONG, "1S P").reasons[-1]


def test_a_part_score_that_makes_one_spade_game_keeps_the_book(system):
    one_more = parse_system(dedent(TIMID).replace("game S", "4S"))
    assert str(Robot(one_more).bid(STRONG, "1S P", score="80-0").call) == "P"


def test_the_solver_can_stand_in_for_the_estimator(system):
    pytest.importorskip("endplay")
    assert str(Robot(system, effort="solver").bid(STRONG, "1S P").call) == "4S"


def test_bad_settings():
    with pytest.raises(BridgeError, match="imps, matchpoints, rubber"):
        Robot(scoring="butler")


def test_the_json_marks_a_call_that_leaves_the_book(tmp_path):
    (path := tmp_path / "timid.yaml").write_text(dedent(TIMID))
    arguments = ["bid", STRONG, "1S P", "--system", str(path), "--json", "--samples", "2"]
    record = json.loads(CliRunner().invoke(group, arguments).stdout)
    assert (record["call"], record["leaves_book"], record["judgement"]["book"]) == ("4S", True, "P")
    assert len(record["judgement"]["samples"]) == 2


def test_a_review_accepts_what_simulation_chooses(system):
    assert Robot(system).judge("4S", STRONG, "1S P").kind == "agrees"
    assert Robot(system, book=True).judge("4S", STRONG, "1S P").kind != "agrees"


def test_the_hidden_hands_never_change_a_call(system):
    """Wherever the auction starts the same way, South's call and its figures are the same."""
    robot, generator = Robot(system), Random(5)
    deal = Deal.parse("N:AJT65.Q32.K43.Q3 - KQ73.AK4.AJ5.T62 42.J9865.T98.AK4")
    expected, compared = robot.bid(STRONG, "1S P").to_json(), 0
    while compared < 5:
        bid = robot.bid_deal(redealt(deal, Seat.SOUTH, generator))
        if [str(call) for call in bid.calls[:2]] == ["1S", "P"]:
            assert bid.answers[2].to_json() == expected
            compared += 1


def redealt(deal, seat, generator):
    cards = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand]
    generator.shuffle(cards)
    hands = [
        Hand(tuple(sum(1 << card.rank for card in cards[start::3] if card.suit == suit) for suit in range(4)))
        for start in range(3)
    ]
    return Deal((*hands[:seat], deal.hands[seat], *hands[seat:]))


def test_a_close_game_is_explained_by_its_chances_and_the_odds(system):
    hand = "Q73.AK4.QJ5.T642"
    findings = Robot(system).bid(hand, "1S P", vul="ns").judgement
    game = next(prospect for prospect in findings.prospects if str(prospect.call) == "4S")
    reason = " ".join(findings.grounds)
    assert f"4♠ makes {game.makes:.0%} of the time" in reason
    # A vulnerable game gains ten IMPs when it makes and loses six.
    assert "a vulnerable game needs about a 38% chance" in reason
    assert findings.summary.startswith(reason) and findings.summary.endswith(findings.statistics)
