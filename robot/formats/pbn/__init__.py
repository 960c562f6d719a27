"""Portable Bridge Notation 2.1."""

from .reader import read
from .writer import HEADER, write

__all__ = ["HEADER", "read", "write"]
