"""Modern rubber bridge."""

from collections.abc import Mapping
from typing import ClassVar

from .laws import Laws
from .options import Option


class RubberLaws(Laws):
    name = "rubber"
    known_options: ClassVar[Mapping[str, Option]] = {"doubled_bonus": Option(True)}
