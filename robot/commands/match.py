"""Two systems meet at two tables."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

import click

from ..api.partnerships import load_rulebook
from ..games.solver import require_solver
from ..judgement.deciding import Judgement
from ..judgement.settings import Simulation
from ..table.errors import InvalidValueError
from ..workbench.matches import report
from ..workbench.matches.bidders import Bidder
from ..workbench.matches.boards import SHIPPED_DEALS, MatchBoard, fresh_boards, solved_boards
from ..workbench.matches.playing import Match
from ..workbench.matches.tally import GROUPINGS, Tally
from ..workbench.running import Runner, batched
from . import options
from .console import show, show_json
from .progress import INTERRUPTED, progress_bar

DEFAULT_BOARDS = 2000
_BATCH = 20
_POSITIVE, _COUNT = options.WholeNumber(1, 10**9), options.WholeNumber(0, 10**9)

match_options = options.together(
    click.option("--boards", type=_POSITIVE, metavar="N", help="2,000 unless given, or all of --deals."),
    click.option("--deals", metavar="FILE", help="Solved deals to play, in place of the shipped ones."),
    click.option("--fresh", is_flag=True, help="Deal new boards from --seed, and solve them."),
    click.option("--skip", type=_COUNT, default=0, metavar="N", help="Leave out the first N deals."),
    click.option("--no-guards", is_flag=True, help="Leave out the guard figures: over twice as fast."),
    click.option("--top", type=_COUNT, default=15, metavar="N", help="Rows in a table; 15 unless given."),
    click.option(
        "--show",
        "watched",
        multiple=True,
        metavar="TEXT",
        help="Print the worst boards of the rows that hold TEXT. May be repeated.",
    ),
    click.option(
        "--worst", type=_POSITIVE, default=5, metavar="N", help="Boards for each --show; 5 unless given."
    ),
    click.option(
        "--board",
        "numbers",
        type=_POSITIVE,
        multiple=True,
        metavar="N",
        help="Play and print only this board. May be repeated.",
    ),
    options.settings,
    options.simulation,
    options.seed,
    options.workers,
    options.as_json,
)


@click.command("match")
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@options.opponent_settings
@match_options
def command(first: str, second: str, **given: Any) -> None:
    """Play system A against system B at two tables, and say where A lost.

    The figures are A's gain. --set is for A, and --opponents-set for B. Both bid by the book
    unless given --judgement; --opponents-set judgement=off then keeps B to it.

    \b
    Examples:
      bridge-robot match mine.yaml sayc
      bridge-robot match sayc two-over-one --boards 500 --show "missed game"
      bridge-robot match sayc two-over-one --board 17
    """
    sides = (first, given["options"]), (second, given["opponent_options"])
    ours, theirs = (bidder_named(name, settings, judgement_asked(given)) for name, settings in sides)
    run(ours, theirs, given)


def bidder_named(name: str, settings: dict[str, str], judgement: Judgement | None = None) -> Bidder:
    title = " ".join([name, *(f"{option}={value}" for option, value in settings.items())])
    return Bidder(title, load_rulebook(name, settings, judgement is not None), judgement)


def judgement_asked(given: dict[str, Any]) -> Judgement | None:
    return Judgement(Simulation.parse(given["scoring"], given["effort"])) if given["judgement"] else None


def run(first: Bidder, second: Bidder, given: dict[str, Any]) -> None:
    """Play and print a match as `match_options` ask."""
    match = Match(first, second, guards=not given["no_guards"] and not given["numbers"])
    if given["numbers"]:
        return _show_boards(match, given)
    wanted = given["boards"] or (None if given["deals"] else DEFAULT_BOARDS)
    boards = islice(_boards(given), given["skip"], wanted and given["skip"] + wanted)
    batches = Runner(given["jobs"], given["cluster"]).map(
        match, batched(boards, 2 if given["fresh"] or given["judgement"] else _BATCH)
    )
    tally, stopped = Tally(given["watched"], given["worst"]), None
    try:
        with closing(batches), progress_bar("boards", wanted) as bar:
            for batch in batches:
                for result in batch:
                    tally.add(result)
                bar.set_postfix_str(f"{tally.imps.value:+.2f} IMPs a board", refresh=False)
                bar.update(len(batch))
    except KeyboardInterrupt:
        stopped = f"Stopped after {tally.imps.count:,} boards."
        click.echo(stopped, err=True)
    played = tally.imps.count
    if played:
        _show_tally(match, tally, given)
    if stopped:
        raise click.exceptions.Exit(INTERRUPTED)
    if not played:
        raise InvalidValueError(
            f"{_source(given)} has no deals{' after those skipped' * bool(given['skip'])}"
        )
    if given["boards"] and played < given["boards"]:
        click.echo(f"{_source(given)} ran out after {played:,} boards; see --deals and --fresh.", err=True)


def _source(given: dict[str, Any]) -> str:
    return str(given["deals"] or "The shipped file")


def _boards(given: dict[str, Any]) -> Iterator[MatchBoard]:
    if not given["fresh"]:
        return solved_boards(given["deals"] or SHIPPED_DEALS)
    if given["deals"]:
        raise InvalidValueError("give --deals or --fresh, not both")
    require_solver()
    return fresh_boards(options.seed_or_new(given["seed"]))


def _show_boards(match: Match, given: dict[str, Any]) -> None:
    numbers = given["numbers"]
    found = {board.number: board for board in islice(_boards(given), max(numbers)) if board.number in numbers}
    if max(numbers) not in found:
        raise InvalidValueError(f"{_source(given)} has no board {max(numbers)}")
    for result in match([found[number] for number in numbers]):
        show_json(report.board_json(result)) if given["as_json"] else show(
            report.board_text(match, result) + "\n"
        )


def _show_tally(match: Match, tally: Tally, given: dict[str, Any]) -> None:
    for text, worst in tally.worst.items():
        if not worst:
            click.echo(f"No row holds {text!r}.", err=True)
    shown = [result for worst in tally.worst.values() for result in worst]
    if given["as_json"]:
        for record in (report.summary_json(match, tally, given["top"]), *map(report.board_json, shown)):
            show_json(record)
    else:
        show(
            report.summary_text(match, tally),
            *(report.groups_text(tally, by, given["top"]) for by in GROUPINGS),
            *(report.board_text(match, result) for result in shown),
        )
