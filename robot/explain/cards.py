"""The opening lead, the called card and the wash, with their reasons."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..engine.auction.cards import Fit, choose_cards, fits
from ..engine.auction.position import Position, first_position
from ..engine.auction.trace import Trace
from ..engine.tables.rulebook import Rulebook
from ..games.auction import Auction, Contract
from ..games.play import Cards, Play
from ..games.solver import has_solver
from ..judgement.settings import Simulation
from ..language.syntax import Section
from ..table.deals import cards_left
from ..table.errors import InvalidValueError
from ..table.hands import Card, Hand
from ..table.seats import BoardConditions, Seat
from .conditions import Wording
from .leads import LeadFindings
from .words import filled_in


@dataclass(frozen=True)
class Grounds:
    """One rule that the hand fits."""

    meaning: str
    reasons: tuple[str, ...]
    rule: str
    principle: str = ""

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
    judgement: LeadFindings | None = None
    """What simulation found, if it compared leads."""

    @property
    def meaning(self) -> str:
        return self.grounds[-1].meaning

    @property
    def principle(self) -> str:
        return (
            " ".join(dict.fromkeys(filter(None, (each.principle for each in self.grounds))))
            or f"{self.meaning}."
        )

    @property
    def reasons(self) -> list[str]:
        return [*map(str, self.grounds), *([self.judgement.summary] if self.judgement else [])]

    def text(self, verb: str) -> str:
        principles = dict.fromkeys(filter(None, (each.principle for each in self.grounds)))
        lines = (f"  {line}" for line in (*principles, *self.reasons))
        rules = ", ".join(filter(None, (each.rule for each in self.grounds)))
        return "\n".join(
            [f"{self.seat} {verb} {self.card.pretty}", *lines, *[f"Rule: {rules}"] * bool(rules)]
        )

    def __str__(self) -> str:
        return self.text("calls" if self.card not in self.hand else "leads")

    def to_json(self) -> dict[str, Any]:
        return {
            "card": str(self.card),
            "seat": self.seat.letter,
            "meaning": self.meaning,
            "rule": self.grounds[-1].rule,
            "principle": self.principle,
            "reasons": self.reasons,
            **({"judgement": self.judgement.to_json()} if self.judgement else {}),
        }


def leader_of(auction: Auction) -> Seat:
    return auction.laws.leader(contract_of(auction), auction.dealer)


def declarer_of(auction: Auction) -> Seat:
    return contract_of(auction).declarer


def opening_lead(end: Position, hand: Hand, dealer: Seat, simulation: Simulation | None = None) -> CardAnswer:
    """Simulation may prefer another suit, if the rule that chose the table's is open."""
    from ..engine.auction.defending import trace_of

    if end.conditions.faced:
        cards_left((hand, end.conditions.faced))
    play = Play(contract_of(end.auction), leader_of(end.auction), hand, Cards.of(()))
    trace = trace_of(end, play)
    (card, found), *others = _choices("leads", trace)
    findings = None
    is_open = found[0].rule.flags.open and end.auction.laws.has_partnerships and play.contract.bid.level
    if simulation and is_open and others and has_solver():
        from ..judgement.leads import compare_leads

        comparison = compare_leads(end, play, [card, *(other for other, _ in others)], simulation)
        findings = LeadFindings(comparison) if comparison else None
        if comparison and comparison.choice != card:
            card, found = comparison.choice, dict(others)[comparison.choice][-1:]
    grounds = tuple(grounds_of(fit, trace) for fit in found)
    return CardAnswer(card, dealer.left(play.seat), hand, end.auction_from(dealer), grounds, findings)


def called_card(end: Position, hand: Hand, dealer: Seat) -> CardAnswer:
    if not end.auction.laws.has_called_card:
        raise InvalidValueError(f"no card is called under the {end.auction.laws.name} laws")
    seat = declarer_of(end.auction)
    trace = Trace(end.rulebooks[seat.side], end.seen_by(seat), hand)
    card, found = _choices("called_card", trace)[0]
    grounds = tuple(grounds_of(fit, trace) for fit in found)
    return CardAnswer(card, dealer.left(seat), hand, end.auction_from(dealer), grounds)


def wash(rulebook: Rulebook, hand: Hand) -> Grounds | None:
    if "wash" not in rulebook.card_sections:
        return None
    trace = Trace(rulebook, first_position(rulebook, rulebook, BoardConditions()).facts, hand)
    return next((grounds_of(fit, trace) for fit in fits(rulebook, "wash", trace)), None)


def contract_of(auction: Auction) -> Contract:
    if auction.turn is not None:
        raise InvalidValueError(f"there is no contract yet: {auction.turn} is to call")
    if auction.contract is None:
        raise InvalidValueError("the deal was passed out, so no card is played")
    return auction.contract


def _choices(section: Section, trace: Trace) -> list[tuple[Card, list[Fit]]]:
    if chosen := choose_cards(trace.rulebook, section, trace):
        return chosen
    hint = ": include a file such as leads/modern.yaml" if section == "leads" else ""
    raise InvalidValueError(f"{trace.system.name} has no rule under '{section}' for this hand{hint}")


def grounds_of(fit: Fit, trace: Trace | None) -> Grounds:
    """With no trace, it has no reasons."""
    rule, scope = fit.rule, dict(fit.suits)
    return Grounds(
        filled_in(rule.name, scope),
        tuple(phrase.reason for phrase in Wording(trace).phrases(rule.condition, scope)) if trace else (),
        f"{rule.place.file.name}:{rule.place.line}",
        filled_in(rule.principle, scope),
    )
