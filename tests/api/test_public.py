"""What is public is kept for ever: a change to this file's lists needs a very good reason."""

import ast
import doctest
import inspect
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

import bridge_robot
from bridge_robot import BridgeError, Robot, parse_system, read_boards, review, score

ROOT = Path(__file__).parents[2]
HAND = "KQ73.A84.AJ5.T62"
DEAL = "N:AKJ84.Q72.K5.T63 .KJT95.AQ862.J74 QT73.A4.J93.AK52 9652.863.T74.Q98"

ATTRIBUTES = {
    "Imported": "format text counts summary remarks parts to_json",
    "Answer": "call meaning reasons alert forcing shows rule hand auction leaves_book judgement to_json",
    "Auction": "dealer calls callers turn legal_calls after contract",
    "BidDeal": "deal auction answers to_json",
    "Board": "number conditions hands deal players calls auction contract tricks tag",
    "BridgeError": "",
    "Call": "parse pretty level strain",
    "DamagedBoardError": "",
    "Deal": "parse random",
    "Explanation": "auction calls available to_json",
    "Hand": "parse pretty lengths",
    "Review": "board auction systems robot_auction verdicts to_json",
    "Robot": "",
    "Score": "total to_json",
    "Seat": "NORTH EAST SOUTH WEST parse letter partner left",
    "System": "name title about laws",
    "Verdict": "kind reason mistake meaning seat call answer to_json",
}
FUNCTIONS = {
    "import_system": "(text, name='imported', *, file='notes', includes=None)",
    "load_system": "(name)",
    "parse_system": "(text, name='draft.yaml')",
    "read_boards": "(source, *, on_damage=None, name=None)",
    "write_boards": "(boards, target, format=None)",
    "review": "(boards, system=None, options=None, *, opponents=None, opponent_options=None, seat=None, "
    "player=None, solve=False, book=False, scoring=None, effort=None, on_damage=None)",
    "score": "(contract, tricks=None, *, laws='duplicate', options=None, declarer='N', vulnerable=False, "
    "vul='none', score=(0, 0), games=(0, 0), honours=None, defenders_honours=None, chicane=(0, 0), "
    "revokes=(0, 0), alone=False)",
}
FOR_THE_COMMANDS = {
    "rulebook",
    "laws",
    "uses_judgement",
    "opponent",
    "position",
    "bid_board",
    "bid_boards",
    "order",
}
METHODS = {
    "__init__": "(self, system='two-over-one', options=None, *, opponents=None, opponent_options=None, "
    "book=False, scoring=None, effort=None)",
    "bid": "(self, hand, auction='', **circumstances)",
    "bid_many": "(self, hands, auction='', **circumstances)",
    "bid_deal": "(self, deal, **circumstances)",
    "explain": "(self, auction='', **circumstances)",
    "why_not": "(self, call, hand, auction='', **circumstances)",
    "judge": "(self, call, hand, auction='', **circumstances)",
    "lead": "(self, hand, auction, **circumstances)",
    "follow": "(self, hand, auction, dummy, played='', **state)",
    "called_card": "(self, hand, auction, **circumstances)",
    "wash": "(self, hand)",
    "deal": "(self, count=1, auction='', *, north='', east='', south='', west='', using='', by=None, "
    "seed=None, **circumstances)",
}


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters]))


def test_the_public_names():
    assert sorted(bridge_robot.__all__) == sorted([*ATTRIBUTES, *FUNCTIONS])
    assert [name for name in dir(bridge_robot) if name[0] != "_"] == sorted(bridge_robot.__all__)
    for name, attributes in ATTRIBUTES.items():
        kind = getattr(bridge_robot, name)
        assert set(attributes.split()) <= {*dir(kind), *vars(kind), *inspect.get_annotations(kind)}
    with pytest.raises(AttributeError, match="Position"):
        bridge_robot.Position  # noqa: B018


def test_the_signatures():
    assert {name: signature(getattr(bridge_robot, name)) for name in FUNCTIONS} == FUNCTIONS
    assert {name for name in vars(Robot) if name[0] != "_"} - FOR_THE_COMMANDS == METHODS.keys() - {
        "__init__"
    }
    assert {name: signature(getattr(Robot, name)) for name in METHODS} == METHODS


