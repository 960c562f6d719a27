"""A reviewed board in words."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from ...engine.conditions.values import counted
from ...explain import layout
from ...games.auction import Contract
from ...games.results import BOOK_TRICKS
from ...table.calls import PASS
from ...table.drawing import short_name
from ...table.seats import SEATS
from .record import Outcome, ReviewedBoard
from .verdicts import LABELS, Verdict, advice

_WIDTH = 100
_INDENT = " " * 13


def review_text(review: ReviewedBoard) -> str:
    board = review.board
    hands = [hand.pretty if hand else "unknown" for hand in board.hands]
    points = [f"{counted(hand).points:2} HCP" if hand else "" for hand in board.hands]
    width = max(map(len, hands))
    seats = (f"{s!s:6} {hands[s]:{width}}  {points[s]:6}  {board.players[s]}".rstrip() for s in SEATS)
    paragraphs = (
        [f"{title(review)}. {circumstances(review)}", *seats],
        [layout.auction_diagram(review.auction)],
        [line for verdict in worth_listing(review) for line in _verdict_lines(verdict)],
        [f"{name + ':':15}{words}" for name, words in results(review)],
    )
    return "\n\n".join("\n".join(map(_printable, lines)) for lines in paragraphs if lines)


def title(review: ReviewedBoard) -> str:
    number, room = review.board.number, review.board.tag("Room")
    return (f"Board {number}" if number else "Board") + f", {room.lower()} room" * bool(room)


def circumstances(review: ReviewedBoard) -> str:
    conditions, (north_south, east_west) = review.board.conditions, review.systems
    systems = north_south if north_south == east_west else f"{north_south} (NS) and {east_west} (EW)"
    vulnerable = layout.conditions_line(conditions) or "Nobody vulnerable"
    return f"Dealer {conditions.dealer}. {vulnerable}. Judged by {systems}.{_assumption(review)}"


def _assumption(review: ReviewedBoard) -> str:
    judged = {verdict.seat.side for verdict in review.verdicts.values()}
    pairs = [
        name
        for side, name in enumerate(("North-South", "East-West"))
        if review.assumed[side] and side in judged
    ]
    return f" For {' and '.join(pairs)} that is only assumed." if pairs else ""


def worth_listing(review: ReviewedBoard) -> Iterator[Verdict]:
    """All but the passes that there is nothing to say about, and the calls of unknown hands."""
    for verdict in review.verdicts.values():
        is_routine = verdict.call is PASS and (verdict.kind == "agrees" or verdict._is_off_book)
        if verdict.answer and not is_routine:
            yield verdict


def headline(verdict: Verdict) -> str:
    return LABELS[verdict.kind] + f": {verdict.meaning}" * (verdict.kind == "agrees")


def details(verdict: Verdict) -> list[str]:
    return list(filter(None, [verdict.reason, advice(verdict)]))


def results(review: ReviewedBoard) -> Iterator[tuple[str, str]]:
    if review.played:
        yield "At the table", _outcome(review.played)
    if review.solved:
        yield "Double dummy", _outcome(review.solved)
    if robots := review.robot_auction:
        is_same = robots.calls == review.auction.calls
        yield "Four robots", "the same auction" if is_same else " ".join(map(short_name, robots.calls))
        if review.robot_solved and not is_same:
            yield "They score", _outcome(review.robot_solved) + ", double dummy"
    if review.par:
        yield "Par", f"{_score(review.par.score)} ({_contracts(review.par.contracts)})"


def _verdict_lines(verdict: Verdict) -> Iterator[str]:
    yield f"{verdict.seat!s:7}{short_name(verdict.call):5} {headline(verdict)}"
    for detail in details(verdict):
        yield from textwrap.wrap(
            detail, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT, break_on_hyphens=False
        )


def _outcome(outcome: Outcome) -> str:
    contract = outcome.contract
    if contract is None or outcome.tricks is None:
        return "passed out"
    over = outcome.tricks - BOOK_TRICKS - contract.bid.level
    made = f"down {-over}" if over < 0 else f"made +{over}" if over else "made"
    return f"{_contracts((contract,))}, {made}, {_score(outcome.score)}"


def _contracts(contracts: tuple[Contract, ...]) -> str:
    declarers: dict[str, list[str]] = {}
    for contract in contracts:
        declarers.setdefault(contract.bid.pretty + "X" * contract.doubled, []).append(str(contract.declarer))
    return " or ".join(f"{bid} by {'/'.join(seats)}" for bid, seats in declarers.items()) or "passed out"


def _score(score: int) -> str:
    return f"{'NS' if score > 0 else 'EW'} +{abs(score)}" if score else "no score"


def _printable(text: str) -> str:
    """A name or note from a file must not steer the terminal."""
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text)
