"""What a call would promise that the hand lacks; or else what the book's call says better."""

from __future__ import annotations

from ...engine.conditions.nodes import Length, Points
from ...table.calls import DOUBLE, PASS
from ...table.strains import SUITS, Strain
from ..contrasts import Contrast
from ..misses import LONG_SUIT, title
from ..phrases import Limits, Phrase, against, workings
from ..words import listed, shape_of
from .parts import HIGH, noun_for, our_strength, our_trumps, would


def better_described(c: Contrast) -> str:
    """The last resort: what the book's call says of the hand."""
    best = c.choice
    if best.call is PASS:
        return f"With {our_strength(c)}, there is no reason for {noun_for(c)}."
    asked = c.misses.telling(best) if best.is_agreed and best.call.level < HIGH else []
    has = [*filter(None, (_as_held(c, phrase) for phrase in asked))][:3]
    has = has or our_trumps(c, best.call) * (not best.signal.artificial) + [c.plain.hcp]
    if best.signal.artificial and best.signal.agrees in SUITS and c.facts.partner.bid[best.signal.agrees]:
        has = [f"support for partner's {Strain(best.signal.agrees)}", c.plain.hcp]
    return f"With {listed(has)}, {_what_is_better(c)}."


def _what_is_better(c: Contrast) -> str:
    best, signal, instead, call = c.choice.call, c.choice.signal, title(c.choice), noun_for(c)
    is_our_game = c.is_game(best) and not signal.is_a_try
    is_natural = best.strain in SUITS and not (signal.artificial or c.is_artificial)
    if c.call is PASS:
        is_a_move = c.facts.contract_ours and best.strain not in (None, c.facts.contract_strain)
        is_a_move &= not c.choice.is_agreed or bool(c.facts.me.actions)
        is_a_move &= not (is_our_game or signal.is_a_try)
        return f"{instead} should be a better contract" if is_a_move else f"this hand is worth {instead}"
    if ("penalty",) in signal.labels and c.call.level:
        return f"you should score more from {instead} than by bidding on"
    if (
        is_our_game
        and c.call.level
        and c.call < best
        and (c.is_artificial or not c.is_game(c.call) or c.call.level < best.level)
    ):
        return f"you know enough to bid {instead} at once"
    if is_our_game and best.strain is Strain.NOTRUMP and c.call.level > best.level:
        return f"bid {instead}: {call} {would(c, 'give')} up that contract"
    if ("takeout",) in signal.labels and c.call.level and not c.fits:
        return f"{instead} lets partner help to choose the contract, where {call} {would(c, 'be')} a guess"
    if c.call.strain is Strain.NOTRUMP and not c.is_artificial and min(c.hand.lengths) <= 1:
        return f"prefer {instead}: {shape_of(c.hand)} is a poor one for notrump"
    if c.choice.is_agreed and c.is_outranked and not signal.is_a_try:
        if c.facts.they.actions and best.strain is not Strain.NOTRUMP:
            return f"{instead} is better, though {call} is possible"
        return f"choose {instead}: partner {would(c, 'take')} {call} to deny such a hand"
    if c.call.level and best.level and best < c.call and signal.forces:
        return f"keep the bidding low with {instead}, which partner cannot pass"
    suit = best.strain if is_natural and c.call.strain is not best.strain else None
    if suit is not None and (c.plain.fit_suit is suit or c.hand.lengths[suit] > LONG_SUIT):
        return f"bid {instead}: {call} {would(c, 'say')} nothing of your {suit}"
    return f"{instead} describes this hand better"


def broken_promise(c: Contrast, subject: str) -> str:
    gaps = [gap.phrase() for gap in c.broken_promises]
    return f"{subject} {would(c, 'show')} {against(gaps)}." if gaps else ""


def misfit(c: Contrast, subject: str) -> str:
    if (suit := c.suit) is not None and c.wants_a_singleton:
        shortage = f"a singleton or void in {suit}"
        return f"{subject} {would(c, 'show')} {shortage}, but this hand has {c.hand.lengths[suit]}."
    if c.wants_strength and c.facts.me.actions and c.is_game(c.call):
        return f"{subject} {would(c, 'need')} more playing strength than this hand has."
    if c.wants_strength:
        return f"{subject} {would(c, 'promise')} more strength than this hand's {c.plain.hcp}."
    if c.broken_promises or not c.faults:
        return broken_promise(c, subject)
    if len(c.faults) == 1 and (fault := c.faults[0]).denies and fault.has:
        return f"{subject} {would(c, 'deny')} {fault.denies}, but this hand has {listed(fault.has)}."
    if c.call is DOUBLE and [figure.amount for fault in c.faults for figure in fault.figures] == [Points()]:
        subject = f"With this shape, {subject[0].lower()}{subject[1:]}"
    sums = [f" The count: {working}." for working in workings(c.faults)[:1] if c.faults[0].is_of_points]
    return "".join([f"{subject} {would(c, 'need')} {against(c.faults)}.", *sums])


def _as_held(c: Contrast, phrase: Phrase) -> str:
    """A condition that holds, as the hand has it. Of figures, only HCP and lengths are quickly seen."""
    limits = phrase.source
    if isinstance(limits, Limits) and isinstance(limits.amount, Length):
        return "only " * bool(limits.value and not limits.low) + limits.fact
    if phrase.is_of_points:
        return c.plain.hcp
    is_said = phrase.is_safeguard or phrase.figures or str(c.choice.call.strain) in phrase.need
    return "" if is_said else phrase.need
