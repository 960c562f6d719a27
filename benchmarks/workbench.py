"""The CPU time and peak memory of `deal` and `match` on one core, each beside a baseline.

python benchmarks/workbench.py [--boards 2000]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from bridge_robot.formats.solved import read_solved_chunks, write_solved
from bridge_robot.workbench.matches.boards import SHIPPED_DEALS

AUCTION = "1NT P 2C P 2H"


def measure(title, *arguments):
    """Run the command, print what it cost, and give its CPU seconds and its records."""
    program = "from bridge_robot.commands import main; main()"
    command = [sys.executable, "-c", program, *map(str, arguments), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: bridge-robot {' '.join(command[3:])}")
    seconds = usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{title:58}{seconds:7.1f} s{megabytes:6.0f} MB", flush=True)
    return seconds, [json.loads(line) for line in output.splitlines()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=2000, help="a match this long, and one a tenth of it")
    boards = parser.parse_args().boards

    measure("Start-up, with both systems", "match", "sayc", "two-over-one", "--boards", 1)
    seconds, bid = measure(
        "Baseline: bid 2,000 random deals", "auction", "--book", "--random", 2000, "--seed", 1
    )
    fits = sum(record["auction"].startswith(AUCTION) for record in bid)
    print(f"  {fits} start {AUCTION}: over {seconds * 1000 / (fits + 1):,.0f} s to find 1,000 that way")
    deal = ("deal", "--seed", 1, "--boards")
    measure(f"deal 1,000 for {AUCTION}", *deal, 1000, AUCTION)
    measure("deal 20 using new minor forcing", *deal, 20, "--using", "new minor forcing")
    measure("deal 20 with 20+ HCP in two hands", *deal, 20, "--north", "20+ hcp", "--south", "20+ hcp")

    with tempfile.TemporaryDirectory() as folder:
        deals = Path(folder, "deals.tsv")
        write_solved(deals, islice(cycle(read_solved_chunks(SHIPPED_DEALS, 100)), boards // 100 + 1))
        for count in (boards // 10, boards):
            match = ("match", "sayc", "two-over-one", "--deals", deals, "--boards", count)
            measure(f"match of {count:,} boards, with its guards", *match)


if __name__ == "__main__":
    main()
