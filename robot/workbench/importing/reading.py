"""What a row's text says, by the reader of told meanings, and whether that is enough to choose by."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...engine.auction.position import Position
from ...engine.auction.telling import NoteCase
from ...engine.auction.words import joined, ranged
from ...engine.conditions.handsets import HandSet
from ...engine.conditions.nodes import Length, Points
from ...engine.tables.signals import NO_SIGNAL, NO_STRAIN, Signal
from ...explain.shown import whole_points
from ...language.explanations import is_an_aside
from ...language.syntax import Expr
from ...language.vocabulary import CORRECTABLE
from ...table.calls import PASS, Call
from ...table.notes import MAX_NOTE_CHARACTERS, Note
from ...table.strains import SUITS, Strain
from .conditions import Limits, limits_in, written

Kind = Literal["rule", "inherited", "never chosen"]

# The terms of systems/importing/terms.yaml. A word brings some of them, by starting a label of that name.
_AUTOMATIC = "automatic_reply"
_SAID_IN_WORDS = (
    "minimum_so_far",
    "maximum_so_far",
    "inviting_values_or_more",
    "slam_values_together",
    _AUTOMATIC,
)
_GAME, _INVITATION, _OPENING = "game_values_together", "inviting_values_together", "worth_an_opening"
_LIMITED_OPENING, _OVERCALL = "worth_a_limited_opening", "worth_an_overcall"
_WIDE_RANGE = 7
_OWN_WORDS = re.compile(r"(?:(?<=\(alert)|(?<=\(announced)): “([^”]*)”")
_VARIANT = re.compile(r"(?:^|\s)(?:[1-9a-h]\)|\*(?=\w))\s*")


class Way(NamedTuple):
    """One kind of hand that makes the call: a line of the table."""

    conditions: tuple[str, ...]
    is_chosen: bool
    hands: HandSet
    """Those that its points and lengths allow."""
    limits: Limits
    name: str = ""
    """Its own part of the text, if the text lists variants."""


class Sense(NamedTuple):
    kind: Kind
    ways: tuple[Way, ...] = ()
    """An inherited row has them too, in case a wider rule would hide the inherited ones."""
    signal: Signal = NO_SIGNAL
    is_open: bool = False
    """Whether the inherited rules may still make the call."""
    unread: tuple[str, ...] = ()
    note: Note | None = None
    """What later rows are told of the call."""


def note_of(text: str) -> Note:
    """With a list of variants as the alternatives that a told meaning would give."""
    text, is_alerted = re.sub(r"not a hand for [^;]*", "", text[:MAX_NOTE_CHARACTERS]), False
    own_words = _OWN_WORDS.findall(text)
    text = _OWN_WORDS.sub("", text)
    if titled := re.fullmatch(r"(?s)([^:;\d(]+)(?:\(([a-z, ]*)\))?: (.*\d.*)", text):
        # In "Strong two clubs (alert): 20+ HCP" the title counts no cards.
        title = re.sub(r"(?i)\b(?:one|two|three|four|five|six|seven)[ -](?!suit|way)[\w ]+", "", titled[1])
        title = re.sub(r"(?i)\b(?:club|diamond|heart|spade)s?\b", "", title)
        # A title that lists several kinds of hand describes none of them, and the figures cover them all.
        title = "" if ", or " in title else title
        notices = (titled[2] or "").split(", ")
        is_alerted = "alert" in notices
        text = "; ".join(
            [title, *(each for each in notices if each not in ("alert", "announced")), titled[3]]
        )
        text = titled[0] if _variants(titled[0])[1] else text
    text = "; ".join([text, *own_words])
    lead, variants = _variants(text)
    if len(variants) > 1:
        text = "; or ".join(f"{variant}; {lead}" for variant in variants)
    return Note(is_alerted, " ".join(text.replace("\n", "; ").split())[:MAX_NOTE_CHARACTERS])


def _variants(text: str) -> tuple[str, list[str]]:
    """And what is said of them all."""
    lead, *variants = _VARIANT.split(text[:MAX_NOTE_CHARACTERS])
    lead = re.sub(r"(?is)(?:\bwith )?\b(?:one of|either)\b.*|[^;,]*:\s*$", "", lead)
    return ("", [lead, *variants]) if lead and " *" in text else (lead, variants)


def sense_of(text: str, call: Call, position: Position) -> Sense:
    """`position` is the auction so far, as the inherited system has it once told of the earlier rows."""
    if not text:
        return Sense("inherited")
    row = _Row(text, call, position)
    return row.sense()._replace(note=row.case.note)


class _Row:
    def __init__(self, text: str, call: Call, position: Position) -> None:
        self.call, self.facts, self.variants = call, position.facts, _variants(text)[1]
        self.usual = usual = position.reading_of(call)
        case = NoteCase(note_of(text), usual, position.facts, position.rulebook)
        if implied := self._implied(case):
            note = case.note._replace(
                text=f"{case.note.text}; {implied}".replace("; or ", f"; {implied}; or ")
            )
            case = NoteCase(note, usual, position.facts, position.rulebook)
        self.case = case
        self.unread = tuple(t for t in case.understanding.unread if not case.names_the_call(t))
        self.is_artificial = case.is_artificial() or self._has_a_variant_without_its_suit()
        self.states_points = any(figure.is_points for figure in case.understanding.figures)
        self.is_an_answer = position.facts.partner.artificial and position.facts.partner.forced
        self.is_agreed = usual.fit == "book" and any(candidate.is_agreed for candidate in usual.live)
        self.has_figures = case.has_points or case.has_lengths
        # Two relays are not alike just because neither says anything.
        self.is_alike = (
            usual.fit == "book"
            and case.is_of_the_same_kind(self.is_artificial)
            and (case.is_named or self.has_figures or not self.is_artificial)
            and all(usual.signal.game_force >= said.game_force for said in case.said)
            and all(usual.signal.invitational >= said.invitational for said in case.said)
            and not (usual.signal.invitational and any(said.sign_off for said in case.said))
        )
        inherited = usual.signal if self.is_alike and self.is_agreed else NO_SIGNAL
        self.signal = case.signal(inherited, self.is_artificial and (self.is_alike or case.is_understood))

    def _implied(self, case: NoteCase) -> str:
        """What goes without saying to a partner: that a strong club forces, or that a transfer is one."""
        strain, facts, stated = self.call.strain, self.facts, case.understanding.condition
        if strain is None or strain not in SUITS or ("natural",) in case.labels or facts.they.bids:
            return ""
        if any(part.value == strain.letter for part in stated.walk()):
            return ""
        if not facts.we.bids:
            least = case.reader.figure(f"hcp_of_a_forcing_{'one' if self.call.level == 1 else 'two'}")
            is_strong = (
                strain.letter in "CD" and self.call.level <= 2 and case.hands.bounds(Points())[0] >= least
            )
            is_forcing = self.call.level == 1 and any(said.forcing for said in case.said)
            return "artificial; forcing" if is_strong or is_forcing else ""
        shown = [suit for suit in SUITS if limits_in(stated).get(suit.letter, (0,))[0] >= 4]
        if shown == [strain + 1] and facts.we.bids == 1:
            return "artificial; forcing"
        is_balanced = any(part.value == "balanced" for part in stated.conjuncts)
        return "artificial" if is_balanced and facts.partner.last_strain == Strain.NOTRUMP else ""

    def _has_a_variant_without_its_suit(self) -> bool:
        strain, kinds = self.call.strain, self.case.understanding.kinds
        if strain is None or strain not in SUITS or len(kinds) == 1:
            return False
        lengths = ({name for name in limits_in(kind) if name in "CDHS"} for kind in kinds)
        return any(named and strain.letter not in named for named in lengths)

    def sense(self) -> Sense:
        ways = tuple(self._ways())
        labels = frozenset(label for label in self.signal.labels if label[0] not in _SAID_IN_WORDS)
        signal = self.signal._replace(labels=labels, alert=self.signal.alert or self.signal.artificial)
        if self._agrees():
            return Sense("inherited", ways if self.is_agreed else (), signal, False, self.unread)
        if any(way.is_chosen for way in ways):
            is_open = not signal.artificial and not self.is_agreed and self._is_game()
            return Sense("rule", ways, signal, is_open, self.unread)
        is_unknown = not self.case.is_understood and not self.is_agreed and not self._is_game()
        is_open = not is_unknown and (self.is_alike or not signal.artificial)
        return Sense("never chosen", ways, signal, is_open, self.unread)

    def _is_game(self) -> bool:
        return self.facts.we.is_playable_game(self.call, self.signal)

    def _agrees(self) -> bool:
        """Whether the row says what the inherited rules do. A told meaning is allowed more leeway."""
        case, usual, signal = self.case, self.usual, self.signal
        is_in_words = self.is_agreed and not case.understanding.figures and not self.unread
        if not (self.is_alike and case.is_understood and (is_in_words or case.confirms())):
            return False
        if self.call is PASS and not self.facts.we.bids and not self.facts.they.bids:
            return True
        if self.unread and not (case.is_named or (self.has_figures and self.is_agreed)):
            return False
        own = usual.signal
        if signal.forces != own.forces and case.said:
            return False
        if not self.is_agreed:
            return not self.has_figures and not self._terms_in_words()
        (low, high), (usual_low, usual_high) = case.hands.bounds(Points()), usual.promised[Points()]
        if (low, high) == whole_points(usual.promised):
            return True
        is_wide = min(high - low, usual_high - usual_low) >= _WIDE_RANGE
        return (
            not self.states_points
            or (0 <= low - usual_low <= is_wide and abs(high - usual_high) <= 2 * is_wide)
            or (is_wide and low == usual_low and min(high, usual_high) > 20)
        )

    def _terms_in_words(self) -> list[str]:
        return [name for name in _SAID_IN_WORDS if (name,) in self.case.labels]

    def _ways(self) -> Iterator[Way]:
        case = self.case
        kinds = case.understanding.kinds
        if len(kinds) > 1:
            names = self.variants if len(self.variants) == len(kinds) else [""] * len(kinds)
            for kind, name in zip(kinds, names, strict=True):
                yield self._way(self._with_its_suit(kind), kind)._replace(name=name.strip())
            return
        is_usual = self.is_alike and self.is_agreed and not self._terms_in_words()
        is_natural = case.is_understood and (not self.is_an_answer or ("natural",) in case.labels)
        is_natural &= (_AUTOMATIC,) not in case.labels
        whole = case.completed(is_usual, self.is_artificial) if is_usual or is_natural else kinds[0]
        if is_usual and self.call.strain is Strain.NOTRUMP:
            whole = joined("and", [*whole.conjuncts, *self._suits_usually_denied(whole)])
        yield self._way(whole, kinds[0])

    def _suits_usually_denied(self, whole: Expr) -> list[Expr]:
        """1♥-1NT denies spades, though the notes say only that it denies hearts."""
        named = {part.value for part in whole.walk()}
        most = {suit.letter: self.usual.promised[Length(suit)][1] for suit in SUITS}
        return [ranged(s, 0, n) for s, n in most.items() if n < 4 and s not in named]

    def _with_its_suit(self, kind: Expr) -> Expr:
        natural = self.case.reader.meanings.get("natural")
        if self.is_artificial or not natural or any(name != "hcp" for name in limits_in(kind)):
            return kind
        return joined("and", [*kind.conjuncts, *self.case.reader.conditions_of(natural)])

    def _way(self, whole: Expr, stated: Expr) -> Way:
        reader, facts, signal = self.case.reader, self.facts, self.signal
        whole = self._with_longer_suits(whole)
        conditions, limits = written(whole, reader)
        says = reader.node(stated)
        terms = [] if reader.node(whole).points else self._strength()
        if self._is_a_light_opening(limits):
            terms.append(_OPENING)
            whole = joined("and", [whole, ranged("hcp", self._sure_opening(), None)])
        elif self._opens_one_of_a_suit() and 0 < limits.get("hcp", (0,))[0] < self._sure_opening() - 1:
            terms.append(_LIMITED_OPENING)
        hands = facts.evaluator.hand_sets[reader.cells(whole)]
        has_shape = any(
            part.value not in ("hcp", "otherwise") for part in whole.walk() if part.kind == "name"
        )
        if has_shape and not reader.node(whole).points and self._is_an_overcall():
            terms.append(_OVERCALL)
        has_points = bool(reader.node(whole).points or terms)
        is_a_transfer = signal.artificial and signal.forcing and self._shows_another_suit(limits)
        if not all(map(is_an_aside, self.unread)):
            is_enough = says.points and (has_shape or len(self.case.understanding.kinds) > 1)
            is_enough = is_enough or (says.hand and has_shape and (has_points or self.is_an_answer))
            is_enough = is_enough and bool(self.case.understanding.figures)
        elif says.hand or terms:
            is_enough = (has_points and (has_shape or says.points)) or self.is_an_answer or is_a_transfer
            is_enough = is_enough or _AUTOMATIC in terms
            is_enough = is_enough or (has_shape and self._is_cheap())
        else:
            is_enough = False
        return Way((*conditions, *terms), bool(is_enough and (conditions or terms)), hands, limits)

    def _with_longer_suits(self, whole: Expr) -> Expr:
        """In "1S = five spades" or "2H = four hearts" the length is the least, as it usually is there."""
        strain = self.call.strain
        if strain is None or strain not in SUITS or not self.is_agreed or self.is_artificial:
            return whole
        least, most = self.usual.promised[Length(strain)]
        if "exact" in self.case.note.text.casefold():
            return whole
        if (
            least == most
            or self.facts.partner.last_strain == strain
            or len(self.case.understanding.kinds) > 1
        ):
            return whole
        longer = {
            ranged(strain.letter, n, n): ranged(strain.letter, n, None) for n in range(2, int(least) + 1)
        }
        return joined("and", (longer.get(part, part) for part in whole.conjuncts))

    def _strength(self) -> list[str]:
        """Words such as "invitational" need partner to have shown something."""
        if not self.facts.partner.actions:
            return []
        terms = self._terms_in_words()
        if self.case.said and not self.facts.we.game_forced and not terms:
            terms = [_GAME] * self.signal.game_force or [_INVITATION] * self.signal.invitational
        return terms

    def _is_a_light_opening(self, limits: Limits) -> bool:
        """Notes give the least that a wide-ranging opening can be, and not every such hand is opened."""
        low, high = limits.get("hcp", (0, 0))
        is_opening = self._opens_one_of_a_suit()
        return is_opening and (high is None or high - low >= _WIDE_RANGE) and 0 < low < self._sure_opening()

    def _is_an_overcall(self) -> bool:
        is_takeout = self.call.strain is None and self.facts.contract_strain != Strain.NOTRUMP
        return (
            bool(self.facts.they.bids)
            and not self.facts.we.actions
            and self.call.level <= 3
            and not is_takeout
        )

    def _opens_one_of_a_suit(self) -> bool:
        is_first = not self.facts.we.bids and not self.facts.they.bids
        return is_first and self.call.level == 1 and self.call.strain in SUITS

    def _sure_opening(self) -> float:
        return self.case.reader.figure("hcp_that_always_open")

    def _shows_another_suit(self, limits: Limits) -> bool:
        return any(limits.get(suit.letter, (0,))[0] >= 4 for suit in SUITS if suit is not self.call.strain)

    def _is_cheap(self) -> bool:
        """A player who must bid needs no strength for the cheapest bid in a strain."""
        strain = self.call.strain
        return (
            bool(
                self.facts.forced
                or (self.facts.partner.artificial and self.facts.rho.passed and not self.is_artificial)
            )
            and strain is not None
            and self.call.level == self.facts.cheapest_level[strain]
        )


def flags_of(signal: Signal) -> list[str]:
    names = {
        "artificial": signal.artificial,
        "alert": signal.alert,
        "forcing": signal.forcing,
        "game force": signal.game_force,
        "invitational": signal.invitational,
        "sign-off": signal.sign_off,
    }
    flags = [name for name, is_set in names.items() if is_set]
    for word, strain in (("agrees", signal.agrees), ("shows", signal.shows)):
        flags += [f"{word} {Strain(strain).letter}"] if strain != NO_STRAIN else []
    with_suits = {label[0] for label in signal.labels if len(label) > 1}
    for name, *strains in sorted(signal.labels):
        if name == CORRECTABLE:
            flags = ["pass or correct", *(flag for flag in flags if flag not in ("artificial", "alert"))]
        elif strains or name not in with_suits:
            letters = ", ".join(Strain(strain).letter for strain in strains)
            flags.append(f"starts {name}({letters})" if letters else f"starts {name}")
    return flags
