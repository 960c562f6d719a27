"""Boards for people: as text, and as a quiz with its answer sheet."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from re import sub

from ...explain import layout
from ...formats.board import Board
from ...games.auction import Auction
from ...games.laws import Laws
from ...table.hands import Hand, format_holding
from ...table.seats import SEATS
from ...table.strains import SUITS_DOWNWARDS
from .search import Found, Question

_STYLE = """
body { font: 16px/1.4 Georgia, serif; max-width: 60em; margin: 2em auto; padding: 0 1em; color: #111 }
h1 { font-size: 1.5em } h2 { font-size: 1.05em; margin: 0 }
p, ul { margin: .4em 0 } ul { padding-left: 1.2em }
.sheet { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(19em, 100%), 1fr)); gap: 1em }
article { border: 1px solid #bbb; border-radius: 4px; padding: .7em; break-inside: avoid }
.answers { break-before: page; margin-top: 3em }
.conditions, .more { color: #555; font-size: .85em } .red { color: #b00 }
.pair { display: flex; gap: 1.2em; align-items: start; margin: .5em 0 } .hand { white-space: nowrap }
table { border-collapse: collapse } th, td { padding: 0 .45em 0 0; text-align: left; white-space: nowrap }
th { font-weight: normal; border-bottom: 1px solid #bbb }
.deal { display: grid; grid-template: ". N ." "W . E" ". S ." / 1fr 1fr 1fr; font-size: .85em }
@media print { body { margin: 0; font-size: 10.5pt } .sheet { grid-template-columns: 1fr 1fr } }
"""


def board_text(board: Board, laws: Laws) -> str:
    assert board.deal
    auction = _auction(board, laws)
    notes = (
        layout.call_line(seat, made.call, made.note, ["alert"] * made.alert)
        for seat, made in zip(auction.callers, board.calls, strict=True)
        if made.note
    )
    parts = (
        f"Board {board.number}. {_conditions(board)}\n{layout.deal_lines(board.deal)}",
        layout.auction_diagram(auction),
        "\n".join([*notes, layout.contract_line(auction)]),
    )
    return "\n\n".join(parts) + "\n\n"


def quiz_html(found: Sequence[Found], laws: Laws, system_title: str) -> str:
    """One page that needs no other file. The answers start on a new sheet of paper."""
    asked = [(board, question) for board, question in found if question]
    title = _text(f"Bidding quiz: {system_title}")
    questions, answers = ("\n".join(write(*pair, laws) for pair in asked) for write in (_question, _answer))
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(f"Bidding quiz: {system_title}")}</title>
<style>{_STYLE}</style>
</head>
<body>
<section><h1>{title}</h1><div class="sheet">
{questions}
</div></section>
<section class="answers"><h1>Answers</h1><div class="sheet">
{answers}
</div></section>
</body>
</html>
"""


def _question(board: Board, question: Question, laws: Laws) -> str:
    so_far = _auction(board, laws, question.turn)
    assert board.deal and so_far.turn is not None
    return (
        f"<article><h2>{board.number}. You are {so_far.turn}</h2>"
        f'<p class="conditions">{_text(_conditions(board))}</p>'
        f'<div class="pair">{_hand(board.deal[so_far.turn])}{_diagram(so_far)}</div>'
        "<p>Your call: __________</p></article>"
    )


def _answer(board: Board, question: Question, laws: Laws) -> str:
    assert board.deal
    auction, call = _auction(board, laws), board.calls[question.turn].call
    reasons = "".join(f"<li>{_text(reason)}</li>" for reason in question.reasons)
    others = "".join(f'<p class="more">{_text(line)}</p>' for line in question.alternatives)
    hands = "".join(f'<div style="grid-area: {s.letter}">{_hand(board.deal[s])}</div>' for s in SEATS)
    return (
        f"<article><h2>{board.number}. {_text(f'{call.pretty}: {question.meaning}')}</h2>"
        f'<ul>{reasons}</ul>{others}<div class="deal">{hands}</div>'
        f'<div class="pair">{_diagram(auction)}</div>'
        f"<p>{_text(layout.contract_line(auction))}</p></article>"
    )


def _auction(board: Board, laws: Laws, turns: int | None = None) -> Auction:
    return Auction(laws, board.conditions.dealer).extended(made.call for made in board.calls[:turns])


def _conditions(board: Board) -> str:
    line = layout.conditions_line(board.conditions)
    return f"Dealer {board.conditions.dealer}." + f" {line}." * bool(line)


def _hand(hand: Hand) -> str:
    holdings = ((suit.symbol, format_holding(hand.holdings[suit])) for suit in SUITS_DOWNWARDS)
    lines = (_text(f"{symbol} {cards.replace('T', '10') or '—'}") for symbol, cards in holdings)
    return f'<div class="hand">{"<br>".join(lines)}</div>'


def _diagram(auction: Auction) -> str:
    heading, *rows = layout.auction_rows(auction)
    cells = ["".join(f"<th>{name}</th>" for name in heading)]
    cells += ["".join(f"<td>{_text(cell)}</td>" for cell in row) for row in rows]
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"


def _text(words: str) -> str:
    return sub("[♥♦]", r'<span class="red">\g<0></span>', escape(words))
