"""What a robot gives for a whole auction: its explanation, or a deal that it has bid."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..engine.auction.playing import Finish
from ..explain import layout
from ..explain.answers import Answer
from ..explain.cards import CardAnswer, Grounds, called_card, wash
from ..explain.meanings import Meaning
from ..games.auction import Auction
from ..table.calls import Call
from ..table.deals import Deal
from ..table.drawing import lines_html, side_by_side
from ..table.seats import BoardConditions, Seat

if TYPE_CHECKING:
    from ..formats.board import MadeCall


@dataclass(frozen=True)
class Explanation:
    auction: Auction
    calls: list[Meaning]
    """What each call showed."""
    available: list[Meaning]
    """What each call that the system has now would mean."""

    def to_json(self) -> dict[str, Any]:
        return {
            "dealer": self.auction.dealer.letter,
            "auction": str(self.auction),
            "calls": [meaning.to_json() for meaning in self.calls],
            "available": [meaning.to_json() for meaning in self.available],
        }

    def __str__(self) -> str:
        return "\n\n".join(filter(None, [layout.auction_diagram(self.auction), *self._paragraphs()]))

    def __repr__(self) -> str:
        return f"<Explanation {self.auction}>"

    def _repr_html_(self) -> str:
        return self.auction._repr_html_() + "".join(lines_html(text) for text in self._paragraphs() if text)

    def _paragraphs(self) -> tuple[str, str]:
        turn, available = self.auction.turn, layout.meanings_text(self.available, with_seats=False)
        ending = layout.contract_line(self.auction) if turn is None else f"{turn} may now call:\n{available}"
        return layout.meanings_text(self.calls, with_seats=True), ending


@dataclass(frozen=True)
class BidDeal:
    """A deal that four robots have bid."""

    deal: Deal
    conditions: BoardConditions
    _finish: Finish
    thrown_in: tuple[BidDeal, ...] = ()
    """The deals that were washed or redealt before this one."""

    @property
    def calls(self) -> tuple[Call, ...]:
        return self._finish.auction.calls

    @cached_property
    def auction(self) -> Auction:
        return self._finish.auction.dealt_by(self.conditions.dealer)

    @cached_property
    def answers(self) -> list[Answer]:
        dealer = self.conditions.dealer
        steps = zip(self._finish.position.history(), self._finish.chosen, strict=True)
        return [Answer(self.deal[dealer.left(at.turn)], dealer, at, choice) for (at, _), choice in steps]

    def annotated(self) -> Iterator[MadeCall]:
        """The calls with their alerts and notes, as a board file holds them."""
        from ..workbench.annotating import annotated

        return annotated(self._finish.position, self._finish.chosen)

    @cached_property
    def wash(self) -> tuple[Seat, Grounds] | None:
        """The first player from the dealer who would have the deal thrown in, and why."""
        for place in range(4):
            seat = self.conditions.dealer.left(place)
            if grounds := wash(self._finish.rulebooks[place & 1], self.deal[seat]):
                return seat, grounds
        return None

    @cached_property
    def called_card(self) -> CardAnswer | None:
        """In a game where the declarer calls a card to find his partner."""
        if not self._finish.auction.laws.has_called_card or (contract := self.auction.contract) is None:
            return None
        return called_card(self._finish.position, self.deal[contract.declarer], self.conditions.dealer)

    def to_json(self) -> dict[str, Any]:
        dealer, contract = self.conditions.dealer, self._finish.auction.contract
        return {
            "dealer": dealer.letter,
            "vul": self.conditions.vul.value,
            "deal": str(self.deal),
            "auction": str(self._finish.auction),
            "contract": contract and str(contract),
            "declarer": contract and dealer.left(contract.declarer).letter,
        } | self._extras_json()

    def __str__(self) -> str:
        parts = (
            layout.deal_lines(self.deal),
            layout.auction_diagram(self.auction),
            layout.contract_line(self.auction),
        )
        return "\n\n".join(parts)

    def __repr__(self) -> str:
        return f"<BidDeal {self.auction}>"

    def _repr_html_(self) -> str:
        return side_by_side([self.deal._repr_html_(), self.auction._repr_html_()])

    def _extras_json(self) -> dict[str, Any]:
        """The keys that only some games have."""
        extras: dict[str, Any] = {}
        if self.thrown_in:
            extras["thrown_in"] = [bid.to_json() for bid in self.thrown_in]
        if self.wash:
            extras["wash"] = {"seat": self.wash[0].letter, **self.wash[1].to_json()}
        if self.called_card:
            extras["called_card"] = self.called_card.to_json()
        return extras
