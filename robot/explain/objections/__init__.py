"""What a teacher says against a call. The objections are tried in order of importance."""

from __future__ import annotations

from collections.abc import Callable

from ...engine.conditions.nodes import Points
from ...engine.conditions.values import counted
from ..contrasts import A_QUEEN, Contrast
from ..meanings import is_asked
from ..misses import LONG_SUIT, title
from ..phrases import against
from . import doubles, level, meaning, misfits, strain
from .parts import FAIR

_OBJECTIONS: tuple[Callable[[Contrast], str], ...] = (
    # The call would not mean what the pupil thinks.
    *(meaning.not_an_answer, meaning.wrong_answer, meaning.their_suit, meaning.convention),
    *(meaning.taken_as_artificial, meaning.leaves_in_a_takeout, meaning.leaves_in_a_convention),
    meaning.pulls_a_penalty_double,
    # It has a fault that any player would see first.
    *(strain.hides_the_fit, strain.passes_three_notrump, strain.no_shape_for_notrump, strain.hides_a_major),
    *(strain.too_thin_to_come_in, doubles.long_in_their_suit, doubles.no_support_for_partners_answer),
    *(level.disturbs_our_game, level.gives_up, level.too_dear_a_sacrifice, level.far_too_weak),
    # It is the wrong hand for an agreement, the wrong suit, or no hand for a penalty double.
    *(strain.outside_the_agreement, strain.too_strong_to_preempt, strain.trumps_are_agreed),
    *(strain.no_suit, strain.wrong_suit_first, doubles.nothing_to_lead, doubles.no_sure_defence),
    # It is the wrong level, or merely second best.
    *(doubles.raises_the_stakes, level.no_slam, level.too_high, level.too_timid, strain.wrong_strain),
    *(strain.misdescribes, level.wastes_room, misfits.better_described),
)


def case_against(c: Contrast) -> str:
    said = next(filter(None, (objection(c) for objection in _OBJECTIONS)))
    is_unheard_of = not c.rules and not is_asked(c.position) and (c.is_made or c.nearest is None)
    return "This call has no agreed meaning here. " * is_unheard_of + said


def what_it_would_take(c: Contrast) -> str:
    """In brief, for a bid that nobody has asked about but a player would think of."""
    name, fault = title(c.rules[0]), next(iter(c.faults), None)
    if c.call.strain is not None and not c.call.level:
        return ""  # A make is judged by its honours and side cards together, and not by one figure.
    if c.points and c.points.gap > 2 * A_QUEEN and c.suit is None:
        return ""
    if c.wants_strength:
        is_limited_already = c.facts.me.turns and not c.facts.me.actions and counted(c.hand).points >= FAIR
        return "" if is_limited_already else f"{name} would promise more strength"
    if not c.is_agreed and c.is_an_unshown_suit:
        is_short = c.suit is not None and bool(c.lengths) and c.hand.lengths[c.suit] < LONG_SUIT
        return f"{name} would need a longer suit" * is_short
    if fault is None or fault.denies or (fault.is_of_points and not c.is_too_weak):
        return ""
    if strain.too_thin_to_come_in(c):
        return ""
    if not c.is_agreed and c.lengths and c.suit is not None and c.hand.lengths[c.suit] >= LONG_SUIT:
        return ""
    if c.call.level == 1 and fault.is_of_points and not (c.facts.they.actions or c.facts.me.actions):
        name = "a response" if c.facts.partner.opened else "an opening bid"
    if c.points and c.is_too_weak and not c.lengths and all(f.amount is Points() for f in fault.figures):
        return f"{name} would need {c.points._replace(high=None).phrase().need}"
    if c.is_an_unshown_suit and c.facts.they.actions and fault.is_of_points:
        return ""  # What a bid needs there depends on the suit's quality, so no one figure is true.
    if c.is_an_unshown_suit and not fault.figures:
        return f"{name} would need a better suit" * (str(c.suit) in fault.need)
    if c.is_an_unshown_suit and c.suit is not None and f"good {c.suit}" in fault.need:
        return f"{name} would need a longer or better suit"
    return f"{name} would need {fault.need if fault.is_of_points else against([fault])}"
