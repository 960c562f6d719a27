"""The four suits and notrump."""

from enum import IntEnum


class Strain(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3
    NOTRUMP = 4

    @property
    def letter(self) -> str:
        return ("C", "D", "H", "S", "NT")[self]

    @property
    def symbol(self) -> str:
        return ("♣", "♦", "♥", "♠", "NT")[self]

    def __str__(self) -> str:
        return self.name.lower()


STRAINS = tuple(Strain)
SUITS = STRAINS[:4]
SUITS_DOWNWARDS = SUITS[::-1]
STRAIN_BY_LETTER = {strain.letter: strain for strain in STRAINS} | {"N": Strain.NOTRUMP}
