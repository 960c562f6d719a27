"""What `check` says of a file that gives calls new meanings."""

from pathlib import Path

import pytest
from click.testing import CliRunner
from helpers import rulebook_from

from bridge_robot.commands import group
from bridge_robot.workbench.checking import check_system

OLD_FILES = Path(__file__).parents[1] / "language" / "format-1"
START = "format: 2\nauctions:\n  opening: |\n    2D  5-10 hcp, 6 D : Weak two\n"


def found(text, kind, effort=60):
    return [finding for finding in check_system(rulebook_from(text), effort).findings if finding.kind == kind]


def test_a_natural_and_an_artificial_meaning_for_one_bid_are_an_error():
    (finding,) = found(START + "    2D  11-15 hcp, 4 S, 5 H : Flannery [artificial, alert]", "two-meanings")
    assert finding.is_error
    assert "'Weak two'" in finding.message and "'Flannery'" in finding.message


@pytest.mark.parametrize(
    "rules",
    [
        "2C  22+ hcp : Strong [artificial, alert]\n    2C  0-9 hcp, 7 D : Weak diamonds [artificial, alert]",
        "2H  5-10 hcp, 6 H : Weak\n    2H  5-10 hcp, 5 H, 5 C : Two suits",
    ],
)
def test_a_two_way_bid_is_no_error(rules):
    assert not found(f"{START}    {rules}", "two-meanings")


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ("2S  4+ S : Spades", "passes it"),
        ("3C  3+ C : Raise\n    2D  otherwise : Waiting [artificial, alert]", "raises it"),
        ("P  6+ C : Long clubs\n    2D  otherwise : Waiting [pass or correct]", None),
    ],
)
def test_an_artificial_bid_that_partner_takes_as_natural(answers, words):
    text = f"{START}    2C  4+ H, 4+ S : Majors [artificial, alert]\n  2C: |\n    {answers}"
    messages = [finding.message for finding in found(text, "taken-as-natural") if finding.place.line == 5]
    assert [words in message for message in messages] == [True] * bool(words)


def test_a_rule_that_is_never_chosen_is_not_dead():
    assert not found(START + "    2S  5-10 hcp, 6 S : Theirs [never chosen]", "dead-rule")


def test_findings_stand_at_the_authors_lines_and_idle_rules_are_one():
    text = "extends: sayc\nauctions:\n  1S: |\n    4S  10+ hcp : Game\n    P  otherwise : Rest"
    text += "\n  1H: |\n    P  otherwise : Rest"
    findings = check_system(rulebook_from(text), 300).findings
    assert {finding.place.file.name for finding in findings} == {findings[0].place.file.name}
    assert not findings[0].place.file.path
    (idle,) = (finding for finding in findings if finding.kind == "idle-rule")
    assert "inherited rules no longer fire" in idle.message


def test_a_defence_is_tested_and_checked_against_its_opponents():
    mathe, against = str(OLD_FILES / "mathe.yaml"), ["--opponents", str(OLD_FILES / "strong-club.yaml")]
    assert [CliRunner().invoke(group, ["test", mathe, *more]).exit_code for more in ([], against)] == [1, 0]


def test_check_reaches_a_defence_only_against_its_opponents():
    theirs = rulebook_from("auctions:\n  opening: |\n    1C  16+ hcp : Strong [artificial, alert]")
    ours = rulebook_from(START + "  (1C) if rho.artificial: |\n    X  4+ H, 4+ S : Majors [asks majors]")
    kinds = [[f.kind for f in check_system(ours, 60, opponents=each).findings] for each in (None, theirs)]
    assert ["unanswered" in each for each in kinds] == [False, True]
