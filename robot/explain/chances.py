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
from ..judgement.outcomes import Floats, contract_worth, gain
from ..judgement.settings import Scoring
from ..judgement.tricks import trick_chances
from ..table.calls import DOUBLE, PASS, Call
from ..table.strains import SUITS, SUITS_DOWNWARDS, Strain
from .words import as_a_deed, as_noun, capitalised, in_words, listed

if TYPE_CHECKING:
    from ..judgement.simulation import Comparison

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
_LONE_HONOURS = (0b001, 0b010, 0b101)
"""Of the ace, king and queen: the holdings whose worth depends on the other hands."""
_DEALS_FOR_A_CARD = 48
_SCORING = {"imps": "At IMPs", "matchpoints": "At matchpoints", "rubber": "At rubber"}
_STAGES = ("part-score", "game", "slam", "grand slam")
_MOST_SENTENCES = 3
_LIKELY_TO_FAIL, _CLEAR_OF_THE_ODDS = 0.4, 0.04
_NO_CHANCE, _HOPELESS, _EVEN, _SAFE = 0.05, 0.2, 0.5, 0.85
_SHUT_OUT = 0.1
"""How much less often the opponents must play the hand, for that to be a bid's merit."""


class _Results:
    """Where one call leads, and how that contract fares on each of the deals that count."""

    def __init__(
        self, call: Call, comparison: Comparison, position: Position, as_it_stands: bool = False
    ) -> None:
        trial = comparison.trial_of(call)
        self.call, self._position, self._candidate = call, position, trial.candidate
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
    def is_out_of_reach(self) -> bool:
        return self.chance < _NO_CHANCE or self._down > 2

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
        if self.contract is None or self.is_ours or self.stage or self.chance < _HOPELESS:
            return False
        game = self._position.facts.they.game_level[self.contract.strain]
        return bool(self.contract.doubled) and 2 * self.contract.bid.level >= game

    @property
    def boldness(self) -> int:
        """A double is bolder than any bid, and a higher contract than a lower."""
        if self.contract and self.is_ours:
            return 2 * int(self.contract.bid) + (self.call is not PASS)
        return 1000 * bool(self.contract and self.contract.doubled) + (self.call is not PASS)

    @property
    def fate(self) -> str:
        if self.chance < _HOPELESS and self._down > 1:
            return f"usually goes {in_words(self._down, 'down')}"
        makes = round(100 * self.chance)
        return (
            "almost never makes"
            if makes < 3
            else "nearly always makes"
            if makes > 96
            else f"makes {'only ' * (self.chance < _LIKELY_TO_FAIL and self.is_ours)}{makes}% of the time"
        )

    def onward(self, always: bool = False) -> Iterator[str]:
        """How often the bidding goes on to a slam, or else to game."""
        games, signal = self._position.facts.we.game_level, self._candidate.signal
        if not (always or signal.invitational or signal.forcing or signal.game_force):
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
    def is_plain(self) -> bool:
        """Whether the contract is the one that the call names or leaves in, or else the one it tries for."""
        bid = self._position.auction.bid if self.call is PASS else self.call
        is_named = self.contract is not None and self.contract.bid is bid
        return is_named or (self.is_settled and not self.is_meant_to_be_played)

    @property
    def title(self) -> str:
        """With its name, if it is only a try."""
        is_a_try = self.call.strain is not None and not self.is_meant_to_be_played
        return f"{self.call.pretty} ({self._candidate.name})" if is_a_try else as_a_deed(self.call)

    def short_of(self, direct: _Results) -> str:
        """What this slower call gains over the direct bid: the deals on which it stays lower, if any."""
        count = min(len(self._contracts), len(direct._contracts))
        is_lower = np.array([bool(c and c.bid < direct.call) for c in self._contracts[:count]])
        makes = direct._all_tricks[:count] >= direct._needed
        is_lower &= direct.rows[:count]
        name, aim = capitalised(as_noun(self.call)), direct.name
        if is_lower.sum() < _FEWEST_IN_A_GROUP or makes[is_lower].mean() > direct.chance - _CLEAR_OF_THE_ODDS:
            return ""
        stops = f"{name} lets us stop short of {aim} on {is_lower.mean():.0%} of the deals"
        return f"{stops}, and on those it makes only {makes[is_lower].mean():.0%} of the time."

    @property
    def otherwise(self) -> str:
        """What mostly happens on the deals that do not end in the usual contract."""
        side, usual = self._position.turn.side, self.contract
        rest = [c for c in self._contracts if c != usual]
        higher = [c for c in rest if c and usual and c.declarer.side == side and c.bid > usual.bid]
        return "go higher" if len(higher) >= _SAFE * len(rest) else "end elsewhere"

    @property
    def outbid(self) -> float:
        """The share of the deals on which they play the hand."""
        side = self._position.turn.side
        return float(np.mean([bool(c and c.declarer.side != side) for c in self._contracts]))

    def danger(self, better: _Results, scoring: Scoring) -> Iterator[str]:
        """The turn of the auction, or the two, that account for most of what this bid loses."""
        count = min(len(self.points), len(better.points))
        losses = gain(better.points[:count], self.points[:count], scoring)
        turns = np.array(list(map(self._turn, self._contracts[:count], better._contracts)))
        worst = sorted(dict.fromkeys(turns), key=lambda turn: -losses[turns == turn].sum())
        for named in (worst[:1], worst[:2]):
            rows = np.isin(turns, named)
            if all(named) and losses[rows].sum() > losses.sum() / 2 > 0:
                danger = f"The danger in {self.call.pretty} is that {' or '.join(named)}"
                yield f"{danger}, which happens {rows.mean():.0%} of the time."
                return

    def _turn(self, contract: Contract | None, otherwise: Contract | None) -> str:
        if contract is None or contract == otherwise:
            return ""
        side = self._position.turn.side
        if contract.declarer.side == side:
            if contract.doubled or contract.bid > self.call:
                return "they double us" if contract.doubled else "partner takes us too high"
            is_a_rescue = bool(otherwise and otherwise.doubled and otherwise.declarer.side != side)
            return "it lets them escape partner's double" * is_a_rescue
        if contract.doubled:
            return "partner counts on more, and doubles them"
        return "it helps them to a better contract"

    def __str__(self) -> str:
        if self.contract is None:
            return f"{as_noun(self.call)} throws the deal in"
        if self.is_if_left or (self.contract.bid is self.call and not self.contract.doubled):
            return f"{self.name} {self.fate}"
        if self.contract.bid is self.call:
            return f"{self.name} is likely to be doubled, and {self.fate}"
        if (
            self.call is PASS
            and not self.contract.doubled
            and self.contract.bid is self._position.auction.bid
        ):
            return f"{self.name} {self.fate}"
        often = "" if self.rows.all() else "usually " if self.is_settled else "most often "
        place = f"{self.name}{' doubled' * bool(self.contract.doubled)}"
        if not self.is_ours and self.call.strain is not None and not self.contract.doubled:
            return f"{self.call.pretty} {often}pushes them to {self.contract.bid.pretty}, which {self.fate}"
        if self.is_ours and self.call.strain is not None and not self.contract.doubled:
            if self.is_meant_to_be_played:
                return f"the bidding {often}goes on over {self.call.pretty} to {place}, which {self.fate}"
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


