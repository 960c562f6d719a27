"""How often four robots, bidding by the book, end in a contract that no player would defend.

python benchmarks/self_play.py [SYSTEM ...] [--deals 3000] [--seed 1] [--show]

Two kinds are counted: a trump suit of five cards or fewer between the two hands, and an undoubled
part-score with 28 HCP or more. The status is 1 if a system has 5 or more of them in 1,000 deals.
"""

from __future__ import annotations

import argparse
import gc
from collections import Counter
from random import Random

from bridge_robot.engine.auction.playing import bid_out
from bridge_robot.engine.auction.position import first_position
from bridge_robot.engine.conditions.values import counted
from bridge_robot.engine.tables.rulebook import Rulebook, rulebook_of
from bridge_robot.games.auction import Contract
from bridge_robot.language.loader import load_system
from bridge_robot.table.deals import Deal
from bridge_robot.table.hands import Hand
from bridge_robot.table.seats import BoardConditions
from bridge_robot.table.strains import Strain

MODERN = ("sayc", "two-over-one", "two-over-one-modern", "acol", "precision", "polish-club")
SHORT_TRUMPS, MISSED_GAME = "five trumps or fewer", "a part-score with 28+ HCP"
LIMIT_PER_THOUSAND = 5


def fault(contract: Contract, hands: list[Hand], game_level: int) -> str | None:
    """`hands` are the declaring side's."""
    if contract.strain is not Strain.NOTRUMP and sum(hand.lengths[contract.strain] for hand in hands) <= 5:
        return SHORT_TRUMPS
    points = sum(counted(hand).points for hand in hands)
    return MISSED_GAME if points >= 28 and not contract.doubled and contract.bid.level < game_level else None


def count_faults(rulebook: Rulebook, deals: int, seed: int, show: bool) -> Counter[str]:
    random, faults, game_levels = Random(seed), Counter[str](), rulebook.laws.game_levels(0)
    for number in range(1, deals + 1):
        conditions, deal = BoardConditions.of_board(number), Deal.random(random)
        auction = bid_out(first_position(rulebook, rulebook, conditions), deal, conditions.dealer)[0].auction
        if contract := auction.contract:
            declarer = conditions.dealer.left(contract.declarer)
            hands = [deal[declarer], deal[declarer.left(2)]]
            if kind := fault(contract, hands, game_levels[contract.strain]):
                faults[kind] += 1
                if show:
                    print(f"  {kind}: {hands[0]} and {hands[1]}, {auction}")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("systems", nargs="*", default=MODERN, metavar="SYSTEM")
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each such deal")
    arguments = parser.parse_args()
    gc.set_threshold(100_000, 20, 20)  # As the command line does.

    worst = 0.0
    for name in arguments.systems:
        faults = count_faults(rulebook_of(load_system(name)), arguments.deals, arguments.seed, arguments.show)
        rate = 1000 * faults.total() / arguments.deals
        worst = max(worst, rate)
        kinds = ", ".join(f"{faults[kind]} in {kind}" for kind in (SHORT_TRUMPS, MISSED_GAME))
        print(f"{name}: {rate:.1f} in 1,000 ({kinds}, of {arguments.deals:,} deals)")
    return int(worst >= LIMIT_PER_THOUSAND)


if __name__ == "__main__":
    raise SystemExit(main())
