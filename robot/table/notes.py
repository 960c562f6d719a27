"""What the table was told of a call: an alert, an explanation, or both."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from .calls import marked_calls
from .errors import InvalidValueError

MAX_NOTE_CHARACTERS = 1000


class Note(NamedTuple):
    alert: bool
    text: str = ""

    @classmethod
    def of(cls, alert: bool, text: str) -> Note:
        if len(text) > MAX_NOTE_CHARACTERS:
            raise InvalidValueError(f"a note is longer than the limit of {MAX_NOTE_CHARACTERS:,} characters")
        return cls(alert, " ".join(text.split()))


Notes = Mapping[int, Note]
"""By the call's place in the auction, counting from 0."""
GivenNotes = Iterable[Mapping[str, Any]] | Mapping[int, str]


def notes_in(auction: str, *, shorthand: bool = True) -> dict[int, Note]:
    """Those written into an auction: 1C! is an alert, and 1C{16+ hcp} an alert with its explanation."""
    marked = enumerate(marked_calls(auction, shorthand))
    return {index: Note.of(True, text) for index, (_, text) in marked if text is not None}


def parse_notes(given: object) -> dict[int, Note]:
    """From records such as {"index": 0, "alert": true, "note": "…"}, or from explanations by index."""
    if isinstance(given, Mapping):
        given = [{"index": index, "alert": True, "note": text} for index, text in given.items()]
    if not isinstance(given, list | tuple):
        raise InvalidValueError('"notes" must be a list such as [{"index": 0, "note": "16+ HCP"}]')
    notes = {}
    for entry in given:
        record = entry if isinstance(entry, Mapping) else {}
        index, alert, text = record.get("index"), record.get("alert") or False, record.get("note") or ""
        if type(index) is not int or index < 0 or not isinstance(alert, bool) or not isinstance(text, str):
            raise InvalidValueError(
                'a note has an "index" counted from 0, and "note" as text or "alert" as true or false'
            )
        if alert or text.strip():
            notes[index] = Note.of(alert, text)
    return notes


def notes_json(notes: Notes) -> list[dict[str, Any]]:
    return [{"index": index, "alert": note.alert, "note": note.text} for index, note in sorted(notes.items())]
