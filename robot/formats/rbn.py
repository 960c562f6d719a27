"""Richard's Bridge Notation: a letter, a space and a value on each line, and a blank line after a record.

A record is put into LIN's pairs, which say the same things, and read from those.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..table.errors import BridgeError, InvalidValueError, quoted
from ..table.seats import Seat
from ..table.text import plain
from .board import Board, Tag
from .errors import DamagedBoardError
from .lin.game import MARK, Match, read_game
from .lin.scanner import Pair
from .lines import Lines, check_board_size
from .neighbours import DEAL, DEALER, END, FOURTH_HAND, VUL, Record, compared
from .notation import board_number, parse_contract, parse_seat

_STANDING = "TDLESFK"
_TAGS = {"T": "Description", "L": "Site", "E": "Event", "S": "Stage", "M": "Rbn_M", "I": "Rbn_I"}
_SCORING = {"I": "IMP", "X": "IMP;Cross", "M": "MP", "N": "Instant", "B": "BAM", "T": "Total points"}
_SCORING |= {"R": "Rubber", "C": "Chicago", "A": "Cavendish"}
_GLYPHS = ("!", "?", "!!", "??", "!?", "?!")
_LINE = re.compile(r"([TDLESFKNBHACPRMI0-9])(?:\s+(.*))?", re.IGNORECASE)
# These values hold no space, so one shows where a line that was cut short runs into the next.
_RUN_ON = re.compile(r"([HACPR] \S*|[BN] .*|[A-Z])(B [0-9]+|H [NESW]:\S*|N [^+]{0,99}\+.*)")
_SCRAP = re.compile(r"[-+=!?*^:;.0-9A-Z]+")
_CALL = re.compile(r"([1-7](?:NT?|[SHDC])|[PXRAY])|\^([0-9])|(\*)|([!?]{1,2})|[:\s]|(.)")
_CARD = re.compile(r"([SHDC]?)(10|[2-9TJQKA])|\^([0-9])|([!?]{1,2})|([:;])|([-+~.Y])|[*\s]|(.)")


@dataclass
class _Text:
    line: int = 0
    values: dict[str, str] = field(default_factory=dict)
    """By label. A note's label is that of its section and its digit."""
    comments: list[str] = field(default_factory=list)
    fault: str = ""


def read(lines: Lines) -> Iterator[Board | DamagedBoardError]:
    return compared(_records(lines))


def _records(lines: Lines) -> Iterator[Record | DamagedBoardError]:
    """Headings and names hold until they change, and a record without hands is the last board again."""
    standing: dict[str, str] = {}
    last: dict[str, str] = {}
    names = ["", ""]
    for text in _texts(lines):
        own = text.values
        standing |= {label: own[label] for label in _STANDING if label in own}
        if not text.fault and not own.keys() - set(_STANDING) - {"N"}:
            names[1] = own.get("N", names[1])
            continue
        in_two_rooms = {_room(each) for each in names} == {"Open", "Closed"}
        names = [names[1], own.get("N", names[0] if in_two_rooms else names[1])]
        if "H" not in own and _is_another_table(own, last):
            own = {label: last[label] for label in "BH" if label in last} | own
        elif "B" not in own and "B" in last and own.get("H") == last.get("H"):
            own = own | {"B": last["B"]}
        last = own
        yield _record(text, standing | {"N": names[1]} | own)


def _is_another_table(own: dict[str, str], last: dict[str, str]) -> bool:
    if "B" in own:
        return own["B"] == last.get("B")
    if "A" in own:
        return own["A"][:2] == last.get("A", "")[:2]
    return "N" in own and "C" in own


