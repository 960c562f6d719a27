"""A system as notes for people, and as files for other programs."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from ...table.errors import InvalidValueError, did_you_mean, quoted

if TYPE_CHECKING:
    from ...engine.tables.rulebook import Rulebook

FORMATS = ("html", "card", "markdown", "bml", "bboalert")
NOTES = ("html", "markdown")
"""The formats that have a place for the judgement tables."""


def export_system(
    rulebook: Rulebook,
    to: str,
    auctions: int | None = None,
    *,
    judgement: bool = False,
    opponents: Rulebook | None = None,
) -> str:
    """The whole text. `auctions` is how many of the commonest to write out, beside one for each rule."""
    if to not in FORMATS:
        raise InvalidValueError(f"{quoted(to)} is not a format{did_you_mean(to, FORMATS)}")
    render = import_module(f".{to}", __name__).render
    given = rulebook, opponents or rulebook, auctions
    text: str = render(*given, judgement) if to in NOTES else render(*given)
    return text
