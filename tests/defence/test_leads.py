import pickle

import pytest
from workbench_helpers import records

from bridge_robot import Robot, parse_system
from bridge_robot.games import solver


@pytest.mark.parametrize(
    ("auction", "hand", "card", "reason"),
    [
        ("2NT P 7NT P P X", "A72.8543.9532.74", "SA", "setting tricks"),
        ("1NT-6NT", "AK72.854.9532.74", "SK", "setting tricks"),
        ("1NT-6NT", "A72.A854.9532.74", "HA", "setting tricks"),
        ("1NT P 3NT P P X", "65432.43.4.AKQJT", "CA", "setting tricks"),
        ("1S-3S-6S", "72.A543.A532.QJT", "HA", "beats the slam"),
        ("1S-3S-7S", "72.A543.5432.QJT", "HA", "beats the slam"),
        ("1NT P 2C X 2S P 4S", "72.QJT3.9532.874", "C4", "partner doubled"),
        ("1NT P 2D X 2H P 3NT", "QJT72.843.95.874", "D9", "partner doubled"),
        ("1C P 1H P 1NT P 3NT X", "QJT72.84.953.874", "H8", "Dummy's first suit"),
        ("1C P 1H 1S 1NT P 3NT X", "72.84.QJT53.8742", "S7", "Partner's suit, for his double"),
        ("1C 1S 2H P 2NT P 3NT X", "KJ972.84.AQT3.87", "S7", "My suit"),
        ("1NT P 3NT X", "QJT72.84.K53.J74", "H8", "weakest"),
        ("1S P 2D P 2S P 6S X", "72.QJT3.9532.874", "D2", "Dummy's first suit"),
        ("1S P 6S X", "72.QJT.9532.8743", "D2", "likely void"),
        ("1H X P P P", "KQ72.8.AJ53.KQ74", "H8", "left in"),
        ("1S P 4D{4+ S, 0-1 D, artificial} P 4S", "732.K843.Q95.J74", "S2", "dummy's ruffs"),
        ("1S P 1NT P 2D", "QT96.52.763.AQ63", "D3", "two-suiter"),
        ("1S-4S", "T2.T9.652.AJT873", "HT", "doubleton"),
        ("1NT P 3C{5+ H, 10+ hcp, artificial} P 3NT", "Q832.K7543.95.74", "S2", "unbid"),
        ("1NT P 2C{5+ C} X 2S P 4S", "72.QJT3.9532.874", "HQ", "sequence"),
    ],
)
def test_the_lead_hears_the_auction(auction, hand, card, reason):
    answer = Robot(book=True).lead(hand, auction)
    assert (str(answer.card), reason in answer.reasons[0]) == (card, True)


@pytest.mark.parametrize(
    ("holding", "notrump", "suit"),
    [
        ("AKQ32", "K", "A"),
        ("AKT92", "T", "A"),
        ("AQT92", "T", "A"),
        ("AQJT2", "Q", "A"),
        ("AJT82", "J", "A"),
        ("KJT92", "J", "J"),
        ("KT982", "T", "T"),
        ("KQT32", "K", "K"),
        ("QJ932", "Q", "Q"),
        ("QJ632", "3", "Q"),
        ("JT632", "3", "J"),
        ("T9832", "T", "T"),
    ],
)
def test_the_card_led_from_honours(holding, notrump, suit):
    robot = Robot(parse_system("extends: sayc\nleads:\n  contract.game: |\n    suit H always : Hearts\n"))
    cards = [str(robot.lead(f"84.{holding}.Q92.J63", auction).card) for auction in ("1NT-3NT", "1S-4S")]
    assert cards == [f"H{notrump}", f"H{suit}"]


@pytest.mark.parametrize(
    ("holding", "fourth", "third_and_fifth"), [("KJ753.Q92", "5", "3"), ("KJ73.Q952", "3", "7")]
)
def test_the_option_chooses_the_small_card(holding, fourth, third_and_fifth):
    for option, rank in (("fourth-best", fourth), ("third-and-fifth", third_and_fifth)):
        robot = Robot(options={"length_leads": option}, book=True)
        assert str(robot.lead(f"K4.{holding}.J63", "1NT-3NT").card) == f"H{rank}"


@pytest.mark.parametrize("system", ["sayc", "foster", "elwell"])
def test_every_rule_for_a_card_has_a_principle(system):
    rules = (rule for table in Robot(system).system.card_tables for rule in table.rules)
    assert [rule.name for rule in rules if not rule.principle] == []


def test_without_the_solver_the_table_leads(monkeypatch):
    def missing():
        raise solver.SolverMissingError("no solver")

    monkeypatch.setattr(solver, "require_solver", missing)
    answer = Robot().lead("84.KJ753.Q92.J63", "1NT-3NT")
    assert (str(answer.card), answer.judgement) == ("H5", None)


def test_judgement_leaves_the_table_only_for_a_gain_and_keeps_its_card_in_the_suit():
    pytest.importorskip("endplay")
    text = "extends: sayc\nleads:\n  contract.game: |\n    suit D always : Diamonds [open]\n"
    answer = Robot(parse_system(text), effort="quick").lead("84.KQJT98.Q2.A63", "1NT-3NT")
    table, *others = answer.judgement.leads
    assert (str(table.card), str(answer.card)) == ("DQ", "HK")
    assert max(lead.beats for lead in others) > table.beats + 0.3
    assert "The table leads ♦Q" in str(answer)
    assert f"♥K beats the contract {max(lead.beats for lead in others):.0%}" in answer.reasons[-1]
    assert pickle.loads(pickle.dumps(answer)).to_json() == answer.to_json()


def test_matchpoints_count_the_overtricks():
    pytest.importorskip("endplay")
    (record,) = records("lead", "84.AK753.Q92.J63", "1S-4S", "--effort", "quick", "--scoring", "matchpoints")
    assert (record["card"], record["judgement"]["scoring"]) == ("HA", "matchpoints")
    assert all(lead["gain"] < 0 for lead in record["judgement"]["leads"][1:])


def test_judgement_does_not_overrule_partners_double():
    answer = Robot().lead("72.QJT3.9532.874", "1NT P 2C X 2S P 4S")
    assert (str(answer.card), answer.judgement) == ("C4", None)
