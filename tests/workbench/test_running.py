import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
from itertools import count, islice

import pytest
from workbench_helpers import error_of, records

from bridge_robot.workbench import running
from bridge_robot.workbench.matches.tally import Tally

pytestmark = pytest.mark.usefixtures("folder")
MATCH = ("match", "timid.yaml", "small.yaml", "--boards", 400, "--show", "game")
COMMANDS = [
    MATCH,
    ("deal", "--system", "small.yaml", "--using", "majors", "-n", 40, "--seed", 1),
    ("auction", "--system", "small.yaml", "--random", 120, "--seed", 1),
]


def at_board(monkeypatch, number, action):
    add = Tally.add

    def adding(tally, result):
        add(tally, result)
        if result.board.number == number:
            action()

    monkeypatch.setattr(Tally, "add", adding)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_more_cores_give_the_same_result(command):
    assert records(*command, "--jobs", 2) == records(*command)
    assert multiprocessing.active_children() == []


def test_a_lost_process_loses_no_board(monkeypatch):
    expected = records(*MATCH)
    at_board(monkeypatch, 100, lambda: multiprocessing.active_children()[0].kill())
    assert records(*MATCH, "--jobs", 2) == expected


def test_work_that_always_kills_its_worker_is_an_error():
    with pytest.raises(running.WorkersError, match="keep dying"):
        list(running.Runner(2).map(os._exit, [1]))


def test_items_are_read_only_a_little_ahead():
    items = count()
    results = running.Runner(2).map(str, items)
    assert list(islice(results, 3)) == ["0", "1", "2"]
    results.close()
    assert next(items) < 12


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_prints_the_figure_so_far_and_leaves_no_worker():
    program = (
        "from bridge_robot.commands import main, progress; "
        "progress._QUIET_SECONDS = progress._LOG_SECONDS = 0; "
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); main()"
    )
    arguments = ["match", "timid.yaml", "small.yaml", "--boards", "4000", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", program, *arguments], **pipes, start_new_session=True
    ) as run:
        assert "/4000" in next(line for line in run.stderr if "IMPs a board" in line)
        os.killpg(run.pid, signal.SIGINT)
        output, messages = run.communicate(timeout=60)
    assert run.returncode == 130 and "Traceback" not in messages
    assert 0 < json.loads(output)["boards"] < 4000
    with pytest.raises(ProcessLookupError):
        os.killpg(run.pid, 0)


@pytest.fixture
def cluster(tmp_path_factory):
    """A scheduler on loopback, and two worker processes that cannot see the systems' folder."""
    distributed = pytest.importorskip("distributed")
    elsewhere = tmp_path_factory.mktemp("workers")
    loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, scheduler_port=0, **loopback) as local:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address]
        command += ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]
        command += ["--nthreads", "1", "--no-nanny", "--local-directory", elsewhere]
        workers = [subprocess.Popen(command, cwd=elsewhere, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            local.wait_for_workers(2, timeout=120)
            yield local.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_gives_the_one_core_result_though_a_worker_is_killed(cluster, monkeypatch):
    address, workers = cluster
    expected = [records(*command) for command in COMMANDS]
    at_board(monkeypatch, 200, workers[0].kill)
    assert [records(*command, "--cluster", address) for command in COMMANDS] == expected
    assert workers[0].poll() is not None

    at_board(monkeypatch, 20, workers[1].kill)
    monkeypatch.setattr(running, "_WORKER_SECONDS", 1)
    assert "has had no workers" in error_of(*MATCH, "--cluster", address)


def test_a_scheduler_that_is_not_there(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(running, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        assert "cannot reach" in error_of(*MATCH, "--cluster", f"127.0.0.1:{unanswered.getsockname()[1]}")


def test_a_cluster_without_dask_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "bridge-robot[cluster]" in error_of(*MATCH, "--cluster", "unused")
