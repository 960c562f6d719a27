"""The ScoreRubberHistory tag: each side's points above the line, then below it in each game so far."""

import re

from ...table.errors import InvalidValueError, quoted

HISTORY_TAG = "ScoreRubberHistory"
_SIDE = re.compile(r"(NS|EW)[\s0-9]*/((?:\s*[0-9]{1,5}\b){1,3})")
_GAME = 100


def parse_history(text: str) -> tuple[tuple[int, int], tuple[int, int]]:
    """The part scores and the games won, each North-South's first."""
    below = {side: list(map(int, points.split())) for side, points in _SIDE.findall(text.upper())}
    if len(below) != 2 or _SIDE.sub("", text.upper()).strip(" ,;"):
        raise InvalidValueError(f'{quoted(text)} is not a rubber\'s history like "NS 0 0/60 EW 0 0/0"')
    won = [sum(points >= _GAME for points in below[side]) for side in ("NS", "EW")]
    this_game = sum(won)
    part = [sum(below[side][this_game : this_game + 1]) for side in ("NS", "EW")]
    return (part[0], part[1]), (won[0], won[1])


def format_history(score: tuple[int, int]) -> str:
    """That of a first game. A board does not know how earlier games were won."""
    return f"NS 0 0/{score[0]} EW 0 0/{score[1]}"
