"""The IMPs that the opening lead gives away against the best double-dummy lead, on self-played contracts.

python benchmarks/leads.py [--contracts 1000] [--tables-only] [--release COMMIT]

The release's table is read from git, and used with today's bidding.
It needs the solver, and about a quarter of an hour.
"""

from __future__ import annotations

import argparse
import statistics
import subprocess
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice, pairwise
from pathlib import Path
from random import Random

from bridge_robot import Deal, Robot, load_system, parse_system
from bridge_robot.games.auction import Auction
from bridge_robot.games.duplicate import imps
from bridge_robot.games.solver import require_solver
from bridge_robot.language.catalogue import DEFAULT_SYSTEM
from bridge_robot.table.seats import BoardConditions

SEED = 18
_REPORT_EVERY = 50


def with_released_leads(commit: str) -> Robot:
    """Today's system with that commit's lead tables in place of its own."""
    show = ["git", "show", f"{commit}:systems/leads/modern.yaml"]
    old = parse_system(subprocess.check_output(show, cwd=Path(__file__).parent, text=True))
    today = load_system(DEFAULT_SYSTEM)
    terms = {name: term for name, term in old.terms.items() if name.startswith("lead_")}
    return Robot(replace(today, terms={**today.terms, **terms}, card_tables=old.card_tables), book=True)


def contracts(robot: Robot) -> Iterator[tuple[Deal, BoardConditions, Auction]]:
    random = Random(SEED)
    for conditions in map(BoardConditions.of_board, count(1)):
        deal = Deal.random(random)
        if (auction := robot.bid_deal(deal, dealer=conditions.dealer, vul=conditions.vul).auction).contract:
            yield deal, conditions, auction


def costs(deal: Deal, conditions: BoardConditions, auction: Auction) -> dict[str, int]:
    """Of each card that could be led."""
    endplay, contract = require_solver(), auction.contract
    position = endplay.types.Deal(str(deal))
    position.trump = endplay.types.Denom.find(contract.strain.letter)
    position.first = endplay.types.Player(contract.declarer.left())
    scores = {
        "SHDC"[card.suit] + card.rank.abbr: auction.laws.net_score(contract, 13 - tricks, conditions)
        for card, tricks in endplay.dds.solve_board(position)
    }
    return {card: imps(score - min(scores.values())) for card, score in scores.items()}


def report(lost: dict[str, list[int]], seconds: list[float]) -> None:
    for name, each in lost.items():
        print(f"{name}: {statistics.mean(each):.3f} IMPs a board, on {len(each):,} contracts")
    for (_, before), (name, after) in pairwise(lost.items()):
        gains = [old - new for old, new in zip(before, after, strict=True)]
        margin = 2 * statistics.stdev(gains) / len(gains) ** 0.5
        print(f"{name} gains {statistics.mean(gains):.3f} ±{margin:.3f} on the one before")
    if seconds:
        slow = statistics.quantiles(seconds, n=20)[-1]
        print(f"a judged lead: {statistics.mean(seconds):.1f} s of CPU; 95% within {slow:.1f} s")
    print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--contracts", type=int, default=1000)
    parser.add_argument("--release", default="2798286")
    parser.add_argument("--tables-only", action="store_true")
    arguments = parser.parse_args()
    robots = {
        "the release's table": with_released_leads(arguments.release),
        "the table": Robot(book=True),
        **({} if arguments.tables_only else {"judgement": Robot()}),
    }
    lost: dict[str, list[int]] = {name: [] for name in robots}
    seconds = []
    boards = islice(contracts(robots["the table"]), arguments.contracts)
    for number, (deal, conditions, auction) in enumerate(boards, 1):
        cost, hand = costs(deal, conditions, auction), deal[auction.contract.declarer.left()]
        for name, robot in robots.items():
            start = time.process_time()
            answer = robot.lead(hand, auction, vul=conditions.vul)
            lost[name].append(cost[str(answer.card)])
            seconds += [time.process_time() - start] if answer.judgement else []
        if number % _REPORT_EVERY == 0 or number == arguments.contracts:
            report(lost, seconds)


if __name__ == "__main__":
    main()
