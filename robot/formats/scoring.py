"""PBN's Scoring tag, in the words of --scoring."""

from __future__ import annotations

import re
from dataclasses import replace

from .board import Board, Tag

_WRITTEN = {"imps": "IMP", "matchpoints": "MP", "rubber": "Rubber"}
_SIGNS = {
    "rubber": r"rubber|chicago|cavendish|total",
    "imps": r"\b(?:cross|x)?[- ]?imp|butler",
    "matchpoints": r"\b(?:e?mp|match ?point|bam\b|board.a.match|point.a.board|instant)",
}


def scoring_of(board: Board) -> str | None:
    """None if the board does not say, or names a method that is like none of ours."""
    value = board.tag("Scoring").lower()
    return next((scoring for scoring, sign in _SIGNS.items() if re.search(sign, value)), None)


def with_scoring(board: Board, scoring: str) -> Board:
    if scoring_of(board) == scoring:
        return board
    others = (tag for tag in board.tags if tag.name != "Scoring")
    return replace(board, tags=(Tag("Scoring", _WRITTEN[scoring]), *others))
