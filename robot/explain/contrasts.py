"""A call that the robot would not make: what it would tell partner, and what the hand has instead."""

from __future__ import annotations

from dataclasses import dataclass

from ..engine.auction.position import Position
from ..engine.conditions.nodes import Points
from ..engine.conditions.values import counted
from ..engine.dealing.nearest import Swap
from ..engine.tables.candidates import Candidate
from ..table.calls import PASS, Call
from ..table.hands import Hand
from ..table.strains import SUITS
from .meanings import is_asked, name_of
from .misses import Misses, title
from .phrases import Limits, Phrase, against, needs, workings
from .principles import principle
from .relevance import within_the_pack
from .shown import contradicted, points_shown
from .words import as_noun, capitalised, listed, quantity, shape_of, span

_MOST_OBJECTIONS = 2
_MOST_FAULTS = 2
_ABOUT_AS_CLOSE = 5
_ALL_THE_POINTS = 40


@dataclass(frozen=True)
class Objection:
    """What stood in one rule's way."""

    meaning: str
    rule: str
    reasons: tuple[str, ...]


class Contrasts:
    """For a legal call other than the book's."""

    def __init__(self, position: Position, hand: Hand, call: Call, is_made: bool = False) -> None:
        self._is_made = is_made
        self.position, self.hand, self.call = position, hand, call
        self.after, self.misses = position.after(call), Misses(position, hand)
        self.choice = position.choose(counted(hand))

    @property
    def force(self) -> str:
        partners = self._partners_call()
        if self.position.facts.we.game_forced or partners is None:
            return "we are forced to game"
        return f"partner's {partners.reading.call.pretty} ({name_of(partners)}) is forcing"

    def case(self) -> tuple[list[str], tuple[Objection, ...]]:
        """The sentences, and what stood in the way of the nearest rules."""
        own = [c for c in self.position.candidates if c.call is self.call and (c.rule or c.call is PASS)]
        if fitting := [candidate for candidate in own if not self.misses.distance(candidate)]:
            denied = self.denial()
            objections = (Objection(c.name, c.source, (denied,)) for c in fitting[:1] if c.rule)
            return [denied, *self._lesson()], tuple(objections)
        if not own:
            return [*self.no_such_call(), *self._lesson()], ()
        closest = self.closest(own)
        objections = (Objection(c.name, c.source, tuple(p.reason for p in failed)) for c, failed in closest)
        return self.misfit(*closest[0]), tuple(objections)

    def misfit(self, rule: Candidate, failed: list[Phrase]) -> list[str]:
        """The hand does not meet the rule."""
        plain = [phrase for phrase in failed if isinstance(phrase.source, Limits)]
        faults = sorted(plain if len(failed) > _MOST_FAULTS and plain else failed, key=lambda p: -p.miss)[
            :_MOST_FAULTS
        ]
        is_wordy = any(figure.is_joint for figure in faults[0].figures)
        faults = [phrase for phrase in failed if phrase in (faults[:1] if is_wordy else faults)]
        verb = self._verb("show" if self.belief() and not is_wordy else "need")
        sums = [f"The count: {working}." for working in workings(faults)[:1]]
        if rule.signal.artificial and self.call.strain is not None:
            convention = f"{self.call.pretty} is a convention here: {rule.name}."
            return [convention, f"It {verb} {against(faults)}.", *sums]
        return [f"{capitalised(title(rule))} {verb} {against(faults)}.", *sums]

    def denial(self) -> str:
        """The call's own rule has nothing against the hand, but the call denies the robot's."""
        name = capitalised(as_noun(self.call))
        if belief := self.belief():
            return f"{name} {self._verb('show')} {belief}."
        if asked := self.misses.telling(self.choice):
            return f"{name} {self._verb('deny')} what this hand has for {title(self.choice)}: {needs(asked)}."
        return f"{name} is kept for hands with no better call, and this one has {title(self.choice)}."

    def belief(self) -> str:
        """What partner would take for granted that is not so; nothing if the ranges allow the hand."""
        earlier = contradicted(self.position.facts.me.reading, self.hand)
        faults = [fault for fault in contradicted(self.after.reading, self.hand) if fault not in earlier]
        if not faults:
            return ""
        shown, held = zip(*faults[:_MOST_FAULTS], strict=True)
        return f"{listed(shown)}, but this hand has {listed(held)}"

    def no_such_call(self) -> list[str]:
        facts, partners = self.position.facts, self._partners_call()
        name = capitalised(as_noun(self.call))
        sentences = [f"{name} has no agreed meaning here."]
        said = f"Partner's {partners.reading.call.pretty} ({name_of(partners)})" if partners else ""
        if said and is_asked(self.position):
            sentences = [f"{said} asks a question, and {as_noun(self.call)} is not one of the answers."]
        elif partners and facts.partner.signed_off:
            sentences = [f"Partner's {partners.reading.call.pretty} was to play: he has placed the contract."]
        strain, stray = self.call.strain, self.position.stray(self.call)
        if strain is not None and strain in SUITS and facts.they.bid[strain] and not facts.we.bid[strain]:
            sentences.append(f"They have bid {strain}.")
        elif stray and (failed := self.misses.failed(stray)[:_MOST_FAULTS]):
            return [*sentences, f"Partner {self._verb('take')} it to show {against(failed)}."]
        return [*sentences, self._resources()]

    def _verb(self, verb: str) -> str:
        return f"{verb.replace('y', 'ie')}s" if self._is_made else f"would {verb}"

    def _resources(self) -> str:
        """What the pair is known to have for the call."""
        partner, points, strain = self.position.facts.partner, counted(self.hand).points, self.call.strain
        if not (partner.actions and points_shown(partner.reading)):
            suit = (
                quantity(str(self.hand.lengths[strain]), str(strain))
                if strain in SUITS
                else shape_of(self.hand)
            )
            return f"This hand has {points} HCP and {suit}, and partner has promised no points."
        low, high = partner.reading.promised[Points()]
        is_open = points_shown(partner.reading).endswith("+ HCP")
        ours = f"{span(points + low, None if is_open else min(points + high, _ALL_THE_POINTS))} HCP"
        suit = (
            f", and this hand has {quantity(str(self.hand.lengths[strain]), str(strain))}"
            if strain in SUITS
            else ""
        )
        return f"We have {ours} between us{suit}."

    def _lesson(self) -> list[str]:
        sentence = principle(self.position.rulebook.system, self.choice)
        return [sentence] if sentence else []

    def _partners_call(self) -> Position | None:
        partner = self.position.turn.partner
        calls = [after for before, after in self.position.history() if before.turn is partner]
        return calls[-1] if calls and self.position.rulebook.laws.has_partnerships else None

    def closest(self, own: list[Candidate]) -> list[tuple[Candidate, list[Phrase]]]:
        """The nearest rule, and the next that is not stopped by all the same things."""
        misses, possible = self.misses, self.position.facts.me.reading.possible.cells
        own = within_the_pack(self.position, own, possible) or own
        rules = sorted(own, key=lambda c: (c.fallback, misses.distance(c)))
        closest: list[tuple[Candidate, list[Phrase]]] = []
        said: list[set[object]] = []
        for candidate in rules:
            failed = misses.miss(candidate).failed
            faults: set[object] = {
                p.source.amount if isinstance(p.source, Limits) else p.need for p in failed
            }
            is_far = misses.distance(candidate) > misses.distance(rules[0]) + _ABOUT_AS_CLOSE
            if said and (is_far or candidate.fallback or any(earlier <= faults for earlier in said)):
                continue
            said.append(faults)
            closest.append((candidate, failed))
        return closest[:_MOST_OBJECTIONS]


def exchange(change: Swap) -> str:
    given, taken = (listed([card.pretty for card in cards]) for cards in change[:2])
    return f"the {taken} in place of the {given}"
