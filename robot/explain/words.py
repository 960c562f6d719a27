"""Numbers, ranges and lists in words."""

import re
from collections.abc import Sequence

from ..engine.facts import Signal


def number(value: float) -> str:
    whole, part = divmod(abs(value), 1)
    digits = f"{int(whole) or ''}½" if part == 0.5 else f"{round(abs(value), 2):g}"
    return f"-{digits}" if value < 0 else digits


def span(low: float | None, high: float | None) -> str:
    if high is None:
        return f"{number(low or 0)}+"
    if low is None:
        return f"at most {number(high)}"
    return number(low) if low == high else f"{number(low)}-{number(high)}"


def listed(parts: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joiner} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def quantity(amount: str, noun: str) -> str:
    """ "5+ spades", "1 spade", "at most 1 top honour in hearts"."""
    if amount in ("1", "at most 1"):
        # The first plural that comes before any preposition is the thing counted.
        noun = re.sub(r"^((?:(?!(?:in|of|with|for)\b)\S+ )*?\w+[^s\W])s\b", r"\1", noun)
    return f"{amount} {noun}"


def notices(signal: Signal, force: str) -> list[str]:
    """What partner and the opponents should know of a call, beside what it shows."""
    said = {
        "alert": signal.alert,
        "artificial": signal.artificial and not signal.alert,
        "forcing to game": force == "game",
        "forcing": force == "round",
        "invitational": signal.invitational,
        "to play": signal.sign_off,
    }
    return [words for words, applies in said.items() if applies]
