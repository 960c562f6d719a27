"""Bridge Markup Language: a bidding table for each auction."""

from __future__ import annotations

import re

from ...engine.auction.position import Position
from ...engine.tables.rulebook import Rulebook
from ...table.calls import PASS, Call
from ...table.strains import SUITS
from ..tree import Branch, branches
from .contents import chapters, one_line, opening_passes, require_an_auction, turns

_CALLS = {"X": "D", "XX": "R"}
# BML has no escapes, so what would be markup becomes a character that looks the same.
_LOOKALIKES = str.maketrans(
    {"*": "∗", "=": "＝", "#": "＃", "\\": "＼", "!": "ǃ", "{": "(", "}": ")", "|": "¦"}
)
_SYMBOLS = str.maketrans({suit.symbol: f"!{suit.letter.lower()}" for suit in SUITS})
_ANY_SEAT, _ANY_VULNERABILITY = "#SEAT 0", "#VUL 00"


def render(rulebook: Rulebook, opponents: Rulebook, auctions: int | None) -> str:
    require_an_auction(rulebook, "BML")
    system = rulebook.system
    blocks = [f"#+TITLE: {_text(system.title)}", system.about and f"#+DESCRIPTION: {_text(system.about)}"]
    for chapter in chapters(rulebook, opponents, auctions):
        blocks.append(f"* {_text(chapter.title)}")
        for position in chapter.positions:
            if not any(position.conditions.score) and (table := _table(position)):
                limits = _limits(position)
                blocks += [*limits.values(), table, *limits]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _limits(position: Position) -> dict[str, str]:
    """The lines that confine a table to a seat or a vulnerability, under those that lift them."""
    we, they, passes = position.facts.we, position.facts.they, opening_passes(position)
    limits = {_ANY_SEAT: f"#SEAT {passes + 1}"} if passes else {}
    if we.vulnerable or they.vulnerable:
        limits[_ANY_VULNERABILITY] = f"#VUL {'NY'[we.vulnerable]}{'NY'[they.vulnerable]}"
    return limits


def _table(position: Position) -> str:
    so_far = turns(position)[opening_passes(position) :]
    # In a competitive auction the converters need every call, and otherwise they add the passes.
    is_contested = any(not turn.is_ours and turn.call is not PASS for turn in so_far)
    history = [
        _call(turn.call) if turn.is_ours else f"({_call(turn.call)})"
        for turn in so_far
        if turn.is_ours or is_contested
    ]
    # A table of openings must begin with a bid to be known for one.
    found = sorted(branches(position, floor=False), key=lambda branch: not history and branch.call is PASS)
    if not found or (not history and found[0].call is PASS):
        return ""
    rows = [f"{_call(branch.call)} = {_description(branch)}" for branch in found]
    return "\n".join(["-".join(history) + "-"] * bool(history) + rows)


def _call(call: Call) -> str:
    return _CALLS.get(str(call), str(call).replace("NT", "N"))


def _description(branch: Branch) -> str:
    meaning = branch.meaning
    notices = f" ({', '.join(branch.notices)})" if branch.notices else ""
    return _text(meaning.meaning + notices + (f": {branch.effective}" if branch.effective else ""))


def _text(words: str) -> str:
    plain = re.sub(r"(?<!\S)/(?=\S)", "∕", one_line(words))
    return plain.translate(_LOOKALIKES).translate(_SYMBOLS)
