"""Board files: PBN, LIN, links, JSON lines and more. Each format's module loads when first needed."""

from .atomic import replacing
from .board import Board, Comment, MadeCall, PlayedCard, Tag
from .errors import BoardFileError, DamagedBoardError
from .files import FORMATS, format_for, read_boards, read_usable, write_boards

__all__ = [
    "FORMATS",
    "Board",
    "BoardFileError",
    "Comment",
    "DamagedBoardError",
    "MadeCall",
    "PlayedCard",
    "Tag",
    "format_for",
    "read_boards",
    "read_usable",
    "replacing",
    "write_boards",
]
