"""The verdict on one call, from the rules that could have made it."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ...engine.auction.playing import Decider
from ...engine.auction.position import Position
from ...engine.auction.trace import Trace
from ...engine.conditions.nodes import TRUE
from ...engine.conditions.values import counted
from ...engine.tables.candidates import Candidate
from ...explain.answers import Answer
from ...explain.contrasts import Contrast
from ...explain.meanings import force_on, is_asked, name_of
from ...explain.objections import case_against
from ...explain.shown import promise, promised_ranges
from ...explain.why import exchange
from ...explain.words import as_noun, capitalised
from ...formats.board import MadeCall
from ...judgement.deciding import Judgement
from ...table.calls import PASS, Call
from ...table.hands import Hand
from ...table.notes import MAX_NOTE_CHARACTERS, Note
from ...table.seats import SEATS, Seat
from ...table.strains import SUITS, SUITS_DOWNWARDS, Strain
from .costs import Cost, cost_of
from .gaps import Gap, gap_to, has_shape, nearly_chosen, nearly_fits

Kind = Literal["agrees", "alternative", "close", "misdescribes", "unjudged"]
LABELS: Mapping[Kind, str] = {
    "agrees": "agrees",
    "alternative": "sound alternative",
    "close": "close decision",
    "misdescribes": "misdescribes the hand",
    "unjudged": "cannot be judged",
}
_NOT_IN_THE_SYSTEM = "a call that the system does not have"


@dataclass(frozen=True)
class Verdict:
    """What the robot thinks of a call that someone made."""

    seat: Seat
    call: Call
    kind: Kind
    meaning: str
    """What the system takes the call to mean, if it has the call."""
    reason: str = ""
    mistake: str = ""
    """The kind of mistake, for a call that misdescribes the hand."""
    answer: Answer | None = None
    """The robot's own call, unless the hand is unknown."""
    _cost: Cost | None = field(default=None, repr=False)
    _is_tentative: bool = field(default=False, repr=False)
    """Whether no agreement decides it, so that simulation may."""
    _leaves_book: bool = field(default=False, repr=False)
    """Whether later calls can no longer be read by the system."""
    _is_told: bool = field(default=False, repr=False)
    """Whether its note gives the opponents all that they need."""
    _is_off_book: bool = field(default=False, repr=False)
    """Whether an earlier call puts the robot's own choice in doubt too."""
    _is_far: bool = field(default=False, repr=False)
    """Whether the hand has nothing like the shape that the call shows."""

    @property
    def loss(self) -> Cost | None:
        """The cost, with its margin and its scoring."""
        return self._cost

    @property
    def cost(self) -> float | None:
        """What the call loses on average beside the robot's, where simulation can tell."""
        return round(self._cost.amount, 2) if self._cost else None

    @property
    def is_unknown_to_the_system(self) -> bool:
        return self.mistake == _NOT_IN_THE_SYSTEM

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat.letter,
            "call": str(self.call),
            "verdict": self.kind,
            "meaning": self.meaning,
            "reason": self.reason,
            "mistake": self.mistake or None,
            "cost": self.cost,
            "robot": self.answer and self.answer.to_json(),
        }

    def __str__(self) -> str:
        lines = [f"{self.call.pretty}: {LABELS[self.kind]}. {self.reason}".strip(), advice(self)]
        return "\n".join(filter(None, lines))

    def __repr__(self) -> str:
        return f"<Verdict {self.call}: {self.kind}>"


def advice(verdict: Verdict) -> str:
    """The robot's call and reasons, where it differs."""
    answer = verdict.answer
    if answer is None or answer.call is verdict.call or verdict._is_off_book:
        return ""
    call = f"The robot's call is {answer.call.pretty} ({answer.meaning})."
    reasons = " ".join(answer.reasons) if answer.leaves_book else capitalised("; ".join(answer.reasons)) + "."
    return " ".join(filter(None, [call, answer.principle, reasons]))


