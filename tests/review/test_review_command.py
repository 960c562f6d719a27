import json

import pytest
from click.testing import CliRunner

from bridge_robot.commands import group
from bridge_robot.workbench.review.names import seats_of, shipped_system_in

DEAL = "N:KQ73.A84.AJ5.T62 J2.KQT95.Q86.J74 AT64.72.K93.K953 985.J63.T742.AQ8"


def board(auction="1S Pass 2S AP", deal=DEAL, number=1, after="", **tags):
    tags = {"Board": number, "North": "José Núñez", "South": "Ann Lee", **tags}
    head = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f'{head}[Dealer "N"]\n[Vulnerable "None"]\n[Deal "{deal}"]\n[Auction "N"]\n{auction}\n{after}\n'


def run(text, *arguments):
    return CliRunner().invoke(group, ["review", "-", *arguments], input=text, catch_exceptions=False)


def records(text, *arguments):
    return [json.loads(line) for line in run(text, "--json", "--no-solver", *arguments).stdout.splitlines()]


def kinds(record):
    return [call["verdict"] for call in record["calls"]]


def test_the_text_gives_the_robots_call_and_ends_with_the_mistakes(tiny):
    result = run(board() + board(number=2), "--system", tiny, "--no-solver")
    assert result.exit_code == 0
    assert "5+ spades, but this hand has 4" in result.stdout
    assert "The robot's call is 1♣ (Minor). 14 HCP" in result.stdout
    assert result.stdout.splitlines()[-2:] == [
        "The commonest kinds of mistake:",
        "  Too few cards in the suit (2): North's 1♠ on board 1, North's 1♠ on board 2",
    ]


def test_json_has_a_line_a_board_and_a_summary(tiny):
    first, last = records(board(), "--system", tiny)
    assert kinds(first) == ["misdescribes", "agrees", "close", "agrees", "agrees", "agrees"]
    assert first["robot_auction"] == "1C P P P"
    assert last["summary"]["mistakes"] == [{"mistake": "too few cards in the suit", "count": 1}]


@pytest.mark.parametrize(
    "who", [("--seat", "north"), ("--player", "jose\u00a0NUNEZ"), ("--player", "Nun\u0303ez")]
)
def test_one_seat_or_player(tiny, who):
    assert [call["index"] for call in records(board(), "--system", tiny, *who)[0]["calls"]] == [0, 4]


def test_a_name_is_matched_by_whole_words_and_an_exact_one_wins():
    assert seats_of("linde", ["Lindermann A", "Linde J", "", ""]) == [1]
    assert seats_of("Lee", ["Ann Lee", "Lee", "", ""]) == [1]
    assert seats_of("Michal Soren", ["", "", "Søren, Michał", ""]) == [2]
    assert seats_of(" ", ["", "", "", ""]) == []


def test_an_unknown_player_is_bad_input():
    result = run(board(), "--player", "Ann Lea")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "did you mean 'Ann Lee'" in result.stderr


def test_system_follows_the_player_and_outranks_the_tags(tiny):
    text = board(East="Eve", BidSystemNS="SAYC, with gadgets")
    assert records(text)[0]["systems"] == {"ns": "sayc", "ew": "two-over-one"}
    assert records(text, "--system", tiny)[0]["systems"] == {"ns": "tiny", "ew": "tiny"}
    assert records(text, "--system", tiny, "--player", "eve")[0]["systems"] == {"ns": "sayc", "ew": "tiny"}
    assert shipped_system_in("2/1 GF") == "two-over-one"


def test_a_pair_with_an_unknown_system_is_not_blamed():
    [call, *_] = records(board(BidSystemNS="Blue Club"))[0]["calls"]
    assert call["verdict"] == "unjudged"
    assert "Blue Club" in call["reason"]


@pytest.mark.parametrize(
    ("auction", "notes", "first"),
    [
        ("1S! Pass 2S AP", "", "unjudged"),
        ("1S =1= Pass 2S AP", '[Note "1:canape"]', "unjudged"),
        ("1S =1= Pass 2S AP", '[Note "1:a major"]', "misdescribes"),
        ("1S =1= Pass 2S =2= AP", '[Note "1:5+ !S"]\n[Note "2:3+ !S"]', "misdescribes"),
    ],
)
def test_alerts_and_notes(tiny, auction, notes, first):
    assert kinds(records(board(auction, after=notes), "--system", tiny)[0])[0] == first


def test_partners_answer_tells_a_misbid_from_another_agreement(tiny):
    deal = "N:KQ73.A84.AJ5.Q62 J2.KQT75.Q8.JT74 T6.92.KT9432.953 A9854.J63.76.AK8"
    assert kinds(records(board("1NT P 2D P 2H AP", deal), "--system", tiny)[0])[2] == "misdescribes"
    assert kinds(records(board("1NT P 2D AP", deal), "--system", tiny)[0])[2:5:2] == ["unjudged"] * 2


def test_unknown_hands_are_used_as_far_as_they_can_be(tiny):
    text = board(deal="N:KQ73.A84.AJ5.T62 - - -")
    first, _ = records(text, "--system", tiny)
    assert kinds(first)[:3] == ["misdescribes", "unjudged", "unjudged"]
    assert first["robot_auction"] is None
    assert "unknown" in run(text, "--system", tiny).stdout
    assert "unknown" in run(text, "--system", tiny, "--to", "html").stdout


def test_a_damaged_board_is_reported_and_the_rest_go_on(tiny):
    result = run(board(deal=DEAL.replace("KQ73", "KQ7")) + board(number=2), "--system", tiny, "--no-solver")
    assert result.exit_code == 1
    assert "12 cards" in result.stderr
    assert "Board 2" in result.stdout


def test_nothing_to_review_is_bad_input():
    result = run(f'[Deal "{DEAL}"]\n', "--to", "html")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "no calls to review" in result.stderr


def test_names_and_notes_stay_text(tiny):
    hostile = "<script>\x1b[2J&"
    text = board("1S =1= Pass 2S AP", after=f'[Note "1:{hostile}"]', North=hostile, Room=hostile)
    html = run(text, "--system", tiny, "--to", "html", "--no-solver").stdout
    assert "<script" not in html
    assert html.count("&lt;script&gt;") == 4
    assert "http" not in html
    assert "\x1b" not in run(text, "--system", tiny, "--no-solver").stdout


def test_par_and_the_robots_score(tiny):
    pytest.importorskip("endplay")
    deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
    text = board("1S AP", deal, Declarer="N", Contract="1S", Result="13")
    record = json.loads(run(text, "--system", tiny, "--json").stdout.splitlines()[0])
    assert (record["par"]["score"], record["par"]["contracts"][0]) == (1510, "7S N")
    assert (
        record["played"]
        == record["solved"]
        == {"contract": "1S", "declarer": "N", "tricks": 13, "score": 260}
    )
    assert record["robot_solved"]["score"] == 0  # Ten points do not open in this system.


def test_experts_who_play_something_else(shared):
    text = (shared / "formats/public/championship.pbn").read_text()
    closed_room = records(text)[1]
    assert closed_room["auction"].startswith("1NT P 4C P 4H")
    assert "misdescribes" not in kinds(closed_room)
