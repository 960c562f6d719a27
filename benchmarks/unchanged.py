"""Prove that a change altered no call, reading or reason: record seeded auctions at two commits, and compare.

    python benchmarks/unchanged.py main            # that commit against the working tree
    python benchmarks/unchanged.py v1 v2 --deals 200 --keep records

Only the public interface is used, so any two releases can be compared. The status is 1 if they differ.
"""

import argparse
import difflib
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from itertools import zip_longest
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parents[1]
ONE_JUDGED_IN = 5
MOST_SHOWN = 5


def record_deal(robot, deal, table, generator):
    bid = robot.bid_deal(deal, **table)
    yield bid.to_json()
    for answer in bid.answers:
        yield [answer.to_json(), str(answer)]
    yield str(robot.explain(bid.auction, **table))
    asked = generator.choice(bid.answers)
    other = generator.choice(asked.auction.legal_calls[:8])
    yield str(robot.why_not(other, asked.hand, asked.auction, **table))
    yield robot.judge(other, asked.hand, asked.auction, **table).to_json()
    # A call that the robot would not have made tests the readings of strays and contradictions.
    astray = asked.auction.after(other)
    yield robot.explain(astray, **table).to_json()
    while astray.turn is not None:
        answer = robot.bid(deal[astray.turn], astray, **table)
        yield answer.to_json()
        astray = astray.after(answer.call)
    # A judged lead would take seconds.
    if (contract := bid.auction.contract) and not robot.uses_judgement:
        yield robot.lead(deal[contract.declarer.left()], bid.auction, **table).to_json()


def record(deals):
    """Run with a checkout as the working folder, where the package is called `robot`."""
    sys.path.insert(0, os.getcwd())
    from robot import BridgeError, Deal, Robot, load_system

    for name in sorted(path.parent.name for path in Path("systems").glob("*/system.yaml")):
        system, generator = load_system(name), Random(name)
        judging = Robot(system, {"judgement": "on"} if "judgement" in system.options else {})
        for mode, robot, count in (
            ("book", Robot(system, book=True), deals),
            ("judgement", judging, deals // ONE_JUDGED_IN),
        ):
            for number in range(count):
                table = {"dealer": "NESW"[number % 4], "vul": generator.choice(("none", "ns", "ew", "both"))}
                try:
                    for entry in record_deal(robot, Deal.random(generator), table, generator):
                        print(json.dumps([name, mode, number, entry], ensure_ascii=False))
                except BridgeError as error:
                    print(json.dumps([name, mode, number, str(error)], ensure_ascii=False))
        for board in Robot(system).deal(3, south="12+ hcp, 5+ H, A in H", seed=1):
            print(json.dumps([name, "dealing", str(board.deal), str(board.auction)]))


def git(*arguments):
    return subprocess.run(["git", "-C", ROOT, *arguments], check=True, stdout=subprocess.PIPE).stdout


def recorded(commit, deals, keep):
    """The lines for a commit, or for the working tree if it is None."""
    kept = keep and commit and keep / f"{git('rev-parse', commit).decode().strip()}-{deals}.jsonl"
    if kept and kept.exists():
        return kept.read_bytes().decode().splitlines()
    with tempfile.TemporaryDirectory() as folder:
        if commit:
            with tarfile.open(fileobj=io.BytesIO(git("archive", commit))) as archive:
                archive.extractall(folder, filter="data")
        lines = subprocess.run(
            [sys.executable, Path(__file__).resolve(), "--record", "--deals", str(deals)],
            cwd=folder if commit else ROOT,
            env=os.environ | {"BRIDGE_ROBOT_CACHE": str(Path(folder, "cache")), "PYTHONUTF8": "1"},
            check=True,
            stdout=subprocess.PIPE,
        ).stdout
    if kept:
        keep.mkdir(exist_ok=True)
        kept.write_bytes(lines)
    return lines.decode().splitlines()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("before", nargs="?", default="HEAD")
    parser.add_argument("after", nargs="?", help="the working tree unless given")
    parser.add_argument("--deals", type=int, default=60, help="for each system; a fifth as many are judged")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep each commit's record")
    parser.add_argument("--record", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.record:
        return record(given.deals)
    before, after = (recorded(commit, given.deals, given.keep) for commit in (given.before, given.after))
    changed = [pair for pair in zip_longest(before, after, fillvalue="") if pair[0] != pair[1]]
    for old, new in changed[:MOST_SHOWN]:
        print(old[:40], *difflib.unified_diff(old.split(", "), new.split(", "), lineterm="", n=1), sep="\n")
    print(f"{len(changed):,} of {len(before):,} records differ")
    sys.exit(bool(changed))


if __name__ == "__main__":
    main()