def judge(position: Position, hand: Hand, call: Call, dealer: Seat, decide: Decider | None = None) -> Verdict:
    """The verdict on a call, knowing only the caller's hand, the auction, and the pair's system."""
    seat, earlier = dealer.left(position.turn), list[Verdict]()
    for before, after in position.history():
        held = hand if dealer.left(before.turn) is seat else None
        made = MadeCall(after.reading.call, *(after.telling.note if after.telling else ()))
        earlier.append(judge_next(before, held, made, dealer, earlier, is_known=True))
    return with_judgement(judge_next(position, hand, MadeCall(call), dealer, earlier, is_known=True), decide)


def judge_next(
    position: Position,
    hand: Hand | None,
    made: MadeCall,
    dealer: Seat,
    earlier: Sequence[Verdict],
    is_known: bool,
) -> Verdict:
    """`earlier` has the verdicts on the calls that led to the position. Unless the pair's system `is_known`,
    a call that is far from it may be an agreement of their own."""
    after = position.after(made.call)
    reading, seat = after.reading, dealer.left(position.turn)
    meaning = name_of(after) if reading.fit != "unknown" else ""
    is_explained = (made.alert or bool(made.note)) and not _share_a_word(made.note, meaning)
    is_foreign = made.alert and is_explained and not (after.signal.alert or after.signal.artificial)
    is_stray = reading.fit != "book" and made.call is not PASS and not is_known
    verdict = Verdict(seat, made.call, "unjudged", meaning, _leaves_book=is_foreign or is_stray)
    told = position.after(made.call, note_of(made))
    is_told = told.telling is not None and told.telling.is_understood and told.telling.effect != "confirms"
    if is_told and told.telling and told.telling.effect == "replaces":
        verdict = replace(verdict, meaning=name_of(told), _leaves_book=True, _is_told=True)
    if hand is None:
        return replace(verdict, reason="The hand is not known.")
    answer = Answer(hand, dealer, position, position.choose(counted(hand)))
    verdict = replace(verdict, answer=answer)
    if answer.call is reading.call:
        return replace(verdict, kind="agrees", meaning=verdict.meaning if is_told else answer.meaning)
    if is_told:
        return _by_its_note(verdict, told, hand)
    if doubt := _doubt(earlier, seat, position, ours=True, is_known=is_known):
        return replace(verdict, reason=doubt, _is_off_book=True)
    case = _Case(position, hand, verdict, is_known)
    judged = case.judged()
    is_unknown = judged._is_tentative or (judged.kind == "unjudged" and judged._leaves_book)
    if is_foreign or (is_explained and (judged.kind == "misdescribes" or is_unknown)):
        how = f"explained as “{made.note}”" if made.note else "alerted"
        reason = f"It was {how}, so this pair seems to have its own meaning for it."
        return replace(verdict, reason=reason, _leaves_book=True)
    if judged.kind == "misdescribes" and (doubt := _doubt(earlier, seat, position, False, is_known)):
        if not is_known:
            return replace(verdict, reason=doubt, _is_off_book=True)
        if not judged._is_far and case.gap.size <= case.far:
            return replace(judged, kind="close", mistake="", reason=f"{doubt} Otherwise: {judged.reason}")
    return judged


def note_of(made: MadeCall) -> Note | None:
    """A longer text in a file is a comment, and no explanation."""
    text = made.note if len(made.note) <= MAX_NOTE_CHARACTERS else ""
    return Note.of(made.alert, text) if made.alert or text.strip() else None


def _by_its_note(verdict: Verdict, told: Position, hand: Hand) -> Verdict:
    """The pair has its own meaning for the call, and has said what it is."""
    assert told.telling
    gap, explained = gap_to(told.reading.promised, hand), f"It was explained as “{told.telling.note.text}”"
    if not gap.size:
        return replace(verdict, kind="alternative", reason=f"{explained}, and the hand fits that.")
    if gap.size <= told.figure("review_slack"):
        return replace(verdict, kind="close", reason=f"{explained}, and the hand is just outside that.")
    reason = f"{explained}, so partner expects {promise(told.reading)}; the hand has {_held(hand)}."
    return replace(verdict, kind="misdescribes", reason=reason, mistake="not the hand that was explained")


