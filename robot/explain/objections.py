"""What a teacher says against a call. The objections are tried in order of importance."""

from __future__ import annotations

from collections.abc import Callable

from ..engine.conditions.nodes import Length, Points
from ..engine.conditions.values import counted
from ..games.results import BOOK_TRICKS
from ..language.vocabulary import MAJORS
from ..table.calls import DOUBLE, PASS, REDOUBLE, Call
from ..table.strains import SUITS, Strain
from .contrasts import A_QUEEN, VERY_LONG, Contrast
from .meanings import is_asked, names_of, partners_call
from .misses import A_FIT, A_REAL_SUIT, LONG_SUIT, title
from .phrases import Limits, Phrase, against, holdings, workings
from .shown import long_suits
from .words import as_noun, capitalised, cards_in, held_in, in_words, listed, shape_of, span

_SUPPORT = 3
_LOW, _HIGH = 2, 4
"""Levels of bidding."""
_A_BUST, _FAIR, _AN_OPENING, _STRONG = 3, 10, 12, 14
_NARROW = 6
_TO_BEAT = 8
"""Less the level, the tricks that beat a contract."""


def case_against(c: Contrast) -> str:
    said = next(filter(None, (objection(c) for objection in _OBJECTIONS)))
    is_unheard_of = not c.rules and not is_asked(c.position) and (c.is_made or c.nearest is None)
    return "This call has no agreed meaning here. " * is_unheard_of + said


def what_it_would_take(c: Contrast) -> str:
    """In brief, for a bid that nobody has asked about but a player would think of."""
    name, fault = title(c.rules[0]), next(iter(c.faults), None)
    if c.points and c.points.gap > 2 * A_QUEEN and c.suit is None:
        return ""
    if c.wants_strength:
        is_limited_already = c.facts.me.turns and not c.facts.me.actions and counted(c.hand).points >= _FAIR
        return "" if is_limited_already else f"{name} would promise more strength"
    if not c.is_agreed and c.is_an_unshown_suit:
        is_short = c.suit is not None and bool(c.lengths) and c.hand.lengths[c.suit] < LONG_SUIT
        return f"{name} would need a longer suit" * is_short
    if fault is None or fault.denies or (fault.is_of_points and not c.is_too_weak):
        return ""
    if _too_thin_to_come_in(c):
        return ""
    if not c.is_agreed and c.lengths and c.suit is not None and c.hand.lengths[c.suit] >= LONG_SUIT:
        return ""
    if c.call.level == 1 and fault.is_of_points and not (c.facts.they.actions or c.facts.me.actions):
        name = "a response" if c.facts.partner.opened else "an opening bid"
    if c.points and c.is_too_weak and not c.lengths and all(f.amount is Points() for f in fault.figures):
        return f"{name} would need {c.points._replace(high=None).phrase().need}"
    if c.is_an_unshown_suit and c.facts.they.actions and fault.is_of_points:
        name = f"with no better a suit, {name}"
    if c.is_an_unshown_suit and not fault.figures:
        return f"{name} would need a better suit" * (str(c.suit) in fault.need)
    return f"{name} would need {fault.need if fault.is_of_points else against([fault])}"


def _not_an_answer(c: Contrast) -> str:
    if c.rules or not is_asked(c.position):
        return ""
    asking = capitalised(partners_call(c.position))
    return f"{asking} asks for a set reply, and {as_noun(c.call)} is not one of the answers."


def _wrong_answer(c: Contrast) -> str:
    rule, has = c.rules[0].rule if c.is_agreed else None, holdings(c.faults)
    if not (rule and has and c.is_artificial and is_asked(c.position)) or rule.flags.asks:
        return ""
    return f"{c.call.pretty} {_would(c, 'be')} the answer “{c.rules[0].name}”, but this hand has {has}."


def _their_suit(c: Contrast) -> str:
    has_a_meaning = c.is_agreed and (c.is_artificial or not c.is_game(c.call))
    if c.suit is None or has_a_meaning or not c.is_in_their_suit:
        return ""
    theirs = f"{capitalised(str(c.suit))} are their suit"
    is_alone = not c.facts.partner.actions and c.choice.call is PASS
    if c.overbids and is_alone and (c.is_over_their_game or c.call.level >= _HIGH):
        return f"{theirs}, and bidding them at this level {_would(c, 'invite')} a huge penalty."
    if not c.is_artificial:
        return f"{theirs}, and no place for your side to play."
    cue_bid = f"{theirs}, so {c.call.pretty} {_would(c, 'be')} a cue bid"
    if is_alone:
        return f"{cue_bid}, forcing a silent partner to bid, and this hand is not worth that."
    if c.is_too_weak:
        return f"{cue_bid}, promising more strength than this hand's {c.plain.hcp}."
    if c.overbids:
        return f"{cue_bid}, looking for {'slam' if c.is_for_slam else 'game'}, {_too_ambitious(c)}."
    return f"{cue_bid}, asking partner to bid again. {_better_described(c)}"


