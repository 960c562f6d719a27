from itertools import product

import pytest

from bridge_robot.games.auction import Contract
from bridge_robot.games.duplicate import duplicate_score, imps
from bridge_robot.games.registry import laws_named
from bridge_robot.games.result_text import parse_result
from bridge_robot.table.calls import BIDS, Call
from bridge_robot.table.deals import Deal
from bridge_robot.table.errors import BridgeError
from bridge_robot.table.seats import BoardConditions, Seat, Vulnerability

NAMES = {seat.letter.lower(): seat for seat in Seat}


def score(name, line, vul="none", part=(0, 0), games=(0, 0), **options):
    laws = laws_named(name, options)
    conditions = BoardConditions(Seat.NORTH, Vulnerability(vul), part, games)
    return laws.score(parse_result(f"N {line}", laws, NAMES), conditions)


def net(*args, **options):
    return score(*args, **options).net(Seat.NORTH)


FOSTER_CELLS = {
    1: (188, 198, 258, 318),
    2: (176, 196, 256, 316),
    3: (154, 184, 254, 314),
    4: (212, 262, 342, 412),
    5: (220, 320, 400),
    6: (478, 578),
    7: (736,),
}


@pytest.mark.parametrize(("level", "totals"), FOSTER_CELLS.items())
def test_fosters_22_cells(level, totals):
    assert tuple(net("foster", f"{level}H {n} honours 4") for n in range(14 - len(totals), 14)) == totals


@pytest.mark.parametrize(
    ("line", "below", "above"),
    [("2H 11", 16, 100), ("3HX 11", 48, 410), ("1HXX 7", 32, 200), ("2S 10", 18, 80), ("4S 10", 36, 100)],
)
def test_fosters_worked_cases(line, below, above):
    entries = score("foster", line).entries
    assert sum(entry.points for entry in entries if entry.below) == below
    assert sum(entry.points for entry in entries if not entry.below) == above


@pytest.mark.parametrize(
    ("name", "contract", "options", "penalties"),
    [
        ("foster", "5H", {}, (50, 150, 350, 550, 750)),
        ("foster", "5HX", {}, (100, 300, 700, 1100, 1500)),
        ("foster", "5HXX", {}, (200, 600, 1400, 2200, 3000)),
        ("foster", "5H", {"law_58": True}, (50, 150, 300, 450, 600)),
        *(
            (name, contract, {"vul": vul}, penalties)
            for name in ("rubber", "duplicate")
            for contract, vul, penalties in [
                ("5H", "ew", (50, 100, 150, 200, 250)),
                ("5H", "ns", (100, 200, 300, 400, 500)),
                ("5HX", "ew", (100, 300, 500, 800, 1100)),
                ("5HX", "ns", (200, 500, 800, 1100, 1400)),
                ("5HXX", "ew", (200, 600, 1000, 1600, 2200)),
                ("5HXX", "ns", (400, 1000, 1600, 2200, 2800)),
            ]
        ),
    ],
)
def test_undertricks(name, contract, options, penalties):
    assert tuple(-net(name, f"{contract} -{down}", **options) for down in range(1, 6)) == penalties


@pytest.mark.parametrize(
    ("name", "line", "options", "total"),
    [
        ("foster", "3HX 11", {"overtrick_extra": False}, 48 + 210 + 100),
        ("foster", "1CXX 8", {}, 24 + 200 + 100 + 100),
        ("foster", "3NT 9 honours 4", {"games": (1, 1)}, 30 + 100 + 300),
        ("foster", "2C 8", {"part": (18, 0)}, 12 + 100),
        ("foster", "4H 9 honours 5 E", {}, -150),
        ("foster", "2H 8 honours 3-2", {}, 16),
        ("foster", "7H 12", {}, -50),
        ("foster", "1H 1", {}, -950 - 50),
        ("foster", "4H 8 revoke E", {}, 132),
        ("foster", "4H 7 revoke E revoke W", {}, 132),
        ("foster", "4H 9 revoke E revoke W revoke N", {}, 132),
        ("foster", "6H 12 revoke E", {}, 48 + 50 + 300 + 100),
        ("foster", "3H 10 honours 4", {"goulash": True}, 0),
        ("rubber", "4S 10", {}, 120),
        ("rubber", "4SX 11", {}, 240 + 100 + 50),
        ("rubber", "4SXX 11", {"vul": "ns"}, 480 + 400 + 100),
        ("rubber", "4SX 10", {"doubled_bonus": False}, 240),
        ("rubber", "2C 10 honours 4", {}, 40 + 40 + 100),
        ("rubber", "1NT 8 honours 4 W", {}, 40 + 30 - 150),
        ("rubber", "6H 12 honours 150", {}, 180 + 500 + 150),
        ("rubber", "6H 12", {"games": (1, 0)}, 180 + 750 + 700),
        ("rubber", "7NT 13", {"games": (1, 1)}, 220 + 1500 + 500),
        ("rubber", "7C 13", {"games": (0, 1)}, 140 + 1000),
        ("duplicate", "1NT 7", {}, 90),
        ("duplicate", "3NT 10", {"vul": "both"}, 630),
        ("duplicate", "2HX 8", {}, 470),
        ("duplicate", "7NTXX 13", {"vul": "ns"}, 2980),
        ("duplicate", "2H 8", {"part": (40, 0)}, 360),
        ("elwell", "H 10", {}, 32),
        ("elwell", "NTX 5", {}, -48),
        ("elwell", "SXXX 7", {}, 16),
        ("elwell", "DX 12", {}, 72 + 20),
        ("elwell", "C 0", {}, -28 - 40),
        ("elwell", "NT 4", {"games": (0, 1)}, -36 - 100),
        ("elwell", "H 7 honours 3 chicane S", {}, 8 + 16 + 16),
        ("elwell", "H 7 honours 3 chicane E", {}, 8),
        ("elwell", "H 7 honours 3-2 chicane E chicane W", {}, 8 + 40 - 32),
        ("elwell", "H 10 revoke W", {}, 56),
        ("elwell", "H 12 revoke W", {}, 56 + 20),
        ("elwell", "NT 13 revoke N", {"part": (8, 0), "games": (1, 0)}, 20),
        ("elwell", "NT 10 revoke N revoke E", {}, 28),
        ("elwell", "S honours 3 E", {"spade_convention": True}, 2 - 4),
        ("elwell", "S 9", {"spade_convention": True, "part": (0, 20)}, 6),
        ("singapore", "3H 10 with E", {}, 1),
        ("singapore", "3H 10 alone", {}, 2),
        ("singapore", "3H 8 with E", {}, -1),
        ("singapore", "3H 10 with E", {"scoring": "tricks"}, 10),
        ("singapore", "3H 10 alone", {"scoring": "tricks"}, 20),
        ("singapore", "3H 8 alone", {"scoring": "tricks"}, 0),
    ],
)
def test_totals(name, line, options, total):
    assert net(name, line, **options) == total


