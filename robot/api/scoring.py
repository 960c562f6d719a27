"""The score of one result."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..games import results
from ..games.laws import Laws
from ..games.registry import laws_set
from ..games.result_text import parse_honours, parse_play
from ..games.sheet_text import format_score, score_json
from ..table.errors import InvalidValueError
from ..table.seats import BoardConditions, Seat, Vulnerability, parse_pair


@dataclass(frozen=True, repr=False)
class Score:
    _laws: Laws
    _result: results.Result
    _score: results.Score
    ignores_vulnerability: bool
    """Whether a side was said to be vulnerable in a game that has no such thing."""

    @property
    def total(self) -> int:
        """The declaring side's points less the defenders'."""
        return self._score.net(self._result.contract.declarer)

    def to_json(self) -> dict[str, Any]:
        headings = self._headings("declarer", "defenders")
        return {"laws": self._laws.name, **score_json(self._result, self._score, headings)}

    def __str__(self) -> str:
        headings = self._headings("Declarer", "Defenders")
        return format_score(self._result, self._score, headings, has_line=self._laws.has_games)

    def __repr__(self) -> str:
        return f"<Score {self._result.contract}: {self.total:+}>"

    def _headings(self, ours: str, theirs: str) -> dict[Seat, str]:
        declarer = self._result.contract.declarer
        return {declarer: ours, self._laws.sides(self._result, declarer)[1][0]: theirs}


def score(
    contract: str,
    tricks: int | str | None = None,
    *,
    laws: str = "duplicate",
    options: Mapping[str, object] | None = None,
    declarer: Seat | str = "N",
    vulnerable: bool = False,
    vul: str = "none",
    score: tuple[int, int] | str = (0, 0),
    games: tuple[int, int] | str = (0, 0),
    honours: int | str | None = None,
    defenders_honours: int | str | None = None,
    chicane: tuple[int, int] = (0, 0),
    revokes: tuple[int, int] = (0, 0),
    alone: bool = False,
) -> Score:
    """`tricks` is the number taken, or "=", "+1", "-2". `vulnerable` speaks of the declaring side.

    `score` and `games` are North-South's, then East-West's; `chicane` and `revokes` are the declaring side's,
    then the defenders'.
    """
    game = laws_set(laws, (f"{name}={value}" for name, value in (options or {}).items()))
    seat = Seat.parse(str(declarer))
    result = parse_play(f"{contract} {'' if tricks is None else tricks}", seat, game)._replace(
        chicane=parse_pair(chicane, "the chicane"),
        revokes=parse_pair(revokes, "the revokes"),
        partner=seat if alone else None,
    )
    ours, theirs = game.sides(result, seat)
    if honours and defenders_honours:
        raise InvalidValueError("honours are given twice: only one side can score them")
    if claim := honours or defenders_honours:
        holder = seat if honours else theirs[0]
        result = result._replace(honours=parse_honours(str(claim), holder, result.contract.strain, game))
    given = Vulnerability.parse(vul)
    sides = [given.includes(side) or (vulnerable and side == seat.side) for side in (Seat.NORTH, Seat.EAST)]
    conditions = BoardConditions(
        seat, Vulnerability.of(*sides), parse_pair(score, "the score"), parse_pair(games, "the games")
    )
    is_ignored = any(sides) and not any(game.is_vulnerable(conditions, side) for side in (*ours, *theirs))
    return Score(game, result, game.score(result, conditions), is_ignored)
