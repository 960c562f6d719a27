"""Boards as LIN, one a line, in the shape that Bridge Base takes as an uploaded set of deals."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...games.auction import Auction
from ...table.calls import DOUBLE, PASS, REDOUBLE
from ...table.errors import IllegalCallError
from ...table.hands import Hand, format_holding
from ...table.seats import Seat, Vulnerability
from ...table.strains import SUITS_DOWNWARDS
from ..board import DUPLICATE, Board, remark_text
from ..notation import flattened
from ..play import winner

HEADER = ""
_FROM_SOUTH = tuple(map(Seat.SOUTH.left, range(4)))
_VULNERABLE = dict(zip(Vulnerability, "oneb", strict=True))
_LETTER_CALLS = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}


def write(board: Board, lost: set[str]) -> str:
    if board.laws is not DUPLICATE and board.calls and not _reads_as_duplicate(board):
        lost.add("the auction and result of another game")
        board = board.with_calls(())
    return "".join(f"{key}|{_text(value, lost)}|" for key, value in _pairs(board, lost)) + "\n"


def _reads_as_duplicate(board: Board) -> bool:
    """Whether the same players would seem to make the calls. LIN cannot name a game."""
    ours = board.auction
    try:
        plain = Auction(DUPLICATE, ours.dealer).extended(ours.calls)
    except IllegalCallError:
        return False
    return (plain.callers, plain.turn) == (ours.callers, ours.turn)


def _pairs(board: Board, lost: set[str]) -> Iterator[tuple[str, str]]:
    kept = {"Description"} if board.number is None else set()
    if board.number is not None:
        room = board.tag("Room").title()
        if room in ("Open", "Closed"):
            kept.add("Room")
        yield "qx", f"{'c' if room == 'Closed' else 'o'}{board.number}" + ",Open room" * (room == "Open")
    if any("," in name for name in board.players):
        lost.add("commas in names")
    # Written even when empty, because other programs find the start of a board by it.
    yield "pn", ",".join(board.players[seat].replace(", ", " ").replace(",", " ") for seat in _FROM_SOUTH)
    yield "st", ""
    dealer = _FROM_SOUTH.index(board.conditions.dealer) + 1
    yield "md", f"{dealer}" + ",".join(_hand(board.hands[seat]) for seat in _FROM_SOUTH)
    yield "rh", ""
    if heading := board.tag("Description") if board.number is None else f"Board {board.number}":
        yield "ah", heading
    yield "sv", _VULNERABLE[board.conditions.vul]
    yield from _commentary((comment.text for comment in board.comments), lost)
    for call, alert, note, remarks in board.calls:
        yield "mb", (_LETTER_CALLS.get(call) or str(call).replace("NT", "N")) + "!" * alert
        if note:
            yield "an", note
        yield from _commentary((mark for mark in remarks if mark != "!"), lost)
    yield "pg", ""
    yield from _play_and_result(board, lost)
    lost.update(
        f"the {tag.name} tag" for tag in board.tags if tag.name not in kept and (tag.value or tag.rows)
    )
    if any(board.conditions.score + board.conditions.games):
        lost.add("the rubber score")
    if board.is_paused:
        lost.add("the mark that the board is to be continued")


def _play_and_result(board: Board, lost: set[str]) -> Iterator[tuple[str, str]]:
    has_other_declarer = (
        board.laws is not DUPLICATE and board.contract != board.with_calls(board.calls).contract
    )
    if board.stated_contract or has_other_declarer:
        lost.add("a contract that the auction does not lead to, with its play and result")
        return
    contract = board.contract
    for index, (seat, card, note, remarks) in enumerate(board.play):
        if card is None or contract is None:
            lost.add("the play after a card that is not recorded" if contract else "play without a contract")
            break
        if index % 4 == 0 and board.hands[seat] is None:
            last_trick = board.play[index - 4 : index] if index else ()
            if seat != (winner(last_trick, contract.bid.strain) if index else contract.declarer.left()):
                lost.add("the play after an unknown hand leads out of turn")
                break
        yield "pc", str(card)
        if note:
            lost.add("notes on cards")
        yield from _commentary((mark for mark in remarks if mark != "^L"), lost)
        if index % 4 == 3:
            yield "pg", ""
    if board.tricks is not None:
        yield "mc", str(board.tricks)


def _commentary(remarks: Iterable[str], lost: set[str]) -> Iterator[tuple[str, str]]:
    for mark in remarks:
        if text := remark_text(mark):
            yield "at", " ".join(text.split())
        elif mark[:1] not in "{;":
            lost.add("% lines" if mark[0] == "%" else "annotation marks")


def _hand(hand: Hand | None) -> str:
    return "".join(s.letter + format_holding(hand.holdings[s]) for s in SUITS_DOWNWARDS) if hand else ""


def _text(value: str, lost: set[str]) -> str:
    """LIN has no escapes."""
    flat = flattened(value, lost)
    if "|" in flat:
        lost.add("each | in names and notes (now /)")
    return flat.replace("|", "/")
