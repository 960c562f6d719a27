"""Boards for people: as text, and as a quiz with its answer sheet."""

from __future__ import annotations

from collections.abc import Sequence

from ...explain import layout
from ...formats.board import Board
from ...games.auction import Auction
from ...games.laws import Laws
from ...table.drawing import deal_html, hand_html, page_start, text_html
from .search import Found, Question

_STYLE = """
body { font: 16px/1.4 Georgia, serif; max-width: 60em; margin: 2em auto; padding: 0 1em; color: #111 }
h1 { font-size: 1.5em } h2 { font-size: 1.05em; margin: 0 }
p, ul { margin: .4em 0 } ul { padding-left: 1.2em }
.sheet { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(19em, 100%), 1fr)); gap: 1em }
article { border: 1px solid #bbb; border-radius: 4px; padding: .7em; break-inside: avoid }
.answers { break-before: page; margin-top: 3em }
.conditions, .more { color: #555; font-size: .85em }
.pair { display: flex; gap: 1.2em; align-items: start; margin: .5em 0 }
th { font-weight: normal } .deal { font-size: .85em }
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
    title = f"Bidding quiz: {system_title}"
    questions, answers = ("\n".join(write(*pair, laws) for pair in asked) for write in (_question, _answer))
    return f"""{page_start(title, _STYLE)}<section><h1>{text_html(title)}</h1><div class="sheet">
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
        f'<p class="conditions">{text_html(_conditions(board))}</p>'
        f'<div class="pair">{hand_html(board.deal[so_far.turn])}{so_far._repr_html_()}</div>'
        "<p>Your call: __________</p></article>"
    )


def _answer(board: Board, question: Question, laws: Laws) -> str:
    assert board.deal
    auction, call = _auction(board, laws), board.calls[question.turn].call
    reasons = "".join(f"<li>{text_html(reason)}</li>" for reason in question.reasons)
    others = "".join(f'<p class="more">{text_html(line)}</p>' for line in question.alternatives)
    return (
        f"<article><h2>{board.number}. {text_html(f'{call.pretty}: {question.meaning}')}</h2>"
        f'<ul>{reasons}</ul>{others}<div class="deal">{deal_html(board.hands)}</div>'
        f'<div class="pair">{auction._repr_html_()}</div>'
        f"<p>{text_html(layout.contract_line(auction))}</p></article>"
    )


def _auction(board: Board, laws: Laws, turns: int | None = None) -> Auction:
    return Auction(laws, board.conditions.dealer).extended(made.call for made in board.calls[:turns])


def _conditions(board: Board) -> str:
    line = layout.conditions_line(board.conditions)
    return f"Dealer {board.conditions.dealer}." + f" {line}." * bool(line)