@pytest.mark.parametrize(
    ("detail", "row"),
    [
        ("honours 2-1", (4, 8, 12, 16, 30)),
        ("honours 2-2", (8, 16, 24, 32, 40)),
        ("honours 1-3", (8, 16, 24, 32, 40)),
        ("honours 4", (16, 32, 48, 64, 100)),
        ("honours 3-2", (10, 20, 30, 40)),
        ("honours 4-1", (18, 36, 54, 72)),
        ("honours 5", (20, 40, 60, 80)),
        ("chicane N", (4, 8, 12, 16)),
        ("chicane N chicane S", (8, 16, 24, 32)),
    ],
)
def test_elwells_honours_table_is_unchanged_by_doubling(detail, row):
    for strain, points in zip(("S", "C", "D", "H", "NT"), row, strict=False):
        assert net("elwell", f"{strain}X 7 {detail}") - net("elwell", f"{strain}X 7") == points


@pytest.mark.parametrize(
    ("name", "line", "options", "cause"),
    [
        ("elwell", "2H 8", {}, "no bids"),
        ("elwell", "H +1", {}, "promises no tricks"),
        ("elwell", "NTXXXXX 7", {}, "no more doubles"),
        ("elwell", "NT 7 chicane E", {}, "impossible at notrump"),
        ("elwell", "H 7 honours 3-2 chicane S", {}, "a void holds none"),
        ("elwell", "H 7 honours 4 chicane E chicane W", {}, "a void holds none"),
        ("elwell", "H 7 honours 1", {}, "other side has more"),
        ("elwell", "H 7", {"part": (15, 0)}, "15 is impossible"),
        ("singapore", "2HX 8 alone", {}, "no doubles"),
        ("singapore", "2H 8", {}, "called card"),
        ("foster", "4H 14", {}, "14 tricks is impossible"),
        ("foster", "4H 10", {"part": (30, 0)}, "30 is game"),
        ("foster", "4H 10", {"part": (0, 11)}, "11 is impossible"),
        ("foster", "3NT 9 honours 5", {}, "5 aces is impossible"),
        ("foster", "4H 10 chicane E", {}, "score no chicane"),
        ("rubber", "4H 10 honours 4-2", {}, "6 honours is impossible"),
        ("rubber", "3NT 10 honours 100", {}, "honours of 100 are impossible"),
        ("rubber", "4H 10", {"games": (2, 0)}, "two games end the rubber"),
        ("rubber", "4HXXX 10", {}, "no more doubles"),
        ("rubber", "8H 10", {}, "'8H' is not a contract"),
        ("rubber", "H 10", {}, "needs a level"),
        ("rubber", "4H", {}, "how many tricks"),
        ("rubber", "4H made 5", {}, "not a number of tricks"),
        ("rubber", "4H 10 revoke E", {}, "after the penalty"),
        ("duplicate", "4H 10 honours 4", {}, "score no honours"),
    ],
)
def test_impossible_results(name, line, options, cause):
    with pytest.raises(BridgeError, match=cause):
        score(name, line, **options)


def test_honours_and_chicane_are_read_from_the_cards():
    deal = Deal.parse("N:AKJ84.Q72.K5.T63 .KJT95.AQ862.J74 QT73.A4.J93.AK52 9652.863.T74.Q98")
    laws = laws_named("elwell")
    result = laws.result(deal, Contract(Call.parse("S"), 0, Seat.NORTH), 10)
    assert (result.honours, result.chicane) == ((Seat.NORTH, 3, 2), (0, 1))
    assert laws.result(deal, Contract(Call.parse("NT"), 0, Seat.EAST), 4).honours == (Seat.SOUTH, 2, 1)


def test_every_duplicate_score_agrees_with_endplay():
    types = pytest.importorskip("endplay.types")
    for bid, doubled, tricks, vulnerable in product(BIDS, range(3), range(14), (False, True)):
        theirs = types.Contract(f"{bid}N{'x' * doubled}")
        theirs.result = tricks - 6 - bid.level
        expected = theirs.score(types.Vul.both if vulnerable else types.Vul.none)
        assert duplicate_score(Contract(bid, doubled, Seat.NORTH), tricks, vulnerable) == expected


def test_imp_scale():
    differences = (0, 10, 20, 40, 50, 420, 430, 740, 750, 3990, 4000, 7600)
    assert [imps(points) for points in differences] == [0, 0, 1, 1, 2, 9, 10, 12, 13, 23, 24, 24]
    assert imps(-620) == -12
