"""The calls among which a system allows judgement."""

from typing import NamedTuple

from ..engine.auction.facts import AuctionFacts
from ..engine.auction.position import Position
from ..engine.conditions.nodes import BoundLabel
from ..engine.conditions.values import HandFacts
from ..engine.tables.candidates import Candidate
from ..engine.tables.signals import NO_STRAIN, Signal
from ..table.calls import DOUBLE, PASS, Call

MOST_RIVALS = 6


class BookCall(NamedTuple):
    """The call that the rules chose. The attribute names are those of the language."""

    floor: bool
    passed: bool
    doubled: bool
    level: int
    strain: int
    game: bool
    forced: bool
    invited: bool
    signed_off: bool
    artificial: bool
    said: frozenset[BoundLabel]


class FactsWithBook(AuctionFacts):
    __slots__ = ("book",)

    def __init__(self, facts: AuctionFacts, book: Candidate, signal: Signal | None = None) -> None:
        """`signal` is what partner will hear, where that is wanted rather than the rule's flags."""
        self._take_from(facts)
        call, signal = book.call, signal or book.signal
        self.book = BookCall(
            floor=not book.is_agreed,
            passed=call is PASS,
            doubled=call is DOUBLE,
            level=0 if call.strain is None else call.level,
            strain=NO_STRAIN if call.strain is None else call.strain,
            game=call.strain is not None and call.level >= facts.we.game_level[call.strain],
            forced=signal.forces,
            invited=signal.invitational,
            signed_off=signal.sign_off,
            artificial=signal.artificial,
            said=signal.labels,
        )


def allowed(position: Position, book: Candidate) -> tuple[AuctionFacts, list[Candidate]]:
    """The rivals that the auction and the book's call permit, and the facts by which to test a hand."""
    is_convention = book.signal.artificial or book.signal.alert
    if (is_convention and not book.signal.labels) or not position.rulebook.system.judgement_tables:
        return position.facts, []
    facts = FactsWithBook(position.facts, book)
    return facts, [
        candidate
        for table in position.rulebook.sections["judgement"].tables(facts)
        for candidate in table.candidates[facts.opportunity]
        if candidate.call is not book.call
        and not (candidate.call is PASS and facts.forced)
        and (not is_convention or _names_the_books_label(candidate))
        and candidate.applies(facts)
    ]


def _names_the_books_label(rival: Candidate) -> bool:
    guard = rival.table.guard if rival.table else None
    return guard is not None and any(part.value == "book.said" for part in guard.conjuncts)


def choices(position: Position, hand: HandFacts, book: Candidate) -> dict[Call, Candidate]:
    """The book's call first, then its rivals; nothing if it has none."""
    facts, rivals = allowed(position, book)
    calls = {book.call: book}
    for rival in rivals:
        is_wanted = len(calls) <= MOST_RIVALS and rival.call not in calls
        if is_wanted and rival.fits(hand, facts) and is_understood(position, rival):
            calls[rival.call] = rival
    return calls if len(calls) > 1 else {}


def is_understood(position: Position, rival: Candidate) -> bool:
    """Whether partner will take the call as the convention that its rule names, or else at its face."""
    signal = position.after(rival.call).signal
    if rival.signal.labels:
        return rival.signal.labels <= signal.labels
    is_misheard = rival.signal.sign_off and signal.forces
    return not (signal.artificial or signal.alert or is_misheard)
