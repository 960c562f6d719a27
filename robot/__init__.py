"""A language for bridge bidding systems, and a robot that bids by them and says why.

The names in `__all__` are the public interface. Each is imported when first used, so that start-up is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Answer",
    "Auction",
    "BidDeal",
    "Board",
    "BridgeError",
    "Call",
    "DamagedBoardError",
    "Deal",
    "Explanation",
    "Hand",
    "Imported",
    "Review",
    "Robot",
    "Score",
    "Seat",
    "System",
    "Verdict",
    "import_system",
    "load_system",
    "parse_system",
    "read_boards",
    "review",
    "score",
    "write_boards",
]

_NAMES_BY_MODULE = {
    "api.importing": ("import_system",),
    "api.reviewing": ("review",),
    "api.results": ("BidDeal", "Explanation"),
    "api.robots": ("Robot",),
    "api.scoring": ("Score", "score"),
    "explain.answers": ("Answer",),
    "formats": ("Board", "DamagedBoardError", "read_boards", "write_boards"),
    "games.auction": ("Auction",),
    "language.loader": ("load_system", "parse_system"),
    "language.syntax": ("System",),
    "table.calls": ("Call",),
    "table.deals": ("Deal",),
    "table.errors": ("BridgeError",),
    "table.hands": ("Hand",),
    "table.seats": ("Seat",),
    "workbench.importing.systems": ("Imported",),
    "workbench.review.boards": ("Review",),
    "workbench.review.verdicts": ("Verdict",),
}

if TYPE_CHECKING:
    from .api.importing import import_system
    from .api.results import BidDeal, Explanation
    from .api.reviewing import review
    from .api.robots import Robot
    from .api.scoring import Score, score
    from .explain.answers import Answer
    from .formats import Board, DamagedBoardError, read_boards, write_boards
    from .games.auction import Auction
    from .language.loader import load_system, parse_system
    from .language.syntax import System
    from .table.calls import Call
    from .table.deals import Deal
    from .table.errors import BridgeError
    from .table.hands import Hand
    from .table.seats import Seat
    from .workbench.importing.systems import Imported
    from .workbench.review.boards import Review
    from .workbench.review.verdicts import Verdict
else:
    # Hidden from type checkers, which would otherwise accept any misspelt name.
    def __getattr__(name):
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                found = globals()[name] = getattr(import_module(f".{module}", __name__), name)
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return [*__all__, *(name for name in globals() if name.startswith("__"))]
