"""A call that the robot would not make: what it would tell partner, and what the hand has instead."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..engine.auction.position import Position
from ..engine.auction.trace import Trace
from ..engine.conditions.nodes import Length, Points
from ..engine.conditions.values import counted
from ..engine.dealing.nearest import Swap
from ..engine.tables.candidates import Candidate
from ..games.results import BOOK_TRICKS
from ..table.calls import DOUBLE, PASS, Call
from ..table.hands import Hand
from ..table.strains import SUITS, Strain
from .circumstances import Circumstances
from .conditions import RULED_OUT
from .meanings import is_asked, name_of
from .misses import Miss, Misses, title
from .phrases import Comparison, Limits, Phrase, against, chief_faults, workings
from .principles import lesson
from .relevance import within_the_pack
from .shown import contradicted, is_stated, outline
from .words import as_noun, capitalised, denied, in_words, listed

_MOST_OBJECTIONS = 2
_ABOUT_AS_CLOSE = 5
_A_QUEEN = 2
_VERY_LONG = 7
_BELOW_GAME = 3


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
        self._failed, self._faults = list[Phrase](), list[Phrase]()
        """What the nearest rule lacks, and those of them that have been named."""
        self.position, self.hand, self.call = position, hand, call
        self.after, self.misses = position.after(call), Misses(position, hand)
        self.choice = position.choose(counted(hand))
        self._circumstances = Circumstances(position, hand)

    @property
    def force(self) -> str:
        partners, side = self._partners_call(), self.position.turn.side
        if partners and not self.position.facts.we.game_forced:
            return f"partner's {partners.reading.call.pretty} ({name_of(partners)}) is forcing"
        for before, after in self.position.history():
            if before.turn.side == side and after.sides[side].game_forced and not before.facts.we.game_forced:
                whose = "your" if before.turn is self.position.turn else "partner's"
                return f"{whose} {after.reading.call.pretty} ({name_of(after)}) forced us to game"
        return "we are forced to game"

    def case(self) -> tuple[list[str], tuple[Objection, ...]]:
        """The sentences, and what stood in the way of the nearest rules."""
        own = [c for c in self.position.candidates if c.call is self.call and (c.rule or c.call is PASS)]
        if fitting := [candidate for candidate in own if not self.misses.distance(candidate)]:
            denied = self.denial()
            objections = (Objection(c.name, c.source, (denied,)) for c in fitting[:1] if c.rule)
            return [denied], tuple(objections)
        own = [candidate for candidate in own if RULED_OUT not in self.misses.failed(candidate)]
        if not own:
            return self.no_such_call(), ()
        closest = self.closest(own)
        objections = (Objection(c.name, c.source, tuple(p.reason for p in failed)) for c, failed in closest)
        return self.misfit(*closest[0]), tuple(objections)

    def misfit(self, rule: Candidate, failed: list[Phrase]) -> list[str]:
        """The hand does not meet the rule."""
        self._failed = failed
        faults, belief = chief_faults(failed, self.call.strain), self.belief(chiefly=True)
        if rule.signal.artificial and (shape := [p for p in failed if _is_of_length(p)]):
            faults = shape[:_MOST_OBJECTIONS]
        elif self.call.strain in SUITS:
            faults = [p for p in faults if not _is_an_exact_length(p)] or faults
        # A range of points that only this rule asks for is not what stands in the call's way.
        faults = [
            self.misses.as_the_call_shows(p, self.call) if _is_of_hcp(p) else p
            for p in faults
            if not _is_of_hcp(p) or self.misses.rules_out(p, self.call)
        ] or faults
        if not belief and isinstance(faults[0].source, Comparison):
            belief = self.belief()
        is_natural = not (rule.is_agreed or rule.signal.artificial)
        if is_natural and (self._is_out_of_the_question(belief) or self._is_too_high(Miss(rule, failed))):
            return [self._resources(capitalised(as_noun(self.call)))]
        if f"+ {self.call.strain}" in belief and not self.misses.wants_a_longer_suit(rule):
            belief = ""
        is_about_points = [f.amount.points for fault in faults for f in fault.figures] == [True] * len(faults)
        is_its_own = is_about_points and all(self.misses.rules_out(fault, self.call) for fault in faults)
        is_joint = any(figure.is_joint for fault in faults for figure in fault.figures)
        verb, case, counts = "show", belief, []
        is_two_things = len(faults) > 1 and faults[0].figures[0].amount.points and not is_joint
        is_its_own = is_its_own or (is_two_things and self.misses.rules_out(faults[0], self.call))
        if not belief or (is_its_own and not is_joint) or (is_about_points and len(faults[0].figures) > 1):
            self._faults, case = faults, against(faults)
            verb = "show" if is_its_own and not is_joint else "need"
            counts = [f"The count: {working}." for working in workings(faults)[:1]]
            if is_joint and counts and len(faults) == 1:
                doubt = ", so you cannot count on it" * ("as few as" in case)
                reach = faults[0].figures[0].reach
                if reach and reach.low >= faults[0].figures[0].ends[0]:
                    case, counts = "a better fit than you can count on", []
                elif "; " in counts[0]:
                    case, counts = faults[0].need, [f"The count: {workings(faults)[0]}{doubt}."]
                else:
                    case, counts = f"{faults[0].need}, but {workings(faults)[0]}{doubt}", []
            elif counts and not is_joint and len(faults) == 1 and workings(faults)[0].count(" = ") == 1:
                case, counts = f"{case} ({workings(faults)[0].partition(' = ')[0]})", []
            elif (
                case.startswith("no ") and not faults[0].figures and not re.search(",| than ", faults[0].need)
            ):
                verb, case = "deny", denied(faults[0].need) + case.removeprefix(faults[0].need)
        if rule.signal.artificial and self.call.strain is not None:
            convention = f"{self.call.pretty} is a convention here: {rule.name}."
            return [convention, f"It {self._verb(verb)} {case}.", *counts]
        is_for_this_shape = verb == "need" and len(faults) == 1 and _is_of_hcp(faults[0])
        subject = f"With this shape, {title(rule)}" if is_for_this_shape else capitalised(title(rule))
        return [f"{subject} {self._verb(verb)} {case}.", *counts]

    def _is_too_high(self, miss: Miss) -> bool:
        """Whether the level is the real objection, and the rule's own figure would be a second reason."""
        is_for_points = all(f.reach for fault in miss.faults for f in fault.figures)
        return miss.wants_a_freak_suit or (is_for_points and self._is_against_the_lesson)

    @property
    def _is_against_the_lesson(self) -> bool:
        """Whether the principle for passing speaks of the very suit that is asked about."""
        return self.choice.call is PASS and self.call.strain in SUITS and str(self.call.strain) in self.lesson

    def _is_out_of_the_question(self, belief: str) -> bool:
        """Whether the floor's nearest rule is for quite another purpose than a pupil would have in mind."""
        facts, strain = self.position.facts, self.call.strain
        if facts.contract_ours and facts.contract_game and 0 < self.call.level < BOOK_TRICKS:
            return strain is facts.contract_strain
        is_a_suit = strain is not None and strain in SUITS and not belief
        return strain is not None and is_a_suit and self._circumstances.lacks(strain)

    def is_mended_in(self, hand: Hand) -> bool:
        """Whether another hand has the one thing that this has been said to lack, and is otherwise alike."""
        trace = Trace(self.position.rulebook, self.position.facts, hand)
        is_met = all(
            any(f._replace(value=trace.value_of(f.amount)).holds for f in fault.figures)
            for fault in self._faults
            if fault.figures
        )
        change = abs(counted(hand).points - counted(self.hand).points)
        is_for_points = not self._faults or any(
            f.amount.points for fault in self._faults for f in fault.figures
        )
        is_small = len(self._failed) < 2 and change <= _A_QUEEN * is_for_points
        is_small &= not any(
            f.amount.points and f.ends[0] - (f.value or 0) > _A_QUEEN for p in self._faults for f in p.figures
        )
        is_small &= not change or hand.lengths == self.hand.lengths
        reading = self.after.reading
        is_now_true = bool(contradicted(reading, self.hand)) and not contradicted(reading, hand)
        return is_small and is_met and (bool(self._faults) or is_now_true)

    def denial(self) -> str:
        """The call's own rule has nothing against the hand, but the call denies the robot's."""
        name = capitalised(as_noun(self.call))
        if belief := self.belief():
            return f"{name} {self._verb('show')} {belief}."
        asked = [phrase for phrase in self.misses.telling(self.choice) if not phrase.is_safeguard]
        if asked and not any(figure.is_joint for phrase in asked for figure in phrase.figures):
            has = listed([p.figures[0].total if isinstance(p.source, Limits) else p.need for p in asked[:3]])
            if self.call is PASS:
                return f"With {has}, this hand is worth {title(self.choice)}."
            return f"{name} {self._verb('hide')} what {title(self.choice)} shows: {has}."
        strain, games = self.call.strain, self.position.facts.we.game_level
        stops_in_game = (
            strain is not None and self.call.level == games[strain] and not self.after.signal.artificial
        )
        best, is_a_try = self.choice.call, self.choice.signal.is_a_try
        if stops_in_game and best.strain is not None and best.level == games[best.strain] and not is_a_try:
            trumps = self._circumstances.holding(best)[-1]
            why = f"with {trumps}, the hand" if best.strain in SUITS else "the hand"
            return f"{name} {self._verb('be')} the wrong game: {why} belongs in {best.strain}."
        is_timid = self.call < self.choice.call or (stops_in_game and self.choice.signal.artificial)
        if counts := [
            figure.concluding("")
            for phrase in asked
            for figure in phrase.figures
            if figure.is_joint and figure.amount.points and figure.low and is_timid
        ]:
            return f"{name} {self._verb('undersell')} the hand: {counts[0]}."
        if held := [p.fact for p in self.misses.phrases(self.choice) if _is_a_length_held(p)]:
            return f"{name} {self._verb('hide')} what matters most here: {held[0]}."
        return f"{capitalised(title(self.choice))} describes this hand better than {as_noun(self.call)} does."

    def belief(self, chiefly: bool = False) -> str:
        """What partner would take for granted that is not so; nothing if the ranges allow the hand.

        `chiefly` leaves out the suits other than the one bid, unless they are promised long.
        """
        earlier = contradicted(self.position.facts.me.reading, self.hand)
        faults = [fault for fault in contradicted(self.after.reading, self.hand) if fault not in earlier]
        faults = [fault for fault in faults if self._is_meant(*fault, is_failed=chiefly)]
        long = [fault for fault in faults if re.match(r"[3-9]\+ [a-z]", fault[0])]
        own = [fault for fault in long if str(self.call.strain) in fault[0]]
        own = (
            own if own and not self.after.signal.artificial else [f for f in long if f[0][0] > "3"][:2] or own
        )
        points = [fault for fault in faults if fault[0].endswith("HCP")]
        is_far_too_short = any(int(shown[0]) - int(held.split()[0]) > 1 for shown, held in own)
        # The floor's range for a bid is what its other rules happen to leave, and no agreement.
        is_agreed = any(candidate.is_agreed for candidate in self.after.reading.live)
        has_both = not own or (is_agreed and not is_far_too_short and len(own) < 2)
        chief = (own + points * has_both) or (long if chiefly else faults)[:1]
        if self.after.reading.fit == "contradiction" or not chief:
            return ""
        shown, held = zip(*chief, strict=True)
        suits = [part for part in outline(self.after.reading) if re.match(r"[4-9]\+ [a-z]", part)]
        if self.after.signal.artificial and len(suits) == 2 and set(shown) < set(suits):
            shown = tuple(suits)
        has = listed(held) if len(shown) > 1 else re.sub("^0$", "none", held[0].split()[0])
        if is_far_too_short and len(shown) == 1 and int(shown[0][0]) >= _VERY_LONG:
            shown = (f"very long {shown[0].split()[1]}",)
        return f"{listed(shown)}, but this hand has {re.sub('^0 (?=[a-z])', 'no ', has)}"

    def _is_meant(self, shown: str, held: str, is_failed: bool) -> bool:
        """Whether a player would say that the call shows this, as against its being all that is left."""
        noun = held.split()[1]
        if noun == "HCP":
            return not is_failed or any(
                figure.amount.points and not figure.is_of_both for p in self._failed for figure in p.figures
            )
        is_plain = "+" not in shown or str(self.call.strain).startswith(noun)
        return is_plain or is_stated(self.after.reading, noun, self.hand)

    def no_such_call(self) -> list[str]:
        facts, partners = self.position.facts, self._partners_call()
        name, strain = capitalised(as_noun(self.call)), self.call.strain
        said = f"Partner's {partners.reading.call.pretty} ({name_of(partners)})" if partners else ""
        if said and is_asked(self.position):
            return [f"{said} asks for a set reply, and {as_noun(self.call)} is not one of the answers."]
        stray = self.position.stray(self.call)
        sentences = [f"{name} has no agreed meaning here."] if self._is_made or not stray else []
        if (
            partners
            and facts.partner.signed_off
            and facts.contract_ours
            and self.choice.call is PASS
            and not facts.partner.passed
        ):
            sentences = [f"Partner's {partners.reading.call.pretty} was to play: he has placed the contract."]
        if strain is not None and strain in SUITS and facts.they.bid[strain] and not facts.we.bid[strain]:
            sentences.append(f"{capitalised(str(strain))} are their suit.")
        return [
            *sentences,
            *self._as_a_stray(stray, "It" if sentences and sentences[-1].startswith(name) else name),
        ]

    def _as_a_stray(self, stray: Candidate | None, subject: str) -> list[str]:
        """How partner would read the call, and what the hand lacks for it."""
        strain, level = self.call.strain, self.call.level
        if stray is None or (stray.signal.artificial and level >= BOOK_TRICKS):
            return [self._resources(subject)]
        is_past_game = strain is not None and level > max(self.position.facts.we.game_level[strain], 4)
        if stray.signal.artificial and is_past_game and self.position.facts.partner.actions:
            return [f"{subject} {self._verb('be')} a try for slam, and this hand has {self._strength()}."]
        faults = chief_faults(self.misses.failed(stray), strain)
        if not stray.signal.artificial and Miss(stray, faults).wants_a_freak_suit:
            return [self._resources(subject)]
        taken = f"Partner {self._verb('take')} {as_noun(self.call)} as {_as_a_meaning(stray)}."
        # The fewest points that a high bid is read as are no standard for making it.
        is_only_weak = bool(faults) and all(map(_is_of_hcp, faults))
        if is_only_weak and level >= _BELOW_GAME and not stray.signal.artificial:
            return [self._resources(subject)]
        is_for_a_suit = strain in SUITS and not self.position.facts.partner.actions
        if is_only_weak and level > _BELOW_GAME and not is_for_a_suit:
            aim = "a try for slam" + " with no known fit" * (not self._circumstances.fit)
            return [taken, f"That {self._verb('be')} {aim}; this hand has {self._strength()}."]
        if faults and not any(figure.is_joint for fault in faults for figure in fault.figures):
            self._faults = faults
            shows = f"{self._verb('show')} {against(faults)}."
            return (
                [taken, f"That {shows}"]
                if stray.signal.artificial
                else [f"{capitalised(as_noun(self.call))} {shows}"]
            )
        if stray.signal.artificial and faults:
            return [taken, f"That {self._verb('need')} {against(faults)}."]
        if stray.signal.artificial:
            gloss = lesson(self.misses.wording.trace.without_hand(), stray).sentence
            taken = f"{taken[:-1]}: {gloss[0].lower()}{gloss[1:]}" if gloss else taken
            return [taken, f"This hand has {self._strength()}."]
        if strain is None:
            return [taken, f"This hand has {self._strength()}."]
        return [taken, self._resources("It")] if stray.signal.forcing else [self._resources(subject)]

    def _verb(self, verb: str) -> str:
        return f"{verb.replace('y', 'ie').replace('be', 'i')}s" if self._is_made else f"would {verb}"

    def _resources(self, subject: str) -> str:
        """What the call undertakes, and what the pair is known to have for it."""
        strain, bid, held = self.call.strain, self.position.auction.bid, self._strength()
        facts, partners = self.position.facts, self._partners_call()
        if strain is not None and strain in SUITS and self._circumstances.lacks(strain):
            has = f"this hand has {self.hand.lengths[strain] or 'none'} and no known fit"
            return f"{subject} {self._verb('suggest')} playing in {strain}, where {has}."
        if (
            strain is not None
            and partners
            and facts.partner.forced
            and facts.contract_partners
            and facts.cheapest_level[strain] < self.call.level <= facts.we.game_level[strain]
        ):
            room = f"the room that partner's forcing {partners.reading.call.pretty} has left"
            return f"{subject} {self._verb('use')} up {room} for finding the best contract."
        if facts.contract_ours and facts.contract_game and 0 < self.call.level < BOOK_TRICKS:
            return (
                f"{subject} {self._verb('suggest')} a slam, as game is already bid, and this hand has {held}."
            )
        if strain is Strain.NOTRUMP and self.call.level <= 3 and (fit := self._circumstances.major_fit):
            return f"{subject} {self._verb('give')} up a known fit: {fit}."
        if strain is not None and self.call.level:
            tricks = in_words(BOOK_TRICKS + self.call.level, "tricks")
            if self._is_against_the_lesson:
                trumps = self._circumstances.holding(self.call)[-1]
                return f"{subject} {self._verb('commit')} us to {tricks}, with {trumps}."
            return f"{subject} {self._verb('commit')} us to {tricks}; this hand has {held}."
        if self.call is DOUBLE and bid and bid.level:
            return f"Beating {bid.pretty} takes {in_words(8 - bid.level, 'tricks')}; this hand has {held}."
        return f"This hand has {held}."

    def _strength(self) -> str:
        is_alone = self.position.rulebook.laws.has_partnerships and not self.position.facts.partner.actions
        return self._circumstances.strength + ", and partner has shown nothing" * is_alone

    @property
    def lesson(self) -> str:
        """Why the book's call is right instead."""
        sentence = lesson(self.misses.wording.trace, self.choice).sentence
        call = self.choice.call
        is_named = call.strain is None and re.search(rf"(so|,|:) {call.pretty.lower()}\b", sentence)
        return sentence if is_named or not sentence else f"{capitalised(as_noun(call))} is right. {sentence}"

    def _partners_call(self) -> Position | None:
        partner = self.position.turn.partner
        calls = [after for before, after in self.position.history() if before.turn is partner]
        return calls[-1] if calls and self.position.rulebook.laws.has_partnerships else None

    def closest(self, own: list[Candidate]) -> list[tuple[Candidate, list[Phrase]]]:
        """The nearest rule, and the next that is not stopped by all the same things."""
        misses, possible = self.misses, self.position.facts.me.reading.possible.cells
        own = within_the_pack(self.position, own, possible) or own
        rules = misses.nearest(own)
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


def _is_a_length_held(phrase: Phrase) -> bool:
    limits = phrase.source
    return (
        isinstance(limits, Limits) and bool(limits.low) and not (limits.amount.points or limits.amount.cards)
    )


def _is_of_length(phrase: Phrase) -> bool:
    """Whether it asks for a long suit, or for two."""
    return bool(re.search(r"[4-9]\+? (spades|hearts|diamonds|clubs)|(five|six)[- ]card", phrase.need))


def _is_an_exact_length(phrase: Phrase) -> bool:
    """Such a condition picks out one of a call's rules, and is nothing that the call shows."""
    limits = phrase.source
    return isinstance(limits, Limits) and isinstance(limits.amount, Length) and limits.low == limits.high


def _is_of_hcp(phrase: Phrase) -> bool:
    return isinstance(phrase.source, Limits) and phrase.source.amount is Points()


def _as_a_meaning(rule: Candidate) -> str:
    name = title(rule)
    return name if name != as_noun(rule.call) and "(" not in name else f"“{rule.name}”"


def exchange(change: Swap) -> str:
    given, taken = (listed([card.pretty for card in cards]) for cards in change[:2])
    return f"the {taken} in place of the {given}"
