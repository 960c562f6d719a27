"""Every name in released.tsv must still load. When one changes, record it in systems/retired.yaml."""

import json
import subprocess
import sys
import warnings
from collections import defaultdict
from pathlib import Path

import pytest
from helpers import call_of, rulebook_from

from bridge_robot import Robot
from bridge_robot.language import retired, retired_record
from bridge_robot.language.loader import load_system, parse_system
from bridge_robot.language.source import SYSTEMS, SystemFileError, SystemFileWarning
from bridge_robot.language.syntax import CARD_SECTIONS, SECTIONS


def released():
    names, rows = defaultdict(list), None
    for line in Path(__file__).with_name("released.tsv").read_text(encoding="utf-8").splitlines():
        kind, *fields = line.split("\t")
        if kind == "system":
            rows = names[fields[0]]
        elif not kind.startswith("#"):
            (names["paths"] if kind == "path" else rows).append((kind, fields))
    return [fields[0] for _, fields in names.pop("paths")], names


PATHS, NAMES = released()


def test_every_released_path_leads_to_shipped_files():
    paths = retired_record.record().paths
    assert len(PATHS) == 89
    assert [old for old in PATHS if not all((SYSTEMS / new).is_file() for new in paths.get(old, [old]))] == []


@pytest.mark.filterwarnings("ignore::bridge_robot.language.source.SystemFileWarning")
@pytest.mark.parametrize("name", [name for name, rows in NAMES.items() if rows])
def test_a_file_may_lean_on_every_released_name(name):
    of_kind = defaultdict(list)
    for kind, fields in NAMES[name]:
        of_kind[kind].append(fields)
    system = load_system(name)
    labels = {
        label.name for t in system.tables for r in t.rules for label in (*r.flags.starts, *r.flags.asks)
    }
    assert {label for (label,) in of_kind["label"]} <= labels
    assert {option for (option,) in of_kind["option"]} <= set(system.options)

    lines = [f"extends: {name}", "terms: |"]
    for number, (term,) in enumerate(of_kind["term"]):
        lines.append(f"  mine_{number}{term[term.index('(') :] if '(' in term else ''} = {term}")
    for section in SECTIONS:
        lines.append(f"{section}:")
        start = "claim" if section == "wash" else "top of x" if section in CARD_SECTIONS else "P"
        for heading, *rules in of_kind[section]:
            lines.append(f"  ? {json.dumps(heading, ensure_ascii=False)}\n  : |")
            lines += [f'    {start} always : Mine [after "{rule}"]' for rule in rules]
    mine = parse_system("\n".join(lines))
    tables = (*mine.tables, *mine.judgement_tables, *mine.card_tables)
    added = sum(rule.name == "Mine" for table in tables for rule in table.rules)
    assert added >= sum(len(fields) - 1 for section in SECTIONS for fields in of_kind[section])


def test_a_retired_term_works_as_it_did():
    text = """
        extends: sayc
        auctions:
          1S-2S: |
            4S  raised_points(S) = 13 : Mine
    """
    assert call_of(rulebook_from(text), "KQ732.A84.K52.62", "1S P 2S P") == "4S"
    assert "raised_points" not in load_system("sayc").terms


def test_the_record_has_every_released_term():
    terms = {
        fields[0].partition("(")[0] for rows in NAMES.values() for kind, fields in rows if kind == "term"
    }
    assert {name.rpartition("/")[2] for name in retired_record.record().released_terms} == terms


@pytest.mark.parametrize("term", ["limited_hand = 0-15 hcp", "solid = AKQ in S"])
def test_a_users_term_is_kept_apart_from_a_newer_shipped_one(term):
    name = term.split()[0]
    text = f"extends: sayc\nterms: |\n  {term}\nauctions:\n  opening: |\n    7C {name} : Mine [first]"
    assert parse_system(text).terms[name] == load_system("sayc").terms[name]
    assert call_of(rulebook_from(text), "AKQ73.984.J52.62") == "7C"
    assert call_of(rulebook_from(text), "AK973.A84.AJ5.K2") == "1S"


def test_a_name_of_the_users_own_revives_nothing():
    system = parse_system("""
options:
  defence: {default: wasted, choices: [wasted, other]}
auctions:
  opening: |
    1C  defence is wasted : Mine [starts working]
    1D  me.said(working)  : Mine too
""")
    assert not {"defence", "wasted", "working"} & set(system.terms)


