"""How long a megabyte of notes takes to import, and the result to load and bid.

Usage: python benchmarks/importing.py [bml|bboalert] [BYTES]
"""

import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from random import Random

from bridge_robot import Deal, Robot, import_system

BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in "CDHSN"]
SHAPES = ("5+!{0}", "4!{0} and 4+!{1}", "6!{0}; no 4!{1}", "BAL", "short !{0}", "transfer to !{0}", "relay")
WORDS = ("", "INV", "FG", "NF", "forcing", "slam try", "see note {2}", "as agreed on page {2}")
DEALS = 20


def tables(generator: Random) -> Iterator[tuple[list[str], list[tuple[str, str]]]]:
    """A relay system without end: seven calls in every auction, and hardly two texts alike."""
    waiting: deque[list[str]] = deque([[]])
    while calls := waiting.popleft() or [""]:
        start = BIDS.index(calls[-1]) + 1 if calls[-1] else 0
        rows = []
        for bid in BIDS[start : start + 7]:
            low, fillers = generator.randrange(20), (*generator.sample("cdhs", 2), generator.randrange(999))
            points = f"{low}-{low + generator.randrange(1, 7)} HCP"
            parts = (points, generator.choice(SHAPES), generator.choice(WORDS))
            rows.append((bid, "; ".join(filter(None, parts)).format(*fillers)))
            waiting.append([*filter(None, calls), bid])
        yield list(filter(None, calls)), rows


def notes(kind: str, size: int) -> str:
    text = "BBOalert\n" if kind == "bboalert" else ""
    for calls, rows in tables(Random(1)):
        if kind == "bboalert":
            more = "".join(f"{''.join(f'{c}--' for c in calls)},{bid},{words}\n" for bid, words in rows)
        else:
            heading = "".join(f"{call}-" for call in calls)
            more = "\n".join(["", *[heading] * bool(calls), *(f"{bid} = {words}" for bid, words in rows), ""])
        if len(text) + len(more) > size:
            break
        text += more
    return text


def main(kind: str, size: int) -> None:
    text, start = notes(kind, size), time.process_time()
    imported = import_system(text, "long")
    done = time.process_time()
    print(f"{sum(imported.counts.values()):,} rows of {kind} imported in {done - start:.1f} s", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, part in {"long.yaml": imported.text, **imported.parts}.items():
            Path(folder, name).write_text(part, encoding="utf-8")
        robot, generator = Robot(str(Path(folder, "long.yaml")), book=True), Random(1)
    loaded = time.process_time()
    for _ in range(DEALS):
        robot.bid_deal(Deal.random(generator))
    print(f"First load {loaded - done:.1f} s; {DEALS} deals {time.process_time() - loaded:.1f} s")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "bml", int(sys.argv[2]) if sys.argv[2:] else 1_000_000)
