"""What a condition can know of the auction. The attribute names are those of the language."""

from __future__ import annotations

from dataclasses import replace

from ...games.auction import Auction
from ...table.calls import PASS
from ...table.hands import Hand
from ...table.seats import Seat
from ..conditions.evaluator import Facts
from ..conditions.nodes import Node
from ..conditions.values import counted
from ..tables.candidates import Opportunity
from ..tables.rulebook import Rulebook
from ..tables.signals import NO_STRAIN
from .players import Player, Side
from .reading import Reading


class FacedHand:
    """It is read as a player is, but all that it holds is known. Where none is faced, every amount is 0."""

    def __init__(self, hand: Hand | None) -> None:
        self._counted = counted(hand) if hand else None
        self.reading = self

    def exactly(self, node: Node, asker: Facts) -> float:
        return 0 if self._counted is None else asker.value(node, self._counted)


class AuctionFacts(Facts):
    """The auction as one player sees it."""

    __slots__ = (
        *("cheapest_level", "contract_artificial", "contract_doubled", "contract_game", "contract_level"),
        *("contract_mine", "contract_ours", "contract_partners", "contract_strain", "contract_theirs"),
        *("faced", "forced", "last_chance", "lho", "me", "opportunity", "partner", "rho", "they", "we"),
    )

    def __init__(
        self,
        rulebook: Rulebook,
        auction: Auction,
        seat: Seat,
        players: tuple[Player, ...],
        sides: tuple[Side, Side],
        faced: FacedHand,
        is_artificial: bool,
    ) -> None:
        self.evaluator, self.known, self.faced = rulebook.evaluator, {}, faced
        self.me, self.lho, self.partner, self.rho = players[seat:] + players[:seat]
        self.we, self.they = sides[::-1] if seat & 1 else sides
        bid, bidder = auction.bid, auction.bidder
        self.contract_mine = bidder is seat
        self.contract_partners = bidder is not None and bidder ^ seat == 2
        if not auction.laws.has_partnerships:
            self._stand_alone()
        self.contract_ours = self.contract_mine or self.contract_partners
        self.contract_theirs = bidder is not None and not self.contract_ours
        self.contract_doubled, self.contract_artificial = auction.doubled, is_artificial
        self.contract_level, self.contract_strain, self.contract_game = 0, NO_STRAIN, False
        if bid is not None and bid.strain is not None and bidder is not None:
            self.contract_level, self.contract_strain = bid.level, bid.strain
            self.contract_game = bid.level >= sides[bidder & 1].game_level[bid.strain]
        standing = (bid, bidder, seat, auction.doubled, auction.passes, self.we.game_level)
        self.opportunity = rulebook.opportunities.get(standing) or rulebook.opportunities.setdefault(
            standing, Opportunity(frozenset(auction.legal_calls), bid, self.contract_ours, self.we.game_level)
        )
        self.cheapest_level, legal = self.opportunity.cheapest_levels, self.opportunity.legal
        self.last_chance = auction.passes == (3 if bid is None else 2)
        self.forced = PASS not in legal or (self._is_forced(auction, seat) and len(legal) > 1)

    def _take_from(self, facts: AuctionFacts) -> None:
        """For a subclass that knows more. What has been worked out is not taken."""
        Facts.__init__(self, facts.evaluator)
        for name in AuctionFacts.__slots__:
            setattr(self, name, getattr(facts, name))

    def _is_forced(self, auction: Auction, seat: Seat) -> bool:
        if not auction.passes:
            return False
        if self.partner.forced and auction.callers[-2:-1] == (seat.partner,):
            return True
        return self.we.game_forced and (self.contract_ours or self.last_chance) and not auction.doubled

    def _stand_alone(self) -> None:
        """Make `we` the player alone, `they` everyone else, and `partner` someone who has never called."""
        self.we = _side_of(self.we, self.me)
        self.they = _side_of(self.they, self.lho, self.partner, self.rho)
        self.partner = Player(self.partner.seat, Reading.of_nothing(self.evaluator))
        self.contract_partners = False


def _side_of(side: Side, *players: Player) -> Side:
    return replace(
        side,
        actions=sum(player.actions for player in players),
        bids=sum(player.bids for player in players),
        opened=any(player.opened for player in players),
        bid=tuple(map(sum, zip(*(player.bid for player in players), strict=True))),
        named=tuple(map(sum, zip(*(player.named for player in players), strict=True))),
        showed=frozenset().union(*(player.showed for player in players)),
    )
