"""Load a system by name, path or text. Lark and YAML are imported only when the cache misses."""

from pathlib import Path

from ..table.errors import did_you_mean, quoted
from . import cache
from .catalogue import shipped_file, shipped_names
from .source import MAX_FILE_BYTES, SourceFile, SystemFileError, file_at, source_text
from .syntax import System


def load_system(name: str | Path) -> System:
    path = _locate(name)
    system = cache.fetch(path)
    if system is None:
        from .linker import link

        system = link(SourceFile.read(path))
        cache.store(path, system)
    return system


def parse_system(text: str, name: str = "draft.yaml") -> System:
    """A system from text. It may extend and include shipped files, and no others."""
    from .linker import link

    data = text.encode(errors="replace")
    if len(data) > MAX_FILE_BYTES:
        raise SystemFileError(f"{name} is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    return link(SourceFile(name, None, source_text(data)))


def _locate(name: str | Path) -> Path:
    if isinstance(name, str) and (shipped := shipped_file(name)):
        return shipped
    try:
        path = Path(name).expanduser()
        if path.is_dir():
            return path / "system.yaml"
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    if file_at(Path(f"{name}.yaml")):
        raise SystemFileError(f"there is no system or file {quoted(name, 200)}; did you mean '{name}.yaml'?")
    hint = did_you_mean(str(name), shipped_names()) or f"; the systems are {', '.join(shipped_names())}"
    raise SystemFileError(f"there is no system or file {quoted(name, 200)}{hint}")
