"""How a robot simulates. Kept apart from the simulation, which a call by the book need not import."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from ..games.solver import require_solver
from ..language.syntax import System
from ..table.errors import InvalidValueError, quoted

Scoring = Literal["imps", "matchpoints", "rubber"]
Effort = Literal["quick", "normal", "deep", "solver"]
SCORINGS: tuple[Scoring, ...] = get_args(Scoring)
EFFORTS: tuple[Effort, ...] = get_args(Effort)

JUDGEMENT_OPTION = "judgement"


def with_judgement(system: System, options: Mapping[str, object], is_asked: bool) -> Mapping[str, object]:
    """Asking for judgement also turns on the system's option of that name, if it has one."""
    return {JUDGEMENT_OPTION: True, **options} if is_asked and JUDGEMENT_OPTION in system.options else options


class Simulation(NamedTuple):
    scoring: Scoring | None = None
    """If not given: rubber where there is a score or the game is not duplicate, and otherwise IMPs."""
    effort: Effort = "normal"

    @classmethod
    def parse(cls, scoring: str | None, effort: str | None) -> "Simulation":
        for word, what, known in ((scoring, "scoring", SCORINGS), (effort, "effort", EFFORTS)):
            if word and word.lower() not in known:
                raise InvalidValueError(f"{quoted(word)} is not a kind of {what}: use {', '.join(known)}")
        if (effort or "").lower() == "solver":
            require_solver()
        return cls(
            next((name for name in SCORINGS if name == (scoring or "").lower()), None),
            next((name for name in EFFORTS if name == (effort or "").lower()), "normal"),
        )