def is_far_fetched(comparison: Comparison, position: Position, bid: Call) -> bool:
    """Whether the contract that is bid would almost never make, or usually go three down."""
    results = _Results(bid, comparison, position, as_it_stands=True)
    return results.is_if_left and results.is_out_of_reach


def support(comparison: Comparison, position: Position, call: Call, rival: Call) -> str:
    """The one figure that speaks for a call against a rival that did worse; nothing if none plainly does."""
    one, other = (_Results(each, comparison, position) for each in (call, rival))
    if not (one.contract and other.contract):
        return ""
    if one.name == other.name:
        if one.is_ours:
            return one.short_of(other) if other.contract.bid is rival else ""
        if call is DOUBLE and one.chance < _EVEN:
            return f"{capitalised(one.name)} goes down {1 - one.chance:.0%} of the time."
        return f"{capitalised(one.name)} {one.fate}." * (rival is DOUBLE and one.chance > _EVEN)
    is_safer = not one.is_ours or one.chance > other.chance + _WORTH_NAMING
    if other.is_ours and other.is_plain and is_safer:
        if other.chance < _LIKELY_TO_FAIL:
            return f"{capitalised(str(other))}."
        if one.is_ours and one.is_plain and one.stage >= other.stage:
            return f"{capitalised(str(one))}, while {other}."
    is_bolder = one.stage > other.stage if other.is_ours else not other.contract.doubled
    return f"{capitalised(str(one))}." * (one.is_ours and one.is_plain and is_bolder and one.chance > _EVEN)


