"""The dealing machines' BRI: for each board, 78 digits and 50 bytes of padding.

The digits are North's, East's and South's cards, from 01 for the ace of spades to 52 for the two of clubs.
Nothing but its place gives a board's number, so the places of damaged boards are counted too.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..table.hands import Hand
from ..table.seats import BoardConditions, Seat
from .board import Board
from .errors import DamagedBoardError
from .lines import Lines
from .notation import seated

_DIGITS, _PADDING = 78, 50


def read(lines: Lines) -> Iterator[Board | DamagedBoardError]:
    number = 0
    for line, text in lines:
        if not text.strip():
            continue
        end, before = 0, ""
        for start, digits in [*_sound_records(text), (len(text), "")]:
            between, end = text[end:start], start + len(digits)
            lost = _boards_lost(between, before, digits)
            for _ in range(lost):
                number += 1
                yield DamagedBoardError("the record is not 39 different cards, 01 to 52", line).of(number)
            if not lost and (between.strip(" \0") or (digits and len(between) not in (0, _PADDING))):
                cause = "the record has the wrong length: check the numbers of the boards after it"
                yield DamagedBoardError(cause, line).of(number)
            if digits and (lost or digits != before or len(between) in (0, _PADDING)):
                number += 1
                yield _board(number, digits, line)
            before = digits


def _sound_records(text: str) -> Iterator[tuple[int, str]]:
    """A record that has lost its padding runs into the next, so a run of digits is tried from both ends."""
    for run in re.finditer("[0-9]{78,}", text):
        start, end = run.span()
        is_sound = _is_sorted if (end - start) % _DIGITS else _cards
        from_end: list[int] = []
        while end - start >= _DIGITS and is_sound(text[end - _DIGITS : end]):
            from_end.append(end := end - _DIGITS)
        while from_end and end - start >= _DIGITS and is_sound(text[start : start + _DIGITS]):
            yield start, text[start : start + _DIGITS]
            start += _DIGITS
        yield from ((place, text[place : place + _DIGITS]) for place in reversed(from_end))


def _cards(digits: str) -> list[int] | None:
    cards = [int(digits[place : place + 2]) - 1 for place in range(0, _DIGITS, 2)]
    return cards if len(set(cards)) == len(cards) and min(cards) >= 0 and max(cards) < 52 else None


def _is_sorted(digits: str) -> bool:
    """Digits out of step can be 39 different cards by chance, but hardly three hands in order."""
    cards = _cards(digits) or []
    hands = [cards[start : start + 13] for start in (0, 13, 26)]
    return bool(cards) and all(hand == sorted(hand) for hand in hands)


def _boards_lost(between: str, before: str, after: str) -> int:
    """What lies between two sound records is padding, a repeated part of one of them, or lost boards."""
    scraps = re.findall("[0-9]+", between)
    surplus = between[_PADDING if before else 0 :]
    if not scraps:
        # Whole padding and then more is the end of a lost record, unless the padding itself was repeated.
        return int(bool(surplus) and (not before or surplus[0] == " " != between[_PADDING - 1]))
    if len(scraps) == 1 and before.endswith(scraps[0]) and between.index(scraps[0]) != _PADDING:
        return 0
    if len(scraps) == 1 and after.startswith(scraps[0]) and between.endswith(scraps[0]):
        return 0
    return max(1, sum(len(scrap) >= _DIGITS for scrap in scraps) - (len(surplus) % (_DIGITS + _PADDING) != 0))


def _board(number: int, digits: str, line: int) -> Board:
    holdings = [[0] * 4 for _ in range(3)]
    for place, card in enumerate(_cards(digits) or ()):
        holdings[place // 13][3 - card // 13] |= 1 << (12 - card % 13)
    hands = seated([Hand(tuple(suits)) for suits in holdings], Seat.NORTH)
    return Board(number, BoardConditions.of_board(number), hands, line=line)
