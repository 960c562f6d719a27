from collections import Counter
from random import Random

import pytest
from workbench_helpers import SMALL, error_of, records, run

from bridge_robot.api.robots import Robot
from bridge_robot.engine.conditions.values import counted
from bridge_robot.formats import read_boards
from bridge_robot.table.deals import Deal

pytestmark = pytest.mark.usefixtures("folder")
DEAL = ("deal", "--system", "small.yaml", "--seed", 1)


def deals(*arguments):
    return [Deal.parse(record["deal"]) for record in records(*DEAL, *arguments)]


def hcp(hand):
    return counted(hand).points


@pytest.mark.parametrize("dealer", "NESW")
def test_the_robots_bid_each_deal_as_ordered(dealer):
    robot, found = Robot("small.yaml"), deals("1NT P 2C P 2H", "--dealer", dealer, "-n", 30)
    assert len(set(found)) == 30
    assert all(str(robot.bid_deal(d, dealer=dealer).auction).startswith("1NT P 2C P 2H") for d in found)


def test_a_seed_gives_the_same_boards_however_many_are_asked_for():
    assert deals("1S P", "-n", 40)[:5] == deals("1S P", "-n", 5) != deals("1S P", "-n", 5, "--seed", 2)


@pytest.mark.parametrize("name", ["Four hearts", "enquiry", "majors", "small.yaml:17", "raise"])
@pytest.mark.parametrize("seat", "SE")
def test_the_player_uses_the_named_rule(name, seat):
    meanings = {"majors": "Enquiry", "small.yaml:17": "No major"}.get(name, name).lower()
    for deal in deals("--using", name, "--by", seat, "--dealer", "W", "-n", 5):
        bid = Robot("small.yaml").bid_deal(deal, dealer="W")
        calls = zip(bid.auction.callers, bid.answers, strict=True)
        assert any(caller.letter == seat and meanings in answer.meaning.lower() for caller, answer in calls)


def test_a_convention_comes_up_in_its_auctions_as_often_as_at_the_table():
    def features(deal, auction):
        return [auction[:2], f"{hcp(deal.hands[2]) >= 9}", f"{deal.hands[0].lengths[3] >= 5} spades"]

    robot, generator, natural = Robot("small.yaml"), Random(1), []
    while len(natural) < 400:
        bid = robot.bid_deal(Deal.random(generator))
        calls = zip(bid.auction.callers, bid.answers, strict=True)
        if any(seat.letter == "S" and "raise" in answer.meaning for seat, answer in calls):
            natural.append(features(bid.deal, str(bid.auction)))
    found = records(*DEAL, "--using", "raise", "-n", 400)
    ordered = [features(Deal.parse(record["deal"]), record["auction"]) for record in found]
    ours, theirs = (Counter(value for row in rows for value in row) for rows in (ordered, natural))
    assert all(abs(ours[value] - theirs[value]) < 3 * (ours[value] + theirs[value]) ** 0.5 for value in ours)


def test_a_suit_variable_is_shared_and_partner_s_hand_is_known():
    found = deals("--north", "6+ M", "--south", "4+ M", "--south", "30+ hcp together", "-n", 30)
    fits = [next(s for s in (2, 3) if d.hands[0].lengths[s] >= 6 <= d.hands[2].lengths[s] + 2) for d in found]
    assert set(fits) == {2, 3}
    assert all(hcp(deal.hands[0]) + hcp(deal.hands[2]) >= 30 for deal in found)


def test_rare_conditions_work():
    assert str(deals("--west", "13 S", "-n", 1)[0].hands[3]) == "AKQJT98765432..."
    for deal in deals("--north", "20+ hcp", "--south", "20+ hcp", "-n", 3):
        assert list(map(hcp, deal.hands)) == [20, 0, 20, 0]
    for deal in deals("--south", "aces = 4, kings = 4, AKQJT in S", "--north", "7+ H", "-n", 3):
        assert all(suit.startswith("AK") for suit in str(deal.hands[2]).split("."))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--north", "21+ hcp", "--south", "20+ hcp"], "at least 41 HCP"),
        (["--north", "7+ S", "--east", "7+ S"], "at least 14 spades"),
        (["--north", "A in S", "--west", "AK in S"], "North and West both hold ♠A"),
        (["--east", "balanced, 7+ S"], "East's must be"),
        (["1NT", "--north", "18+ hcp"], "North's must be"),
        (["--using", "Game raise", "--south", "0-5 hcp"], "South's must be"),
        (["1NT P 7C"], "South never calls 7C after 1NT P"),
        (["--north", "3+ aces", "--south", "2+ aces", "--patience", 1], "impossible, or very rare"),
        (["1NT P 1S"], "1S is not legal"),
        (["--using", "Enqiry"], "did you mean 'Enquiry'"),
        (["--north", "13+ hpc"], "did you mean 'hcp'"),
        (["--north", "we.vulnerable"], "only of the cards"),
    ],
)
def test_what_cannot_be_dealt_is_said_so_and_an_older_file_is_kept(folder, arguments, message):
    (folder / "old.pbn").write_text("old")
    assert message in error_of(*DEAL, *arguments, "-o", "old.pbn")
    assert (folder / "old.pbn").read_text() == "old"


@pytest.mark.parametrize("name", ["boards.pbn", "boards.lin", "boards.json"])
def test_files_carry_each_call_s_meaning(name):
    run(*DEAL, "1NT-2C", "-n", 3, "-o", name)
    boards = list(read_boards(name))
    assert [board.deal for board in boards] == deals("1NT-2C", "-n", 3)
    assert [board.number for board in boards] == [1, 2, 3]
    opening, _, enquiry = boards[0].calls[:3]
    assert (opening.alert, enquiry.alert) == (False, True) and enquiry.note.startswith("Enquiry")
    assert "15-17 HCP" in opening.note or name.endswith("json")


def test_the_quiz_hides_the_answers_until_its_answer_sheet_and_escapes_names(folder):
    (folder / "small.yaml").write_text(SMALL.replace(": Enquiry", ": Enquiry <b>&") + "title: <script>\n")
    questions, answers = run(*DEAL, "--using", "majors", "-n", 4, "--to", "html").stdout.split(">Answers<")
    assert questions.count("You are South") == questions.count("♠ ") == 4
    assert "Enquiry" not in questions and "2♣" not in questions
    assert answers.count("2♣: Enquiry &lt;b&gt;&amp;") == 4
    assert "<script>" not in questions
