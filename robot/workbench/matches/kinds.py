"""What kind of swing a board was, as the first bidder ("we") saw it."""

from __future__ import annotations

from ...games.auction import Contract
from ...games.duplicate import duplicate_score
from .playing import BoardResult

_ZONES = ("part-score", "game", "slam", "grand slam")
_GAME_BONUS = 300


def kind_of(result: BoardResult) -> str:
    contracts = [table.contract for table in result.tables]
    if contracts[0] == contracts[1]:
        return "same contract"
    # We hold the North-South cards at table 0, so a table's index is our side there.
    ours = [t for side, t in enumerate(result.tables) if t.contract and t.contract.declarer.side == side]
    theirs = [t for side, t in enumerate(result.tables) if t.contract and t.contract.declarer.side != side]
    we_were, they_were = (any(t.contract and t.contract.doubled for t in tables) for tables in (ours, theirs))
    if we_were or they_were:
        return "doubled: " + ("both sides" if we_were and they_were else "by them" if we_were else "by us")
    if None in contracts:
        return "passed out: " + ("we declared the other" if ours else "they declared the other")
    if not ours or not theirs:
        battle = "high-level battle" if any(map(_zone, contracts)) else "part-score battle"
        return f"{battle}: {'we' if ours else 'they'} declared both"
    our_zone, their_zone = _zone(ours[0].contract), _zone(theirs[0].contract)
    if our_zone == their_zone:
        return f"choice of {_ZONES[our_zone]}"
    if our_zone > their_zone:
        return f"{'overbid' if ours[0].failed else 'found'} {_ZONES[our_zone]}"
    return f"{'avoided a failing' if theirs[0].failed else 'missed'} {_ZONES[their_zone]}"


def _zone(contract: Contract | None) -> int:
    if contract is None:
        return 0
    level = contract.bid.level
    return level - 4 if level >= 6 else int(duplicate_score(contract, level + 6, False) > _GAME_BONUS)
