import ast
import re
import tomllib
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


def test_imports_run_one_way():
    upward = []
    for layer in LAYERS:
        for file in (ROOT / "robot" / layer).rglob("*.py"):
            depth = len(file.relative_to(ROOT / "robot").parts)
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.ImportFrom) and node.level == depth and node.module:
                    target = node.module.split(".")[0]
                    if LAYERS.index(target) > LAYERS.index(layer):
                        upward.append(f"{file.relative_to(ROOT)} imports {target}")
    assert upward == []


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
