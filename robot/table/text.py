"""Text as people really type and save it."""

import codecs
import re

# How Python holds the bytes of an argument that the locale cannot read.
_UNDECODED = re.compile("[\udc80-\udcff]+")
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


def _as_utf8(found: re.Match[str]) -> str:
    return found[0].encode(errors="surrogateescape").decode(errors="replace")


def utf16_encoding(start: bytes) -> str | None:
    """The kind of UTF-16 that a file's first two bytes show, if any."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with or without a BOM, and make every line end a newline."""
    if wide := utf16_encoding(data):
        text = data.decode(wide, errors="replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
