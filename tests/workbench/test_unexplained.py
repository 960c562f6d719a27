from dataclasses import replace

import pytest

from bridge_robot.engine.tables.rulebook import Rulebook
from bridge_robot.language.catalogue import shipped_names
from bridge_robot.language.loader import load_system, parse_system
from bridge_robot.workbench.checking.inspection import check_system
from bridge_robot.workbench.checking.unexplained import unexplained


def missing(system):
    return [f"{finding.place}: {finding.message}" for finding in unexplained(system)]


@pytest.mark.parametrize("name", shipped_names())
def test_every_shipped_rule_has_a_principle(name):
    assert not (rules := missing(load_system(name))), "\n".join(rules)


def test_every_shipped_principle_is_for_some_rule():
    systems = [load_system(name) for name in shipped_names()]
    tables = [table for system in systems for table in (*system.tables, *system.judgement_tables)]
    names = {rule.name.casefold() for table in tables for rule in table.rules}
    principles = {each for system in systems for each in system.principles}
    assert (
        sorted(f"{each.place}: {each.name}" for each in principles if each.name.casefold() not in names) == []
    )


def test_check_warns_of_a_shipped_rule_without_a_principle():
    system = load_system("elwell")
    system = replace(system, principles=tuple(p for p in system.principles if p.name != "Four aces"))
    found = [
        f for f in check_system(Rulebook(system, system.defaults), 1).findings if f.kind == "no-principle"
    ]
    assert {(f.severity, f.message) for f in found} == {("warning", "'Four aces' has no principle")}


def test_a_users_rule_needs_no_principle():
    assert missing(parse_system("auctions:\n  opening: |\n    1H 5+ H : Mine\n")) == []
