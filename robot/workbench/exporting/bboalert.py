"""Rows for the BBOalert browser add-on, which alerts every call that has one."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import dropwhile

from ...engine.auction.position import Position
from ...engine.tables.rulebook import Rulebook
from ...explain.meanings import name_of
from ...explain.words import notices
from ...table.calls import PASS, Call
from ...table.seats import Seat
from ...table.strains import SUITS
from ..checking.lineage import keeps_to_the_book
from ..disclosure import disclosure_of, own_words
from ..holders import choosable
from .contents import chapters, first_of, one_line, opening_passes, require_an_auction
from .endings import CallAfter, calls_made, common_endings, name_by_ending

_AUCTIONS = 1500
_DEALS_FOR_EACH = 8
_NO_ALERT = "@I"
_BOX_WIDTH = 69
"""What Bridge Base's explanation box holds. The add-on sends what follows a # as a chat message."""
_CALLS = {"P": "--", "X": "Db", "XX": "Rd"}
_PLAIN = str.maketrans(
    {",": ";", "#": " ", "\\": "/", "<": "‹", ">": "›", "%": " per cent", "@": " at "}
    | {suit.symbol: f"!{suit.letter}" for suit in SUITS}
)


def render(rulebook: Rulebook, opponents: Rulebook, auctions: int | None) -> str:
    """The add-on takes the last row that matches, so the general ones come first."""
    require_an_auction(rulebook, "BBOalert")
    auctions = auctions or _AUCTIONS
    positions = (each for chapter in chapters(rulebook, opponents, auctions) for each in chapter.positions)
    contexts = dict.fromkeys(position.auction.calls[opening_passes(position) :] for position in positions)
    rows = dict(row for calls in contexts for row in _rows(rulebook, opponents, calls))
    made = calls_made(rulebook, opponents, _DEALS_FOR_EACH * auctions)
    names = {key: _name(after) for key, after in made.items()}
    endings = common_endings(names)
    for key, after in made.items():
        for_any_seat = tuple(dropwhile(lambda call: call is PASS, key[0])), key[1]
        if rows.keys().isdisjoint((key, for_any_seat)) and (names[key] or name_by_ending(endings, *key)):
            rows[key] = _explanation(after) if names[key] else _NO_ALERT
    lines = [
        *(
            f"/{_context(calls)}$/,{_call(call)},{_boxed(name, []) or _NO_ALERT}"
            for (calls, call), name in endings.items()
        ),
        *(
            f"{_context(calls)},{_call(call)},{text}"
            for (calls, call), text in sorted(rows.items(), key=_seat)
        ),
    ]
    return "\n".join((f"BBOalert,{_text(rulebook.system.title)}", *lines)) + "\n"


def _rows(ours: Rulebook, theirs: Rulebook, calls: tuple[Call, ...]) -> Iterator[tuple[CallAfter, str]]:
    """A row for any seat, then one for each later seat in which the call means something else."""
    usual: dict[Call, str] = {}
    for passes in range(len(Seat)):
        start = first_of(theirs, ours) if (passes + len(calls)) % 2 else first_of(ours, theirs)
        position = start.extended((PASS,) * passes + calls)
        if not keeps_to_the_book(position):
            continue
        for call in sorted({candidate.call for candidate in choosable(position)}):
            after = position.after(call)
            if (_name(after) or call in usual) and usual.get(call) != name_of(after):
                yield (position.auction.calls, call), _explanation(after)
                usual |= {} if passes else {call: name_of(after)}


def _seat(row: tuple[CallAfter, str]) -> bool:
    return row[0][0][:1] == (PASS,)


def _name(after: Position) -> str:
    """Empty if the opponents need not be told."""
    if after.signal.alert or any(c.rule and c.rule.flags.announced for c in after.reading.live):
        return own_words(after) or name_of(after)
    return ""


def _context(calls: tuple[Call, ...]) -> str:
    return "".join(map(_call, calls))


def _call(call: Call) -> str:
    return _CALLS.get(str(call), str(call)[:2])


def _explanation(after: Position) -> str:
    if words := own_words(after):
        return _boxed(words, [])
    name = name_of(after)
    said = (notice for notice in notices(after.signal, after.force, name) if notice != "alert")
    return _boxed(name, [disclosure_of(after).promise, *said])


def _boxed(name: str, details: list[str]) -> str:
    name = _text(name)
    whole = "; ".join((name, *map(_text, filter(None, details))))
    if len(whole) <= _BOX_WIDTH:
        return whole
    return f"{name if len(name) <= _BOX_WIDTH else name[: _BOX_WIDTH - 3] + '...'}#{whole}"


def _text(words: str) -> str:
    return one_line(words).translate(_PLAIN)
