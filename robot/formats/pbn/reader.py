"""A PBN file as boards: what each game takes from those before it, and what is kept of a damaged one."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ..board import LAWS_TAG, Board
from ..errors import DamagedBoardError
from ..lines import Lines
from ..neighbours import Record, compared
from ..notation import board_number
from .game import Game
from .grouping import Group, groups
from .scanner import PLAYERS, SECTIONS, Item

_MAX_INHERITED = 1000
_NEVER_IN_A_HEADING = frozenset(("Dealer", "Vulnerable", "Declarer", "Result", "Score"))
_OF_THE_BOARD = (
    *("Event", "Site", "Date", "Board", "Dealer", "Vulnerable", "Deal", "Scoring"),
    *("PartScore", "Games", "ScoreRubberHistory", LAWS_TAG),
)


def read(lines: Lines) -> Iterator[Board | DamagedBoardError]:
    return compared(_records(lines))


def _records(lines: Lines) -> Iterator[Record | DamagedBoardError]:
    reader = _Reader()
    for group in groups(lines):
        results = reader.read(group.items, group)
        if results and isinstance(damage := results[-1], DamagedBoardError):
            length = group.doubtful or _finished_before(damage.line, group)
            own = reader.read(group.items[:length], group) if length else []
            if own and isinstance(own[-1], Record) and (group.doubtful or _is_finished(own[-1].board)):
                cause = f"this part of a record does not fit the board above it: {damage.cause}"
                results = [*results[:-1], *own, DamagedBoardError(cause, damage.line)]
        if results and isinstance(damage := results[-1], DamagedBoardError) and len(results) == 1:
            results = [damage.of(_number(group.items))]
        yield from results
    if reader.heading and reader.heading.names and "Deal" not in reader.heading.names:
        yield _stump(reader.heading)


class _Reader:
    def __init__(self) -> None:
        self.inheritance = _Inheritance()
        self.heading: Game | None = None
        """Tags that stand above the next board without being a board."""
        self.last_dealt: list[Item] = []

    def read(self, items: list[Item], group: Group) -> list[Record | DamagedBoardError]:
        results: list[Record | DamagedBoardError] = []
        items = self.inheritance.resolved(items)
        heading, self.heading = self.heading, None
        is_first = not self.last_dealt
        if any(item.kind == "Deal" for item in items):
            self.last_dealt = items
        elif _is_another_table(items, self.last_dealt, group.next_number):
            items = items + [item for item in self.last_dealt if item.kind in _OF_THE_BOARD]
        try:
            game = Game(items)
            if heading and game.is_board and _is_stump(heading, game, _number(items), is_first):
                results.append(_stump(heading))
            elif heading:
                game.adopt(heading)
            if game.is_board:
                results.append(game.record())
            else:
                self.heading = game
        except DamagedBoardError as damage:
            results.append(DamagedBoardError(damage.cause, damage.line, board=_sound_part(items)))
        return results


def _number(items: list[Item]) -> int | None:
    return board_number(next((item.text for item in items if item.kind == "Board"), ""))


def _finished_before(line: int, group: Group) -> int:
    """With no blank line to part them, what is left of the next game may follow this one's last section."""
    before = [item for item in group.items if item.line < line]
    number = _number(before)
    if not number or group.next_number not in (None, number + 2) or group.ends_at_a_break:
        return 0
    return len(before) if any(item.kind == "Auction" for item in before) else 0


def _is_finished(board: Board) -> bool:
    return board.auction.turn is None and not board.is_paused


def _is_another_table(items: list[Item], first_table: list[Item], next_number: int | None) -> bool:
    """A record without cards may be the last board played again, or a later one that has lost its top."""
    own, first = ({kind: text.strip() for kind, text, _ in reversed(each)} for each in (items, first_table))
    number = _number(first_table)
    dealer = first.get("Dealer") or first.get("Auction", "")
    if not first or not own.keys() & {"Auction", "Contract"}:
        return False
    if any(
        own.get(name, value) != value for name, value in first.items() if name in ("Dealer", "Vulnerable")
    ):
        return False
    if "Board" in own:
        return own["Board"] == first.get("Board")
    return (
        (bool(own.keys() & set(PLAYERS)) or own.get("Room", "").title() == "Closed")
        and own.get("Auction", dealer)[:1].upper() in (dealer[:1].upper(), first.get("Auction", "").upper())
        and not (number and next_number == number + 2)
    )


def _is_stump(heading: Game, game: Game, number: int | None, is_first: bool) -> bool:
    """Whether the tags above a board are all that is left of another, and not a heading for the file."""
    if heading.loose_notes and not game.sections:
        return True
    if "Deal" not in heading.names and heading.names & game.names & _NEVER_IN_A_HEADING:
        return True
    if "Deal" in heading.names or heading.fields.keys() - game.fields.keys() & {"Event", "Site", "Date"}:
        return False
    is_alike = bool(heading.names & game.names) or bool(heading.loose_notes)
    return is_alike and (number == 2 if is_first else number != 1)


def _stump(heading: Game) -> DamagedBoardError:
    return DamagedBoardError("these tags belong to no board: there is no deal or auction", heading.line)


def _sound_part(items: list[Item]) -> Board | None:
    """The board without its play, or else without its auction too."""
    for dropped in (("Play", "Result"), (*SECTIONS, "Result", "Contract", "Declarer", "Note")):
        kept, is_dropped = [], False
        for item in items:
            if item.is_tag:
                is_dropped = item.kind in dropped
            if item.kind == "Auction" and is_dropped and item.text in ("N", "E", "S", "W"):
                kept.append(item._replace(kind="Dealer"))
            elif not is_dropped:
                kept.append(item)
        with suppress(DamagedBoardError):
            board = Game(kept).record().board
            if any(board.hands) and (not board.calls or board.auction.turn is None):
                return board
    return None


class _Inheritance:
    """A value of # repeats the last game's, and one that starts with ## holds for all later games."""

    def __init__(self) -> None:
        self.last: dict[str, str] = {}
        self.standing: dict[str, None] = {}

    def resolved(self, items: list[Item]) -> list[Item]:
        values = {name: value for name, value, _ in items}
        if not self.standing and "#" not in "".join(values.values()) and len(self.last) < _MAX_INHERITED:
            self.last |= values
            return items
        for index, (name, value, line) in enumerate(items):
            if name[0] == "<" or name == "Note":
                continue
            if value.startswith("#"):
                if value.startswith("##") and len(self.standing) < _MAX_INHERITED:
                    self.standing[name] = None
                if value in ("#", "##"):
                    value = self.last.get(name, "")
                items[index] = Item(name, value := value.removeprefix("##"), line)
            if name in self.last or len(self.last) < _MAX_INHERITED:
                self.last[name] = value
        if self.standing and items:
            given = {item.kind for item in items}
            line = items[0].line
            items += [
                Item(name, self.last.get(name, ""), line) for name in self.standing if name not in given
            ]
        return items
