"""Formats that are not read, known so that a message can name them."""

import os
import re

_FORMATS = (
    (".dup", "a Duplimate DUP file", r"[0-9]{78}[\x03-\x06]"),
    (".dge", "a Duplimate DGE file", r"(?:[\x03-\x06][2-9TJQKA]{0,13}){16}"),
    (".dlm", "a Duplimate DLM file", r"(?ims).*?^(?:Duplicates [0-9]+=|Board [0-9]+=[a-p]{26})"),
    (".bhg", "a Borel hand generator BHG file", r"\s*[A-Za-z]{52}(?:\s|$)"),
    (".ber", "a Bernasconi BER file", r"\s*[1-4]{52}"),
    (".rbx", "RBX, the one-line form of RBN", r"(?m)\s*%\{RBX|.*\bH\{[NESW][:;]"),
    (".cds", "a dealing machine's CDS file", None),
    (".hrf", "a Duplimate HRF file", None),
    (".bws", "a Bridgemate BWS database", r"(?s).{0,4}Standard (?:Jet|ACE) DB"),
)


def unread_format(start: str, name: str) -> str | None:
    """What a file is, by the way that it starts or else by its suffix."""
    by_content = (words for _, words, sign in _FORMATS if sign and re.match(sign, start[:10_000]))
    suffix = os.path.splitext(name)[1].lower()
    return next(by_content, None) or next((words for own, words, _ in _FORMATS if own == suffix), None)
