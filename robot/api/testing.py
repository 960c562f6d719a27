"""Put a system to its own examples, and to files of cases."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.conditions.nodes import TRUE
from ..engine.tables.claims import ClashError
from ..engine.tables.rulebook import rulebook_of
from ..explain.answers import Answer
from ..explain.cards import CardAnswer
from ..explain.why import WhyNot
from ..formats.lines import TooLargeError, numbered_lines
from ..language.loader import load_system
from ..language.syntax import Example, Rule, System
from ..table.calls import Call, format_calls, parse_calls
from ..table.errors import BridgeError, InvalidValueError
from ..table.hands import cards_among
from ..table.notes import Note, notes_json
from .protocol import Question, Responder, parse_question

_UNDER_TEST = "the system under test"


class Case(NamedTuple):
    place: str
    question: Question
    """As in the line protocol, with `accept` or `reject`."""
    damage: str = ""


class Failure(NamedTuple):
    case: Case
    problem: str
    answer: Answer | CardAnswer | None = None
    why_not: tuple[WhyNot, ...] = ()


@dataclass
class Examiner:
    system: System
    settings: Mapping[str, object] = field(default_factory=dict)
    judgement: bool = False
    opponents: str | None = None
    opponent_options: Mapping[str, object] = field(default_factory=dict)
    passed: int = 0
    failed: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    """How many, by the reason."""
    reached: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        rulebook_of(self.system, self.settings)
        self._systems = {_UNDER_TEST: self.system}
        theirs = {"opponents": self.opponents, "opponent_options": self.opponent_options}
        rulebook_of(self._load(self.opponents or _UNDER_TEST), self.opponent_options)
        self._responder = Responder({"book": True, "judgement": self.judgement, **theirs}, self._load)

    def examples(self) -> Iterator[Case]:
        """The examples of a convention that is off by default are bid with its switch on."""
        for example in self.system.examples:
            names = (part.value for when in example.when for part in when.conjuncts if part.kind == "name")
            switches = {name: True for name in names if self.system.defaults.get(name) is False}
            settings = {**switches, **self.settings, **dict(example.settings)}
            try:
                binder = rulebook_of(self.system, settings).binder
            except ClashError:
                self.skipped["for options that clash with these"] += 1
                continue
            if all(binder.condition(condition, {}) is TRUE for condition in example.when):
                yield Case(str(example.place), _question_of(example) | {"options": settings})
            else:
                self.skipped["for options that are off"] += 1

    def cases(self, path: Path, every_row: bool = False) -> list[Case]:
        """Where rows name their systems: those for this one, or else for the nearest that it extends."""
        cases = list(_read_cases(path))
        if not cases:
            raise InvalidValueError(f"{path} holds no cases")
        if every_row:
            return cases
        names = [str(case.question.get("system") or "").lower() for case in cases]
        nearest = next((name for name in _lineage(self.system) if name in names), "")
        ours = [case for case, name in zip(cases, names, strict=True) if name in (nearest, "")]
        if not ours:
            raise InvalidValueError(
                f"{path} has cases only for {', '.join(sorted(set(names)))}: --all-cases puts them to "
                f"{self.system.name} anyway"
            )
        self.skipped["for other systems"] += len(cases) - len(ours)
        return ours

    def examine(self, case: Case) -> Failure | None:
        try:
            failure = Failure(case, case.damage) if case.damage else self._failure(case)
        except BridgeError as error:
            failure = Failure(case, str(error))
        self.passed += not failure
        self.failed += bool(failure)
        return failure

    @property
    def own_rules(self) -> list[Rule]:
        """Those that can choose a call, less the inherited ones, which their own system's examples test."""
        inherited = self.system.parent.files if self.system.parent else ()
        rules = (rule for table in self.system.tables if table.section != "strays" for rule in table.rules)
        own = (rule for rule in rules if rule.place.file not in inherited)
        return sorted(own, key=lambda rule: (rule.place.file.name, rule.place.line))

    @property
    def unreached(self) -> list[Rule]:
        return [r for r in self.own_rules if f"{r.place.file.name}:{r.place.line}" not in self.reached]

    def _failure(self, case: Case) -> Failure | None:
        responder, options = self._responder, case.question.get("options") or {}
        options = {**self.settings, **options} if isinstance(options, dict) else options
        question = {**case.question, "system": _UNDER_TEST, "options": options}
        if cards_among(self._words(question, "accept") + self._words(question, "reject")):
            return self._card_failure(case, question)
        right, wrong = (self._calls(question, key) for key in ("accept", "reject"))
        if not right and not wrong:
            raise InvalidValueError('a case needs "accept" or "reject", with a list of calls or cards')
        answer = responder.answer(question)
        self.reached.add(answer.rule)
        if answer.call not in wrong and (answer.call in right or not right):
            return None
        robot, circumstances = responder.robot(question), responder.circumstances(question)
        why_not = (
            robot.why_not(call, answer.hand, answer.auction.calls, **circumstances)
            for call in right or self._calls(question, "sound")
        )
        expected = _either(right) if right else f"anything but {_either(wrong)}"
        return Failure(case, f"expected {expected}, got {answer.call}", answer, tuple(why_not))

    def _card_failure(self, case: Case, question: Question) -> Failure | None:
        """Of a later card if the case gives the cards played, and otherwise of the tables' opening lead."""
        responder = self._responder
        right, wrong = (cards_among(self._words(question, key)) for key in ("accept", "reject"))
        robot = responder.robot({**question, "book": True, "judgement": False})
        hand, auction, played = (responder.text(question, key) for key in ("hand", "auction", "played"))
        circumstances = responder.circumstances(question)
        answer = (
            robot.follow(hand, auction, played=played, **circumstances)
            if played
            else robot.lead(hand, auction, **circumstances)
        )
        if (card := str(answer.card)) not in wrong and (card in right or not right):
            return None
        expected = _either(right) if right else f"anything but {_either(wrong)}"
        return Failure(case, f"expected {expected}, got {card}", answer)

    def _words(self, question: Question, key: str) -> list[str]:
        return self._responder.text(question, key).replace("/", " ").split()

    def _calls(self, question: Question, key: str) -> list[Call]:
        return parse_calls(self._responder.text(question, key).replace("/", " "), notes=False)

    def _load(self, name: str) -> System:
        if name not in self._systems:
            self._systems[name] = load_system(name)
        return self._systems[name]


