"""A defender's later card with its principle, and what partner's cards have said."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..engine.auction.defending import next_card, read_signals, trace_of
from ..engine.auction.position import Position
from ..games.play import Cards, Play, Played, winning
from ..table.deals import cards_left
from ..table.hands import Card, Hand
from ..table.seats import Seat
from .cards import CardAnswer, Grounds, contract_of, grounds_of, opening_lead

_FORCED = Grounds("The only legal card", (), "", "There is no choice, so this card is no signal.")
_DEFAULT = Grounds(
    "No agreement applies",
    (),
    "",
    "The partnership has no agreement here, so the default is the lowest legal card.",
)


class Signal(NamedTuple):
    """What one of partner's cards showed."""

    trick: int
    card: Card
    meaning: str
    principle: str
    rule: str

    def __str__(self) -> str:
        return f"{self.card.pretty} at trick {self.trick}: {self.meaning}. {self.principle}".strip()


@dataclass(frozen=True)
class FollowAnswer(CardAnswer):
    play: Play = field(kw_only=True)
    signals: tuple[Signal, ...] = ()

    @property
    def is_default(self) -> bool:
        """Whether the card is merely the lowest, for want of an agreement."""
        return self.grounds == (_DEFAULT,)

    def to_json(self) -> dict[str, Any]:
        signals = [signal._asdict() | {"card": str(signal.card)} for signal in self.signals]
        trick = len(self.play.played) // 4 + 1
        return super().to_json() | {"trick": trick, "default": self.is_default, "signals": signals}

    def table_text(self) -> str:
        """Dummy's remaining cards, and the tricks so far."""
        play = self.play
        lines = [f"Dummy ({play.dummy_seat}): {Cards.of(play.left_of(play.dummy)).pretty}"]
        for number, trick in enumerate(play.tricks, 1):
            cards = "  ".join(f"{seat.letter} {card.pretty}" for seat, card in trick)
            won = f"  won by {winning(trick, play.contract.strain).seat}" * (len(trick) == 4)
            lines.append(f"Trick {number}: {cards}{won}")
        return "\n".join(lines)

    def __str__(self) -> str:
        said = ["", "Partner's cards so far:", *(f"  {signal}" for signal in self.signals)]
        return "\n".join([self.text("plays" if self.play.trick else "leads"), *said * bool(self.signals)])


def follow(end: Position, hand: Hand, dummy: Hand, cards: Sequence[Card], dealer: Seat) -> FollowAnswer:
    cards_left((hand, dummy))
    auction = end.auction_from(dealer)
    recorded = Play.recorded(contract_of(auction), hand, dummy, cards)
    if not cards:
        lead = opening_lead(end, hand, dealer)
        return FollowAnswer(lead.card, lead.seat, hand, auction, lead.grounds, play=recorded)
    # The position counts its seats from the dealer.
    played = tuple(Played(seat.left(-dealer), card) for seat, card in recorded.played)
    play = replace(
        recorded, contract=contract_of(end.auction), seat=recorded.seat.left(-dealer), played=played
    )
    said, labels = read_signals(end, play)
    trace = trace_of(end, play, labels)
    card, found = next_card(play, trace)
    grounds = tuple(grounds_of(fit, trace) for fit in found) or (_DEFAULT,)
    signals = tuple(
        Signal(trick, signal, read.meaning, read.principle, read.rule)
        for trick, signal, fit in said
        for read in [grounds_of(fit, None)]
    )
    grounds = (_FORCED,) if len(play.legal_cards) == 1 else grounds
    return FollowAnswer(card, recorded.seat, hand, auction, grounds, play=recorded, signals=signals)
