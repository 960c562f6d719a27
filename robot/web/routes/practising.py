"""A player bids one seat among three robots. The page keeps the board, so any worker can carry on."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from random import Random

from ...api.dealing import numbered
from ...api.redeals import deal_and_bid
from ...api.robots import Circumstances, Robot
from ...formats.board import Board
from ...games.auction import Auction
from ...table.calls import PASS, Call, format_calls, parse_calls
from ...table.deals import Deal, cards_left
from ...table.errors import InvalidValueError, quoted
from ...table.hands import RANKS, Hand
from ...table.seats import SEATS, BoardConditions, Seat, Vulnerability
from ...table.strains import SUITS
from ...workbench.deals.narrowing import NoSuchDealError
from ...workbench.deals.search import PATIENCE, Found
from ...workbench.deals.uses import example_auctions
from ...workbench.review.verdicts import Verdict
from ..limits import MOST_LESSON_BOARDS, MOST_LISTED
from ..question import Json, Question
from ..refusals import page_words
from .records import board_json, explanation_json, hand_json, verdict_json

_BOARDS_IN_A_CYCLE = 16
_DEALS_TRIED = 200
_USES_TRIED = 28
_EXAMPLES_TRIED = 3


def deal(question: Question) -> Json:
    generator = Random(question.number("seed", int.from_bytes(os.urandom(6))))
    # Deals are chosen by the book, as the deal command chooses them.
    robot = question.responder.robot({**question.fields, "book": True, "judgement": False})
    if question.seat.side:
        robot = robot.opponent
    if not question.text("using"):
        return _deal_json(*_at_random(question, robot, generator))
    found = _with_use(question, robot, generator)
    board, turn = found.board, _decision(found, question.seat)
    assert board.deal
    point = None if turn is None else format_calls(made.call for made in board.calls[: turn + 1])
    return _deal_json(board.deal, board.conditions) | {"point": point}


def _deal_json(cards: Deal, conditions: BoardConditions) -> Json:
    return {
        "deal": str(cards),
        "dealer": conditions.dealer.letter,
        "vul": conditions.vul.value,
        "hands": {seat.letter: str(cards[seat]) for seat in SEATS},
    }


def _conditions(question: Question, generator: Random) -> BoardConditions:
    board = BoardConditions.of_board(generator.randint(1, _BOARDS_IN_A_CYCLE))
    return board if question.laws.has_vulnerability else replace(board, vul=Vulnerability.NONE)


def _at_random(question: Question, robot: Robot, generator: Random) -> tuple[Deal, BoardConditions]:
    for _ in range(_DEALS_TRIED):
        bid = deal_and_bid(robot.bid_board, _conditions(question, generator), generator)
        own = [c for seat, c in zip(bid.auction.callers, bid.calls, strict=True) if seat is question.seat]
        if any(call is not PASS for call in own) if question.switch("lively") else own:
            return bid.deal, bid.conditions
    raise InvalidValueError(f"{question.seat} had nothing to say on {_DEALS_TRIED} deals in a row")


def _with_use(question: Question, robot: Robot, generator: Random) -> Found:
    """A deal on which the player has more to do than pass, unless passing is all that the topic has."""
    using, by = question.text("using"), Seat.parse(question.text("by") or question.seat.letter)
    first = _conditions(question, generator)
    for dealer, auction, patience in _searches(robot, using, by, first.dealer, generator):
        order = robot.order(auction, {}, using, by, generator.getrandbits(48), dealer=dealer, vul=first.vul)
        order = replace(order, quiz=True, most_at_once=1)
        with suppress(NoSuchDealError):
            for found in chain.from_iterable(numbered(order, _USES_TRIED, patience=patience)):
                turn = _decision(found, question.seat)
                if turn is not None and found.board.calls[turn].call is not PASS:
                    break
            return found
    raise NoSuchDealError(f"no deal was found on which {by} uses {quoted(using)}: it is very rare")


def _searches(
    robot: Robot, using: str, by: Seat, dealer: Seat, generator: Random
) -> Iterator[tuple[Seat, str, int]]:
    """A dealer, the start of the auction and the patience, for each try. A rare call needs a start."""
    yield dealer, "", 1
    starts = example_auctions((robot.opponent if by.side else robot).position(""), using)
    for calls in generator.sample(starts, min(len(starts), _EXAMPLES_TRIED)):
        yield by.left(-len(calls)), format_calls(calls), 1
    # Some calls can be made only from some seats.
    for patience, places in product((1, PATIENCE), range(len(SEATS))):
        yield dealer.left(places + 1), "", patience


def _decision(found: Found, seat: Seat) -> int | None:
    """The turn at which the player uses the convention, or answers it."""
    assert found.question
    callers = found.board.auction.callers
    return next((n for n in range(found.question.turn, len(callers)) if callers[n] is seat), None)


def lesson(question: Question) -> Json:
    """A file's boards, to be bid in order."""
    name, read, damage = question.board_file("deal")
    usable = [board for board in read if sum(hand is not None for hand in board.hands) >= 2]
    if not usable:
        raise damage[0] if damage else InvalidValueError(f"{name} has no board with two hands or more")
    if len(usable) > MOST_LESSON_BOARDS:
        raise InvalidValueError(f"{name} has more than the limit of {MOST_LESSON_BOARDS} boards for a set")
    return {
        "boards": [board_json(b) | {"number": b.number, "deal": str(_completed(b))} for b in usable],
        "left_out": len(read) - len(usable) + len(damage),
        "damage": list(map(page_words, damage[:MOST_LISTED])),
    }


