import base64
import json
import re
from pathlib import Path

import pytest
from web.driving import DEAL, HAND, STRONG, VIEWER

from bridge_robot import Deal, Robot, Seat, parse_system
from bridge_robot.api.protocol import Responder
from bridge_robot.language.source import SYSTEMS
from bridge_robot.web import app
from bridge_robot.web.routes import ANSWERS

BOARD = f'[Board "{{}}"]\n[South "{{}}"]\n[Dealer "N"]\n[Deal "{DEAL}"]\n[Auction "N"]\n1S Pass 2S AP\n\n'


def test_every_route_is_answered_and_documented():
    routes = {*app.QUICK_ROUTES, *app.JUDGING_ROUTES, *app.LONG_ROUTES}
    manual = (Path(__file__).parents[2] / "docs" / "web.md").read_text(encoding="utf-8")
    assert routes == set(ANSWERS) == set(re.findall(r"/api/(\w+)", manual))


@pytest.mark.parametrize(
    "question",
    [
        {"id": 7, "hand": HAND, "auction": "1S P", "book": True},
        {"hand": STRONG, "auction": "1S P", "samples": 2, "scoring": "matchpoints", "effort": "quick"},
        {"hand": HAND, "options": {"notrump_range": "12-14"}, "dealer": "W", "vul": "both"},
        {"id": ["a"], "hand": "KQ73.A84.AJ5.T6"},
        {"hand": HAND, "auction": "1S 1H"},
        {"hand": HAND, "options": {"no_such": "on"}},
        {"hand": 5},
        {},
    ],
)
def test_bid_answers_as_the_line_protocol_does(server, club_text, question):
    system = parse_system(club_text, str(Path(__file__).with_name("club.yaml")))
    expected = json.loads(json.dumps(Responder(load=lambda _: system).reply(json.dumps(question))))
    assert server.post("bid", **question) == (400 if "error" in expected else 200, expected)


def test_each_side_keeps_its_own_options_whoever_is_on_turn(server):
    for auction in ("1NT", "1NT P", "1NT P P P"):
        weak = {"auction": auction, "options": {"notrump_range": "12-14"}}
        assert server.ask("auction", **weak)["calls"][0]["promised"]["hcp"] == [12, 14]
        assert server.ask("auction", **weak, seat="E")["calls"][0]["promised"]["hcp"] == [15, 17]


def test_a_finished_auction_gets_the_opening_lead(server, club_text):
    lead = Robot(parse_system(club_text)).lead(HAND, "1NT P P P")
    advice = server.ask("advice", hand=HAND, auction="1NT P P P")
    assert (advice["card"], advice["seat"], advice["action"]) == (str(lead.card), "E", "leads")


def test_pasted_text_is_read_as_what_it_is(server):
    assert server.ask("read", text=" ♠KQ73 ♥A84 ♦AJ5 ♣1062\n") == {"hand": HAND}
    assert server.ask("read", text="1♥–1NT") == {"auction": "1H P 1NT P"}
    assert "12 cards" in server.refusal("read", text="KQ73.A84.AJ5.T6")
    assert "'8S' is not a call" in server.refusal("read", text="1S P 8S")


def test_a_seed_repeats_a_deal_on_which_the_call_is_used(server, club_text):
    dealt = server.ask("deal", using="Simple raise", seed=3)
    assert dealt == server.ask("deal", using="Simple raise", seed=3)
    bid = Robot(parse_system(club_text), book=True).bid_deal(dealt["deal"], dealer=dealt["dealer"])
    assert "Simple raise" in [
        a.meaning for a in bid.answers if a.hand == Deal.parse(dealt["deal"])[Seat.SOUTH]
    ]


def test_practice_judges_the_call_and_shows_the_other_hands_only_at_the_end(server):
    start = server.ask("practise", deal=DEAL)
    assert (start["auction"], list(start["hands"]), start["robots"]) == ("1S P", ["S"], None)
    end = server.ask("practise", deal=DEAL, auction="1S P", call="2S")
    assert (end["verdict"]["verdict"], end["result"]) == ("misdescribes", "2♠ by North.")
    assert (len(end["hands"]), end["robots"]["auction"]) == (4, "1S P 4S P P P")
    assert "North's turn" in server.refusal("practise", deal=DEAL, call="1S")


