"""A told meaning is one more rule, for one call. Where it only confirms the system's, that one stands."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from ...language.source import Place, SourceFile
from ...language.syntax import CallSpec, Expr, Flags, Rule, Table
from ...language.vocabulary import CORRECTABLE
from ...table.notes import Note
from ...table.strains import SUITS, Strain
from ..conditions.algebra import conjuncts, extreme
from ..conditions.grid import grid
from ..conditions.handsets import HandSet
from ..conditions.nodes import TRUE, Length, Max, NthLongest, Points
from ..tables.candidates import Candidate, Demands, Origin
from ..tables.rulebook import Rulebook
from ..tables.signals import NO_SIGNAL, NO_STRAIN, Signal
from .facts import AuctionFacts
from .reading import Reading
from .words import NoteReader, expr, joined, ranged

_NATURAL, _NOT_FORCING = ("natural",), ("not_forcing",)
_COMMON = re.compile("major|minor|club|diamond|heart|spade|opening|notrump|point|respon|double|their|long")
"""Words that the names of many calls share."""
_TOLD = Place(SourceFile("told", None, ""), 0, 0)


class Telling(NamedTuple):
    """How a note was taken."""

    note: Note
    effect: Literal["confirms", "adjusts", "replaces"]
    """On the system's meaning. Where that is replaced, the tables that assumed it stand down."""
    is_understood: bool
    """Whether any of it could be read."""
    ignored: tuple[str, ...]


def told(
    note: Note, usual: Reading, facts: AuctionFacts, rulebook: Rulebook
) -> tuple[Reading, Signal, Telling]:
    """`usual` is how the player's system reads the call."""
    case = NoteCase(note, usual, facts, rulebook)
    is_artificial = case.is_artificial()
    is_alike = case.is_of_the_same_kind(is_artificial)
    signal = case.signal(usual.signal if is_alike else NO_SIGNAL, is_artificial)
    ignored = tuple(text for text in case.understanding.ignored if not case.names_the_call(text))
    if is_alike and case.confirms():
        return usual, signal, Telling(note, "confirms", case.is_understood, ignored)
    condition = case.completed(is_alike, is_artificial)
    name = note.text or "Alerted, with no explanation"
    rule = Rule(CallSpec("fixed", usual.call), condition, name, Flags(), _TOLD, name)
    origin = Origin(rule, Table("strays", "", (), None, (rule,), _TOLD), lambda call, suits: None)
    demands = Demands.of(conjuncts(case.reader.node(condition)), facts.evaluator)
    candidate = Candidate(usual.call, demands, origin)
    reading = Reading(usual.call, [], None, facts, usual.previous, [candidate], speaks_of_cards=True)
    return reading, signal, Telling(note, "adjusts" if is_alike else "replaces", case.is_understood, ignored)


