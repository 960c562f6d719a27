"""The full notes, as one page that can be searched and printed."""

from __future__ import annotations

from typing import NamedTuple

from ...engine.auction.position import Position
from ...engine.tables.rulebook import Rulebook
from ...explain.meanings import name_of
from ...table.calls import PASS
from ...table.templating import template
from ..checking.findings import percent
from ..tree import Branch, branches
from .contents import chapters, general_tables, heading, is_plain, opening_passes, settings


class _Row(NamedTuple):
    branch: Branch
    onward: str
    """The anchor of the auction that follows, if the notes have it."""
    share: str


class _Article(NamedTuple):
    anchor: str
    heading: str
    after: str
    rows: list[_Row]


def render(rulebook: Rulebook, opponents: Rulebook, auctions: int | None, judgement: bool) -> str:
    parts = chapters(rulebook, opponents, auctions)
    return template("notes.html").render(
        title=rulebook.system.title,
        about=rulebook.system.about,
        settings=settings(rulebook),
        chapters=[(chapter.title, map(_article, chapter.positions)) for chapter in parts],
        anchors={_anchor(position) for chapter in parts for position in chapter.positions},
        general=list(general_tables(rulebook, judgement)),
    )


def _article(position: Position) -> _Article:
    anchor = _anchor(position)
    rows = [
        _Row(branch, f"{anchor}-{branch.call}-{PASS}", percent(branch.share).replace("under ", "<"))
        for branch in branches(position, floor=False)
    ]
    spoken = (after for _, after in reversed(list(position.history())) if after.reading.call is not PASS)
    last = next(spoken, None)
    return _Article(anchor, heading(position), name_of(last) if last and last.reading.own else "", rows)


def _anchor(position: Position) -> str:
    is_linked = is_plain(position) and not opening_passes(position)
    return "-".join(("after", *map(str, position.auction.calls))) if is_linked else ""
