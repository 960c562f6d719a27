"""Answers and auctions laid out as plain text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from textwrap import wrap

from ..engine.conditions.values import counted
from ..games.auction import Auction
from ..games.laws import Laws
from ..table.calls import Call
from ..table.deals import Deal
from ..table.drawing import call_rows, short_name
from ..table.hands import Hand
from ..table.seats import SEATS, BoardConditions, Seat, Vulnerability
from .answers import Answer
from .cards import CardAnswer
from .meanings import Meaning
from .words import contract_name, titled

_COLUMN = 7
_WIDTH = 100
_MOST_WAYS = 2
_UNDER_A_CALL, _UNDER_A_SEATS_CALL = " " * 6, " " * 13
_VULNERABLE = {"ns": "North-South", "ew": "East-West", "both": "both"}


def hand_line(hand: Hand) -> str:
    return f"{hand.pretty}      {counted(hand).points} HCP, {'-'.join(map(str, hand.lengths[::-1]))}"


def conditions_line(conditions: BoardConditions, laws: Laws | None = None) -> str:
    """Only what differs from love all, and matters under the laws."""
    matters = laws is None or any(laws.is_vulnerable(conditions, seat) for seat in SEATS)
    is_told = matters and conditions.vul is not Vulnerability.NONE
    parts = [f"{_VULNERABLE[conditions.vul]} vulnerable"] if is_told else []
    for name, (north_south, east_west) in (("score", conditions.score), ("games", conditions.games)):
        parts += [f"{name} {north_south}-{east_west}"] if north_south or east_west else []
    line = ", ".join(parts)
    return line[:1].upper() + line[1:]


def auction_diagram(auction: Auction) -> str:
    return "\n".join("".join(cell.ljust(_COLUMN) for cell in row).rstrip() for row in auction_rows(auction))


def auction_rows(auction: Auction) -> list[list[str]]:
    return call_rows(auction.callers, list(map(short_name, auction.calls)), auction.turn)


def deal_lines(deal: Deal) -> str:
    width = max(len(hand.pretty) for hand in deal.hands)
    return "\n".join(
        f"{seat!s:6} {deal[seat].pretty:{width}}  {counted(deal[seat]).points:2} HCP" for seat in SEATS
    )


def contract_line(auction: Auction) -> str:
    return f"{contract_name(auction.contract)}." if auction.contract else "Passed out."


def samples_text(answer: Answer, count: int) -> str:
    samples = answer.judgement.samples(count) if answer.judgement else []
    return "\n\n".join(f"{deal_lines(sample.deal)}\n{sample}" for sample in samples)


def card_text(answer: CardAnswer, verb: str) -> str:
    return answer.text(verb)


def call_line(seat: Seat | None, call: Call, meaning: str, notices: Sequence[str]) -> str:
    return f"{'' if seat is None else f'{seat!s:7}'}{short_name(call):5} {titled(meaning, notices)}"


def meanings_text(meanings: Iterable[Meaning], with_seats: bool) -> str:
    lines = []
    indent = _UNDER_A_SEATS_CALL if with_seats else _UNDER_A_CALL
    for meaning in meanings:
        lines.append(
            call_line(meaning.seat if with_seats else None, meaning.call, meaning.meaning, meaning.notices)
        )
        ways = meaning.needs if len(meaning.needs) <= _MOST_WAYS + 1 else meaning.needs[:_MOST_WAYS]
        details = [f"{'or ' * bool(n)}{need}" for n, need in enumerate(ways)]
        if unsaid := len(meaning.needs) - len(ways):
            details.append(f"or one of {unsaid} other kinds of hand")
        if meaning.promise and (with_seats or not details) and [meaning.promise] != details:
            details.append(f"in all: {meaning.promise}")
        for detail in (meaning.principle, *details, meaning.caution):
            lines += _wrapped(detail, indent)
    return "\n".join(lines)


def reasoned_calls(seats: Iterable[Seat], answers: Iterable[Answer]) -> str:
    lines = []
    for seat, answer in zip(seats, answers, strict=True):
        lines.append(call_line(seat, answer.call, answer.meaning, answer.notices))
        lines += _wrapped(answer.principle, _UNDER_A_SEATS_CALL)
        lines += _wrapped("; ".join(answer.reasons), _UNDER_A_SEATS_CALL)
    return "\n".join(lines)


def _wrapped(text: str, indent: str) -> list[str]:
    return wrap(text, _WIDTH, initial_indent=indent, subsequent_indent=indent + "   ", break_on_hyphens=False)
