"""The line protocol: a question as a JSON object, and its answer as another."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from ..explain.answers import Answer
from ..explain.cards import CardAnswer
from ..judgement.settings import with_judgement
from ..language.catalogue import DEFAULT_SYSTEM
from ..language.loader import load_system
from ..language.syntax import System
from ..table.calls import Call, parse_calls
from ..table.errors import BridgeError, InvalidValueError
from ..table.notes import notes_in, notes_json, parse_notes
from .robots import Circumstances, Robot, bid_or_call_card

Question = Mapping[str, Any]


NOT_AN_ARRAY = (
    "this is a JSON array, but the questions go one on each line, with no [ ] around them and no commas"
    " between them; `jq -c '.[]'` writes them so"
)


def parse_question(line: str) -> dict[str, Any]:
    try:
        question = json.loads(line, parse_constant=str, parse_float=_finite)
    except (ValueError, RecursionError) as error:
        raise InvalidValueError(f"not JSON: {getattr(error, 'msg', 'too deep or too long')}") from None
    if isinstance(question, list) and question:
        raise InvalidValueError(NOT_AN_ARRAY)
    if not isinstance(question, dict):
        raise InvalidValueError('a question is a JSON object, such as {"hand": "KQ73.A84.AJ5.T62"}')
    return question


def _finite(text: str) -> float | str:
    """An id of 1e999 would be echoed as Infinity, which is not JSON."""
    return float(text) if math.isfinite(float(text)) else text


def answer_json(answer: Answer | CardAnswer, samples: object) -> dict[str, Any]:
    if not isinstance(samples, int | None) or (samples or 0) < 0:
        raise InvalidValueError('"samples" must be a whole number')
    return answer.to_json() if isinstance(answer, CardAnswer) else answer.to_json(samples or 0)


@dataclass
class Responder:
    """`defaults` has the keys that a question leaves out. `load` decides which systems may be named."""

    defaults: Question = field(default_factory=dict)
    load: Callable[[str], System] = field(default_factory=lambda: lru_cache(32)(load_system))

    def reply(self, line: str) -> dict[str, Any]:
        """The answer to one line, or its error."""
        echo: dict[str, Any] = {}
        try:
            question = parse_question(line)
            echo = {"id": question["id"]} if "id" in question else {}
            return echo | answer_json(self.answer_or_card(question), self._value(question, "samples"))
        except BridgeError as error:
            return echo | {"error": str(error)}

    def answer(self, question: Question) -> Answer:
        hand, calls = self._hand_and_calls(question)
        return self.robot(question).bid(hand, calls, **self.circumstances(question))

    def answer_or_card(self, question: Question) -> Answer | CardAnswer:
        hand, calls = self._hand_and_calls(question)
        return bid_or_call_card(self.robot(question), hand, calls, **self.circumstances(question))

    def _hand_and_calls(self, question: Question) -> tuple[str, list[Call]]:
        hand = self.text(question, "hand")
        if not hand:
            raise InvalidValueError("the question has no hand")
        return hand, parse_calls(self.text(question, "auction"), notes=False)

    def robot(self, question: Question) -> Robot:
        opponents = self.text(question, "opponents")
        system = self.load(self.text(question, "system") or DEFAULT_SYSTEM)
        theirs = self.load(opponents) if opponents else system
        is_asked = self.switch(question, "judgement")
        return Robot(
            system,
            with_judgement(system, self.options(question, "options"), is_asked),
            opponents=theirs,
            opponent_options=with_judgement(theirs, self.options(question, "opponent_options"), is_asked),
            book=self.switch(question, "book") and not is_asked,
            scoring=self.text(question, "scoring"),
            effort=self.text(question, "effort"),
        )

    def circumstances(self, question: Question) -> Circumstances:
        written = notes_in(self.text(question, "auction"), shorthand=False)
        return Circumstances(
            dealer=self.text(question, "dealer") or "N",
            vul=self.text(question, "vul"),
            score=self.text(question, "score", "-") or "0-0",
            games=self.text(question, "games", "-") or "0-0",
            dummy=self.text(question, "dummy"),
            notes=notes_json(written | parse_notes(self._value(question, "notes") or [])),
        )

    def text(self, question: Question, key: str, separator: str = " ") -> str:
        value = self._value(question, key)
        if isinstance(value, list) and all(isinstance(item, str | int) for item in value):
            return separator.join(map(str, value))
        if not isinstance(value, str | None):
            raise InvalidValueError(f'"{key}" must be text')
        return value or ""

    def switch(self, question: Question, key: str) -> bool:
        value = self._value(question, key)
        if not isinstance(value, bool | None):
            raise InvalidValueError(f'"{key}" must be true or false')
        return bool(value)

    def options(self, question: Question, key: str) -> Mapping[str, object]:
        value = self._value(question, key)
        if not isinstance(value, dict | None):
            raise InvalidValueError(f'"{key}" must be an object of option names and values')
        return {
            name: "-".join(map(str, v)) if isinstance(v, list) else v for name, v in (value or {}).items()
        }

    def _value(self, question: Question, key: str) -> Any:
        return self.defaults.get(key) if question.get(key) is None else question[key]