def _convention(c: Contrast) -> str:
    if not (c.rules and c.is_artificial) or c.call.strain is None:
        return ""
    named = f"{c.call.pretty} is a convention here: {c.rules[0].name}."
    if c.lengths and len(suits := long_suits(c.after.reading)) == 2:
        has = listed([length.fact for length in c.lengths])
        return f"{named} It {_would(c, 'show')} {listed(suits)}, but this hand has {has}."
    asks_for_aces = ("slam_ask",) in c.rules[0].signal.labels and not c.choice.signal.is_a_try
    asks_for_aces = asks_for_aces and c.choice.call.level < BOOK_TRICKS
    is_exploring = ("slam_try",) in c.choice.signal.labels or ("control_bid",) in c.choice.signal.labels
    if is_exploring and c.call > c.choice.call and c.call.strain is Strain.NOTRUMP:
        return f"{named} It {_would(c, 'take')} charge, when you still need to hear more from partner."
    if asks_for_aces or (c.is_for_slam and (c.overbids or c.is_too_weak) and not c.lengths):
        return f"{named} It {_would(c, 'look')} for slam, {_too_ambitious(c)}."
    return f"{named} {_misfit(c, 'It') or _better_described(c)}"


def _taken_as_artificial(c: Contrast) -> str:
    if c.nearest is None or not c.is_artificial or c.call.strain is None or c.is_over_their_game:
        return ""
    if c.overbids and (c.call.level >= BOOK_TRICKS or not c.facts.partner.actions):
        return ""
    taken = f"Partner {_would(c, 'take')} {c.call.pretty} as"
    if c.overbids and not c.lengths:
        return f"{taken} a try for {'slam' if c.call.level >= _HIGH else 'game'}, {_too_ambitious(c)}."
    return f"{taken} “{c.nearest.candidate.name}”. {_misfit(c, 'That') or _better_described(c)}"


def _leaves_in_a_takeout(c: Contrast) -> str:
    trumps, is_for_takeout = c.their_last_suit, ("takeout",) in c.facts.partner.said
    if c.call is not PASS or trumps is None or not is_for_takeout or c.facts.contract_doubled != 1:
        return ""
    return (
        f"A pass {_would(c, 'turn')} partner's takeout double into a penalty double. That takes long, "
        f"strong trumps, and this hand has {cards_in(c.hand, trumps)}."
    )


def _pulls_a_penalty_double(c: Contrast) -> str:
    is_for_penalties = ("penalty",) in c.facts.partner.said and c.facts.contract_doubled == 1
    if not (is_for_penalties and c.call.level and c.choice.call is PASS) or c.is_artificial:
        return ""
    return (
        f"{_name(c)} {_would(c, 'pull')} partner's penalty double, which should score more than bidding on."
    )


def _leaves_in_a_convention(c: Contrast) -> str:
    bid, facts = c.position.auction.bid, c.facts
    if c.call is not PASS or bid is None or not (facts.contract_artificial and facts.contract_partners):
        return ""
    return f"Partner's {bid.pretty} is artificial, so a pass could leave you in a suit where you have no fit."


def _hides_the_fit(c: Contrast) -> str:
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
    does = f"{_would(c, 'give')} up" if c.facts.me.bid[major] else _would(c, "hide")
    return f"{_name(c)} {does} a known fit: {c.plain.major_fit}."


def _passes_three_notrump(c: Contrast) -> str:
    best = c.choice.call
    if best.strain is not Strain.NOTRUMP or best.level != c.facts.we.game_level[Strain.NOTRUMP]:
        return ""
    if c.suit is None or c.call < best or c.is_game(c.call) or c.is_artificial or c.choice.signal.artificial:
        return ""
    is_playable = c.hand.lengths[c.suit] >= A_REAL_SUIT
    return f"{_name(c)} {_would(c, 'take')} you past {best.pretty}, the likeliest game." * is_playable


