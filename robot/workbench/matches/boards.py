"""The boards of a match: solved deals from a file, or fresh ones that are solved as they are bid."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from ...formats.solved import read_solved_chunks
from ...table.deals import Deal
from ...table.hands import Hand
from ...table.seats import SEATS, BoardConditions, Vulnerability

SHIPPED_DEALS = Path(__file__).with_name("deals.tsv.gz")
_VULNERABILITIES = (Vulnerability.NONE, Vulnerability.EW, Vulnerability.NS, Vulnerability.BOTH)


class MatchBoard(NamedTuple):
    number: int
    deal: Deal
    tricks: list[list[int]] | None = None
    """By declarer, then strain; None if the deal is not solved."""

    @property
    def conditions(self) -> BoardConditions:
        index = self.number - 1
        return BoardConditions(SEATS[index % 4], _VULNERABILITIES[index // 4 % 4])


def solved_boards(path: str | Path = SHIPPED_DEALS) -> Iterator[MatchBoard]:
    numbers = count(1)
    for deals, tricks in read_solved_chunks(path, 100):
        for hands, table in zip(deals.tolist(), tricks.tolist(), strict=True):
            yield MatchBoard(next(numbers), Deal(tuple(Hand(tuple(hand)) for hand in hands)), table)


def fresh_boards(seed: int | None) -> Iterator[MatchBoard]:
    generator = Random(seed)
    return (MatchBoard(number, Deal.random(generator)) for number in count(1))
