"""The bridge reason for a simulated call, read off the deals that were tried."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..engine.auction.position import Position
from ..engine.conditions.grid import grid
from ..games.auction import Contract
from ..games.results import BOOK_TRICKS
from ..judgement.outcomes import Floats, gain
from ..judgement.tricks import trick_chances
from ..table.calls import PASS, Call
from ..table.strains import SUITS, SUITS_DOWNWARDS, Strain
from .words import as_noun, capitalised, listed

if TYPE_CHECKING:
    from ..judgement.simulation import Comparison, Trial

Rows = NDArray[np.bool_]

_USUALLY, _OFTEN = 0.6, 0.2
_FEWEST_IN_A_GROUP = 8
_CONVINCING = 3.0
"""Standard errors. Some twenty features of partner's hand are tried, so two would often be luck."""
_WORTH_NAMING = 0.15
"""What a feature must add to the chance of making."""
_RANKS = {"A": 12, "K": 11, "Q": 10}
_WASTED, _WORKING = {"K": 0.25, "Q": 0.12}, {"K": 0.5, "Q": 0.3}
"""In tricks, on average."""
_DEALS_FOR_A_CARD = 48
_SCORING = {"imps": "At IMPs", "matchpoints": "At matchpoints", "rubber": "At rubber"}
_DOWN = ("", "one", "two", "three", "four", "five", "six")


class _Results:
    """Where one call leads, and how that contract fares on each of the deals that count."""

    def __init__(self, trial: Trial, comparison: Comparison, position: Position) -> None:
        self.call, self._position = trial.candidate.call, position
        contracts = [contract for outcome in trial.outcomes for contract in outcome.contracts]
        self.points = np.concatenate([outcome.points for outcome in trial.outcomes])
        self.deals = comparison.deals[: len(contracts)]
        ((usual, count),) = Counter(contracts).most_common(1)
        self.is_settled = count >= _USUALLY * len(contracts)
        standing = None if self.is_settled else _if_left(position, self.call)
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
    def succeeds(self) -> Rows:
        """As [deal, draw]: whether our contract makes, or theirs fails. Only where the call settles it."""
        return np.asarray((self._tricks >= self._needed) == self.is_ours)

    @property
    def boldness(self) -> int:
        """A double is bolder than any bid, and a higher contract than a lower."""
        if self.contract and self.is_ours:
            return 2 * int(self.contract.bid) + (self.call is not PASS)
        return 1000 * bool(self.contract and self.contract.doubled) + (self.call is not PASS)

    @property
    def fate(self) -> str:
        makes = round(100 * self.makes.mean())
        fate = "almost never makes" if makes < 2 else "nearly always makes" if makes > 98 else ""
        down = f" and typically goes {_DOWN[self._down]} down" if 1 < self._down < len(_DOWN) else ""
        return (fate or f"makes {makes}% of the time") + down

    def onward(self) -> Iterator[str]:
        """How often the bidding goes on to a slam, or else to game."""
        games = self._position.facts.we.game_level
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
                reach = f"After {as_noun(self.call)} we reach {name} {share:.0%} of the time"
                yield f"{reach}, and make {np.mean(made):.0%} of those."
                return

    def __str__(self) -> str:
        if self.contract is None:
            return f"{as_noun(self.call)} throws the deal in"
        if self.is_if_left or (self.contract.bid is self.call and not self.contract.doubled):
            return f"{self.name} {self.fate}"
        if self.contract.bid is self.call:
            return f"{self.name} is usually doubled, and {self.fate}"
        often = "" if self.rows.all() else "usually " if self.is_settled else "most often "
        verb = "leaves {} in" if self.call.strain is None else "takes {} to"
        place = f"{self.contract.bid.pretty}{' doubled' * bool(self.contract.doubled)}"
        verb = verb.format("us" if self.is_ours else "them")
        return f"{as_noun(self.call)} {often}{verb} {place}, which {self.fate}"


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


def grounds(comparison: Comparison, position: Position, first: Call, second: Call) -> list[str]:
    """How the contracts after two compared calls fare, and what the bolder of them depends on."""
    trials = {trial.candidate.call: trial for trial in comparison.trials}
    one, other = (_Results(trials[call], comparison, position) for call in (first, second))
    safe, bold = sorted((one, other), key=lambda results: results.boldness)
    is_the_same = bool(one.name) and one.name == other.name
    if is_the_same:
        sentences = [f"Either way the likeliest contract is {bold.name}, which {bold.fate}."]
    else:
        left = [results for results in (one, other) if results.is_if_left][:1]
        fates = (f"{'left to play, ' * (results in left)}{results}" for results in (one, other))
        sentences = [capitalised("; ".join(fates)) + "."]
    if bold.contract is None:
        return sentences
    is_a_choice = not is_the_same or (bold.contract.doubled and not bold.is_ours)
    odds = list(_odds(bold, safe, comparison)) if bold.is_settled and is_a_choice else []
    sentences += odds or [*bold.onward()] or [_head_to_head(one, other, comparison)]
    if position.rulebook.laws.has_partnerships and is_a_choice:
        sentences += _partners_part(bold, bold.deals[bold.rows, position.turn.partner])
        if bold.is_ours:
            sentences += _honours(bold.contract, bold.deals[bold.rows], position, is_bid=bold is one)
    return sentences


