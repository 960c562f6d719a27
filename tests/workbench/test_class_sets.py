"""Boards for a class."""

import pytest
from click.testing import CliRunner

from bridge_robot import read_boards
from bridge_robot.commands import group
from bridge_robot.table.seats import SEATS, BoardConditions

SYSTEM = "auctions:\n  opening: |\n    1NT 15-17 hcp, balanced : Notrump\n    1M 12+ hcp, 5+ M : Major\n"


def dealt(tmp_path, *words):
    (tmp_path / "small.yaml").write_text(SYSTEM)
    words += ("--system", str(tmp_path / "small.yaml"))
    result = CliRunner().invoke(group, ["deal", *words, "--seed", "1", "-o", str(tmp_path / "set.pbn")])
    assert result.exit_code == 0, result.output
    return list(read_boards(tmp_path / "set.pbn"))


def test_a_mix_keeps_its_proportions_on_standard_boards(tmp_path):
    boards = dealt(tmp_path, "--mix", "2", "1NT", "--mix", "1", "1S", "-n", "6", "--standard")
    assert sorted(str(board.calls[0].call) for board in boards) == ["1NT"] * 4 + ["1S"] * 2
    assert [board.conditions for board in boards] == [BoardConditions.of_board(n) for n in range(1, 7)]


def test_the_pupils_hand_goes_round_the_table(tmp_path):
    boards = dealt(tmp_path, "--mix", "1", "south: 7+ S", "-n", "4", "--rotate")
    assert [board.conditions.dealer for board in boards] == list(SEATS)
    assert all(len(str(board.hands[(2 + n) % 4]).split(".")[0]) >= 7 for n, board in enumerate(boards))


def test_par(tmp_path):
    pytest.importorskip("endplay")
    (board,) = dealt(tmp_path, "--north", "20+ hcp", "--south", "15+ hcp", "-n", "1", "--par")
    side, score = {tag.name: tag.value for tag in board.tags}["OptimumScore"].split()
    assert (side, int(score) >= 900) == ("NS", True)


@pytest.mark.parametrize("words", [("--standard", "--vul", "both"), ("1S", "--mix", "1", "1NT")])
def test_requests_that_clash_are_refused(words):
    assert CliRunner().invoke(group, ["deal", *words]).exit_code == 2