def _completed(board: Board) -> Deal:
    """Teachers often give one side's cards alone. The same cards always get the same opponents."""
    left = cards_left(tuple(filter(None, board.hands)))
    rest = [(suit, 1 << rank) for suit in SUITS for rank in range(len(RANKS)) if left[suit] >> rank & 1]
    Random(str(board.hands)).shuffle(rest)

    def dealt() -> Hand:
        cards = [rest.pop() for _ in RANKS]
        return Hand(tuple(sum(bit for its, bit in cards if its is suit) for suit in SUITS))

    return Deal(tuple(hand or dealt() for hand in board.hands))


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
        verdict = _verdict_json(question, judged, before)
    while (turn := so_far.turn) is not None and turn is not seat:
        so_far = so_far.after(question.robot_for(turn).bid(cards[turn], so_far, **table).call)
    return explanation_json(question.robot_for(turn).explain(so_far, **table)) | {
        "verdict": verdict,
        "hands": {each.letter: hand_json(cards[each]) for each in (SEATS if turn is None else [seat])},
        "dummy": None if faced is None else str(cards[faced]),
        "robots": _robots_json(question, cards, table) if turn is None else None,
    }


def _verdict_json(question: Question, verdict: Verdict, before: Auction) -> Json:
    """Stricter than a review's, since it is known what the board was dealt for."""
    using, point = question.text("using"), parse_calls(question.text("point"), notes=False)
    is_the_point = bool(point) and tuple(point[:-1]) == tuple(before.calls)
    label, answer = {}, verdict.answer
    assert answer
    if verdict.is_unknown_to_the_system:
        label = {"label": "not in your system"}
    is_hers = question.text("by") in ("", question.seat.letter)
    if is_the_point and is_hers and verdict.kind != "agrees" and verdict.call is not point[-1]:
        reason = f"This board was dealt for {using}: {point[-1].pretty} was the point. {verdict.reason}"
        verdict, label = replace(verdict, kind="misdescribes", reason=reason), {"label": "misses the point"}
    topic = using if is_the_point else None if answer.call is PASS else answer.meaning.partition(",")[0]
    return verdict_json(verdict, len(before.calls), question.samples) | label | {"topic": topic}


def _robots_json(question: Question, cards: Deal, table: Circumstances) -> Json:
    robot = question.robot_for(Seat.NORTH)
    bid = robot.bid_deal(cards, **table)
    return explanation_json(robot.explain(bid.auction, **table))
