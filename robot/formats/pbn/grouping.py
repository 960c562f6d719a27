"""Where one PBN game ends and the next begins.

The standard's blank line is often missing or to spare, and a damaged game may lack its top or its tail.
So the text is cut wherever a game could begin, and each piece joins the game before it only if it fits.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ..lines import MAX_BOARD, Lines, check_board_size
from ..notation import board_number
from .scanner import BLANK, FAULT, MANDATORY, PLAYERS, SECTIONS, TEXT, Item, paragraphs

_HEADING = ("Event", "Site", "Date")
_ONCE_A_GAME = frozenset((*MANDATORY, *SECTIONS))
_OF_ONE_TABLE = (*PLAYERS, "Declarer", "Contract", "Result", "Room", "Table")
_CALLS_OR_CARDS = re.compile(
    r"\S*(?:(?:^|\s+)(?:Pass|AP|XX?|[1-7](?:NT|[SHDC])|[SHDC][2-9TJQKA]|=\d+=|[*+]))+(?:\s+-)*\s*"
    r"|a?ss?|[0-9]?=|[]}TJQKASHDCP]|NT"
)
_CHARACTERS_HELD = 20_000


class Group(NamedTuple):
    items: list[Item]
    doubtful: int
    """Where the items begin that may be left over from another game, or 0."""
    next_number: int | None
    ends_at_a_break: bool


class _Piece:
    def __init__(self, items: list[Item], after_break: bool) -> None:
        self.items, self.after_break = items, after_break
        self.values = {kind: text for kind, text, _ in reversed(items) if kind[0] != "<" and kind != "Note"}
        self.doubtful = 0
        self.size = 0

    @property
    def number(self) -> int | None:
        return board_number(self.values.get("Board", "").strip())

    @property
    def is_named(self) -> bool:
        return "Deal" in self.values or "Board" in self.values

    @property
    def first_tag(self) -> Item | None:
        return next((item for item in self.items if item.is_tag), None)

    @property
    def has_debris(self) -> bool:
        """Whether it starts with a part of a game that cannot stand there."""
        for item in self.items:
            if item.kind == "Note" or _is_debris(item):
                return True
            if item.is_tag:
                return item.kind in SECTIONS
        return False

    def words(self, section: str) -> str:
        """The calls or cards under a section's tag."""
        words: list[str] = []
        inside = False
        for item in self.items:
            if item.is_tag:
                inside = item.kind == section and not words
            elif inside and item.kind is TEXT:
                words += item.text.split()
        return " ".join(words)

    def differs(self, other: _Piece, *names: str) -> bool:
        pairs = ((self.values.get(name), other.values.get(name)) for name in names)
        return any(ours and theirs and ours != theirs for ours, theirs in pairs)

    def join(self, piece: _Piece) -> None:
        self.size = (self.size or _size(self.items)) + _size(piece.items)
        check_board_size(self.size, self.items[0].line)
        if piece.after_break:
            if "Deal" in self.values and not self.doubtful and (piece.values or piece.has_debris):
                self.doubtful = len(self.items)
            self.items.append(Item(BLANK, "", piece.items[0].line))
        self.items += piece.items
        for name, value in piece.values.items():
            self.values.setdefault(name, value)


def is_calls_or_cards(text: str) -> bool:
    return bool(_CALLS_OR_CARDS.fullmatch(text[:200].strip()))


def _is_debris(item: Item) -> bool:
    return item.kind is FAULT or (item.kind is TEXT and is_calls_or_cards(item.text))


def groups(lines: Lines) -> Iterator[Group]:
    game: _Piece | None = None
    is_parted = True
    for piece, following in pairwise(chain(_pieces(lines), [None])):
        assert piece
        if game is None:
            game = piece
        elif _goes_on(game, piece, following) if piece.after_break else _is_same_game(game, piece, following):
            game.join(piece)
        else:
            is_parted = piece.after_break
            yield Group(game.items, game.doubtful, piece.number, is_parted)
            game = piece
    if game:
        yield Group(game.items, game.doubtful, None, is_parted)


def _goes_on(game: _Piece, piece: _Piece, following: _Piece | None) -> bool:
    """Whether the blank line between them is to spare."""
    if not game.values.keys().isdisjoint(piece.values):
        return False
    if not game.is_named:
        is_tail = game.has_debris or any(_is_debris(item) for item in game.items)
        return not (is_tail and piece.is_named)
    first = piece.first_tag
    if "Deal" not in game.values or not (first or piece.has_debris):
        return True
    if first is piece.items[0] and first.kind == "Note" and not piece.values:
        key = first.text.partition(":")[0].strip()
        is_taken = any(kind == "Note" and text.startswith(f"{key}:") for kind, text, _ in game.items)
        return not is_taken and any(kind is TEXT and f"={key}=" in text for kind, text, _ in game.items)
    if following and game.number and "Deal" in following.values:
        skips_a_board = following.number == game.number + 2
        return not (skips_a_board and (piece.has_debris or piece.values.keys() & following.values.keys()))
    return True


