"""The shipped systems: each is a folder of `systems/` with a `system.yaml`."""

from pathlib import Path

from .source import SYSTEMS

DEFAULT_SYSTEM = "two-over-one"
PRELUDE = SYSTEMS / "prelude.yaml"


def shipped_names() -> list[str]:
    return sorted(path.parent.name for path in SYSTEMS.glob("*/system.yaml"))


def shipped_file(name: str) -> Path | None:
    return SYSTEMS / name.lower() / "system.yaml" if name.lower() in shipped_names() else None
