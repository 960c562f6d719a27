"""A deal that the robots have bid, laid out with the reason for each call."""

from __future__ import annotations

from ..api.results import BidDeal
from ..explain import layout
from ..table.seats import SEATS


def board_paragraphs(heading: str, bid: BidDeal) -> list[str]:
    faced = bid.auction.laws.faced_hand(bid.conditions.dealer)
    ending = [layout.contract_line(bid.auction)]
    if bid.called_card:
        card = bid.called_card.card
        holder = next(seat for seat in SEATS if card in bid.deal[seat])
        ending += [layout.card_text(bid.called_card, "calls")]
        ending += [
            "He holds it, and plays alone."
            if holder is bid.called_card.seat
            else f"{holder} holds it, and is his partner."
        ]
    return [
        "\n".join([heading, *map(_thrown_in, bid.thrown_in), layout.deal_lines(bid.deal)]),
        "" if faced is None else f"{faced}'s hand is the faced dummy.",
        f"{_wash(bid)}. If he does not claim it:" if bid.wash else "",
        layout.auction_diagram(bid.auction),
        layout.reasoned_calls(bid.auction.callers, bid.answers),
        "\n".join(ending),
    ]


def _wash(bid: BidDeal) -> str:
    assert bid.wash
    seat, grounds = bid.wash
    return f"Wash by {seat} ({bid.deal[seat]}). {grounds}"


def _thrown_in(bid: BidDeal) -> str:
    if bid.wash:
        return f"{_wash(bid)}. Redealt."
    return f"{layout.contract_line(bid.auction)} Short of game, so redealt unshuffled."