def _no_shape_for_notrump(c: Contrast) -> str:
    """With a freak hand, a point or two is beside the point."""
    is_a_freak = not min(c.hand.lengths) or max(c.hand.lengths) >= VERY_LONG
    if c.call.strain is not Strain.NOTRUMP or not 0 < c.call.level <= _LOW or c.after.signal.forcing:
        return ""
    is_far_off = c.points and c.points.gap > A_QUEEN and c.plain.major is None
    if not is_a_freak or c.choice.call.strain not in SUITS or is_far_off:
        return ""
    return f"{_name(c)} {_would(c, 'suggest')} playing in notrump, but {shape_of(c.hand)} belongs in a suit."


def _hides_a_major(c: Contrast) -> str:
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
    return (
        f"{_name(c)} {_would(c, 'deny')} a four-card major, but this hand has {held_in(c.hand, best.strain)}."
    )


def _too_thin_to_come_in(c: Contrast) -> str:
    """With five cards, a sixth is only one of the ways in which the hand could be better."""
    suit, is_first = c.suit, c.facts.they.actions and not c.facts.me.actions
    if suit is None or not is_first or c.is_a_jump or c.is_artificial or c.choice.call is not PASS:
        return ""
    if c.hand.lengths[suit] != LONG_SUIT or not c.lengths or c.facts.partner.bid[suit]:
        return ""
    has = f"{cards_in(c.hand, suit)} and {c.plain.hcp}"
    return f"{_name(c)} {_would(c, 'need')} a better suit or a stronger hand here than {has}."


def _no_support_for_partners_answer(c: Contrast) -> str:
    facts, lengths = c.facts, c.hand.lengths
    is_for_takeout = c.nearest is not None and ("takeout",) in c.nearest.candidate.signal.labels
    if c.call is not DOUBLE or not is_for_takeout or facts.we.actions or not c.faults or facts.contract_game:
        return ""
    short = [suit for suit in SUITS if not facts.they.bid[suit] and lengths[suit] < _SUPPORT]
    if not short or c.their_last_suit is None:
        return ""
    has = held_in(c.hand, min(short, key=lambda suit: lengths[suit]))
    return f"A takeout double {_would(c, 'promise')} support for every unbid suit, but this hand has {has}."


def _far_too_weak(c: Contrast) -> str:
    if not c.is_far_too_weak or c.is_artificial or c.is_over_their_game:
        return ""
    return f"{_title(c)} {_would(c, 'promise')} far more than this hand's {c.plain.hcp}."


def _outside_the_agreement(c: Contrast) -> str:
    if c.call.level >= BOOK_TRICKS and c.suit is not None and c.plain.lacks(c.suit):
        return ""
    return _broken_promise(c, _title(c)) if c.is_agreed or c.fits or c.call is PASS else ""


def _too_strong_to_preempt(c: Contrast) -> str:
    is_an_opening = c.position.auction.bid is None and c.choice.call.level == 1 < c.call.level
    if not is_an_opening or c.suit is None or c.is_agreed or c.is_artificial:
        return ""
    return f"{_name(c)} {_would(c, 'suggest')} a weak hand with a very long suit, and this is a full opening."


def _trumps_are_agreed(c: Contrast) -> str:
    """In a slam auction a new suit is no place to play, whatever the nearest rule makes of it."""
    trumps, is_after_a_try = c.plain.fit_suit, c.facts.partner.artificial or c.facts.me.artificial
    if trumps is None or c.suit in (None, trumps) or c.is_agreed or not c.facts.contract_ours:
        return ""
    if c.call.level >= BOOK_TRICKS and c.suit is not None and c.plain.lacks(c.suit):
        return f"{_name(c)} {_would(c, 'abandon')} your fit in {trumps} for a slam with too few trumps."
    if not (is_after_a_try and c.facts.we.trumps == trumps and _HIGH <= c.call.level < BOOK_TRICKS):
        return ""
    return f"With {trumps} agreed, {c.call.pretty} {_would(c, 'be')} only one more try for slam."


