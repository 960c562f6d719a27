"""How good a partner the robot is for a player who is none of ours.

    python benchmarks/partnering.py path/to/libEPBot.so BBA-21GF.bbsa --deals test.tsv.gz --judgement

Each board is bid by four EPBots, and again with the robot in one of the seats, which goes round the table.
The figure is what the robot's side gains, in IMPs a board, double dummy.
"""

from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import click
from epbot import EPBot

from bridge_robot.commands.match import bidder_named
from bridge_robot.games.duplicate import imps
from bridge_robot.judgement.deciding import Judgement
from bridge_robot.judgement.settings import Simulation
from bridge_robot.table.seats import SEATS, Seat
from bridge_robot.workbench.matches.bidders import Bidder
from bridge_robot.workbench.matches.boards import SHIPPED_DEALS, solved_boards
from bridge_robot.workbench.matches.playing import play_table, tricks_of
from bridge_robot.workbench.matches.tally import Mean

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@dataclass(frozen=True)
class WithOneRobot(EPBot):
    robot: Bidder | None = None
    seat: Seat = Seat.NORTH

    def player(self, hand, seat, conditions):
        return (self.robot if seat is self.seat else super()).player(hand, seat, conditions)


@click.command(help=__doc__)
@click.argument("library", type=FILE)
@click.argument("card", type=FILE)
@click.option("--system", default="two-over-one-modern", show_default=True)
@click.option("--deals", type=FILE, default=SHIPPED_DEALS)
@click.option("--boards", default=2000, show_default=True)
@click.option("--judgement", is_flag=True)
def main(library, card, system, deals, boards, judgement):
    robot = bidder_named(system, {}, Judgement(Simulation()) if judgement else None)
    epbot = EPBot("EPBot", robot.rulebook, path=str(library.resolve()), card=str(card))
    mixed, gain = WithOneRobot(**vars(epbot), robot=robot), Mean()
    for board in islice(solved_boards(deals), boards):
        # The dealer and the vulnerability repeat after 16 boards.
        seat, tricks = SEATS[board.number // 16 % 4], tricks_of(board)
        ours = replace(mixed, seat=seat)
        swing = play_table(board, tricks, ours, ours).score - play_table(board, tricks, epbot, epbot).score
        gain.add(imps(-swing if seat.side else swing))
    click.echo(f"{system} as EPBot's partner: {gain.value:+.2f} ±{gain.margin:.2f} on {gain.count:,} boards")


if __name__ == "__main__":
    main()
