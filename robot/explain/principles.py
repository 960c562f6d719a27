"""A rule's principle, with its suits filled in."""

from __future__ import annotations

import re

from ..engine.tables.candidates import Candidate
from ..language.principles import principles_of
from ..language.syntax import System
from .words import capitalised

_VARIABLE = re.compile(r"\{(\w+)\}")


def principle(system: System, candidate: Candidate) -> str:
    """The first sentence for the rule whose suits are all known; empty if there is none."""
    if candidate.rule is None or candidate.table is None:
        return ""
    suits = dict(candidate.suits) | (
        {} if candidate.call.strain is None else {"strain": candidate.call.strain}
    )
    for sentence in principles_of(system, candidate.table, candidate.rule):
        if suits.keys() >= set(_VARIABLE.findall(sentence)):
            return capitalised(_VARIABLE.sub(lambda found: str(suits[found[1]]), sentence))
    return ""
