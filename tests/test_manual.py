"""The manual's examples are run. In what they print, … stands for anything."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from bridge_robot import Robot, parse_system
from bridge_robot.commands import group
from bridge_robot.language.catalogue import shipped_names

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
README = ROOT / "README.md"
HAND = "KQ73.A84.AJ5.T62"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```", text_of(page))


def run(command, expected=()):
    result = CliRunner().invoke(group, shlex.split(command))
    assert result.exit_code == any(": error: " in line for line in expected), f"{command}\n{result.output}"
    printed = f"{result.stdout}\n{result.stderr}"
    for line in expected:
        # A shipped rule's line moves whenever one above it is edited.
        line = re.sub(r"(/[\w-]+\.yaml:)\d+", r"\1…", line)
        pattern = ".*".join(map(re.escape, line.split("…")))
        assert re.search(f"(?m)^{pattern}$", printed), f"{command}\n{line}\n{printed}"
    return result.stdout


def commands_run(tutorial):
    """A YAML block is saved under the name in its first line, and a console block is run."""
    commands = set()
    for kind, block in blocks(DOCS / tutorial):
        if kind == "yaml":
            Path(block.split()[1]).write_text(block, encoding="utf-8")
            continue
        for step in block.split("$ bridge-robot ")[1:]:
            command, *expected = step.splitlines()
            run(command, expected)
            commands.add(command.split()[0])
    return commands


def test_the_strong_club():
    assert commands_run("strong-club.md") >= {"check", "test", "bid", "match"}


def test_the_weak_notrump():
    assert commands_run("tutorial.md") >= {"new", "check", "test", "match", "export"}
    card = text_of(Path("card.html"))
    assert "Our weak notrump" in card and "12-14" in card


@pytest.mark.parametrize("page", ["bidding.md", "judgement.md", "leads.md", "scoring.md"])
def test_a_command_prints_what_the_page_shows(page):
    shown = [block.splitlines() for _, block in blocks(DOCS / page) if block.startswith("$ bridge-robot ")]
    assert shown
    for command, *expected in shown:
        run(command.removeprefix("$ bridge-robot "), expected)


def test_the_readmes_first_answer():
    (_, install), (_, answer), *_ = blocks(README)
    run(install.rpartition("bridge-robot ")[2], answer.splitlines())


def test_the_readmes_table_of_commands():
    Path("club.pbn").write_text(
        '[South "Lee"]\n[Dealer "N"]\n'
        '[Deal "N:AKJ84.Q72.K5.T63 .KJT95.Q8642.J74 QT73.A4.J93.AK52 9652.863.AT7.Q98"]\n'
        '[Auction "N"]\n1S Pass 4S AP\n'
    )
    run("convert club.pbn -o club.lin")
    table = re.search(r"(?s)\| To \| Run \|\n(.*?)\n\n", text_of(README))[1]
    commands = re.findall("`(.*?)`", table)
    assert len(commands) > 10
    for command in commands:
        command = re.sub("HAND AUCTION|…", f'{HAND} "1S P"', command)
        assert run(command if " " in command else f"{command} --help")


def test_the_readmes_system():
    robot = Robot(parse_system(dict(blocks(README))["yaml"]), book=True)
    assert str(robot.bid(HAND).call) == "1NT"
    assert robot.bid("32.JT873.542.T62", "1NT X").meaning == "Running to a long suit"


def test_the_readme_names_shipped_systems_and_quotes_measured_figures():
    readme = text_of(README)
    assert set(re.findall("`(.*?)`", re.search(r"(?s)It ships (.*?)\.\n", readme)[1])) <= set(shipped_names())
    figures = re.findall(r"\S+ ±[\d.]*\d", readme)
    assert figures and [each for each in figures if each not in text_of(DOCS / "benchmarks.md")] == []


def test_every_link_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", text_of(page))
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for page in (README, *DOCS.glob("*.md")):
        prose = re.sub(r"(?s)```.*?```|`.*?`", "", text_of(page))
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
