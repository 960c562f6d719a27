"""How much a call must gain for the robot to leave the book. The system gives the figures."""

from __future__ import annotations

from ..engine.auction.position import Position
from ..engine.conditions.values import counted
from ..engine.tables.candidates import Candidate
from ..table.calls import PASS, Call
from ..table.hands import Hand
from ..table.seats import Seat
from .choices import FactsWithBook, allowed
from .settings import Scoring


class Margins:
    """For the rivals of one call of the book's."""

    def __init__(self, position: Position, hand: Hand, book: Candidate, scoring: Scoring) -> None:
        figure, rulebook = position.figure, position.rulebook
        self._figure, self._book = figure, book.call
        self._least: float = FactsWithBook(position.facts, book).value(
            rulebook.binder.figure("judgement_margin")
        )
        self._for_bidding_on = figure("judgement_margin_after_a_stretch") * _has_stretched(position, hand)
        self._for_bidding_on += figure("judgement_margin_after_partners") * _partner_may_have_stretched(
            position
        )
        self._unit = imp_in(scoring, position, position.turn)

    def of(self, call: Call, is_loosened: bool, more_penalties: float) -> float:
        """`more_penalties` is the share of the deals on which it doubles them, less the book's share."""
        return self._unit * (
            self._least
            + self._for_bidding_on * _goes_beyond(call, self._book)
            + self._figure("judgement_margin_if_misread") * is_loosened
            + self._figure("judgement_margin_for_a_penalty") * max(more_penalties, 0)
        )


def imp_in(scoring: Scoring, position: Position, seat: Seat) -> float:
    """What counts as an IMP."""
    if scoring == "rubber":
        return position.figure("games_to_an_imp", seat) * position.rulebooks[seat.side].laws.game_points
    return position.figure("percent_to_an_imp", seat) if scoring == "matchpoints" else 1


def _goes_beyond(call: Call, other: Call) -> bool:
    return call.strain is not None and (other.strain is None or call.level > other.level)


def _has_stretched(position: Position, hand: Hand) -> bool:
    """Whether this hand has already bid more than the book would."""
    held = counted(hand)
    return any(
        _goes_beyond(after.auction.calls[-1], before.choose(held).call)
        for before, after in position.history()
        if before.turn is position.turn and after.auction.calls[-1] is not PASS
    )


def _partner_may_have_stretched(position: Position) -> bool:
    """Whether partner's last call is a bid that judgement may choose when the book would pass."""
    turns = [(before, after) for before, after in position.history() if before.turn is position.turn.partner]
    if not turns or (call := turns[-1][1].auction.calls[-1]).strain is None:
        return False
    return any(rival.call is call for rival in allowed(turns[-1][0], Candidate(PASS))[1])
