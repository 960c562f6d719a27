"""Foster, Elwell and Singapore against their sources, and the commands that serve them."""

import json
import re
import sys
from random import Random

import pytest
from click.testing import CliRunner

from bridge_robot.api.protocol import Responder
from bridge_robot.api.redeals import deal_and_bid
from bridge_robot.api.robots import Robot
from bridge_robot.commands import group
from bridge_robot.table.deals import Deal
from bridge_robot.table.seats import BoardConditions

# The calls of systems 1 to 5, then Foster's own.
FIVE_SYSTEMS = {
    "xx.AKxxx.xxx.xxx": "1H 1H 1H 1H 1H 1H",
    "xx.Axxxx.xxx.Axx": "1H 1H 1H 1H 1H 1H",
    "Ax.QJxxx.xx.AKxx": "1C 1H 1C 1C 1H 1C",
    "xx.QJxxx.xxx.AKx": "P P P 1C 1H 1C",
    "Ax.QJxxx.xxx.Axx": "P P P 1C 1H 1C",
    "Axxx.xxx.xxx.Axx": "P P P 1C 1S 1C",
    "xxx.xxxx.xxx.AKx": "P P P 1C 1H 1C",
    "Ax.Axx.xxxx.xxxx": "P P P P 1D P",
}
# Each deal, the calls that Foster's rules determine, and the count behind each of its first bids.
FIVE_DEALS = [
    (
        "Q7.AKT64.AT2.754 AK953.QJ.954.T98 T42.953.87.AQJ32 J86.872.KQJ63.K6",
        "1H 1S 2H 2S 3H P P 3S",
        [
            "4 for ♥AKTxx + 2 for ♦ATx = 6 tricks",
            "♠AKxxx is worth 4 tricks",
            "4 for ♣AQJxx + 4 shown by partner = 8 tricks",
            "4 for ♦KQJxx + 1 for ♣Kx + 4 shown by partner = 9 tricks",
            "2 for ♥AKTxx + 1 for ♦ATx + 2 for low cards that should become winners "
            "+ 4 shown by partner = 9 tricks",
        ],
    ),
    (
        "987.AK864.Q7.T43 AKT63.T5.T532.96 4.QJ72.A964.AJ75 QJ52.93.KJ8.KQ82",
        "1H 1S 4H 4S",
        [
            "♥AKxxx is worth 4 tricks",
            "♠AKTxx is worth 4 tricks",
            "2 for ♦Axxx + 2 for ♣AJxx + 1 for trump support + 1 for ruffing + 4 shown by partner = 10",
            "1 for ♦KJx + 2 for ♣KQxx + 1 for trump support + 4 shown by partner = 8 tricks",
        ],
    ),
    (
        "A73.K85.A93.Q765 JT.AT974.K5.JT42 Q96.Q3.JT764.AK3 K8542.J62.Q82.98",
        "1NT P 3NT P P P",
        ["2 for ♠Axx + 1 for ♥Kxx + 2 for ♦Axx = 5 tricks", "4 for ♣AKx + 5 shown by partner = 9 tricks"],
    ),
    (
        "J83.AKQ86.Q7.A95 KT64.73.96.KQJ72 9752.542.AKT52.6 AQ.JT9.J843.T843",
        "1H 2C 3H P 4H",
        [
            "4 for ♥AKQxx + 2 for ♣Axx = 6 tricks",
            "1 for ♠KTxx + 4 for ♣KQJxx = 5 tricks",
            "4 for ♦AKTxx + 1 for ruffing + 4 shown by partner = 9 tricks",
            "2 for ♥AKQxx + 1 for ♣Axx + 2 for low cards that should become winners "
            "+ 5 shown by partner = 10 tricks",
        ],
    ),
    (
        "KQT982.K94.K.A43 6.QJ72.7653.KQJ6 753.T6.AQJ94.T75 AJ4.A853.T82.982",
        "2S P 3S P 4S",
        [
            "3 for ♠KQTxxx + 1 for ♥Kxx + 2 for ♣Axx = 6 tricks",
            "4 for ♦AQJxx + 5 shown by partner = 9 tricks",
        ],
    ),
]


