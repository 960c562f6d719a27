"""The hand is wrong for a double or a redouble."""

from __future__ import annotations

from ...engine.conditions.nodes import Length
from ...engine.conditions.values import counted
from ...table.calls import DOUBLE, REDOUBLE
from ...table.strains import SUITS
from ..contrasts import Contrast
from ..misses import LONG_SUIT
from ..shown import SUPPORT
from ..words import cards_in, held_in, in_words
from .parts import FAIR, LOW, TO_BEAT, our_strength, title_for, would


def no_support_for_partners_answer(c: Contrast) -> str:
    facts, lengths = c.facts, c.hand.lengths
    is_for_takeout = c.nearest is not None and ("takeout",) in c.nearest.candidate.signal.labels
    if c.call is not DOUBLE or not is_for_takeout or facts.we.actions or not c.faults or facts.contract_game:
        return ""
    short = [suit for suit in SUITS if not facts.they.bid[suit] and lengths[suit] < SUPPORT]
    if not short or c.their_last_suit is None:
        return ""
    has = held_in(c.hand, min(short, key=lambda suit: lengths[suit]))
    return f"A takeout double {would(c, 'promise')} support for every unbid suit, but this hand has {has}."


def nothing_to_lead(c: Contrast) -> str:
    suit = c.their_last_suit
    if c.call is not DOUBLE or suit is None or not c.facts.contract_artificial or c.is_agreed:
        return ""
    if c.facts.we.bid[suit] or c.hand.lengths[suit] >= LONG_SUIT:
        return ""
    return (
        f"Their bid is artificial, so a double {would(c, 'ask')} partner to lead {suit}. "
        f"That takes a long, strong suit, and this hand has only {cards_in(c.hand, suit)}."
    )


def no_sure_defence(c: Contrast) -> str:
    bid = c.position.auction.bid
    if c.call is not DOUBLE or c.is_agreed or c.fits or bid is None or not bid.level:
        return ""
    is_for_penalties = c.nearest is not None and ("penalty",) in c.nearest.candidate.signal.labels
    if not (c.facts.contract_game or (is_for_penalties and (c.rules or bid.level > LOW))):
        return ""
    tricks = TO_BEAT - bid.level
    return (
        f"A double {would(c, 'be')} for penalties. Beating {bid.pretty} takes {in_words(tricks, 'tricks')}, "
        f"and you cannot count on {'them' if tricks > 1 else 'it'} with {_defence(c)}."
    )


def long_in_their_suit(c: Contrast) -> str:
    is_for_takeout = c.call is DOUBLE and not (c.facts.contract_game or c.facts.contract_artificial)
    if not is_for_takeout or c.facts.partner.bids:
        return ""
    for figure in (figure for fault in c.faults for figure in fault.figures):
        suit = figure.amount.suit if isinstance(figure.amount, Length) and not figure.low else None
        if suit is not None and c.facts.they.bid[suit] and c.hand.lengths[suit] >= SUPPORT:
            return (
                f"{title_for(c)} {would(c, 'show')} shortness in their suit, but this hand has {figure.fact}."
            )
    return ""


def raises_the_stakes(c: Contrast) -> str:
    bid = c.position.auction.bid
    if c.call is not REDOUBLE or c.rules or bid is None or bid.level <= LOW:
        return ""
    return f"A redouble {would(c, 'raise')} the stakes, which pays only if {bid.pretty} is sure to make."


def _defence(c: Contrast) -> str:
    """Short trumps are the reason, where they are short."""
    suit = c.their_last_suit
    if suit is None or c.hand.lengths[suit] >= SUPPORT or counted(c.hand).points < FAIR:
        return our_strength(c)
    return f"{'only ' * bool(c.hand.lengths[suit])}{held_in(c.hand, suit)}"
