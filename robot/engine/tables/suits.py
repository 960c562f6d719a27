"""Giving suits to suit variables."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ...language.vocabulary import STRAIN_NAMES, TRUMPS, VARIABLES
from ...table.strains import Strain

Suits = tuple[tuple[str, Strain], ...]
"""Variables and their suits, sorted by variable."""


@cache
def bound(suits: Suits, name: str, strain: Strain) -> Suits | None:
    """The suits once `name` stands for `strain`, or None: different variables are different suits."""
    if name not in VARIABLES:
        return suits if STRAIN_NAMES[name] is strain else None
    known = dict(suits)
    if name in known:
        return suits if known[name] is strain else None
    taken = name != TRUMPS and any(suit is strain for other, suit in suits if other != TRUMPS)
    return None if taken or strain not in VARIABLES[name] else tuple(sorted((*suits, (name, strain))))


@cache
def completions(suits: Suits, variables: frozenset[str]) -> tuple[Suits, ...]:
    """Every way to give suits to those variables that have none."""
    ways: Iterable[Suits] = [suits]
    for name in sorted(variables):
        ways = [
            more for way in ways for suit in VARIABLES[name] if (more := bound(way, name, suit)) is not None
        ]
    return tuple(ways)


@cache
def among(suits: Suits, variables: frozenset[str]) -> Suits:
    return tuple(pair for pair in suits if pair[0] in variables)


def strain_of(name: str, suits: Suits) -> Strain:
    return dict(suits)[name] if name in VARIABLES else STRAIN_NAMES[name]