class NoteCase:
    """A note, beside the system's own reading of the call."""

    def __init__(self, note: Note, usual: Reading, facts: AuctionFacts, rulebook: Rulebook) -> None:
        self.note, self.usual, self.facts, self.strain = note, usual, facts, usual.call.strain
        self.reader = reader = NoteReader(usual.call, facts, rulebook)
        self.understanding = reader.understood(note.text)
        self.said = [word.signal for word in self.understanding.words]
        self.labels = NO_SIGNAL.labels.union(*(signal.labels for signal in self.said))
        condition, sets = self.understanding.condition, facts.evaluator.hand_sets
        self.hands: HandSet = sets[reader.cells(condition)]
        self.is_named = self.names_the_call(note.text)
        self.is_understood = bool(self.said) or self.is_named or reader.node(condition) is not TRUE
        any_hand = facts.evaluator.any_hand
        self.has_points = (
            self.hands.bounds(Points()) != any_hand.bounds(Points()) and reader.node(condition).points
        )
        self.has_lengths = (
            grid().shapes_in(self.hands.cells) != grid().shapes_in(any_hand.cells)
            and any(p.kind == "name" and p.value not in ("hcp", "otherwise") for p in condition.walk())
        ) or (self.strain is not None and self._names_its_suit(self.strain))
        both = self.hands.cells & usual.promised.cells
        self.covered = sets[both].share / usual.promised.share if both and usual.live else 0
        """The share of the hands that the system expects which the note allows."""

    def names_the_call(self, text: str) -> bool:
        """Whether it has a telling word of the system's own name for the call."""
        own, usual = (
            set(re.findall(r"[^\W\d]{5,}", words.casefold()))
            for words in (text, " ".join(c.name for c in self.usual.live if c.is_agreed))
        )
        return any(not _COMMON.match(word) and not self._is_general(word) for word in own & usual)

    def _is_general(self, word: str) -> bool:
        meaning = self.reader.meanings.get(word)
        return meaning is not None and not (meaning.need.hand and meaning.signal.artificial)

    def is_artificial(self) -> bool:
        usual, figure = self.usual.signal, self.reader.figure
        if _NATURAL in self.labels or any(signal.artificial for signal in self.said):
            return _NATURAL not in self.labels
        if not self.is_understood:
            return usual.artificial if usual.alert or not self.note.alert else True
        if self.covered >= figure("share_that_confirms") and (
            self.has_lengths or self.is_named or usual.alert
        ):
            return usual.artificial
        if self.strain is None:
            return False
        others = extreme(Max, [Length(suit) for suit in SUITS if suit is not self.strain])
        shows_another = self.has_lengths and self.hands[others][0] >= figure("cards_in_a_named_suit")
        if self.strain is Strain.NOTRUMP:
            named = figure("cards_in_a_named_suit")
            is_shapely = any(self.hands[Length(suit)][0] >= named for suit in SUITS)
            return self.hands[NthLongest(3)][0] < 2 and (is_shapely or self.hands[others][0] > named)
        if self.has_lengths:
            least = self.hands[Length(self.strain)][0]
            if (
                least >= figure("cards_in_a_natural_suit")
                or shows_another
                or self._names_its_suit(self.strain)
            ):
                return least < figure("cards_in_a_natural_suit")
        # An alerted suit bid, explained by its points alone, is natural only if it is much as usual.
        is_agreed = any(candidate.is_agreed for candidate in self.usual.live) or bool(self.said)
        if self.covered >= figure("share_of_the_same_kind") and is_agreed:
            return usual.artificial
        return self.note.alert and not any(signal.sign_off or signal.invitational for signal in self.said)

    def _names_its_suit(self, suit: Strain) -> bool:
        return any(part.value == suit.letter for part in self.understanding.condition.walk())

    def is_of_the_same_kind(self, is_artificial: bool) -> bool:
        usual = self.usual.signal
        if is_artificial != usual.artificial or (
            self.note.alert and not self.is_understood and not usual.alert
        ):
            return False
        newly_forces = any(s.forces for s in self.said) and not usual.forces
        if (CORRECTABLE,) in self.labels - usual.labels or (
            newly_forces and not self.is_named and not self.has_lengths
        ):
            return False
        if is_artificial or self.strain is None:
            return self.is_named or self.covered >= self.reader.figure("share_of_the_same_kind")
        return self.covered > 0 or (self.strain is Strain.NOTRUMP and not usual.game_force)

    def confirms(self) -> bool:
        """Whether the note says what the system does, or less."""
        figure, usual = self.reader.figure, self.usual.promised
        if self.reader.node(self.understanding.condition) is TRUE:
            return True
        is_shorter = (
            self.understanding.counts_cards
            and self.strain is not None
            and self._names_its_suit(self.strain)
            and self.strain in SUITS
            and self.hands[Length(self.strain)][0] < usual[Length(self.strain)][0]
        )
        is_known = self.usual.fit != "unknown" and self.covered >= figure("share_that_confirms")
        return is_known and not self.is_lighter() and not is_shorter

    def is_lighter(self) -> bool:
        least = self.usual.promised[Points()][0] - self.reader.figure("points_short_that_confirm")
        return self.has_points and self.hands.bounds(Points())[0] < least

    def signal(self, usual: Signal, is_artificial: bool) -> Signal:
        said, may_force = self.said, _NOT_FORCING not in self.labels
        agrees = next((s.agrees for s in (*said, usual) if s.agrees != NO_STRAIN), NO_STRAIN)
        partners = self.facts.partner.last_strain
        if agrees == NO_STRAIN and partners in SUITS and (is_artificial or partners == self.strain):
            is_a_raise = self.hands[Length(Strain(partners))][0] >= self.reader.figure("cards_in_a_raise")
            agrees = partners if is_a_raise and usual is NO_SIGNAL else NO_STRAIN
        is_forcing = any(s.forces for s in said)
        forces_less = any(s.forcing or s.invitational for s in said) and self.is_lighter()
        return Signal(
            self.note.alert or usual.alert,
            is_artificial,
            any(s.forcing for s in said) or (usual.forcing and may_force),
            any(s.game_force for s in said) or (usual.game_force and may_force and not forces_less),
            any(s.invitational for s in said) or (usual.invitational and not is_forcing),
            any(s.sign_off for s in said) or (usual.sign_off and not is_forcing),
            agrees,
            usual.labels | self.labels - {_NATURAL, _NOT_FORCING},
            usual.shows,
        )

    def completed(self, is_alike: bool, is_artificial: bool) -> Expr:
        """The note's condition. What it leaves unsaid comes from the usual meaning, or a natural one."""
        usual, more = self.usual.promised, []
        if is_alike and not self.has_points:
            more.append(ranged("hcp", *usual[Points()]))
        if (
            is_alike
            and not self.has_lengths
            and not usual.cells & ~self.reader.cells(expr("name", "balanced"))
        ):
            more.append(expr("name", "balanced"))
        elif is_alike and not self.has_lengths:
            ends = {suit.letter: usual[Length(suit)] for suit in SUITS}
            more += [
                ranged(s, low, high if high < 7 else None)
                for s, (low, high) in ends.items()
                if low or high < 4
            ]
        is_unsaid = self.strain is not None and self.strain in SUITS and not self._names_its_suit(self.strain)
        if is_unsaid and not is_artificial and not (is_alike and not self.has_lengths):
            more += self.reader.conditions_of(self.reader.meanings["natural"])
        parts = [part for part in self.understanding.condition.conjuncts if part.value != "otherwise"]
        for part in more:
            parts += [part] if self.reader.cells(joined("and", [*parts, part])) else []
        return joined("and", parts)
