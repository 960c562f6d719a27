"""The bridge reason for a simulated call, read off the deals that were tried."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from ..engine.auction.position import Position
from ..games.results import BOOK_TRICKS
from ..judgement.outcomes import contract_worth, gain
from ..table.calls import DOUBLE, PASS, Call
from .key_cards import own_honours, partners_part
from .results import CLEAR_OF_THE_ODDS, EVEN, HOPELESS, LIKELY_TO_FAIL, SAFE, WORTH_NAMING, Results
from .words import as_noun, capitalised

if TYPE_CHECKING:
    from ..judgement.simulation import Comparison

_SCORING = {"imps": "At IMPs", "matchpoints": "At matchpoints", "rubber": "At rubber"}
_STAGES = ("part-score", "game", "slam", "grand slam")
_MOST_SENTENCES = 3
_OFTEN_PUSHED = 0.25
_SHUT_OUT = 0.1
"""How much less often the opponents must play the hand, for that to be a bid's merit."""


def is_far_fetched(comparison: Comparison, position: Position, bid: Call) -> bool:
    """Whether the contract that is bid would almost never make, or usually go three down."""
    results = Results(bid, comparison, position, as_it_stands=True)
    return results.is_if_left and results.is_out_of_reach


def support(comparison: Comparison, position: Position, call: Call, rival: Call) -> str:
    """The one figure that speaks for a call against a rival that did worse; nothing if none plainly does."""
    one, other = (Results(each, comparison, position) for each in (call, rival))
    if not (one.contract and other.contract):
        return ""
    if one.name == other.name:
        if one.is_ours:
            return one.short_of(other) if other.contract.bid is rival else ""
        if call is DOUBLE and one.chance < EVEN:
            return f"{one.defeat}."
        return f"{capitalised(one.name)} {one.fate}." * (rival is DOUBLE and one.chance > EVEN)
    is_safer = not one.is_ours or one.chance > other.chance + WORTH_NAMING
    if other.is_ours and other.is_plain and is_safer and not (other.is_if_left and other.chance > EVEN):
        if one.is_ours and one.is_plain and one.stage >= other.stage and one.chance > LIKELY_TO_FAIL:
            return f"{capitalised(str(one))}, while {other}."
        if other.chance < LIKELY_TO_FAIL:
            return f"{capitalised(str(other))}."
    is_bolder = one.stage > other.stage if other.is_ours else not other.contract.doubled
    return f"{capitalised(str(one))}." * (one.is_ours and one.is_plain and is_bolder and one.chance > EVEN)


