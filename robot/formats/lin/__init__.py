"""Bridge Base's LIN: pairs of key|value|."""

from .reader import read
from .writer import HEADER, write

__all__ = ["HEADER", "read", "write"]