def run(*args, status=0):
    result = CliRunner().invoke(group, list(args), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stdout if status == 0 else result.stderr


def records(*args):
    return [json.loads(line) for line in run(*args, "--json").splitlines()]


@pytest.mark.parametrize(("hand", "calls"), FIVE_SYSTEMS.items())
def test_fosters_table_of_five_systems(hand, calls):
    names = [*(f"foster-{number}" for number in range(1, 6)), "foster"]
    assert [str(Robot(name).bid(hand).call) for name in names] == calls.split()


@pytest.mark.parametrize(("deal", "calls", "counts"), FIVE_DEALS)
def test_fosters_five_deals(deal, calls, counts):
    bid = Robot("foster").bid_deal(deal)
    assert str(bid.auction).startswith(calls)
    for answer, count in zip((a for a in bid.answers if a.call.level), counts, strict=False):
        assert re.search(re.escape(count).replace("x", "[2-9]"), " ".join(answer.reasons))


def test_the_rows_labelled_from_the_sources(shared):
    rows = map(json.loads, (shared / "cases" / "sources.jsonl").read_text().splitlines())
    rows = [row for row in rows if row["system"].startswith(("foster", "elwell"))]
    responder = Responder()
    assert rows
    assert [row for row in rows if str(responder.answer(row).call) not in row["accept"]] == []


@pytest.mark.parametrize(
    ("system", "auction", "hand", "card"),
    [
        ("foster", "1NT P 3NT", "JT.AT974.K5.JT42", "H7"),
        ("foster", "1H 2C 3H P 4H", "KT64.73.96.KQJ72", "CK"),
        ("foster", "1S P 2S P 4S", "6.QJ72.7653.KQJ6", "CK"),
        ("foster", "1NT", "84.KQ753.962.J63", "H5"),
        ("foster", "1NT", "84.KQJ53.962.J63", "HK"),
        ("foster", "1H 1S 2H", "AQ863.74.962.J63", "SA"),
        ("foster", "1S 2D 2S 3D", "K86.743.962.J653", "SK"),
        ("foster", "1S 2H", "K86.743.96.AK653", "CK"),
        ("foster", "1S 1NT", "K86.743.962.J653", "S6"),
        ("foster", "1S 1NT", "J86.743.962.K653", "SJ"),
        ("foster", "1NT 2H", "K86.943.962.J653", "H9"),
        ("elwell", "H", "AK.743.9652.J653", "SA"),
        ("elwell", "H", "AK6.743.962.J653", "SK"),
        ("elwell", "H", "KJT6.743.962.J65", "ST"),
        ("elwell", "H", "K86.7432.962.J65", "S6"),
        ("elwell", "P S", "863.QJ93.K62.J65", "HQ"),
        ("elwell", "NT", "84.AQJ53.K92.J63", "HA"),
        ("elwell", "NT", "84.AQJ53.Q92.J63", "HQ"),
        ("elwell", "NT", "84.AKT653.K9.J63", "HK"),
        ("elwell", "NT", "84.AKT653.Q9.J63", "H6"),
        ("elwell", "NT", "84.AK76532.Q9.J6", "HK"),
        ("elwell", "NT", "84.98653.K92.J63", "H9"),
        ("elwell", "NT", "84.T8653.K92.J63", "H8"),
        ("sayc", "1NT P 3NT", "84.KJ753.Q92.J63", "H5"),
        ("sayc", "1NT P 3NT", "84.KJT53.Q92.J63", "HJ"),
        ("sayc", "1NT P 3NT", "84.QJT53.K92.J63", "HQ"),
        ("sayc", "1S P 4S", "84.AK753.Q92.J63", "HA"),
        ("sayc", "1S P 4S", "842.7.Q9652.J863", "H7"),
        ("sayc", "1D 1H 1S P 2S P 4S P P P", "84.K75.Q9652.J63", "H5"),
        ("singapore", "1S P P 2H", "842.753.KQJ2.J63", "DK"),
    ],
)
def test_opening_leads(system, auction, hand, card):
    assert str(Robot(system, book=True).lead(hand, auction).card) == card


@pytest.mark.parametrize(
    ("auction", "hand", "card"),
    [
        ("2S P P P", "KQJ86.AK4.A96.75", "SA"),
        ("2S P P P", "AKJ86.KQ4.A96.75", "HA"),
        ("4S P P P", "KQJ8652.AK4.7.A5", "DA"),
        ("2NT P P P", "AQ86.AK4.965.AK5", "DA"),
        ("3S P P P", "AKQJ865.AK4.96.5", "SA"),
    ],
)
def test_the_called_card(auction, hand, card):
    (answer,) = records("bid", hand, auction, "--system", "singapore")
    assert answer["card"] == card
    assert answer["reasons"]


def test_the_wash_counts_length_and_follows_its_options():
    three, four = "Q862.J53.962.875", "Q8632.J5.962.875"
    assert Robot("singapore").wash(three).reasons == ("3 HCP (at most 3)",)
    assert Robot("singapore").wash(four) is None
    assert Robot("singapore", {"wash_minimum": 5}).wash(four)
    assert Robot("singapore", {"wash": False}).wash(three) is None
    assert "may claim a wash" in run("bid", three, "--system", "singapore")


def test_random_singaporean_deals_are_playable_and_find_a_partner():
    boards = records("auction", "--system", "singapore", "--random", "30", "--seed", "1")
    assert all("wash" not in board and board["called_card"]["seat"] == board["declarer"] for board in boards)
    assert {board["vul"] for board in boards} == {"none"}
    washed = [earlier for board in boards for earlier in board.get("thrown_in", ())]
    assert washed and all("wash" in board for board in washed)


def test_goulash_redeals_until_game_is_bid():
    robot, generator = Robot("foster", {"goulash": True}), Random(1)
    bids = [deal_and_bid(robot.bid_board, BoardConditions(), generator) for _ in range(10)]
    assert all(bid.auction.laws.contract_points(bid.auction.contract) >= 30 for bid in bids)
    assert any(bid.thrown_in for bid in bids)


def test_dummy_up_bids_on_both_hands():
    def call(dummy):
        return str(Robot("foster", {"dummy_up": True}).bid("K8652.A74.962.87", dummy=dummy).call)

    assert [call("AQ73.K5.AK54.652"), call("7.86532.J854.652")] == ["4S", "P"]


@pytest.mark.parametrize(
    ("system", "options"),
    [
        ("foster", {}),
        ("foster-5", {"dummy_up": True}),
        ("elwell", {"doubling_limit": "none"}),
        ("singapore", {"opening_lead": "declarer", "first_call": "left"}),
        ("sayc", {}),
    ],
)
def test_every_contract_gets_a_lead_from_the_leaders_own_hand(system, options):
    robot, generator = Robot(system, options, book=True), Random(2)
    for _ in range(40):
        bid = robot.bid_deal(deal := Deal.random(generator))
        if contract := bid.auction.contract:
            hand = deal[bid.auction.laws.leader(contract, bid.conditions.dealer)]
            assert robot.lead(hand, bid.calls, dummy=bid.conditions.faced).card in hand


def test_several_systems_side_by_side():
    args = ("bid", "A3.QJ653.53.AK72", "--system", "foster", "--system", "elwell", "--system", "foster-2")
    assert [(answer["system"], answer["call"]) for answer in records(*args)] == [
        ("foster", "1C"),
        ("elwell", "H"),
        ("foster-2", "1H"),
    ]
    assert any(line.split() == ["foster", "elwell", "foster-2"] for line in run(*args).splitlines())
    assert ["error" in answer for answer in records(*args, "1D")] == [False, True, False]
    assert len(records(*args, "--set", "spade_convention=on")) == 3


@pytest.mark.parametrize(
    "args",
    [
        "--system foster",
        "--laws foster --set goulash=on",
        "--laws foster --set dummy_up=on",
        "--laws elwell --set spade_convention=on --set doubling_limit=none",
        "--system sayc --set doubled_bonus=off",
    ],
)
def test_robots_play_a_rubber_to_the_running_score(args):
    pytest.importorskip("endplay")
    (sheet,) = records("rubber", "--robots", "--seed", "3", *args.split())
    assert sheet["over"] and max(sheet["games"].values()) == 2
    assert [board["contract"] for board in sheet["boards"]] == [deal["contract"] for deal in sheet["deals"]]


def test_robots_without_the_solver_say_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay.dds", None)
    assert "bridge-robot[solver]" in run("rubber", "--robots", "--system", "elwell", status=2)


HAND = "A3.QJ653.53.AK72"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (f"bid {HAND} 2H --system elwell", "has no bids"),
        (f"bid {HAND} P P --system elwell", "must declare"),
        (f"bid {HAND} 1H X --system singapore", "no doubles"),
        (f"bid {HAND} --system foster --score 30-0", "30 is game"),
        (f"bid {HAND} --system elwell --score 7-0", "no tricks add up"),
        (f"bid {HAND} --system foster --set goulash=on --score 8-0", "impossible in Goulash"),
        (f"bid {HAND} --system foster --set dummy_up=on", "--dummy"),
        (f"bid {HAND} --system foster --system elwell --set stayman=on", "none of these systems"),
        (f"bid {HAND} --system foster --system elwell --why 1H", "one --system"),
        (f"bid {HAND} 1H 1C --system foster --system sayc", "not higher"),
        (f"bid {HAND} P P P P --system singapore", "passed out"),
        (f"lead {HAND} P P P P", "passed out"),
        (f"lead {HAND} P --system elwell", "no contract yet"),
        ("auction --random 1 --system singapore --set wash_minimum=30", "thrown in"),
        ("rubber --robots --system singapore", "side by side"),
        ("rubber --robots --system foster --laws elwell", "under the foster laws"),
        ("rubber --robots sheet.txt", "no FILE"),
        ("rubber --opponents sayc", "need --robots"),
    ],
)
def test_bad_input_gets_one_line(args, cause):
    (line,) = run(*args.split(), status=2).splitlines()
    assert cause in line


@pytest.mark.parametrize("hand", ["AKQJT9.AKQ.AK.AK", "AKQ2.AKQ.AKQ.AK2"])
def test_singapore_counts_no_more_than_thirteen_tricks(hand):
    assert any("= 13 tricks" in reason for reason in Robot("singapore").bid(hand).reasons)