@pytest.mark.parametrize(
    "game",
    [{"system": "elwell"}, {"system": "singapore"}, {"system": "foster", "options": {"dummy_up": "on"}}],
)
def test_the_older_games_can_be_practised_to_the_end(server, game):
    board = game | server.ask("deal", **game, seed=1)
    table = server.ask("practise", **board)
    assert table["turn"] == "S"
    while table["turn"]:
        table = server.ask("practise", **board, auction=table["auction"], call=table["legal"][0])
    assert table["result"] and table["robots"]["result"]


def test_a_long_file_is_reviewed_in_parts_and_damage_is_reported(server):
    text = "".join(BOARD.format(n, name) for n, name in enumerate(["Zoë", "Al", "Zoë", "Al"], 1))
    file = base64.b64encode((text + '[Board "5"]\n[Deal "N:AA"]\n').encode("utf-16")).decode()
    first = server.ask("review", file=file, player="zoe", count=1)
    rest = server.ask("review", file=file, player="zoe", count=1, first=first["next"])
    assert [board["board"] for board in first["boards"] + rest["boards"]] == [1, 3]
    assert (rest["next"], rest["damaged"], rest["players"]) == (None, 1, ["Al", "Zoë"])


def test_a_mistake_in_a_draft_has_its_place(server):
    status, record = server.post(
        "test", system="draft", draft="auctions:\n  opening: |\n    1S 5+ spads : One"
    )
    assert (status, record["file"], record["line"]) == (400, "draft.yaml", 3)


def test_no_request_can_name_a_file(server, tmp_path, club_text):
    (own := tmp_path / "private.yaml").write_text(club_text)
    for name in (str(own), f"../{tmp_path.name}/private.yaml", "conventions/../../tests/web/club.yaml"):
        questions = [{"system": name}, {"opponents": name}]
        questions += [{"system": "draft", "draft": f"{key}: {name}"} for key in ("extends", "include")]
        for question in questions:
            assert "there is no system" in server.refusal("bid", hand=HAND, **question)
            assert "there is no system" in server.refusal("review", text=BOARD.format(1, ""), **question)
    (boards := tmp_path / "private.pbn").write_text(BOARD.format(1, ""))
    server.refusal("review", text=str(boards))
    server.refusal("read", text=str(boards))


@pytest.mark.parametrize("route", [route for route in ANSWERS if route != "systems"])
def test_values_of_the_wrong_kind_are_never_the_servers_fault(server, route):
    usual = {
        "hand": HAND,
        "deal": DEAL,
        "call": "P",
        "text": BOARD.format(1, ""),
        "book": True,
        "auctions": 5,
        "count": 1,
        "to": "bml",
    }
    keys = ("system", "hand", "auction", "options", "seat", "call", "deal", "text", "file", "seed", "count")
    keys += ("drafts", "name") * (route in app.EDITOR_ROUTES) + ("point",) * (route == "practise")
    for key in keys:
        for value in ({"a": []}, -1.5, "\ud800\0"):
            assert server.post(route, **usual | {key: value})[0] in (200, 400), (key, value)


def test_work_is_bounded(server):
    assert "use quick, normal, deep" in server.refusal("bid", hand=HAND, effort="solver")
    assert "from 0 to 20" in server.refusal("bid", hand=HAND, samples=10**6)
    assert "from 1 to 5,000" in server.refusal("check", auctions=10**6)


