"""The call is too high or too low."""

from __future__ import annotations

from ...games.results import BOOK_TRICKS
from ...table.calls import PASS
from ..contrasts import Contrast
from ..misses import title
from ..words import held_in, listed, shape_of
from .parts import (
    HIGH,
    LOW,
    our_trumps,
    resources,
    subject,
    title_for,
    too_ambitious,
    tricks_for,
    would,
)


def far_too_weak(c: Contrast) -> str:
    if not c.is_far_too_weak or c.is_artificial or c.is_over_their_game:
        return ""
    return f"{title_for(c)} {would(c, 'promise')} far more than this hand's {c.plain.hcp}."


def too_dear_a_sacrifice(c: Contrast) -> str:
    if (c.is_agreed and c.call.level < BOOK_TRICKS) or not (c.overbids and c.is_over_their_game):
        return ""
    if c.suit is None and HIGH <= c.call.level < BOOK_TRICKS:
        asks = f"{subject(c)} {would(c, 'ask')} partner to choose a suit one level higher"
        return f"{asks}, which is too great a risk with {shape_of(c.hand)} and {c.plain.hcp}."
    return f"{subject(c)} {would(c, 'commit')} us to {tricks_for(c)}, probably doubled, with {resources(c)}."


def no_slam(c: Contrast) -> str:
    bid = c.position.auction.bid
    if not (c.is_for_slam and c.overbids) or (bid and bid.level == c.call.level >= BOOK_TRICKS):
        return ""
    if bid and bid.level == BOOK_TRICKS and c.facts.contract_partners:
        return f"{subject(c)} {would(c, 'risk')} a good small slam on the chance of a thirteenth trick."
    if c.facts.contract_theirs and c.choice.call is PASS and c.call.level < BOOK_TRICKS:
        return ""
    aims = f"{would(c, 'commit')} us to" if c.call.level >= BOOK_TRICKS else f"{would(c, 'look')} for"
    slam = "a grand slam" if c.call.level > BOOK_TRICKS else "slam"
    return f"{subject(c)} {aims} {slam}, {too_ambitious(c)}."


def disturbs_our_game(c: Contrast) -> str:
    bid, is_in_game = c.position.auction.bid, c.facts.contract_game and c.facts.contract_ours
    if not (bid and is_in_game and c.choice.call is PASS and c.is_game(c.call)) or c.is_agreed:
        return ""
    if c.call.level >= BOOK_TRICKS or c.call.strain is bid.strain or c.facts.contract_artificial:
        return ""
    leaves = f"{subject(c)} {would(c, 'leave')} {bid.pretty}, a game already bid,"
    if c.suit is not None and (c.call.level == bid.level or c.plain.lacks(c.suit)):
        return f"{leaves} and with {held_in(c.hand, c.suit)} you have no reason to play there instead."
    return f"{leaves} for a contract that needs {tricks_for(c)} and looks no safer."


def gives_up(c: Contrast) -> str:
    """Where nothing is agreed, the most that a pass would show is no figure that a player knows."""
    best = c.choice
    if (
        c.call is not PASS
        or not c.facts.partner.actions
        or c.is_agreed
        or c.facts.contract_game > c.facts.contract_ours
    ):
        return ""
    is_for_slam = best.call.level >= BOOK_TRICKS or ("slam_try",) in best.signal.labels
    if not (is_for_slam or (c.is_game(best.call) and not c.facts.contract_game)):
        return ""
    has = listed([*our_trumps(c, best.call), c.plain.strength_apart])
    return f"A pass {would(c, 'give')} up on {'slam' if is_for_slam else 'game'}, with {has}."


def too_high(c: Contrast) -> str:
    if not c.overbids or c.call.level == 1 or (c.faults and (c.is_agreed or not c.plain.is_weighed)):
        return ""
    is_unusual = c.call.level >= HIGH or (c.call.level == LOW and not c.facts.we.actions)
    if c.suit is None and c.call.level and is_unusual and c.facts.contract_theirs:
        unusual = f"{subject(c)} {would(c, 'suggest')} two long suits and force partner to choose"
        return f"{unusual}, which is too much with {shape_of(c.hand)} and {c.plain.hcp}."
    if (
        c.is_a_jump
        and c.suit is not None
        and c.facts.partner.bids
        and not (c.facts.we.bid[c.suit] or c.is_game(c.call))
    ):
        return f"A jump to {c.call.pretty} {would(c, 'promise')} far more than this hand's {c.plain.hcp}."
    is_a_switch = c.choice.call is PASS and not c.is_game(c.call)
    if c.facts.contract_ours and c.facts.contract_level == c.call.level and is_a_switch:
        return f"{subject(c)} {would(c, 'be')} no safer than the contract that you are in."
    if c.suit is not None and c.call.level <= 2 and c.facts.partner.bid[c.suit] and c.plain.lacks(c.suit):
        return f"A raise to {c.call.pretty} {would(c, 'need')} more trumps than {held_in(c.hand, c.suit)}."
    if c.suit is not None and c.plain.together(c.suit) >= BOOK_TRICKS + c.call.level and c.choice.call.level:
        return ""  # So many trumps are no argument against it.
    return f"{subject(c)} {would(c, 'commit')} us to {tricks_for(c)}: too many with {resources(c)}."


def too_timid(c: Contrast) -> str:
    if not c.underbids:
        return ""
    if c.choice.signal.artificial:
        has = listed([*filter(None, [c.plain.likely_trumps]), c.plain.hcp])
        return f"{subject(c)} {would(c, 'give')} up on slam, with {has}."
    worth = f"with {listed([*our_trumps(c, c.call), c.plain.hcp])}, it is worth {title(c.choice)}"
    return f"{subject(c)} {would(c, 'undersell')} the hand: {worth}."


def wastes_room(c: Contrast) -> str:
    if not c.is_a_jump or c.call < c.choice.call or not (c.facts.forced or c.choice.signal.is_a_try):
        return ""
    return f"{subject(c)} {would(c, 'use')} up the room that you need to find the best contract."
