"""Turn a note's figures and words into conditions and flags, as `systems/words.yaml` defines the words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ...language.explanations import (
    MOST_CARDS,
    MOST_POINTS,
    Clause,
    Figure,
    Way,
    read_explanation,
    without_calls,
)
from ...language.loader import load_system
from ...language.source import SYSTEMS, SourceFile, SystemFileError
from ...language.syntax import Expr
from ...table.calls import Call
from ...table.strains import SUITS, Strain
from ..conditions.binding import CALL
from ..conditions.grid import grid
from ..conditions.nodes import Length, Node
from ..memo import Memo
from ..tables.candidates import Candidate
from ..tables.rulebook import Rulebook, rulebook_of
from ..tables.suits import Suits
from .facts import AuctionFacts

_MOST_NODES = 20_000
_EITHER = {"M": "HS", "m": "CD", "suit": "CDHS"}
_RULE_LANGUAGE = re.compile(r"[_(<>=]| in [CDHS]\b|^(?:no |[\d+-]+ )?[a-z]+$")


def expr(kind: str, value: object = None, *args: Expr) -> Expr:
    return Expr(kind, value, args, 0, 0)


def ranged(name: str, low: float, high: float | None) -> Expr:
    is_open = low and high is not None and high >= (MOST_POINTS if name == "hcp" else MOST_CARDS)
    return expr("in", None, expr("name", name), expr("span", (low, None if is_open else high)))


def joined(kind: str, parts: Iterable[Expr]) -> Expr:
    every = tuple(parts)
    return (
        expr("name", "otherwise") if not every else every[0] if len(every) == 1 else expr(kind, None, *every)
    )


class Understanding(NamedTuple):
    condition: Expr
    words: list[Candidate]
    """Those that speak of every hand in the note."""
    ignored: list[str]
    kinds: list[Expr]
    """The alternatives that make up the condition."""
    unread: list[str]
    """The clauses that were ignored, or read only in part."""
    figures: list[Figure]
    """Those that it states, and not by a word."""

    @property
    def counts_cards(self) -> bool:
        """Whether it gives a suit's length, and does not only name the suit."""
        return any(figure.low is not None and not figure.is_points for figure in self.figures)


@cache
def _words() -> Rulebook:
    return rulebook_of(load_system(SYSTEMS / "words.yaml"))