def _texts(lines: Lines) -> Iterator[_Text]:
    text, section, size, in_comment = _Text(), "A", 0, False
    for number, whole in lines:
        run_on = _RUN_ON.fullmatch(whole.strip())
        for place, line in enumerate(run_on.groups() if run_on else [whole.strip()]):
            found = _LINE.fullmatch(line)
            label, value = (found[1].upper(), (found[2] or "").strip()) if found else ("", "")
            label = section + label if label.isdigit() else label
            in_comment = in_comment and bool(line) and not re.match(r"B [0-9]+$|H [NESW]:", line)
            is_next = not in_comment and _starts_another(label, value, text)
            if text.line and (
                is_next or place or (not line and (text.fault or text.values.keys() & set("HACPR")))
            ):
                yield text
                text, section, size = _Text(), "A", 0
            if not line or line.startswith("%"):
                continue
            text.line, size = text.line or number, size + len(line) + 8
            check_board_size(size, text.line)
            if in_comment or line.startswith("{"):
                text.comments.append((text.comments.pop() + " " if in_comment else "") + line.strip("{}"))
                in_comment = not line.endswith("}")
            elif found:
                section = label if label in ("A", "P") else section
                text.values.setdefault(label, value)
            elif text.values.keys() & set("BHACPR") or (
                _SCRAP.fullmatch(line) and re.search("[:0-9]|PP", line)
            ):
                text.fault = text.fault or f"{quoted(line)} does not start with an RBN label and a space"
            else:
                text.comments.append(line)
            if run_on and not place:
                text.fault = text.fault or f"the line breaks off at {quoted(line)}"
    if text.line:
        yield text


def _starts_another(label: str, value: str, text: _Text) -> bool:
    if label in text.values:
        return text.values[label] != value or (label == "B" and "H" in text.values and "A" in text.values)
    return label in ("B", "H") and bool(text.values.keys() & set("CPR"))


def _record(text: _Text, values: dict[str, str]) -> Record | DamagedBoardError:
    label = values.get("B", "").partition(":")[0]
    pairs = [Pair("nt", comment, text.line) for comment in text.comments]
    fault = text.fault
    try:
        for key, value in _pairs(values):
            pairs.append(Pair(key, value, text.line))
    except BridgeError as error:
        fault = fault or str(error)
    read = read_game(pairs, Match(tags=list(_tags(values)), is_numbered=True))
    if isinstance(read, DamagedBoardError):
        return read
    board = read.board
    if not (fault := fault or _contradiction(values, board)):
        start = re.match("([NESW])([ZNEB])?", values.get("A", "").upper())
        states = {DEAL: "H" in values, DEALER: bool(start), VUL: bool(start and start[2])}
        states[FOURTH_HAND] = all(board.hands) or values.get("H", "")[-1:] != ":"
        states[END] = not board.calls or board.auction.turn is None or "Y" in values["A"].upper()
        return Record(_with_part_score(board, values.get("F", "")), states)
    is_auction_sound = board.contract and board.auction.turn is None and not _contradiction(values, board)
    sound_part = replace(board, play=(), tricks=None) if is_auction_sound else board.with_calls(())
    kept = sound_part if any(board.hands) and not text.fault else None
    return DamagedBoardError(fault, text.line, board=kept).of(board_number(label))


def _contradiction(values: dict[str, str], board: Board) -> str:
    bid, _, declarer = values.get("C", "").upper().partition(":")
    if board.calls and board.auction.turn is None and (found := re.match("[1-7][SHDCN]T?[XR]*", bid)):
        reached = board.contract
        try:
            is_same = reached and parse_contract(found[0])[:2] == reached[:2]
        except BridgeError as error:
            return str(error)
        if not reached or not is_same or declarer[:1] not in ("", reached.declarer.letter):
            return f"the auction does not lead to the contract {quoted(values['C'])}"
    return ""


def _with_part_score(board: Board, form: str) -> Board:
    points = dict(re.findall(r"(NS|EW) ?([0-9]{1,2})\b", form.upper()))
    score = int(points.get("NS", 0)), int(points.get("EW", 0))
    return replace(board, conditions=replace(board.conditions, score=score)) if points else board


def _room(names: str) -> str:
    return {"O": "Open", "C": "Closed"}.get([*names.split(":"), "", ""][2].strip().upper(), "")


