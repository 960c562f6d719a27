"""One page for the opponents: the openings, the defence, and the calls that will be alerted."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from textwrap import shorten
from typing import NamedTuple

from ...engine.auction.position import Position
from ...engine.conditions.nodes import FALSE
from ...engine.tables.rulebook import Rulebook
from ...engine.tables.suits import completions
from ...explain.meanings import Meaning, meaning_of
from ...explain.shown import whole_points
from ...explain.words import span
from ...language.syntax import Rule, Section, variables_in
from ...table.calls import PASS, Call
from ...table.seats import Seat
from ...table.strains import SUITS
from ...table.templating import template
from ..disclosure import disclosure_of
from ..holders import outlets, share_of
from .contents import agreements, commonest, first_of, general_tables, heading, spoken

_AUCTIONS = 400
_MOST_OPENINGS, _MOST_RESPONSES, _MOST_DEFENCES, _MOST_CALLS = 14, 7, 5, 9
_MOST_LATER, _MOST_LEADS, _LONGEST_ABOUT = 20, 20, 400
_OPEN_ENDED, _LONG = 22, 3
_CLOSE_SECOND = 0.6


class _Entry(NamedTuple):
    """Calls that share a meaning."""

    calls: str
    alert: bool
    name: str
    points: str


class _Opening(NamedTuple):
    entry: _Entry
    descriptions: list[str]
    over: str
    responses: list[_Entry]


def render(rulebook: Rulebook, opponents: Rulebook, auctions: int | None) -> str:
    positions = list(islice(commonest(rulebook, opponents), auctions or _AUCTIONS))
    mentioned: set[str] = set()
    return template("card.html").render(
        title=rulebook.system.title,
        about=shorten(rulebook.system.about, _LONGEST_ABOUT, placeholder="…"),
        openings=_openings(first_of(rulebook, opponents), mentioned),
        defence=_defence(positions, mentioned),
        later=_later(positions, mentioned),
        questions=_questions(rulebook, mentioned),
        leads=_carding(rulebook, "leads", lambda rule: rule.call.kind != "suit"),
        signals=_carding(rulebook, "follow", lambda rule: rule.flags.alert),
    )


def _meanings(position: Position) -> list[Meaning]:
    shares: dict[Call, dict[str, float]] = {}
    cells = outlets(position)
    for candidate in agreements(position):
        names = shares.setdefault(candidate.call, {})
        names[candidate.name] = names.get(candidate.name, 0) + share_of(cells[candidate]) * (
            not candidate.fallback
        )
    return [
        _disclosed(position.after(call), _usual_name(names))
        for call, names in sorted(shares.items())
        if call is not PASS
    ]


def _disclosed(after: Position, name: str) -> Meaning:
    meaning, told = meaning_of(after, Seat.NORTH), disclosure_of(after)
    name = f"{name}: {told.own_words}" if told.own_words and told.own_words != name else name
    promised = meaning.promised | {"hcp": whole_points(after.reading.promised)}
    return replace(meaning, meaning=name + " (announced)" * told.is_announced, promised=promised)


def _usual_name(shares: dict[str, float]) -> str:
    """There is room for the name that takes most hands, and for the next only if it comes close."""
    names = sorted(shares, key=lambda name: -shares[name])
    rivals = [name for name in names[1:2] if shares[name] > _CLOSE_SECOND * shares[names[0]]]
    return ", or ".join([names[0], *rivals])


def _grouped(meanings: Iterable[Meaning], *, by_level: bool = False) -> list[list[Meaning]]:
    groups: dict[object, list[Meaning]] = {}
    for meaning in meanings:
        groups.setdefault((meaning.meaning, meaning.alert, by_level and meaning.call.level), []).append(
            meaning
        )
    return list(groups.values())


def _openings(start: Position, mentioned: set[str]) -> list[_Opening]:
    rows = []
    for group in _grouped(_meanings(start), by_level=True)[:_MOST_OPENINGS]:
        responses = []
        for opening in group:
            after = start.after(opening.call)
            if PASS in after.auction.legal_calls and not (partner := after.after(PASS)).is_over:
                responses.append(_meanings(partner) if partner.turn is start.turn.partner else [])
        # Openings share a row, so a response is given as it stands over the last of them.
        special = [
            g for g in _grouped(responses[-1] if responses else ()) if g[0].alert or g[0].forcing == "game"
        ]
        over = group[-1].call.pretty if special and len(group) > 1 else ""
        entries = list(map(_entry, special[:_MOST_RESPONSES]))
        mentioned.update((group[0].meaning, *(entry.name for entry in entries)))
        rows.append(_Opening(_entry(group), _descriptions(group), over, entries))
    return rows


def _descriptions(group: list[Meaning]) -> list[str]:
    """One line where the calls promise the same length in their own suits, else one for each."""
    lengths = {m.promised.get(str(m.call.strain), (0, 0)) for m in group}
    lows, high = {low for low, _ in lengths}, max(high for _, high in lengths)
    if len(group) == 1:
        return [_description(group[0])]
    if len(lows) == 1 and (low := min(lows)) >= _LONG and len({m.forcing for m in group}) == 1:
        return [", ".join(filter(None, (_points(group), f"{_length(low, high)} cards", *_force(group[0]))))]
    return [f"{meaning.call.pretty}: {_description(meaning)}" for meaning in group]


def _length(low: int, high: int) -> str:
    return span(low, high if high <= low + 1 else None)


def _force(meaning: Meaning) -> list[str]:
    return [notice for notice in meaning.notices if notice.startswith("forcing")]


def _description(meaning: Meaning) -> str:
    lengths = [
        f"{_length(low, high)}{suit.symbol}"
        for suit in SUITS[::-1]
        for low, high in [meaning.promised[str(suit)]]
        if low >= _LONG or (low and suit is meaning.call.strain)
    ]
    is_flat = not lengths and all(meaning.promised[str(suit)][0] >= 2 for suit in SUITS)
    return ", ".join(filter(None, (_points([meaning]), *lengths, "balanced" * is_flat, *_force(meaning))))


def _points(group: list[Meaning]) -> str:
    low, high = min(m.promised["hcp"][0] for m in group), max(m.promised["hcp"][1] for m in group)
    is_open = high >= _OPEN_ENDED and high > low + 4
    return "" if is_open and not low else span(low, None if is_open else high)


def _shared_lengths(group: list[Meaning]) -> list[str]:
    least = {suit: min(meaning.promised[str(suit)][0] for meaning in group) for suit in SUITS[::-1]}
    return [f"{low}+{suit.symbol}" for suit, low in least.items() if low > _LONG]


def _entry(group: list[Meaning]) -> _Entry:
    calls: list[Call] = [meaning.call for meaning in group]
    words = re.sub(
        r"(\d)(\W(?: \1\W)+)", lambda m: m[1] + re.sub(r" \d", "", m[2]), " ".join(c.pretty for c in calls)
    )
    words = words.replace("Redouble", "Rdbl").replace("Double", "Dbl")
    return _Entry(
        words,
        group[0].alert,
        group[0].meaning,
        ", ".join(filter(None, (_points(group), *_shared_lengths(group)))),
    )


def _defence(positions: list[Position], mentioned: set[str]) -> list[tuple[str, list[_Entry]]]:
    by_table: dict[object, Position] = {}
    for position in positions:
        if len(position.auction.calls) == 1 and not position.facts.we.actions and position.facts.they.actions:
            tables = [candidate.table for candidate in agreements(position)]
            by_table.setdefault(max(tables, key=tables.count), position)
    rows = []
    for position in sorted(list(by_table.values())[:_MOST_DEFENCES], key=lambda p: p.auction.calls):
        groups = _grouped(_meanings(position))
        kept = sorted(groups, key=lambda group: not group[0].alert)[:_MOST_CALLS]
        mentioned.update(group[0].meaning for group in kept)
        rows.append((heading(position), [_entry(group) for group in groups if group in kept]))
    return rows


def _later(positions: list[Position], mentioned: set[str]) -> list[tuple[str, _Entry]]:
    """Each convention once, in the commonest auction that has it. Answers to one are left out."""
    entries = []
    for position in positions:
        if position.facts.partner.artificial or not spoken(position):
            continue
        for group in _grouped(meaning for meaning in _meanings(position) if meaning.alert):
            if group[0].meaning not in mentioned:
                mentioned.add(group[0].meaning)
                auction = heading(position).replace(" – ", "–").replace("Double", "Dbl")
                entries.append((auction, _entry(group[:1])))
    return entries[:_MOST_LATER]


def _questions(rulebook: Rulebook, mentioned: set[str]) -> list[str]:
    rules = (
        rule
        for table in rulebook.system.tables
        for rule in filter(rulebook.has, table.rules)
        if rule.flags.asks
    )
    by_label: dict[str, list[str]] = {}
    for rule in rules:
        by_label.setdefault(rule.flags.asks[0].name, []).append(rule.name)
    unmentioned = (names[0] for names in by_label.values() if mentioned.isdisjoint(names))
    return list(dict.fromkeys(re.sub(r"\{\w+\}", "the suit", name) for name in unmentioned))[:_MOST_LATER]


def _carding(rulebook: Rulebook, section: Section, wanted: Callable[[Rule], bool]) -> list[str]:
    """The names of the rules that the options leave in play."""
    rules = (
        rule
        for _, tables in general_tables(rulebook)
        for table, rules in tables
        if table.section == section
        for rule in filter(wanted, rules)
        if any(
            rulebook.binder.condition(rule.condition, dict(suits)) is not FALSE
            for suits in completions((), variables_in(rule.condition))
        )
    )
    return list(dict.fromkeys(rule.name for rule in rules))[:_MOST_LEADS]
