"""The call would not mean what the pupil thinks."""

from __future__ import annotations

from ...engine.tables.candidates import Candidate
from ...games.results import BOOK_TRICKS
from ...table.calls import PASS
from ...table.strains import Strain
from ..contrasts import Contrast
from ..meanings import is_asked, partners_call
from ..phrases import holdings
from ..shown import long_suits
from ..words import as_noun, capitalised, cards_in, listed
from .misfits import better_described, misfit
from .parts import HIGH, subject, too_ambitious, would


def not_an_answer(c: Contrast) -> str:
    if c.rules or not is_asked(c.position):
        return ""
    asking = capitalised(partners_call(c.position))
    return f"{asking} asks for a set reply, and {as_noun(c.call)} is not one of the answers."


def wrong_answer(c: Contrast) -> str:
    rule, has = c.rules[0].rule if c.is_agreed else None, holdings(c.faults)
    if not (rule and has and c.is_artificial and is_asked(c.position)) or rule.flags.asks:
        return ""
    return f"{c.call.pretty} {would(c, 'be')} the answer “{c.rules[0].name}”, but this hand has {has}."


def their_suit(c: Contrast) -> str:
    has_a_meaning = c.is_agreed and (c.is_artificial or not c.is_game(c.call))
    if c.suit is None or has_a_meaning or not c.is_in_their_suit:
        return ""
    theirs = f"{capitalised(str(c.suit))} are their suit"
    is_alone = not c.facts.partner.actions and c.choice.call is PASS
    if c.overbids and is_alone and (c.is_over_their_game or c.call.level > HIGH):
        return f"{theirs}, and bidding them at this level {would(c, 'invite')} a huge penalty."
    if not c.is_artificial:
        return f"{theirs}, and no place for your side to play."
    cue_bid = f"{theirs}, so {c.call.pretty} {would(c, 'be')} a cue bid"
    if is_alone:
        return f"{cue_bid}, forcing a silent partner to bid, and this hand is not worth that."
    if c.is_too_weak:
        return f"{cue_bid}, promising more strength than this hand's {c.plain.hcp}."
    if c.overbids:
        aim = "slam" if c.is_for_slam or c.call.level >= HIGH else "game"
        return f"{cue_bid}, looking for {aim}, {too_ambitious(c)}."
    return f"{cue_bid}, asking partner to bid again. {better_described(c)}"


def convention(c: Contrast) -> str:
    if not (c.rules and c.is_artificial) or c.call.strain is None:
        return ""
    named = f"{c.call.pretty} is a convention here: {c.rules[0].name}."
    if c.lengths and len(suits := long_suits(c.after.reading)) == 2:
        has = listed([length.fact for length in c.lengths])
        return f"{named} It {would(c, 'show')} {listed(suits)}, but this hand has {has}."
    is_exploring = ("slam_try",) in c.choice.signal.labels or ("control_bid",) in c.choice.signal.labels
    if is_exploring and c.call > c.choice.call and c.call.strain is Strain.NOTRUMP:
        return f"{named} It {would(c, 'take')} charge, when you still need to hear more from partner."
    if _asks_needlessly(c, c.rules[0]) or (c.is_for_slam and (c.overbids or c.is_too_weak) and not c.lengths):
        return f"{named} It {would(c, 'look')} for slam, {too_ambitious(c)}."
    return f"{named} {misfit(c, 'It') or better_described(c)}"


def taken_as_artificial(c: Contrast) -> str:
    if c.nearest is None or not c.is_artificial or c.call.strain is None or c.is_over_their_game:
        return ""
    if c.overbids and (c.call.level >= BOOK_TRICKS or not c.facts.partner.actions):
        return ""
    taken = f"Partner {would(c, 'take')} {c.call.pretty} as"
    if c.overbids and not c.lengths:
        return f"{taken} a try for {'slam' if c.call.level >= HIGH else 'game'}, {too_ambitious(c)}."
    if _asks_needlessly(c, c.nearest.candidate):
        return f"{taken} “{c.nearest.candidate.name}”, looking for slam, {too_ambitious(c)}."
    return f"{taken} “{c.nearest.candidate.name}”. {misfit(c, 'That') or better_described(c)}"


def leaves_in_a_takeout(c: Contrast) -> str:
    trumps, is_for_takeout = c.their_last_suit, ("takeout",) in c.facts.partner.said
    if c.call is not PASS or trumps is None or not is_for_takeout or c.facts.contract_doubled != 1:
        return ""
    return (
        f"A pass {would(c, 'turn')} partner's takeout double into a penalty double. That takes long, "
        f"strong trumps, and this hand has {cards_in(c.hand, trumps)}."
    )


def pulls_a_penalty_double(c: Contrast) -> str:
    is_for_penalties = ("penalty",) in c.facts.partner.said and c.facts.contract_doubled == 1
    if not (is_for_penalties and c.call.level and c.choice.call is PASS) or c.is_artificial:
        return ""
    return f"{subject(c)} {would(c, 'pull')} partner's penalty double, which should pay better."


def leaves_in_a_convention(c: Contrast) -> str:
    bid, facts = c.position.auction.bid, c.facts
    if c.call is not PASS or bid is None or not (facts.contract_artificial and facts.contract_partners):
        return ""
    return f"Partner's {bid.pretty} is artificial, so a pass could leave you in a suit where you have no fit."


def _asks_needlessly(c: Contrast, rule: Candidate) -> bool:
    """For aces, when the book has no slam in mind."""
    is_content = not c.choice.signal.is_a_try and c.choice.call.level < BOOK_TRICKS
    return is_content and ("slam_ask",) in rule.signal.labels
