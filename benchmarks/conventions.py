"""What each convention gains against the same system without it, on the boards where it changes a call.

Usage: python benchmarks/conventions.py DEALS BOARDS [OPTION=VALUE]...
"""

import sys
from functools import cache
from itertools import islice

from bridge_robot import Robot
from bridge_robot.api.partnerships import load_rulebook
from bridge_robot.engine.auction.playing import Bidding, bid_together
from bridge_robot.engine.auction.position import first_position
from bridge_robot.engine.tables.rulebook import Rulebook
from bridge_robot.table.calls import Call
from bridge_robot.workbench.matches.bidders import Bidder
from bridge_robot.workbench.matches.boards import MatchBoard, solved_boards
from bridge_robot.workbench.matches.playing import Match
from bridge_robot.workbench.matches.tally import Tally

SWITCHES = """
    flannery=on strong_twos=on benjamin=on multi=on gambling_3nt=on no_preempts=on transfer_responses=on
    two_way_checkback=on puppet_stayman=on puppet_stayman_1nt=on minor_transfers=on exclusion_keycard=on
    notrump_defence=landy notrump_defence=multi_landy lebensohl_over_weak_twos=on leaping_michaels=on mathe=on
"""
# These need a strong club to defend against, no new minor forcing, and five-card majors in 1NT.
SYSTEMS = {"mathe": "precision", "two_way_checkback": "sayc", "puppet_stayman_1nt": "sayc"}
# Random deals have too few of these, so deals that use them are made and solved.
RARE = {"gambling_3nt", "exclusion_keycard", "leaping_michaels", "lebensohl_over_weak_twos"}
RARE_BOARDS = 60


def auctions(rulebook: Rulebook, boards: list[MatchBoard]) -> dict[int, tuple[Call, ...]]:
    biddings = (
        Bidding(first_position(rulebook, rulebook, each.conditions), each.deal, each.conditions.dealer, None)
        for each in boards
    )
    return {index: bidding.position.auction.calls for index, bidding in bid_together(biddings)}


def main(deals: str, count: int, switches: list[str]) -> None:
    boards = list(islice(solved_boards(deals), count))
    usual = cache(lambda system: auctions(load_rulebook(system, {}), boards))
    for switch in switches:
        option, value = switch.split("=")
        system = SYSTEMS.get(option, "two-over-one")
        with_it, without = load_rulebook(system, {option: value}), load_rulebook(system, {})
        match, tally = Match(Bidder(switch, with_it), Bidder(system, without), guards=False), Tally()
        if option in RARE:
            made = Robot(system, options={option: value}).deal(RARE_BOARDS, using=option, seed=1)
            arising = [MatchBoard(1, board.deal) for board in made]
        else:
            arising = [
                boards[n] for n, calls in auctions(with_it, boards).items() if calls != usual(system)[n]
            ]
        for board in arising:
            tally.add(match.play(board))
        gain = tally.imps
        print(
            f"{switch:30} {gain.value:+.2f} ±{gain.margin or 0:.2f} IMPs on {gain.count} boards", flush=True
        )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3:] or SWITCHES.split())
