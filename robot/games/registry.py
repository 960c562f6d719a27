"""The games by name."""

from collections.abc import Iterable, Mapping

from ..table.errors import InvalidValueError, did_you_mean, quoted
from .chicago import ChicagoLaws
from .elwell import ElwellLaws
from .foster import FosterLaws
from .laws import Laws
from .rubber import RubberLaws
from .singapore import SingaporeLaws

LAWS: dict[str, type[Laws]] = {
    laws.name: laws for laws in (Laws, RubberLaws, ChicagoLaws, FosterLaws, ElwellLaws, SingaporeLaws)
}


def laws_named(name: str, options: Mapping[str, object] | None = None) -> Laws:
    if name not in LAWS:
        raise InvalidValueError(f"there are no laws called {quoted(name)}: use {', '.join(LAWS)}")
    return LAWS[name](options)


def laws_text(laws: Laws) -> str:
    """The name and the options that are not at their defaults, as `laws_set` reads them."""
    changed = {
        n: laws.options[n] for n, known in laws.known_options.items() if laws.options[n] != known.default
    }
    words = {n: ("off", "on")[value] if isinstance(value, bool) else value for n, value in changed.items()}
    return " ".join([laws.name, *(f"{name}={word}" for name, word in words.items())])


def laws_set(name: str, settings: Iterable[str]) -> Laws:
    """The laws with options as people type them, OPTION=VALUE. An option that the game lacks is an error."""
    name = name.strip().lower()
    known = laws_named(name).known_options
    options = {}
    for setting in settings:
        option, equals, value = setting.partition("=")
        option = option.strip().lower().replace("-", "_")
        if option not in known:
            advice = did_you_mean(option, known) or f": they have {', '.join(known) or 'none'}"
            raise InvalidValueError(f"the {name} laws have no option {quoted(option)}{advice}")
        options[option] = value if equals else "on"
    return laws_named(name, options)
