"""A review as one HTML page that needs no other file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape

from ...table.drawing import auction_html, deal_html, page_start, short_name, side_by_side, text_html
from ...table.seats import SEATS
from . import text
from .boards import Review
from .summary import Summary
from .verdicts import Verdict

_COLOURS = {
    "agrees": "#2a82",
    "alternative": "#28d4",
    "close": "#eb05",
    "misdescribes": "#e335",
    "unjudged": "#8884",
}
_STYLE = """
body { font: 16px/1.4 system-ui, sans-serif; max-width: 54em; margin: 2em auto; padding: 0 1em }
article, section { border-top: 1px solid #bbb; margin-top: 1.5em; break-inside: avoid }
h1, h2, p, li { overflow-wrap: anywhere } h1 { font-size: 1.5em } h2 { font-size: 1.15em }
"""


def page(title: str, reviews: Iterable[Review], summary: Summary) -> Iterator[str]:
    """`summary` is read once the reviews have run out."""
    head = page_start(title, _STYLE)
    head += f'<h1>{escape(title)}</h1>\n<p><a href="#summary">Go to the summary</a></p>\n'
    for review in reviews:
        yield f"{head}{review_html(review)}\n"
        head = ""
    mistakes = "".join(f"<li>{text_html(line)}</li>" for line in summary.commonest)
    yield (
        f'{head}<section id="summary"><h2>Summary</h2><p>{escape(summary.totals)}</p>'
        f"<p>{summary.heading}</p><ol>{mistakes}</ol></section>\n</body>\n</html>\n"
    )


def review_html(review: Review) -> str:
    board, auction = review.board, review.auction
    captions = [f"{seat}: {name}" if name else "" for seat, name in zip(SEATS, board.players, strict=True)]
    cells = [
        _marked(short_name(made.call) + "!" * made.alert, review.verdicts.get(index), made.note)
        for index, made in enumerate(board.calls)
    ]
    results = "".join(f"<br><b>{name}:</b> {text_html(words)}" for name, words in text.results(review))
    bidding = f"{auction_html(auction.callers, cells, auction.turn)}<small>{results}</small>"
    diagrams = side_by_side([deal_html(board.hands, captions), f'<div style="flex:1 1 16em">{bidding}</div>'])
    verdicts = "".join(_verdict_html(verdict) for verdict in text.worth_listing(review))
    return (
        f"<article><h2>{escape(text.title(review))}</h2><p>{escape(text.circumstances(review))}</p>"
        f"{diagrams}{verdicts}</article>"
    )


def _verdict_html(verdict: Verdict) -> str:
    call = _marked(f"{verdict.seat} {short_name(verdict.call)}", verdict)
    headline = text_html(text.headline(verdict))
    details = "".join(f"<br>{text_html(detail)}" for detail in text.details(verdict))
    return (
        f'<p style="margin:.4em 0;padding-left:1.5em;text-indent:-1.5em">'
        f"{call} {f'<b>{headline}</b>' if details else headline}{details}</p>"
    )


def _marked(words: str, verdict: Verdict | None, note: str = "") -> str:
    colour = _COLOURS[verdict.kind] if verdict else "none"
    hint = f' title="{escape(note)}"' * bool(note)
    return (
        f'<span{hint} style="background:{colour};padding:0 .3em;border-radius:3px">{text_html(words)}</span>'
    )
