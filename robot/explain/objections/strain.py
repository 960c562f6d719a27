"""The call is in the wrong strain, or the hand is wrong for an agreement."""

from __future__ import annotations

from ...games.results import BOOK_TRICKS
from ...language.vocabulary import MAJORS
from ...table.calls import PASS
from ...table.strains import SUITS, Strain
from ..contrasts import A_QUEEN, VERY_LONG, Contrast
from ..misses import A_FIT, A_REAL_SUIT, LONG_SUIT
from ..shown import SUPPORT
from ..words import cards_in, held_in, shape_of
from .misfits import broken_promise, misfit
from .parts import HIGH, LOW, our_trumps, subject, title_for, tricks_for, would


def hides_the_fit(c: Contrast) -> str:
    """A major-suit fit matters more than a point or two."""
    major, best = c.plain.major, c.choice
    is_playable = c.suit is None or c.hand.lengths[c.suit] >= A_REAL_SUIT
    is_over_a_raise = best.call.strain is major and not c.facts.me.actions and not c.is_a_jump
    if major is None or c.call.strain in (None, major) or c.is_for_slam:
        return ""
    if c.facts.we.trumps == major and c.suit is not None and not c.is_game(c.call):
        return ""
    if not is_over_a_raise and (c.lengths or not is_playable):
        return ""
    if c.suit in MAJORS and c.plain.together(c.suit) >= A_FIT - 1:
        return ""  # The other major may be as good a fit.
    is_left = best.call is PASS and c.suit is None and c.facts.contract_strain is major
    is_left = is_left and (c.facts.contract_game or not c.is_game(c.call))
    if not (is_left or major in (best.call.strain, best.signal.agrees)) or (
        c.points and c.points.gap > A_QUEEN
    ):
        return ""
    does = f"{would(c, 'give')} up" if c.facts.me.bid[major] else would(c, "hide")
    return f"{subject(c)} {does} a known fit: {c.plain.major_fit}."


def passes_three_notrump(c: Contrast) -> str:
    best = c.choice.call
    if best.strain is not Strain.NOTRUMP or best.level != c.facts.we.game_level[Strain.NOTRUMP]:
        return ""
    if c.suit is None or c.call < best or c.is_game(c.call) or c.is_artificial or c.choice.signal.artificial:
        return ""
    is_playable = c.hand.lengths[c.suit] >= A_REAL_SUIT
    return f"{subject(c)} {would(c, 'take')} you past {best.pretty}, the likeliest game." * is_playable


def no_shape_for_notrump(c: Contrast) -> str:
    """With a freak hand, a point or two is beside the point."""
    is_a_freak = not min(c.hand.lengths) or max(c.hand.lengths) >= VERY_LONG
    if c.call.strain is not Strain.NOTRUMP or not 0 < c.call.level <= LOW or c.after.signal.forcing:
        return ""
    is_far_off = c.points and c.points.gap > A_QUEEN and c.plain.major is None
    if not is_a_freak or c.choice.call.strain not in SUITS or is_far_off:
        return ""
    return f"{subject(c)} {would(c, 'suggest')} playing in notrump, but {shape_of(c.hand)} belongs in a suit."


def hides_a_major(c: Contrast) -> str:
    """Whatever the points, a major at the one level comes before 1NT."""
    best, is_a_response = c.choice.call, c.facts.partner.opened and not c.facts.they.bids
    if (c.call.level, c.call.strain) != (1, Strain.NOTRUMP) or best.level != 1 or not is_a_response:
        return ""
    if (
        best.strain is None
        or best.strain not in MAJORS
        or c.choice.signal.artificial
        or c.facts.we.actions > 1
    ):
        return ""
    has = held_in(c.hand, best.strain)
    return f"{subject(c)} {would(c, 'deny')} a four-card major, but this hand has {has}."


def too_thin_to_come_in(c: Contrast) -> str:
    """With five cards, a sixth is only one of the ways in which the hand could be better."""
    suit, is_first = c.suit, c.facts.they.actions and not c.facts.me.actions
    if suit is None or not is_first or c.is_a_jump or c.is_artificial or c.choice.call is not PASS:
        return ""
    if c.hand.lengths[suit] != LONG_SUIT or not c.lengths or c.facts.partner.bid[suit]:
        return ""
    has = f"{cards_in(c.hand, suit)} and {c.plain.hcp}"
    return f"{subject(c)} {would(c, 'need')} a better suit or a stronger hand here than {has}."


def outside_the_agreement(c: Contrast) -> str:
    if c.call.level >= BOOK_TRICKS and c.suit is not None and c.plain.lacks(c.suit):
        return ""
    return broken_promise(c, title_for(c)) if c.is_agreed or c.fits or c.call is PASS else ""


