"""The cards, partner's and our own, on which a simulated contract turns."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..engine.auction.facts import AuctionFacts
from ..engine.auction.position import Position
from ..engine.conditions.grid import grid
from ..games.auction import Contract
from ..judgement.tricks import trick_chances
from ..table.strains import SUITS, SUITS_DOWNWARDS, Strain
from .results import FEWEST_IN_A_GROUP, WORTH_NAMING, Results, Rows
from .words import listed

_CONVINCING = 3.0
"""Standard errors. Some twenty features of partner's hand are tried, so two would often be luck."""
_RANKS = {"A": 12, "K": 11, "Q": 10}
_WASTED, _WORKING = {"K": 0.25, "Q": 0.12}, {"K": 0.5, "Q": 0.3}
"""In tricks, on average."""
_LONE_HONOURS = (0b001, 0b010, 0b101)
"""Of the ace, king and queen: the holdings whose worth depends on the other hands."""
_DEALS_FOR_A_CARD = 48


def partners_part(bold: Results, position: Position) -> Iterator[str]:
    """The one thing in partner's hand that helps most, if the deals show it clearly."""
    partners = bold.deals[bold.rows, position.turn.partner]
    success = bold.makes
    best: tuple[float, str, Rows] | None = None
    for words, rows in _features(partners, position.facts):
        if min(rows.sum(), (~rows).sum()) < FEWEST_IN_A_GROUP:
            continue
        lift = success[rows].mean() - success[~rows].mean()
        error = success.std() * np.sqrt(1 / rows.sum() + 1 / (~rows).sum())
        if lift >= WORTH_NAMING and lift / error > (best[0] if best else _CONVINCING):
            best = lift / error, words, rows
    if best:
        _, words, rows = best
        yield f"It helps most if partner has {words}: then {bold.name} makes {success[rows].mean():.0%}."


def _features(hands: NDArray[np.int16], facts: AuctionFacts) -> Iterator[tuple[str, Rows]]:
    points = grid().points.array[hands].sum(axis=1)
    good = int(np.median(points)) + 1
    yield f"{good}+ HCP", points >= good
    for suit in SUITS_DOWNWARDS:
        lengths = np.bitwise_count(hands[:, suit])
        longer = max(int(np.median(lengths)) + 1, 3)
        if facts.we.bid[suit]:
            yield f"{longer}+ {suit}", lengths >= longer
        if facts.they.bid[suit]:
            yield f"a singleton or void in {suit}", lengths <= 1
        for rank, place in _RANKS.items():
            yield f"the {suit.symbol}{rank}", hands[:, suit] >> place & 1 == 1


def own_honours(
    contract: Contract, deals: NDArray[np.int16], position: Position, is_bid: bool
) -> Iterator[str]:
    """The side kings and queens that win tricks in the contract, if it is bid; or else those that do not."""
    deals = deals[:_DEALS_FOR_A_CARD]
    seat, working, wasted = position.turn, list[str](), list[str]()
    cards = [
        (suit, rank)
        for suit in SUITS_DOWNWARDS
        for rank in _WASTED
        if suit is not contract.strain and deals[0, seat, suit] >> _RANKS[rank] & 1
        if int(deals[0, seat, suit] >> _RANKS["Q"]) in _LONE_HONOURS
        if rank == "K" or not is_bid or position.facts.partner.bid[suit]
    ]
    if not cards or contract.strain not in SUITS:
        return
    tried = np.concatenate([deals, *(_without(deals, seat, suit, _RANKS[rank]) for suit, rank in cards)])
    chances = trick_chances(
        tried, *(np.full(len(tried), int(n)) for n in (contract.declarer, contract.strain))
    )
    held, *rest = (chances @ np.arange(chances.shape[1])).reshape(len(cards) + 1, -1).mean(axis=1)
    for (suit, rank), tricks in zip(cards, rest, strict=True):
        if not _WASTED[rank] <= held - tricks <= _WORKING[rank]:
            (wasted if held - tricks < _WASTED[rank] else working).append(suit.symbol + rank)
    if is_bid and working:
        yield f"With {contract.strain} as trumps, your {listed(working)} should be working."
    elif wasted and not is_bid:
        yield f"With {contract.strain} as trumps, your {listed(wasted)} will mostly be wasted."


def _without(deals: NDArray[np.int16], seat: int, suit: Strain, place: int) -> NDArray[np.int16]:
    """The deals, with our honour exchanged for the opponents' lowest card in its suit."""
    changed, opponents = deals.copy(), [(seat + 1) % 4, (seat + 3) % 4]
    theirs = deals[:, opponents[0], suit] | deals[:, opponents[1], suit]
    lowest = theirs & -theirs
    both = np.where((lowest > 0) & (lowest < 1 << place), lowest | 1 << place, 0).astype(np.int16)
    changed[:, seat, suit] ^= both
    for opponent in opponents:
        changed[:, opponent, suit] ^= np.where(deals[:, opponent, suit] & lowest, both, 0).astype(np.int16)
    return changed
