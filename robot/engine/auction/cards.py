"""Rules that choose a card, or claim a wash. They are tried once a deal, so nothing is compiled for them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...games.play import SPOTS
from ...language.syntax import CallSpec, Rule, Section, variables_in
from ...language.vocabulary import VARIABLES
from ...table.hands import RANKS, Card, Hand
from ...table.strains import Strain
from ..tables.rulebook import Rulebook
from ..tables.suits import Suits, completions, strain_of
from .trace import Trace


class Fit(NamedTuple):
    """A rule whose condition holds, with the suits that make it so."""

    rule: Rule
    suits: Suits

    @property
    def suit(self) -> Strain:
        return strain_of(self.rule.call.strain, self.suits)


def fits(rulebook: Rulebook, section: Section, trace: Trace) -> Iterator[Fit]:
    """In the order of the rules; for one rule, the longest suit first and then the highest."""
    assert trace.hand
    lengths = trace.hand.lengths
    for table in (table for table in rulebook.system.card_tables if table.section == section):
        for rule in filter(rulebook.has, table.rules):
            conditions = [table.guard, rule.condition] if table.guard else [rule.condition]
            variables = frozenset(VARIABLES.keys() & {rule.call.strain}).union(*map(variables_in, conditions))
            found = [
                Fit(rule, suits)
                for suits in completions((), variables)
                if all(trace.number(condition, dict(suits)) for condition in conditions)
            ]
            if rule.call.strain:
                found.sort(key=lambda fit: (lengths[fit.suit], fit.suit), reverse=True)
            yield from found


def choose_cards(rulebook: Rulebook, section: Section, trace: Trace) -> list[tuple[Card, list[Fit]]]:
    """The chosen card, and then the one that would be chosen in each other suit.

    Each comes with the rule that chose its suit, if one did, and then the rule that chose the card.
    """
    assert trace.hand
    hand, must_hold = trace.hand, section == "leads"
    found = [fit for fit in fits(rulebook, section, trace) if hand.holdings[fit.suit] or not must_hold]
    cards: dict[Strain, tuple[Card, list[Fit]]] = {}
    for fit in found:
        if (card := card_of(fit.rule.call, fit.suit, hand)) and (card in hand or not must_hold):
            cards.setdefault(fit.suit, (card, [fit]))
    chosen = []
    for fit in found:
        if fit.rule.call.kind == "suit" and fit.suit in cards:
            card, grounds = cards.pop(fit.suit)
            chosen.append((card, [fit, *grounds]))
    return [*chosen, *cards.values()]


def card_of(spec: CallSpec, suit: Strain, hand: Hand) -> Card | None:
    if spec.kind in ("rank", "suit"):
        return Card(suit, spec.number) if spec.kind == "rank" else None
    downwards = (Card(suit, rank) for rank in reversed(SPOTS if spec.kind == "spot" else range(len(RANKS))))
    cards = [
        card for card in downwards if bool(hand.holdings[suit] >> card.rank & 1) == (spec.kind != "missing")
    ]
    return cards[spec.number] if cards and spec.number < len(cards) else None