def _tags(values: dict[str, str]) -> Iterator[Tag]:
    tags = {name: values.get(label, "").replace("::", ":") for label, name in _TAGS.items()}
    if date := re.match(r"([0-9?]{4})([0-9?]{2})?([0-9?]{2})?", values.get("D", "")):
        tags["Date"] = ".".join(date.groups("??"))
    form = values.get("F", "").partition(":")[0]
    tags["Scoring"] = _SCORING.get(form.upper(), form)
    tags["HomeTeam"], tags["VisitTeam"] = [*values.get("K", "").split(":"), ""][:2]
    tags["Room"] = _room(values["N"])
    return (Tag(name, value) for name, value in tags.items() if value)


def _pairs(values: dict[str, str]) -> Iterator[tuple[str, str]]:
    auction = plain(values.get("A", "")).upper()
    start = re.match(r"([NESW?])([ZNEBX?]?)(?::|$)", auction)
    dealer = start[1] if start else "W" if auction else "?"
    yield "ah", values.get("B", "").partition(":")[0]
    yield (
        "md",
        ("0" if dealer == "?" else str((parse_seat(dealer) + 2) % 4 + 1)) + " " + _hands(values.get("H", "")),
    )
    if start and start[2] in ("Z", "N", "E", "B"):
        yield "sv", start[2].replace("Z", "o")
    north, south, west, east = (
        name.strip().replace(",", " ")
        for pair in [*values["N"].split(":"), ""][:2]
        for name in pair.partition("+")[::2]
    )
    yield "pn", ",".join((south, west, north, east))
    yield "nt", values.get("A0", "")
    yield from _calls(auction[start.end() if start else 0 :], values)
    if contract := re.match(r"([1-7][SHDCN]T?[XR]*)[^:]*:([NESW])", plain(values.get("C", "")).upper()):
        yield "mb", f"-{contract[1]}{contract[2]}"
    yield from _cards(plain(values.get("P", "")).upper(), values)
    if tricks := re.match("[0-9]+", values.get("R", "")):
        yield "mc", tricks[0]


def _hands(text: str) -> str:
    """From South, as LIN has them."""
    if not text:
        return ""
    first, *hands = re.split("[:;]", "".join(text.split()))
    if not 0 < len(hands) <= 4:
        raise InvalidValueError(f"{quoted(text)} is not a seat and up to four hands, each after a colon")
    by_seat = {parse_seat(first).left(place): hand for place, hand in enumerate(hands)}
    # Empty suits at the end of a hand may be left out.
    whole = {seat: hand + "." * (3 - hand.count(".")) for seat, hand in by_seat.items() if hand.strip("?")}
    return ",".join(whole.get(Seat.SOUTH.left(place), "").replace("10", "T") for place in range(4))


def _calls(text: str, values: dict[str, str]) -> Iterator[tuple[str, str]]:
    rounds = [sum(bool(call) for call, *_ in _CALL.findall(each)) for each in text.split(":")]
    if any(count != 4 for count in rounds[:-1]) or (len(rounds) > 1 and rounds[-1] > 4):
        raise InvalidValueError(f"a round of the auction {quoted(text)} does not have four calls")
    for call, note, alert, glyph, other in _CALL.findall(text):
        if other:
            raise InvalidValueError(f"{quoted(other)} in the auction {quoted(text)} is not a call")
        if call and call != "Y":
            yield "mb", {"A": "ap", "X": "d"}.get(call, call)
        elif note:
            yield "an", values.get(f"A{note}", "")
        elif alert or glyph:
            yield MARK, alert or f"${_GLYPHS.index(glyph) + 1}"


def _cards(text: str, values: dict[str, str]) -> Iterator[tuple[str, str]]:
    """A card without a suit follows the lead. The play is read up to the first card that is not named."""
    led, count = "", 0
    for suit, rank, note, glyph, end, unnamed, other in _CARD.findall(text):
        if unnamed or (end and 0 < count < 4 and end == ";"):
            return
        if other or (rank and not (led or suit)) or (end and count != 4) or (rank and count == 4):
            raise InvalidValueError(f"the play {quoted(text)} is not tricks like SK54T:SA87H3")
        if rank:
            led, count = led or suit, count + 1
            yield "pc", (suit or led) + rank
        elif end:
            led, count = "", 0
        elif note:
            yield "nt", values.get(f"P{note}", "")
        elif glyph:
            yield MARK, f"${_GLYPHS.index(glyph) + 7}"
