"""How much a request may ask."""

from typing import NamedTuple


class Lane(NamedTuple):
    """Each kind of work has its own processes, so that a slow kind cannot hold up a quick one."""

    name: str
    workers: int
    seconds: float


class Limits(NamedTuple):
    quick: Lane = Lane("quick", 2, 20)
    judging: Lane = Lane("judging", 2, 30)
    long: Lane = Lane("long", 2, 60)
    drafts: Lane = Lane("drafts", 2, 30)
    checks: Lane = Lane("checks", 1, 120)
    exports: Lane = Lane("exports", 1, 280)
    body_bytes: int = 2_000_000
    body_seconds: float = 30
    waiting: int = 200
    """Requests in one lane's queue."""
    waiting_seconds: float = 60
    abandoned_seconds: float = 10
    """Work that nobody waits for any more may finish in this time, which saves starting a new worker."""

    @property
    def lanes(self) -> list[Lane]:
        return [value for value in self if isinstance(value, Lane)]


MOST_SAMPLES = 20
MOST_BOARDS = 32
MOST_LESSON_BOARDS = 500
MOST_MATCH_BOARDS = 200
MOST_LISTED = 50
REVIEW_SECONDS = 15
CHECK_EFFORT = 400
MOST_CHECK_EFFORT = 5000

# A process seldom gives memory back, so a worker is replaced in time.
DRAFTS_A_WORKER = 25
RETIRING_BYTES = 500_000_000
MOST_BYTES = 2_000_000_000
