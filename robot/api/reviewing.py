"""Review boards, each pair by its own system."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache

from ..formats.board import Board
from ..formats.errors import DamagedBoardError
from ..formats.scoring import scoring_of
from ..judgement.deciding import Judgement
from ..judgement.settings import Simulation
from ..language.catalogue import DEFAULT_SYSTEM
from ..language.loader import load_system
from ..language.syntax import System
from ..table.errors import IllegalCallError, InvalidValueError, did_you_mean, quoted
from ..table.seats import SEATS, Seat
from ..workbench.review.boards import Pair, Review, review_board
from ..workbench.review.names import seats_of, shipped_system_in
from .partnerships import rulebooks_of
from .robots import SystemName

SYSTEM_TAGS = ("BidSystemNS", "BidSystemEW")
_NAMES_KEPT, _NAMES_LISTED = 1000, 12


def review(
    boards: Board | Iterable[Board],
    system: SystemName | None = None,
    options: Mapping[str, object] | None = None,
    *,
    opponents: SystemName | None = None,
    opponent_options: Mapping[str, object] | None = None,
    seat: Seat | str | None = None,
    player: str | None = None,
    solve: bool = False,
    book: bool = False,
    scoring: str | None = None,
    effort: str | None = None,
    on_damage: Callable[[DamagedBoardError], object] | None = None,
) -> Iterator[Review]:
    """A review of each board that has calls: of every seat, or of one seat or player.

    `system` is that seat's or player's, or else North-South's. A system that is not given is the one that
    the board names, or else the default. `solve` adds par and double-dummy scores, and needs the solver.
    `scoring` that is not given is that of the board's Scoring tag.
    A board whose auction is illegal under the system's laws is passed to `on_damage`, or else raised.
    """
    seats = SEATS if seat is None else (Seat.parse(str(seat)),)
    pairs = _pairing(system, options, opponents, opponent_options)
    simulation = None if book else Simulation.parse(scoring, effort)
    names: dict[str, None] = {}
    is_found = False
    for board in [boards] if isinstance(boards, Board) else boards:
        chosen = [s for s in seats if player is None or s in seats_of(player, board.players)]
        is_found |= bool(chosen)
        if not is_found and len(names) < _NAMES_KEPT:
            names |= dict.fromkeys(filter(None, (board.players[s] for s in seats)))
        if not chosen or not board.calls:
            continue
        side = chosen[0].side
        both = pairs(board.tag(SYSTEM_TAGS[side]), board.tag(SYSTEM_TAGS[1 - side]))
        decide = simulation and Judgement(Simulation.parse(simulation.scoring or scoring_of(board), effort))
        try:
            reviewed = review_board(board, both[::-1] if side else both, chosen, solve, decide)
        except (IllegalCallError, InvalidValueError) as error:
            damage = DamagedBoardError(f"board {board.number or '?'}: {error}", board.line)
            if on_damage is None:
                raise damage from None
            on_damage(damage)
        else:
            yield reviewed
    if player is not None and not is_found:
        raise InvalidValueError(f"no player is called {quoted(player)}{_hint(player, list(names))}")


def _pairing(
    system: SystemName | None,
    options: Mapping[str, object] | None,
    opponents: SystemName | None,
    opponent_options: Mapping[str, object] | None,
) -> Callable[[str, str], tuple[Pair, Pair]]:
    """From what a board says that we and they play, to the two pairs."""

    @cache
    def load(name: SystemName) -> System:
        return name if isinstance(name, System) else load_system(name)

    def pairs(our_tag: str, their_tag: str) -> tuple[Pair, Pair]:
        ours, theirs = system or shipped_system_in(our_tag), opponents or shipped_system_in(their_tag)
        our_book, their_book = rulebooks_of(
            load(ours or DEFAULT_SYSTEM),
            options or {},
            load(theirs or system or DEFAULT_SYSTEM),
            opponent_options or {},
        )
        return (
            Pair(our_book, "" if ours else our_tag, bool(ours)),
            Pair(their_book, "" if theirs else their_tag, bool(theirs)),
        )

    return pairs


def _hint(player: str, names: list[str]) -> str:
    if not names:
        return ": the boards name no players"
    some = ", ".join(map(quoted, names[:_NAMES_LISTED])) + ", …" * (len(names) > _NAMES_LISTED)
    return did_you_mean(player, filter(str.isprintable, names)) or f": the players are {some}"
