"""What a simulation found, in a player's terms."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from ..engine.auction.position import Position
from ..games.auction import Contract
from ..games.results import BOOK_TRICKS
from ..language.vocabulary import MAJORS
from ..table.calls import PASS, Call
from ..table.deals import Deal
from ..table.hands import Hand
from ..table.seats import SEATS, Seat
from ..table.strains import Strain
from .words import as_a_deed, contract_name

if TYPE_CHECKING:
    from ..judgement.simulation import Comparison, Trial

UNITS = {"imps": "IMPs", "matchpoints": "percent of a top", "rubber": "points"}
CONFIDENCE = 1.96
_NEXT_TO_NOTHING = 0.05
_ENOUGH_FOR_A_TIE = 48


@dataclass(frozen=True)
class Prospect:
    """How one call fared."""

    call: Call
    deals: int
    gain: float
    """Over the book's call, a deal."""
    margin: float
    """Of the gain's 95% interval."""
    contract: Contract | None
    """Where the auction ended most often; None if it was passed out."""
    reached: float
    """The share of the deals that ended there."""
    makes: float
    """How often that contract made."""


@dataclass(frozen=True)
class SampleDeal:
    deal: Deal
    results: tuple[tuple[Call, Contract | None, int], ...]
    """For each call: the contract reached, and the likeliest number of tricks."""

    def __str__(self) -> str:
        return "\n".join(
            f"After {call.pretty}: {contract_name(contract)}"
            + (f" takes {tricks} tricks" if contract else "")
            for call, contract, tricks in self.results
        )


