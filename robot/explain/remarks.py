"""The features of a hand that its system would point out, beside those that its rule tests."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from ..engine.auction.position import Position
from ..engine.auction.trace import Trace
from ..engine.conditions.binding import CALL, Scope
from ..engine.tables.candidates import Candidate
from ..judgement.choices import FactsWithBook
from ..judgement.deciding import Weighed
from ..language.principles import remarks_for
from ..language.syntax import Remark
from ..table.hands import Hand
from ..table.strains import Strain
from .principles import scopes_where
from .words import cards_in, held_in

_MOST_REMARKS = 2
_SHORTAGES = ("void", "singleton")
_VARIABLE = re.compile(r"\{(cards )?(\w+)\}")


def remarks(position: Position, hand: Hand, choice: Candidate, said: Sequence[str]) -> list[str]:
    """The first few that apply, less any that is of a suit whose cards have been spoken of."""
    return list(islice(_news(position, hand, choice, [*said]), _MOST_REMARKS))


def _news(position: Position, hand: Hand, choice: Candidate, said: list[str]) -> Iterator[str]:
    facts = FactsWithBook(position.facts, choice, position.after(choice.call).signal)
    facts.book = facts.book._replace(floor=facts.book.floor or isinstance(choice, Weighed))
    trace = Trace(position.rulebook, facts, hand)
    for remark in remarks_for(trace.system, choice.rule) if choice.rule else ():
        for scope in _scopes(trace, remark, {CALL: choice.call}):
            suits = {**scope, "strain": choice.call.strain}
            named = [(suits.get(name), bool(cards)) for cards, name in _VARIABLE.findall(remark.text)]
            is_by_cards = any(cards for _, cards in named)
            if all(
                suit is not None and not _is_spoken_of(suit, hand, is_by_cards, said) for suit, _ in named
            ):
                said.append(_filled(remark.text, suits, hand))
                yield said[-1]
                break


def _scopes(trace: Trace, remark: Remark, scope: Scope) -> Iterator[Scope]:
    for outer in scopes_where(trace, remark.heading, scope):
        yield from scopes_where(trace, remark.condition, outer)


def _is_spoken_of(suit: Strain, hand: Hand, is_by_cards: bool, said: Sequence[str]) -> bool:
    """Whether its cards have been given; or its shortness, if that is all that the remark has to say."""
    text, length = "\n".join(said), hand.lengths[suit]
    is_short = length < len(_SHORTAGES) and (_SHORTAGES[length] in text or held_in(hand, suit) in text)
    is_counted = f"for the long {suit}" in text
    return is_counted or (length > 0 and cards_in(hand, suit) in text) or (is_short and not is_by_cards)


def _filled(text: str, suits: Scope, hand: Hand) -> str:
    return _VARIABLE.sub(lambda v: cards_in(hand, suits[v[2]]) if v[1] else str(suits[v[2]]), text)
