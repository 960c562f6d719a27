"""JSON with one board a line."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from ..games.auction import Auction
from ..games.contracts import Contract
from ..games.laws import Laws
from ..table.calls import format_calls, parse_calls
from ..table.errors import BridgeError, InvalidValueError, quoted
from ..table.seats import SEATS, BoardConditions, Vulnerability, parse_pair
from .board import LAWS_TAG, Board, Comment, MadeCall, PlayedCard, Tag, other_game
from .errors import DamagedBoardError
from .lines import Lines
from .neighbours import DEAL, DEALER, VUL, Record, compared
from .notation import (
    board_number,
    format_deal,
    parse_card,
    parse_contract,
    parse_deal,
    parse_hand,
    parse_seat,
    parse_tricks,
    seated,
)
from .pbn.scanner import is_table_row
from .play import check_play

T = TypeVar("T")

HEADER = ""
_NEXT_RECORD = re.compile(r'(?=\{\s*"(?:board|deal|dealer|hand|id)"\s*:)')
_KINDS = {str: "text", list: "a list", dict: "an object", bool: "true or false", int: "a whole number"}
# These go into PBN as they stand, so they must not be able to pass for tags.
_COMMENTARY = r"\{[^}]*\}|;[^\n\r]*"
_REMARK = re.compile(rf"{_COMMENTARY}|\$[0-9]+|\^[RL]|!")
_COMMENT = re.compile(rf"{_COMMENTARY}|%[^\n\r]*")
_TAG_NAME = re.compile(
    r"(?!(?i:deal|dealer|vul|vulnerable|vulnerability|auction|play|north|east|south|west)$)\w+"
)


def read(lines: Lines) -> Iterator[Board | DamagedBoardError]:
    return compared(_records(lines))


def _records(lines: Lines) -> Iterator[Record | DamagedBoardError]:
    for number, line in lines:
        if line.strip() in ("", "[", "]", "],") or line.lstrip().startswith(("#", "//", "```")):
            continue
        for value in _values(line, number):
            for entry in value if isinstance(value, list) else [value]:
                yield entry if isinstance(entry, DamagedBoardError) else _read_entry(entry, number)


def _values(line: str, number: int) -> Iterator[object]:
    """A line's value; or, where a line that was cut short runs into the next, that of each part."""
    text = line.strip().removesuffix(",")
    try:
        yield json.loads(text)
    except (ValueError, RecursionError) as error:
        if len(parts := [part for part in _NEXT_RECORD.split(text) if part.strip("[ ")]) > 1:
            yield from (value for part in parts for value in _values(part, number))
        else:
            yield DamagedBoardError(
                f"the line is not JSON: {getattr(error, 'msg', 'it is too large')}", number
            )


def _read_entry(entry: object, line: int) -> Record | DamagedBoardError:
    record: dict[str, Any] = {}
    try:
        record = _record(entry)
        board = _board(record, line)
    except BridgeError as error:
        return DamagedBoardError(error, line, board=_sound_part(record, line))
    # A question, or a record made by hand, leaves out what it likes.
    stated = {DEAL: "deal" in record, DEALER: "dealer" in record, VUL: "vul" in record}
    return Record(
        board, stated if record.keys() & {"board", "vul"} and not record.keys() & {"hand", "id"} else {}
    )


def _sound_part(record: dict[str, Any], line: int) -> Board | None:
    """The board without its play, or else without its auction too."""
    play = ("play", "play_notes", "tricks")
    for dropped in (play, (*play, "auction", "notes", "contract", "declarer", "hand")):
        with suppress(BridgeError):
            board = _board({key: value for key, value in record.items() if key not in dropped}, line)
            return board if any(board.hands) else None
    return None


def write(board: Board, lost: set[str]) -> str:
    return json.dumps(to_record(board)) + "\n"


def to_record(board: Board) -> dict[str, Any]:
    """The five keys that every board has, and then only what this one knows."""
    conditions, contract = board.conditions, board.contract
    record: dict[str, Any] = {
        "board": board.number,
        "dealer": conditions.dealer.letter,
        "vul": str(conditions.vul),
        "deal": format_deal(board.hands),
        "auction": format_calls(made.call for made in board.calls),
    }
    return record | _filled(
        **game_record(board.laws, conditions),
        players={seat.letter: name for seat, name in zip(SEATS, board.players, strict=True) if name},
        notes=[
            {"index": index, "call": str(call), **marks}
            for index, (call, alert, note, remarks) in enumerate(board.calls)
            if (marks := _filled(alert=alert, note=note, remarks=remarks))
        ],
        contract=contract and str(contract),
        declarer=contract and contract.declarer.letter,
        tricks=board.tricks,
        play=" ".join(f"{played.seat.letter}:{played.card or '-'}" for played in board.play),
        play_notes=[
            {"index": index, **marks}
            for index, played in enumerate(board.play)
            if (marks := _filled(note=played.note, remarks=played.remarks))
        ],
        paused=board.is_paused,
        tags=[{"name": name, "value": value, **_filled(rows=rows)} for name, value, rows in board.tags],
        comments=[_filled(text=text, after=after) for text, after in board.comments],
    )


def game_record(laws: Laws, conditions: BoardConditions) -> dict[str, object]:
    """The keys that a board of duplicate does without."""
    return _filled(
        laws=other_game(laws),
        score=any(conditions.score) and "{}-{}".format(*conditions.score),
        games=any(conditions.games) and "{}-{}".format(*conditions.games),
    )


def _filled(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value or type(value) is int}


def _record(entry: object) -> dict[str, Any]:
    if not isinstance(entry, dict):
        raise InvalidValueError("the line is not a JSON object")
    record = {key.strip().lower(): value for key, value in entry.items()}
    if not any(key in record for key in ("deal", "hand", "auction")):
        raise InvalidValueError('the line has no "deal", "hand" or "auction"')
    return record


