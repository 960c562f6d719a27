import statistics

import pytest
from workbench_helpers import error_of, records, run

from bridge_robot.games.auction import Contract
from bridge_robot.games.duplicate import imps
from bridge_robot.table.calls import Call
from bridge_robot.table.seats import Seat
from bridge_robot.workbench.matches.boards import solved_boards
from bridge_robot.workbench.matches.kinds import kind_of
from bridge_robot.workbench.matches.playing import BoardResult, TableResult

pytestmark = pytest.mark.usefixtures("folder")

RAISE = "N:AKJ84.Q72.K5.T63 52.KJT9.Q862.J74 QT73.A4.AJ9.A952 96.8653.T743.KQ8"
TURNED = "N:96.8653.T743.KQ8 AKJ84.Q72.K5.T63 52.KJT9.Q862.J74 QT73.A4.AJ9.A952"


def test_a_system_against_itself_scores_exactly_nothing():
    (summary,) = records("match", "sayc", "sayc", "--boards", 12)
    nothing = {"imps": 0, "interval": [0, 0]}
    assert summary.items() >= {**nothing, "boards": 12, "doubled": nothing, "silent": nothing}.items()
    assert summary["by_rule"] == []


def test_a_system_without_games_loses_and_the_table_names_the_rules():
    (summary,) = records("match", "timid.yaml", "small.yaml", "--boards", 600)
    assert summary["interval"][1] < 0 and summary["silent"]["interval"][1] < 0
    named = " ".join(row["rule"] for row in summary["by_rule"])
    assert "Game raise (small.yaml:10)" in named and "Notrump game (small.yaml:14)" in named
    assert summary["by_kind"][0]["kind"] == "missed game"
    for table in ("by_rule", "by_auction", "by_kind"):
        assert sum(row["net"] for row in summary[table]) == round(summary["imps"] * 600)
    (reverse,) = records("match", "small.yaml", "timid.yaml", "--boards", 600)
    assert (reverse["imps"], reverse["silent"]["imps"]) == (-summary["imps"], -summary["silent"]["imps"])


def test_each_figure_on_two_boards_scored_by_hand(folder):
    # 4S makes for North. For East it is two down, where 2S makes.
    (folder / "two.tsv").write_text(f"{RAISE}\t{'A' * 20}\n{TURNED}\t{'8' * 20}\n")
    (summary,) = records("match", "small.yaml", "timid.yaml", "--deals", "two.tsv")
    swings = [imps(420 - 170), imps(-100 - 110)]
    margin = 1.96 * statistics.stdev(swings) / 2**0.5
    assert summary["imps"] == statistics.mean(swings) == 0.5
    assert summary["interval"] == pytest.approx([0.5 - margin, 0.5 + margin], abs=1e-3)
    assert summary["doubled"]["imps"] == (imps(420 - 170) + imps(-300 - 110)) / 2
    assert summary["silent"]["imps"] == 0.25
    (second,) = records("match", "small.yaml", "timid.yaml", "--deals", "two.tsv", "--skip", 1)
    assert (second["imps"], second["interval"]) == (-5, None)


def test_the_worst_boards_of_a_row_can_be_read_and_replayed():
    match = ("match", "timid.yaml", "small.yaml", "--no-guards")
    summary, *shown = records(*match, "--boards", 300, "--show", "small.yaml:10", "--worst", 2)
    row = next(row for row in summary["by_rule"] if "small.yaml:10" in row["rule"])
    assert [board["board"] for board in shown] == row["samples"][:2]
    assert records(*match, "--board", shown[0]["board"]) == shown[:1]
    text = run(*match, "--board", shown[0]["board"]).stdout
    assert "missed game" in text and "Game raise  small.yaml:10" in text and text.count("\n  > ") == 2
    assert "No row holds" in run(*match, "--boards", 300, "--show", "small.yaml:1").stderr


def test_fresh_deals_are_solved_and_seeded():
    pytest.importorskip("endplay")
    match = ("match", "timid.yaml", "small.yaml", "--fresh", "--seed", 3, "--boards", 4)
    assert records(*match) == records(*match)
    assert records(*match)[0]["boards"] == 4


def test_solving_on_demand_agrees_with_the_shipped_tricks():
    pytest.importorskip("endplay")
    from bridge_robot.commands.match import bidder_named
    from bridge_robot.workbench.matches.playing import Match

    match = Match(bidder_named("timid.yaml", {}), bidder_named("small.yaml", {}), guards=False)
    for board, _ in zip(solved_boards(), range(4), strict=False):
        assert match.play(board._replace(tricks=None)).tables == match.play(board).tables


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        ("2S N 10", "4S N 10", "missed game"),
        ("2S E 10", "4S E 10", "found game"),
        ("2S N 9", "4S N 9", "avoided a failing game"),
        ("6S N 11", "4S N 11", "overbid slam"),
        ("3NT N 9", "5C S 11", "choice of game"),
        ("2H E 8", "2S N 8", "part-score battle: they declared both"),
        ("4S N 9", "4H E 10", "high-level battle: we declared both"),
        ("4SX N 8", "4H E 10", "doubled: by them"),
        ("4SX E 8", "4S E 8", "doubled: by us"),
    ],
)
def test_kinds_of_swing(first, second, kind):
    def table(text):
        contract, seat, tricks = text.split()
        played = Contract(Call.parse(contract.rstrip("X")), contract.count("X"), Seat.parse(seat))
        return TableResult((), played, int(tricks), 0, 0)

    assert kind_of(BoardResult(next(solved_boards()), (table(first), table(second)), None)) == kind


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["elwell", "elwell"], "has the elwell laws"),
        (["small.yaml", "small.yaml", "--deals", "none.tsv"], "cannot read none.tsv"),
        (["small.yaml", "small.yaml", "--deals", "small.yaml"], "small.yaml:1"),
        (["small.yaml", "small.yaml", "--skip", 4000], "no deals after those skipped"),
        (["small.yaml", "small.yaml", "--board", 4001], "no board 4001"),
        (["small.yaml", "small.yaml", "--set", "nonsense=on"], "nonsense"),
    ],
)
def test_bad_input(arguments, message):
    assert message in error_of("match", *arguments)
