"""The root of every error that the package raises for bad input."""

from collections.abc import Iterable


class BridgeError(Exception):
    """Bad input of any kind. The message names the cause and is fit to show to a user."""


class InvalidHandError(BridgeError, ValueError):
    """The text is not thirteen different cards, or the hands are not one pack."""


class InvalidCallError(BridgeError, ValueError):
    """The text is not a call."""


class IllegalCallError(BridgeError, ValueError):
    """A real call that the laws do not allow at this point."""


class InvalidValueError(BridgeError, ValueError):
    """A seat, vulnerability, score, option or other setting that cannot be read."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a message, or nothing if no known word is close."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold(), by_folded, n=1)
    return f"; did you mean '{by_folded[close[0]]}'?" if close else ""


def quoted(text: object, limit: int = 40) -> str:
    """A user's text, made safe for a one-line message."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "…")
