"""Four robots deal, bid and play a whole rubber. The play is double dummy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from ..engine.auction.playing import Finish
from ..engine.auction.position import first_position
from ..engine.conditions.values import counted
from ..engine.tables.candidates import Candidate
from ..games.auction import Contract
from ..games.laws import Laws
from ..games.results import Result, Score
from ..games.sheet import Sheet
from ..games.solver import require_solver, solve_tricks
from ..table.calls import Call
from ..table.deals import Deal
from ..table.errors import InvalidValueError
from ..table.seats import SEATS, BoardConditions, Seat
from .redeals import deal_and_bid
from .results import BidDeal
from .robots import Robot

MOST_DEALS = 200
"""A rubber between systems that never bid game is left unfinished."""


class Played(NamedTuple):
    bid: BidDeal
    players: Mapping[Seat, Seat]
    """Who on the score sheet held each hand. A faced dummy is nobody's."""
    result: Result | None
    score: Score


def play_rubber(robot: Robot, sheet: Sheet, generator: Random, dealer: Seat = Seat.NORTH) -> Iterator[Played]:
    """Each deal is bid to the running score, and is on the sheet by the time it is yielded."""
    laws = sheet.laws
    if laws.has_called_card:
        raise InvalidValueError(
            f"robots cannot play a {laws.name} rubber, since partners may sit side by side: type the results"
        )
    order = laws.players(Seat.NORTH)
    if dealer not in order:
        raise InvalidValueError(f"{dealer} cannot deal: the players are {', '.join(map(str, order))}")
    require_solver()
    for turn in count(order.index(dealer)):
        if sheet.is_over or len(sheet.rows) >= MOST_DEALS:
            return
        if laws.has_partnerships:
            players = {seat: seat for seat in SEATS}
            bid = deal_and_bid(robot.bid_board, sheet.conditions(SEATS[turn % 4]), generator)
        else:
            # The faced hand lies on the dealer's left, so the table is turned to put him North.
            players = {seat: order[(turn + place) % len(order)] for place, seat in enumerate(order)}
            bid = deal_and_bid(_EachForHimself(robot, sheet, players).bid_deal, BoardConditions(), generator)
        result = _result(bid, laws, players)
        yield Played(bid, players, result, sheet.add(result))


class _EachForHimself:
    """Three players have three scores, so each call is chosen at the caller's own."""

    def __init__(self, robot: Robot, sheet: Sheet, players: Mapping[Seat, Seat]) -> None:
        self._book, self._sheet, self._players = robot.rulebook, sheet, players

    def bid_deal(self, deal: Deal, conditions: BoardConditions) -> BidDeal:
        faced = self._book.laws.faced_hand(conditions.dealer)
        conditions = replace(conditions, faced=None if faced is None else deal[faced])
        position = first_position(self._book, self._book, conditions)
        calls: list[Call] = []
        choices: list[Candidate] = []
        while (turn := position.auction.turn) is not None:
            own = first_position(self._book, self._book, self._as_seen_by(turn, conditions)).extended(calls)
            choices.append(own.choose(counted(deal[turn])))
            calls.append(choices[-1].call)
            position = position.after(calls[-1])
        return BidDeal(deal, conditions, Finish(position, position.auction, choices))

    def _as_seen_by(self, seat: Seat, conditions: BoardConditions) -> BoardConditions:
        """His own score against the best of the others'."""
        me, sheet = self._players[seat], self._sheet
        others = [player for player in self._players.values() if player is not me]
        score = sheet.part_score(me), max(map(sheet.part_score, others))
        games = sheet.games(me), max(map(sheet.games, others))
        return replace(
            conditions, score=score[::-1] if seat.side else score, games=games[::-1] if seat.side else games
        )


def _result(bid: BidDeal, laws: Laws, players: Mapping[Seat, Seat]) -> Result | None:
    contract, dealer = bid.auction.contract, bid.conditions.dealer
    if contract is None:
        return None
    declarer, leader = contract.declarer, laws.leader(contract, dealer)
    dummy = laws.faced_hand(dealer) or declarer.partner
    (last,) = set(SEATS) - {declarer, leader, dummy}
    seats = (declarer, leader, dummy, last)
    deal = Deal(tuple(bid.deal[seat] for seat in seats))
    from_north = Contract(contract.bid, contract.doubled, Seat.NORTH)
    tricks = solve_tricks(deal, from_north) if laws.is_played(contract, bid.conditions) else None
    result = laws.result(deal, from_north, tricks)
    owners = [players.get(seat, players[declarer]) for seat in seats]
    honours = result.honours and result.honours._replace(holder=owners[result.honours.holder])
    return result._replace(contract=contract._replace(declarer=players[declarer]), honours=honours)
