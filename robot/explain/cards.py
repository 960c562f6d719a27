"""The opening lead, the called card and the wash, with their reasons."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from ..engine.auction.cards import Fit, choose_card, fits
from ..engine.auction.position import Position, first_position
from ..engine.auction.trace import Trace
from ..engine.tables.rulebook import Rulebook
from ..games.auction import Auction, Contract
from ..language.syntax import Section
from ..table.deals import cards_left
from ..table.errors import InvalidValueError
from ..table.hands import Card, Hand
from ..table.seats import Conditions, Seat
from .conditions import Wording


@dataclass(frozen=True)
class Grounds:
    """One rule that the hand fits."""

    meaning: str
    reasons: tuple[str, ...]
    rule: str

    def to_json(self) -> dict[str, Any]:
        return {"meaning": self.meaning, "rule": self.rule, "reasons": list(self.reasons)}

    def __str__(self) -> str:
        return f"{self.meaning}: {', '.join(self.reasons)}" if self.reasons else self.meaning


@dataclass(frozen=True)
class CardAnswer:
    card: Card
    seat: Seat
    hand: Hand
    auction: Auction
    grounds: tuple[Grounds, ...]
    """Why this suit, where a rule chose it, and then why this card."""

    @property
    def meaning(self) -> str:
        return self.grounds[-1].meaning

    @property
    def reasons(self) -> list[str]:
        return list(map(str, self.grounds))

    def to_json(self) -> dict[str, Any]:
        return {
            "card": str(self.card),
            "seat": self.seat.letter,
            "meaning": self.meaning,
            "rule": self.grounds[-1].rule,
            "reasons": self.reasons,
        }


def leader_of(auction: Auction) -> Seat:
    return auction.laws.leader(_contract(auction), auction.dealer)


def declarer_of(auction: Auction) -> Seat:
    return _contract(auction).declarer


def opening_lead(end: Position, hand: Hand, dealer: Seat) -> CardAnswer:
    if end.conditions.faced:
        cards_left((hand, end.conditions.faced))
    return _card_answer(end, "leads", leader_of(end.auction), hand, dealer)


def called_card(end: Position, hand: Hand, dealer: Seat) -> CardAnswer:
    if not end.auction.laws.has_called_card:
        raise InvalidValueError(f"no card is called under the {end.auction.laws.name} laws")
    return _card_answer(end, "called_card", declarer_of(end.auction), hand, dealer)


def wash(rulebook: Rulebook, hand: Hand) -> Grounds | None:
    if "wash" not in rulebook.card_sections:
        return None
    trace = Trace(rulebook, first_position(rulebook, rulebook, Conditions()).facts, hand)
    return next((_grounds(fit, trace) for fit in fits(rulebook, "wash", trace)), None)


def _contract(auction: Auction) -> Contract:
    if auction.turn is not None:
        raise InvalidValueError(f"there is no contract yet: {auction.turn} is to call")
    if auction.contract is None:
        raise InvalidValueError("the deal was passed out, so no card is played")
    return auction.contract


def _card_answer(end: Position, section: Section, seat: Seat, hand: Hand, dealer: Seat) -> CardAnswer:
    """`seat` is counted from the dealer, as the position's are."""
    rulebook = end.rulebooks[seat.side]
    trace = Trace(rulebook, end.seen_by(seat), hand)
    chosen = choose_card(rulebook, section, trace)
    if chosen is None:
        hint = ": include a file such as leads/modern.yaml" if section == "leads" else ""
        raise InvalidValueError(f"{rulebook.system.name} has no rule under '{section}' for this hand{hint}")
    grounds = tuple(_grounds(fit, trace) for fit in chosen[1])
    return CardAnswer(chosen[0], dealer.left(seat), hand, end.auction_from(dealer), grounds)


def _grounds(fit: Fit, trace: Trace) -> Grounds:
    rule, scope = fit.rule, dict(fit.suits)
    return Grounds(
        re.sub(r"\{(\w+)\}", lambda found: str(scope.get(found[1], found[0])), rule.name),
        tuple(phrase.reason for phrase in Wording(trace).phrases(rule.condition, scope)),
        f"{rule.place.file.name}:{rule.place.line}",
    )
