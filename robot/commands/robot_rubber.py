"""`rubber --robots`: four robots play a rubber out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from ..api.robots import Robot
from ..api.rubbers import Played, play_rubber
from ..explain import layout
from ..games.registry import laws_named, laws_set
from ..games.result_text import format_play
from ..games.scorer import Scorer
from ..games.sheet_text import format_sheet, sheet_json
from ..language.catalogue import DEFAULT_SYSTEM, shipped_file
from ..language.loader import load_system
from ..language.options import option_name
from ..language.syntax import System
from ..table.calls import PASS
from ..table.errors import InvalidValueError
from ..table.seats import SEATS, Seat
from .console import show, show_json
from .options import seed_or_new


def play(
    laws: str | None, settings: Sequence[str], players: str | None, as_json: bool, table: Mapping[str, Any]
) -> None:
    robot, scorer = _seated(laws, settings, table)
    if players is not None:
        scorer.read(f"players {players}")
    dealer = Seat.parse(table["dealer"] or "N")
    if table["dealer"] and scorer.sheet.laws.name == "chicago":
        scorer.read(f"set first_dealer={dealer.letter}")
    sheet, boards = scorer.sheet, []
    for played in play_rubber(robot, sheet, Random(seed_or_new(table["seed"])), dealer):
        if as_json:
            hands = {seat.letter: scorer.players[player] for seat, player in played.players.items()}
            boards.append(played.bid.to_json() | {"players": hands})
        else:
            show(_deal_text(sheet.deal_number(len(sheet.rows) - 1), played, scorer) + "\n")
    if as_json:
        show_json(sheet_json(sheet, scorer.headings) | {"boards": boards})
    else:
        show(format_sheet(sheet, scorer.headings, scorer.players))


def system_and_game(name: str | None, laws: str | None) -> tuple[System, str]:
    """A game's own system bids unless another is named. A duplicate system is scored as rubber bridge."""
    asked = None if laws is None else laws_set(laws, ()).name
    system = load_system(name or (asked if asked and shipped_file(asked) else DEFAULT_SYSTEM))
    game = "rubber" if system.laws == "duplicate" else system.laws
    if (asked, game) == ("chicago", "rubber"):
        game = "chicago"
    if asked not in (None, game):
        raise InvalidValueError(f"{system.name} plays a rubber under the {game} laws, not {asked}")
    return system, game


def _seated(laws: str | None, settings: Sequence[str], table: Mapping[str, Any]) -> tuple[Robot, Scorer]:
    system, game = system_and_game(table["system"], laws)
    given, of_the_laws = _pairs(settings), laws_named(game).known_options
    ours = {name: value for name, value in given.items() if name in system.options or name not in of_the_laws}
    robot = Robot(
        system,
        ours,
        opponents=table["opponents"],
        opponent_options=_pairs(table["their_settings"]),
        book=table["book"],
        scoring="rubber",
    )
    scorer = Scorer()
    scorer.read(f"laws {game}")
    for name, value in {**robot.rulebook.options, **given}.items():
        if name in of_the_laws:
            scorer.read(f"set {name}={value}")
    return robot, scorer


def _pairs(settings: Sequence[str]) -> dict[str, str]:
    parts = (setting.partition("=") for setting in settings)
    return {option_name(name): value if equals else "on" for name, equals, value in parts}


def _deal_text(number: int, played: Played, scorer: Scorer) -> str:
    bid, result = played.bid, played.result
    names = {
        seat: scorer.players[played.players[seat]] if seat in played.players else "Dummy" for seat in SEATS
    }
    width = max(map(len, names.values()))
    heading = f"Deal {number}. {names[bid.conditions.dealer]} deals. {layout.conditions_line(bid.conditions)}"
    lines = [heading.strip()]
    if bid.thrown_in:
        contracts = (str(earlier.auction.contract or "passed out") for earlier in bid.thrown_in)
        lines.append(f"Short of game, and redealt unshuffled: {', '.join(contracts)}.")
    lines += [f"  {names[seat]:{width}}  {bid.deal[seat].pretty}" for seat in SEATS]
    lines.append(f"  Auction: {bid.auction}")
    for seat, answer in zip(bid.auction.callers, bid.answers, strict=True):
        if answer.call is not PASS:
            lines.append(
                f"    {names[seat]:{width}}  {layout.call_line(None, answer.call, answer.meaning, ())}"
            )
    if result is None:
        return "\n".join([*lines, "  Passed out."])
    declarer = result.contract.declarer
    outcome = f"{format_play(result)}, {played.score.net(declarer):+}"
    return "\n".join([*lines, f"  {scorer.players[declarer]} {outcome}{', game' * bool(played.score.game)}."])
