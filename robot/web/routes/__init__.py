"""What each route answers. These run in the workers: the server's own process never loads the engine."""

from collections.abc import Callable

from ..question import Json, Question
from . import asking, editing, matching, practising, reviewing, systems

ANSWERS: dict[str, Callable[[Question], Json]] = {
    "systems": systems.listing,
    "system": systems.description,
    "tree": systems.tree,
    "bid": asking.bid,
    "auction": asking.auction,
    "meanings": asking.meanings,
    "hand": asking.held,
    "advice": asking.advice,
    "why": asking.why,
    "read": asking.read,
    "deal": practising.deal,
    "practise": practising.practise,
    "boards": practising.lesson,
    "start": editing.start,
    "decode": editing.decoded,
    "import": editing.imported,
    "source": editing.source,
    "colours": editing.colours,
    "words": editing.words,
    "test": editing.examples,
    "check": editing.check,
    "match": matching.match,
    "export": editing.export,
    "review": reviewing.boards,
}
