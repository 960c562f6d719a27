"""One board's calls, each with its verdict, and what the bidding was worth."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ...engine.auction.playing import Decider, bid_out
from ...engine.auction.position import Position, first_position
from ...engine.tables.rulebook import Rulebook
from ...formats.board import DUPLICATE, Board, MadeCall, other_game
from ...games.auction import Auction, Contract
from ...games.duplicate import duplicate_score
from ...games.solver import solve_par, solve_tricks
from ...table.calls import PASS
from ...table.deals import Deal
from ...table.errors import InvalidValueError
from ...table.seats import BoardConditions, Seat
from .page import review_html
from .record import Outcome, ReviewedBoard
from .text import review_text
from .verdicts import Verdict, as_another_agreement, judge_next, note_of, with_judgement

# The two rooms of a match play the same deal.
_par = lru_cache(64)(solve_par)


class Pair(NamedTuple):
    rulebook: Rulebook
    plays_otherwise: str = ""
    """The system that the file names, where the robot does not know it."""
    is_known: bool = True
    """Whether the user or the file named the system, as against its being assumed."""


class Review(ReviewedBoard):
    """A board, with the verdicts on the calls of the players under review."""

    def __str__(self) -> str:
        return review_text(self)

    def __repr__(self) -> str:
        return f"<Review of board {self.board.number or '?'}: {self.auction}>"

    def _repr_html_(self) -> str:
        return review_html(self)


def review_board(
    board: Board, pairs: Sequence[Pair], seats: Collection[Seat], solve: bool, decide: Decider | None
) -> Review:
    """`pairs` is North-South, then East-West."""
    conditions, dealer, deal = board.conditions, board.conditions.dealer, board.deal
    laws = pairs[0].rulebook.laws
    if other_game(board.laws) and board.laws.name != laws.name:
        raise InvalidValueError(f"it was bid under the {board.laws.name} laws: name a --system for that game")
    if (faced := laws.faced_hand(dealer)) is not None:
        conditions = replace(conditions, faced=board.hands[faced])
    auction = Auction(laws, dealer).extended(made.call for made in board.calls)
    start = first_position(pairs[0].rulebook, pairs[1].rulebook, conditions)
    review = Review(
        board,
        (pairs[0].rulebook.system.name, pairs[1].rulebook.system.name),
        auction,
        {
            n: with_judgement(verdict, decide)
            for n, verdict in enumerate(_verdicts(board, start, pairs))
            if verdict.seat in seats
        },
        bid_out(start, deal, dealer, decide)[0].auction_from(dealer) if deal else None,
        assumed=(not pairs[0].is_known, not pairs[1].is_known),
    )
    if laws.name != DUPLICATE.name:
        return review
    contract = board.contract
    if contract and board.tricks is not None:
        review = replace(review, played=_outcome(contract, board.tricks, conditions))
    if not (solve and deal and review.robot_auction):
        return review
    return replace(
        review,
        par=_par(deal, conditions),
        solved=_solved(deal, contract, conditions) if contract or auction.turn is None else None,
        robot_solved=_solved(deal, review.robot_auction.contract, conditions),
    )


def _verdicts(board: Board, start: Position, pairs: Sequence[Pair]) -> list[Verdict]:
    dealer, position = board.conditions.dealer, start
    verdicts: list[Verdict] = []
    written, board = board.calls, without_routine_notes(board)
    for index, made in enumerate(board.calls):
        seat = dealer.left(position.turn)
        made = written[index] if _is_explained_otherwise(written[index], position) else made
        verdict = judge_next(position, board.hands[seat], made, dealer, verdicts, pairs[seat.side].is_known)
        position = position.after(made.call, note_of(made))
        if verdict.kind == "misdescribes" and (other := pairs[seat.side].plays_otherwise):
            verdict = as_another_agreement(
                verdict, f"The pair plays “{other}”, which the robot does not know."
            )
        elif verdict._is_far and _is_answered_otherwise(board, position, index, verdicts):
            reason = "Neither it nor partner's answer fits the system, so the pair may play it another way."
            verdict = as_another_agreement(verdict, reason)
        verdicts.append(verdict)
    return verdicts


def without_routine_notes(board: Board) -> Board:
    """A note stands for an alert, unless a program or a teacher has written one for most of the bids."""
    noted = [bool(made.note) for made in board.calls if made.call is not PASS and not made.alert]
    if sum(noted) < max(2, len(noted) / 2):
        return board
    return replace(board, calls=tuple(made if made.alert else made._replace(note="") for made in board.calls))


def _is_explained_otherwise(made: MadeCall, position: Position) -> bool:
    """Even a routine note says what the call meant, if it can be read and differs from the system."""
    telling = position.after(made.call, note_of(made)).telling
    return telling is not None and telling.is_understood and telling.effect != "confirms"


def _is_answered_otherwise(board: Board, after: Position, index: int, earlier: Sequence[Verdict]) -> bool:
    """One player far from the book has misbid. When partner's answer is too, they have another book."""
    following = board.calls[index + 1 : index + 3]
    if len(following) < 2 or following[0].call is not PASS or not after.rulebooks[0].laws.has_partnerships:
        return False
    position, dealer = after.after(PASS), board.conditions.dealer
    answer = judge_next(
        position, board.hands[dealer.left(position.turn)], following[1], dealer, earlier, is_known=False
    )
    return answer.kind == "misdescribes" or answer._leaves_book


def _outcome(contract: Contract, tricks: int, conditions: BoardConditions) -> Outcome:
    score = duplicate_score(contract, tricks, conditions.vul.includes(contract.declarer))
    return Outcome(contract, tricks, -score if contract.declarer.side else score)


def _solved(deal: Deal, contract: Contract | None, conditions: BoardConditions) -> Outcome:
    return (
        _outcome(contract, solve_tricks(deal, contract), conditions) if contract else Outcome(None, None, 0)
    )
