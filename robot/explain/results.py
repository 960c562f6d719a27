"""Where a call led on the simulated deals, and how the contract fared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..engine.auction.position import Position
from ..games.auction import Contract
from ..games.results import BOOK_TRICKS
from ..judgement.outcomes import Floats, gain
from ..judgement.settings import Scoring
from ..judgement.tricks import trick_chances
from ..table.calls import DOUBLE, PASS, Call
from .words import as_a_deed, as_noun, capitalised, in_words

if TYPE_CHECKING:
    from ..judgement.simulation import Comparison

Rows = NDArray[np.bool_]

FEWEST_IN_A_GROUP = 8
NO_CHANCE, HOPELESS, LIKELY_TO_FAIL, EVEN, SAFE = 0.05, 0.2, 0.4, 0.5, 0.85
CLEAR_OF_THE_ODDS = 0.04
WORTH_NAMING = 0.15
"""A difference between two chances of making."""
_USUALLY, _OFTEN = 0.6, 0.2


class Results:
    """Where one call leads, and how that contract fares on each of the deals that count."""

    def __init__(
        self, call: Call, comparison: Comparison, position: Position, as_it_stands: bool = False
    ) -> None:
        trial = comparison.trial_of(call)
        self.call, self._position, self._candidate = call, position, trial.candidate
        self._is_chosen = call is comparison.choice.call
        contracts = [contract for outcome in trial.outcomes for contract in outcome.contracts]
        self.points = np.concatenate([outcome.points for outcome in trial.outcomes])
        self.deals = comparison.deals[: len(contracts)]
        ((usual, count),) = Counter(contracts).most_common(1)
        self.reached = count / len(contracts)
        self.is_settled = self.reached >= _USUALLY
        standing = None if self.is_settled and not as_it_stands else _if_left(position, self.call)
        self.contract: Contract | None = standing or usual
        self.is_if_left = standing is not None
        self.rows: Rows = np.array([bool(standing) or contract == usual for contract in contracts])
        self._contracts, self._all_tricks = contracts, np.concatenate([o.tricks for o in trial.outcomes])
        self._tricks = self._all_tricks[self.rows]
        if standing:
            chances = trick_chances(self.deals, standing.declarer, standing.strain)
        else:
            chances = np.eye(14)[self._tricks].mean(axis=1)
        self._needed = BOOK_TRICKS + max(self.contract.bid.level, 1) if self.contract else 0
        self.makes: Floats = chances[:, self._needed :].sum(axis=1)
        self._down = self._needed - int(np.searchsorted(chances.mean(axis=0).cumsum(), 0.5))

    @property
    def is_ours(self) -> bool:
        return self.contract is not None and self.contract.declarer.side == self._position.turn.side

    @property
    def name(self) -> str:
        return f"{'their ' * (not self.is_ours)}{self.contract.bid.pretty}" if self.contract else ""

    @property
    def chance(self) -> float:
        return float(self.makes.mean())

    @property
    def score(self) -> float:
        """Ours, on average, on the deals that end in this contract."""
        rows = np.array([contract == self.contract for contract in self._contracts])
        return float(self.points[rows].mean()) if rows.any() else -np.inf

    @property
    def is_out_of_reach(self) -> bool:
        return self.chance < (HOPELESS if self.call.level > BOOK_TRICKS else NO_CHANCE) or self._down > 2

    @property
    def stage(self) -> int:
        """0 for a part-score, 1 for game, and then the slams."""
        if self.contract is None:
            return 0
        level, side = self.contract.bid.level, self._position.sides[self.contract.declarer.side]
        return (level >= side.game_level[self.contract.strain]) + max(level - BOOK_TRICKS + 1, 0)

    @property
    def is_doubled_into_game(self) -> bool:
        """Whether it is their part-score, and worth a game for being doubled."""
        if self.contract is None or self.is_ours or self.stage or self.chance < HOPELESS:
            return False
        game = self._position.facts.they.game_level[self.contract.strain]
        return bool(self.contract.doubled) and 2 * self.contract.bid.level >= game

    @property
    def is_doubled_later(self) -> bool:
        is_doubled = self.contract is not None and self.contract.doubled
        return bool(is_doubled) and self.call is PASS and not self._position.facts.contract_doubled

    @property
    def boldness(self) -> int:
        """A double is bolder than any bid, and a higher contract than a lower."""
        if self.contract and self.is_ours:
            return 2 * int(self.contract.bid) + (self.call is not PASS)
        return 1000 * bool(self.contract and self.contract.doubled) + (self.call is not PASS)

    @property
    def fate(self) -> str:
        if self.chance < HOPELESS and self._down > 1:
            return (
                f"usually goes {in_words(self._down, 'down')}"
                if self._down > 2
                else "seldom makes, and often goes two down"
            )
        makes = round(100 * self.chance)
        return (
            "almost never makes"
            if makes < 3
            else "nearly always makes"
            if makes > 96
            else f"makes {'only ' * (self.chance < LIKELY_TO_FAIL and self.is_ours)}{makes}% of the time"
        )

    @property
    def defeat(self) -> str:
        fails = round(100 * (1 - self.chance))
        often = "nearly always goes down" if fails > 96 else f"goes down {fails}% of the time"
        return f"{capitalised(self.name)} {often}"

    def onward(self, always: bool = False) -> Iterator[str]:
        """How often the bidding goes on to a slam, or else to game."""
        games, signal = self._position.facts.we.game_level, self._candidate.signal
        if not (always or signal.invitational or signal.forces):
            return
        for name, levels in (("slam", [BOOK_TRICKS] * len(games)), ("game", games)):
            if (
                self.contract is None
                or not self.is_ours
                or self.contract.bid.level >= levels[self.contract.strain]
            ):
                return
            made = [
                (tricks >= BOOK_TRICKS + c.bid.level).mean()
                for c, tricks in zip(self._contracts, self._all_tricks, strict=True)
                if c and c.declarer.side == self._position.turn.side and c.bid.level >= levels[c.strain]
            ]
            if (share := len(made) / len(self._contracts)) >= _OFTEN:
                reach = f"After {as_noun(self.call)} partner goes on to {name} on {share:.0%} of the deals"
                yield f"{reach}, and {np.mean(made):.0%} of those make."
                return

    @property
    def is_meant_to_be_played(self) -> bool:
        return not self._position.after(self.call).signal.is_a_try

    @property
    def _is_named(self) -> bool:
        """Whether the contract is the one that the call names or leaves in."""
        bid = self._position.auction.bid if self.call is PASS else self.call
        return self.contract is not None and self.contract.bid is bid

    @property
    def is_plain(self) -> bool:
        """Whether the contract is the call's own, or else the one that it tries for."""
        return self._is_named or (self.is_settled and not self.is_meant_to_be_played)

    @property
    def title(self) -> str:
        """With its name, if it is a convention and has not been named as the robot's call."""
        signal = self._position.after(self.call).signal
        is_coded = self.call.strain is not None and (signal.artificial or bool(self._candidate.signal.labels))
        return (
            f"{self.call.pretty} ({self._candidate.name})"
            if is_coded and not self._is_chosen
            else as_a_deed(self.call)
        )

    def short_of(self, direct: Results) -> str:
        """What this slower call gains over the direct bid: the deals on which it stays lower, if any."""
        if self.call is PASS and self._position.facts.contract_theirs:
            return ""
        count = min(len(self._contracts), len(direct._contracts))
        games = self._position.facts.we.game_level
        is_lower = np.array(
            [
                bool(c and c.bid < direct.call and (direct.stage > 1 or c.bid.level < games[c.strain]))
                for c in self._contracts[:count]
            ]
        )
        makes = direct._all_tricks[:count] >= direct._needed
        is_lower &= direct.rows[:count]
        name, aim = capitalised(as_noun(self.call)), direct.name
        if is_lower.sum() < FEWEST_IN_A_GROUP or makes[is_lower].mean() > direct.chance - CLEAR_OF_THE_ODDS:
            return ""
        often = "usually" if makes[is_lower].mean() < EVEN else "often"
        return f"{name} lets partner stop short on the hands where {aim} would {often} fail."

    @property
    def otherwise(self) -> str:
        """What mostly happens on the deals that do not end in the usual contract."""
        side, usual = self._position.turn.side, self.contract
        rest = [c for c in self._contracts if c != usual]
        higher = [c for c in rest if c and usual and c.declarer.side == side and c.bid > usual.bid]
        if len(higher) >= SAFE * len(rest):
            return f"go higher on {1 - self.reached:.0%} of the deals"
        return f"reach it on only {self.reached:.0%} of the deals"

    @property
    def outbid(self) -> float:
        """The share of the deals on which they play the hand."""
        side = self._position.turn.side
        return float(np.mean([bool(c and c.declarer.side != side) for c in self._contracts]))

    def danger(self, better: Results, scoring: Scoring) -> Iterator[str]:
        """The turn of the auction, or the two, that account for most of what this bid loses."""
        count = min(len(self.points), len(better.points))
        losses = gain(better.points[:count], self.points[:count], scoring)
        turns = np.array(list(map(self._turn, self._contracts[:count], better._contracts)))
        worst = sorted(dict.fromkeys(turns), key=lambda turn: -losses[turns == turn].sum())
        for named in (worst[:1], worst[:2]):
            rows = np.isin(turns, named)
            if all(named) and losses[rows].sum() > losses.sum() / 2 > 0:
                danger = f"The danger in {self.call.pretty} is that {' or '.join(named)}"
                often = f", which happens {rows.mean():.0%} of the time" * bool(rows.mean() < SAFE)
                yield f"{danger}{often}."
                return

    def _turn(self, contract: Contract | None, otherwise: Contract | None) -> str:
        if contract is None or contract == otherwise:
            return ""
        side = self._position.turn.side
        if contract.declarer.side == side:
            if contract.doubled or contract.bid > self.call:
                return "they double us" if contract.doubled else "partner bids on, and we get too high"
            is_a_rescue = bool(otherwise and otherwise.doubled and otherwise.declarer.side != side)
            return "it lets them escape partner's double" * is_a_rescue
        if contract.doubled:
            return "partner counts on more, and doubles them"
        return "it helps them to a better contract"

    def __str__(self) -> str:
        if self.contract is None:
            return f"{as_noun(self.call)} throws the deal in"
        if self.is_if_left or (self._is_named and not self.contract.doubled):
            return f"{self.name} {self.fate}"
        if self.contract.bid is self.call:
            return f"{self.name} is likely to be doubled, and {self.fate}"
        often = "" if self.rows.all() else "usually " if self.is_settled else "most often "
        place = f"{self.name}{' doubled' * bool(self.contract.doubled)}"
        if self.call is DOUBLE and self.contract.bid is self._position.auction.bid:
            return f"{place} {self.fate}"
        if self.call is DOUBLE and self.is_ours:
            return f"after a double we {often}reach {place}, which {self.fate}"
        if not self.is_ours and self.call.strain is not None and not self.contract.doubled:
            return f"{self.call.pretty} {often}pushes them to {self.contract.bid.pretty}, which {self.fate}"
        if self.is_ours and self.call.strain is not None and not self.contract.doubled:
            if self.is_meant_to_be_played:
                return f"{self.call.pretty} {often}takes us up to {place}, which {self.fate}"
            return f"after {self.title} we {often}reach {place}, which {self.fate}"
        return f"{self.title} {often}ends in {place}, which {self.fate}"


def _if_left(position: Position, call: Call) -> Contract | None:
    """The contract if everyone passed now, unless the last bid is not meant to be played."""
    after = position.after(call)
    is_open = call is PASS and position.facts.contract_artificial
    if (
        after.force != "no"
        or after.signal.artificial
        or is_open
        or (call.strain is None and call is not PASS)
    ):
        return None
    auction = after.auction
    while auction.turn is not None and PASS in auction.legal_calls:
        auction = auction.after(PASS)
    return auction.contract if auction.turn is None else None