def _head_to_head(one: _Results, other: _Results, comparison: Comparison) -> str:
    count = min(len(one.points), len(other.points))
    ahead = one.points[:count] - other.points[:count]
    if (ahead > 0).mean() < (ahead < 0).mean():
        one, other, ahead = other, one, -ahead
    is_costly = gain(one.points[:count], other.points[:count], comparison.scoring).mean() < 0
    return (
        f"{capitalised(as_noun(one.call))} scores better on {(ahead > 0).mean():.0%} of the deals and "
        f"{as_noun(other.call)} on {(ahead < 0).mean():.0%}{', but by more' * bool(is_costly)}."
    )


def _odds(bold: _Results, safe: _Results, comparison: Comparison) -> Iterator[str]:
    """The chance of success at which the bolder call breaks even."""
    rows = bold.rows[: len(safe.rows)].nonzero()[0]
    points, baseline = (results.points[rows].reshape(-1, 1) for results in (bold, safe))
    gains, succeeds = gain(points, baseline, comparison.scoring), bold.succeeds[: len(rows)].ravel()
    if min(succeeds.sum(), (~succeeds).sum()) < _FEWEST_IN_A_GROUP:
        return
    won, lost, scoring = gains[succeeds].mean(), -gains[~succeeds].mean(), _SCORING[comparison.scoring]
    if won > 0 and lost > 0:
        aim = f"{bold.name} is worth bidding if it makes" if bold.is_ours else f"we gain if {bold.name} fails"
        yield f"{scoring}, {aim} more than {lost / (won + lost):.0%} of the time."
    elif bold.is_ours and won > 0:
        yield f"Even when {bold.name} fails, it does no worse on average than {as_noun(safe.call)}."


def _partners_part(bold: _Results, partners: NDArray[np.int16]) -> Iterator[str]:
    """The one thing in partner's hand that helps most, if the deals show it clearly."""
    success = bold.makes if bold.is_ours else 1 - bold.makes
    best: tuple[float, str, Rows] | None = None
    for words, rows in _features(partners):
        if min(rows.sum(), (~rows).sum()) < _FEWEST_IN_A_GROUP:
            continue
        lift = success[rows].mean() - success[~rows].mean()
        error = success.std() * np.sqrt(1 / rows.sum() + 1 / (~rows).sum())
        if lift >= _WORTH_NAMING and lift / error > (best[0] if best else _CONVINCING):
            best = lift / error, words, rows
    if best:
        _, words, rows = best
        outcome = f"{bold.name} {'makes' if bold.is_ours else 'fails'} {success[rows].mean():.0%} of the time"
        yield f"When partner has {words}, {outcome}; otherwise {success[~rows].mean():.0%}."


def _features(hands: NDArray[np.int16]) -> Iterator[tuple[str, Rows]]:
    points = grid().points.array[hands].sum(axis=1)
    good = int(np.median(points)) + 1
    yield f"{good}+ HCP", points >= good
    for suit in SUITS_DOWNWARDS:
        lengths = np.bitwise_count(hands[:, suit])
        longer = max(int(np.median(lengths)) + 1, 3)
        yield f"{longer}+ {suit}", lengths >= longer
        yield f"a singleton or void in {suit}", lengths <= 1
        for rank, place in _RANKS.items():
            yield f"the {suit.symbol}{rank}", hands[:, suit] >> place & 1 == 1


def _honours(contract: Contract, deals: NDArray[np.int16], position: Position, is_bid: bool) -> Iterator[str]:
    """The side kings and queens that win no tricks in the contract; and, if it is bid, those that do."""
    deals = deals[:_DEALS_FOR_A_CARD]
    seat, working, wasted = position.turn, list[str](), list[str]()
    cards = [
        (suit, rank)
        for suit in SUITS_DOWNWARDS
        for rank in _WASTED
        if suit is not contract.strain and deals[0, seat, suit] >> _RANKS[rank] & 1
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
    clauses = [
        f"the {listed(named)} {'is' if len(named) == 1 else 'are'} {words}"
        for named, words in ((working * is_bid, "working"), (wasted, "mostly wasted"))
        if named
    ]
    if clauses:
        yield f"In {contract.strain}, {', but '.join(clauses)}."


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