def _get(record: dict[str, Any], key: str, default: T) -> T:
    """A value that is missing, null, or of the default's type."""
    value = record.get(key)
    if value is None:
        return default
    if type(value) is not type(default):
        raise InvalidValueError(f"{quoted(key)} must be {_KINDS[type(default)]}, not {quoted(value)}")
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise InvalidValueError(f"{quoted(key)} holds half of a Unicode character")
    return value


def _word(record: dict[str, Any], key: str, separator: str = " ") -> str:
    """Text, which scripts also give as a number or as a list of its parts."""
    value = record.get(key)
    if isinstance(value, list) and all(type(part) in (str, int) for part in value):
        value = separator.join(map(str, value))
    if isinstance(value, float):  # Spreadsheets and data frames turn 2 into 2.0.
        if not value.is_integer():
            raise InvalidValueError(f"{quoted(key)} cannot be {value}")
        value = int(value)
    return str(value) if type(value) is int else _get({key: value}, key, "").strip()


def _objects(record: dict[str, Any], key: str) -> list[dict[str, Any]]:
    return [_get({key: entry}, key, dict[str, Any]()) for entry in _get(record, key, list[Any]())]


def _shaped(text: object, fits: Callable[[str], object], what: str) -> str:
    checked = _get({what: text}, what, "")
    if not fits(checked):
        raise InvalidValueError(f"{quoted(text)} is not a PBN {what}")
    return checked


def _marks(record: dict[str, Any], key: str, count: int) -> Iterator[tuple[int, bool, str, tuple[str, ...]]]:
    for entry in _objects(record, key):
        index = board_number(_word(entry, "index"))
        if index is None or index >= count:
            raise InvalidValueError(f'an entry of "{key}" has no "index" of a call or card on this board')
        remarks = tuple(
            _shaped(mark, _REMARK.fullmatch, "remark") for mark in _get(entry, "remarks", list[Any]())
        )
        yield index, _get(entry, "alert", False), _get(entry, "note", ""), remarks


def _board(record: dict[str, Any], line: int) -> Board:
    label = _word(record, "board")
    number = board_number(label)
    conditions = _conditions(record, BoardConditions.of_board(number or 1))
    tags = [_tag(entry) for entry in _objects(record, "tags")]
    if (game := _word(record, "laws")) and not any(tag.name.title() == LAWS_TAG for tag in tags):
        tags.append(Tag(LAWS_TAG, game))
    auction = Auction(Board(tags=tuple(tags)).laws, conditions.dealer).extended(
        parse_calls(_word(record, "auction"), notes=False)
    )
    calls = [MadeCall(call) for call in auction.calls]
    for index, alert, note, remarks in _marks(record, "notes", len(calls)):
        calls[index] = MadeCall(calls[index].call, alert, note, remarks)
    hands = parse_deal(_word(record, "deal"))
    if not any(hands) and (hand := _get(record, "hand", "")):
        if auction.turn is None:
            raise InvalidValueError('the auction is over, so "hand" belongs to nobody')
        hands = seated([parse_hand(hand)], auction.turn)
    play = [_played(word) for word in _word(record, "play").split()]
    for index, _, note, remarks in _marks(record, "play_notes", len(play)):
        play[index] = play[index]._replace(note=note, remarks=remarks)
    check_play(play, hands)
    names = _get(record, "players", dict[str, Any]())
    players = {parse_seat(seat): _get(names, seat, "") for seat in names}
    board = Board(
        number,
        conditions,
        hands,
        tuple(calls),
        tuple(players.get(seat, "") for seat in SEATS),
        tuple(play),
        parse_tricks(tricks) if (tricks := _word(record, "tricks")) else None,
        tags=(*tags, Tag("Board", label)) if label and number is None else tuple(tags),
        comments=tuple(
            Comment(_shaped(entry.get("text"), _COMMENT.fullmatch, "comment"), _get(entry, "after", ""))
            for entry in _objects(record, "comments")
        ),
        line=line,
        is_paused=_get(record, "paused", False),
    )
    stated = _contract(record, board.contract)
    return replace(board, stated_contract=stated) if stated and stated != board.contract else board


def _conditions(record: dict[str, Any], marked: BoardConditions) -> BoardConditions:
    dealer, vul = _word(record, "dealer"), _word(record, "vul")
    if type(record.get("score")) is int:  # What the board scored, and not the state of a rubber.
        record = record | {"score": None}
    score, games = (parse_pair(_word(record, key, "-") or "0-0", key) for key in ("score", "games"))
    return BoardConditions(
        parse_seat(dealer) if dealer else marked.dealer,
        Vulnerability.parse(vul) if vul else marked.vul,
        score,
        games,
    )


def _contract(record: dict[str, Any], reached: Contract | None) -> Contract | None:
    text, declarer = _word(record, "contract"), _word(record, "declarer")
    if not text or not declarer:
        return None
    bid, doubled, _, _ = parse_contract(text, reached)
    return Contract(bid, doubled, parse_seat(declarer))


def _played(word: str) -> PlayedCard:
    seat, colon, card = word.partition(":")
    if not colon:
        raise InvalidValueError(f"{quoted(word)} is not a played card: give the seat too, like W:SA")
    return PlayedCard(parse_seat(seat), None if card == "-" else parse_card(card))


def _tag(entry: dict[str, Any]) -> Tag:
    rows = tuple(_shaped(row, is_table_row, "table row") for row in _get(entry, "rows", list[Any]()))
    return Tag(_shaped(entry.get("name"), _TAG_NAME.fullmatch, "tag name"), _get(entry, "value", ""), rows)
