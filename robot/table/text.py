"""Text as people really type and save it."""

import codecs

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‐‑‒–—―−", "-"),
        **dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " "),
        **dict.fromkeys("\ufe0e\ufe0f\u200b\ufeff"),
        **dict(zip("♠♥♦♣♤♡♢♧", "SHDCSHDC", strict=True)),
    }
)


def plain(text: str) -> str:
    """Turn suit symbols into letters, and typographic dashes and spaces into plain ones."""
    return text if text.isascii() else text.translate(_PLAIN)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with or without a BOM, and make every line end a newline."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
