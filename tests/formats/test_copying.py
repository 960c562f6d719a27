import copy
import pickle

import pytest

from bridge_robot import read_boards
from bridge_robot.formats import BoardFileError, DamagedBoardError
from bridge_robot.formats.lines import TooLargeError
from bridge_robot.games.auction import Auction
from bridge_robot.games.registry import LAWS
from bridge_robot.games.solver import SolverMissingError
from bridge_robot.table.calls import PASS, Call
from bridge_robot.table.errors import IllegalCallError

LIN = "md|4SQT73HA4DJ93CAK52,S9652H863DT74CQ98,SAKJ84HQ72DK5CT63,|mb|1H!|an|five|mb|p|mb|p|mb|p|pc|CA|"
COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("copied", COPIERS)
def test_a_board_and_its_parts_copy(copied):
    (board,) = read_boards(LIN)
    for value in (board, board.deal, board.hands[0], board.conditions, board.contract, board.play[0].card):
        assert copied(value) == value
    assert copied(board).calls[1].call is PASS


@pytest.mark.parametrize("copied", COPIERS)
@pytest.mark.parametrize("laws", LAWS.values())
def test_a_copied_auction_goes_on(copied, laws):
    auction = Auction(laws())
    auction = auction.after(auction.legal_calls[-1])
    again = copied(auction)
    assert (again.calls, again.contract, again.legal_calls) == (
        auction.calls,
        auction.contract,
        auction.legal_calls,
    )
    with pytest.raises(IllegalCallError):
        again.after(Call.parse("1C"))


@pytest.mark.parametrize("copied", COPIERS)
def test_errors_copy(copied):
    damage = DamagedBoardError("no cards", 3, "a.pbn")
    for error in (damage, BoardFileError("empty"), TooLargeError("line", 10, 2), SolverMissingError("none")):
        assert (type(copied(error)), str(copied(error))) == (type(error), str(error))
