"""How long `check` takes, beside bidding by the same system, and how many planted dead rules it finds.

python benchmarks/checking.py [SYSTEM] [--effort 5000] [--planted 40]
"""

from __future__ import annotations

import argparse
import gc
import resource
import time
from collections import Counter
from dataclasses import replace
from random import Random

from bridge_robot.engine.auction.playing import bid_out
from bridge_robot.engine.auction.position import first_position
from bridge_robot.engine.tables.rulebook import Rulebook, rulebook_of
from bridge_robot.language.loader import load_system, parse_system
from bridge_robot.language.syntax import Rule, System
from bridge_robot.table.calls import BIDS
from bridge_robot.table.deals import Deal
from bridge_robot.table.seats import BoardConditions
from bridge_robot.workbench.checking import DEFAULT_EFFORT, check_system


def fired(rulebook: Rulebook, calls: int) -> set[Rule | None]:
    """The rules that self-play uses in this many calls."""
    random, rules, number = Random(1), [], 0
    while len(rules) < calls:
        conditions = BoardConditions.of_board(number := number + 1)
        _, choices = bid_out(
            first_position(rulebook, rulebook, conditions), Deal.random(random), conditions.dealer
        )
        rules += [choice.rule for choice in choices]
    return set(rules)


def with_copies(system: System, count: int) -> tuple[System, set[Rule]]:
    """Some rules are written twice running, so that the second can never fire."""
    rulebook = rulebook_of(system)
    rules = [
        r for table in system.tables if table.section != "strays" for r in table.rules if rulebook.has(r)
    ]
    copies = {rule: replace(rule, name="Copy", waivers=()) for rule in Random(1).sample(rules, count)}
    tables = (
        replace(table, rules=tuple(r for rule in table.rules for r in (rule, copies.get(rule)) if r))
        for table in system.tables
    )
    return replace(system, tables=tuple(tables), parent=None), set(copies.values())


def one_long_table(rules: int) -> System:
    """Random openings, many of which earlier ones hide."""
    random, lines = Random(1), ["auctions:", "  opening: |"]
    for number in range(rules):
        low, (long, other) = random.randint(0, 22), random.sample("SHDC", 2)
        hand = f"{low}-{low + random.randint(0, 2)} hcp, {random.randint(3, 7)} {long}"
        cards = random.choice(["A in", "KQ in", "0-1", "2", "3+"])
        lines.append(f"    {random.choice(BIDS)} {hand}, {cards} {other} : Rule {number}")
    return parse_system("\n".join(lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", nargs="?", default="two-over-one")
    parser.add_argument("--effort", type=int, default=DEFAULT_EFFORT)
    parser.add_argument("--planted", type=int, default=40)
    arguments = parser.parse_args()
    gc.set_threshold(100_000, 20, 20)  # As the command line does.
    system = load_system(arguments.system)

    start = time.process_time()
    report = check_system(rulebook := rulebook_of(system), arguments.effort)
    seconds, megabytes = (
        time.process_time() - start,
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
    )
    print(f"check: {seconds:.1f} s of CPU, {megabytes} MB, {report.tables_reached} of {report.tables} tables")

    start = time.process_time()
    used = fired(rulebook, 20 * arguments.effort)
    print(f"self-play, {20 * arguments.effort:,} calls: {time.process_time() - start:.1f} s")
    for proved, words in ((True, "proved never to fire"), (False, "never seen to fire")):
        found = (f for f in report.findings + report.inherited if f.kind in ("dead-rule", "idle-rule"))
        dead = {finding.rules[0] for finding in found if finding.proved == proved}
        print(f"of {len(dead)} rules {words}, self-play used {len(used & dead)}")
        for rule in used & dead:
            print(f"  {rule.place}")

    planted, copies = with_copies(system, arguments.planted)
    report = check_system(rulebook_of(planted), arguments.effort)
    kinds = Counter(f.kind for f in report.findings + report.waived if f.rules and f.rules[0] in copies)
    print(f"of {len(copies)} planted rules: {kinds['dead-rule']} errors, {kinds['idle-rule']} warnings")

    for rules in (500, 1000):
        start = time.process_time()
        report = check_system(rulebook_of(one_long_table(rules)), arguments.effort)
        print(
            f"a table of {rules:,} rules: {time.process_time() - start:.1f} s, {len(report.findings)} found"
        )


if __name__ == "__main__":
    main()
