"""A player bids one seat among three robots. The page keeps the board, so any worker can carry on."""

from __future__ import annotations

import os
from dataclasses import replace
from random import Random

from ...api.redeals import deal_and_bid
from ...api.robots import Circumstances, Robot
from ...table.calls import PASS, Call
from ...table.deals import Deal
from ...table.errors import InvalidValueError, quoted
from ...table.seats import SEATS, Conditions, Seat, Vulnerability
from ...workbench.deals.narrowing import NoSuchDealError
from ..question import Json, Question
from .records import explanation_json, hand_json, verdict_json

_BOARDS_IN_A_CYCLE = 16
_DEALS_TRIED = 200


def deal(question: Question) -> Json:
    generator = Random(question.number("seed", int.from_bytes(os.urandom(6))))
    # Deals are chosen by the book, as the deal command chooses them.
    robot = question.responder.robot({**question.fields, "book": True, "judgement": False})
    if question.seat.side:
        robot = robot.opponent
    using = question.text("using")
    cards, conditions = (_with_use if using else _at_random)(question, robot, generator)
    return {
        "deal": str(cards),
        "dealer": conditions.dealer.letter,
        "vul": conditions.vul.value,
        "hands": {seat.letter: str(cards[seat]) for seat in SEATS},
    }


def _conditions(question: Question, generator: Random) -> Conditions:
    board = Conditions.of_board(generator.randint(1, _BOARDS_IN_A_CYCLE))
    return board if question.laws.has_vulnerability else replace(board, vul=Vulnerability.NONE)


def _at_random(question: Question, robot: Robot, generator: Random) -> tuple[Deal, Conditions]:
    for _ in range(_DEALS_TRIED):
        bid = deal_and_bid(robot.bid_board, _conditions(question, generator), generator)
        own = [c for seat, c in zip(bid.auction.callers, bid.calls, strict=True) if seat is question.seat]
        if any(call is not PASS for call in own) if question.switch("lively") else own:
            return bid.deal, bid.conditions
    raise InvalidValueError(f"{question.seat} had nothing to say on {_DEALS_TRIED} deals in a row")


def _with_use(question: Question, robot: Robot, generator: Random) -> tuple[Deal, Conditions]:
    """Some calls can be made only from some seats, so each dealer is tried."""
    using, by = question.text("using"), Seat.parse(question.text("by") or question.seat.letter)
    first = _conditions(question, generator)
    for places in range(len(SEATS)):
        dealer, seed = first.dealer.left(places), generator.getrandbits(48)
        try:
            (board,) = robot.deal(using=using, by=by, seed=seed, dealer=dealer, vul=first.vul)
        except NoSuchDealError:
            continue
        assert board.deal
        return board.deal, board.conditions
    raise NoSuchDealError(f"no deal was found on which {by} uses {quoted(using)}: it is very rare")


def practise(question: Question) -> Json:
    """Judge the player's "call", if there is one, and let the robots bid until it is his turn again."""
    cards, seat, so_far = Deal.parse(question.text("deal")), question.seat, question.auction
    faced = question.laws.faced_hand(so_far.dealer)
    table = question.circumstances.copy()
    if faced is not None:
        table["dummy"] = cards[faced]
    verdict = None
    if question.text("call"):
        call = Call.parse(question.text("call"))
        before, so_far = so_far, so_far.after(call)
        if before.turn is not seat:
            raise InvalidValueError(f"it is {before.turn}'s turn, not {seat}'s")
        judged = question.robot.judge(call, cards[seat], before, **table)
        verdict = verdict_json(judged, len(before.calls), question.samples)
    while (turn := so_far.turn) is not None and turn is not seat:
        so_far = so_far.after(question.robot_for(turn).bid(cards[turn], so_far, **table).call)
    return explanation_json(question.robot_for(turn).explain(so_far, **table)) | {
        "verdict": verdict,
        "hands": {each.letter: hand_json(cards[each]) for each in (SEATS if turn is None else [seat])},
        "dummy": None if faced is None else str(cards[faced]),
        "robots": _robots_json(question, cards, table) if turn is None else None,
    }


def _robots_json(question: Question, cards: Deal, table: Circumstances) -> Json:
    robot = question.robot_for(Seat.NORTH)
    bid = robot.bid_deal(cards, **table)
    return explanation_json(robot.explain(bid.auction, **table))
