"""A YAML block of a tutorial is saved under the name in its first line, and a console block is run."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from bridge_robot.commands import group

DOCS = Path(__file__).parents[1] / "docs"


def commands_run(page):
    commands = []
    text = (DOCS / page).read_text(encoding="utf-8")
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
        if kind == "yaml":
            Path(block.split()[1]).write_text(block, encoding="utf-8")
            continue
        for step in block.split("$ bridge-robot ")[1:]:
            command, *expected = step.splitlines()
            result = CliRunner().invoke(group, shlex.split(command))
            assert result.exit_code == (": error: " in step), f"{command}\n{result.output}"
            printed = f"{result.stdout}\n{result.stderr}"
            for line in expected:
                pattern = ".*".join(map(re.escape, line.split("…")))
                assert re.search(f"(?m)^{pattern}$", printed), f"{command}\n{line}\n{printed}"
            commands.append(command.split()[0])
    return set(commands)


def test_the_strong_club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert commands_run("strong-club.md") >= {"check", "test", "bid", "match"}


def test_the_weak_notrump(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert commands_run("tutorial.md") >= {"new", "check", "test", "match", "export"}
    card = Path("card.html").read_text(encoding="utf-8")
    assert "Our weak notrump" in card and "12-14" in card