def too_strong_to_preempt(c: Contrast) -> str:
    is_an_opening = c.position.auction.bid is None and c.choice.call.level == 1 < c.call.level
    if not is_an_opening or c.suit is None or c.is_agreed or c.is_artificial:
        return ""
    if c.hand.lengths[c.suit] < A_REAL_SUIT:
        return ""  # The suit is the fault.
    return f"{subject(c)} {would(c, 'suggest')} a weak hand with a very long suit, not a full opening."


def trumps_are_agreed(c: Contrast) -> str:
    """In a slam auction a new suit is no place to play, whatever the nearest rule makes of it."""
    trumps, is_after_a_try = c.plain.fit_suit, c.facts.partner.artificial or c.facts.me.artificial
    if trumps is None or c.suit in (None, trumps) or c.is_agreed or not c.facts.contract_ours:
        return ""
    if c.call.level >= BOOK_TRICKS and c.suit is not None and c.plain.lacks(c.suit):
        return f"{subject(c)} {would(c, 'abandon')} your fit in {trumps}, and put you in slam without one."
    if not (is_after_a_try and c.facts.we.trumps == trumps and HIGH <= c.call.level < BOOK_TRICKS):
        return ""
    return f"With {trumps} agreed, {c.call.pretty} {would(c, 'be')} only one more try for slam."


def no_suit(c: Contrast) -> str:
    suit = c.suit
    is_agreed = c.is_agreed and c.call.level < BOOK_TRICKS
    if suit is None or is_agreed or c.fits or not c.plain.lacks(suit) or suit is c.choice.call.strain:
        return ""
    length, his = c.hand.lengths[suit], c.plain.partners(suit)
    has = f"this hand has {f'only {length}' if length else 'none'}"
    if c.overbids and c.call.level > HIGH and length >= SUPPORT:
        return ""  # The level is the fault.
    if c.facts.partner.bid[suit] and his:
        fit = "an eight-card fit" if c.plain.together(suit) < A_FIT else "a better fit"
        return f"{subject(c)} {would(c, 'need')} {fit}: partner has promised {his} {suit}, and {has}."
    if (c.is_artificial and c.call.level < BOOK_TRICKS) or not (c.lengths or length < A_REAL_SUIT):
        return ""
    if length < A_REAL_SUIT:
        return f"{subject(c)} {would(c, 'show')} length in {suit}, but {has}."
    return f"{subject(c)} {would(c, 'need')} longer {suit}: {has}, and no known fit in them."


def wrong_suit_first(c: Contrast) -> str:
    suit, best, lengths = c.suit, c.choice.call.strain, c.hand.lengths
    if suit is None or best is None or best not in SUITS or c.is_artificial or c.choice.signal.artificial:
        return ""
    if c.facts.we.bid[suit] or c.facts.we.bid[best] or best is suit or lengths[best] < lengths[suit]:
        return ""
    if lengths[best] > lengths[suit]:
        has = f"{held_in(c.hand, best)} and {'only ' * bool(lengths[suit])}{held_in(c.hand, suit)}"
        return f"{subject(c)} {would(c, 'hide')} a longer suit: this hand has {has}."
    is_up_the_line = lengths[suit] < LONG_SUIT and c.choice.call < c.call
    if (
        (c.is_too_weak and c.call.level > c.choice.call.level)
        or c.is_a_jump
        or not (is_up_the_line or best > suit)
    ):
        return ""
    first = "cheaper" if is_up_the_line else "higher"
    return f"With {held_in(c.hand, best)} and {held_in(c.hand, suit)}, the {first} suit comes first here."


def wrong_strain(c: Contrast) -> str:
    best, is_slam = c.choice.call, c.call.level >= BOOK_TRICKS
    is_another_game = c.is_game(c.call) and c.is_game(best) and best.strain is not c.call.strain
    if not is_another_game or c.choice.signal.is_a_try:
        return ""
    if (c.is_for_slam and c.call.level != best.level) or (c.faults and c.suit is None and not is_slam):
        return ""
    trumps = "".join(f"with {trumps}, " for trumps in our_trumps(c, best))
    if c.suit is not None and best.strain is Strain.NOTRUMP and c.call.level > best.level:
        return f"{subject(c)} {would(c, 'need')} {tricks_for(c)}, and {best.pretty} is the easier game."
    wrong = f"the wrong {'slam' if is_slam else 'game'}"
    return f"{subject(c)} {would(c, 'be')} {wrong}: {trumps}the hand belongs in {best.strain}."


def misdescribes(c: Contrast) -> str:
    return misfit(c, title_for(c))
