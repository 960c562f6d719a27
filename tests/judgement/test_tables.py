"""What the judgement tables can say, and what the shipped ones leave alone."""

import json
from random import Random
from textwrap import dedent

import pytest
from click.testing import CliRunner

from bridge_robot import BridgeError, Deal, Robot, parse_system
from bridge_robot.commands import group
from bridge_robot.commands.match import bidder_named, judgement_asked

SYSTEM = """
    auctions:
      opening: |
        1S  12-14 hcp, 5+ S : Opening
      1S: |
        2S  4+ S            : Raise [invitational, starts raise]
    floor:
      always: |
        P  otherwise : Nothing to say
    judgement:
      partner.opened, HEADING: |
        game S  3+ S : Game
"""
RAISES, PASSES = "KQ73.AK4.AJ5.T62", "KQ7.AK43.AJ5.T62"


def system(heading):
    return dedent(SYSTEM).replace("HEADING", heading)


def run(*arguments):
    return CliRunner().invoke(group, arguments)


@pytest.mark.parametrize(
    ("heading", "calls"),
    [
        ("book.floor", ["2S", "4S"]),
        ("book.passed", ["2S", "4S"]),
        ("book.invited", ["4S", "P"]),
        ("book.said(raise)", ["4S", "P"]),
        ("book.level = 2, book.strain is S", ["4S", "P"]),
        ("book.game or book.doubled or book.forced or book.signed_off", ["2S", "P"]),
    ],
)
def test_a_table_can_speak_of_the_books_call(heading, calls):
    answers = Robot(parse_system(system(heading))).bid_many([RAISES, PASSES], "1S P")
    assert [str(answer.call) for answer in answers] == calls


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (system("always").replace("4+ S ", "book.floor"), "the tables under 'judgement'"),
        (system("always").replace("always: |", "book.floor: |"), "the tables under 'judgement'"),
        (system("partner.min(book.level)"), "no player has shown"),
    ],
)
def test_nothing_else_can(text, message):
    with pytest.raises(BridgeError, match=message):
        parse_system(text)


@pytest.mark.parametrize(
    ("hand", "auction"),
    [
        pytest.param("AQ5.AKJ74.65.AJ6", "1H P 2D P", id="describing in a game force"),
        pytest.param("K76.A75.QJ75.654", "1S P 1NT P 2S P", id="an agreed raise"),
        pytest.param("AK94.Q642.Q82.QJ", "1D P 6NT P", id="partner has bid slam"),
        pytest.param("KQJ8752.8.J532.6", "3S 4H P P", id="after a preempt"),
        pytest.param("KQ73.A84.AJ5.Q62", "1NT P 2C P", id="answering a question"),
        pytest.param("Q.Q43.KQT82.A973", "1S 2H", id="a negative double"),
    ],
)
def test_agreements_are_not_judged(hand, auction):
    assert Robot().bid(hand, auction).judgement is None


def test_no_grand_slam_that_needs_every_trump_honour_from_partner():
    answer = Robot("sayc").bid("AQ4.T63.62.AKQ83", "P 1NT P 3H P 3S P 4D P 4NT P 5H P")
    assert str(answer.call) == "6H"


def test_an_answer_that_keeps_the_book_names_one_rival():
    answer = Robot().bid("Q2.KJ852.KQ3.J74", "1H P 3H P")
    assert (str(answer.call), str(answer).count("simulated deals")) == ("P", 1)


@pytest.mark.parametrize("name", ["two-over-one", "foster", "elwell"])
def test_every_call_is_legal_and_no_force_is_passed(name):
    robot, generator, changed = Robot(name, {"judgement": "on"}, effort="quick"), Random(3), 0
    for _ in range(25):
        answers = robot.bid_deal(Deal.random(generator)).answers
        changed += sum(answer.leaves_book for answer in answers)
        assert all(answer.call in answer.auction.legal_calls for answer in answers)
        for force, between, reply in zip(answers, answers[1:], answers[2:], strict=False):
            assert force.forcing == "no" or str(between.call) != "P" or str(reply.call) != "P"
    assert changed


def test_a_table_cannot_offer_to_pass_a_force():
    text = system("always").replace(": Opening", ": Opening [forcing]").replace("game S  3+ S", "P always")
    assert Robot(parse_system(text)).bid("7632.984.985.762", "1S P").judgement is None


