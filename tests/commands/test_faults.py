"""Full disks, signals, hostile text and other systems."""

import json
import mimetypes
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bridge_robot.commands import group

DEAL = "N:KQ73.A84.AJ5.T62 J2.KQT95.Q86.J74 AT64.72.K93.K953 985.J63.T742.AQ8"
BOARD = f'[Board "1"]\n[Deal "{DEAL}"]\n[Auction "N"]\n1S Pass 2S AP\n\n'
LAUNCHER = [sys.executable, "-m", "bridge_robot"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def run(*arguments, input=None):
    return CliRunner().invoke(group, list(map(str, arguments)), input=input, catch_exceptions=False)


@posix
def test_a_full_disk_leaves_no_half_line_and_no_gap(tmp_path):
    import resource

    file = tmp_path / "rubber.txt"
    file.write_text("N 2H 8\n")
    result = subprocess.run(
        [*LAUNCHER, "rubber", file, "--keep"],
        input="S 4S 10\nundo\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len("N 2H 8\nS 4S 1"),) * 2),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, file.read_text()) == (1, "N 2H 8\n")
    assert result.stderr.count("on the sheet, but not in the file") == 2


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_no_temporary_file(tmp_path, name):
    path = tmp_path / "out.pbn"
    path.write_text("old")
    code = (
        "import signal, sys; from bridge_robot.formats import replacing\n"
        f"signal.signal(signal.{name}, signal.SIG_DFL)\n"
        f"with replacing(sys.argv[1]): signal.raise_signal(signal.{name})"
    )
    assert subprocess.run([sys.executable, "-c", code, path]).returncode == -getattr(signal, name)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("bid", "KQ73.A84.AJ5.T62", "--book", "--system"),
        ("explain", "1C", "--system"),
        ("auction", DEAL, "--book", "--system"),
        ("export", "--to", "card"),
        ("systems",),
    ],
)
def test_a_system_cannot_command_the_terminal(tmp_path, arguments):
    file = tmp_path / "evil.yaml"
    file.write_text('title: "\\e]0;title\\a"\nauctions:\n  opening: "1C 12+ hcp : \\ecClear\\u009b"\n')
    result = run(*arguments, file)
    assert "�" in result.stdout and not {"\x1b", "\a", "\x9b"} & set(result.output)


def test_names_and_commentary_cannot_command_the_terminal():
    sheet = run("rubber", input="players A\x1b]0;x\a Bob Cy Di\nnobody 4S 10\n".replace(";", ""))
    board = run("convert", "-", "--to", "pbn", input="{\x1b]0;x\a}\n" + BOARD)
    for text in (sheet.stdout, sheet.stderr, board.stdout):
        assert "�]0" in text and "\x1b" not in text


def test_a_review_goes_on_without_a_solver_that_does_not_load(broken_solver):
    result = run("review", "-", "--book", input=BOARD)
    assert (result.exit_code, "Board 1" in result.stdout) == (0, True)
    assert "installed but does not load (wrong ELF class)" in result.stderr


@pytest.mark.parametrize("indent", [None, 2])
def test_a_batch_says_why_it_refuses_an_array(indent):
    result = run("bid", "--batch", "-", input=json.dumps([{"hand": "KQ73.A84.AJ5.T62"}] * 2, indent=indent))
    assert result.exit_code == 1
    assert "a JSON array, but the questions go one on each line" in json.loads(result.stdout)["error"]


def test_a_damaged_auction_costs_no_deal_where_only_the_deal_is_needed():
    text = BOARD.replace("2S", "1C")
    for arguments in (("auction", "-", "--book", "--json"), ("convert", "-", "--json", "--deals-only")):
        result = run(*arguments, input=text)
        assert (result.exit_code, json.loads(result.stdout)["deal"]) == (0, DEAL)
        assert "1C is not legal" in result.stderr
    assert run("review", "-", "--no-solver", input=text).exit_code == 1


@pytest.mark.parametrize(
    ("tag", "flags", "expected"),
    [
        ("MP", (), "matchpoints"),
        ("IMP;Butler", (), "imps"),
        ("Rubber", (), "rubber"),
        ("?", (), None),
        ("MP", ("--scoring", "imps"), "imps"),
    ],
)
def test_the_scoring_tag_sets_the_scoring_of_a_review(monkeypatch, tag, flags, expected):
    from bridge_robot.api import reviewing

    seen, judgement = [], reviewing.Judgement
    monkeypatch.setattr(reviewing, "Judgement", lambda settings: seen.append(settings) or judgement(settings))
    assert run("review", "-", "--no-solver", *flags, input=f'[Scoring "{tag}"]\n{BOARD}').exit_code == 0
    assert [settings.scoring for settings in seen] == [expected]


@pytest.mark.parametrize(
    ("flags", "tag"), [((), "IMP"), (("--scoring", "matchpoints"), "MP"), (("--score", "60-0"), "Rubber")]
)
def test_the_scoring_is_written(flags, tag):
    assert f'[Scoring "{tag}"]' in run("auction", DEAL, "--book", "--to", "pbn", *flags).stdout


def test_windows_gets_no_more_than_61_workers(monkeypatch):
    from bridge_robot.workbench import running

    monkeypatch.setattr(running._Cores, "_start", lambda self: None)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        workers = running._Cores(128)
    assert workers.count() == 61


def test_the_pages_files_keep_their_types_whatever_the_registry_says(monkeypatch):
    from bridge_robot.web.app import create_app

    mimetypes.init()
    for suffix in (".css", ".js", ".html", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    create_app({})
    kinds = [mimetypes.guess_type(f"a{suffix}")[0] for suffix in (".css", ".js", ".html", ".svg")]
    assert kinds == ["text/css", "text/javascript", "text/html", "image/svg+xml"]
