"""The games by name."""

from collections.abc import Mapping

from ..table.errors import InvalidValueError, quoted
from .elwell import ElwellLaws
from .foster import FosterLaws
from .laws import Laws
from .rubber import RubberLaws
from .singapore import SingaporeLaws

LAWS: dict[str, type[Laws]] = {
    laws.name: laws for laws in (Laws, RubberLaws, FosterLaws, ElwellLaws, SingaporeLaws)
}


def laws_named(name: str, options: Mapping[str, object] | None = None) -> Laws:
    if name not in LAWS:
        raise InvalidValueError(f"there are no laws called {quoted(name)}: use {', '.join(LAWS)}")
    return LAWS[name](options)
