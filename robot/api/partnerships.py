"""What lies under a Robot: the two sides' rulebooks, and how close calls are settled."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from ..engine.auction.playing import Bidding, bid_together
from ..engine.auction.position import Position, check_same_game, first_position
from ..engine.conditions.values import counted
from ..engine.tables.rulebook import Rulebook, rulebook_of
from ..explain.answers import Answer
from ..games.auction import Auction
from ..games.laws import Laws
from ..judgement.deciding import Judgement
from ..judgement.settings import with_judgement
from ..language.loader import load_system
from ..language.syntax import System
from ..table.calls import PASS, Call, parse_calls
from ..table.deals import Deal, cards_left
from ..table.errors import InvalidValueError
from ..table.hands import Hand
from ..table.notes import Note, notes_in, parse_notes
from ..table.seats import BoardConditions, Seat
from .results import BidDeal

Calls = str | Auction | Iterable[Call | str]


@dataclass(frozen=True)
class Partnerships:
    ours: Rulebook
    theirs: Rulebook
    decide: Judgement | None

    @property
    def laws(self) -> Laws:
        return self.ours.laws

    def auction(self, calls: Calls, dealer: Seat) -> Auction:
        if isinstance(calls, str):
            calls = parse_calls(calls, notes=self.laws.has_notes_shorthand)
        made = map(as_call, calls.calls if isinstance(calls, Auction) else calls)
        return Auction(self.laws, dealer).extended(made)

    def position(
        self,
        calls: Calls,
        conditions: BoardConditions,
        notes: object = None,
        seat_at_end: Callable[[Auction], Seat] | None = None,
    ) -> Position:
        """Our side is the one on turn. With `seat_at_end` it is that seat's, after any last passes."""
        calls = calls if isinstance(calls, str | Auction) else list(calls)
        so_far = self.auction(calls, conditions.dealer)
        told = self._notes_in(calls) | parse_notes(notes or [])
        if told and max(told) >= len(so_far.calls):
            raise InvalidValueError(
                f"a note has the index {max(told)}, but the auction has no such call: the first is 0"
            )
        while seat_at_end and so_far.bid and so_far.turn is not None:
            so_far = so_far.after(PASS)
        # Once the auction is over, our side is North-South unless the caller knows better.
        seat = seat_at_end(so_far) if seat_at_end else so_far.turn
        is_east_west = seat is not None and seat.side
        rulebooks = (self.theirs, self.ours) if is_east_west else (self.ours, self.theirs)
        return first_position(*rulebooks, conditions).extended(so_far.calls, told)

    def _notes_in(self, calls: Calls) -> dict[int, Note]:
        if isinstance(calls, str):
            return notes_in(calls, shorthand=self.laws.has_notes_shorthand)
        written = () if isinstance(calls, Auction) else enumerate(calls)
        return {n: note for n, call in written if isinstance(call, str) for note in notes_in(call).values()}

    def answer(self, hand: Hand, position: Position, conditions: BoardConditions) -> Answer:
        if conditions.faced:
            cards_left((hand, conditions.faced))
        choice = self.decide(position, hand) if self.decide else position.choose(counted(hand))
        return Answer(hand, conditions.dealer, position, choice)

    def bid_deal(self, deal: Deal, conditions: BoardConditions) -> BidDeal:
        """Our side is North-South."""
        return next(self.bid_deals([(deal, conditions)]))[1]

    def bid_deals(self, deals: Iterable[tuple[Deal, BoardConditions]]) -> Iterator[tuple[int, BidDeal]]:
        """Each with its index, in no particular order."""
        tables = [(deal, self._with_dummy(deal, conditions)) for deal, conditions in deals]
        for index, finish in bid_together(
            Bidding(first_position(self.ours, self.theirs, conditions), deal, conditions.dealer, self.decide)
            for deal, conditions in tables
        ):
            yield index, BidDeal(*tables[index], finish)

    def _with_dummy(self, deal: Deal, conditions: BoardConditions) -> BoardConditions:
        faced = self.laws.faced_hand(conditions.dealer)
        return conditions if faced is None else replace(conditions, faced=deal[faced])


def rulebooks_of(
    system: System, options: Mapping[str, object], theirs: System, their_options: Mapping[str, object]
) -> tuple[Rulebook, Rulebook]:
    """Both sides play under one set of laws, which is ours."""
    check_same_game(system, theirs)
    ours = rulebook_of(system, options)
    laws = {n: v for n, v in ours.options.items() if n in ours.laws.known_options and n in theirs.options}
    return ours, rulebook_of(theirs, {**their_options, **laws})


def load_rulebook(name: str, options: Mapping[str, object], judgement: bool = False) -> Rulebook:
    """For the jobs that study one system. Asking for judgement also turns its option on."""
    system = load_system(name)
    return rulebook_of(system, with_judgement(system, options, judgement))


def as_call(call: Call | str) -> Call:
    return call if isinstance(call, Call) else Call.parse(re.sub(r"\{[^{}]*\}", "", str(call)))
