"""Alerts and explanations, as they are given at the table."""

import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge_robot import BridgeError, Robot
from bridge_robot.api.protocol import Responder

HAND = "K84.Q73.J852.962"
CASES = list(map(json.loads, Path(__file__).with_name("told.jsonl").read_text().splitlines()))


@pytest.fixture(scope="module")
def robot():
    return Robot(book=True)


def told(robot, auction, **more):
    return robot.bid(HAND, auction, **more).to_json()["told"][-1]


@pytest.mark.parametrize("book", [True, False])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_calls_after_a_told_meaning(case, book):
    call = Responder({"book": book}).reply(json.dumps(case))["call"]
    assert call in case.get("accept", [call])
    assert call not in case.get("reject", [])


@pytest.mark.parametrize(
    ("auction", "understood"),
    [
        ("1C{16+ hcp, artificial}", "16+ HCP; artificial"),
        ("1C{precision} P 1D{0-7}", "at most 7 HCP; artificial"),
        ("1S{10-15}", "10-15 HCP and 5+ spades; natural"),
        ("1NT{14--16}", "14-16 HCP and a balanced hand; natural"),
        ("2S{4- !H; 5-6 !S; 7-11 HCP}", "at most 4 hearts, 5-6 spades and 7-11 HCP; natural"),
        ("2C{11-15, six clubs}", "11-15 HCP and 6 clubs; natural"),
        ("2D{weak two in hearts or spades}", "5-11 HCP; 6+ hearts or 6+ spades; artificial"),
        ("2H{6+♠, 5–10 HCP}", "6+ spades and 5-10 HCP; artificial"),
        ("2H{♠ 6+; at most 10 points}", "6+ spades and at most 10 HCP; artificial"),
        ("2D{both majors 4-4+, 3-10 pts}", "4+ hearts, 4+ spades and 3-10 HCP; artificial"),
        ("2NT{5-5 minors, weak}", "5+ clubs, 5+ diamonds and at most 10 HCP; artificial"),
        ("1D{11-15, 2+}", "11-15 HCP and 2+ diamonds; natural"),
        ("2D{11-15, short in diamonds}", "11-15 HCP and at most 1 diamond; artificial"),
        ("2H{Weak natural 2M; 3-12 HCP; 5-6 hearts}", "3-12 HCP and 5-6 hearts; natural"),
        ("2C{precision 2C opening; 11-15 HCP; 6+ clubs}", "11-15 HCP and 6+ clubs; natural"),
        ("1C P 1NT{16-37 HCP, relay to 2C}", "16+ HCP; artificial"),
        ("1NT 2D{Multi-Landy}", "6+ hearts or 6+ spades; artificial, forcing"),
        ("2D{game forcing}", "22+ HCP; artificial, forcing to game"),
        ("1C P 1D{transfer}", "4+ hearts; artificial, forcing"),
        ("1C P 1H{4+!s, 6+ HCP, F}", "4+ spades and 6+ HCP; artificial, forcing"),
        ("1S P 3H{6M, 9-11, NF}", "6 hearts and 9-11 HCP; natural"),
        ("1NT P 2S{T/P}", "4+ spades; natural, to play"),
        ("1S P 2NT{limit raise or better}", "3+ spades and 9+ HCP; artificial, forcing"),
        ("1H P 2S{weak}", "2-10 HCP and 6+ spades; natural"),
        ("1H 3C{5+ !S; 5+ !D; 9+ total points}", "5+ spades, 5+ diamonds and 6+ HCP; artificial"),
        ("1C{16+ hcp, 2+ aces, art}", "16+ HCP and 2+ aces; artificial"),
    ],
)
def test_how_a_note_is_understood(robot, auction, understood):
    assert told(robot, auction)["understood"] == understood


