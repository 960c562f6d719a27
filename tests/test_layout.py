import ast
import re
import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAYERS = [
    "table",
    "games",
    "language",
    "engine",
    "judgement",
    "explain",
    "formats",
    "workbench",
    "api",
    "web",
    "commands",
]


ENGINE_ROOMS = ["memo.py", "conditions", "tables", "auction", "dealing"]


def imports():
    """Each module's imports from the package, wherever in the file they stand."""
    found = {}
    for file in (ROOT / "robot").rglob("*.py"):
        found[file] = set()
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = file.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                for name in (alias.name for alias in node.names):
                    ways = (base / f"{name}.py", base / name / "__init__.py", base.with_suffix(".py"))
                    found[file].add(next((way for way in ways if way.is_file()), base / "__init__.py"))
    return found


def upward(folder, order):
    def rank(file):
        name = file.relative_to(folder).parts[0] if file.is_relative_to(folder) else ""
        return order.index(name) if name in order else None

    pairs = ((file, used) for file, uses in imports().items() for used in uses)
    return [pair for pair in pairs if None not in map(rank, pair) and rank(pair[1]) > rank(pair[0])]


def test_imports_run_one_way():
    assert upward(ROOT / "robot", LAYERS) == []
    assert upward(ROOT / "robot" / "engine", ENGINE_ROOMS) == []


def test_imports_make_no_ring():
    graph = imports()
    assert set(TopologicalSorter(graph).static_order()) == set(graph)  # A ring raises CycleError.


def test_commands_and_routes_use_no_private_name_of_the_api():
    private = [
        f"{file.name}: {node.attr}"
        for layer in ("commands", "web")
        for file in (ROOT / "robot" / layer).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr)
        if ast.unparse(node.value) not in ("self", "os")
    ]
    assert private == []


def test_every_package_is_installed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = {file.parent.relative_to(ROOT / "robot") for file in (ROOT / "robot").rglob("*.py")}
    assert {".".join(("bridge_robot", *folder.parts)) for folder in folders} <= set(listed)


def test_the_package_names_no_convention():
    names = re.compile(
        r"stayman|jacoby|blackwood|gerber|keycard|drury|michaels|lebensohl|splinter|smolen|ogust|rule of 20",
        re.I,
    )
    files = [file for suffix in ("py", "js") for file in (ROOT / "robot").rglob(f"*.{suffix}")]
    assert [file.name for file in files if names.search(file.read_text(encoding="utf-8"))] == []