def _no_suit(c: Contrast) -> str:
    suit = c.suit
    is_agreed = c.is_agreed and c.call.level < BOOK_TRICKS
    if suit is None or is_agreed or c.fits or not c.plain.lacks(suit) or suit is c.choice.call.strain:
        return ""
    length, his = c.hand.lengths[suit], c.plain.partners(suit)
    has = f"this hand has {f'only {length}' if length else 'none'}"
    if c.overbids and c.call.level > _HIGH and length >= _SUPPORT:
        return ""  # The level is the fault.
    if c.facts.partner.bid[suit] and his:
        fit = "an eight-card fit" if c.plain.together(suit) < A_FIT else "a better fit"
        return f"{_name(c)} {_would(c, 'need')} {fit}: partner has promised {his} {suit}, and {has}."
    if (c.is_artificial and c.call.level < BOOK_TRICKS) or not (c.lengths or length < A_REAL_SUIT):
        return ""
    if length < A_REAL_SUIT:
        return f"{_name(c)} {_would(c, 'show')} length in {suit}, but {has}."
    return f"{_name(c)} {_would(c, 'need')} longer {suit}: {has}, and no known fit in them."


def _wrong_suit_first(c: Contrast) -> str:
    suit, best, lengths = c.suit, c.choice.call.strain, c.hand.lengths
    if suit is None or best is None or best not in SUITS or c.is_artificial or c.choice.signal.artificial:
        return ""
    if c.facts.we.bid[suit] or c.facts.we.bid[best] or best is suit or lengths[best] < lengths[suit]:
        return ""
    if lengths[best] > lengths[suit]:
        has = f"{held_in(c.hand, best)} and {'only ' * bool(lengths[suit])}{held_in(c.hand, suit)}"
        return f"{_name(c)} {_would(c, 'hide')} a longer suit: this hand has {has}."
    is_up_the_line = lengths[suit] < LONG_SUIT and c.choice.call < c.call
    if c.is_too_weak or c.is_a_jump or not (is_up_the_line or best > suit):
        return ""
    first = "cheaper" if is_up_the_line else "higher"
    return f"With {held_in(c.hand, best)} and {held_in(c.hand, suit)}, the {first} suit comes first here."


def _nothing_to_lead(c: Contrast) -> str:
    suit = c.their_last_suit
    if c.call is not DOUBLE or suit is None or not c.facts.contract_artificial or c.is_agreed:
        return ""
    if c.facts.we.bid[suit] or c.hand.lengths[suit] >= LONG_SUIT:
        return ""
    return (
        f"Their bid is artificial, so a double {_would(c, 'ask')} partner to lead {suit}. "
        f"That takes a long, strong suit, and this hand has only {cards_in(c.hand, suit)}."
    )


def _no_sure_defence(c: Contrast) -> str:
    bid = c.position.auction.bid
    if c.call is not DOUBLE or c.is_agreed or c.fits or bid is None or not bid.level:
        return ""
    is_for_penalties = c.nearest is not None and ("penalty",) in c.nearest.candidate.signal.labels
    if not (c.facts.contract_game or (is_for_penalties and (c.rules or bid.level > _LOW))):
        return ""
    tricks = _TO_BEAT - bid.level
    return (
        f"A double {_would(c, 'be')} for penalties. Beating {bid.pretty} takes {in_words(tricks, 'tricks')}, "
        f"and you cannot count on {'them' if tricks > 1 else 'it'} with {_defence(c)}."
    )


def _long_in_their_suit(c: Contrast) -> str:
    is_for_takeout = c.call is DOUBLE and not (c.facts.contract_game or c.facts.contract_artificial)
    is_for_takeout &= not c.facts.partner.bids
    for figure in (figure for fault in c.faults for figure in fault.figures if is_for_takeout):
        suit = figure.amount.suit if isinstance(figure.amount, Length) and not figure.low else None
        if suit is not None and c.facts.they.bid[suit] and c.hand.lengths[suit] >= _SUPPORT:
            return (
                f"{_title(c)} {_would(c, 'show')} shortness in their suit, but this hand has {figure.fact}."
            )
    return ""


def _raises_the_stakes(c: Contrast) -> str:
    bid = c.position.auction.bid
    if c.call is not REDOUBLE or c.rules or bid is None or bid.level <= _LOW:
        return ""
    return f"A redouble {_would(c, 'raise')} the stakes, which pays only if {bid.pretty} is sure to make."


def _too_dear_a_sacrifice(c: Contrast) -> str:
    if (c.is_agreed and c.call.level < BOOK_TRICKS) or not (c.overbids and c.is_over_their_game):
        return ""
    if c.suit is None and c.call.level >= _HIGH and c.call.level < BOOK_TRICKS:
        return f"{_name(c)} {_would(c, 'force')} partner to bid still higher, probably doubled, with {_strength(c)}."
    return f"{_name(c)} {_would(c, 'commit')} us to {_tricks(c)}, probably doubled, with {_resources(c)}."