@pytest.mark.parametrize(
    "auction",
    [
        "1NT P 2D!",
        "1NT P 2C{Stayman}",
        "1S P 2NT{Jacoby}",
        "1S{spades}",
        "1S{a major}",
        "1S{Major suit opening -- 5+ !S; 11-21 HCP; 12-22 tot}",
    ],
)
def test_a_note_that_confirms_the_system_changes_nothing(robot, auction):
    plain = auction.partition("{")[0].rstrip("!")
    hand = "AQ5.KJ73.Q52.KJ4"
    assert told(robot, auction)["understood"].startswith("the system's own meaning")
    assert robot.bid(hand, f"{auction} P").rule == robot.bid(hand, f"{plain} P").rule


def test_an_alert_alone_is_not_taken_as_natural(robot):
    answer = robot.bid("2.73.K52.AKQJ852", "1C!")
    assert str(answer.call) == "2C"
    assert "North's 1♣ was alerted with no explanation, so it is not taken as natural." in str(answer)


def test_what_is_ignored_is_said(robot):
    answer = robot.bid(HAND, "2C{11-15, 6+ clubs, 9+ spades, <b>gut</b>}")
    assert answer.to_json()["told"][0]["ignored"] == ["9+ spades", "<b>gut</b>"]
    assert "<b>gut" not in answer._repr_html_()
    assert "contradicts the player's earlier calls" in str(
        robot.bid(HAND, "1S P 2S P 3S{0-1 spades, 3-5 hcp}")
    )


def test_every_way_of_giving_a_note_is_the_same(robot):
    text = "Natural -- 6+ !C; 11-15 HCP"
    expected = told(robot, f"P 2C{{{text}}}")
    assert told(robot, "P 2C", notes=[{"index": 1, "alert": True, "note": text}]) == expected
    assert told(robot, "P 2C", notes={1: text}) == expected
    assert told(robot, ["P", f"2C{{{text}}}"]) == expected
    assert told(robot, f"P (2C) {{{text}}}") == expected


def test_a_note_stays_with_its_call_in_shorthand(robot):
    assert told(robot, "1C{strong}-1D{0-7}")["index"] == 2


def test_simulation_deals_what_was_told():
    answer = Robot().bid("AQ5.KJ73.Q52.KJ4", "1NT P 2NT{natural, invitational, 9 hcp, 5+ clubs} P")
    partners = [sample.deal[2] for sample in answer.judgement.samples(10)]
    assert len(partners) == 10
    assert all(hand.lengths[0] >= 5 for hand in partners)
    assert str(pickle.loads(pickle.dumps(answer))) == str(answer)


@pytest.mark.parametrize(
    ("auction", "notes", "problem"),
    [
        ("1C{16+", [], "brace is not closed"),
        ("1C{" + "x" * 1001 + "}", [], "limit of 1,000 characters"),
        ("1C", [{"index": 1, "note": "x"}], "no such call"),
        ("1C", [{"note": "x"}], '"index"'),
        ("1C", "strong", "must be a list"),
    ],
)
def test_bad_notes_are_refused(robot, auction, notes, problem):
    with pytest.raises(BridgeError, match=problem):
        robot.bid(HAND, auction, notes=notes)


PIECES = (
    "5+ 4- 0-7 16+ 99 5-5 4=4=1=4 !S ♥ clubs M majors or , ; -- no hcp weak transfer natural GF p/c "
    "( ) {x} \ue001 aces >="
)


@settings(max_examples=150)
@given(
    st.sampled_from(["1C", "2NT", "1S P 3C", "1H X", "1NT P P", "1S X XX", "7NT"]),
    st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=8).map(" ".join),
)
def test_no_note_stops_a_bid(auction, text):
    notes = {len(auction.split()) - 1: text}
    for calls in (auction, f"{auction} P")[: 1 if auction.endswith("P P") else 2]:
        answer = Robot(book=True).bid(HAND, calls, notes=notes)
        assert answer.call in answer.auction.legal_calls
        assert answer.to_json()["told"][0]["summary"] in str(answer)
