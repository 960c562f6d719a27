"""Boards as PBN games, laid out as the export format asks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import count

from ...table.calls import PASS
from ...table.seats import SEATS, Vulnerability
from ..board import Board, MadeCall, PlayedCard, Tag
from ..notation import flattened, format_deal
from .scanner import MANDATORY

HEADER = "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n"
_VULNERABLE = dict(zip(Vulnerability, ("None", "NS", "EW", "All"), strict=True))


def write(board: Board, lost: set[str]) -> str:
    values = _mandatory_values(board)
    others: list[Tag] = []
    given: set[str] = set()
    for tag in board.tags:
        if tag.name in MANDATORY and tag.name not in given:
            given.add(tag.name)
            values[tag.name] = _escaped(tag.value, lost)
        else:
            others.append(tag)
    for name, pair in (("PartScore", board.conditions.score), ("Games", board.conditions.games)):
        if any(pair):
            others.append(Tag(name, f"{pair[0]}-{pair[1]}"))
    for seat, player in zip(SEATS, board.players, strict=True):
        values[str(seat)] = _escaped(player, lost) or "?"

    comments: dict[str, list[str]] = {}
    for comment in board.comments:
        comments.setdefault(comment.after, []).append(comment.text)
    lines = comments.pop("", [])
    for name in MANDATORY:
        if name != "Board" or name in values:  # Other programs refuse a board number of "?".
            lines += [f'[{name} "{values.get(name, "?")}"]', *comments.pop(name, ())]
    taken = {tag.value.partition(":")[0] for tag in others if tag.name == "Note"}
    if board.calls:
        notes = _Notes(taken, lost)
        lines += [f'[Auction "{board.conditions.dealer.letter}"]', *comments.pop("Auction", ())]
        lines += [*_auction_lines(board.calls, notes), *notes.tags()]
        if notes.numbers:
            lines += comments.pop("Note", ())
    if board.play:
        notes = _Notes(taken, lost)
        lines += [f'[Play "{board.play[0].seat.letter}"]', *comments.pop("Play", ())]
        lines += [*_play_lines(board.play, notes), *notes.tags()]
    for tag in others:
        lines += [f'[{tag.name} "{_escaped(tag.value, lost)}"]', *tag.rows, *comments.pop(tag.name, ())]
    lines += [text for texts in comments.values() for text in texts]
    return "\n".join(lines) + "\n\n"


def _mandatory_values(board: Board) -> dict[str, str]:
    dealer = board.conditions.dealer
    values = {"Dealer": dealer.letter, "Vulnerable": _VULNERABLE[board.conditions.vul]}
    values["Deal"] = format_deal(board.hands, dealer)
    if board.number is not None:
        values["Board"] = str(board.number)
    if contract := board.contract:
        values |= {"Declarer": contract.declarer.letter, "Contract": str(contract)}
    elif [made.call for made in board.calls] == [PASS] * 4:
        values |= {"Declarer": "", "Contract": "Pass", "Result": ""}
    if board.tricks is not None:
        values["Result"] = str(board.tricks)
    return values


def _escaped(text: str, lost: set[str]) -> str:
    flat = flattened(text, lost)
    if flat in ("?", "#"):
        return flat + " "  # Bare, it would mean "unknown" or "as on the last board".
    if flat.startswith("##"):
        flat = " " + flat
    # Any other backslash stays single: programs expect that in \S and in a table's column widths.
    return re.sub(r'"|\\(?=["\\]|$)', r"\\\g<0>", flat) if '"' in flat or "\\" in flat else flat


class _Notes:
    def __init__(self, taken: set[str], lost: set[str]) -> None:
        self.numbers: dict[str, int] = {}
        self.free = (number for number in count(1) if str(number) not in taken)
        self.lost = lost

    def annotated(self, word: str, note: str, remarks: Sequence[str]) -> str:
        if note and note not in self.numbers:
            self.numbers[note] = next(self.free)
        words = [mark for mark in remarks if mark[:1] == "^"] + [word]
        if note:
            words.append(f"={self.numbers[note]}=")
        words += [mark + "\n" * (mark[:1] == ";") for mark in remarks if mark[:1] != "^"]
        return " ".join(words)

    def tags(self) -> Iterator[str]:
        for note, number in self.numbers.items():
            yield f'[Note "{_escaped(f"{number}:{note}", self.lost)}"]'


def _auction_lines(calls: Sequence[MadeCall], notes: _Notes) -> Iterator[str]:
    words = []
    for call, alert, note, remarks in calls:
        if alert and "!" not in remarks:
            note = f"Alert. {note}" if note else "Alert"
        word = ("Pass" if call is PASS else str(call)) + "!" * ("!" in remarks)
        words.append(notes.annotated(word, note, [mark for mark in remarks if mark != "!"]))
    yield from _rows(words)
    if len(calls) < 4 or any(made.call is not PASS for made in calls[-3:]):
        yield "*"


def _play_lines(play: Sequence[PlayedCard], notes: _Notes) -> Iterator[str]:
    words = ["-"] * (len(play) + -len(play) % 4)
    for index, (seat, card, note, remarks) in enumerate(play):
        column = (seat - play[0].seat) % 4
        words[index - index % 4 + column] = notes.annotated(str(card or "-"), note, remarks)
    yield from _rows(words)
    if len(play) < 52:
        yield "*"


def _rows(words: list[str]) -> Iterator[str]:
    return (" ".join(words[start : start + 4]).rstrip("\n") for start in range(0, len(words), 4))