def _held(hand: Hand) -> str:
    return f"{counted(hand).points} HCP and {'-'.join(map(str, hand.lengths[::-1]))}"


def with_judgement(verdict: Verdict, decide: Decider | None) -> Verdict:
    """A call that is not the book's may be what simulation chooses, or no worse for all that it can tell."""
    by_the_book = verdict.answer
    if decide is None or by_the_book is None or verdict.kind == "agrees":
        return verdict
    answer = replace(by_the_book, _choice=decide(by_the_book._position, by_the_book.hand))
    findings, verdict = answer.judgement, replace(verdict, answer=answer)
    if findings and answer.call is verdict.call:
        return replace(_cleared(verdict, "agrees", findings.summary), meaning=answer.meaning)
    prospects = {prospect.call: prospect for prospect in findings.prospects} if findings else {}
    if findings and (prospect := prospects.get(verdict.call)):
        ours = prospects[answer.call]
        cost: Cost | None = Cost(ours.gain - prospect.gain, prospect.margin or ours.margin, findings.scoring)
        if prospect.gain + prospect.margin > 0 and verdict.kind in ("misdescribes", "unjudged"):
            return _cleared(verdict, "close", findings.about(verdict.call))
        # The robot's own reasons compare it with the book's call.
        compared = "" if verdict.call is findings.book_call else findings.about(verdict.call)
        return _costed(replace(verdict, reason=f"{verdict.reason} {compared}".strip()), cost, is_said=True)
    if isinstance(decide, Judgement) and (verdict.kind == "misdescribes" or verdict._is_tentative):
        return _costed(verdict, cost_of(verdict.call, answer, decide.settings), is_said=False)
    return verdict


def _cleared(verdict: Verdict, kind: Kind, reason: str) -> Verdict:
    return replace(verdict, kind=kind, reason=reason, mistake="", _is_far=False)


def _costed(verdict: Verdict, cost: Cost | None, is_said: bool) -> Verdict:
    if cost is None:
        return verdict
    if not cost.is_clear:
        is_excused = verdict._is_tentative and cost.amount <= 0
        return (
            _cleared(verdict, "close", f"{verdict.reason} In simulation it does no harm.")
            if is_excused
            else verdict
        )
    reason = verdict.reason + f" It costs about {cost} on average." * (not is_said)
    if verdict._is_tentative:
        verdict = replace(verdict, kind="misdescribes", mistake=_NOT_IN_THE_SYSTEM)
    return replace(verdict, reason=reason, _cost=cost)


def as_another_agreement(verdict: Verdict, reason: str) -> Verdict:
    return replace(
        verdict, kind="unjudged", reason=reason, mistake="", _leaves_book=True, _is_tentative=False
    )


def _share_a_word(note: str, meaning: str) -> bool:
    first, second = (set(re.findall(r"\w{4,}", text.casefold())) for text in (note, meaning))
    return bool(first & second)


def _doubt(earlier: Sequence[Verdict], seat: Seat, position: Position, ours: bool, is_known: bool) -> str:
    """Why the rules may not apply, after one side's calls."""
    side = (seat, seat.partner) if position.rulebook.laws.has_partnerships else (seat,)
    callers = side if ours else [other for other in SEATS if other not in side]
    for verdict in earlier:
        name = f"{verdict.seat}'s {verdict.call.pretty}"
        if verdict.seat in callers and verdict._leaves_book and (ours or not verdict._is_told):
            return f"The auction left the system at {name}."
        if verdict.seat is seat and ours and verdict.kind == "misdescribes" and not is_known:
            return f"After {name}, the system expects another hand."
    return ""