class Findings:
    """The calls that simulation compared, the book's first."""

    def __init__(
        self, comparison: Comparison, position: Position, dealer: Seat, fit: Strain | None = None
    ) -> None:
        self._fit = fit
        self._comparison, self._position, self._dealer = comparison, position, dealer
        self.scoring = comparison.scoring
        self.book_call, self.call = comparison.book.call, comparison.choice.call
        self.prospects = [self._prospect(trial) for trial in comparison.trials]

    @property
    def summary(self) -> str:
        """The bridge reason, and then the statistics."""
        return " ".join([*self.grounds, self.statistics])

    def confirmation(self, discussed: Call | None = None) -> str:
        """What is worth adding to the book's reasons, which may have `discussed` another call."""
        from .chances import is_far_fetched, support

        if not self.prospects:
            return self.summary
        comparison, position = self._comparison, self._position
        rivals = [prospect for prospect in self.prospects[1:] if self._comes_to_mind(prospect.call)]
        rivals = rivals if discussed is None else [each for each in self.prospects if each.call is discussed]
        if not rivals or comparison.is_loosened:
            return ""
        rival = max(rivals, key=lambda prospect: prospect.gain).call
        if self._is_close(rival):
            is_placed = (
                position.facts.contract_game and position.facts.contract_partners and self.call is PASS
            )
            return (
                ""
                if discussed or is_placed or self._is_too_few(rival) or self._is_unproved(rival)
                else self._gain(rival, is_brief=True)
            )
        facts = position.facts
        is_idle = rival.strain is not None and (rival.level > BOOK_TRICKS or not facts.contract_game)
        is_a_leap = self.call is PASS and facts.contract_theirs and rival.level > facts.contract_level + 1
        if is_a_leap or (is_idle and is_far_fetched(comparison, position, rival)):
            return ""
        figure = support(comparison, position, self.call, rival)
        return f"{figure} {self._gain(rival)}".lstrip() if figure or discussed else ""

    @cached_property
    def grounds(self) -> list[str]:
        return self._grounds(self._rival) if self.prospects else []

    @property
    def statistics(self) -> str:
        if not self.prospects:
            return "Too few deals fit the auction to compare other calls, so the book's call stands."
        if self.call is self.book_call:
            return self._gain(self._rival)
        return self._gain(self.call)

    def about(self, call: Call) -> str:
        """How a call fared against the robot's, or nothing if it was not compared."""
        if all(prospect.call is not call for prospect in self.prospects):
            return ""
        if call in (self.call, self.book_call):
            return self.summary
        return " ".join([*self._grounds(call), self._gain(call)])

    @property
    def _rival(self) -> Call:
        if self.call is not self.book_call:
            return self.book_call
        return max(self.prospects[1:], key=lambda prospect: prospect.gain).call

    def _comes_to_mind(self, rival: Call) -> bool:
        """With a fit, a player does not weigh a bid in some other suit, unless it is a game."""
        facts, fit = self._position.facts, self._fit
        is_a_leap = self.call.level > 0 and rival.level > self.call.level + 1
        if rival is PASS and self.call.strain is not None:
            return self.call.level <= facts.cheapest_level[self.call.strain]
        if rival.strain is None or rival.strain is self.call.strain:
            return not is_a_leap
        is_a_game = rival.level == facts.we.game_level[rival.strain]
        signal = self._position.after(rival).signal
        is_natural = not (signal.artificial or (self.call is PASS and signal.forces))
        is_a_choice_of_games = is_a_game and (facts.contract_ours or self.call.level > 0) and not is_a_leap
        is_a_choice_of_games &= fit not in MAJORS or (self.call.level > 0 and rival.strain not in MAJORS)
        return is_natural and (is_a_choice_of_games or fit in (None, rival.strain))

    def _grounds(self, rival: Call) -> list[str]:
        from .chances import Contest

        return Contest(self._comparison, self._position, self.call, rival, self._is_close(rival)).grounds()

    def _is_close(self, rival: Call) -> bool:
        """Whether the book's call stands, though the rival did about as well or a little better."""
        trial = self._comparison.trial_of(rival)
        return self.call is self.book_call and trial.gain > -max(trial.error, _NEXT_TO_NOTHING)

    def _prospect_of(self, call: Call) -> Prospect:
        return next(prospect for prospect in self.prospects if prospect.call is call)

    def _is_too_few(self, rival: Call) -> bool:
        """Whether it only looks close because it was dropped after the first few deals."""
        return self._prospect_of(rival).deals < _ENOUGH_FOR_A_TIE

    def _is_unproved(self, rival: Call) -> bool:
        """Whether it would have been chosen, had more deals been found."""
        trial = self._comparison.trial_of(rival)
        return rival is not self.call and self.call is self.book_call and trial.surplus > trial.error

    def _gain(self, call: Call, is_brief: bool = False) -> str:
        prospect = self._prospect_of(call)
        loosely = " that roughly fit the opponents' bidding" * self._comparison.is_loosened
        deals, size = f"On {prospect.deals} simulated deals{loosely}", abs(prospect.gain)
        amount = f"{size:.{int(self.scoring == 'imps')}f} {UNITS[self.scoring]} on average"
        if call is self.call:
            return f"{deals}, {as_a_deed(call)} gains {amount} against {as_a_deed(self.book_call)}."
        usual = self._prospect_of(self.call).contract
        is_direct = usual is not None and usual.bid is call and self.call.strain is not None
        deed = f"bidding {call.pretty} at once" if is_direct else as_a_deed(call)
        if not self._is_close(call):
            return f"{deals}, {deed}{' instead' * (not is_direct)} loses {amount}."
        if self._is_unproved(call):
            return f"{deals}, {deed} did better, but so few deals fit the auction that they prove little."
        result = "does about as well"
        if prospect.gain > prospect.margin:
            result = "does at least as well" if is_brief else f"gains {amount}"
        return f"It is close, and {deed} is a fair alternative: {deals.lower()}, it {result}."

    def samples(self, count: int) -> list[SampleDeal]:
        """The first few deals, as they came."""
        trials = self._comparison.trials
        count = min([count, *(len(trial.outcomes[0].contracts) for trial in trials)]) if trials else 0
        samples = []
        for row, holdings in enumerate(self._comparison.deals[:count].tolist()):
            deal = Deal(tuple(Hand(tuple(holdings[seat - self._dealer])) for seat in SEATS))
            outcomes = ((trial.candidate.call, trial.outcomes[0]) for trial in trials)
            results = (
                (call, self._seated(outcome.contracts[row]), int(np.bincount(outcome.tricks[row]).argmax()))
                for call, outcome in outcomes
            )
            samples.append(SampleDeal(deal, tuple(results)))
        return samples

    def to_json(self, samples: int = 0) -> dict[str, Any]:
        calls = [
            {
                "call": str(prospect.call),
                "deals": prospect.deals,
                **{key: round(getattr(prospect, key), 2) for key in ("gain", "margin", "reached", "makes")},
                **_contract_json(prospect.contract),
            }
            for prospect in self.prospects
        ]
        record = {
            "book": str(self.book_call),
            "scoring": self.scoring,
            "summary": self.summary,
            "calls": calls,
        }
        deals = [
            {
                "deal": str(sample.deal),
                "results": [
                    {"call": str(call), **_contract_json(contract), "tricks": tricks}
                    for call, contract, tricks in sample.results
                ],
            }
            for sample in self.samples(samples)
        ]
        return record | ({"samples": deals} if samples else {})

    def _seated(self, contract: Contract | None) -> Contract | None:
        return contract and contract._replace(declarer=self._dealer.left(contract.declarer))

    def _prospect(self, trial: Trial) -> Prospect:
        contracts = [contract for outcome in trial.outcomes for contract in outcome.contracts]
        tricks = np.concatenate([outcome.tricks for outcome in trial.outcomes])
        ((usual, count),) = Counter(contracts).most_common(1)
        taken = tricks[[contract == usual for contract in contracts]]
        makes = float((taken >= BOOK_TRICKS + max(usual.bid.level, 1)).mean()) if usual else 0.0
        gain, margin = trial.gain, CONFIDENCE * trial.error
        call = trial.candidate.call
        return Prospect(
            call, len(contracts), gain, margin, self._seated(usual), count / len(contracts), makes
        )


def _contract_json(contract: Contract | None) -> dict[str, str | None]:
    return {
        "contract": str(contract) if contract else None,
        "declarer": contract.declarer.letter if contract else None,
    }