@pytest.mark.parametrize(
    ("route", "question", "field", "words"),
    [
        ("auction", {"options": {"notrump_range": "low"}}, "set.notrump_range", "^notrump range .* 12-14"),
        ("auction", {"opponents": "elwell"}, "opponents", "elwell"),
        ("auction", {"score": "160-0"}, "score", "160"),
        ("auction", {"auction": "1S 1H"}, "auction", "1H"),
        ("advice", {"hand": "AK"}, "hand", "not a hand"),
        ("auction", {"system": "foster", "options": {"dummy_up": "on"}}, "dummy", "give its hand$"),
        (
            "deal",
            {"system": "sayc", "options": {"drury": "off"}, "using": "Drury"},
            None,
            "drury in Options$",
        ),
        ("read", {"text": "hello"}, None, "^'hello' is not a hand such as"),
        ("read", {"text": "https://example.org/abc"}, None, "is not PBN, LIN or a whole hand-viewer link$"),
        ("read", {"text": f"{VIEWER}myhand=M-1-2"}, None, "^the link holds no cards"),
        ("review", {"text": f"{VIEWER}myhand=M-1-2", "name": "the link"}, None, "^the link holds no cards"),
        ("test", {"system": "draft"}, "system", "write one in Edit$"),
    ],
)
def test_a_refusal_names_its_field_and_no_flag(server, route, question, field, words):
    status, record = server.post(route, **question)
    assert (status, record["field"]) == (400, field)
    assert re.search(words, record["words"]) and "--" not in record["words"]


def test_the_topics_leave_out_defences_to_calls_that_no_opponent_will_make(server):
    topics = set(server.ask("system", system="sayc")["conventions"])
    assert {"Stayman", "Overcalls", "Preempts"} <= topics
    assert not topics & {"Artificial club", "Two level openings", "Drury"}


def test_no_system_describes_itself_in_the_command_lines_words():
    files = SYSTEMS.rglob("*.yaml")
    assert [file for file in files if re.search(r"about:.* --\w", file.read_text(encoding="utf-8"))] == []


def test_a_very_rare_call_is_dealt_from_its_example(server):
    draft = """auctions:
  opening: |
    2C  26+ hcp   : Giant
    P   otherwise : Wait
  2C: |
    7S  9+ S      : Freak
    P   otherwise : Stop
examples: |
  2C P  AKQJ98765.32.2.2  7S
"""
    dealt = server.ask("deal", system="draft", draft=draft, using="Freak", seed=1)
    assert (dealt["dealer"], dealt["point"]) == ("N", "2C P 7S")


def test_the_other_games_are_told_apart(server):
    systems = json.loads(server.send("GET", "/api/systems")[1])["systems"]
    others = {each["name"].partition("-")[0] for each in systems if each["other_game"]}
    assert others == {"elwell", "foster", "singapore"}


def test_a_topic_that_has_passes_too_gives_her_a_bid_to_find(server, club_text):
    for seed in range(6):
        dealt = server.ask("deal", system="draft", draft=club_text, using="draft", seed=seed)
        assert not dealt["point"].endswith("P")


def test_drafts_extend_and_include_one_another_but_not_in_a_circle(server, club_text):
    drafts = {
        "base": club_text,
        "ours": "extends: base.yaml\ninclude: [parts/weak]",
        "parts/weak": "set: {notrump_range: 12-14}",
    }
    assert server.ask("bid", system="draft:ours", drafts=drafts, hand=HAND)["call"] == "1NT"
    assert "cycle" in server.refusal("test", system="draft:ours", drafts=drafts | {"base": "extends: ours"})


def test_only_shipped_and_served_files_can_be_read(server, club_text):
    assert server.ask("source")["files"] == [{"name": "club.yaml", "text": club_text}]
    assert "hcp" in server.ask("source", name="prelude.yaml")["files"][0]["text"]
    for name in (__file__, "../tests/web/club.yaml"):
        assert "no shipped file" in server.refusal("source", name=name)


def test_a_line_is_coloured_as_far_as_it_can_be_read(server):
    text = "auctions:\n  1M: |\n    2♠ 6+ hcp ? : Raise\n    remove Old"
    lines = server.ask("colours", text=text)["lines"]
    assert lines["3"] == [["2♠", "call"], ["6+", "number"], ["hcp", "term"]]
    assert lines["4"] == [["remove", "word"], ["Old", "meaning"]]
