"""The server on loopback: one client, then many at once, then a stream of drafts.

python benchmarks/serving.py [SECONDS]
"""

import json
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import psutil

from bridge_robot import Deal, Robot
from bridge_robot.table.calls import format_calls

SERVE = [sys.executable, str(Path(__file__).parents[1] / "cli.py"), "serve", "--port", "0"]
DEALS, ALONE, CLIENTS, DRAFTS, READINGS = 1000, 1000, 50, 100, 6
WARM_UP = 20_000


class Case(NamedTuple):
    question: dict[str, Any]
    answer: dict[str, Any]
    seconds: float
    """To word the answer in this process."""


def cases() -> list[Case]:
    """Every call of some random deals: more positions than the engine's cache holds."""
    robot, generator, found = Robot(book=True), Random(1), []
    for _ in range(DEALS):
        for answer in robot.bid_deal(Deal.random(generator)).answers:
            question = {"hand": str(answer.hand), "auction": format_calls(answer.auction.calls), "book": True}
            start = time.perf_counter()
            record = robot.bid(answer.hand, answer.auction).to_json()
            found.append(Case(question, record, time.perf_counter() - start))
    return found


class Client:
    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=120)
        self.seconds: list[float] = []
        self.errors = self.wrong = 0

    def ask(self, question: dict[str, Any], expected: dict[str, Any]) -> None:
        echo = {"id": f"{id(self)}-{len(self.seconds)}"}
        start = time.perf_counter()
        self.connection.request("POST", "/api/bid", json.dumps(question | echo).encode())
        response = self.connection.getresponse()
        answer = json.loads(response.read())
        self.seconds.append(time.perf_counter() - start)
        self.errors += response.status != 200
        self.wrong += response.status == 200 and not answer.items() >= (expected | echo).items()


def megabytes(server: psutil.Process) -> int:
    return sum(process.memory_info().rss for process in (server, *server.children())) >> 20


def cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in (server, *server.children()))


def report(title: str, clients: list[Client]) -> bool:
    seconds = sorted(each for client in clients for each in client.seconds)
    errors, wrong = sum(client.errors for client in clients), sum(client.wrong for client in clients)
    print(
        f"{title}: {len(seconds):,} requests, median {1000 * statistics.median(seconds):.1f} ms, "
        f"99% within {1000 * seconds[len(seconds) * 99 // 100]:.0f} ms, {errors} errors, {wrong} wrong"
    )
    return not errors and not wrong


def alone(port: int, known: list[Case]) -> bool:
    client = Client(port)
    for case in known[:ALONE]:
        client.ask(case.question, case.answer)
    print(f"Without a server: median {1000 * statistics.median(c.seconds for c in known[:ALONE]):.1f} ms")
    return report("One client", [client])


def warm_up(port: int, known: list[Case], server: psutil.Process) -> bool:
    """The engine's caches are bounded, but they take this long to fill."""

    def ask_a_share(seed: int) -> Client:
        client = Client(port)
        for case in Random(-seed).choices(known, k=WARM_UP // CLIENTS):
            client.ask(case.question, case.answer)
        return client

    before = megabytes(server)
    with ThreadPoolExecutor(CLIENTS) as threads:
        is_sound = report("Warming up", list(threads.map(ask_a_share, range(CLIENTS))))
    print(f"  MB in all processes: from {before} to {megabytes(server)}")
    return is_sound


def crowd(port: int, known: list[Case], server: psutil.Process, seconds: float) -> bool:
    end, spent = time.monotonic() + seconds, cpu_seconds(server)

    def keep_asking(seed: int) -> Client:
        client, generator = Client(port), Random(CLIENTS + seed)
        while time.monotonic() < end:
            client.ask(*generator.choice(known)[:2])
        return client

    with ThreadPoolExecutor(CLIENTS) as threads:
        running, memory = threads.map(keep_asking, range(CLIENTS)), []
        for _ in range(READINGS):
            time.sleep(seconds / READINGS)
            memory.append(megabytes(server))
    clients = list(running)
    is_sound = report(f"{CLIENTS} clients", clients)
    each = 1000 * (cpu_seconds(server) - spent) / sum(len(client.seconds) for client in clients)
    print(f"  {each:.1f} ms of CPU a request; MB every {seconds / READINGS:g} s: {memory}")
    return is_sound


def drafts(port: int, server: psutil.Process) -> bool:
    client, memory = Client(port), []
    for number in range(DRAFTS):
        rule = f"7NT  hcp + {number} >= 0 : Draft {number}"
        draft = f"extends: sayc\nauctions:\n  anywhere if always: |\n    {rule}"
        question = {"system": "draft", "draft": draft, "hand": "KQ73.A84.AJ5.T62"}
        client.ask(question, {"meaning": f"Draft {number}"})
        memory.append(megabytes(server))
    is_sound = report("Different drafts", [client])
    quarter = DRAFTS // 4
    print(f"  most MB in each quarter: {[max(memory[n : n + quarter]) for n in range(0, DRAFTS, quarter)]}")
    return is_sound


def main() -> None:
    known, seconds = cases(), float(sys.argv[1]) if sys.argv[1:] else 60
    with subprocess.Popen(SERVE, stdout=subprocess.PIPE, text=True) as process:
        try:
            port, server = urlsplit(process.stdout.readline().split()[-1]).port, psutil.Process(process.pid)
            results = [alone(port, known), warm_up(port, known, server)]
            results += [crowd(port, known, server, seconds), drafts(port, server)]
        finally:
            process.terminate()
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
