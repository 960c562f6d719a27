"""Damage stays in its board."""

from dataclasses import replace
from random import Random

import pytest
from damaging import LAYOUTS, is_right, random_board, read, remains, trials, written

from bridge_robot.formats import DamagedBoardError, read_boards, read_usable

EXTRA_LAYOUTS = ("short pbn", "bridge base lin", "vugraph lin")
UNPARTED = ("unparted pbn", "unparted lin")


@pytest.mark.parametrize("layout", [layout for layout in LAYOUTS if layout not in ("bri", *UNPARTED)])
def test_the_other_boards_are_unchanged_and_this_one_is_right_or_reported(layout):
    count = 200 if layout in EXTRA_LAYOUTS else 1000
    other_auctions = 0
    for sound, victim, text, boards, reports in trials(layout, count):
        found, original = remains(sound, victim, boards), sound[victim]
        assert found is not None, text
        assert found or reports or len(text.strip()) < 7, text
        if not reports:
            assert all(is_right(replace(board, calls=()), original) for board in found), text
            # Whole calls can go or come and leave another legal auction, which no reader could know.
            other_auctions += not all(is_right(board, original) for board in found)
    assert other_auctions <= count // 50


@pytest.mark.parametrize("layout", UNPARTED)
def test_with_nothing_between_the_boards_no_other_gets_wrong_cards_or_calls(layout):
    touched = 0
    for sound, victim, text, boards, reports in trials(layout, 300):
        touched += remains(sound, victim, boards) is None
        for original in sound[:victim] + sound[victim + 1 :]:
            found = [board for board in boards if board.hands == original.hands]
            assert all(board.number == original.number and is_right(board, original) for board in found), text
            assert found or reports, text
    assert touched <= 12


def test_bri_keeps_every_other_deal_and_warns_where_numbers_may_shift():
    for sound, victim, text, boards, reports in trials("bri", 1000):
        deals = [board.hands for board in sound]
        found = remains(deals, victim, [board.hands for board in boards])
        assert found is not None and set(found) <= {deals[victim]}, text
        is_whole_records = len(text.strip("\0")) in (0, 110, 238)
        assert reports or is_whole_records or remains(sound, victim, boards) is not None, text


BOARDS = [random_board(number, Random(3)) for number in (1, 2, 3)]
FIRST, SECOND, THIRD = (written(board, "pbn") for board in BOARDS)


@pytest.mark.parametrize(
    "second",
    [
        SECOND[SECOND.index("[Auction") :],
        SECOND[SECOND.index("[Scoring") :],
        SECOND[: SECOND.index("[Board")] + "\n",
        SECOND[: SECOND.index("[Scoring")] + "\n",
        SECOND[: SECOND.index("[Deal ") + 20],
        SECOND.replace('[Auction "E"]', '[Auction "E"] {never closed'),
        "Pass Pass\n\n",
    ],
)
@pytest.mark.parametrize("keeps_auction", [True, False])
def test_what_is_left_of_a_pbn_game_joins_neither_neighbour(second, keeps_auction):
    first = FIRST if keeps_auction else FIRST[: FIRST.index("[Auction")] + "\n"
    boards, reports = read(first + second + THIRD)
    assert boards == read(first + THIRD)[0] and len(boards) == 2 and reports


def test_a_blank_line_to_spare_is_not_damage():
    for tag in ("[Board", "[Deal ", "[Scoring", "[Auction"):
        for parts in (
            [FIRST, SECOND.replace(tag, f"\n{tag}"), THIRD],
            [FIRST, SECOND, THIRD.replace(tag, f"\n{tag}")],
        ):
            assert read("".join(parts)) == read(FIRST + SECOND + THIRD)


def test_a_blank_line_may_stand_anywhere_in_a_file_that_has_no_others():
    again = FIRST.replace("North", "Nord").replace("[Nord", "[North")
    lines = (FIRST + again + SECOND).replace("\n\n", "\n").splitlines(True)
    for place in range(len(lines)):
        assert read("".join([*lines[:place], "\n", *lines[place:]])) == read(FIRST + again + SECOND), place


def test_a_lost_vulnerability_is_reported_unless_the_numbers_give_it():
    for as_marked, numbers in ((True, [1, 2, 3]), (False, [1, 3])):
        texts = [written(random_board(number, Random(number), as_marked), "pbn") for number in (1, 2, 3)]
        texts[1] = "".join(line for line in texts[1].splitlines(True) if "Vulnerable" not in line)
        boards, reports = read("".join(texts))
        assert ([board.number for board in boards], len(reports)) == (numbers, 3 - len(numbers))


DEAL = "N:AQ952.K7.Q83.J64 J4.QT953.A72.K85 KT76.A82.KJ5.Q93 83.J64.T964.AT72"
HANDS = "3SKT76HA82DKJ5CQ93,S83HJ64DT964CAT72,SAQ952HK7DQ83CJ64,"
RECORDS = [
    f'[Deal "{DEAL}"]\n[Auction "N"]\n1S Pass 4S AP\n[Play "E"]\nHT HA H4 H7\n',
    f"md|{HANDS}|mb|1S|mb|p|mb|4S|mb|ap|pc|HT|pc|HA|pc|H4|pc|H7|",
    f'{{"deal": "{DEAL}", "auction": "1S P 4S AP", "play": "E:HT S:HA W:H4 N:H7"}}',
    f"H {DEAL.replace(' ', ':')}\nA NZ:1SP4SA\nP HTA4H7\n",
]


@pytest.mark.parametrize("record", RECORDS)
@pytest.mark.parametrize(("old", "new", "calls"), [("4S", "1C", 0), ("H7", "HT", 6), ("H7", "Z7", 6)])
def test_what_comes_before_the_damage_is_kept_for_those_who_need_no_more(record, old, new, calls):
    text, reports = record.replace(old, new), []
    (board,) = read_usable(text.encode(), "deal", on_damage=reports.append)
    assert (str(board.deal), len(board.calls), board.play) == (DEAL, calls, ())
    assert reports[0].board == board and reports[0].cause.endswith("kept)")
    assert list(read_usable(text.encode(), "auction", on_damage=bool)) == [board] * bool(calls)
    with pytest.raises(DamagedBoardError) as caught:
        list(read_boards(text.encode()))
    assert caught.value.board == board


@pytest.mark.parametrize("record", RECORDS)
def test_a_damaged_deal_is_never_kept(record):
    assert list(read_usable(record.replace("952", "95").encode(), "deal", on_damage=bool)) == []
