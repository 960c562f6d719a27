"""Why a rule does not fire, with a hand that it was meant for."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

import numpy as np

from ...engine.auction.position import Position
from ...engine.conditions.values import Hands, counted
from ...engine.dealing.packs import whole_pack
from ...engine.tables.candidates import Candidate
from ...engine.tables.suits import completions
from ...explain.words import listed
from ...language.syntax import Rule, Table
from ...table.calls import PASS
from ..holders import SEED, Holders, choices, holders, tables_at
from ..sketches import typical
from .findings import Witness, cited, where
from .hiding import TableProver

_TRIES = 1000
_OFFERS_TRIED = 6
_MOST_CITED = 3


class Cause(NamedTuple):
    words: str
    witness: Witness | None = None
    hiders: tuple[Candidate, ...] = ()


def offered(position: Position, rule: Rule) -> list[Candidate]:
    """The rule's legal candidates that the auction allows, though another table may have closed them."""
    return [
        candidate
        for bound in tables_at(position)
        if rule in bound.table.rules
        for candidate in bound.candidates[position.facts.opportunity]
        if candidate.rule is rule and candidate.applies(position.facts)
    ]


def overlapping(position: Position, offer: Candidate) -> list[Candidate]:
    """The rules before this one that may take a hand of its, or that have its call."""
    facts, candidates = position.facts, position.candidates
    cells = offer.sieve.narrowed(facts.me.reading.possible.cells, facts, surely=False)
    earlier = candidates[: candidates.index(offer)] if offer in candidates else candidates
    return [c for c in earlier if c.rule and (c.call is offer.call or c.sieve.narrowed(cells, facts, False))]


def is_swamped(position: Position, rule: Rule) -> bool:
    """Whether nothing but its own table keeps the rule from firing here."""
    last = position.candidates[-1]
    return all(offer in position.candidates or last.table is offer.table for offer in offered(position, rule))


def cause_of(prover: TableProver, table: Table, rule: Rule, places: list[Position]) -> Cause:
    offers = [(position, offer) for position in places for offer in offered(position, rule)]
    possible = [(p, c) for p, c in offers if p.facts.cells(c.need)[0] & p.facts.me.reading.possible.cells]
    for position, offer in possible[:_OFFERS_TRIED]:
        if (hands := _fitting(position, offer)).share:
            return _taken(position, offer, hands)
    witness = unserved(places[0], table, rule) if places else None
    if prover.fits_no_hand(table, rule):
        return Cause("no hand meets its conditions", witness)
    if possible:
        hiders = tuple(overlapping(*possible[0]))
        return Cause(f"it is hidden by {listed(list(map(cited, hiders[:_MOST_CITED])))}", witness, hiders)
    if offers:
        return _excluded(*offers[0])
    if not places:
        return Cause("the rules above it take every hand that it fits")
    return Cause(f"its conditions on the auction never hold under '{table.heading}'", witness)


def unserved(position: Position, table: Table, rule: Rule) -> Witness | None:
    """A hand that the rule was meant for, or else any hand, and what it calls instead."""
    bound = next(bound for bound in position.tables if bound.table is table)
    compiled = position.rulebook.compiled(table, rule)
    for suits in completions(bound.suits, compiled.variables):
        for call in position.facts.opportunity.calls(rule.call, suits):
            candidate = compiled.candidate(call, suits)
            if candidate and (hands := _fitting(position, candidate)).share:
                return Witness.at(position, typical(hands))
    hands = holders(position, position.turn)
    return Witness.at(position, typical(hands)) if hands.share else None


def _fitting(position: Position, offer: Candidate) -> Holders:
    hands = holders(position, position.turn, position.facts.cells(offer.need)[0], _TRIES)
    return _meeting(position, offer, hands)


def _meeting(position: Position, offer: Candidate, hands: Holders) -> Holders:
    if not hands.share:
        return hands
    kept = Hands(hands.holdings).satisfy(position.facts.folded(offer.need))
    return Holders(hands.holdings[kept], hands.share * float(kept.mean()))


def _taken(position: Position, offer: Candidate, hands: Holders) -> Cause:
    candidates = position.candidates
    if offer not in candidates:
        closer = next((c for c in candidates if c.call is offer.call and c.table is not offer.table), None)
        witness = Witness.at(position, typical(hands))
        if closer and closer.closes:
            return Cause(f"an earlier table has closed the call, for {cited(closer)}", witness, (closer,))
        if offer.call is PASS and position.facts.forced:
            return Cause("partner's force has ruled out Pass", witness)
    chosen = choices(position, hands, position.facts.cells(offer.need)[0])
    ranked = [candidate for candidate, _ in Counter(chosen).most_common()]
    hiders = tuple({candidate.rule: candidate for candidate in reversed(ranked)}.values())[::-1]
    names = [cited(hider) for hider in hiders[:_MOST_CITED]] + ["others"] * (len(hiders) > _MOST_CITED)
    commonest = Holders(hands.holdings[[choice is ranked[0] for choice in chosen]], hands.share)
    return Cause(f"it is hidden by {listed(names)}", Witness.at(position, typical(commonest)), hiders)


def _excluded(position: Position, offer: Candidate) -> Cause:
    """The hands that the rule wants have all made another call earlier."""
    words = f"no hand that fits it is left {where(position)}"
    drawn = whole_pack().draw(position.facts.cells(offer.need)[0], _TRIES, np.random.default_rng(SEED))
    hands = _meeting(position, offer, Holders(drawn, len(drawn)))
    if hands.share:
        hand = typical(hands)
        for before, after in position.history():
            if before.turn == position.turn and before.choose(counted(hand)).call is not after.reading.call:
                return Cause(words, Witness.at(before, hand))
    return Cause(words)
