"""Portable Bridge Notation 2.1."""

from .reader import read
from .scanner import HEADER
from .writer import write

__all__ = ["HEADER", "read", "write"]
