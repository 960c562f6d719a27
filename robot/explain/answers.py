"""The robot's call with its reasons."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from ..engine.auction.position import Force, Position
from ..engine.conditions.nodes import Points
from ..engine.tables.candidates import Candidate
from ..games.auction import Auction
from ..games.results import BOOK_TRICKS
from ..judgement.deciding import Weighed
from ..table.calls import DOUBLE, PASS, Call
from ..table.drawing import lines_html, side_by_side
from ..table.hands import Hand
from ..table.seats import Seat
from ..table.strains import SUITS
from .cards import Grounds, wash
from .circumstances import Circumstances
from .comparisons import Findings
from .contrasts import Contrast
from .meanings import caution, is_asked, name_of
from .misses import Miss, Misses
from .objections import what_it_would_take
from .phrases import Phrase, against, needs, workings
from .principles import Lesson, lesson
from .relevance import worth_saying
from .shown import Ranges, exact_ranges, outline
from .told import told_json
from .words import as_noun, listed, notices, titled

_WORTH_A_SUM = 2
"""A hand further than so many points from a call need not be counted up for it."""


def _all_in_one_hand(line: str) -> str:
    """A joint count to which partner adds nothing."""
    found = re.fullmatch(r"(\d (\w+)) between us \(you have \d, and partner has promised none\)", line)
    if not found:
        return line
    return found[1] if found[2] in map(str, SUITS) else f"{found[1]} between us (all yours)"


def _is_in_a_fit(line: str, lines: list[str]) -> bool:
    """Whether it gives only a length that another line has counted into the partnership's."""
    length = re.fullmatch(r"(\d) (\w+)( \(needs \S+\))?", line)
    return bool(length and any(f"{length[2]} between us (your {length[1]} " in other for other in lines))


