"""Four hands that make up the pack."""

from __future__ import annotations

import re
from dataclasses import dataclass
from random import Random

from .errors import InvalidHandError, quoted
from .hands import WHOLE_SUIT, Card, Hand
from .seats import SEATS, Seat
from .strains import SUITS
from .templating import drawn


@dataclass(frozen=True, slots=True)
class Deal:
    hands: tuple[Hand, ...]
    """North's first, so that a Seat indexes it."""

    def __post_init__(self) -> None:
        if isinstance(self.hands, str):
            raise TypeError("use Deal.parse for text")
        if len(self.hands) != 4:
            raise InvalidHandError(f"a deal has four hands, not {len(self.hands)}")
        cards_left(self.hands)

    @classmethod
    def parse(cls, text: str) -> Deal:
        """Read a PBN deal such as "N:AKJ84.Q72.K5.T63 …". One hand may be left out, or given as -."""
        found = re.fullmatch(r"\s*(?:([NESW])\s*:)?(.*)", text, re.IGNORECASE | re.DOTALL)
        assert found
        first = Seat.parse(found[1] or "N")
        hands = {first.left(n): word for n, word in enumerate(found[2].split()) if word != "-"}
        if len(hands) < 3 or len(found[2].split()) > 4:
            raise InvalidHandError(
                f"{quoted(text)} is not a deal: give the hands clockwise, like N:AKJ84.Q72.K5.T63 …"
            )
        known = {seat: Hand.parse(word) for seat, word in hands.items()}
        rest = cards_left(tuple(known.values()))
        return cls(tuple(known.get(seat) or Hand(rest) for seat in SEATS))

    @classmethod
    def random(cls, generator: Random | None = None) -> Deal:
        pack = list(range(52))
        (generator or Random()).shuffle(pack)
        masks = [sum(1 << card for card in pack[start : start + 13]) for start in range(0, 52, 13)]
        return cls(tuple(Hand(tuple(mask >> 13 * suit & WHOLE_SUIT for suit in range(4))) for mask in masks))

    def __getitem__(self, seat: Seat | str) -> Hand:
        return self.hands[Seat.parse(seat) if isinstance(seat, str) else seat]

    def __str__(self) -> str:
        return "N:" + " ".join(map(str, self.hands))

    def __repr__(self) -> str:
        return f"Deal.parse({str(self)!r})"

    def _repr_html_(self) -> str:
        return drawn("deal", self.hands)


def cards_left(hands: tuple[Hand, ...]) -> tuple[int, ...]:
    left = (1 << 52) - 1
    for hand in hands:
        clubs, diamonds, hearts, spades = hand.holdings
        cards = clubs | diamonds << 13 | hearts << 26 | spades << 39
        if twice := cards & ~left:
            suit, rank = divmod(twice.bit_length() - 1, 13)
            raise InvalidHandError(f"{Card(SUITS[suit], rank).pretty} is in two hands")
        left ^= cards
    return left & WHOLE_SUIT, left >> 13 & WHOLE_SUIT, left >> 26 & WHOLE_SUIT, left >> 39
