"""Find the deals on which a player uses a named convention or rule."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePath

import numpy as np

from ...engine.auction.position import Position
from ...engine.conditions.algebra import disjunction
from ...engine.conditions.binding import CALL
from ...engine.conditions.nodes import Node
from ...engine.conditions.values import Hands, counted
from ...engine.dealing.packs import Holdings
from ...engine.tables.candidates import Candidate, name_with
from ...engine.tables.compiling import uses_call, variables_of
from ...engine.tables.generations import EVERY_GENERATION
from ...engine.tables.patterns import Match, Matcher
from ...engine.tables.rulebook import Rulebook
from ...engine.tables.suits import Suits, completions
from ...language.syntax import Label, Rule, Table
from ...table.calls import CALLS, PASS, Call
from ...table.errors import BridgeError, InvalidValueError, did_you_mean, quoted
from ...table.hands import Hand
from ...table.seats import Seat
from .narrowing import hand_alone

_WORTH_A_BATCH = 100
_WORK_OF_A_CALL = 300
"""In hands dealt, as the dealer counts its work."""

Way = tuple[Rule, Suits]


class Use:
    """`seat` is counted from the dealer, as positions count it."""

    def __init__(self, rulebooks: tuple[Rulebook, Rulebook], name: str, seat: Seat) -> None:
        self._rulebook, self._seat = rulebooks[seat.side], seat
        self._ways = _ways_named(self._rulebook, name)
        rules = {rule for rule, _ in self._ways}
        signposts = _signposts(
            rulebooks, [t for t in self._rulebook.system.tables if rules.intersection(t.rules)]
        )
        self._signposts = Matcher(signposts, lambda place: EVERY_GENERATION) if signposts else None

    @property
    def need(self) -> Node:
        """What the hand must be, whatever the auction."""
        return disjunction(
            hand_alone(self._rulebook.binder.condition(rule.condition, {**dict(suits), CALL: call}))
            for rule, suits in self._ways
            for call in (CALLS if uses_call(rule, self._rulebook.system) else [PASS])
        )

    def is_made_by(self, position: Position, choice: Candidate) -> bool:
        return position.turn is self._seat and (choice.rule, choice.suits) in self._ways

    def hopeful(self, start: Position, deals: Holdings) -> tuple[Holdings, int]:
        """The deals, less most of those whose auctions turn away from the rules; and the work done."""
        kept, work = np.ones(len(deals), bool), 0
        waiting = [(start, self._signposts.start, np.arange(len(deals)))] if self._signposts else []
        while waiting:
            position, match, rows = waiting.pop()
            if len(rows) < _WORTH_A_BATCH:
                continue
            choices = position.choose_many(Hands(deals[rows, position.turn]))
            work += 2 * len(rows) + 10 * _WORK_OF_A_CALL
            candidates = position.candidates
            calls = np.array([-1 if self.is_made_by(position, c) else c.call for c in candidates])[choices]
            for call in np.unique(calls[calls >= 0]):
                after = position.after(CALLS[call])
                if onward := _onward(match, after):
                    waiting.append((after, onward, rows[calls == call]))
                else:
                    kept[rows[calls == call]] = False
        return deals[kept], work

    def turn_in(self, start: Position, hands: list[Hand]) -> tuple[int | None, int]:
        """How many calls come before the first use, if there is one; and the work done."""
        held = [counted(hand) for hand in hands]
        position, match = start, self._signposts.start if self._signposts else None
        turn = None
        while not position.is_over:
            choice = position.choose(held[position.turn])
            if self.is_made_by(position, choice):
                turn = len(position.auction.calls)
                break
            position = position.after(choice.call)
            if match and not (match := _onward(match, position)):
                break
        return turn, _WORK_OF_A_CALL * len(position.auction.calls)


def example_auctions(start: Position, name: str) -> list[tuple[Call, ...]]:
    """The auctions after which it is used, in the examples of the files that define it."""
    ways, found = _ways_named(start.rulebook, name), []
    files, system = {rule.place.file.name for rule, _ in ways}, start.rulebook.system
    examples = [*system.examples]
    while system.parent:
        examples += (system := system.parent).examples
    for example in examples:
        if example.place.file.name in files and example.calls and not example.notes:
            with suppress(BridgeError):  # It is for `test` to report a bad example.
                position = start.extended(example.auction)
                choice = position.choose(counted(Hand.parse(example.hand)))
                found += [example.auction] * ((choice.rule, choice.suits) in ways)
    return list(dict.fromkeys(found))


def _onward(match: Match, after: Position) -> Match | None:
    """The match after the call that led here, unless no table can be reached from it."""
    match = match.after[after.event._replace(generations=EVERY_GENERATION)]
    return None if after.is_over or match.is_spent else match


def _signposts(rulebooks: Iterable[Rulebook], tables: list[Table]) -> list[Table] | None:
    """Those whose patterns an auction must follow to reach these tables; None if it need follow none."""
    every_table = [
        table for rulebook in rulebooks for table in rulebook.system.tables if table.section != "strays"
    ]
    for table in tables:
        if table.section != "auctions":
            return None
        first_calls = (item for pattern in table.patterns if pattern.floating for item in pattern.turns[0])
        labels = {item.name for item in first_calls if isinstance(item, Label)}
        if any(meaning.name in labels for each in rulebooks for meaning in each.system.meanings):
            return None
        for other in every_table if labels else ():
            if other not in tables and any(labels.intersection(_labels(rule)) for rule in other.rules):
                tables.append(other)
    return tables


def _labels(rule: Rule) -> Iterator[str]:
    return (label.name for label in (*rule.flags.starts, *rule.flags.asks))


def names_of(rules: Iterable[Rule]) -> dict[Way, str]:
    """A rule has a name for each choice of suits."""
    return {
        (rule, suits): name_with(rule, suits)
        for rule in rules
        for suits in completions((), variables_of(rule))
    }


def _ways_named(rulebook: Rulebook, name: str) -> dict[Way, None]:
    """The rules of that name or line; or else of that label, with those words, or in that file."""
    system = rulebook.system
    rules = [rule for table in system.tables if table.section != "strays" for rule in table.rules]
    names = names_of(rules)
    words = _words(name)
    for spellings, whole in (
        (
            lambda way: [
                names[way],
                names[way].partition(",")[0],
                f"{way[0].place.file.name}:{way[0].place.line}",
            ],
            True,
        ),
        (lambda way: [f"{PurePath(way[0].place.file.name).name}:{way[0].place.line}"], True),
        (lambda way: _labels(way[0]), True),
        (lambda way: [names[way]], False),
        (lambda way: [PurePath(way[0].place.file.name).stem], True),
    ):
        found = [
            way
            for way in names
            if any(
                words == text if whole else f" {words} " in f" {text} "
                for text in map(_words, spellings(way))
            )
        ]
        if in_play := [way for way in found if rulebook.has(way[0])]:
            return dict.fromkeys(in_play)
        if found:
            switches = {
                p.value for when in found[0][0].when for p in when.walk() if p.value in rulebook.options
            }
            raise InvalidValueError(
                f"{system.name} is not playing {quoted(name)}: see --set {', '.join(sorted(switches))}"
            )
    hint = did_you_mean(name, names.values())
    raise InvalidValueError(f"{rulebook.system.name} has no rule or convention {quoted(name)}{hint}")


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
