"""Boards as PBN games, laid out as the export format asks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import count

from ...table.calls import PASS
from ...table.seats import SEATS, Seat, Vulnerability
from ...table.text import printable
from ..board import DUPLICATE, Board, Tag
from ..notation import flattened, format_deal, trumps
from ..play import winner
from .history import HISTORY_TAG, format_history
from .meanings import meaning_lines
from .scanner import MANDATORY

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
    score, games = board.conditions.score, board.conditions.games
    if any(score) and not any(games) and board.laws is DUPLICATE and not board.tag(HISTORY_TAG):
        others.append(Tag(HISTORY_TAG, format_history(score)))
    others.sort(key=lambda tag: (bool(tag.rows), tag.name.lower()))
    for seat, player in zip(SEATS, board.players, strict=True):
        values[str(seat)] = _escaped(player, lost) or "?"

    comments: dict[str, list[str]] = {}
    for comment in board.comments:
        comments.setdefault(comment.after, []).append(comment.text)
    lines = comments.pop("", [])
    for name in MANDATORY:
        if name != "Board" or name in values:  # Other programs refuse a board number of "?".
            lines += [f'[{name} "{values.get(name, "?")}"]', *comments.pop(name, ())]
    lines += meaning_lines(board.calls, lost)
    last = [tag for tag in others if tag.rows or tag.name == "Note"]
    lines += _tag_lines([tag for tag in others if not tag.rows and tag.name != "Note"], comments, lost)
    pauses_in_play = board.is_paused and board.contract is not None
    taken = {tag.value.partition(":")[0] for tag in others if tag.name == "Note"}
    if board.calls or (board.is_paused and not pauses_in_play):
        notes = _Notes(taken, lost)
        lines += [f'[Auction "{board.conditions.dealer.letter}"]', *comments.pop("Auction", ())]
        lines += [*_auction_lines(board, notes), *notes.tags()]
        if notes.numbers:
            lines += comments.pop("Note", ())
    if board.play or pauses_in_play:
        notes = _Notes(taken, lost)
        lines += [f'[Play "{_leader(board).letter}"]', *comments.pop("Play", ())]
        lines += [*_play_lines(board, notes), *notes.tags()]
    lines += _tag_lines(last, comments, lost)
    lines += [text for texts in comments.values() for text in texts]
    text = "\n".join(lines) + "\n\n"
    if (safe := printable(text)) != text:
        lost.add("control characters")
    return safe


def _tag_lines(tags: list[Tag], comments: dict[str, list[str]], lost: set[str]) -> Iterator[str]:
    for tag in tags:
        yield f'[{tag.name} "{_escaped(tag.value, lost)}"]'
        yield from (*tag.rows, *comments.pop(tag.name, ()))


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
        glyphs = iter(
            sorted((mark for mark in remarks if mark[:1] == "$"), key=lambda mark: (len(mark), mark))
        )
        ordered = (next(glyphs) if mark[:1] == "$" else mark for mark in remarks if mark[:1] != "^")
        words += [mark + "\n" * (mark[:1] == ";") for mark in ordered]
        return " ".join(words)

    def tags(self) -> Iterator[str]:
        for note, number in self.numbers.items():
            yield f'[Note "{_escaped(f"{number}:{note}", self.lost)}"]'


def _auction_lines(board: Board, notes: _Notes) -> Iterator[str]:
    words, calls = [], board.calls
    for call, alert, note, remarks in calls:
        marks = [mark for mark in remarks if mark != "!"]
        if alert and "!" not in remarks:
            note = f"Alert. {note}" if note else "Alert"
        word = ("Pass" if call is PASS else str(call)) + "!" * ("!" in remarks)
        words.append(notes.annotated(word, note * alert, marks))
    is_over = len(calls) >= 4 and all(made.call is PASS for made in calls[-3:])
    is_paused = board.is_paused and not is_over and board.contract is None
    yield from _rows(words + ["+"] * is_paused)
    if not is_over and not is_paused:
        yield "*"


def _leader(board: Board) -> Seat:
    if board.play:
        return board.play[0].seat
    assert board.contract
    return board.contract.declarer.left()


def _play_lines(board: Board, notes: _Notes) -> Iterator[str]:
    play, leader = board.play, _leader(board)
    cells = [(seat, notes.annotated(str(card or "-"), note, remarks)) for seat, card, note, remarks in play]
    if board.is_paused and len(play) % 4:
        cells.append((play[-1].seat.left(), "+"))
    elif board.is_paused and len(play) < 52:
        cells.append((winner(play[-4:], trumps(board.contract)) if play else leader, "+"))
    words = ["-"] * (len(cells) + -len(cells) % 4)
    for index, (seat, word) in enumerate(cells):
        words[index - index % 4 + (seat - leader) % 4] = word
    yield from _rows(words)
    if len(play) < 52 and not board.is_paused:
        yield "*"


def _rows(words: list[str]) -> Iterator[str]:
    return (" ".join(words[start : start + 4]).rstrip("\n") for start in range(0, len(words), 4))
