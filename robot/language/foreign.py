"""Tell the files of other programs, which `import` reads, by their content."""

import re

FORMAT_NAMES = {"bml": "BML", "bboalert": "a BBOalert file", "bbsa": "a .bbsa card"}
_OURS = r"(?m)^(?:format|extends|auctions|floor|situations|terms|include):"
_SIGNS = {
    "bbsa": r"(?im)^[ \t]*System type[ \t]*=[ \t]*\d",
    "bboalert": r"(?im)^[ \t\ufeff]*BBOalert[ \t]*(?:,|$)|^(?:[1-7][CDHSN]|--|Db|Rd)*,[1-7][CDHSN],",
    "bml": r"(?m)^[ \t]*(?:#\+[A-Z]+:|# ?INCLUDE "
    r"|\(?[1-7](?:NT?|[CDHSMmX♣♦♥♠]+)\)?(?: += |[-;]\S*$|  +\S))|^\*+ \w",
}


def foreign_format(text: str) -> str:
    """A key of FORMAT_NAMES, or "" for a system file or anything else."""
    if re.search(_OURS, text):
        return ""
    return next((name for name, sign in _SIGNS.items() if re.search(sign, text)), "")
