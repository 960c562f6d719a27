"""Bid against championship pairs, on the deals that they bid unopposed.

    python benchmarks/championships.py championships.jsonl.gz --judgement

A line of the file has `deal`, `dealer`, `vul`, `auction` and, where only one side bid, the solved `tricks`.
Two robots bid those cards with silent opponents. The figure is their gain in IMPs a deal, double dummy.
A deal that several pairs bid counts once, at the mean of its swings.
The auctions are the players' own, from github.com/ContractBridge/pbn-files, and are no part of this project.
"""

import gzip
import json
from collections import defaultdict
from random import Random
from statistics import fmean
from typing import NamedTuple

import click

from bridge_robot import Auction, Deal, Robot
from bridge_robot.games.duplicate import duplicate_score, imps
from bridge_robot.games.laws import Laws
from bridge_robot.table.calls import PASS, parse_calls
from bridge_robot.table.seats import Seat, Vulnerability
from bridge_robot.workbench.matches.tally import Mean


class Problem(NamedTuple):
    """A board, and the side that bid on it."""

    deal: str
    dealer: str
    vul: str
    tricks: str
    side: int


def unopposed(file):
    """Each problem with the pairs' auctions. Shuffled, so that the first few are not all from one event."""
    auctions = defaultdict(list)
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            if "tricks" in row:
                auction = Auction(Laws(), Seat.parse(row["dealer"])).extended(parse_calls(row["auction"]))
                if auction.contract:
                    board = row["deal"], row["dealer"], row["vul"], row["tricks"]
                    auctions[Problem(*board, auction.contract.declarer.side)].append(auction)
    return Random(0).sample(list(auctions.items()), len(auctions))


def bid_by(robot, problem):
    deal, auction = Deal.parse(problem.deal), Auction(Laws(), Seat.parse(problem.dealer))
    while (turn := auction.turn) is not None:
        is_bidding = turn.side == problem.side
        auction = auction.after(robot.bid(deal[turn], auction, vul=problem.vul).call if is_bidding else PASS)
    return auction


def score(auction, problem):
    """For the declaring side."""
    if (contract := auction.contract) is None:
        return 0
    tricks = int(problem.tricks[5 * contract.declarer + contract.strain], 16)
    return duplicate_score(contract, tricks, Vulnerability.parse(problem.vul).includes(contract.declarer))


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False))
@click.option("--system", default="two-over-one-modern", show_default=True)
@click.option("--boards", type=click.IntRange(1), help="Only so many deals, picked at random.")
@click.option("--judgement", is_flag=True)
def main(file, system, boards, judgement):
    robot, gain = Robot(system, book=not judgement), Mean()
    for problem, auctions in unopposed(file)[:boards]:
        ours = score(bid_by(robot, problem), problem)
        gain.add(fmean(imps(ours - score(theirs, problem)) for theirs in auctions))
    click.echo(f"{system} against the pairs: {gain.value:+.2f} ±{gain.margin:.2f} on {gain.count:,} deals")


if __name__ == "__main__":
    main()
