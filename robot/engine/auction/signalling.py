"""What a call signals at the table, which may be more or less than its rules' flags say."""

from __future__ import annotations

from ...table.calls import BIDS, CALLS, PASS, Call
from ...table.strains import SUITS, Strain
from ..conditions.nodes import Length, Points
from ..tables.patterns import Event
from ..tables.rulebook import Rulebook
from ..tables.signals import NO_STRAIN, Signal
from .facts import AuctionFacts
from .reading import Reading


def generation_of(reading: Reading, rulebook: Rulebook) -> int:
    """The latest that has a rule which may have made the call."""
    generations = rulebook.shared.generations
    return (
        max((generations.number(c.rule.place) for c in reading.live if c.rule), default=0)
        if generations.users
        else 0
    )


def as_an_author_meant(reading: Reading, signal: Signal, rulebook: Rulebook, generation: int) -> Signal:
    """A call to which a later system has added an artificial meaning is no longer safe to take as natural."""
    number = rulebook.shared.generations.number
    own = [c.signal for c in reading.live if c.rule and number(c.rule.place) == generation]
    return signal._replace(artificial=True) if all(each.artificial for each in own) else signal


def with_suit_shown(reading: Reading, signal: Signal, facts: AuctionFacts, rulebook: Rulebook) -> Signal:
    """For a bid that is artificial, or a pass that leaves such a bid in."""
    least, strain = facts.value(rulebook.binder.figure("cards_that_show_a_suit")), reading.call.strain
    shown = [suit for suit in SUITS if reading.promised[Length(suit)][0] >= least]
    if reading.call is PASS:
        return signal._replace(shows=facts.contract_strain) if facts.contract_strain in shown else signal
    new = [suit for suit in shown if facts.me.reading.promised[Length(suit)][0] < least]
    is_cue_bid = strain is None or facts.they.bid[strain]
    is_transfer = len(new) == 1 and not is_cue_bid and new[0] is not strain and not facts.we.bid[new[0]]
    return signal._replace(shows=new[0]) if is_transfer and signal.agrees == NO_STRAIN else signal


def discharged(call: Call, signal: Signal, facts: AuctionFacts) -> Signal:
    """Game discharges a game force, and game in the agreed suit any force. Some lapse for a passed hand."""
    if signal.unless_passed and facts.me.passed_hand:
        return signal._replace(game_force=False, forcing=False)
    if not facts.we.is_playable_game(call, signal):
        return signal
    agreed = call.strain in (facts.we.trumps, signal.agrees)
    return signal._replace(game_force=False, forcing=signal.forcing and not agreed)


def event_of(call: Call, signal: Signal, facts: AuctionFacts) -> Event:
    if call.strain is None:
        return Event(call, 0, 0, signal.labels, signal.artificial)
    cheapest, natural = facts.cheapest_level, None
    if signal.shows != NO_STRAIN:
        # A transfer stands in for the next bid, even if that is a jump.
        suit, following = Strain(signal.shows), CALLS[min(call + 1, len(CALLS) - 1)]
        bid = following if following.strain is suit else Call.bid(min(cheapest[suit], 7), suit)
        natural = bid, max(0, bid.level - cheapest[suit])
    step = call - (facts.opportunity.bid or BIDS[0] - 1)
    return Event(
        call, max(0, call.level - cheapest[call.strain]), step, signal.labels, signal.artificial, natural
    )


def is_another_kind(reading: Reading, signal: Signal, old: Reading, old_signal: Signal) -> bool:
    """Whether tables written for the old meaning would be wrong. A new range alone is not enough."""
    if signal.artificial != old_signal.artificial:
        return True
    if old.fit != "book" or (old_signal.labels and old_signal.labels <= signal.labels):
        return old.fit != "book" and signal.artificial
    (low, high), (old_low, old_high) = reading.promised[Points()], old.promised[Points()]
    is_apart = low > old_high or high < old_low
    if signal.artificial:
        return is_apart or any(
            reading.promised[Length(suit)][0] > old.promised.average(Length(suit)) + 1 for suit in SUITS
        )
    return is_apart and signal.forces != old_signal.forces
