"""The calls among which a system allows judgement."""

from ..engine.candidates import Candidate
from ..engine.position import Position
from ..engine.scalar import HandFacts
from ..table.calls import PASS, Call

MOST_CHOICES = 5


def choices(position: Position, hand: HandFacts, book: Candidate) -> dict[Call, Candidate]:
    """The book's call first, then its rivals; nothing unless the system lists the book's call and a rival."""
    facts = position.facts
    if book.signal.artificial:
        return {}
    listed: dict[Call, Candidate] = {}
    for page in position.book.judgement_pages(facts):
        for candidate in page[position.opportunity]:
            if candidate.call in listed or (candidate.call is PASS and facts.forced):
                continue
            if (candidate.guard is None or candidate.guard(None, facts)) and candidate.test(hand, facts):
                listed[candidate.call] = candidate
    if book.call not in listed:
        return {}
    rivals = [
        rival for call, rival in listed.items() if call is not book.call and _is_natural(position, call)
    ]
    return {candidate.call: candidate for candidate in (book, *rivals[: MOST_CHOICES - 1])} if rivals else {}


def _is_natural(position: Position, call: Call) -> bool:
    signal = position.after(call).signal
    return not signal.artificial and not signal.alert
