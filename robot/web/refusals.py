"""A refusal as the page shows it: in its own words, beside the control at fault."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial

from ..api.robots import Robot
from ..language.source import SystemFileError
from ..table.errors import BridgeError
from ..table.hands import Hand
from .question import Json, Question

_REWORDINGS = {
    r"see --set (.+)": r"switch on \1 in Options",
    r"a range, LOW-HIGH": "a range such as 12-14",
    r"with: bridge-robot import .*": "with “Import” in Edit",
    r"is not PBN, LIN, .* one board a line": "is not PBN, LIN or a whole hand-viewer link",
    r"^the link:1: ": "",
    r"name a --system": "choose a system",
    r'[,.:;] (?:[^,.:;]* )?(?:--[a-z]{2}|as "draft").*': "",
}
_OPTION = re.compile(r"^option (\w+)|\b(\w+)=on\b")


def refusal_json(error: BridgeError, question: Question) -> Json:
    return {"words": page_words(error), "field": _field_at_fault(error, question)}


def page_words(error: BridgeError) -> str:
    """The message, less any advice about the command line. One that quotes a file is left whole."""
    words = str(error)
    if not (isinstance(error, SystemFileError) and error.place):
        for pattern, instead in _REWORDINGS.items():
            words = re.sub(pattern, instead, words)
        words = _OPTION.sub(lambda found: (found[1] or found[2]).replace("_", " "), words)
    return words


def _field_at_fault(error: BridgeError, question: Question) -> str | None:
    """The first key that, tried alone, gives the same error."""
    if isinstance(error, SystemFileError):
        return "system"
    try:
        for key, trial in _trials(question):
            try:
                trial()
            except BridgeError as alone:
                if str(alone) == str(error):
                    return key
    except BridgeError:  # The keys are of the wrong kinds, which no control gives.
        pass
    return None


def _trials(question: Question) -> Iterator[tuple[str, Callable[[], object]]]:
    def explained(key: str) -> object:
        fields = {name: question.fields.get(name) for name in ("dummy", key)}
        return question.robot.explain("", **question.responder.circumstances(fields))

    for name, value in question.options("options").items():
        yield f"set.{name}", partial(Robot, question.system, {name: value})
    yield "opponents", lambda: question.robot
    for key in ("dummy", "dealer", "vul", "score", "games"):
        yield key, partial(explained, key)
    yield "auction", lambda: question.auction
    yield "hand", lambda: Hand.parse(question.text("hand"))