def _either(calls: Sequence[object]) -> str:
    return " or ".join(map(str, calls))


def _lineage(system: System | None) -> Iterator[str]:
    while system:
        yield system.name.lower()
        system = system.parent


def _question_of(example: Example) -> dict[str, Any]:
    conditions = example.conditions
    return {
        "hand": example.hand,
        "auction": format_calls(example.auction),
        **(
            {"notes": notes_json({n: Note(True, text) for n, text in example.notes})} if example.notes else {}
        ),
        "dealer": conditions.dealer.letter,
        "vul": conditions.vul.value,
        "score": list(conditions.score),
        "games": list(conditions.games),
        "reject" if example.rejected else "accept": " ".join(example.cards) or format_calls(example.calls),
        **dict(example.play),
    }


def _read_cases(path: Path) -> Iterator[Case]:
    try:
        with path.open("rb") as stream:
            lines = list(numbered_lines(stream))
    except TooLargeError as error:
        raise InvalidValueError(f"{path}:{error}") from None
    except (OSError, UnicodeError) as error:
        raise InvalidValueError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None
    for place, text in _entries(path, lines):
        try:
            yield Case(place, parse_question(text))
        except BridgeError as error:
            yield Case(place, {}, str(error))


def _entries(path: Path, lines: list[tuple[int, str]]) -> list[tuple[str, str]]:
    """Each case's place and text, from one object a line or from one JSON list."""
    kept = [
        (n, text) for n, line in lines if (text := line.strip()) and not text.startswith(("#", "//", "```"))
    ]
    with suppress(ValueError, RecursionError):
        if isinstance(whole := json.loads("".join(text for _, text in kept)), list):
            return [(f"{path}, case {n}", json.dumps(entry)) for n, entry in enumerate(whole, 1)]
    return [(f"{path}:{n}", text.removesuffix(",")) for n, text in kept if text not in ("[", "]")]
