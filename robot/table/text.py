"""Text as people really type and save it."""

import io
import re

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
# How Python holds the bytes of an argument that the locale cannot read.
_UNDECODED = re.compile("[\udc80-\udcff]+")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e]")
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‐‑‒–—―−", "-"),
        **dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " "),
        **dict.fromkeys("\ufe0e\ufe0f\u200b\ufeff"),
        **{chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)},  # Full-width letters.
        **dict(zip("♠♥♦♣♤♡♢♧", "SHDCSHDC", strict=True)),
    }
)


def plain(text: str) -> str:
    """Turn suit symbols into letters, and typographic dashes, spaces and letters into plain ones."""
    return text if text.isascii() else _UNDECODED.sub(_as_utf8, text).translate(_PLAIN)


def printable(text: str) -> str:
    """Text that cannot command a terminal: each control character but the line end and tab is replaced."""
    return _CONTROL.sub("\ufffd", text)


def _as_utf8(found: re.Match[str]) -> str:
    return found[0].encode(errors="surrogateescape").decode(errors="replace")


def encoding_of(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252. With no other candidates, one accented name cannot mislead."""
    import chardet

    return chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    """Bytes as text, in which every line ends in a newline."""
    return io.TextIOWrapper(io.BytesIO(data), encoding_of(data), errors="replace").read()
