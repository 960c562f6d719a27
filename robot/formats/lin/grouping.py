"""Where one LIN game ends and the next begins. A game may fill a line, share one, or run over many."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, groupby, pairwise, takewhile
from typing import NamedTuple

from ..lines import MAX_BOARD, Lines, check_board_size
from .scanner import FAULT, TITLE, UNCLOSED, Pair, pairs

_BODY = frozenset(("md", "mb", "an", "pc", "mc"))
_HEAD = frozenset(("pn", "ah", "sv", "st", "rh"))
_CHATTER = frozenset(("pg", "nt", "at", TITLE, UNCLOSED))
_OF_A_MATCH = frozenset(("vg", "rs", "pw", "bn"))


class Group(NamedTuple):
    pairs: list[Pair]
    seams: list[int]
    """Where parts begin that could be left over from another game."""
    is_scrap: bool = False


def groups(lines: Lines) -> Iterator[Group]:
    """A game that has lost its start, or all but its start, is parted from its neighbour here."""
    last: list[Pair] = []
    in_match = two_rooms = False
    for game, following in pairwise(chain(_games(lines), [list[Pair]()])):
        in_match = in_match or any(pair.key == "vg" for pair in game[:20])
        if stump := _stump_length(game):
            yield Group([pair for pair in game[:stump] if pair.key != TITLE], [], is_scrap=True)
            game = game[stump:]
        if game[0].line == game[-1].line:
            is_shared = any(other[0].line == game[0].line for other in (last, following) if other)
            is_followed = is_shared and _is_next(_place(game), _place(following), two_rooms)
            is_followed = is_followed and following[0].key == game[0].key
            found = [Group(game, _page_ends(game) if is_shared and not is_followed else [])]
        else:
            ours, theirs = _place(game), _place(following)
            two_rooms = two_rooms or "c" in (ours[1], theirs[1])
            nearby = [other for other in (last, following) if other]
            line_each = not in_match and bool(nearby) and all(map(_is_on_one_line, nearby))
            found = _parted(game, line_each, may_skip=not _is_next(ours, theirs, two_rooms))
        yield from found
        last = game


def is_of_a_board(pair: Pair) -> bool:
    return (
        pair.key in _BODY
        or pair.key == FAULT
        or pair.value in _BODY
        or (pair.key == "qx" and bool(pair.value))
    )


def _place(game: list[Pair]) -> tuple[int | None, str]:
    """The board's number and its room."""
    text = next((pair.value for pair in game if pair.key in ("qx", "ah")), "").lower()
    found = re.search("[0-9]{1,9}", text)
    return int(found[0]) if found else None, text[:1]


def _is_next(ours: tuple[int | None, str], theirs: tuple[int | None, str], two_rooms: bool) -> bool:
    if ours[0] is None:
        return False
    if two_rooms:
        return theirs == ((ours[0], "c") if ours[1] == "o" else (ours[0] + 1, "o"))
    return theirs[0] == ours[0] + 1


def _is_on_one_line(game: list[Pair]) -> bool:
    return len({pair.line for pair in game if pair.key in _BODY}) == 1 and any(p.key == "mb" for p in game)


def _stump_length(game: list[Pair]) -> int:
    """How many pairs ahead of a game's own start are what is left of another game."""
    keys: set[str] = set()
    length = 0
    for index, (key, _, line) in enumerate(game):
        if key == "md" or key in _OF_A_MATCH:
            return length if key == "md" else 0
        opens = key in ("qx", "pn") or (key == "st" and line != game[index - 1].line)
        if opens and "qx" not in keys and keys & (_BODY | {FAULT, key}):
            length, keys = index, set()
        keys.add(key)
    return 0


def _parted(game: list[Pair], line_each: bool, may_skip: bool) -> list[Group]:
    """`may_skip` says that the numbering leaves room for a lost game after this one."""
    own: list[Pair] = []
    keys: set[str] = set()
    seams: list[int] = []
    for _, pairs_of_line in groupby(game, key=lambda pair: pair.line):
        row = list(pairs_of_line)
        new = {pair.key for pair in row} - _CHATTER
        if "md" in keys and new and not new & _OF_A_MATCH:
            is_closed = "mc" in keys or (line_each and own[-1].key == "pg")
            if new & keys & ({"sv", "ah", "rh", "pn"} if "mb" in keys else {"sv"}) or (
                may_skip and is_closed and any(map(is_of_a_board, row))
            ):
                return [Group(own, seams), Group(game[len(own) :], [], is_scrap=True)]
            if may_skip and _has_ended(own, keys):
                seams.append(len(own))
        own += row
        keys |= new
    return [Group(own, seams)]