@pytest.mark.filterwarnings("error")
def test_a_term_that_another_game_still_uses_is_redefined_in_peace():
    assert parse_system("extends: foster\nterms: |\n  defence = 0").warnings == ()


def test_redefining_a_retired_term_warns_on_the_command_line(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: sayc\nterms: |\n  slam_shape(trumps) = 0\n")
    command = [sys.executable, "-m", "bridge_robot", "bid", "KQ73.A84.AJ5.Q62", "--system", "mine.yaml"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert result.stderr.startswith("Warning: mine.yaml:3:3: the shipped rules no longer use 'slam_shape'")
    assert "1NT  Notrump opening" in result.stdout


RECORD = """
paths:
  old/values.yaml: [natural/valuation.yaml, leads/modern.yaml]
auctions:
  opening: |
    renamed Big club -> Strong two clubs
    removed Flannery
  1C-7NT: |
    now 1M
    now 1m
  1D-7NT: |
    removed Content
"""


@pytest.fixture
def changed(tmp_path, monkeypatch):
    """Loads a file under a record that has one change of each kind, and gives its tables and warnings."""
    (tmp_path / "retired.yaml").write_text(RECORD)
    monkeypatch.setattr(retired_record, "RECORD", tmp_path / "retired.yaml")
    monkeypatch.setattr(retired, "record", retired_record.record.__wrapped__)

    def load(heading, *lines):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", SystemFileWarning)
            system = parse_system(f"extends: sayc\nauctions:\n  {heading}: |\n    " + "\n    ".join(lines))
        names = {table.heading: [rule.name for rule in table.rules] for table in system.tables}
        return names, [str(warning.message) for warning in caught]

    return load


def test_a_change_follows_a_renamed_rule(changed):
    names, said = changed("opening", "2C 19+ hcp : Big club")
    assert (names["opening"][0], said) == ("Big club", [])
    assert "Strong two clubs" not in names["opening"]


def test_a_change_follows_its_rule_into_a_split_table(changed):
    names, said = changed("1C-7NT", "remove Weak raise to game", "remove Raise to game on a freak")
    assert "Weak raise to game" not in names["1M"]
    assert "Raise to game on a freak" not in names["1m"]
    assert ("1C-7NT" in names, said) == (False, [])


def test_a_change_to_a_rule_that_has_gone_warns_and_keeps_the_users_rule(changed):
    names, said = changed("opening", "2D 4 S, 5 H : Flannery", "P otherwise : Mine [after Flannery]")
    assert (names["opening"][0], names["opening"][-1]) == ("Flannery", "Mine")
    assert [text.split(", so ")[1] for text in said] == ["this one is tried first", "this one is tried last"]


def test_a_change_to_a_table_that_has_gone_warns_and_stands_alone(changed):
    names, said = changed("1D-7NT", "remove Content", "P otherwise : Mine [last]")
    assert names["1D-7NT"] == ["Mine"]
    assert said == ["draft.yaml:3:3: the shipped table '1D-7NT' has gone, so this one stands alone"]


def test_a_misspelt_rule_is_still_an_error(changed):
    with pytest.raises(SystemFileError, match="has no rule 'Flanery'"):
        changed("opening", "remove Flanery")


@pytest.mark.usefixtures("changed")
def test_a_moved_file_can_be_included():
    files = [file.name for file in parse_system("include: [old/values]").files]
    assert files[-3:] == ["natural/valuation.yaml", "leads/modern.yaml", "draft.yaml"]


OWN_FLANNERY = """extends: sayc
{}
auctions:
  opening if flannery: |
    2H  11-15 hcp, 4 S, 5 H : Ours [artificial, alert, asks flannery_opening]
  flannery_opening, flannery_opening (X): |
    3C  always : Our answer
"""


@pytest.mark.parametrize("definition", ["options: {flannery: on}", "terms: flannery = not we.vulnerable"])
def test_a_format_one_file_keeps_names_and_headings_that_were_shipped_later(definition):
    robot = Robot(parse_system(OWN_FLANNERY.format(definition)), book=True)
    assert robot.bid("KQ84.AJ873.K2.96").meaning == "Ours"
    assert robot.bid("84.73.KQJ852.962").meaning == "Weak two"
    assert robot.bid("84.73.KQJ852.962", "2H P").meaning == "Our answer"
