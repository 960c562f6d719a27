"""How a note on a call was understood, in words."""

from __future__ import annotations

from typing import Any

from ..engine.auction.position import Position
from ..engine.auction.trace import Trace
from ..language.vocabulary import CORRECTABLE
from ..table.seats import Seat
from .conditions import Wording
from .phrases import needs
from .shown import promise
from .words import listed, notices


def understood(after: Position) -> str:
    """What the call that led here is taken to show, or nothing if it had no note."""
    telling, before, reading = after.telling, after.parent, after.reading
    if telling is None or before is None:
        return ""
    if telling.effect == "confirms":
        names = listed(list(dict.fromkeys(candidate.name for candidate in reading.live))[:2], "or")
        shown = promise(reading, before.rulebook)
        return f"the system's own meaning{f' ({names})' * bool(names)}{f': {shown}' * bool(shown)}"
    rule = reading.own[0].rule
    assert rule
    hand = needs(Wording(Trace(before.rulebook, before.facts)).phrases(rule.condition, reading.own[0].scope))
    flags = [
        word for word in notices(after.signal._replace(alert=False), after.force, "") if word != "artificial"
    ]
    if reading.call.strain is not None:
        is_correctable = (CORRECTABLE,) in after.signal.labels
        flags.insert(
            0, "pass or correct" if is_correctable else "artificial" if after.signal.artificial else "natural"
        )
    flags += [kind for kind in ("takeout", "penalty") if (kind,) in after.signal.labels]
    return "; ".join(filter(None, (hand, ", ".join(flags)))) or "nothing definite"


def told_sentence(after: Position) -> str:
    """To follow the caller's name, as in "North's 2♣ was explained as…"."""
    telling, call = after.telling, after.reading.call.pretty
    if telling is None:
        return ""
    text, is_kept = telling.note.text, telling.effect == "confirms"
    if not telling.is_understood:
        what = (
            f"was explained as “{text}”, which could not be read"
            if text
            else "was alerted with no explanation"
        )
        return f"{call} {what}, so it is " + (
            f"taken to have {understood(after)}" if is_kept else "not taken as natural"
        )
    sentence = (
        f"{call} was explained as “{text}”, and is taken {'to have' if is_kept else 'as'} {understood(after)}"
    )
    if telling.ignored:
        sentence += f". Ignored: {listed([f'“{part}”' for part in telling.ignored])}"
    if after.reading.fit == "contradiction" and not is_kept:
        sentence += ". That contradicts the player's earlier calls, so what they showed is ignored"
    return sentence


def told_json(end: Position, dealer: Seat) -> list[dict[str, Any]]:
    return [
        {
            "index": index,
            "seat": dealer.left(before.turn).letter,
            "call": str(after.reading.call),
            "note": after.telling.note.text,
            "understood": understood(after),
            "artificial": after.signal.artificial,
            "ignored": list(after.telling.ignored),
            "summary": f"{dealer.left(before.turn)}'s {told_sentence(after)}.",
        }
        for index, (before, after) in enumerate(end.history())
        if after.telling
    ]