class Contest:
    """A call that was preferred, and its rival. `is_close` says that the rival did about as well."""

    def __init__(
        self, comparison: Comparison, position: Position, call: Call, rival: Call, is_close: bool
    ) -> None:
        self._comparison, self._position, self._is_close = comparison, position, is_close
        one, other = (Results(each, comparison, position) for each in (call, rival))
        if one.name == other.name and not one.is_ours and DOUBLE not in (call, rival):
            # They usually bid on either way, so the calls differ on the deals where they do not.
            one, other = (Results(each, comparison, position, True) for each in (call, rival))
        self._one, self._other = one, other
        self._safe, self._bold = sorted((one, other), key=lambda results: results.boldness)

    def grounds(self) -> list[str]:
        """The first account that fits the two calls."""
        accounts = (
            self._same_contract,
            self._worth_of_a_double,
            self._unsettled_rival,
            self._hopeless_rival,
            self._overbid,
            self._shutting_out,
        )
        return next(filter(None, (list(account()) for account in accounts)), None) or self._weighed()

    def _same_contract(self) -> Iterator[str]:
        one, other, bold = self._one, self._other, self._bold
        if not other.contract or one.name != other.name or (bold.contract and bold.contract.doubled):
            return
        if other.contract.bid is other.call:
            yield one.short_of(other) or (
                f"Partner will often bid {other.name} himself, and it {other.fate}."
                if one.call is PASS
                else f"Either way we usually play in {other.name}, which {other.fate}."
            )
        elif one.is_ours and not self._is_close and other.reached < SAFE:
            yield f"{one.name} {one.fate}, and after {other.title} we {other.otherwise}."
        else:
            yield f"Both {one.title} and {other.title} most often lead to {one.name}, which {one.fate}."
            yield from self._danger()

    def _worth_of_a_double(self) -> Iterator[str]:
        bold = self._bold
        if bold.call is DOUBLE and bold.contract and bold.name == self._safe.name and not bold.is_ours:
            if bold is self._one and bold.contract.bid is not self._position.auction.bid:
                yield f"They usually run to {bold.contract.bid.pretty}, which {bold.fate}."
            elif bold is self._one:
                yield f"{bold.defeat}, which is worth a double."
            elif self._is_close:
                yield f"{bold.defeat}{', so a double is tempting' * (bold.chance < EVEN)}."
            else:
                yield f"{bold.defeat}, not often enough to be worth a double."

    def _unsettled_rival(self) -> Iterator[str]:
        if self._is_close and not (self._other.is_settled or self._other.is_if_left):
            yield f"{capitalised(str(self._one))}."

    def _hopeless_rival(self) -> Iterator[str]:
        one, other = self._one, self._other
        if self._bold is other and other.is_ours and other.chance < HOPELESS:
            if one.is_ours or self._is_close:
                yield f"{capitalised(str(other))}, while {one}."
            else:
                yield f"{capitalised(str(other))}{', so it is cheaper to defend' * bool(one.contract)}."

    @property
    def _is_an_overbid(self) -> bool:
        """Whether the rival is a bid over the contract that we would rather defend."""
        other = self._other
        is_a_bid_on = self._bold is other and other.call.strain is not None and not self._one.is_ours
        return is_a_bid_on and (not self._is_close or (other.is_ours and other.chance > EVEN))

    def _danger(self) -> list[str]:
        return list(self._other.danger(self._one, self._comparison.scoring)) if self._is_an_overbid else []

    def _overbid(self) -> Iterator[str]:
        """A contract that would do well enough if it were left alone, so that its chance would mislead."""
        one, other = self._one, self._other
        is_telling = other.chance > LIKELY_TO_FAIL or not other.is_ours or one.chance < LIKELY_TO_FAIL
        if is_telling and (danger := self._danger()):
            yield from danger
        elif self._is_an_overbid and other.is_ours and other.chance > EVEN:
            yield self._head_to_head()

    def _shutting_out(self) -> Iterator[str]:
        one, other = self._one, self._other
        is_higher = one.is_ours and other.is_ours and one.stage == other.stage and one is self._bold
        is_higher &= bool(self._position.facts.they.actions)
        if not (is_higher and one.chance < other.chance):
            return
        if other.outbid - one.outbid >= _SHUT_OUT:
            yield f"{one.call.pretty} may go down, but it keeps them out more often than {other.title} does."
        else:
            yield from [*one.onward(always=True)] or [self._head_to_head()]

    def _weighed(self) -> list[str]:
        """Both contracts' chances, and what the bolder of them depends on."""
        one, other, bold = self._one, self._other, self._bold
        are_ours = one.is_ours and other.is_ours
        sentences = [self._side_by_side()]
        if bold.contract is None or (self._is_close and not (are_ours and bold.stage > self._safe.stage)):
            return sentences
        sentences += [*self._odds()] or (bold.onward() if bold is one else ())
        if are_ours and one.chance < other.chance and one.stage <= other.stage and len(sentences) == 1:
            sentences += [*one.onward(always=True)] or [self._head_to_head()]
        is_off_the_book = self._comparison.choice.call is not self._comparison.book.call
        return [*sentences, *self._key_cards(is_off_the_book)][:_MOST_SENTENCES]

    def _side_by_side(self) -> str:
        one, other = self._one, self._other
        first = capitalised(str(one))
        if self._is_close:
            return f"{first}, while {other}."
        if one.is_ours and other.is_ours and max(one.chance, other.chance) < HOPELESS:
            return self._head_to_head()
        if one.is_ours and [str(one), str(other)] == [f"{each.name} {one.fate}" for each in (one, other)]:
            return f"{first}, and so does {other.name}."
        if one.is_ours and other.contract and not other.is_ours:
            if one.chance < LIKELY_TO_FAIL and other.chance > EVEN and one.score > other.score:
                return f"{first}, but that costs less than defending: {other}."
            if one.chance < LIKELY_TO_FAIL and one.outbid >= _OFTEN_PUSHED:
                return f"{one.name} may well go down, but it takes away their room, and they often bid on."
            if one.chance < LIKELY_TO_FAIL:
                return self._head_to_head()
            if other.chance < EVEN < one.chance and not other.contract.doubled and other.call is PASS:
                return f"{first}, which pays better than beating {other.name} undoubled."
        if one.call is DOUBLE and not one.is_ours and one.contract and one.contract.doubled:
            return f"{one.defeat}, while {other}."
        if one.call is PASS and not one.is_ours and other.is_ours and one.chance > EVEN > other.chance:
            return f"{capitalised(str(other))}, and going down would cost more than letting them play."
        if other.is_doubled_into_game:
            return f"{first}, while {other} and would then be a game."
        if one.call is PASS and one.contract and not one.is_ours and one.chance < EVEN:
            theirs = one.contract.bid.pretty + ", usually doubled by partner," * one.is_doubled_later
            beaten = f"we beat {theirs} {1 - one.chance:.0%} of the time"
            if other.contract and not other.is_ours:
                return f"By passing {beaten}, and {as_noun(other.call)} may let them find a better contract."
            return f"{capitalised(str(other))}, while by passing {beaten}."
        return f"{first}, while {other}."

    def _head_to_head(self) -> str:
        one, other = self._one, self._other
        count = min(len(one.points), len(other.points))
        ahead = one.points[:count] - other.points[:count]
        if (ahead > 0).mean() < (ahead < 0).mean():
            one, other, ahead = other, one, -ahead
        wins = f"{capitalised(as_noun(one.call))} scores better on {(ahead > 0).mean():.0%} of the deals"
        if gain(one.points[:count], other.points[:count], self._comparison.scoring).mean() < 0:
            return f"{wins}, but it gains little on those and loses more on the rest."
        return f"{wins} and {as_noun(other.call)} on {(ahead < 0).mean():.0%}."

    def _odds(self) -> Iterator[str]:
        """The chance at which a game or slam breaks even, if it either just makes or goes one down undoubled.

        It is left out where the deals, with their doubles and larger sets, say otherwise.
        """
        bold, safe, position, scoring = self._bold, self._safe, self._position, self._comparison.scoring
        if (
            not (bold.contract and safe.contract and bold.is_ours and safe.is_ours)
            or bold.stage <= safe.stage
        ):
            return
        worth = contract_worth(position.rulebook.laws, position.conditions, scoring)
        high, low = (each._replace(doubled=0) for each in (bold.contract, safe.contract))
        tricks = BOOK_TRICKS + high.bid.level - np.arange(2)
        safely = np.maximum(tricks * (high.strain is low.strain), BOOK_TRICKS + low.bid.level)
        won, lost = gain(worth[high][tricks, None], worth[low][safely, None], scoring)
        if not won > 0 > lost:
            return
        odds = lost / (lost - won)
        if (bold.chance - odds if bold is self._one else odds - bold.chance) > CLEAR_OF_THE_ODDS:
            is_vulnerable = position.facts.we.vulnerable and bold.stage == 1 and scoring == "imps"
            aim = f"a {'vulnerable ' * bool(is_vulnerable)}{_STAGES[bold.stage]}"
            yield f"{_SCORING[scoring]}, {aim} needs about a {odds:.0%} chance."

    def _key_cards(self, is_off_the_book: bool) -> Iterator[str]:
        """For a game or slam that is bid to make."""
        bold, safe, position = self._bold, self._safe, self._position
        is_bid = bold is self._one
        if not (
            bold.contract and position.rulebook.laws.has_partnerships and HOPELESS <= bold.chance <= SAFE
        ):
            return
        is_a_sacrifice = not safe.is_ours and bold.chance < EVEN
        if not bold.is_ours or is_a_sacrifice or bold.stage <= safe.stage * safe.is_ours:
            return
        is_a_game = bold.stage == 1 and safe.is_ours and (is_off_the_book or not is_bid)
        is_direct = is_bid or (not is_off_the_book and bold.contract.bid is bold.call)
        if is_a_game:
            yield from own_honours(bold.contract, bold.deals[bold.rows], position, is_bid)
        if is_direct:
            yield from partners_part(bold, position)
