"""A match's figures and boards, as text and as JSON."""

from __future__ import annotations

from typing import Any

from ...explain import layout
from ...games.auction import Auction
from ...games.laws import Laws
from ...table.calls import PASS, format_calls
from ...table.seats import SEATS
from ...table.strains import STRAINS
from .kinds import kind_of
from .playing import BoardResult, Match, TableResult
from .tally import GROUPINGS, Group, Mean, Tally

_TITLES = {
    "rule": "By the rule at which the auctions parted",
    "auction": "By the auction up to the parting",
    "kind": "By kind of swing",
}


def summary_text(match: Match, tally: Tally) -> str:
    count = tally.imps.count
    lines = [
        f"{match.first.name} against {match.second.name}, {count:,} board{'s' * (count != 1)}, double dummy",
        _figure("IMPs a board", tally.imps) + "  (95% interval)" * (count > 1),
    ]
    if match.guards:
        lines += [
            _figure("failing contracts doubled", tally.doubled),
            _figure("silent opponents", tally.silent),
        ]
    return "\n".join([*lines, f"The auctions parted on {tally.parted:,}."])


def _figure(name: str, mean: Mean) -> str:
    margin = "" if mean.margin is None else f" ±{mean.margin:.2f}"
    return f"  {name:26}{mean.value:{'+6.2f' if mean.total else '6.2f'}}{margin}"


def groups_text(tally: Tally, by: str, top: int) -> str:
    ranked = tally.ranked(by)
    if not ranked or not top:
        return ""
    shown = ranked if by == "kind" else ranked[:top]
    lines = [f"{'Net':>6}{'Lost':>6}{'Won':>6}{'Boards':>7}  {'Worst boards':21}{_TITLES[by]}"]
    for name, group in shown:
        samples = " ".join(str(number) for _, number in group.samples)
        calls = f"; they chose {_calls(group)}" if by == "rule" else ""
        lines.append(f"{group.net:+6}{group.lost:6}{group.won:6}{group.boards:7}  {samples:20} {name}{calls}")
    if rest := [group for _, group in ranked[len(shown) :]]:
        net, lost, won, boards = map(sum, zip(*((g.net, g.lost, g.won, g.boards) for g in rest), strict=True))
        lines.append(f"{net:+6}{lost:6}{won:6}{boards:7}  {'':21}{len(rest):,} more")
    return "\n".join(lines)


def _calls(group: Group) -> str:
    return ", ".join(
        f"{call} ×{count}" if count > 1 else call for call, count in group.instead.most_common(3)
    )


def summary_json(match: Match, tally: Tally, top: int) -> dict[str, Any]:
    def row(by: str, name: str, group: Group) -> dict[str, Any]:
        figures = {"boards": group.boards, "net": group.net, "lost": group.lost, "won": group.won}
        return {by: name, **figures, "samples": [number for _, number in group.samples]}

    guards = {"doubled": tally.doubled, "silent": tally.silent}
    return {
        "first": match.first.name,
        "second": match.second.name,
        "boards": tally.imps.count,
        **tally.imps.to_json(),
        **{name: mean.to_json() if match.guards else None for name, mean in guards.items()},
        "parted": tally.parted,
        **{
            f"by_{by}": [row(by, *pair) for pair in tally.ranked(by)[: None if by == "kind" else top]]
            for by in GROUPINGS
        },
    }


def board_text(match: Match, result: BoardResult) -> str:
    board, conditions = result.board, result.board.conditions
    heading = (
        f"Board {board.number}: {result.imps:+} IMPs, {kind_of(result)}. Dealer {conditions.dealer}. "
        f"{layout.conditions_line(conditions) or 'None vulnerable'}."
    )
    hands = layout.deal_lines(board.deal).split("\n")
    if board.tricks:
        hands = [
            f"{line}    " + " ".join(f"{strain.symbol}{board.tricks[seat][strain]:<2}" for strain in STRAINS)
            for seat, line in zip(SEATS, hands, strict=True)
        ]
    names = (match.first.name, match.second.name)
    tables = (_table_text(result, side, names[side], names[1 - side]) for side in (0, 1))
    return "\n".join([heading, *map(str.rstrip, hands), *tables])


def _table_text(result: BoardResult, index: int, north_south: str, east_west: str) -> str:
    table = result.tables[index]
    auction = Auction(Laws(), result.board.conditions.dealer).extended(c.call for c in table.choices)
    outcome = layout.contract_line(auction)
    if table.contract:
        outcome += f" {table.tricks} tricks, North-South {table.score:+}."
    lines = [f"  North-South {north_south}, East-West {east_west}: {auction}. {outcome}"]
    for turn, (seat, choice) in enumerate(zip(auction.callers, table.choices, strict=True)):
        parts = turn == result.parting
        has_words = bool(choice.rule) or seat.side == index
        if parts or (has_words and (choice.call is not PASS or seat.side == index)):
            words = f"{choice.meaning}  {choice.rule}" if has_words else ""
            lines.append(f"  {'>' if parts else ' '} {seat.letter} {choice.call:4}{words}".rstrip())
    return "\n".join(lines)


def board_json(result: BoardResult) -> dict[str, Any]:
    board = result.board
    return {
        "board": board.number,
        "dealer": board.conditions.dealer.letter,
        "vul": board.conditions.vul.value,
        "deal": str(board.deal),
        "imps": result.imps,
        "kind": kind_of(result),
        "tables": [_table_json(table) for table in result.tables],
    }


def _table_json(table: TableResult) -> dict[str, Any]:
    return {
        "auction": format_calls(choice.call for choice in table.choices),
        "rules": [choice.rule for choice in table.choices],
        "contract": table.contract and str(table.contract),
        "declarer": table.contract and table.contract.declarer.letter,
        "tricks": table.contract and table.tricks,
        "score": table.score,
    }
