"""Bid against championship pairs, on the deals that they bid unopposed.

    python benchmarks/championships.py championships.jsonl.gz --judgement

A line of the file has `deal`, `dealer`, `vul`, `auction` and, where only one side bid, the solved `tricks`.
Two robots bid those cards with silent opponents. The figure is their gain in IMPs a table, double dummy.
The auctions are the players' own, from github.com/ContractBridge/pbn-files, and are no part of this project.
"""

import gzip
import json
from itertools import islice

import click

from bridge_robot import Auction, Deal, Robot
from bridge_robot.games.duplicate import duplicate_score, imps
from bridge_robot.games.laws import Laws
from bridge_robot.table.calls import PASS, parse_calls
from bridge_robot.table.seats import Seat, Vulnerability
from bridge_robot.workbench.matches.tally import Mean


def score(auction, row):
    """For the declaring side."""
    if (contract := auction.contract) is None:
        return 0
    tricks = int(row["tricks"][5 * contract.declarer + contract.strain], 16)
    return duplicate_score(contract, tricks, Vulnerability.parse(row["vul"]).includes(contract.declarer))


def gain_on(row, robot):
    deal, ours = Deal.parse(row["deal"]), Auction(Laws(), Seat.parse(row["dealer"]))
    theirs = ours.extended(parse_calls(row["auction"]))
    while (turn := ours.turn) is not None:
        is_bidding = turn.side == theirs.contract.declarer.side
        ours = ours.after(robot.bid(deal[turn], ours, vul=row["vul"]).call if is_bidding else PASS)
    return imps(score(ours, row) - score(theirs, row))


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False))
@click.option("--system", default="two-over-one-modern", show_default=True)
@click.option("--tables", type=int, help="Only the first so many.")
@click.option("--judgement", is_flag=True)
def main(file, system, tables, judgement):
    robot, gain = Robot(system, book=not judgement), Mean()
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        rows = (
            row for row in map(json.loads, lines) if "tricks" in row and set(row["auction"].split()) != {"P"}
        )
        for row in islice(rows, tables):
            gain.add(gain_on(row, robot))
    click.echo(f"{system} against the pairs: {gain.value:+.2f} ±{gain.margin:.2f} on {gain.count:,} tables")


if __name__ == "__main__":
    main()