@pytest.mark.parametrize(
    ("name", "hand", "auction"),
    [("foster", "AKJ72.K84.J53.62", "1S 2H 2S 3H"), ("elwell", "AQ72.K84.KJ53.62", "")],
)
def test_the_old_books_simulate_only_when_asked(name, hand, auction):
    assert "simulated deals" not in run("bid", hand, auction, "--system", name).stdout
    judged = run("bid", hand, auction, "--system", name, "--judgement", "--json").stdout
    assert json.loads(judged)["judgement"]["scoring"] == "rubber"
    asked = judgement_asked({"judgement": True, "scoring": None, "effort": None})
    assert bidder_named(name, {}, asked).rulebook.options["judgement"] is True


def test_check_finds_a_rule_that_offers_nothing(tmp_path):
    (path := tmp_path / "ours.yaml").write_text(system("always") + "    7NT  38+ hcp : Dreaming\n")
    report = run("check", str(path), "--judgement", "--auctions", "50").stdout
    assert "'Dreaming' offers no call" in report
    assert "'Game'" not in report
    assert "Dreaming" not in run("check", str(path), "--auctions", "50").stdout


@pytest.mark.parametrize("kind", ["html", "markdown"])
def test_the_notes_list_the_tables_when_asked(tmp_path, kind):
    (path := tmp_path / "ours.yaml").write_text(system("book.floor"))
    assert "book.floor" in run("export", str(path), "--to", kind, "--judgement").stdout
    assert "book.floor" not in run("export", str(path), "--to", kind).stdout


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        pytest.param(
            "KJ9842.2.AJ73.AK", "1S P 1NT 2H 2S P P 3C", "4S", id="game in a suit that partner has left"
        ),
        pytest.param(
            "AKQ.K43.A63.AJ96",
            "1S P 2C P 2NT P 3S P 4C P 4NT P 5D P 5NT P 6D P",
            "7NT",
            id="7NT with no suit to run",
        ),
        pytest.param("AKQ9.QT6.T.AQJ93", "1C P 1H P 1S P 1NT P", "4H", id="game on three trumps"),
        pytest.param("J.KQ752.QJ73.A87", "1D P 1H 1S P 3S", "4H", id="game in an unraised five-card suit"),
        pytest.param(
            "AQT42.AT.KQ94.75", "1S P 2C P 2D P 3D P 4D P 5D P", "6D", id="six after partner's five"
        ),
        pytest.param("K875.Q.AJ7.AT542", "1C P 2NT P", "5C", id="five of a minor when 3NT is safe"),
        pytest.param("J9753.9.AT8.QT93", "1NT P 2H P 2S P", "2NT", id="inviting with at most 24 HCP"),
        pytest.param("AJ982.K6.A9432.6", "1S P 2NT P 3C P 4C P 4NT P 5NT P", "7S", id="seven on one honour"),
        pytest.param("AK95.94.Q94.KQ53", "1C P 2H P 2NT P 4H P 4NT P 5S P", "7NT", id="7NT on 31 HCP"),
        pytest.param("8.KJ.4.KQJT97432", "1H 1S 2H", "P", id="keeping quiet about a very long suit"),
        pytest.param("Q.AK765.A9652.92", "1C P 1H 1S P 3S", "P", id="selling out with the values for game"),
    ],
)
def test_judgement_does_not_gamble_on(hand, auction, call):
    assert str(Robot().bid(hand, auction, vul="ew").call) != call


@pytest.mark.parametrize(
    ("hand", "auction", "dealer", "vul", "call"),
    [
        pytest.param(
            "AK87.T.42.KT9642", "P 1D 1H 2C 4H 5C P", "W", "ns", "6C", id="six after a raise under pressure"
        ),
        pytest.param("KQJ6.AT75.K.QJT8", "P P 1C X 1NT P", "S", "both", "2C", id="a rebid of four cards"),
        pytest.param(
            "K853.3.Q9543.T96", "P P P 1H 1S P 2S X P", "N", "ns", "P", id="a penalty pass on one trump trick"
        ),
    ],
)
def test_judgement_is_not_tempted_at_this_vulnerability(hand, auction, dealer, vul, call):
    assert str(Robot().bid(hand, auction, dealer=dealer, vul=vul).call) != call
