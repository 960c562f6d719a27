"""CPU time a call with judgement, beside the book's on the same deals, and the memory held.

python benchmarks/judgement.py [DEALS] [EFFORT]
"""

import os

os.environ.setdefault("OMP_NUM_THREADS", "1")

import resource
import sys
import time
from random import Random

from bridge_robot import Deal, Robot, Seat

VULNERABILITIES = ("none", "ns", "ew", "both")


def timed_calls(robot, count):
    """Each call of whole self-played auctions, with its seconds."""
    generator = Random(1)
    for number in range(count):
        deal, calls, seat = Deal.random(generator), [], Seat.NORTH
        while seat is not None:
            start = time.process_time()
            answer = robot.bid(deal[seat], calls, vul=VULNERABILITIES[number % 4])
            yield answer, time.process_time() - start
            calls.append(answer.call)
            seat = answer.auction.after(answer.call).turn


def report(title, robot, count):
    rows = [(s, bool(answer.judgement), answer.leaves_book) for answer, s in timed_calls(robot, count)]
    seconds, simulated, changed = zip(*rows, strict=True)
    calls, ranked = len(rows), sorted(seconds)
    print(
        f"{title}: {calls:,} calls, mean {1000 * sum(seconds) / calls:.1f} ms,"
        f" 99 in 100 within {1000 * ranked[calls * 99 // 100]:.0f} ms, worst {ranked[-1]:.2f} s;"
        f" {sum(simulated) / calls:.0%} simulated, {sum(changed) / calls:.1%} changed"
    )


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    report("Judgement", Robot(effort=sys.argv[2] if len(sys.argv) > 2 else None), count)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{peak:.0f} MB at most")
    report("The book, run second", Robot(book=True), count)


if __name__ == "__main__":
    main()
