"""A rule's principle, with its suits filled in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ..engine.auction.trace import Trace
from ..engine.conditions.binding import Scope
from ..engine.tables.candidates import Candidate
from ..judgement.choices import FactsWithBook
from ..judgement.deciding import Weighed
from ..language.principles import principles_of
from ..language.syntax import Expr, variables_in
from ..language.vocabulary import VARIABLES
from .words import capitalised

_VARIABLE = re.compile(r"\{(\w+)\}")


class Lesson(NamedTuple):
    sentence: str = ""
    conditions: tuple[Expr, ...] = ()
    """Those under which the sentence was written."""
    scope: Scope = {}  # noqa: RUF012


def lesson(trace: Trace, candidate: Candidate) -> Lesson:
    """The first sentence for the rule that applies here. With no hand, only the auction decides that."""
    if candidate.rule is None or candidate.table is None:
        return Lesson()
    book = candidate.comparison.book if isinstance(candidate, Weighed) else candidate
    trace = Trace(trace.rulebook, FactsWithBook(trace.facts, book), trace.hand)
    strain = {} if candidate.call.strain is None else {"strain": candidate.call.strain}
    for _, sentence, _, condition in principles_of(trace.system, candidate.table, candidate.rule):
        for scope in scopes_where(trace, condition, candidate.scope):
            suits = {**scope, **strain}
            if suits.keys() >= set(_VARIABLE.findall(sentence)):
                filled = capitalised(_filled(sentence, suits))
                return Lesson(filled, tuple(condition.conjuncts) if condition else (), scope)
    return Lesson()


def _filled(sentence: str, suits: Scope) -> str:
    return _VARIABLE.sub(lambda found: str(suits[found[1]]), sentence)


def scopes_where(trace: Trace, condition: Expr | None, scope: Scope) -> Iterator[Scope]:
    """Those in which the condition holds. A variable that the rule leaves free may be any suit."""
    free = sorted(variables_in(condition) - scope.keys())
    for suits in product(*(VARIABLES[variable][::-1] for variable in free)):
        inner = {**scope, **dict(zip(free, suits, strict=True))}
        if condition is None or _holds(trace, condition, inner):
            yield inner


def _holds(trace: Trace, condition: Expr, scope: Scope) -> bool:
    if not trace.hand:
        return not trace.about_the_hand(condition, scope) and bool(trace.number(condition, scope))
    # Part by part, since compiling the parts that are never reached slows a cold start.
    return all(trace.number(part, scope) for part in condition.conjuncts)