def _no_slam(c: Contrast) -> str:
    bid = c.position.auction.bid
    if not (c.is_for_slam and c.overbids) or (bid and bid.level == c.call.level >= BOOK_TRICKS):
        return ""
    if bid and bid.level == BOOK_TRICKS and c.facts.contract_partners:
        return f"Partner has chosen a small slam, and {as_noun(c.call)} {_would(c, 'risk')} it for a grand."
    if c.facts.contract_theirs and c.choice.call is PASS and c.call.level < BOOK_TRICKS:
        return ""
    aims = f"{_would(c, 'commit')} us to" if c.call.level >= BOOK_TRICKS else f"{_would(c, 'look')} for"
    slam = "a grand slam" if c.call.level > BOOK_TRICKS else "slam"
    return f"{_name(c)} {aims} {slam}, {_too_ambitious(c)}."


def _disturbs_our_game(c: Contrast) -> str:
    bid, is_in_game = c.position.auction.bid, c.facts.contract_game and c.facts.contract_ours
    if not (bid and is_in_game and c.choice.call is PASS and c.is_game(c.call)) or c.is_agreed:
        return ""
    if c.call.level >= BOOK_TRICKS or c.call.strain is bid.strain or c.facts.contract_artificial:
        return ""
    leaves = f"{_name(c)} {_would(c, 'leave')} {bid.pretty}, a game already bid,"
    if c.suit is not None and (c.call.level == bid.level or c.plain.lacks(c.suit)):
        return f"{leaves} and with {held_in(c.hand, c.suit)} you have no reason to play there instead."
    return f"{leaves} for a contract that needs {_tricks(c)} and looks no safer."


def _gives_up(c: Contrast) -> str:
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
    return f"A pass {_would(c, 'give')} up on {'slam' if is_for_slam else 'game'}, with {listed([*_trumps(c, best.call), c.plain.strength_apart])}."


def _too_high(c: Contrast) -> str:
    if not c.overbids or c.call.level == 1 or (c.faults and (c.is_agreed or not c.plain.is_weighed)):
        return ""
    is_unusual = c.call.level >= _HIGH or (c.call.level == _LOW and not c.facts.we.actions)
    if c.suit is None and c.call.level and is_unusual and c.facts.contract_theirs:
        return f"{_name(c)} {_would(c, 'ask')} partner to choose a suit at a high level, with {_strength(c)}."
    if (
        c.is_a_jump
        and c.suit is not None
        and c.facts.partner.bids
        and not (c.facts.we.bid[c.suit] or c.is_game(c.call))
    ):
        return f"A jump to {c.call.pretty} {_would(c, 'promise')} far more than this hand's {c.plain.hcp}."
    is_a_switch = c.choice.call is PASS and not c.is_game(c.call)
    if c.facts.contract_ours and c.facts.contract_level == c.call.level and is_a_switch:
        return f"{_name(c)} {_would(c, 'be')} no safer than the contract that you are in."
    if c.suit is not None and c.call.level <= 2 and c.facts.partner.bid[c.suit] and c.plain.lacks(c.suit):
        return f"A raise to {c.call.pretty} {_would(c, 'need')} more trumps than {held_in(c.hand, c.suit)}."
    return f"{_name(c)} {_would(c, 'commit')} us to {_tricks(c)}: too many with {_resources(c)}."


def _too_timid(c: Contrast) -> str:
    if not c.underbids:
        return ""
    if c.choice.signal.artificial:
        return f"{_name(c)} {_would(c, 'give')} up on slam, with {listed([*filter(None, [c.plain.likely_trumps]), c.plain.hcp])}."
    worth = f"with {listed([*_trumps(c, c.call), c.plain.hcp])}, it is worth {title(c.choice)}"
    return f"{_name(c)} {_would(c, 'undersell')} the hand: {worth}."


