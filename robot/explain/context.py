"""What an answer adds of the auction: the parts of partner's hand that its reasons leave out, and a force."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.auction.position import Position
from ..engine.conditions.nodes import Points
from ..engine.tables.signals import NO_STRAIN
from ..table.calls import DOUBLE, PASS, Call
from ..table.strains import SUITS, Strain
from .circumstances import Circumstances
from .meanings import after_partners_call, is_asked
from .misses import A_REAL_SUIT
from .phrases import Limits
from .shown import Feature, features, points_range
from .words import as_noun, listed

_MOST_FEATURES = 4
_LIMITED = 18
_AVERAGE = 10
"""A ceiling above an average hand says nothing worth repeating."""


class Context:
    """`lines` are the reasons that have been given, and `figures` the amounts in them."""

    def __init__(
        self,
        position: Position,
        call: Call,
        circumstances: Circumstances,
        lines: Sequence[str],
        figures: Sequence[Limits],
    ) -> None:
        self._position, self._facts, self._call = position, position.facts, call
        self._circumstances, self._lines, self._figures = circumstances, lines, figures

    @property
    def partners_hand(self) -> list[str]:
        facts, rulebook = self._facts, self._position.rulebook
        if not (facts.partner.actions and rulebook.laws.has_partnerships):
            return []
        shown = features(facts.partner.reading, rulebook)
        short = [f"in {feature.suit}" for feature in shown if feature.kind == "shortage"]
        shown = [each for each in shown if each.kind != "cards" or not each.words.endswith(tuple(short))]
        mine = [suit for suit in SUITS if facts.me.bid[suit]]  # A misfit there is no promise of his.
        shown = [each for each in shown if each.kind != "shortage" or each.suit not in mine]
        news = list(filter(self._is_news, shown))
        if news != shown or len(news) > _MOST_FEATURES or (self._call is PASS and facts.contract_game):
            news = list(filter(self._bears_on_the_call, news))
        return [f"Partner has shown {listed([feature.words for feature in news])}."] if news else []

    @property
    def force(self) -> list[str]:
        facts, position = self._facts, self._position
        if not (facts.forced and PASS in facts.opportunity.legal) or is_past_game(position, self._call):
            return []
        if facts.we.game_forced and not is_asked(position):
            # Between two limited hands, the force is only the system's way to finish the auction.
            is_limited = all(
                each.reading.promised[Points()][1] <= _LIMITED for each in (facts.me, facts.partner)
            )
            return ["We are forced to game."] * (self._call is not DOUBLE and not is_limited)
        after = after_partners_call(position)
        call = as_noun(after.reading.call).removeprefix("a ")
        return [f"Partner's {call} is {'artificial and ' * after.signal.artificial}forcing."]

    def _is_news(self, feature: Feature) -> bool:
        plain, figures = self._circumstances, self._figures
        if feature.kind == "points":
            low, high = points_range(self._facts.partner.reading)
            is_idle = (
                self._facts.we.game_forced
                if high is None
                else not low and (self._call is DOUBLE or high > _AVERAGE)
            )
            is_idle |= high is not None and self._facts.partner.forced and self._facts.we.game_forced
            is_counted = any(figure.is_joint and figure.amount.points for figure in figures) and bool(low)
            return not (is_idle or is_counted or any(plain.strength_apart in line for line in self._lines))
        if feature.kind == "length" and feature.suit is not None:
            partner, me = self._facts.partner, self._facts.me
            is_his_own = partner.bid[feature.suit] and not (partner.opened or me.bid[feature.suit])
            is_an_aside = not partner.bid[feature.suit] and feature.suit is not self._call.strain
            if (is_his_own or is_an_aside) and plain.partners(feature.suit) < A_REAL_SUIT:
                return False  # Three cards there are nothing that a player would count on.
            is_counted = any(figure.fit_in is feature.suit for figure in figures)
            return not (is_counted or plain.fit_in(feature.suit) in self._lines)
        is_counted = any(figure.shares and figure.amount.cards for figure in figures)
        return feature.kind != "cards" or not is_counted

    def _bears_on_the_call(self, feature: Feature) -> bool:
        """Of what the reasons have left out, a side suit would only distract."""
        partner = self._facts.partner
        if feature.kind == "cards":
            reading, rulebook = partner.reading, self._position.rulebook
            is_old = reading.previous is not None and feature in features(reading.previous, rulebook)
            return reading.signal.alert and not is_old
        if self._call is PASS:
            return False
        if feature.kind == "length":
            return (
                feature.suit is self._call.strain and not self._position.after(self._call).signal.artificial
            )
        return feature.kind == "points" or (feature.kind == "shortage" and partner.artificial)


def is_past_game(position: Position, call: Call) -> bool:
    """In the suit that has been agreed, or else in the call's own strain."""
    we = position.facts.we
    strain = call.strain if we.trumps == NO_STRAIN else Strain(we.trumps)
    return strain is not None and call.level > 0 and call > Call.bid(min(we.game_level[strain], 7), strain)
