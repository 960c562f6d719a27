"""Players and systems, named as files and people spell them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from ...language.catalogue import shipped_names
from ...table.seats import SEATS, Seat
from ...table.text import plain

# Letters whose accent Unicode does not split off.
_UNACCENTED = str.maketrans(dict(zip("łøđðıħ", "loddih", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"})
_SPELLED_OUT = {"1": "one", "2": "two", "/": "over"}


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", plain(text)).casefold().translate(_UNACCENTED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def seats_of(player: str, names: Sequence[str]) -> list[Seat]:
    """Those with this very name, or else with all its words in their names: a surname is enough."""
    wanted, *seated = (re.findall(r"\w+", _folded(name)) or name.split() for name in (player, *names))
    exact = [seat for seat in SEATS if wanted == seated[seat]]
    return (exact or [seat for seat in SEATS if set(wanted) <= set(seated[seat])]) if wanted else []


def shipped_system_in(description: str) -> str | None:
    """The shipped system with whose name a description such as "Acol, weak notrump" starts."""

    def words(text: str) -> list[str]:
        return [_SPELLED_OUT.get(word, word) for word in re.findall(r"[^\W\d_]+|\d+|/", _folded(text))]

    given = words(description)
    fitting = [name for name in shipped_names() if given[: len(words(name))] == words(name)]
    return max(fitting, key=len, default=None)
