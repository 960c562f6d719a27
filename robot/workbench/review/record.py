"""What the review of a board found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...formats.board import Board
from ...games.auction import Auction, Contract
from ...games.solver import Par
from ...table.seats import SEATS
from .verdicts import Verdict


class Outcome(NamedTuple):
    contract: Contract | None
    """None if the board was passed out."""
    tricks: int | None
    score: int
    """North-South's."""

    def to_json(self) -> dict[str, Any]:
        contract = self.contract
        declared = {"contract": contract and str(contract), "declarer": contract and contract.declarer.letter}
        return declared | {"tricks": self.tricks, "score": self.score}


@dataclass(frozen=True, repr=False, slots=True)
class ReviewedBoard:
    board: Board
    systems: tuple[str, str]
    """North-South's, then East-West's."""
    auction: Auction
    verdicts: dict[int, Verdict]
    """By the call's place in the auction, counting from 0."""
    robot_auction: Auction | None = None
    """How four robots bid the deal, if every hand is known."""
    played: Outcome | None = None
    """What happened at the table, if the file says."""
    par: Par | None = None
    solved: Outcome | None = None
    """The table's contract, double dummy."""
    robot_solved: Outcome | None = None
    assumed: tuple[bool, bool] = (False, False)
    """For each pair, whether nobody named its system."""

    def to_json(self) -> dict[str, Any]:
        board, par = self.board, self.par
        outcomes = {"played": self.played, "solved": self.solved, "robot_solved": self.robot_solved}
        return {
            "board": board.number,
            "dealer": board.conditions.dealer.letter,
            "vul": board.conditions.vul.value,
            "deal": "N:" + " ".join(str(hand or "-") for hand in board.hands),
            "auction": str(self.auction),
            "players": {seat.letter: name for seat, name in zip(SEATS, board.players, strict=True) if name},
            "systems": dict(zip(("ns", "ew"), self.systems, strict=True)),
            "assumed": dict(zip(("ns", "ew"), self.assumed, strict=True)),
            "calls": [{"index": index, **verdict.to_json()} for index, verdict in self.verdicts.items()],
            "robot_auction": self.robot_auction and str(self.robot_auction),
            **{name: outcome and outcome.to_json() for name, outcome in outcomes.items()},
            "par": par
            and {"score": par.score, "contracts": [f"{c} {c.declarer.letter}" for c in par.contracts]},
        }
