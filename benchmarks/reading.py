"""How fast boards are read, beside endplay, and how much memory a long file takes.

python benchmarks/reading.py [--boards 2000] [--long 100000]
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from endplay.parsers import lin, pbn

from bridge_robot.formats import Board, MadeCall, PlayedCard, read_boards, write_boards
from bridge_robot.formats.play import tricks_won, winner
from bridge_robot.table.calls import PASS
from bridge_robot.table.deals import Deal
from bridge_robot.table.seats import BoardConditions

# VmHWM starts afresh in a new program, where ru_maxrss would inherit this process's peak. Linux only.
PEAK_MEMORY = """
import sys
from bridge_robot.formats import read_boards
count = sum(1 for _ in read_boards(sys.argv[1]))
print(count, *[line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")])
"""


def dealt(count: int) -> Iterator[Board]:
    random = Random(1)
    for number in range(1, count + 1):
        yield Board(number, BoardConditions.of_board(number), Deal.random(random).hands)


def played(board: Board) -> Board:
    """The board with a random legal auction, some notes, and all 52 cards."""
    random, auction = Random(board.number), board.auction
    while auction.turn is not None:
        passes = auction.bid and random.random() < 0.6
        auction = auction.after(PASS if passes else random.choice(auction.legal_calls[1:6] or [PASS]))
    board = board.with_calls(MadeCall(call, note="natural" * bool(call.level)) for call in auction.calls)
    contract = auction.contract
    assert contract
    held, seat = [list(hand or ()) for hand in board.hands], contract.declarer.left()
    play: list[PlayedCard] = []
    for _ in range(13):
        cards = held[seat]
        for _ in range(4):
            card = random.choice(cards)
            held[seat].remove(card)
            play.append(PlayedCard(seat, card))
            led = play[(len(play) - 1) // 4 * 4].card
            seat = seat.left()
            cards = [card for card in held[seat] if led and card.suit is led.suit] or held[seat]
        seat = winner(play[-4:], contract.bid.strain)
    return replace(board, players=("N", "E", "S", "W"), play=tuple(play), tricks=tricks_won(play, contract))


def boards_a_second(path: Path, expected: int) -> list[float]:
    """Our speed and endplay's: the best of five runs each, taken in turn."""
    best = {ours: 0.0, endplays: 0.0}
    for read in [*best] * 5:
        start = time.process_time()
        assert read(path) == expected
        best[read] = max(best[read], expected / (time.process_time() - start))
    return list(best.values())


def ours(path: Path) -> int:
    return len(list(read_boards(path)))


def endplays(path: Path) -> int:
    with path.open(encoding="utf-8") as stream:
        return len((pbn if path.suffix == ".pbn" else lin).load(stream))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=2000)
    parser.add_argument("--long", type=int, default=100_000)
    options = parser.parse_args()
    deals = list(dealt(options.boards))
    with tempfile.TemporaryDirectory() as folder:
        print(f"{'Boards a CPU second':<24}{'ours':>8}{'endplay':>9}{'ratio':>7}")
        for label, boards in (("deals only", deals), ("bid and played", list(map(played, deals)))):
            for kind in ("pbn", "lin"):
                path = Path(folder, f"boards.{kind}")
                write_boards(boards, path)
                us, them = boards_a_second(path, len(boards))
                print(f"{f'{kind.upper()}, {label}':<24}{us:>8,.0f}{them:>9,.0f}{us / them:>7.1f}")
        for count in (options.long // 10, options.long):
            path = Path(folder, "long.pbn")
            write_boards(dealt(count), path)
            found, kilobytes = map(
                int, subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, path]).split()
            )
            print(f"Peak memory for {found:,} PBN boards: {kilobytes / 1024:.1f} MB")


if __name__ == "__main__":
    main()
