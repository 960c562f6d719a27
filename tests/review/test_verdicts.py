from random import Random

import pytest

from bridge_robot import Board, BridgeError, Deal, Robot, read_boards, review
from bridge_robot.formats import MadeCall


@pytest.mark.parametrize(
    ("call", "hand", "auction", "kind", "words"),
    [
        ("1NT", "KQ73.A84.AJ5.Q62", "", "agrees", ""),
        ("1S", "KQ732.A84.AJ5.Q2", "", "alternative", "fits too"),
        ("1NT", "KQ73.A84.AJ5.T62", "", "close", "15-17 HCP, but this hand has 14"),
        ("1NT", "KQ73.A8432.AJ.Q2", "", "close", "balanced"),
        ("P", "KQ73.A84.QJ5.T62", "", "close", "in place of the "),
        ("2S", "K3.Q842.Q953.762", "1S P", "close", "3+ spades, but this hand has 2"),
        ("P", "KQ732.A84.AJ5.62", "1S P 3S P", "agrees", ""),
    ],
)
def test_calls_that_are_no_mistake(tiny, call, hand, auction, kind, words):
    verdict = Robot(tiny).judge(call, hand, auction)
    assert (verdict.kind, verdict.mistake) == (kind, "")
    assert words in verdict.reason


@pytest.mark.parametrize(
    ("call", "hand", "auction", "mistake", "better"),
    [
        ("1NT", "KQ73.J84.Q95.T62", "", "too weak for the call", "P"),
        ("1S", "AKQ73.AK4.AQ5.K2", "", "too strong for the call", "2C"),
        ("2S", "KQ73.A84.AJ5.T62", "1S P", "too strong for the call", "2NT"),
        ("1S", "KQ73.A84.AJ5.T62", "", "too few cards in the suit", "1C"),
        ("2D", "J3.J9.KT9542.653", "1NT P", "too few cards in the suit", "P"),
        ("1D", "KQ732.A8.AJ53.62", "", "bidding a shorter suit first", "1S"),
        ("1NT", "AKQ7432..AK53.62", "", "the wrong shape for the call", "1S"),
        ("P", "KQ73.A84.AJ5.T62", "", "passing with a call to make", "1C"),
        ("P", "KQ732.A84.AJ5.62", "1S P 2NT P", "passing a forcing call", "4S"),
    ],
)
def test_mistakes_come_with_the_robots_call(tiny, call, hand, auction, mistake, better):
    record = Robot(tiny).judge(call, hand, auction).to_json()
    assert (record["verdict"], record["mistake"]) == ("misdescribes", mistake)
    assert record["robot"]["call"] == better
    assert record["robot"]["reasons"]


def test_the_seat_follows_the_dealer(tiny):
    assert Robot(tiny).judge("2S", "K73.Q84.Q953.762", "1S P", dealer="W").to_json()["seat"] == "E"


def test_an_illegal_call_is_an_error(tiny):
    with pytest.raises(BridgeError, match="not legal"):
        Robot(tiny).judge("1C", "KQ73.A84.AJ5.T62", "1S P")


def test_the_robot_agrees_with_itself():
    boards = Robot().deal(20, seed=3)
    assert {v.kind for each in review(boards, book=True) for v in each.verdicts.values()} == {"agrees"}


def test_every_call_of_a_wild_auction_gets_a_verdict_with_a_reason():
    generator, robot, kinds = Random(1), Robot(), set()
    for _ in range(20):
        auction = robot.explain().auction
        while auction.turn is not None:
            auction = auction.after(generator.choice(auction.legal_calls[:1] * 4 + auction.legal_calls[:8]))
        board = Board(hands=Deal.random(generator).hands, calls=tuple(map(MadeCall, auction.calls)))
        [reviewed] = review(board, book=True)
        assert len(reviewed.verdicts) == len(auction.calls)
        for verdict in reviewed.verdicts.values():
            assert bool(verdict.reason) == (verdict.kind != "agrees")
            assert bool(verdict.mistake) == (verdict.kind == "misdescribes")
            kinds.add(verdict.kind)
    assert kinds >= {"agrees", "close", "misdescribes", "unjudged"}
    assert "For North-South and East-West that is only assumed." in str(reviewed)


def test_with_a_known_system_every_call_is_judged():
    generator, robot = Random(2), Robot(book=True)
    for _ in range(6):
        auction, deal = robot.explain().auction, Deal.random(generator)
        while auction.turn is not None:
            call = generator.choice(auction.legal_calls[:1] * 4 + auction.legal_calls[:8])
            assert robot.judge(call, deal[auction.turn], auction).kind != "unjudged"
            auction = auction.after(call)


@pytest.mark.parametrize("book", [True, False])
def test_with_a_known_system_a_wild_call_is_a_mistake(book):
    verdict = Robot(book=book).judge("7NT", "KQ73.A84.QJ5.T62", "1H P")
    assert verdict.kind == "misdescribes"
    assert verdict.cost is None if book else verdict.cost > 8


def test_mistakes_are_ranked_by_their_cost_and_say_what_partner_expects():
    short, wild = (Robot().judge(call, "KQ73.A84.AJ5.T62") for call in ("1S", "4H"))
    assert "Partner now expects" in short.reason and "5+ spades" in short.reason
    assert wild.to_json()["cost"] > (short.cost or 0)
    assert "It costs about" in wild.reason


@pytest.mark.parametrize(
    ("hand", "kind"),
    [
        ("KQ7.A8.J5.KQT762", "alternative"),
        ("KQ7.A84.J5.KQT76", "close"),
        ("KQ732.A843.J52.K", "misdescribes"),
    ],
)
def test_a_call_is_judged_by_its_note(hand, kind):
    text = f'[Dealer "N"]\n[Deal "N:{hand} - - -"]\n[Auction "N"]\n2C =1=\n[Note "1:11-15 HCP, 6+ clubs"]\n'
    (reviewed,) = review(read_boards(text), "sayc", book=True)
    assert reviewed.verdicts[0].kind == kind
    assert "explained as “11-15 HCP, 6+ clubs”" in reviewed.verdicts[0].reason


def test_the_opponents_are_judged_against_what_they_were_told():
    robot, hand = Robot("sayc", book=True), "AQ84.AK73.KQ52.A"
    assert robot.judge("X", hand, "2C{11-15, 6+ clubs}").kind == "agrees"
    assert robot.judge("P", hand, "2C{11-15, 6+ clubs}").kind == "misdescribes"