def _page_ends(game: list[Pair]) -> list[int]:
    """Where a game that shares its line may have ended: at a claim, or at any page after the auction."""
    keys = [pair.key for pair in game]
    if "mc" in keys:
        last = keys.index("mc") + 1
        keys = keys[: last + (keys[last : last + 1] == ["pg"])]
    ends = (end for end, key in enumerate(keys, 1) if key in ("pg", "mc"))
    return [end for end in ends if _has_ended(game[max(end - 40, 0) : end], set(keys[max(end - 2, 0) : end]))]


def _has_ended(game: list[Pair], keys: set[str]) -> bool:
    if keys & {"pc", "mc"}:
        return True
    calls = "".join(pair.value for pair in game[-40:] if pair.key == "mb").lower().replace("!", "")
    return calls.endswith(("ppp", "ap", "---", "passpasspass"))


def _games(lines: Lines) -> Iterator[list[Pair]]:
    """A game ends when another deal or another qx comes."""
    game: list[Pair] = []
    keys: set[str] = set()
    size = 0
    for pair in pairs(lines):
        key = pair.key
        if key in ("qx", "md") and (key in keys or _has_begun(keys, pair, game)):
            if _is_repeat(game, pair):
                game.append(Pair(FAULT, f"part of the record is given twice, from {key}| on", pair.line))
            else:
                cut = _start_of_next(game, pair)
                yield game[:cut]
                game = game[cut:]
                keys, size = {kept.key for kept in game}, 0
        elif key == "pn" and "md" in keys and game[-1].key == FAULT and _body_end(game) == len(game):
            yield game
            game, keys, size = [], set(), 0
        game.append(pair)
        keys.add(key)
        size += len(pair.value) + 4
        if size > MAX_BOARD:
            check_board_size(size, game[0].line)
    if game:
        yield game


def _is_repeat(game: list[Pair], opener: Pair) -> bool:
    """Whether the same deal or qx comes again in a record that has not started afresh."""
    earlier = next((index for index, pair in enumerate(game) if pair.key == opener.key), None)
    if earlier is None or not opener.value or game[earlier].value != opener.value:
        return False
    if opener.key == "qx":
        return game[-1].line == opener.line and game[-1].key not in ("pg", "mc", "nt", "sv")
    since_body = {pair.key for pair in takewhile(lambda pair: pair.key not in _BODY, reversed(game))}
    has_head = any(pair.key in ("qx", "pn", "st") for pair in game[:earlier])
    return game[-1].line == opener.line and has_head and not since_body & {"qx", "pn", "st"}


def _has_begun(keys: set[str], opener: Pair, game: list[Pair]) -> bool:
    if opener.key == "qx":
        return not keys.isdisjoint(("md", "mb", "pc", "mc", "an", FAULT))
    return not keys.isdisjoint(("mb", "pc", "mc")) and opener.line != game[0].line


def _start_of_next(game: list[Pair], opener: Pair) -> int:
    """Names, a heading or a match's header may stand ahead of the pair that opens the next game."""
    tail = _body_end(game)
    seen = {pair.key for pair in game[:tail]}
    for index in range(tail, len(game)):
        key, _, line = game[index]
        if line == opener.line != game[index - 1].line or _opens(key, seen):
            return index
        seen.add(key)
    return len(game)


def _body_end(game: list[Pair]) -> int:
    """Just past the last of the game's own pairs, and any broken ones on the same line."""
    backwards = range(len(game) - 1, -1, -1)
    own = (index for index in backwards if game[index].key in _BODY or game[index].key == "qx")
    last = next(chain(own, (index for index in backwards if game[index].key == FAULT)))
    broken = (index for index in range(last, len(game)) if game[index][::2] == (FAULT, game[last].line))
    return 1 + max(broken, default=last)


def _opens(key: str, seen: set[str]) -> bool:
    return key == "vg" or (key in _HEAD and key in seen) or (key == "pn" and "mb" in seen)