class _Case:
    """A legal call that is not the robot's, in an auction that the system can read."""

    def __init__(self, position: Position, hand: Hand, blank: Verdict, is_known: bool) -> None:
        self.is_known, self.contrast = is_known, Contrast(position, hand, blank.call, is_made=True)
        self.position, self.hand, self.blank = position, hand, blank
        self.after = position.after(blank.call)
        self.call, self.name = self.after.reading.call, blank.call.pretty
        self.system = position.rulebook.system.name
        self.trace = Trace(position.rulebook, position.facts, hand)
        self.rules = [c for c in position.candidates if c.call is self.call and not c.fallback]
        self.is_agreed = any(rule.is_agreed for rule in self.rules)
        self.near, self.near_on_the_floor, self.far, least, most = (
            int(position.figure(f"review_{name}"))
            for name in ("slack", "slack_on_the_floor", "far_off", "counted_from", "counted_to")
        )
        self.counted_lengths = range(least, most + 1)
        self.slack = self.near if self.is_agreed else self.near_on_the_floor
        now, before = (gap_to(r.promised, hand) for r in (self.after.reading, position.facts.me.reading))
        # An earlier misdescription is not held against this call too.
        points = now.points if abs(now.points) > abs(before.points) else 0
        self.gap = Gap(points, max(now.cards - before.cards, 0))

    def judged(self) -> Verdict:
        facts = self.position.facts
        if self.call is PASS and facts.forced:
            reason = f"{capitalised(force_on(self.position))}, so partner is counting on another turn."
            return self._verdict("misdescribes", reason, "passing a forcing call")
        if self.call is PASS and not self.rules and facts.contract_ours and facts.contract_artificial:
            reason = "It leaves the pair in a bid that was not meant to be played."
            return self._verdict("misdescribes", reason, "passing an artificial bid")
        if self.is_known and not self.rules:
            return self._outside_the_system()
        if not self.is_known and (not self.rules or self.after.reading.fit != "book"):
            return self._verdict("unjudged", f"In {self.system} there is no {self.name} in this auction.")
        fitting = [rule for rule in self.rules if self.trace.fits(rule)]
        return self._outranked(fitting[0]) if fitting else self._unfitting()

    def _outside_the_system(self) -> Verdict:
        """A natural call, no higher than the hand is going anyway, is a matter of judgement."""
        facts, strain, better = self.position.facts, self.call.strain, self.contrast.choice
        reason = case_against(self.contrast)
        if is_asked(self.position):
            return self._verdict("misdescribes", reason, "not answering partner's question")
        is_going_to_game = (
            better.signal.game_force
            or facts.we.game_forced
            or (
                better.call.strain is not None
                and better.call.level >= facts.we.game_level[better.call.strain]
            )
        )
        is_high = strain is not None and self.call.level > (
            facts.we.game_level[strain]
            if is_going_to_game
            else min(facts.cheapest_level[strain], facts.we.game_level[strain])
        )
        if not self._is_natural() or self.after.signal.artificial:
            return self._verdict("misdescribes", reason, _NOT_IN_THE_SYSTEM)
        if is_high or facts.partner.signed_off:
            return replace(
                self._verdict("misdescribes", reason + self._belief(), _NOT_IN_THE_SYSTEM), _is_tentative=True
            )
        return self._tactics()

    def _tactics(self) -> Verdict:
        reason = f"No agreement covers {as_noun(self.call)} here: it is a matter of tactics."
        if not self.is_known:
            return self._verdict("unjudged", reason)
        return replace(self._verdict("close", reason + self._belief()), _is_tentative=True)

    def _belief(self) -> str:
        promised = promise(self.after.reading)
        is_heard = self.position.rulebook.laws.has_partnerships and not self.after.is_over
        return f" Partner now expects {promised}." if promised and is_heard else ""

    def _outranked(self, rule: Candidate) -> Verdict:
        """The hand fits a rule, but the call also denies the rules before that one."""
        if self._hides_a_longer_suit():
            return self._verdict("misdescribes", case_against(self.contrast), "bidding a shorter suit first")
        if rule.need is not TRUE and self.gap.size <= self.near_on_the_floor:
            reason = f"{self.name} ({rule.name}) fits too, but the system prefers another call."
            return self._verdict("alternative", reason)
        if change := nearly_chosen(self.position, self.hand, self.call, self.slack):
            return self._verdict(
                "close", f"With {exchange(change)}, {as_noun(self.call)} would be the robot's call."
            )
        if not self.gap.size:
            return self._verdict("alternative", f"The hand is within what {self.name} shows.")
        if self.gap.size <= self.slack:
            return self._verdict("close", f"The hand is just outside what {self.name} shows.")
        return self._misdescription(case_against(self.contrast))

    def _unfitting(self) -> Verdict:
        needs = case_against(self.contrast)
        is_near = self.gap.size <= self.far and nearly_fits(self.position, self.hand, self.rules, self.slack)
        if is_near and self._short_suit(self.counted_lengths) is None:
            return self._verdict("close", f"A near miss. {needs}")
        if self.after.signal.artificial and self.gap.size > self.far and not self.is_known:
            reason = f"{needs} That is so far off that the pair may play it another way."
            return as_another_agreement(self.blank, reason)
        if not self.is_agreed and self.position.facts.they.actions and self._is_natural():
            return self._tactics()
        if not self.is_agreed and self.gap.size <= self.near:
            return self._verdict("close", f"No agreement covers it, and the hand is near enough. {needs}")
        return self._misdescription(needs + self._belief())

    def _is_natural(self) -> bool:
        stray = self.position.stray(self.call)
        return stray is not None and self.trace.fits(stray)

    def _hides_a_longer_suit(self) -> bool:
        """The robot bids a longer suit, and with this shape it would at any strength."""
        assert self.blank.answer
        better, lengths = self.blank.answer.call, self.hand.lengths
        if self.call.strain not in SUITS or better.strain not in SUITS:
            return False
        assert self.call.strain is not None and better.strain is not None
        if self.after.signal.artificial or self.position.after(better).signal.artificial:
            return False
        is_new = not self.position.facts.we.bid[self.call.strain]
        is_longer = lengths[better.strain] > lengths[self.call.strain]
        return is_new and is_longer and not has_shape(self.after.reading.possible, self.hand)

    def _short_suit(self, lengths: Sequence[int] | None = None) -> Strain | None:
        """A suit in which the hand lacks the promised length. With `lengths`, only one new to the pair."""
        promised, facts = promised_ranges(self.after.reading), self.position.facts
        for suit in SUITS_DOWNWARDS:
            least = promised[str(suit)][0]
            is_new = self.call.strain is not None and not facts.we.bid[suit]
            counts = least >= 3 if lengths is None else least in lengths and is_new
            if counts and self.hand.lengths[suit] < least:
                return suit
        return None

    def _misdescription(self, reason: str) -> Verdict:
        short, points = self._short_suit(), counted(self.hand).points
        low, high = promised_ranges(self.after.reading)["hcp"]
        spare = points - min(max(points, low), high) or self.gap.points
        if self.call is PASS:
            mistake = "passing with a call to make"
        elif short is not None and abs(spare) <= self.far:
            mistake = "too few cards in the suit"
        elif spare:
            mistake = f"too {'strong' if spare > 0 else 'weak'} for the call"
        else:
            mistake = "the wrong shape for the call" if self.gap.cards else "the wrong cards for the call"
        verdict = self._verdict("misdescribes", reason, mistake)
        return replace(
            verdict, _is_far=self.after.signal.artificial or self.gap.cards >= self.near_on_the_floor
        )

    def _verdict(self, kind: Kind, reason: str, mistake: str = "") -> Verdict:
        return replace(self.blank, kind=kind, reason=reason, mistake=mistake)
