"""One hand under several systems, side by side."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from ..api.protocol import Responder
from ..api.robots import bid_or_call_card, conditions_of
from ..explain import layout
from ..explain.answers import Answer
from ..explain.cards import CardAnswer
from ..language.options import option_name
from ..table.errors import BridgeError, InvalidValueError, quoted
from ..table.hands import Hand
from .console import show, show_json

_NARROWEST, _GAP = 24, "   "

Outcome = Answer | CardAnswer | BridgeError


def compare(names: Sequence[str], hand: str, calls: str, given: Mapping[str, Any], as_json: bool) -> None:
    """A system whose game cannot have this auction or score says so in its column."""
    responder, held = Responder(), Hand.parse(hand)
    circumstances = responder.circumstances(given)
    systems = [responder.load(name) for name in names]
    for option in given["options"]:
        if not any(option_name(option) in system.options for system in systems):
            raise InvalidValueError(f"none of these systems has an option {quoted(option)}")
    outcomes: list[Outcome] = []
    for name, system in zip(names, systems, strict=True):
        own = {key: value for key, value in given["options"].items() if option_name(key) in system.options}
        robot = responder.robot({**given, "system": name, "options": own})
        try:
            outcomes.append(bid_or_call_card(robot, held, calls, **circumstances))
        except BridgeError as error:
            outcomes.append(error)
    answers = [outcome for outcome in outcomes if not isinstance(outcome, BridgeError)]
    if not answers:
        raise InvalidValueError(str(outcomes[0]))
    if as_json:
        for name, outcome in zip(names, outcomes, strict=True):
            record = {"error": str(outcome)} if isinstance(outcome, BridgeError) else outcome.to_json()
            show_json({"system": name} | record)
        return
    show(
        f"{layout.hand_line(held)}\n{layout.conditions_line(conditions_of(circumstances))}".strip(),
        layout.auction_diagram(answers[0].auction),
        *_side_by_side([(name, _lines(outcome)) for name, outcome in zip(names, outcomes, strict=True)]),
    )


def _lines(outcome: Outcome) -> list[str]:
    if isinstance(outcome, BridgeError):
        return [f"No call: {outcome}"]
    if isinstance(outcome, CardAnswer):
        return [f"Calls {outcome.card.pretty}", *outcome.reasons]
    return [outcome.headline, *outcome.reasons]


def _side_by_side(columns: list[tuple[str, list[str]]]) -> list[str]:
    """As many blocks of columns as the terminal's width needs."""
    room = shutil.get_terminal_size((110, 24)).columns + len(_GAP) - 1
    across = max(1, min(len(columns), room // (_NARROWEST + len(_GAP))))
    width = max(_NARROWEST, room // across - len(_GAP))
    cells = []
    for name, lines in columns:
        body = [part for line in lines for part in textwrap.wrap(line, width, subsequent_indent="  ")]
        own = max(map(len, [name, *body]))
        cells.append((own, [name, "-" * own, *body]))
    blocks = []
    for start in range(0, len(cells), across):
        widths, texts = zip(*cells[start : start + across], strict=True)
        rows = zip_longest(*texts, fillvalue="")
        blocks.append("\n".join(_GAP.join(map(str.ljust, row, widths)).rstrip() for row in rows))
    return blocks