def test_type_checkers_see_the_objects_that_are_loaded():
    tree = ast.parse((ROOT / "robot/__init__.py").read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.level]
    seen = {node.module: tuple(alias.name for alias in node.names) for node in imports}
    assert seen == bridge_robot._NAMES_BY_MODULE


def test_importing_the_package_loads_nothing_heavy():
    code = (
        "import sys; from bridge_robot import Hand, BridgeError, read_boards, score; score('4S', 10); "
        "print(sorted({'numpy', 'lark', 'yaml', 'click'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_deal_is_indexed_by_a_seat_or_its_name():
    deal = bridge_robot.Deal.random()
    assert deal["west"] is deal[bridge_robot.Seat.WEST] is not deal["N"]


@pytest.mark.parametrize("name", ["Hand", "Deal"])
def test_text_given_to_a_constructor_is_pointed_to_parse(name):
    with pytest.raises(TypeError, match=f"{name}.parse"):
        getattr(bridge_robot, name)("KQ73.A84.AJ5.T62")


def test_the_examples_in_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 20
    assert not result.failed


def test_many_hands_get_the_answers_of_one():
    robot, hands = Robot(), DEAL[2:].split()
    one_by_one = [robot.bid(hand, "1D P", vul="ns").to_json() for hand in hands]
    assert [answer.to_json() for answer in robot.bid_many(iter(hands), "1D P", vul="ns")] == one_by_one


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Robot("no such system"),
        lambda: Robot(options={"no_such_option": 1}),
        lambda: Robot().bid(HAND, "1S 1C"),
        lambda: Robot().bid(HAND, dealer="Q"),
        lambda: Robot().bid(HAND, "P P P P"),
        lambda: Robot().deal(north="nonsense"),
        lambda: Robot().deal(north="8+ S", south="8+ S"),
        lambda: Robot().deal(seed=-1),
        lambda: score("4S", 14),
        lambda: score("4S", 10, chicane=(1, -1)),
        lambda: list(read_boards("no such file.pbn")),
        lambda: list(review([], seat="Q")),
        lambda: parse_system("{"),
    ],
)
def test_bad_input_raises_the_one_error(mistake):
    with pytest.raises(BridgeError):
        mistake()


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_things_draw_themselves_and_words_stay_text():
    robot = Robot(parse_system("format: 1\nname: <img>\nauctions:\n  opening: |\n    1S 4+ S : <img>\n"))
    [board] = read_boards(f'{{"deal": "{DEAL}", "auction": "1S", "players": {{"N": "<img>"}}}}')
    answer, bid = robot.bid(HAND), robot.bid_deal(DEAL)
    drawn = [
        (answer.hand, "♣ 1062"),
        (bid.deal, "♠ —"),
        (bid.auction, "1♠Pass"),
        (bid, "♠ AKJ84"),
        (answer, "<img>"),
        (robot.explain("1S"), "<img>"),
        (board, "<img>"),
        (next(review(board, robot.system)), "<img>"),
    ]
    for thing, words in drawn:
        page = _Page(thing._repr_html_())
        assert words in page.text
        assert "img" not in page.tags
        assert " object at " not in f"{thing} {thing!r}"


def test_an_auction_brings_its_dealer():
    robot, hand = bridge_robot.Robot("elwell"), "KQ73.A84.AJ5.T62"
    auction = robot.explain("P", dealer="E").auction
    assert robot.bid(hand, auction).auction.turn is bridge_robot.Seat.WEST
    assert robot.bid(hand, auction, dealer="N").auction.turn is bridge_robot.Seat.SOUTH


@pytest.mark.parametrize(
    "wrong", [{"hand": None}, {"auction": [1]}, {"vul": True}], ids=lambda wrong: next(iter(wrong))
)
def test_a_value_of_the_wrong_kind_is_our_error(wrong):
    with pytest.raises(bridge_robot.BridgeError):
        bridge_robot.Robot("elwell").bid(**{"hand": "KQ73.A84.AJ5.T62", **wrong})