@dataclass(frozen=True)
class Answer:
    """Words and ranges are worked out when first read."""

    hand: Hand
    dealer: Seat
    _position: Position
    _choice: Candidate

    @property
    def call(self) -> Call:
        return self._choice.call

    @property
    def auction(self) -> Auction:
        """The calls before this one, as they were understood."""
        return self._position.auction_from(self.dealer)

    @property
    def meaning(self) -> str:
        return self._choice.name

    @property
    def principle(self) -> str:
        """Why the call is right, in a sentence. It is empty if the system gives none."""
        return self._lesson.sentence

    @property
    def rule(self) -> str:
        """The rule's file and line."""
        return self._choice.source

    @property
    def rule_text(self) -> str | None:
        return self._choice.rule.text if self._choice.rule else None

    @property
    def alert(self) -> bool:
        return self._after.signal.alert

    @property
    def forcing(self) -> Force:
        return self._after.force

    @property
    def notices(self) -> list[str]:
        is_past_game = self.forcing == "game" and self._is_past_game
        return notices(self._after.signal, "round" if is_past_game else self.forcing, self.meaning)

    @property
    def shows(self) -> Ranges:
        """All that the table now knows of the hand."""
        return exact_ranges(self._after.reading)

    @cached_property
    def reasons(self) -> list[str]:
        if self.judgement and self.leaves_book:
            return [
                *self._circumstances.holding(self.call),
                *self.judgement.grounds,
                self.judgement.statistics,
            ]
        if not self._phrases or self._is_only_a_ceiling:
            reasons = self._for_want_of_conditions()
        else:
            reasons = [phrase.reason for phrase in self._phrases]
            reasons += [self._misses.shortage(p) or p.fact for p in self._facts if p.figures]
            place = ": enough to compete for " in reasons[0]
            reasons[place:place] = self._taken_for_granted()
            reasons += self._why_not_the_long_suit()
        lines = [line for reason in reasons for line in re.split(r"(?<= points); ", reason)]
        lines = re.sub(r"(?m)^(\d \w+s)\n(\d \w+s)$", r"\1 and \2", "\n".join(lines)).splitlines()
        lines = list(map(_all_in_one_hand, lines))
        if self.principle and self._position.facts.we.game_forced:
            lines = [re.sub(r" \(\S+ shows at most \d+\)", "", line) for line in lines]
        lines = [line for line in lines if not _is_in_a_fit(line, lines)]
        if is_asked(self._position) and self._after.signal.artificial:
            lines = [line for line in lines if not re.match(r"\d+ \w+ between us \(", line)] or lines
        if self._choice.fallback and not self.principle:
            lines.append("no call describes the hand, and this is the least misleading")
        return lines

    @cached_property
    def judgement(self) -> Findings | None:
        """What simulation found, if it compared calls here."""
        choice = self._choice
        return (
            Findings(choice.comparison, self._position, self.dealer) if isinstance(choice, Weighed) else None
        )

    @property
    def leaves_book(self) -> bool:
        """Whether simulation chose another call than the rules do. `shows` is still what partner assumes."""
        return self.judgement is not None and self.judgement.book_call is not self.call

    @property
    def wash(self) -> Grounds | None:
        """Why the player would rather have the deal thrown in, before his first call."""
        return None if self._position.facts.me.turns else wash(self._position.rulebook, self.hand)

    @property
    def context(self) -> list[str]:
        """What partner has shown, and any call that had to be guessed at."""
        position, facts = self._position, self._position.facts
        is_an_answer = is_asked(position) and self._after.signal.artificial
        has_spoken = facts.partner.actions and position.rulebook.laws.has_partnerships
        shown = outline(facts.partner.reading, position.rulebook) if has_spoken and not is_an_answer else []
        news = list(filter(self._is_news, shown))
        if news != shown or (self.call is PASS and facts.contract_game):
            news = list(filter(self._bears_on_the_call, news))
        lines = [f"Partner has shown {listed(news)}."] if news else []
        if facts.forced and PASS in facts.opportunity.legal and not is_an_answer:
            is_to_game = facts.we.game_forced and not is_asked(position)
            force = "We are forced to game." if is_to_game else f"Partner's {self._partners_call} is forcing."
            lines += [force] * (not self._is_past_game)
        if self.wash:
            lines.append(f"This hand may claim a wash before the bidding. {self.wash}.")
        for before, after in position.history():
            if doubt := caution(after):
                lines.append(f"{self.dealer.left(before.turn)}'s {doubt}.")
        return lines

    @cached_property
    def alternatives(self) -> list[str]:
        """The other call that came closest, and what it lacks; or what simulation found."""
        if findings := self.judgement:
            return [] if self.leaves_book else list(filter(None, [findings.confirmation]))
        if is_asked(self._position) and self._after.signal.artificial:
            return []
        if not self._phrases or self.call is PASS:
            return []
        lines = filter(None, map(self._rejection, self._misses.one_card_away(self._choice)))
        return list(islice(lines, 1))

    def to_json(self, samples: int = 0) -> dict[str, Any]:
        """With so many of the simulated deals, if there were any."""
        extras: dict[str, Any] = {"wash": self.wash.to_json()} if self.wash else {}
        if told := told_json(self._position, self.dealer):
            extras["told"] = told
        if self.judgement:
            extras |= {"leaves_book": self.leaves_book, "judgement": self.judgement.to_json(samples)}
        return {
            "call": str(self.call),
            "meaning": self.meaning,
            "principle": self.principle,
            "alert": self.alert,
            "forcing": self.forcing,
            "rule": self.rule,
            "reasons": self.reasons,
            "shows": {name: list(ends) for name, ends in self.shows.items()},
        } | extras

    @property
    def headline(self) -> str:
        return f"{self.call.pretty}  {titled(self.meaning, self.notices)}"

    def __str__(self) -> str:
        lines = [
            self.headline,
            *(f"  {reason}" for reason in (self.principle, *self.reasons) if reason),
            *self.context,
            *self.alternatives,
        ]
        return "\n".join(lines + [f"Rule: {self.rule}"] * bool(self.rule))

    def __reduce__(self) -> tuple[object, ...]:
        return Answer, (self.hand, self.dealer, self._position, self._choice)

    def __repr__(self) -> str:
        return f"<Answer {self.call}: {self.meaning}>"

    def _repr_html_(self) -> str:
        return side_by_side([self.hand._repr_html_(), self.auction._repr_html_(), lines_html(str(self))])

    @cached_property
    def _after(self) -> Position:
        return self._position.after(self.call)

    @cached_property
    def _misses(self) -> Misses:
        return Misses(self._position, self.hand)

    @cached_property
    def _phrases(self) -> list[Phrase]:
        return self._misses.telling(self._choice)

    @cached_property
    def _lesson(self) -> Lesson:
        return lesson(self._misses.wording.trace, self._choice)

    @cached_property
    def _facts(self) -> list[Phrase]:
        """What the principle rests on, less what the rule has said."""
        _, conditions, scope = self._lesson
        asked = self._misses.wording.asked(conditions, scope)
        said = worth_saying([*self._phrases, *asked], is_competing=False)
        given = {phrase.fact for phrase in self._phrases}
        return [phrase for phrase in said if phrase in asked and phrase.fact not in given]

    @property
    def _is_only_a_ceiling(self) -> bool:
        """Whether the rule says no more than that the hand is too weak for some other call."""
        figures = [figure for phrase in self._phrases for figure in phrase.figures]
        is_bare = [phrase.reason for phrase in self._phrases] == [figure.fact for figure in figures]
        return self.call is PASS and is_bare and all(f.amount.points and not f.low for f in figures)

    @cached_property
    def _circumstances(self) -> Circumstances:
        return Circumstances(self._position, self.hand)

    def _taken_for_granted(self) -> list[str]:
        """The fit that a count of both hands assumes; or the strength, if a game or invitation omits it."""
        figures = [figure for phrase in (*self._phrases, *self._facts) for figure in phrase.figures]
        strain, signal, facts = self.call.strain, self._after.signal, self._position.facts
        if not (facts.partner.actions or self._choice.is_agreed or any(f.amount.points for f in figures)):
            return [self._circumstances.strength] * (self._circumstances.is_weighed and self.call is not PASS)
        if self.call is DOUBLE and not (self._choice.is_agreed or any(f.amount.points for f in figures)):
            return [self._circumstances.strength]
        if strain is None or not facts.partner.actions or not self.principle or self._is_after_an_answer:
            return []
        if any(figure.amount.points for figure in figures):
            assumes = any(f.reach and ("; " in f.counted or f.reach.has_trumps) for f in figures)
            is_for_a_suit = signal.artificial or (assumes and str(strain) in self._circumstances.fit)
            is_unsaid = assumes and is_for_a_suit and not any("between us (" in f.fact for f in figures)
            return [trumps] if is_unsaid and (trumps := self._circumstances.likely_trumps) else []
        if self.call.level >= BOOK_TRICKS and str(strain) in self._circumstances.fit:
            return [self._circumstances.fit] * (not any("between us (" in f.fact for f in figures))
        is_about_game = signal.invitational or self.call.level >= facts.we.game_level[strain]
        is_counted = any(re.search(r"HCP| = |between us(?! \()", phrase.reason) for phrase in self._phrases)
        has_a_range = (
            (is_about_game or not self._choice.is_agreed)
            and not (signal.artificial or is_counted or facts.we.game_forced)
            and self._circumstances.partners_points
        )
        return [self._circumstances.strength] if has_a_range else []

    def _for_want_of_conditions(self) -> list[str]:
        """For a rule that asks little or nothing of the hand."""
        position, facts, plain = self._position, self._facts, self._circumstances
        is_the_only_rule = next(position.candidates_as_tried()).rule is self._choice.rule
        is_a_relay = position.facts.forced and position.facts.partner.artificial and is_asked(position)
        if is_the_only_rule and is_a_relay and not facts:
            return ["it says nothing about your hand"]
        is_final = position.facts.contract_game or position.facts.partner.signed_off
        is_placed = self.call is PASS and position.facts.contract_partners and is_final
        if is_placed and plain.described and self.principle and not facts:
            return [plain.described]
        if others := [
            self._misses.shortage(p) or p.fact
            for p in facts
            if not any(figure.amount.points for figure in p.figures)
        ]:
            is_weighed = len(others) < len(facts) or plain.is_weighed
            is_weighed |= position.facts.contract_theirs and any(c.need.points for c in position.candidates)
            if not is_weighed or self._is_after_an_answer:
                return others
            is_brief = plain.strength.endswith("HCP") and len(others) == 1 and "(" not in others[0]
            return [f"{plain.strength}, with {others[0]}"] if is_brief else [plain.strength, *others]
        lines = [line for line in plain.lines if self.call is PASS or line != plain.described]
        rival = self._rival
        if rival is None:
            return lines
        sums = workings(rival.faults[:1]) if rival.is_agreed else []
        if sums and rival.faults[0].miss > _WORTH_A_SUM:
            return lines
        return [*(sums[:1] or lines), *filter(None, [what_it_would_take(rival)])]

    def _why_not_the_long_suit(self) -> list[str]:
        """Where a pass is explained by points and lengths, which leave that question open."""
        is_open = self.call is PASS and not any(f.amount.cards for p in self._phrases for f in p.figures)
        rival = self._rival if is_open and self._circumstances.is_weighed else None
        return list(filter(None, [what_it_would_take(rival)])) if rival and rival.is_an_unshown_suit else []

    @cached_property
    def _rival(self) -> Contrast | None:
        """The bid that a player would have thought of instead."""
        facts = self._position.facts
        call = None if facts.contract_ours and facts.contract_game else self._misses.thought_of(self._choice)
        return None if call is None else Contrast(self._position, self.hand, call)

    @property
    def _is_after_an_answer(self) -> bool:
        """Whether partner's last call counted particular cards, which then matter more than points."""
        return any(f.shares and f.amount.cards for p in (*self._phrases, *self._facts) for f in p.figures)

    @property
    def _is_past_game(self) -> bool:
        strain = self.call.strain
        return strain is not None and self.call.level > self._position.facts.we.game_level[strain]

    @property
    def _partners_call(self) -> str:
        """With its name, if it is a convention."""
        turn = self._position.turn.partner
        after = [after for before, after in self._position.history() if before.turn is turn][-1]
        return (
            as_noun(after.reading.call).removeprefix("a ") + f" ({name_of(after)})" * after.signal.artificial
        )

    def _is_news(self, shown: str) -> bool:
        """Whether the reasons leave this part of partner's hand unsaid."""
        said = "\n".join(self.reasons)
        if re.fullmatch(r"\d+\+ HCP", shown) and self._position.facts.we.game_forced:
            return False
        if re.fullmatch(r"at most \d+ HCP", shown) and self.call is DOUBLE:
            return False
        if re.fullmatch(r"(at most )?\S+ HCP", shown):
            return not re.search(r"(opposite partner's|partner has)( at most)? \d", said)
        if (cards := re.search(r"\b(ace|king)s?$", shown)) and re.search(rf"{cards[1]}s? between us", said):
            return False
        length = re.fullmatch(r"(\d)\+? (\w+)", shown)
        return not (
            length and re.search(rf"{length[2]} between us \(your \d and partner's {length[1]}", said)
        )

    def _bears_on_the_call(self, shown: str) -> bool:
        """Of what the reasons have left out, a side suit would only distract."""
        is_telling = shown.endswith((" HCP", f" {self.call.strain}"))
        is_telling |= shown.startswith("a singleton") and self._position.facts.partner.artificial
        return self.call is not PASS and (is_telling or shown.startswith("a control"))

    def _rejection(self, miss: Miss) -> str:
        """Nothing, if it rests on another count of the points than the one that has been given."""
        given = [figure for phrase in self._phrases for figure in phrase.figures]
        (figure,) = miss.failed[0].figures
        is_recounted = figure.amount.points and figure.amount is not Points()
        if is_recounted and not any((f.noun, f.counted) == (figure.noun, figure.counted) for f in given):
            return ""
        if any(f.noun == figure.noun and (f.high or 0) >= (figure.low or 99) for f in given):
            return ""
        if figure.is_of_both and not self._after.signal.invitational:
            return ""
        if figure.reach and (figure.value or 0) < figure.ends[0]:
            return f"Not {miss.title}: that would be too high opposite a minimum."
        if figure.amount.points and (figure.value or 0) > figure.ends[1]:
            return f"Not {miss.title}: this hand is too strong, as that shows {miss.failed[0].need}."
        fault = needs if any(f.amount is figure.amount for f in given) else against
        return f"Not {miss.title}: {'needs' if figure.low else 'shows'} {fault(miss.failed)}."
