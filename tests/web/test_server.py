import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest

from bridge_robot.web.limits import DRAFTS_A_WORKER, Limits

HAND = "KQ73.A84.AJ5.T62"
HASTY = """
from bridge_robot.web import server
from bridge_robot.web.limits import Lane, Limits

listener = server.listen("127.0.0.1", 0)
print("The robot is at", server.address(listener), flush=True)
server.serve(listener, {"club": "club.yaml"}, limits=Limits(%s))
"""


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return {child for child in children if "--multiprocessing-fork" in child.cmdline()}


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1234"}, 200),
        ({"Host": "[::1]:1234"}, 200),
        ({"Host": "localhost:1234", "Origin": "http://localhost:1234"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "localhost.elsewhere.example"}, 403),
        ({"Host": ""}, 403),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:1234", "Origin": "http://localhost:4321"}, 403),
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, headers, status):
    assert server.send("GET", "/", headers=headers)[0] == status
    assert server.send("POST", "/api/hand", json.dumps({"hand": HAND}), headers)[0] == status


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "words"),
    [
        ("POST", "/api/bid", "{", 400, "not JSON"),
        ("POST", "/api/bid", "[" * 100_000, 400, "not JSON"),
        ("POST", "/api/bid", "[]", 400, "a question is a JSON object"),
        ("POST", "/api/bid", " " * (Limits().body_bytes + 1), 413, "limit of 2,000,000 bytes"),
        ("GET", "/api/bid", None, 405, "does not take GET"),
        ("GET", "/api/nothing", None, 404, "nothing at this address"),
        ("GET", "/page/../app.py", None, 404, "nothing at this address"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_a_line_of_json(server, method, path, body, status, words):
    got, answer, _ = server.send(method, path, body)
    assert got == status and words in json.loads(answer)["error"]


def test_clients_at_once_get_their_own_answers(server):
    cases = [("1S P", "4S"), ("1H P", "4H"), ("", "P")] * 20
    with ThreadPoolExecutor(20) as clients:
        asked = [
            clients.submit(server.ask, "bid", id=n, hand=HAND, auction=a) for n, (a, _) in enumerate(cases)
        ]
    assert [(a.result()["id"], a.result()["call"]) for a in asked] == [
        (n, c) for n, (_, c) in enumerate(cases)
    ]


def test_a_port_in_use_gets_one_line(server, serve_command):
    second = subprocess.run([*serve_command, "--port", str(server.port)], capture_output=True, text=True)
    assert (second.returncode, second.stdout, second.stderr.count("\n")) == (2, "", 1)
    assert f"port {server.port} is in use" in second.stderr


def test_other_commands_do_not_import_the_server():
    script = "from bridge_robot.commands import group; import sys; group(['--help'], standalone_mode=False)"
    script += "; sys.exit('starlette' in sys.modules or 'uvicorn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@pytest.fixture
def draft(club_text):
    return {"system": "draft", "draft": club_text, "hand": HAND}


@pytest.fixture
def with_stuck_worker(start_server, tmp_path, club_text, draft):
    """A server with these limits, and its worker for drafts, which is frozen as if a draft never ended."""

    def start(limits):
        (tmp_path / "club.yaml").write_text(club_text)
        server = start_server([sys.executable, "-c", HASTY % limits])
        others = until(lambda: len(found := workers(server)) == 2 and found)
        server.ask("bid", **draft)
        (stuck,) = workers(server) - others
        stuck.suspend()
        return server, stuck

    return start


def test_work_that_nobody_waits_for_is_stopped(with_stuck_worker, draft):
    server, stuck = with_stuck_worker("drafts=Lane('drafts', 1, 600), abandoned_seconds=0.2")
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=2)) as connection:
        connection.request("POST", "/api/bid", json.dumps(draft))
        with pytest.raises(TimeoutError):
            connection.getresponse()
        assert stuck.is_running()
    until(lambda: not stuck.is_running())


def test_a_stuck_draft_holds_nobody_up_and_is_stopped(with_stuck_worker, draft):
    server, stuck = with_stuck_worker("drafts=Lane('drafts', 1, 8), waiting=1")
    with ThreadPoolExecutor(3) as clients:
        asked = [clients.submit(server.post, "bid", **draft) for _ in range(3)]
        assert server.ask("bid", hand=HAND, auction="1S P", book=True)["call"] == "4S"
        assert stuck.is_running()
    answers = dict(each.result() for each in asked)
    assert sorted(answers) == [200, 422, 503]
    assert "limit of 8 seconds" in answers[422]["error"]
    assert not stuck.is_running()


def test_workers_that_have_held_many_drafts_are_replaced(server):
    def try_draft(number):
        draft = f"auctions:\n  opening: |\n    1S always : Draft {number}"
        assert server.ask("bid", system="draft", draft=draft, hand=HAND)["meaning"] == f"Draft {number}"

    try_draft(0)
    before = workers(server)
    for number in range(1, DRAFTS_A_WORKER + 1):
        try_draft(number)
    assert not all(worker.is_running() for worker in before)


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_own_files_are_read_again_and_ctrl_c_leaves_nothing(start_server, serve_command, tmp_path, club_text):
    (own := tmp_path / "ours.yaml").write_text(club_text.replace("name: club", "name: sayc"))
    server = start_server([*serve_command, "ours.yaml", "--port", "0", "--allow-host", "Study.example"])
    question = {"system": "sayc-2", "hand": HAND, "book": True}
    assert server.ask("bid", **question)["call"] == "P"
    own.write_text(club_text.replace("15-17", "12-14"))
    assert server.ask("bid", **question)["call"] == "1NT"
    assert server.send("GET", "/", headers={"Host": "study.example"})[0] == 200
    running = workers(server)
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0
    assert not any(worker.is_running() for worker in running)
    assert server.log.read_text() == "Press Ctrl-C to stop it.\n"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["ours.yaml", "server.log"]
