import json

import pytest
from click.testing import CliRunner

from bridge_robot import score
from bridge_robot.commands import group
from bridge_robot.table.errors import BridgeError


def run(*arguments, typed=None):
    return CliRunner().invoke(group, ["rubber", "--laws", "chicago", *arguments], input=typed)


def totals(lines, *arguments):
    result = run("--json", *arguments, typed=lines.replace(", ", "\n"))
    assert (result.exit_code, result.stderr) == (0, "")
    return tuple(json.loads(result.stdout)["totals"].values())


@pytest.mark.parametrize(
    ("play", "state", "total"),
    [
        ("4S 10", {}, 420),
        ("4S 10", {"vulnerable": True}, 620),
        ("2S 9", {}, 90),
        ("2S 8", {"vul": "both"}, 160),
        ("2S 8", {"vul": "both", "score": "40-0"}, 560),
        ("2S 7", {"vul": "both"}, -100),
        ("6NT 12", {"honours": 4}, 190 + 300 + 500 + 150),
        ("2S 8", {"options": {"part_scores": "duplicate"}}, 110),
    ],
)
def test_one_result(play, state, total):
    assert score(play, laws="chicago", **state).total == total


def test_games_won_are_refused():
    with pytest.raises(BridgeError, match="say who is vulnerable"):
        score("4S 10", laws="chicago", games="1-0")


@pytest.mark.parametrize(
    ("lines", "arguments", "expected"),
    [
        ("N 4S 10, N 4S 10, N 4S 10, N 4S 10", (), (420 + 420 + 620 + 620, 0)),
        ("N 4S 10, passed, N 4S 10", ("--dealer", "W"), (420 + 620, 0)),
        ("N 4S 10, N 4S 10", ("--set", "vulnerable=opponents"), (420 + 620, 0)),
        ("N 2S 8, E 2C 8, N 1NT 7", (), (60 + 40 + 500, 40)),
        ("N 2S 8, E 3NT 9, N 1NT 7, W 1C 7", (), (100, 600 + 120)),
        ("N 2S 8, N 2S 8", ("--set", "part_scores=duplicate"), (220, 0)),
        ("E 1C 6, E 1C 6, E 1C 6, N 2S 8, N 2S 8", ("--set", "deals=8"), (200 + 160 + 60, 0)),
        ("N 4S 10, N 4S 10, undo, E 4S 10", (), (420, 620)),
    ],
)
def test_a_sheet(lines, arguments, expected):
    assert totals(lines, *arguments) == expected


def test_the_sheet_says_what_comes_next_and_ends_after_four_deals():
    assert (
        "Deal 2 is next: East deals, East-West vulnerable, part scores 60-0."
        in run(typed="N 2S 8\npassed").stdout
    )
    result = run(typed="N 4S 10\n" * 5)
    assert (result.exit_code, "Over after 4 deals." in result.stdout) == (1, True)
    assert result.stderr.startswith("line 5: the last deal has been played")


def test_robots_play_four_deals():
    pytest.importorskip("endplay")
    sheet = json.loads(run("--robots", "--seed", "2", "--book", "--json").stdout)
    played = [board for board, deal in zip(sheet["boards"], sheet["deals"], strict=True) if deal["contract"]]
    assert [(b["dealer"], b["vul"]) for b in played] == [
        ("N", "none"),
        ("E", "ew"),
        ("S", "ns"),
        ("W", "both"),
    ]
