"""Scores laid out as on a score pad, and as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ..table.seats import Seat
from .result_text import format_play
from .results import Entry, Result, Score, counted
from .sheet import ChicagoSheet, Row, Sheet

Headings = Mapping[Seat, str]


class _Pad:
    """Columns of figures, each row with a remark on its right."""

    def __init__(self, headings: Headings) -> None:
        self.widths = {seat: max(len(heading), 6) for seat, heading in headings.items()}
        self.lines: list[str] = []
        self.row(headings)

    def row(self, cells: Mapping[Seat, object], remark: str = "") -> None:
        columns = (f"{cells.get(seat, ''):>{width}}" for seat, width in self.widths.items())
        self.lines.append(f" {' | '.join(columns)}   {remark}".rstrip())

    def entries(self, entries: Iterable[Entry], prefix: str = "") -> None:
        for entry in entries:
            self.row(dict.fromkeys(entry.seats, entry.points), prefix + entry.label)

    def rule(self, mark: str, remark: str = "") -> None:
        self.lines.append(
            f"{'+'.join(mark * (width + 2) for width in self.widths.values())}  {remark}".rstrip()
        )


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def format_score(result: Result, score: Score, headings: Headings, *, has_line: bool) -> str:
    pad = _Pad(headings)
    pad.rule("-")
    pad.entries(entry for entry in score.entries if not entry.below)
    if has_line:
        pad.rule("=", "the line")
        pad.entries(entry for entry in score.entries if entry.below)
    title = result.contract.bid.pretty + "X" * result.contract.doubled
    if result.tricks is not None:
        title += f", {counted(result.tricks, 'trick')}"
    notes = [*map(_sentence, score.notes)]
    if score.game:
        notes.append(
            "Game to the " + ("declarer." if result.contract.declarer in score.game else "defenders.")
        )
    net = score.net(result.contract.declarer)
    total = f"Total: {net:+} to the declaring side" if net else "Total: 0"
    return "\n".join([title, "", *pad.lines, "", *notes, total])


def format_sheet(sheet: Sheet, headings: Headings, players: Headings) -> str:
    laws = sheet.laws
    changed = [
        f"{name}={ ({True: 'on', False: 'off'}[value] if isinstance(value, bool) else value) }"
        for name, option in laws.known_options.items()
        if (value := laws.options[name]) != option.default
    ]
    title = f"Laws: {', '.join([laws.name, *changed])}"
    deals = [
        (f"{sheet.deal_number(n)}. {_describe(row, players)}: ", row) for n, row in enumerate(sheet.rows)
    ]
    pad = _Pad(headings)
    pad.rule("-")
    for prefix, row in deals:
        pad.entries((entry for entry in row.score.entries if not entry.below), prefix)
        if not row.score.entries:
            pad.row({}, prefix + "no score")
    pad.entries(sheet.unfinished_entries)
    if laws.has_games:
        pad.rule("=", "the line")
        for prefix, row in deals:
            pad.entries((entry for entry in row.score.entries if entry.below), prefix)
            if row.score.game:
                pad.rule("-", f"game to {_named(row.score.game, headings)}")
    pad.rule("=")
    pad.row({seat: sheet.total(seat) for seat in headings}, "total")
    if laws.has_games and not laws.has_partnerships:
        pad.row({seat: f"{sheet.balance(seat):+}" for seat in headings}, "settled with each of the others")
    notes = [f"Deal {n}: {note}." for n, row in enumerate(sheet.rows, 1) for note in row.score.notes]
    return "\n".join([title, "", *pad.lines, "", *notes, *_standing(sheet, headings, players)])


def _describe(row: Row, players: Headings) -> str:
    if row.result is None:
        return "passed out"
    declarer, partner = row.result.contract.declarer, row.result.partner
    company = "" if partner is None or partner is declarer else f" with {players[partner]}"
    revoked = " before the revoke penalty" if any(row.result.revokes) else ""
    return f"{players[declarer]} {format_play(row.result)}{company}{revoked}"


def _named(seats: Sequence[Seat], headings: Headings) -> str:
    *others, last = (heading for seat, heading in headings.items() if seat in seats)
    return f"{', '.join(others)} and {last}" if others else last


def _standing(sheet: Sheet, headings: Headings, players: Headings) -> list[str]:
    lines = []
    games = "-".join(str(sheet.games(seat)) for seat in headings)
    if isinstance(sheet, ChicagoSheet):
        lines.append(_next_deal(sheet, headings, players))
    elif sheet.is_over:
        lines.append(f"Rubber to {headings[max(headings, key=sheet.games)]}, games {games}.")
    elif sheet.laws.has_games:
        part_scores = "-".join(str(sheet.part_score(seat)) for seat in headings)
        conditions = sheet.conditions()
        vulnerable = [seat for seat in headings if sheet.laws.is_vulnerable(conditions, seat)]
        suffix = f", {_named(vulnerable, headings)} vulnerable" if vulnerable else ""
        lines.append(f"Unfinished: games {games}, part scores {part_scores}{suffix}.")
    totals = sorted({sheet.total(seat) for seat in headings}, reverse=True)
    if len(totals) == 1:
        return [*lines, "The totals are level."]
    leaders = [seat for seat in headings if sheet.total(seat) == totals[0]]
    verb = "Won" if sheet.is_over else "Ahead"
    return [*lines, f"{verb} on points: {_named(leaders, headings)}, by {totals[0] - totals[1]}."]


def _next_deal(sheet: ChicagoSheet, headings: Headings, players: Headings) -> str:
    if sheet.is_over:
        return f"Over after {counted(sheet.deals_played, 'deal')}."
    conditions = sheet.conditions()
    vulnerable = [seat for seat in headings if conditions.vul.includes(seat)]
    state = f"{_named(vulnerable, headings) if vulnerable else 'nobody'} vulnerable"
    state += ", part scores {}-{}".format(*conditions.score) * any(conditions.score)
    return f"Deal {sheet.deals_played + 1} is next: {players[conditions.dealer]} deals, {state}."


def _entries_json(entries: Iterable[Entry], headings: Headings) -> list[dict[str, object]]:
    return [
        {
            "to": [heading for seat, heading in headings.items() if seat in entry.seats],
            "line": "below" if entry.below else "above",
            "points": entry.points,
            "for": entry.label,
        }
        for entry in entries
    ]


def score_json(result: Result | None, score: Score, headings: Headings) -> dict[str, object]:
    return {
        "contract": result and str(result.contract),
        "declarer": result and result.contract.declarer.letter,
        "tricks": result and result.tricks,
        "total": score.net(result.contract.declarer) if result else 0,
        "game": bool(score.game),
        "items": _entries_json(score.entries, headings),
        "notes": list(score.notes),
    }


def sheet_json(sheet: Sheet, headings: Headings) -> dict[str, object]:
    figures = {
        "games": sheet.games,
        "part_scores": sheet.part_score,
        "totals": sheet.total,
        "balances": sheet.balance,
    }
    return {
        "laws": sheet.laws.name,
        "over": sheet.is_over,
        **{
            key: {heading: figure(seat) for seat, heading in headings.items()}
            for key, figure in figures.items()
        },
        "deals": [score_json(*row, headings) for row in sheet.rows],
        "unfinished": _entries_json(sheet.unfinished_entries, headings),
    }
