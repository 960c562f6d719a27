"""Hands and auctions as HTML. Styles are inline, since a notebook keeps no style sheet."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import TypeVar

from .calls import Call
from .hands import Hand, format_holding
from .seats import SEATS, Seat
from .strains import SUITS_DOWNWARDS

T = TypeVar("T")

_CELL = "padding:.1em .5em .1em 0;text-align:left;white-space:nowrap"


def call_rows(callers: Sequence[Seat], cells: Sequence[T], turn: Seat | None) -> list[list[T | str]]:
    """The seats' names, then a row for each round, with a question mark for the player on turn."""
    placed: list[T | str] = []
    made: list[tuple[Seat, T | str]] = list(zip(callers, cells, strict=True))
    for seat, cell in made + ([] if turn is None else [(turn, "?")]):
        placed += [""] * ((seat - len(placed)) % 4) + [cell]
    return [list(map(str, SEATS)), *(placed[start : start + 4] for start in range(0, len(placed), 4))]


def short_name(call: Call) -> str:
    return {"X": "Dbl", "XX": "Rdbl"}.get(str(call), call.pretty)


def text_html(words: str) -> str:
    return re.sub("[♥♦]", r'<span style="color:#c22">\g<0></span>', escape(words))


def lines_html(text: str) -> str:
    return f'<div style="white-space:pre-wrap">{text_html(text)}</div>'


def hand_html(hand: Hand) -> str:
    holdings = ((suit.symbol, format_holding(hand.holdings[suit])) for suit in SUITS_DOWNWARDS)
    lines = (text_html(f"{symbol} {cards.replace('T', '10') or '—'}") for symbol, cards in holdings)
    return f'<div style="white-space:nowrap">{"<br>".join(lines)}</div>'


def deal_html(hands: Sequence[Hand | None], captions: Sequence[str] = ("", "", "", "")) -> str:
    """Round the compass, North's hand first. A seat's name stands in for an empty caption."""
    places = (
        f'<div style="grid-area:{seat.letter}"><small style="opacity:.7;overflow-wrap:anywhere">'
        f"{escape(caption or str(seat))}</small>{hand_html(hand) if hand else '<div>unknown</div>'}</div>"
        for seat, hand, caption in zip(SEATS, hands, captions, strict=True)
    )
    grid = "display:inline-grid;grid-template-areas:'. N .' 'W . E' '. S .';grid-auto-columns:minmax(0,7em)"
    return f'<div style="{grid}">{"".join(places)}</div>'


def auction_html(callers: Sequence[Seat], cells: Sequence[str], turn: Seat | None) -> str:
    """`cells` is HTML, one for each call."""
    heading, *rows = call_rows(callers, cells, turn)
    lines = ["".join(f'<th style="{_CELL};border-bottom:1px solid #999">{name}</th>' for name in heading)]
    lines += ["".join(f'<td style="{_CELL}">{cell}</td>' for cell in row) for row in rows]
    return f'<table style="border-collapse:collapse">{"".join(f"<tr>{line}</tr>" for line in lines)}</table>'


def side_by_side(parts: Iterable[str]) -> str:
    return f'<div style="display:flex;flex-wrap:wrap;gap:1em 2em;align-items:start">{"".join(parts)}</div>'
