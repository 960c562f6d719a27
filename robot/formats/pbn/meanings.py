"""The note of a call that is not alerted, kept as commentary: to other programs, every Note is an alert."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ...table.calls import Call
from ...table.strains import Strain
from ..board import Comment, MadeCall, remark_text
from ..notation import flattened

_MEANING = re.compile(r"Call ([0-9]{1,3}), (\w+): (.+)")


def says_natural(note: str, call: Call) -> bool:
    """Whether a Note only says that a call is what it seems. Some programs explain every call in one."""
    signs = [r"^\W*(?:nat(?:ural)?|to play)\b"]
    if call.strain is Strain.NOTRUMP:
        signs.append(r"\bbal(?:anced)?\b")
    elif call.strain is not None:
        names = f"[!\\\\]{call.strain.letter}\\b|{call.strain.symbol}|{call.strain}"
        signs.append(rf"\b[3-9](?:\+|-[4-9])? ?(?:{names})")
    return bool(re.search("|".join(signs), note, re.IGNORECASE)) and "artificial" not in note.lower()


def meaning_lines(calls: Sequence[MadeCall], lost: set[str]) -> Iterator[str]:
    for number, made in enumerate(calls, 1):
        if made.note and not made.alert:
            text = f"Call {number}, {made.call}: {flattened(made.note, lost)}"
            yield f"; {text}" if "}" in text else f"{{{text}}}"


def with_meanings(
    calls: tuple[MadeCall, ...], comments: list[Comment]
) -> tuple[tuple[MadeCall, ...], list[Comment]]:
    """The calls with their notes put back, and the other comments."""
    noted, others = list(calls), []
    for comment in comments:
        found = _MEANING.fullmatch(remark_text(comment.text))
        index = int(found[1]) - 1 if found else -1
        if found and 0 <= index < len(noted) and str(noted[index].call) == found[2] and not noted[index].note:
            noted[index] = noted[index]._replace(note=found[3])
        else:
            others.append(comment)
    return tuple(noted), others
