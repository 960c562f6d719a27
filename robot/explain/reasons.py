"""The facts that follow a principle: what the rule asks of the hand, and what that takes for granted."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from ..engine.auction.position import Position
from ..engine.conditions.nodes import Length, Node, Points
from ..engine.tables.candidates import Candidate
from ..engine.tables.signals import NO_STRAIN
from ..games.results import BOOK_TRICKS
from ..table.calls import DOUBLE, PASS, Call
from ..table.hands import Hand
from ..table.strains import SUITS, Strain
from .circumstances import Circumstances
from .contrasts import Contrast
from .counts import STEPS
from .meanings import is_asked
from .misses import Miss, Misses
from .objections import what_it_would_take
from .phrases import Limits, Phrase, against, needs, workings
from .principles import lesson
from .reach import Reach
from .relevance import worth_saying

_WORTH_A_SUM = 2
"""A hand further than so many points from a call need not be counted up for it."""
_OVER_A_TRICK = 4
"""In points. A count that is so far above a game's needs would argue for a slam."""


class Reasons:
    """For the call that the book makes."""

    def __init__(self, position: Position, hand: Hand, choice: Candidate) -> None:
        self._position, self._hand, self._choice = position, hand, choice
        self._facts, self._call = position.facts, choice.call
        self._signal = position.after(choice.call).signal
        self._misses, self.circumstances = Misses(position, hand), Circumstances(position, hand)
        self.lesson = lesson(self._misses.wording.trace, choice)

    @property
    def is_an_answer(self) -> bool:
        """Whether the call only replies to a question of partner's."""
        return is_asked(self._position) and self._signal.artificial

    @cached_property
    def lines(self) -> list[str]:
        if self._is_conditional:
            plain, granted = self.circumstances, self._taken_for_granted()
            fits = {Length(suit) for suit in SUITS if plain.fit_in(suit) in granted} | _fits(self._said)
            phrases = [p for p in self._said if not (_is_bare(p) and p.figures[0].amount in fits)]
            said = list(_lengths_joined(list(map(self._as_told, phrases))))
            place = bool(granted == [plain.strength] and _fits(phrases[:1]))
            lines = [*said[:place], *granted, *said[place:], *self._why_not_the_long_suit()]
        else:
            lines = self._for_want_of_conditions()
        if self._choice.fallback and not self.lesson.sentence:
            lines.append("no call describes the hand, and this is the least misleading")
        return [step for line in dict.fromkeys(lines) for step in STEPS.split(line)]

    @property
    def figures(self) -> list[Limits]:
        """Those that the lines give."""
        phrases = self._said if self._is_conditional else [p for p in self._lessons if not p.is_of_points]
        return [figure for phrase in phrases for figure in phrase.figures]

    @property
    def nearest_miss(self) -> list[str]:
        """The other call that came closest, and what it lacks."""
        is_for_slam = self._call.level >= BOOK_TRICKS or ("slam_try",) in self._signal.labels
        is_coded = self.is_an_answer or (self._signal.artificial and self._facts.me.bids > 0)
        if is_for_slam or is_coded or not self._phrases or self._call is PASS:
            return []
        return list(islice(filter(None, map(self._rejection, self._misses.one_card_away(self._choice))), 1))

    @property
    def discussed(self) -> Call | None:
        """The other call that the lines speak of."""
        return self._rival.call if self._rival and what_it_would_take(self._rival) in self.lines else None

    @cached_property
    def _phrases(self) -> list[Phrase]:
        return self._misses.telling(self._choice)

    @cached_property
    def _lessons(self) -> list[Phrase]:
        """What the principle rests on, less what the rule has said."""
        asked = self._misses.wording.asked(self.lesson.conditions, self.lesson.scope)
        said = worth_saying([*self._phrases, *asked], is_competing=False)
        if any(phrase.is_of_points for phrase in self._phrases):
            said = [p for p in said if not (p.is_of_points and p.figures[0].amount is Points())]
        given = {part for phrase in self._phrases for part in (phrase.fact, *phrase.has)}
        kept = [phrase for phrase in said if phrase in asked and phrase.fact not in given]
        return [
            phrase._replace(reason=shortage or phrase.fact)
            for phrase in kept
            if (shortage := self._misses.shortage(phrase)) or not self._is_a_stray_length(phrase)
        ]

    def _is_a_stray_length(self, phrase: Phrase) -> bool:
        """Whether it only counts the cards in a suit that the sentence has already dealt with."""
        figure = phrase.source
        is_a_length = isinstance(figure, Limits) and isinstance(figure.amount, Length) and not figure.is_joint
        return is_a_length and self._call is not PASS and self._call.strain not in phrase.suits

    @cached_property
    def _is_conditional(self) -> bool:
        """Whether the rule says more than that the hand is too weak for some other call."""
        figures = [figure for phrase in self._phrases for figure in phrase.figures]
        is_bare = [phrase.reason for phrase in self._phrases] == [figure.fact for figure in figures]
        is_a_ceiling = self._call is PASS and is_bare and all(f.amount.points and not f.low for f in figures)
        is_aside = self._call.level > 0 and all(phrase.is_safeguard for phrase in self._phrases)
        return bool(self._phrases) and not (is_a_ceiling or (is_aside and self.lesson.sentence))

    @cached_property
    def _said(self) -> list[Phrase]:
        """The two hands' points are counted once."""
        phrases = [*self._phrases, *(phrase for phrase in self._lessons if phrase.figures)]
        if self.is_an_answer:
            phrases = [p for p in phrases if not any(f.shares for f in p.figures)] or phrases
        counts = [place for place, phrase in enumerate(phrases) if any(f.reach for f in phrase.figures)]
        return [phrase for place, phrase in enumerate(phrases) if place not in counts[1:]]

    def _as_a_total(self, phrase: Phrase, figure: Limits, reach: Reach, target: float) -> str:
        """A count of both hands says no more than bears on the call."""
        call, is_a_try = self._call, self._signal.is_a_try
        above_game = -1 if call.strain is None else call.level - self._facts.we.game_level[call.strain]
        if is_a_try and not reach.in_round_terms:
            return figure.counted if phrase.reason == reach.apart and reach.allows(target) else phrase.reason
        if (
            above_game == 0
            and not is_a_try
            and reach.trumps is not None
            and reach.low >= target + _OVER_A_TRICK
        ):
            return self.circumstances.strength
        if above_game < 0 and not is_a_try and self._facts.contract_theirs and reach.trumps is not None:
            return self.circumstances.strength
        if reach.in_round_terms:
            return reach.in_round_terms
        return figure.concluding("") if above_game < 0 and self._facts.forced else phrase.reason

    def _as_told(self, phrase: Phrase) -> Phrase:
        if len(phrase.figures) != 1:
            return phrase
        (figure,), call, plain = phrase.figures, self._call, self.circumstances
        if figure.reach and figure.low:
            return phrase._replace(reason=self._as_a_total(phrase, figure, figure.reach, figure.low))
        if figure.amount.points and not (figure.low or figure.is_joint) and self._facts.we.game_forced:
            return phrase._replace(reason=figure.fact) if self.lesson.sentence else phrase
        if figure.shares and figure.amount.cards and figure.partners == 0:
            return phrase._replace(reason=f"{figure.counted} (all yours)")
        is_taught = self._choice.is_agreed and call.level < BOOK_TRICKS and not self._facts.partner.doubled
        if not is_taught and phrase.source is figure:
            # Where nothing has been agreed, a threshold is only the system's caution, and no rule to teach.
            if (
                isinstance(figure.amount, Length)
                and figure.amount.suit is call.strain
                and not figure.is_joint
            ):
                is_shown = any(figure.amount.suit in other.suits for other in self._said)
                return phrase._replace(reason=figure.fact if is_shown else plain.length(figure.amount.suit))
            if not figure.is_joint and figure.low and figure.amount.cards and figure.amount is not Points():
                return phrase._replace(reason=figure.fact)
        suit = figure.fit_in
        if suit is not None and call is not PASS and (not plain.is_shared(suit) or figure.amount.fractional):
            return phrase._replace(reason=plain.trumps(suit))
        if suit is not None and plain.is_shared(suit) and plain.is_inferred(suit):
            return phrase._replace(reason=plain.fit_in(suit))
        return phrase

    def _taken_for_granted(self) -> list[str]:
        """The fit that a count of both hands assumes; or the strength, if a game or invitation omits it."""
        figures, plain, facts = self.figures, self.circumstances, self._facts
        strain, signal, is_agreed = self._call.strain, self._signal, self._choice.is_agreed
        has_points, has_a_fit = any(f.amount.points for f in figures), bool(_fits(self._said))
        if not (is_agreed or has_points) and self._call is DOUBLE:
            return [plain.strength] * bool(
                (facts.partner.actions or plain.is_weighed) and not facts.contract_artificial
            )
        if not facts.partner.actions:
            is_wanted = plain.is_weighed and not (is_agreed or has_points or self._call is PASS)
            return [plain.strength] * is_wanted
        if strain is None or not self.lesson.sentence or self.is_after_an_answer:
            return []
        if has_points:
            return [] if has_a_fit else self._trumps_assumed()
        if self._call.level >= BOOK_TRICKS and plain.fit_suit is strain and not signal.alert:
            return [plain.fit] * (not has_a_fit)
        is_about_game = signal.invitational or self._call.level >= facts.we.game_level[strain]
        is_counted = any((f.is_of_both and not f.shares) or f.is_a_sum for f in figures)
        is_told = signal.artificial or is_counted or facts.we.game_forced or not plain.knows_partners_points
        return [plain.strength] * ((is_about_game or not is_agreed) and not is_told)

    def _trumps_assumed(self) -> list[str]:
        """The suit that a count of both hands is for, unless its cards have been given."""
        plain, signal = self.circumstances, self._signal
        counts = [figure for figure in self.figures if figure.reach]
        suits = [figure.reach.trumps for figure in counts if figure.reach and figure.reach.trumps is not None]
        suits += [Strain(signal.agrees)] if counts and signal.agrees != NO_STRAIN else []
        if suits and suits[0] in SUITS:
            is_given = any(suits[0] in phrase.suits for phrase in self._said)
            is_given |= (
                Length(suits[0]) in [f.amount for f in self.figures] and plain.fit_suit is not suits[0]
            )
            return [] if is_given else [plain.trumps(suits[0])]
        is_a_sum = any(STEPS.search(figure.counted) for figure in counts)
        is_wanted = is_a_sum and (signal.artificial or plain.fit_suit is self._call.strain)
        return list(filter(None, [plain.likely_trumps] * is_wanted))

    def _for_want_of_conditions(self) -> list[str]:
        """For a rule that asks little or nothing of the hand."""
        position, facts, lessons, plain = self._position, self._facts, self._lessons, self.circumstances
        is_the_only_rule = next(position.candidates_as_tried()).rule is self._choice.rule
        is_a_relay = facts.forced and facts.partner.artificial and is_asked(position)
        if is_the_only_rule and is_a_relay and not lessons:
            return ["it says nothing about your hand"]
        is_final = facts.contract_game or facts.partner.signed_off
        is_placed = self._call is PASS and facts.contract_partners and is_final
        if is_placed and self.lesson.sentence and not lessons:
            is_about_slam = (
                facts.contract_level < BOOK_TRICKS
                and facts.me.opened
                and facts.me.bids == 1
                and plain.knows_partners_points
            )
            return [plain.strength if is_about_slam else plain.described or plain.own_hand]
        if cards := [self._as_told(p) for p in lessons if not any(f.amount.points for f in p.figures)]:
            others, is_weighed = list(_lengths_joined(cards)), len(cards) < len(lessons) or plain.is_weighed
            is_weighed |= facts.contract_theirs and any(each.need.points for each in position.candidates)
            if not is_weighed or self.is_after_an_answer:
                return others
            is_brief = plain.strength == plain.hcp and len(others) == 1 and "(" not in others[0]
            return [f"{plain.strength}, with {others[0]}"] if is_brief else [plain.strength, *others]
        is_natural = self._call.strain in SUITS and not self._signal.artificial
        if is_natural and (self._phrases or not self._choice.is_agreed):
            return plain.holding(self._call)
        lines = [line for line in plain.lines if self._call is PASS or line != plain.described]
        rival = self._rival
        if rival is None:
            return lines
        sums = workings(rival.faults[:1]) if rival.is_agreed else []
        if sums and rival.faults[0].miss > _WORTH_A_SUM:
            return lines
        return [*(sums[:1] or lines), *filter(None, [what_it_would_take(rival)])]

    def _why_not_the_long_suit(self) -> list[str]:
        """Where a pass is explained by points and lengths, which leave that question open."""
        is_open = self._call is PASS and not any(f.amount.cards for p in self._phrases for f in p.figures)
        rival = self._rival if is_open and self.circumstances.is_weighed else None
        return list(filter(None, [what_it_would_take(rival)])) if rival and rival.is_an_unshown_suit else []

    @cached_property
    def _rival(self) -> Contrast | None:
        """The bid that a player would have thought of instead."""
        facts = self._facts
        is_settled = facts.contract_game and bool(
            facts.contract_ours or facts.me.actions or self.circumstances.fit
        )
        is_settled = is_settled or (self._call is not PASS and bool(self.lesson.sentence))
        call = None if is_settled else self._misses.thought_of(self._choice)
        return None if call is None else Contrast(self._position, self._hand, call)

    @property
    def is_after_an_answer(self) -> bool:
        """Whether partner's last call counted particular cards, which then matter more than points."""
        return any(f.shares and f.amount.cards for p in (*self._phrases, *self._lessons) for f in p.figures)

    def _rejection(self, miss: Miss) -> str:
        """Nothing, if it rests on another count of the points or tricks than the one that has been given."""
        given = [figure for phrase in self._phrases for figure in phrase.figures]
        (figure,) = miss.failed[0].figures
        is_recounted = figure.amount.points and figure.amount is not Points()
        if is_recounted and not any((f.noun, f.counted) == (figure.noun, figure.counted) for f in given):
            return ""
        if any(f.noun in figure.noun and f.amount is not figure.amount and f.counted for f in given):
            return ""
        if any(f.noun == figure.noun and (f.high or 0) >= (figure.low or 99) for f in given):
            return ""
        if not (self._signal.invitational if figure.is_of_both else self._choice.is_agreed):
            return ""
        if figure.reach and (figure.value or 0) < figure.ends[0]:
            is_plain = figure.reach.low <= figure.ends[0] - _OVER_A_TRICK and not figure.reach.in_round_terms
            return f"Not {miss.title}: that would be too high opposite a minimum." * is_plain
        if figure.amount.points and (figure.value or 0) > figure.ends[1]:
            return f"Not {miss.title}: this hand is too strong, as that shows {miss.failed[0].need}."
        if figure.low and (figure.value or 0) > figure.ends[1]:
            return ""
        fault = needs if any(f.amount is figure.amount for f in given) else against
        return f"Not {miss.title}: {'needs' if figure.low else 'shows'} {fault(miss.failed)}."


def _fits(phrases: list[Phrase]) -> set[Node]:
    """The lengths that the phrases add to partner's."""
    return {Length(f.fit_in) for phrase in phrases for f in phrase.figures if f.fit_in is not None}


def _is_bare(phrase: Phrase) -> bool:
    """Whether it gives a suit's length, and at most what was needed."""
    limits = phrase.source
    return (
        isinstance(limits, Limits)
        and isinstance(limits.amount, Length)
        and bool(limits.value and not limits.is_joint)
        and phrase.reason in (limits.fact, limits.phrase().reason)
        and phrase.reason.startswith(limits.fact)
    )


def _lengths_joined(phrases: list[Phrase]) -> Iterator[str]:
    """Two plain lengths in a row share a line."""
    waiting: list[str] = []
    for phrase in phrases:
        is_plain = _is_bare(phrase) and phrase.reason == phrase.fact
        if not is_plain or len(waiting) == 2:
            yield from [" and ".join(waiting)] * bool(waiting)
            waiting = []
        if is_plain:
            waiting.append(phrase.reason)
        else:
            yield phrase.reason
    yield from [" and ".join(waiting)] * bool(waiting)
