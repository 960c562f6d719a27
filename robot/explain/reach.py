"""What two hands are known to hold between them, and why that will do where it falls short of a target."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..engine.conditions.handsets import HandSet
from ..engine.conditions.nodes import Length
from ..table.hands import Hand
from ..table.strains import SUITS_DOWNWARDS, Strain
from .words import in_words, listed, number, quantity, span

A_FIT, LONG_SUIT = 8, 5
_MOST_ASSETS = 2
_A_LITTLE = 2


class Reach(NamedTuple):
    """The hand's own count added to each end of partner's range. The system's guess at him is never said."""

    low: float
    high: float | None
    has_spoken: bool = True
    """Whether partner has shown any range."""
    omits_shape: bool = False
    """Whether the system counts partner's short suits and trumps too."""
    assets: tuple[str, ...] = ()
    """What is known to make the two hands worth more than their points."""
    is_marked_down: bool = False
    """Whether the system counts less than the low end, for want of trumps."""

    def total(self, noun: str, target: float | None = None) -> str:
        """`target` is one that the hands have been judged to miss."""
        if self.is_marked_down:
            return f"{quantity(span(self.low, self.high), noun)}, less something for the doubtful fit"
        if target is not None and (self.high is None or self.high >= target):
            return f"as few as {quantity(number(self.low), noun)}"
        return quantity(span(self.low, self.high), noun)

    def verdict(self, target: float, words: str) -> str:
        """To follow the count. `words` are such as "enough for game", or "enough to invite" for a try."""
        if self.low >= target:
            return f": {words}"
        is_a_risk = words.startswith("enough for")
        before = ", before his shape" * self.omits_shape
        if not self.has_spoken:
            return f": {words}, with a little help from him"
        if self.assets:
            return f"{before}: with {listed(self.assets)}, {'that should be ' * is_a_risk}{words}"
        if self.omits_shape and is_a_risk and target - self.low > _A_LITTLE:
            return f": {words} if he has some shape or a few points to spare, as he usually will"
        if self.omits_shape and is_a_risk:
            return f": {words}, unless he is both flat and minimum"
        return f"{before}: {words}{' unless he is minimum' * is_a_risk}"


def assets(hand: Hand, partner: HandSet, trumps: Strain | None) -> tuple[str, ...]:
    return tuple(_assets(hand, partner, trumps))[:_MOST_ASSETS]


def _assets(hand: Hand, partner: HandSet, trumps: Strain | None) -> Iterator[str]:
    his = {suit: partner[Length(suit)] for suit in SUITS_DOWNWARDS}
    ours = {suit: hand.lengths[suit] + int(his[suit][0]) for suit in his}
    if trumps is not None and ours[trumps] > A_FIT:
        yield in_words(ours[trumps], "trumps")
    elif trumps is not None and his[trumps][0] > LONG_SUIT:
        yield f"his long {trumps}"
    for suit, (fewest, most) in his.items():
        if suit is trumps:
            continue
        if trumps is not None and most <= 1:
            yield f"his shortage in {suit}"
        elif trumps is not None and fewest > 2 and min(ours[suit], ours[trumps]) >= A_FIT:
            yield f"a second fit in {suit}"
        elif fewest >= LONG_SUIT:
            yield f"his long {suit}"
