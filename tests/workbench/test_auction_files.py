import pytest
from workbench_helpers import error_of, records, run

from bridge_robot.formats import read_boards

pytestmark = pytest.mark.usefixtures("folder")
AUCTION = ("auction", "--system", "small.yaml")
CARDS = "N:AKJ84.Q72.K5.T63 52.KJT9.Q862.J74 QT73.A4.AJ9.A952 96.8653.T743.KQ8"


def pbn(number, cards=CARDS):
    return f'[Event "Club"]\n[Board "{number}"]\n[Dealer "W"]\n[Vulnerable "EW"]\n[Deal "{cards}"]\n\n'


@pytest.mark.parametrize("name", ["boards.pbn", "boards.lin", "boards.jsonl"])
def test_written_boards_are_bid_again_the_same(name):
    random = ("--random", 20, "--seed", 1)
    run(*AUCTION, *random, "-o", name)
    assert records(*AUCTION, name) == records(*AUCTION, *random)


def test_a_board_keeps_its_number_and_conditions_unless_they_are_given(folder):
    (folder / "a.pbn").write_text(pbn(7))
    (record,) = records(*AUCTION, "a.pbn")
    assert [record[key] for key in ("board", "dealer", "vul", "auction")] == [7, "W", "ew", "P 1S P 4S P P P"]
    assert records(*AUCTION, "a.pbn", "--dealer", "N")[0]["auction"] == "1S P 4S P P P"
    (board,) = read_boards(run(*AUCTION, "-", "--to", "pbn", input=pbn(7)).stdout)
    assert board.tag("Event") == "Club"
    assert board.calls[1].note == "Five spades. Promises 12+ HCP and 5+ spades"


def test_damaged_boards_are_reported_and_the_rest_are_bid(folder):
    one_hand = "N:AKJ84.Q72.K5.T63 - - -"
    (folder / "a.pbn").write_text(pbn(1) + pbn(2, CARDS.replace("52.", "A2.", 1)) + pbn(3, one_hand) + pbn(4))
    assert [record["board"] for record in records(*AUCTION, "a.pbn", status=1)] == [1, 4]
    first, second = run(*AUCTION, "a.pbn", status=1).stderr.splitlines()
    assert "♠A" in first and second == "a.pbn:13: the board does not give all four hands"


def test_the_file_being_read_is_not_replaced(folder):
    (folder / "a.pbn").write_text(pbn(1))
    assert "would be lost" in error_of(*AUCTION, "a.pbn", "-o", "a.pbn")
    assert (folder / "a.pbn").read_text() == pbn(1)
    assert "cannot read b.pbn" in error_of(*AUCTION, "b.pbn")


OTHER_GAMES = [("elwell",), ("foster", "--set", "dummy_up=on"), ("singapore", "--set", "first_call=left")]


@pytest.mark.parametrize("game", OTHER_GAMES, ids=lambda game: game[0])
def test_another_games_auctions_are_read_back(game):
    bid = ("auction", "--system", *game, "--random", 12, "--seed", 1)
    expected = [(r["auction"], r["contract"], r["declarer"], r["laws"]) for r in records(*bid)]
    for name in ("a.pbn", "a.jsonl"):
        run(*bid, "-o", name)
        read = records("convert", name)
        assert [(r["auction"], r.get("contract"), r.get("declarer"), r["laws"]) for r in read] == expected
    assert "the auction and result of another game" in run(*bid, "-o", "a.lin").stderr
    assert {record["auction"] for record in records("convert", "a.lin")} == {""}
    assert "laws" not in records(*AUCTION, "a.pbn")[0]
    run("review", "a.pbn", "--system", *game, "--book")
    assert f"under the {game[0]} laws" in run("review", "a.pbn", "--system", "small.yaml", status=1).stderr


def test_the_score_is_read_back():
    run(*AUCTION, "--random", 1, "--score", "60-0", "-o", "a.jsonl")
    assert next(read_boards("a.jsonl")).conditions.score == (60, 0)


def test_a_review_by_systems_for_different_games_is_bad_input():
    run(*AUCTION, "--random", 3, "-o", "a.pbn")
    error = error_of("review", "a.pbn", "--system", "small.yaml", "--opponents", "elwell")
    assert error == "Error: small and elwell cannot meet: they are for different games\n"
