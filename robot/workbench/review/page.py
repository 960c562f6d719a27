"""A review as one HTML page that needs no other file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ...table.drawing import call_rows
from ...table.templating import template
from . import text
from .record import ReviewedBoard
from .summary import Summary


def page(title: str, reviews: Iterable[ReviewedBoard], summary: Summary) -> Iterator[str]:
    """`summary` is read once the reviews have run out."""
    boards = ((review, _rows(review)) for review in reviews)
    first = list(islice(boards, 1))  # A file that cannot be reviewed gets no half of a page.
    yield from template("review.html").generate(
        title=title, boards=chain(first, boards), summary=summary, words=text
    )


def review_html(review: ReviewedBoard) -> str:
    return template("reviewed-board.html").render(review=review, rows=_rows(review), words=text)


def _rows(review: ReviewedBoard) -> list[list[int | str]]:
    """Each cell is a call's place in the auction."""
    auction = review.auction
    return call_rows(auction.callers, range(len(auction.calls)), auction.turn)
