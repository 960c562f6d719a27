from pathlib import Path
from textwrap import dedent

import pytest

from bridge_robot.api.robots import Robot
from bridge_robot.language.loader import load_system
from bridge_robot.language.source import SystemFileError
from bridge_robot.table.errors import InvalidValueError

PARENT = """\
name: no
options:
  strength: 15-17
  floor: 010
auctions:
  opening: |
    1NT  hcp in strength, balanced : Notrump
    1H   hcp >= floor, 5+ H        : Major
    1S   hcp >= floor, 5+ S        : Major
    1C   12-21 hcp                 : On
"""
BALANCED_16, SPADES_10 = "KQ732.A84.AJ5.Q2", "KQ732.A84.J65.32"


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.yaml"):
        (tmp_path / name).write_text(dedent(text), encoding="utf-8")
        return tmp_path / name

    write(PARENT, "parent.yaml")
    return write


def names(path):
    return [rule.name for rule in load_system(path).tables[0].rules]


def child(*lines):
    return "extends: parent.yaml\nauctions:\n  opening: |\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["1S 4+ S : major"], ["Notrump", "major", "On"]),
        (["1S 4+ S : Four [replaces Major]"], ["Notrump", "Four", "On"]),
        (
            ["2S 6 S : A [before Major]", "2H 6 H : B [before Major]"],
            ["Notrump", "A", "B", "Major", "Major", "On"],
        ),
        (
            ["2S 6 S : A [after Major]", "2H 6 H : B [after Major]"],
            ["Notrump", "Major", "Major", "A", "B", "On"],
        ),
        (["2S 6 S : A [last]", "2H 6 H : B [first]", "remove Major"], ["B", "Notrump", "On", "A"]),
        (["remove all", "2S 6 S : A", "2H 6 H : B"], ["A", "B"]),
    ],
)
def test_changes_to_an_inherited_table(write, lines, expected):
    assert names(write(child(*lines))) == expected


def test_an_override_of_nothing(write):
    with pytest.raises(SystemFileError, match=r"no rule 'Notrumps'; did you mean 'Notrump'.*\[first\]"):
        load_system(write(child("1NT 12-14 hcp : Notrumps")))


def test_a_new_heading_is_tried_before_inherited_ones(write):
    path = write("extends: parent\nauctions:\n  opening if me.seat = 3: |\n    2S 5+ S : Light\n")
    assert [str(Robot(path).bid(SPADES_10, auction).call) for auction in ("", "P P")] == ["1S", "2S"]


def test_a_file_with_when_changes_rules_only_while_it_holds(write):
    write("options:\n  big: off\nwhen: big\nauctions:\n  opening: |\n    2NT 16 hcp : Notrump\n", "big.yaml")
    path = write("extends: parent.yaml\ninclude: [big.yaml]\n")
    assert [str(Robot(path, {"big": on}).bid(BALANCED_16).call) for on in (False, "yes")] == ["1NT", "2NT"]


def test_options(write):
    path = write("extends: parent.yaml\nset:\n  strength: 12–14\n")
    assert str(Robot(path).bid(BALANCED_16).call) == "1S"
    assert str(Robot(path, {"Strength": "16-18"}).bid(BALANCED_16).call) == "1NT"
    with pytest.raises(InvalidValueError, match="did you mean 'strength'"):
        Robot(path, {"strenght": "1-2"})
    with pytest.raises(InvalidValueError, match="takes a range"):
        Robot(path, {"strength": "on"})


def test_yaml_guesses_nothing(write):
    system = load_system(write(PARENT))
    assert (system.name, system.defaults["floor"], system.tables[0].rules[-1].name) == ("no", 10, "On")


@pytest.mark.parametrize(
    "data",
    [
        PARENT.replace("\n", "\r\n").encode("utf-8-sig"),
        PARENT.replace("\n", "\r").encode("utf-16"),
        PARENT.replace("-", "–").encode("cp1252"),
        PARENT.replace("1S", "1♠️").replace("5+ S", "5+ ♠").encode(),
        PARENT.replace("  ", "\t").encode(),
        PARENT.replace("    1S", "     1S").replace("\n", "  \n").rstrip().encode(),
        PARENT.replace(": |", ": >").encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, data):
    (tmp_path / "saved.yaml").write_bytes(data)
    answer = Robot(tmp_path / "saved.yaml").bid(SPADES_10)
    assert (str(answer.call), answer.meaning, answer.rule[-2:]) == ("1S", "Major", ":9")


def test_a_file_copied_with_its_markdown_fence(write):
    assert names(write(f"```yaml\n{PARENT}```\n")) == names(write(PARENT))


def test_a_file_that_appears_later_is_found_despite_the_cache(write):
    path = write("extends: elwell\n")
    assert load_system(path).laws == "elwell"
    write(PARENT, "elwell.yaml")
    assert load_system(path).laws == "duplicate"


def test_a_link_that_is_moved_is_followed_despite_the_cache(write, tmp_path):
    path, link = write("extends: current.yaml\n"), tmp_path / "current.yaml"
    link.symlink_to("parent.yaml")
    assert names(path)[0] == "Notrump"
    link.unlink()
    link.symlink_to(write(PARENT.replace("Notrump", "Flat"), "other.yaml"))
    assert names(path)[0] == "Flat"


def test_a_parent_is_named_as_its_child_was(write, tmp_path, monkeypatch):
    (tmp_path / "class").mkdir()
    write("extends: ../parent.yaml\n", "class/mine.yaml")
    monkeypatch.chdir(tmp_path)
    assert Robot("class/mine.yaml").bid(BALANCED_16).rule == "parent.yaml:7"
    monkeypatch.chdir(tmp_path / "class")
    assert Robot("mine.yaml").bid(BALANCED_16).rule == f"{Path('../parent.yaml')}:7"


def test_a_forgotten_suffix_is_suggested(write, tmp_path):
    with pytest.raises(SystemFileError, match=r"did you mean '.*parent\.yaml'"):
        load_system(str(tmp_path / "parent"))
