"""What a program that holds robots for a long time relies on."""

import gc
import pickle
import subprocess
import sys
import weakref
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from bridge_robot import BridgeError, Deal, Robot, load_system, parse_system, read_boards, review

DEALS = [Deal.random(Random(seed)) for seed in range(12)]
HANDS = [hand for deal in DEALS[:3] for hand in deal.hands]


def uncompiled(name):
    return replace(load_system(name))


def everything_about(robot, deal):
    bid = robot.bid_deal(deal)
    return [(answer.to_json(), str(answer)) for answer in bid.answers], robot.explain(bid.auction).to_json()


@pytest.fixture
def _hasty_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


@pytest.mark.usefixtures("_hasty_threads")
@pytest.mark.parametrize(("book", "deals"), [(True, DEALS), (False, DEALS[:2])], ids=["book", "judgement"])
def test_eight_threads_get_one_threads_answers(book, deals):
    alone, shared = (Robot(uncompiled("sayc"), opponents=uncompiled("acol"), book=book) for _ in range(2))
    expected = [everything_about(alone, deal) for deal in deals]
    # Each deal twice in a row, so that threads race for the same positions.
    twice = [deal for deal in deals for _ in range(2)]
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda deal: everything_about(shared, deal), twice))
    assert found[::2] == found[1::2] == expected
    assert [everything_about(shared, deal) for deal in deals] == expected


def test_a_pool_of_processes_gives_whole_answers():
    robot = Robot("sayc", {"notrump_range": "12-14"})
    with ProcessPoolExecutor(2) as pool:
        answers = list(pool.map(robot.bid, HANDS))
    assert list(map(str, answers)) == [str(robot.bid(hand)) for hand in HANDS]


def test_every_result_pickles_after_it_has_been_read():
    robot, hand = Robot("sayc"), "AJ3.KQ4.A953.Q73"
    judged = robot.bid(hand, "1NT P 2NT P")
    assert judged.judgement
    board = next(read_boards(f'{{"deal": "{DEALS[0]}", "auction": "1S P P P"}}'))
    for result in (
        judged,
        robot.bid_deal(DEALS[0]),
        robot.explain("1NT P 2D"),
        robot.why_not("1C", hand),
        robot.judge("1C", hand),
        Robot("sayc", book=True).lead(hand, "1S P 4S"),
        next(review(board, "sayc")),
    ):
        before = result.to_json(), str(result)
        copy = pickle.loads(pickle.dumps(result))
        assert (copy.to_json(), str(copy)) == before


def test_robots_of_one_system_share_their_work_however_many_options_are_in_use():
    system = load_system("sayc")
    ranges = [f"{low}-{low + width}" for low in range(10, 18) for width in range(1, 5)]
    first = [Robot(system, {"notrump_range": each}).rulebook for each in ranges]
    assert [Robot("sayc", {"notrump_range": each}).rulebook for each in ranges] == first
    assert len({id(rulebook.evaluator) for rulebook in first}) == 1


def test_what_was_compiled_goes_with_its_system():
    robot = Robot(uncompiled("sayc"))
    everything_about(robot, DEALS[0])
    evaluator = weakref.ref(robot.rulebook.evaluator)
    del robot
    gc.collect()
    assert evaluator() is None


def test_importing_the_package_loads_no_system():
    program = """
import importlib, pkgutil, sys, bridge_robot
sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith(".yaml") and print(args[0]))
for module in pkgutil.walk_packages(bridge_robot.__path__, "bridge_robot."):
    importlib.import_module(module.name)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout == b""


def test_a_system_sets_the_margin_of_judgement():
    def call(margin):
        robot = Robot(parse_system(f"extends: sayc\nterms: |\n  judgement_margin = {margin}\n"))
        return robot.bid("AJ3.KQ4.A953.Q73", "1NT P 2NT P")

    assert [call(margin).leaves_book for margin in (99, -99)] == [False, True]
    with pytest.raises(BridgeError, match="does not depend on the hand"):
        call("hcp")