class NoteReader:
    """For one call, by a player with these facts and this rulebook."""

    def __init__(self, call: Call, facts: AuctionFacts, rulebook: Rulebook) -> None:
        self._call, self._facts, self._rulebook = call, facts, rulebook
        self._words = _words()
        self.meanings: dict[str, Candidate] = {}
        """Of each word that can be said of this call."""
        for table in self._words.sections["strays"].tables(facts):
            for candidate in table.candidates[facts.opportunity]:
                if candidate.call is call and candidate.rule and candidate.applies(facts):
                    for word in candidate.rule.name.split(", "):
                        self.meanings.setdefault(word, candidate)

    def figure(self, name: str) -> float:
        return float(self._facts.value(self._words.binder.figure(name)))

    def node(self, condition: Expr) -> Node:
        derived, binder = self._rulebook.derived, self._rulebook.binder
        nodes: Memo[tuple[Expr, Call], Node] = derived.get(NoteReader) or derived.setdefault(
            NoteReader, Memo(lambda key: binder.condition(key[0], {CALL: key[1]}), _MOST_NODES)
        )
        return nodes[condition, self._call]

    def cells(self, condition: Expr) -> int:
        return self._facts.narrowed(grid().every_cell, self.node(condition), surely=False)

    def understood(self, text: str) -> Understanding:
        kinds = read_explanation(without_calls(text, self._call), self.meanings)
        ignored: list[str] = []
        conditions = [self._kind(clauses, ignored) for clauses in kinds]
        words = [
            self.meanings[word]
            for clause in kinds[0]
            for word in (clause.ways[0].words if len(clause.ways) == 1 else ())
            if word in self.meanings and (len(kinds) == 1 or not self.meanings[word].need.hand)
        ]
        clauses = [clause for kind in kinds for clause in kind]
        unread = [
            c.text
            for c in clauses
            if c.text in ignored or not (c.is_whole or self._in_the_rule_language(c.text))
        ]
        figures = [figure for clause in clauses for way in clause.ways for figure in way.figures]
        return Understanding(joined("or", conditions), words, ignored, conditions, unread, figures)

    def as_a_range(self, part: Expr) -> Expr:
        """A word's condition on a suit's length, such as one that goes by the level, in plain figures."""
        suit = next((s for s in SUITS if part.kind == "compare" and part.args[0].value == s.letter), None)
        if suit is None or (part.args[1].kind == "name" and not part.args[1].args) or not self.cells(part):
            return part
        low, high = self._facts.evaluator.hand_sets[self.cells(part)][Length(suit)]
        return ranged(suit.letter, low, high if high < MOST_CARDS else None)

    def _kind(self, clauses: list[Clause], ignored: list[str]) -> Expr:
        """Figures come before words. What would leave no hand is ignored."""
        clauses = [c._replace(ways=tuple(self._settled(way, clauses) for way in c.ways)) for c in clauses]
        words = [self.meanings[w] for c in clauses for way in c.ways for w in way.words if w in self.meanings]
        is_artificial = any(word.signal.artificial for word in words)
        stated = [figure for clause in clauses for way in clause.ways for figure in way.figures]
        parts: list[Expr] = []
        for clause in sorted(clauses, key=lambda clause: not any(way.figures for way in clause.ways)):
            written = None if clause.is_whole else self._in_the_rule_language(clause.text)
            ways = (
                self._way(way, stated if len(clause.ways) == 1 else way.figures, is_artificial)
                for way in clause.ways
            )
            part = written or joined("or", ways)
            if not self.cells(joined("and", [*parts, part])):
                ignored.append(clause.text)
                continue
            parts += [each for each in part.conjuncts if self.node(each).hand]
            ignored += [] if written or clause.ways else [clause.text]
        return joined("and", parts)

    def _settled(self, way: Way, clauses: list[Clause]) -> Way:
        """With each figure's measure and length as the call and the rest of the note imply."""
        ways = [each for clause in clauses for each in clause.ways]
        stated = [figure for each in ways for figure in each.figures]
        words = [self.meanings[word] for each in ways for word in each.words if word in self.meanings]
        own = self._call.strain.letter if self._call.strain is not None and self._call.strain in SUITS else ""
        is_natural = bool(own) and not any(word.signal.artificial for word in words)
        is_weak = any(("preempt",) in word.signal.labels for word in words)
        lengths = [figure for figure in way.figures if not figure.is_points]
        figures = []
        for figure in way.figures:
            is_own = figure.measure in ("M", "m") and own in _EITHER[figure.measure]
            is_own = is_own and (figure.low is not None or self._call.level == 1) and not figure.is_denied
            if figure.measure in ("cards", "trumps"):
                figure = figure._replace(measure=self._suit_meant(figure, stated, words))
            elif figure.measure == "either":
                is_length = (figure.low or 0) <= 4 or any(each.is_points for each in stated)
                is_length = bool(own) and (is_length or (is_natural and self._needs_more_points()))
                figure = figure._replace(measure=own if is_length else "hcp")
            elif is_own and is_natural and not any(each.measure in "CDHS" for each in stated):
                figure = figure._replace(measure=own)
            elif figure.low is None and is_weak and len(lengths) == 1 and not figure.is_denied:
                figure = figure._replace(low=int(self.figure("cards_in_a_weak_suit")))
            is_needless = figure.measure == "total" and any(each.measure == "hcp" for each in stated)
            figures += [figure] if figure.measure and not is_needless else []
        return way._replace(figures=tuple(figures))

    def _needs_more_points(self) -> bool:
        """Than a bare "5+" or "6+" could mean: an opening does, and a new suit above the one level."""
        facts = self._facts
        is_new = self._call.level > 1 and facts.partner.last_strain != self._call.strain
        return is_new or not (facts.we.bids or facts.they.bids)

    def _suit_meant(self, figure: Figure, stated: Sequence[Figure], words: Sequence[Candidate]) -> str:
        """By "four trumps" or "six cards". Empty if the note does not tell."""
        if figure.measure == "trumps":
            partners = self._facts.partner.last_strain
            return Strain(partners).letter if partners in SUITS else ""
        if named := {each.measure for each in stated if each.low is None and not each.is_denied}:
            return named.pop() if len(named) == 1 else ""
        if any(word.signal.artificial for word in words):
            return ""
        strain = self._call.strain
        return strain.letter if strain is not None and strain in SUITS else "suit"

    def _way(self, way: Way, stated: Sequence[Figure], is_artificial: bool) -> Expr:
        """The stated figures replace a word's."""
        parts = list(map(self._figure, way.figures))
        lengths = [figure for figure in stated if not figure.is_points and not figure.is_denied]
        for word in filter(None, map(self.meanings.get, way.words)):
            assert word.rule
            for part in self.conditions_of(word):
                named = {each.value for each in part.walk() if each.kind == "name"}
                alike = [figure for figure in lengths if figure.measure in named]
                if self.node(part).points:
                    is_kept = not any(figure.is_points for figure in stated)
                elif alike:  # A suit that the note only names is as long as the word has it.
                    is_kept = all(figure.low is None for figure in alike)
                else:
                    is_kept = word.rule.flags.open or not (lengths or is_artificial > word.signal.artificial)
                parts += [part] if is_kept else []
        return joined("and", parts)

    def conditions_of(self, word: Candidate) -> list[Expr]:
        """What it says of the hand."""
        assert word.rule
        parts = word.rule.condition.conjuncts
        return [_with_suits(p, word.suits) for p in parts if self._words.binder.number(p, word.scope).hand]

    def _figure(self, figure: Figure) -> Expr:
        low = self.figure("cards_in_a_named_suit") if figure.low is None else figure.low
        if figure.measure == "total":
            return ranged("hcp", max(low - self.figure("points_for_shape"), 0), figure.high)
        # "No four-card major" denies five too, and "a six-card suit" does not speak of the others.
        names = _EITHER.get(figure.measure, [figure.measure])
        if figure.is_denied:
            return joined("and", (ranged(name, 0, low - 1) for name in names)) if low else joined("and", ())
        return joined("or", (ranged(name, low, figure.high) for name in names))

    def _in_the_rule_language(self, text: str) -> Expr | None:
        if not _RULE_LANGUAGE.search(text):
            return None
        from ...language.checker import check_condition
        from ...language.parser import parse
        from ...language.structure import Line
        from ...language.syntax import variables_in

        file = SourceFile("note", None, text)
        try:
            condition: Expr = parse(Line(text, file, 1), "conditions")
            check_condition(self._rulebook.system, condition, file)
        except SystemFileError:
            return None
        if (
            condition.kind == "name"
            and not condition.args
            and condition.value in self._rulebook.system.valuations
        ):
            return None  # "Stopper" alone does not say in which suit.
        is_of_the_hand = not variables_in(condition) and self.node(condition).hand
        return condition if is_of_the_hand else None


def _with_suits(condition: Expr, suits: Suits) -> Expr:
    if condition.kind == "name" and condition.value in dict(suits):
        return condition._replace(value=dict(suits)[condition.value].letter)
    return condition._replace(args=tuple(_with_suits(arg, suits) for arg in condition.args))
