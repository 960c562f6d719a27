import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from bridge_robot.commands import COMMANDS, group

HAND = "KQ73.A84.AJ5.T62"
LAUNCHER = [sys.executable, str(Path(__file__).parents[2] / "cli.py")]


def run(*arguments, input=None):
    return CliRunner().invoke(group, arguments, input=input, catch_exceptions=False)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_seed_that_is_made_up_repeats_the_run():
    first = run("auction", "--random", "1", "--system", "elwell")
    assert (
        run("auction", "--random", "1", "--system", "elwell", *first.stderr.split()[-2:]).stdout
        == first.stdout
    )


def test_ctrl_c_while_starting_is_quiet():
    script = """
import sys
class Interrupting:
    def find_spec(self, name, *_):
        if name == "click":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
from bridge_robot.__main__ import main
main()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_bid_with_its_reasons():
    lines = run("bid", "KQ73 A84 AJ5 1062", "1S P").stdout.splitlines()
    assert lines[:9] == [
        "♠ KQ73  ♥ A84  ♦ AJ5  ♣ T62      14 HCP, 4-3-3-3",
        "",
        "North  East   South  West",
        "1♠     Pass   ?",
        "",
        "2NT  Jacoby 2NT (alert, forcing to game)",
        "  With four trumps and game values, agree the suit and ask about partner's shape, in case of slam.",
        "  14 HCP (needs 13+)",
        "  4 spades (needs 4+)",
    ]
    assert lines[-1].startswith("Rule: two-over-one/raises.yaml:")


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        (["bid", "KQ73.A84.AJ5.T6"], "12 cards"),
        (["bid", HAND, "1S 1H"], "1H is not legal"),
        (["bid", HAND, "1S P P P"], "is over"),
        (["auction", "--random", "0"], "--random takes a whole number of 1 or more, not '0'"),
        (["bid", HAND, "--samples", "25"], "--samples takes a whole number from 0 to 24, not '25'"),
        (["deal", "--using", "no such thing"], "no such thing"),
        (["bid", HAND, "1Z"], "'1Z' is not a call"),
        (["bid", HAND, "--why", "8S"], "'8S' is not a call"),
        (["bid", HAND, "--system", "saic"], "did you mean 'sayc'"),
        (["bid", HAND, "--set", "notrump_range"], "OPTION=VALUE"),
        (["bid", HAND, "--vul", "us"], "not a vulnerability"),
        (["bid", HAND, "--score", "120-0"], "impossible"),
        (["bid"], "give a hand"),
        (["explain", "X"], "nobody has bid"),
        (["auction"], "--random"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, fault):
    result = run(*arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert fault in result.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_an_example(command):
    assert f"bridge-robot {command}" in run(command, "--help").stdout.partition("Example")[2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_batch_goes_on_after_a_bad_line(encoding):
    lines = [
        {"id": "a", "hand": HAND, "auction": "1S-P", "note": "é"},
        {"id": 2, "hand": 5},
        {"hand": HAND, "auction": "1S-2C", "options": {"nope": 1}},
        {"hand": HAND, "options": {"notrump_range": "12-14"}},
        [],
    ]
    text = "\r\n\r\n".join(json.dumps(line, ensure_ascii=False) for line in lines) + "\n{\n" + "[" * 9999
    result = run("bid", "--batch", "-", "--book", input=text.encode(encoding))
    answers = records(result)
    assert result.exit_code == 1
    assert [answer.get("call", "error") for answer in answers] == [
        "2NT",
        "error",
        "error",
        "1NT",
        *["error"] * 3,
    ]
    assert [answer.get("id") for answer in answers[:3]] == ["a", 2, None]
    assert answers[0] == {"id": "a"} | records(run("bid", HAND, "1S P", "--json", "--book"))[0]


def test_each_answer_comes_before_the_next_question():
    with subprocess.Popen(
        [*LAUNCHER, "bid", "--batch", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as robot:
        for number in range(2):
            print(json.dumps({"id": number, "hand": HAND}), file=robot.stdin, flush=True)
            assert json.loads(robot.stdout.readline())["id"] == number
    assert robot.returncode == 0


def test_auction_and_batch_make_the_same_calls():
    questions, calls = [], []
    for board in records(run("auction", "--random", "40", "--seed", "1", "--json", "--book")):
        hands, auction = board["deal"][2:].split(), board["auction"].split()
        for turn, call in enumerate(auction):
            hand = hands[("NESW".index(board["dealer"]) + turn) % 4]
            questions.append(json.dumps(board | {"hand": hand, "auction": " ".join(auction[:turn])}))
            calls.append(call)
    answers = records(run("bid", "--batch", "-", "--book", input="\n".join(questions)))
    assert [answer["call"] for answer in answers] == calls


def test_each_side_plays_its_own_system():
    def their_notrump(*options):
        (explained,) = records(run("explain", "1NT", "--json", *options))
        return explained["calls"][0]["shows"]["hcp"]

    assert their_notrump("--set", "notrump_range=12-14") == [15, 17]
    assert their_notrump("--opponents-set", "notrump_range=12-14") == [12, 14]


def test_readings_are_tight():
    def last_call(auction):
        return records(run("explain", auction, "--json"))[0]["calls"][-1]

    assert last_call("1NT")["shows"]["hcp"] == [15, 17]
    assert last_call("1NT P 2D")["shows"]["hearts"][0] == 5
    assert last_call("1S P 2C")["forcing"] == "game"


def test_vulnerability_is_shown_only_where_the_game_has_it():
    assert "vulnerable" in run("bid", HAND, "--vul", "ns").stdout
    assert "vulnerable" not in run("bid", HAND, "--vul", "ns", "--system", "foster").stdout


def test_systems_lists_options():
    listed = {system["name"]: system for system in records(run("systems", "--json"))}
    assert listed["two-over-one"]["options"]["notrump_range"]["default"] == "15-17"


def test_letters_where_symbols_cannot_show():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    output = subprocess.run([*LAUNCHER, "bid", HAND], env=environment, capture_output=True, check=True).stdout
    assert output.startswith(b"S KQ73  H A84  D AJ5  C T62")
    assert b"\x1b" not in output


def test_help_gives_each_summary_whole():
    text = " ".join(run("--help").stdout.split())
    assert "..." not in text.partition("Commands:")[2]
    assert "what each call now available would mean." in text


def test_a_mistyped_command_gets_a_suggestion():
    result = run("reveiw")
    assert result.exit_code == 2
    assert "did you mean 'review'?" in result.stderr


def test_a_hand_needs_no_quotes():
    assert run("bid", *HAND.split("."), "1S", "P").stdout == run("bid", HAND, "1S P").stdout


def test_a_huge_id_is_echoed_as_json():
    assert records(run("bid", "--batch", "-", input='{"id": 1e999}'))[0]["id"] == "1e999"


@pytest.mark.skipif(os.name != "posix", reason="it closes a descriptor in the child")
@pytest.mark.parametrize(("closed", "arguments"), [(0, ["bid", "--batch", "-"]), (1, ["score", "4S", "10"])])
def test_a_closed_stream_gives_no_traceback(closed, arguments):
    done = subprocess.run([*LAUNCHER, *arguments], capture_output=True, preexec_fn=lambda: os.close(closed))
    assert (done.returncode, done.stderr) == (0, b"")
