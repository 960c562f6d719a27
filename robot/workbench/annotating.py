"""An auction's calls with their meanings, as board files hold them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..engine.auction.position import Position
from ..engine.tables.candidates import Candidate
from ..explain.shown import promise
from ..explain.words import notices
from ..formats.board import MadeCall
from ..table.calls import PASS


def annotated(end: Position, choices: Sequence[Candidate], *, in_full: bool = True) -> Iterator[MadeCall]:
    """A note names the rule; in full, it adds all that the player has promised. A plain pass has none."""
    for (_, after), choice in zip(end.history(), choices, strict=True):
        note = "" if choice.call is PASS and not after.signal.alert else choice.name
        if note and in_full:
            said = [word for word in notices(after.signal, after.force, note) if word != "alert"]
            promised = promise(after.reading)
            parts = [note, promised and f"promises {promised}", ", ".join(said)]
            note = ". ".join(part[0].upper() + part[1:] for part in parts if part)
        yield MadeCall(choice.call, after.signal.alert, note)