def grounds(
    comparison: Comparison, position: Position, first: Call, second: Call, is_close: bool
) -> list[str]:
    """How the contracts after two compared calls fare, and what the bolder of them depends on."""
    one, other = (_Results(call, comparison, position) for call in (first, second))
    if one.name == other.name and not one.is_ours and DOUBLE not in (first, second):
        # They usually bid on either way, so the calls differ on the deals where they do not.
        one, other = (_Results(call, comparison, position, True) for call in (first, second))
    safe, bold = sorted((one, other), key=lambda results: results.boldness)
    is_an_overbid = bold is other and other.call.strain is not None and not one.is_ours
    is_an_overbid &= not is_close or (other.is_ours and other.chance > _EVEN)
    danger = list(other.danger(one, comparison.scoring)) if is_an_overbid else []
    if one.name and one.name == other.name and not (bold.contract and bold.contract.doubled):
        if other.contract and other.contract.bid is other.call:
            return [one.short_of(other) or f"Either way we usually play in {other.name}, which {other.fate}."]
        if one.is_ours and not is_close and other.reached < _SAFE:
            missed = f"after {other.title} we {other.otherwise} {1 - other.reached:.0%} of the time"
            return [f"{one.name} {one.fate}, and {missed}."]
        same = f"Both {one.title} and {other.title} most often lead to {one.name}, which {one.fate}."
        return [same, *danger]
    if bold.call is DOUBLE and bold.contract and one.name == other.name and not bold.is_ours:
        fails = f"{capitalised(bold.name)} goes down {1 - bold.chance:.0%} of the time"
        if bold is one:
            return [f"{fails}, which is worth a double."]
        if is_close:
            return [f"{fails}, so a double is tempting." if bold.chance < _EVEN else f"{fails}."]
        return [f"{fails}, not often enough to be worth a double."]
    if is_close and not (other.is_settled or other.is_if_left):
        return [f"{capitalised(str(one))}."]
    if bold is other and bold.is_ours and bold.chance < _HOPELESS:
        return [f"{capitalised(str(bold))}{_beside(safe, is_close)}."]
    if danger and (other.chance > _LIKELY_TO_FAIL or not other.is_ours or one.chance < _LIKELY_TO_FAIL):
        return danger
    if is_an_overbid and other.is_ours and other.chance > _EVEN:
        # The contract would do well enough if it were left alone, so its chance would only mislead.
        return [] if is_close else [_head_to_head(one, other, comparison)]
    if (
        one.is_ours
        and other.is_ours
        and one.stage == other.stage
        and one is bold
        and one.chance < other.chance
    ):
        if other.outbid - one.outbid >= _SHUT_OUT:
            theirs = (
                f"they play the hand {one.outbid:.0%} of the time, and after {other.title} {other.outbid:.0%}"
            )
            return [f"{capitalised(one.title)} may go down, but it shuts them out: after it {theirs}."]
        if is_close:
            return list(one.onward(always=True))
    is_a_level_choice = one.is_ours and other.is_ours and bold.stage > safe.stage
    sentences = [f"{capitalised(str(one))}, while {other}." if is_close else _side_by_side(one, other)]
    if bold.contract is None or (is_close and not is_a_level_choice):
        return sentences
    sentences += [*_odds(bold, safe, comparison, position, is_bid=bold is one)] or bold.onward()
    is_puzzling = one.is_ours and other.is_ours and one.chance < other.chance and one.stage <= other.stage
    if is_puzzling and len(sentences) == 1:
        sentences += [*one.onward(always=True)] or [_head_to_head(one, other, comparison)]
    is_at_stake = bold.stage > safe.stage * safe.is_ours if bold.is_ours else bold.contract.doubled
    if position.rulebook.laws.has_partnerships and is_at_stake and _HOPELESS <= bold.chance <= _SAFE:
        is_a_stretch = bold is one and comparison.choice.call is not comparison.book.call
        if bold.is_ours and (is_a_stretch or bold is other):
            sentences += _honours(bold.contract, bold.deals[bold.rows], position, is_bid=is_a_stretch)
        if bold is one or bold.call is DOUBLE or bold.contract.bid is bold.call:
            sentences += _partners_part(bold, bold.deals[bold.rows, position.turn.partner])
    return sentences[: _MOST_SENTENCES + (comparison.choice.call is not comparison.book.call)]