def _is_same_game(game: _Piece, piece: _Piece, following: _Piece | None) -> bool:
    """Whether tags that come again with no blank line are mere repeats, which the standard ignores."""
    shared = game.values.keys() & piece.values.keys()
    if not shared or (shared == {"Board"} and "Deal" not in piece.values):
        first = game.first_tag
        is_tail = game.has_debris and not game.is_named and piece.is_named
        return not is_tail or (first is game.items[0] and first.kind in SECTIONS)
    if game.differs(piece, "Board", "Deal"):
        return False
    ours, theirs = game.first_tag, piece.first_tag
    if {"Event", "Site"} <= shared and not piece.is_named and "Result" in game.values:
        return False
    starts_afresh = piece.is_named and ours and theirs and ours.kind == theirs.kind
    if not game.is_named:
        return not piece.is_named or (not starts_afresh and not shared & {*SECTIONS, "Result"})
    if following and "Auction" not in piece.values and theirs and theirs.kind in ("Event", "Board"):
        # The top of the next game, parted from the rest by a blank line to spare.
        rest = following.values.keys()
        if "Deal" in game.values and rest.isdisjoint(piece.values) and rest & game.values.keys():
            return False
    sections = [(game.words(name), piece.words(name)) for name in SECTIONS]
    if any(not (a.startswith(b) or b.startswith(a)) for a, b in sections):
        return piece.is_named and not starts_afresh
    if starts_afresh:
        is_twin = sections[0][0] == sections[0][1] and (
            sections[0][0] or game.values.keys() == piece.values.keys()
        )
        is_cut = any(item.kind is FAULT for item in game.items)
        return not (is_twin or is_cut or game.differs(piece, *_HEADING, *_OF_ONE_TABLE))
    return not (all(sections[0]) and game.differs(piece, *PLAYERS))


def _pieces(lines: Lines) -> Iterator[_Piece]:
    """A blank line is a break, unless it stands between lone tags, as in a double-spaced file."""
    held: list[Item] = []
    after_break, tags_before, size, limit = True, 0, 0, _CHARACTERS_HELD
    for blanks, items, tags, size_added in paragraphs(lines):
        if held and (blanks > 1 or (blanks and max(tags, tags_before) > 1)):
            for place, part in enumerate(_cut_at_repeats(held)):
                yield _Piece(part, after_break and not place)
            held, after_break, size, limit = [], True, 0, _CHARACTERS_HELD
        elif held and blanks:
            held.append(Item(BLANK, "", items[0].line))
        held += items
        tags_before = tags + (0 if blanks else tags_before)
        size += size_added
        if size > limit:
            *parts, held = _cut_at_repeats(held)
            for part in parts:
                yield _Piece(part, after_break)
                after_break = False
            size = _size(held)
            check_board_size(size, held[0].line)
            limit = min(2 * size + _CHARACTERS_HELD, MAX_BOARD)
    for place, part in enumerate(_cut_at_repeats(held) if held else []):
        yield _Piece(part, after_break and not place)


def _cut_at_repeats(items: list[Item]) -> list[list[Item]]:
    names = [item.kind for item in items if item.kind in _ONCE_A_GAME]
    if len(names) == len(set(names)) and items[0].kind in ("Event", "Board"):
        return [items]
    parts: list[list[Item]] = []
    seen: set[str] = set()
    start, opener, first = 0, "", ""
    for index, (kind, _, _) in enumerate(items):
        if kind not in _ONCE_A_GAME:
            continue
        follows_tail = kind in ("Event", "Board") and (
            seen & {*SECTIONS, "Result", "Deal"} if seen else _Piece(items[start:index], False).has_debris
        )
        if kind in seen or (kind == opener and seen - {"Site", "Date"}) or follows_tail:
            cut = index
            # A heading that the last game lacked may come ahead of the first repeat.
            while first != "Deal" and "Deal" in seen and items[cut - 1].kind in _HEADING:
                cut -= 1
            # A broken tag ends the game before, unless the next one has lost its own first tag.
            while kind not in (opener or first, "Event") and cut - 1 > start and items[cut - 1].kind is FAULT:
                cut -= 1
            parts.append(items[start:cut])
            if follows_tail and (kind == "Event" or opener != "Event") and seen & {*SECTIONS, "Result"}:
                opener = kind  # The first game may have lost its top.
            start, seen, first = cut, {item.kind for item in items[cut:index] if item.is_tag}, ""
        seen.add(kind)
        first = first or kind
        if kind == "Deal" and (not opener or "Board" in seen):
            opener = first
    return [*parts, items[start:]]


def _size(items: list[Item]) -> int:
    return sum(len(item.text) + 8 for item in items)
