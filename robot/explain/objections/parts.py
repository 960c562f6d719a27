"""The pieces of which objections are made."""

from __future__ import annotations

from ...engine.conditions.nodes import Points
from ...games.results import BOOK_TRICKS
from ...table.calls import PASS, Call
from ...table.strains import SUITS
from ..contrasts import Contrast
from ..meanings import names_of
from ..misses import A_FIT, title
from ..shown import A_BUST, NARROW
from ..words import as_noun, capitalised, held_in, in_words, listed, span

LOW, HIGH = 2, 4
"""Levels of bidding."""
FAIR, AN_OPENING, STRONG = 10, 12, 14
TO_BEAT = 8
"""Less the level, the tricks that beat a contract."""


def too_ambitious(c: Contrast) -> str:
    return f"which is too ambitious with {our_strength(c)}"


def our_strength(c: Contrast) -> str:
    """A wide range would seem to leave room for anything, so only its lower end is said."""
    hcp, partner = c.plain.hcp, c.facts.partner
    low, high = map(int, partner.reading.promised[Points()])
    if not partner.actions:
        return hcp + " opposite a silent partner" * bool(partner.turns)
    if high - low <= NARROW or low >= STRONG:
        his = span(low, high if high - low <= NARROW else None)
        return f"{hcp} opposite partner's {his}" + " or so" * (low == high)
    if partner.opened and A_BUST < low <= AN_OPENING:
        return f"{hcp} opposite what may be a minimum opening"
    return f"{hcp} when partner may " + (f"have only {low}" if low > A_BUST else "be very weak")


def our_trumps(c: Contrast, call: Call) -> list[str]:
    suit = call.strain
    if suit is None or suit not in SUITS:
        return []
    his, ours = c.plain.partners(suit), c.plain.together(suit)
    return [f"{ours} {suit} between us" if his > 1 and ours >= A_FIT - 1 else held_in(c.hand, suit)]


def resources(c: Contrast) -> str:
    return listed(our_trumps(c, c.call) * (not c.is_artificial) + [our_strength(c)])


def tricks_for(c: Contrast) -> str:
    return in_words(BOOK_TRICKS + c.call.level, "tricks")


def subject(c: Contrast) -> str:
    return capitalised(noun_for(c))


def noun_for(c: Contrast) -> str:
    return as_noun(c.call) if c.call.level or c.call.strain is None else f"making it {c.call.strain}"


def title_for(c: Contrast) -> str:
    """What the call as a whole shows goes under its usual name, and not that of some special case."""
    is_a_plain_rebid = c.facts.me.actions and c.lengths and not c.is_a_jump
    if not c.rules or c.call is PASS or is_a_plain_rebid:
        return subject(c)
    usual = [rule for rule in c.rules if c.broken_promises and rule.name in names_of(c.after)[:1]]
    return capitalised(title((usual or c.rules)[0]))


def would(c: Contrast, verb: str) -> str:
    if not c.is_made:
        return f"would {verb}"
    return {"be": "is", "deny": "denies"}.get(verb, f"{verb}s")