def _side_by_side(one: _Results, other: _Results) -> str:
    if one.is_ours and [str(one), str(other)] == [f"{each.name} {one.fate}" for each in (one, other)]:
        return f"{one}, and so does {other.name}."
    if one.is_ours and not other.is_ours and one.chance < _LIKELY_TO_FAIL < other.chance:
        return f"{capitalised(str(one))}, but that costs less than defending: {other}."
    if other.is_doubled_into_game:
        return f"{capitalised(str(one))}, while {other} and would then be a game."
    if one.call is PASS and one.contract and not one.is_ours and one.chance < _EVEN:
        beaten = f"we beat {one.contract.bid.pretty} {1 - one.chance:.0%} of the time"
        return f"{capitalised(str(other))}, while by passing {beaten}."
    return f"{capitalised(str(one))}, while {other}."


def _beside(safe: _Results, is_close: bool) -> str:
    """What a hopeless contract of ours is set against."""
    if safe.is_ours or is_close:
        return f", while {safe}"
    if safe.contract is None:
        return ""
    return ", so it is cheaper to defend"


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


def _odds(
    bold: _Results, safe: _Results, comparison: Comparison, position: Position, is_bid: bool
) -> Iterator[str]:
    """The chance at which a game or slam breaks even, if it either just makes or goes one down undoubled.

    It is left out where the deals, with their doubles and larger sets, say otherwise.
    """
    if not (bold.contract and safe.contract and bold.is_ours and safe.is_ours and bold.stage > safe.stage):
        return
    worth = contract_worth(position.rulebook.laws, position.conditions, comparison.scoring)
    high, low = (each._replace(doubled=0) for each in (bold.contract, safe.contract))
    tricks = BOOK_TRICKS + high.bid.level - np.arange(2)
    safely = np.maximum(tricks * (high.strain is low.strain), BOOK_TRICKS + low.bid.level)
    won, lost = gain(worth[high][tricks, None], worth[low][safely, None], comparison.scoring)
    if (
        won > 0 > lost
        and (bold.chance - (odds := lost / (lost - won))) * (1 if is_bid else -1) > _CLEAR_OF_THE_ODDS
    ):
        is_vulnerable = position.facts.we.vulnerable and bold.stage == 1 and comparison.scoring == "imps"
        aim = f"a {'vulnerable ' * bool(is_vulnerable)}{_STAGES[bold.stage]}"
        yield f"{_SCORING[comparison.scoring]}, {aim} needs about a {odds:.0%} chance to be worth bidding."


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
        yield f"When partner has {words}, {outcome}, and otherwise {success[~rows].mean():.0%}."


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
    """The side kings and queens that win tricks in the contract, if it is bid; or else those that do not."""
    deals = deals[:_DEALS_FOR_A_CARD]
    seat, working, wasted = position.turn, list[str](), list[str]()
    cards = [
        (suit, rank)
        for suit in SUITS_DOWNWARDS
        for rank in _WASTED
        if suit is not contract.strain and deals[0, seat, suit] >> _RANKS[rank] & 1
        if int(deals[0, seat, suit] >> _RANKS["Q"]) in _LONE_HONOURS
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
        f"{listed(named)} {'is' if len(named) == 1 else 'are'} {words}"
        for named, words in ((working * is_bid, "working"), (wasted * (not is_bid), "mostly wasted"))
        if named
    ]
    if clauses:
        yield f"With {contract.strain} as trumps, your {clauses[0]}."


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