def _wrong_strain(c: Contrast) -> str:
    best, is_slam = c.choice.call, c.call.level >= BOOK_TRICKS
    is_another_game = c.is_game(c.call) and c.is_game(best) and best.strain is not c.call.strain
    if not is_another_game or c.choice.signal.is_a_try:
        return ""
    if (c.is_for_slam and c.call.level != best.level) or (c.faults and c.suit is None and not is_slam):
        return ""
    trumps = "".join(f"with {trumps}, " for trumps in _trumps(c, best))
    if c.suit is not None and best.strain is Strain.NOTRUMP and c.call.level > best.level:
        return f"{_name(c)} {_would(c, 'need')} {_tricks(c)}, and {best.pretty} is the easier game."
    wrong = f"the wrong {'slam' if is_slam else 'game'}"
    return f"{_name(c)} {_would(c, 'be')} {wrong}: {trumps}the hand belongs in {best.strain}."


def _misdescribes(c: Contrast) -> str:
    return _misfit(c, _title(c))


def _wastes_room(c: Contrast) -> str:
    if not c.is_a_jump or c.call < c.choice.call or not (c.facts.forced or c.choice.signal.is_a_try):
        return ""
    return f"{_name(c)} {_would(c, 'use')} up the room that you need to find the best contract."


def _better_described(c: Contrast) -> str:
    """The last resort: what the book's call says of the hand."""
    best = c.choice
    if best.call is PASS:
        return f"With {_strength(c)}, there is no reason for {_noun(c)}."
    asked = c.misses.telling(best) if best.is_agreed and best.call.level < _HIGH else []
    has = [*filter(None, (_as_held(c, phrase) for phrase in asked))][:3]
    has = has or _trumps(c, best.call) * (not best.signal.artificial) + [c.plain.hcp]
    if best.signal.artificial and best.signal.agrees in SUITS and c.facts.partner.bid[best.signal.agrees]:
        has = [f"support for partner's {Strain(best.signal.agrees)}", c.plain.hcp]
    return f"With {listed(has)}, {_what_is_better(c)}."


def _what_is_better(c: Contrast) -> str:
    best, signal, instead, call = c.choice.call, c.choice.signal, title(c.choice), _noun(c)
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
        return f"bid {instead}: {call} {_would(c, 'give')} up that contract"
    if ("takeout",) in signal.labels and c.call.level and not c.fits:
        return f"{instead} lets partner help to choose the contract, where {call} {_would(c, 'be')} a guess"
    if c.choice.is_agreed and c.is_outranked:
        return f"choose {instead}: partner {_would(c, 'take')} {call} to deny such a hand"
    if c.call.level and best.level and best < c.call and (signal.forcing or signal.game_force):
        return f"keep the bidding low with {instead}, which partner cannot pass"
    suit = best.strain if is_natural and c.call.strain is not best.strain else None
    if suit is not None and (c.plain.fit_suit is suit or c.hand.lengths[suit] > LONG_SUIT):
        return f"bid {instead}: {call} {_would(c, 'say')} nothing of your {suit}"
    if c.call.strain is Strain.NOTRUMP and not c.is_artificial and min(c.hand.lengths) <= 1:
        return f"prefer {instead}: {shape_of(c.hand)} is a poor one for notrump"
    return f"{instead} describes this hand better"


_OBJECTIONS: tuple[Callable[[Contrast], str], ...] = (
    # The call would not mean what the pupil thinks.
    *(_not_an_answer, _wrong_answer, _their_suit, _convention, _taken_as_artificial, _leaves_in_a_takeout),
    *(_leaves_in_a_convention, _pulls_a_penalty_double),
    # It is the wrong suit, or the wrong hand for an agreement.
    *(_hides_the_fit, _passes_three_notrump, _no_shape_for_notrump, _hides_a_major, _too_thin_to_come_in),
    *(_long_in_their_suit, _no_support_for_partners_answer, _disturbs_our_game, _gives_up),
    *(_too_dear_a_sacrifice, _far_too_weak),
    *(_outside_the_agreement, _too_strong_to_preempt, _trumps_are_agreed, _no_suit, _wrong_suit_first),
    # It is the wrong hand for a penalty double.
    *(_nothing_to_lead, _no_sure_defence),
    # It is the wrong level.
    *(_raises_the_stakes, _no_slam, _too_high, _too_timid),
    *(_wrong_strain, _misdescribes, _wastes_room, _better_described),
)


def _broken_promise(c: Contrast, subject: str) -> str:
    gaps = [gap.phrase() for gap in c.broken_promises]
    return f"{subject} {_would(c, 'show')} {against(gaps)}." if gaps else ""


