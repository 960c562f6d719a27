"""Hands of thirteen cards. A holding is a suit's cards as 13 bits, with the ace highest."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from .errors import InvalidHandError, quoted
from .strains import STRAIN_BY_LETTER, SUITS, SUITS_DOWNWARDS, Strain
from .text import plain

RANKS = "23456789TJQKA"
WHOLE_SUIT = (1 << 13) - 1


class Card(NamedTuple):
    suit: Strain
    rank: int
    """An index into RANKS."""

    @property
    def pretty(self) -> str:
        return self.suit.symbol + RANKS[self.rank]

    def __str__(self) -> str:
        return self.suit.letter + RANKS[self.rank]


def cards_among(answers: Iterable[str]) -> tuple[str, ...]:
    """The answers as cards, if all are written suit first, as no call is."""
    cards = tuple(plain(answer).strip().upper().replace("10", "T") for answer in answers)
    return cards if all(re.fullmatch("[SHDC][AKQJT2-9]", card) for card in cards) else ()


@cache
def format_holding(holding: int) -> str:
    return "".join([RANKS[rank] for rank in range(12, -1, -1) if holding >> rank & 1])


def parse_holding(text: str, suit: Strain) -> int:
    """Read one suit's cards. Each x is the lowest card not named."""
    ranks = text.upper().replace("10", "T").replace("-", "")
    holding = 0
    for rank in ranks.replace("X", ""):
        if rank not in RANKS:
            raise InvalidHandError(f"{quoted(rank)} in the {suit} {quoted(text)} is not a card")
        bit = 1 << RANKS.index(rank)
        if holding & bit:
            raise InvalidHandError(f"the hand holds {suit.symbol}{rank} twice")
        holding |= bit
    for _ in range(ranks.count("X")):
        if holding == WHOLE_SUIT:
            raise InvalidHandError(f"the hand has more than 13 {suit}")
        holding |= holding + 1
    return holding


@dataclass(frozen=True, slots=True)
class Hand:
    holdings: tuple[int, ...]
    """Clubs first, so that a Strain indexes it."""

    def __post_init__(self) -> None:
        if isinstance(self.holdings, str):
            raise TypeError("use Hand.parse for text")
        count = sum(map(int.bit_count, self.holdings))
        if count != 13:
            raise InvalidHandError(f"the hand {self} has {count} card{'s' * (count != 1)}, not 13")

    @classmethod
    def parse(cls, text: str) -> Hand:
        suits = suits_written(text)
        return cls(tuple(parse_holding(suits.get(suit, ""), suit) for suit in SUITS))

    @property
    def lengths(self) -> tuple[int, ...]:
        return tuple(map(int.bit_count, self.holdings))

    @property
    def pretty(self) -> str:
        return "  ".join(f"{s.symbol} {format_holding(self.holdings[s]) or '—'}" for s in SUITS_DOWNWARDS)

    def __iter__(self) -> Iterator[Card]:
        for suit in SUITS_DOWNWARDS:
            yield from (Card(suit, rank) for rank in range(12, -1, -1) if self.holdings[suit] >> rank & 1)

    def __str__(self) -> str:
        return ".".join(map(format_holding, self.holdings[::-1]))

    def __repr__(self) -> str:
        return f"Hand.parse({str(self)!r})"

    def _repr_html_(self) -> str:
        from .templating import drawn

        return drawn("hand", self)


def suits_written(text: str) -> dict[Strain, str]:
    """The ranks that a hand's text gives for each suit, in capitals."""
    cleaned = plain(text).strip().upper().replace("VOID", "-")
    cleaned = re.sub(r"^[NESW]:\s*(?=[^.SHDC]*(?:\.[^.SHDC]*){3}$)", "", cleaned)  # A seat, as in PBN.
    suits = _named_suits(cleaned) if re.search("[SHDC]", cleaned) else _suits_in_order(cleaned)
    if suits is None:
        raise InvalidHandError(
            f"{quoted(text)} is not a hand: give four suits, spades first, like KQ73.A84.AJ5.T62,"
            " with - for a void"
        )
    return suits


def _named_suits(text: str) -> dict[Strain, str] | None:
    text = re.sub(r"(SPADE|HEART|DIAMOND|CLUB)S?", lambda name: name[1][0], text)
    before, *parts = re.split("([SHDC])", re.sub(r"[\s:.,;/|]", "", text))
    if before:
        if not parts or parts[-1]:
            return None
        # Each suit follows its cards, as in KQ73♠ or KS QS.
        parts = [part for pair in zip(parts[::2], [before, *parts[1:-1:2]], strict=True) for part in pair]
    suits: dict[Strain, str] = {}
    for letter, ranks in zip(parts[::2], parts[1::2], strict=True):
        suit = STRAIN_BY_LETTER[letter]
        suits[suit] = suits.get(suit, "") + ranks
    return suits


def _suits_in_order(text: str) -> dict[Strain, str] | None:
    for separator in (r"[.,/|;]", r"\s+", " ", "-"):
        parts = re.split(separator, text)
        if len(parts) == 4:
            return {suit: "".join(part.split()) for suit, part in zip(SUITS_DOWNWARDS, parts, strict=True)}
    return None
