import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from bridge_robot.commands import rubber, score
from bridge_robot.games.scorer import Scorer
from bridge_robot.games.sheet_text import format_sheet
from bridge_robot.table.errors import BridgeError

RUBBER = "N 2H 9\nE 3NT 9\nS 2S 8 honours 4\npassed\nW 4HX -2\nN 2C =\nS 6D 12\n"
TOTALS = {"North-South": 90 + 160 + 500 + 40 + 120 + 750 + 500, "East-West": 100}


def run(module, *args, typed=None):
    return CliRunner().invoke(module.command, list(map(str, args)), input=typed, catch_exceptions=False)


def sheet(typed, *args):
    result = run(rubber, "--json", *args, typed=typed)
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("args", "total"),
    [
        ("4S 10", 420),
        ("4♠x -2 --vulnerable", -500),
        ("3nt+1 --declarer W --vul ew", 630),
        ("4 spades doubled down 1", -100),
        ("6S 12 --laws rubber --vulnerable", 930),
        ("4S 10 --laws rubber --games 1-1 --defenders-honours 100", 520),
        ("6H 13 --laws foster --honours 4", 578),
        ("5H 8 --laws foster --set law-58=on", -300),
        ("4H 8 --laws foster --revoke defenders", 132),
        ("H 9 --laws elwell --honours 4-1 --chicane defenders", 24 + 72 - 16),
        ("S --laws elwell --set spade_convention=on", 2),
        ("3H 9 --laws singapore --alone", 2),
    ],
)
def test_score_total(args, total):
    assert json.loads(run(score, *args.split(), "--json").stdout)["total"] == total


def test_score_is_itemised_above_and_below_the_line():
    above, below = run(score, "3HX", 11, "--laws", "foster").stdout.split("the line")
    assert "160 |" in above and "2 overtricks, doubled" in above and "first game" in above
    assert "48 |" in below and "Total: +458" in below


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("4H 14", "14 tricks is impossible"),
        ("4H ten", "'ten' is not a number of tricks"),
        ("4H 10 --laws whist", "no laws called 'whist'"),
        ("4H 10 --law foster", "no option '--law'"),
        ("4H 10 --laws foster --set gulash=on", "did you mean 'goulash'"),
        ("4H 10 --laws foster --score 35-0", "35 is impossible"),
        ("4H 10 --laws rubber --honours 4 --defenders-honours 4", "given twice"),
    ],
)
def test_score_names_the_fault(args, cause):
    with pytest.raises(BridgeError, match=cause):
        run(score, *args.split())


def test_a_whole_rubber():
    found = sheet(RUBBER)
    assert (found["over"], found["games"]) == (True, {"North-South": 2, "East-West": 1})
    assert found["totals"] == TOTALS
    assert "Rubber to North-South, games 2-1." in run(rubber, typed=RUBBER).stdout


@pytest.mark.parametrize(
    "line",
    ["n 4hx 9", "NS 4♥X –1", "4HX by North, down 1", "4 hearts doubled N 9 tricks", "N\t4Hx-1  # oops"],
)
def test_spellings_of_one_result(line):
    assert sheet(line) == sheet("N 4HX 9")


def test_an_unfinished_rubber():
    assert sheet("N 4H 10\nE 1C 7")["totals"] == {"North-South": 420, "East-West": 120}
    assert sheet("N 4H 10\nE 1C 7", "--laws", "foster")["totals"] == {"North-South": 132, "East-West": 6}


def test_the_side_with_two_games_can_lose():
    shown = run(rubber, "--laws", "foster", typed="N 3NT 9\nN 7SX 8\nN 3NT 9").stdout
    assert "Rubber to North-South" in shown and "Won on points: East-West, by 1040." in shown


def test_elwell_defenders_score_and_surplus_does_not_carry_over():
    found = sheet("laws elwell\nN NT 11\nE H 5 honours 3\nS D 8\nW S 6")
    assert (found["over"], found["totals"]) == (
        True,
        {"North-South": 60 + 16 + 12 + 2 + 100, "East-West": 16},
    )


def test_dummy_up_keeps_each_players_score():
    found = sheet(
        "laws foster\nset dummy_up=on\nplayers Ann Bob Cy\n"
        "Ann 2H 8\nBob 2H 8\nCy 3S 8 honours 4 Bob\nAnn 2H 8"
    )
    assert found["totals"] == {"Ann": 32 + 50 + 100, "Bob": 16 + 50 + 80, "Cy": 0}
    assert found["part_scores"] == {"Ann": 0, "Bob": 0, "Cy": 0}
    assert found["balances"] == {"Ann": 218, "Bob": 110, "Cy": -328}


def test_singapore_keeps_each_players_score():
    lines = "N 3H 9 with E\nS 2C 9 alone\nwash\nW 4S 9 with S"
    assert list(sheet(lines, "--laws", "singapore")["totals"].values()) == [2, 2, 2, 0]
    by_tricks = sheet(f"laws singapore\n{lines}", "--set", "scoring=tricks")
    assert list(by_tricks["totals"].values()) == [9, 9, 18, 0]


def test_a_mistyped_line_loses_nothing():
    result = run(rubber, "--json", typed=RUBBER.replace("passed", "N 4H 15") + "N 1C 7")
    assert (result.exit_code, json.loads(result.stdout)["totals"]) == (1, TOTALS)
    assert result.stderr.splitlines() == [
        "line 4: 15 tricks is impossible: a deal has 13 (line not scored)",
        "line 8: the rubber is already over (line not scored)",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_keep_adds_accepted_lines_to_the_file(tmp_path, encoding):
    file = tmp_path / "rubber.txt"
    file.write_bytes("players Zoé Bob Cy Di\r\nZoé 2H 8".encode(encoding))
    run(rubber, file, "--keep", "--laws", "foster", typed="Bob 9H 9\nBob 1C 7\nundo\nZoé 2♠ 8")
    assert sheet(None, file)["totals"] == {"Zoé-Cy": 134, "Bob-Di": 0}


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BridgeError, match=r"cannot read .*nowhere"):
        run(rubber, tmp_path / "nowhere")


WORDS = "N E EW 4H 1NT H X 7 13 -1 + = honours 4-1 100 chicane revoke with alone by undo set laws players ² #"


@given(
    st.sampled_from(["rubber", "foster", "elwell", "singapore"]),
    st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join) | st.text(), max_size=8),
)
def test_a_refused_line_leaves_the_sheet_as_it_was(name, lines):
    scorer = Scorer()
    scorer.read(f"laws {name}")
    for line in lines:
        before = format_sheet(scorer.sheet, scorer.headings, scorer.players)
        try:
            scorer.read(line)
        except BridgeError:
            assert format_sheet(scorer.sheet, scorer.headings, scorer.players) == before


def test_a_name_is_known_however_its_accent_is_stored():
    assert sheet("players Zoé Bob Cy Di\nZoe\u0301 2H 8")["totals"] == {"Zoé-Cy": 160, "Bob-Di": 0}
