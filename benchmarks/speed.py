"""Whole auctions a second, start-up included, beside EPBot on the same deals.

python benchmarks/speed.py path/to/libEPBot.so
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from epbot import EPBotPlayer, kept_bot, library_at, new_bot
from startup import ROBOT, compile_bytecode, measure

from bridge_robot.formats import Board
from bridge_robot.games.auction import Auction
from bridge_robot.games.laws import Laws
from bridge_robot.table.deals import Deal
from bridge_robot.table.seats import SEATS, BoardConditions

DEALS = 4000
ROUNDS = 5
BASELINES = {"a new bot for each hand": new_bot, "one bot kept for each seat": kept_bot}
VULNERABLE = {"none": "None", "ns": "NS", "ew": "EW", "both": "All"}


def plain_pbn(board):
    tags = {
        "Board": board.number,
        "Dealer": board.conditions.dealer.letter,
        "Vulnerable": VULNERABLE[board.conditions.vul],
        "Deal": board.deal,
    }
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items())


def epbot_seconds(library, boards, bot_for):
    start = time.process_time()
    for board in boards:
        players = [
            EPBotPlayer(library, board.hands[seat], seat, board.conditions, "", bot_for) for seat in SEATS
        ]
        auction = Auction(Laws(), board.conditions.dealer)
        while auction.turn is not None:
            auction = auction.after(players[auction.turn].call_after(auction.calls))
        for player in players if bot_for is new_bot else ():
            library.epbot_destroy(player.bot)
    return time.process_time() - start


def main():
    library, generator = library_at(str(Path(sys.argv[1]).resolve())), Random(1)
    boards = [
        Board(n, BoardConditions.of_board(n), Deal.random(generator).hands) for n in range(1, DEALS + 1)
    ]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "deals.pbn")
        file.write_text("\n".join(map(plain_pbn, boards)))
        compile_bytecode()
        measure([*ROBOT, "systems", "two-over-one"])
        command = [*ROBOT, "auction", str(file), "--book", "--jobs", "1", "--json"]
        rounds = [
            (measure(command)[0], *(epbot_seconds(library, boards, each) for each in BASELINES.values()))
            for _ in range(ROUNDS)
        ]
    ours, *baselines = zip(*rounds, strict=True)
    print(f"Auctions a second: ours {DEALS / statistics.median(ours):.0f}")
    for name, theirs in zip(BASELINES, baselines, strict=True):
        ratios = [slow / fast for fast, slow in zip(ours, theirs, strict=True)]
        each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
        rate = DEALS / statistics.median(theirs)
        print(f"EPBot, {name}: {rate:.0f}. Ours is {statistics.median(ratios):.2f} times that ({each})")


if __name__ == "__main__":
    main()
