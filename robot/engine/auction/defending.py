"""A defender's cards by the tables: the opening lead, each later card, and what partner's have said."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...games.play import Cards, Play
from ...table.hands import Card
from ..conditions.nodes import BoundLabel
from ..tables.signals import signal_of
from .cards import Fit, card_of, fits
from .play_facts import PlayFacts
from .position import Position
from .trace import Trace


class Said(NamedTuple):
    """What one of partner's cards showed."""

    trick: int
    card: Card
    fit: Fit


def trace_of(
    end: Position, play: Play, labels: frozenset[BoundLabel] = frozenset(), later: Play | None = None
) -> Trace:
    """Its hand is the cards that the defender has left. The play's seats are the position's."""
    facts = PlayFacts(end, play, labels, later)
    return Trace(end.rulebooks[play.seat.side], facts, Cards.of(play.left_of(play.hand)))


def read_signals(end: Position, play: Play) -> tuple[list[Said], frozenset[BoundLabel]]:
    """Each card is read by the first rule that fits its suit, with the facts of that moment."""
    said, labels = [], frozenset[BoundLabel]()
    for index, (seat, card) in enumerate(play.played):
        if seat is play.seat.partner:
            trace = trace_of(end, replace(play, played=play.played[: index + 1]), labels, later=play)
            if fit := next((f for f in fits(trace.rulebook, "signals", trace) if f.suit is card.suit), None):
                said.append(Said(index // 4 + 1, card, fit))
                labels |= signal_of(fit.rule.flags, fit.suits).labels
    return said, labels


def next_card(play: Play, trace: Trace) -> tuple[Card, list[Fit]]:
    """By the first rule that gives a legal card, or a suit to lead or discard. With no rule, the lowest."""
    legal = play.legal_cards
    suits = {card.suit for card in legal}
    found = [fit for fit in fits(trace.rulebook, "follow", trace) if fit.suit in suits]
    must_follow = bool(play.trick) and play.trick[0].card.suit in suits
    for fit in found:
        if fit.rule.call.kind != "suit":
            if card := _legal_card(fit, play, trace):
                return card, [fit]
        elif not must_follow:
            for other in _in_the_suit(fit, found, play, trace):
                if card := _legal_card(other, play, trace):
                    return card, [fit, other]
            return min(card for card in legal if card.suit is fit.suit), [fit]
    return lowest_card(play), []


def lowest_card(play: Play) -> Card:
    """Of equal ranks, not a trump, and from the longest suit."""
    lengths = Cards.of(legal := play.legal_cards).lengths
    return min(legal, key=lambda card: (card.rank, card.suit is play.contract.strain, -lengths[card.suit]))


def _in_the_suit(choice: Fit, found: list[Fit], play: Play, trace: Trace) -> Iterator[Fit]:
    """A later lead falls back on the card that would be the opening lead from the holding."""
    leads = () if play.trick else fits(trace.rulebook, "leads", trace)
    return (fit for some in (found, leads) for fit in some if fit.suit is choice.suit)


def _legal_card(fit: Fit, play: Play, trace: Trace) -> Card | None:
    assert trace.hand
    match fit.rule.call.kind:
        case "winner":
            return play.cheapest_winner(fit.suit)
        case "high":
            return play.high_card(fit.suit)
    card = card_of(fit.rule.call, fit.suit, trace.hand)
    return card if card in play.legal_cards else None