def _misfit(c: Contrast, subject: str) -> str:
    if (suit := c.suit) is not None and c.wants_a_singleton:
        shortage = f"a singleton or void in {suit}"
        return f"{subject} {_would(c, 'show')} {shortage}, but this hand has {c.hand.lengths[suit]}."
    if c.wants_strength and c.facts.me.actions and c.is_game(c.call):
        return f"{subject} {_would(c, 'need')} more playing strength than this hand has."
    if c.wants_strength:
        return f"{subject} {_would(c, 'promise')} more strength than this hand's {c.plain.hcp}."
    if c.broken_promises or not c.faults:
        return _broken_promise(c, subject)
    if len(c.faults) == 1 and (fault := c.faults[0]).denies and fault.has:
        return f"{subject} {_would(c, 'deny')} {fault.denies}, but this hand has {listed(fault.has)}."
    if c.call is DOUBLE and [figure.amount for fault in c.faults for figure in fault.figures] == [Points()]:
        subject = f"With this shape, {subject[0].lower()}{subject[1:]}"
    sums = [f" The count: {working}." for working in workings(c.faults)[:1] if c.faults[0].is_of_points]
    return "".join([f"{subject} {_would(c, 'need')} {against(c.faults)}.", *sums])


def _as_held(c: Contrast, phrase: Phrase) -> str:
    """A condition that holds, as the hand has it. Of figures, only HCP and lengths are quickly seen."""
    limits = phrase.source
    if isinstance(limits, Limits) and isinstance(limits.amount, Length):
        return "only " * bool(limits.value and not limits.low) + limits.fact
    if phrase.is_of_points:
        return c.plain.hcp
    is_said = phrase.is_safeguard or phrase.figures or str(c.choice.call.strain) in phrase.need
    return "" if is_said else phrase.need


def _too_ambitious(c: Contrast) -> str:
    return f"which is too ambitious with {_strength(c)}"


def _strength(c: Contrast) -> str:
    """A wide range would seem to leave room for anything, so only its lower end is said."""
    hcp, partner = c.plain.hcp, c.facts.partner
    low, high = map(int, partner.reading.promised[Points()])
    if not partner.actions:
        return hcp + " opposite a silent partner" * bool(partner.turns)
    if high - low <= _NARROW or low >= _STRONG:
        his = span(low, high if high - low <= _NARROW else None)
        return f"{hcp} opposite partner's {his}" + " or so" * (low == high)
    if partner.opened and _A_BUST < low <= _AN_OPENING:
        return f"{hcp} opposite what may be a minimum opening"
    return f"{hcp} when partner may " + (f"have only {low}" if low > _A_BUST else "be very weak")


def _defence(c: Contrast) -> str:
    """Short trumps are the reason, where they are short."""
    suit = c.their_last_suit
    if suit is None or c.hand.lengths[suit] > _LOW or counted(c.hand).points < _FAIR:
        return _strength(c)
    return f"{'only ' * bool(c.hand.lengths[suit])}{held_in(c.hand, suit)}"


def _trumps(c: Contrast, call: Call) -> list[str]:
    suit = call.strain
    if suit is None or suit not in SUITS:
        return []
    his, ours = c.plain.partners(suit), c.plain.together(suit)
    return [f"{ours} {suit} between us" if his > 1 and ours >= A_FIT - 1 else held_in(c.hand, suit)]


def _resources(c: Contrast) -> str:
    return listed(_trumps(c, c.call) * (not c.is_artificial) + [_strength(c)])


def _tricks(c: Contrast) -> str:
    return in_words(BOOK_TRICKS + c.call.level, "tricks")


def _name(c: Contrast) -> str:
    return capitalised(_noun(c))


def _noun(c: Contrast) -> str:
    return as_noun(c.call) if c.call.level or c.call.strain is None else f"making it {c.call.strain}"


def _title(c: Contrast) -> str:
    """What the call as a whole shows goes under its usual name, and not that of some special case."""
    is_a_plain_rebid = c.facts.me.actions and c.lengths and not c.is_a_jump
    if not c.rules or c.call is PASS or is_a_plain_rebid:
        return _name(c)
    usual = [rule for rule in c.rules if c.broken_promises and rule.name in names_of(c.after)[:1]]
    return capitalised(title((usual or c.rules)[0]))


def _would(c: Contrast, verb: str) -> str:
    if not c.is_made:
        return f"would {verb}"
    return {"be": "is", "deny": "denies"}.get(verb, f"{verb}s")
