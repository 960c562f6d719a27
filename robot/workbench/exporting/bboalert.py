"""Rows for the BBOalert browser add-on, which alerts every call that has one."""

from __future__ import annotations

from collections.abc import Iterator

from ...engine.auction.position import Position
from ...engine.tables.rulebook import Rulebook
from ...explain.meanings import meaning_of, name_of
from ...table.calls import PASS, Call
from ...table.seats import Seat
from ...table.strains import SUITS
from ..checking.lineage import keeps_to_the_book
from ..holders import choosable
from .contents import chapters, first_of, one_line, opening_passes, require_an_auction

_AUCTIONS = 1500
_BOX_WIDTH = 39
"""What Bridge Base's explanation box holds. The add-on sends what follows a # as a chat message."""
_CALLS = {"P": "--", "X": "Db", "XX": "Rd"}
_PLAIN = str.maketrans(
    {",": ";", "#": " ", "\\": "/", "<": "‹", ">": "›", "%": " per cent", "@": " at "}
    | {suit.symbol: f"!{suit.letter}" for suit in SUITS}
)


def render(rulebook: Rulebook, auctions: int | None) -> str:
    require_an_auction(rulebook, "BBOalert")
    start = first_of(rulebook)
    positions = (
        position for chapter in chapters(rulebook, auctions or _AUCTIONS) for position in chapter.positions
    )
    contexts = dict.fromkeys(position.auction.calls[opening_passes(position) :] for position in positions)
    rows = [row for calls in contexts for row in _rows(start, calls)]
    return "\n".join((f"BBOalert,{_text(rulebook.system.title)}", *rows)) + "\n"


def _rows(start: Position, calls: tuple[Call, ...]) -> Iterator[str]:
    """A row for any seat, then one for each later seat in which the call means something else."""
    usual: dict[Call, str] = {}
    for passes in range(len(Seat)):
        position = start.extended((PASS,) * passes + calls)
        if not keeps_to_the_book(position):
            continue
        for call in sorted({candidate.call for candidate in choosable(position)}):
            after = position.after(call)
            if (after.signal.alert or call in usual) and usual.get(call) != name_of(after):
                yield f"{''.join(map(_call, position.auction.calls))},{_call(call)},{_explanation(after)}"
                usual |= {} if passes else {call: name_of(after)}


def _call(call: Call) -> str:
    return _CALLS.get(str(call), str(call)[:2])


def _explanation(after: Position) -> str:
    meaning = meaning_of(after, Seat.NORTH)
    name = _text(meaning.meaning)
    details = [meaning.promise, *(notice for notice in meaning.notices if notice != "alert")]
    whole = "; ".join((name, *map(_text, filter(None, details))))
    if len(whole) <= _BOX_WIDTH:
        return whole
    return f"{name if len(name) <= _BOX_WIDTH else name[: _BOX_WIDTH - 3] + '...'}#{whole}"


def _text(words: str) -> str:
    return one_line(words).translate(_PLAIN)
