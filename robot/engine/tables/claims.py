"""Refuse options under which two files claim the same call."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ...language.options import OptionValue, format_value
from ...language.syntax import CallSpec, Claim
from ...language.vocabulary import VARIABLES
from ...table.calls import CALLS, Call, format_calls
from ...table.errors import InvalidValueError
from ..conditions.binding import Binder
from ..conditions.nodes import TRUE
from .suits import Suits, completions, strain_of


class ClashError(InvalidValueError):
    """Two conventions that cannot be played together are both switched on."""


def refuse_clashes(binder: Binder, options: Mapping[str, OptionValue]) -> None:
    owners: dict[tuple[Call, ...], Claim] = {}
    for claim in binder.system.claims:
        if all(binder.condition(condition, {}) is TRUE for condition in claim.when):
            for auction in _auctions(claim):
                owner = owners.setdefault(auction, claim)
                if owner.place.file != claim.place.file:
                    both = f"{_switches(owner, options)} and {_switches(claim, options)}"
                    raise ClashError(f"{both} both want {_described(auction)}: change one of them")


def _auctions(claim: Claim) -> Iterator[tuple[Call, ...]]:
    for specs in claim.auctions:
        for suits in completions((), frozenset(spec.strain for spec in specs if spec.strain in VARIABLES)):
            yield tuple(_call(spec, suits) for spec in specs)


def _call(spec: CallSpec, suits: Suits) -> Call:
    return Call.bid(spec.number, strain_of(spec.strain, suits)) if spec.strain else CALLS[spec.number]


def _switches(claim: Claim, options: Mapping[str, OptionValue]) -> str:
    """The settings in the claim's own condition, or else in its file's `when`; or else the file's name."""
    names = (part.value for condition in claim.when[-1:] for part in condition.walk() if part.kind == "name")
    settings = [f"{name}={format_value(options[name])}" for name in dict.fromkeys(names) if name in options]
    return " with ".join(settings) or claim.place.file.name


def _described(auction: tuple[Call, ...]) -> str:
    *before, call = auction
    return f"{call} after {format_calls(before)}" if before else f"the {call} opening"
