import json

import pytest
from click.testing import CliRunner
from helpers import call_of, rulebook_from

from bridge_robot.commands import group
from bridge_robot.engine.conditions.values import counted
from bridge_robot.engine.tables.rulebook import rulebook_of
from bridge_robot.language.loader import load_system
from bridge_robot.language.source import SystemFileError
from bridge_robot.table.calls import format_calls
from bridge_robot.workbench.checking import check_system

SOUND = """\
valuations: |
  stopper = first of A Kx Qxx Jxxx: 1
  tops = total of A K Q: 1
options:
  ask: on
auctions:
  opening: |
    2NT  20-21 hcp, balanced : Two notrump [starts notrump]
    1NT  15-17 hcp, balanced : One notrump [starts notrump]
    1M   12+ hcp, 5+ M       : Major
    1C   12+ hcp             : Club
    P    otherwise           : Weak
"""
FLOOR = """\
floor:
  always: |
    P  otherwise : Nothing to add
"""


def system(tables="", floor=FLOOR):
    """Each of `tables`' lines is a heading, or a rule if it is indented."""
    lines = (
        f"  {line}" if line.startswith(" ") else f"  {line}: |" for line in tables.strip("\n").split("\n")
    )
    return SOUND + ("\n".join(lines) + "\n" if tables else "") + floor


def findings(text, effort=150, **settings):
    rulebook = rulebook_from(text, **settings)
    found = check_system(rulebook, effort).findings
    for finding in found:
        confirm(rulebook, finding.witness)
    return found


def confirm(rulebook, witness):
    """The hand makes its earlier calls, and then the one that the witness says."""
    if witness:
        calls, hand, vul = witness.auction, str(witness.hand), witness.conditions.vul
        for turn in range(len(calls) % 4, len(calls), 4):
            assert call_of(rulebook, hand, format_calls(calls[:turn]), vul=vul) == str(calls[turn])
        assert call_of(rulebook, hand, format_calls(calls), vul=vul) == str(witness.call)


def only(kind, text, **arguments):
    (finding,) = [finding for finding in findings(text, **arguments) if finding.kind == kind]
    return finding


def line_of(finding):
    return finding.place.file.line(finding.place.line)


def points(finding):
    return counted(finding.witness.hand).points


def test_a_sound_system_has_no_findings():
    assert findings(system()) == []


@pytest.mark.parametrize(
    ("heading", "hider", "rule", "call"),
    [
        ("1S", "2S 6+ hcp, 3+ S", "3S 10-12 hcp, 4+ S", "2S"),
        ("1M", "2M 6+ hcp, 3+ M", "jump M 10-12 hcp, 4+ M", "2M"),
        ("(1x)", "1NT 12+ hcp, stopper(x)", "2NT 19+ hcp, stopper(x), balanced", "1NT"),
        ("1S", "2S 2+ tops(S)", "3S 3 tops(S)", "2S"),
        ("notrump", "3NT 25+ hcp together", "6NT 33+ hcp together", "3NT"),
        ("1S", "P otherwise", "4S 5+ S", "P"),
    ],
)
def test_a_hidden_rule_is_an_error_that_names_its_hider(heading, hider, rule, call):
    finding = only("dead-rule", system(f"{heading}\n  {hider} : Above\n  {rule} : Below"))
    assert finding.is_error
    assert finding.proved
    assert "Below" in line_of(finding)
    assert "hidden by" in finding.message
    assert finding.witness.meaning == "Above"
    assert str(finding.witness.call) in (call, call.replace("M", "H"), call.replace("M", "S"))


def test_a_rule_hidden_by_two_between_them():
    finding = only("dead-rule", system("1S\n  2S 6-9 hcp : Low\n  3S 10+ hcp : High\n  4S 8-11 hcp : Below"))
    assert "'Low'" in finding.message
    assert "'High'" in finding.message
    assert 8 <= points(finding) <= 11


def test_a_rule_that_no_hand_fits():
    assert "no hand meets" in only("dead-rule", system("1S\n  2S 7+ S, 7+ H : Freak")).message


def test_a_rule_that_an_earlier_call_rules_out():
    finding = only("dead-rule", system("1NT\n  2NT 8-9 hcp : Invite\n1NT-2NT\n  3NT 18+ hcp : Too strong"))
    assert "no hand that fits it is left" in finding.message
    assert points(finding) >= 18
    assert str(finding.witness.call) != "1NT"


def test_a_rule_whose_call_another_table_has_closed():
    finding = only("dead-rule", system("1M\n  2C 10+ hcp : First\n1S\n  2C 0-9 hcp : Second"))
    assert "closed the call" in finding.message
    assert str(finding.witness.call) == "P"


@pytest.mark.parametrize(
    "tables",
    [
        "1S\n  2S 0-29 hcp, 0-1 tops(S) : Common\n  7S AKQJT9 in S, AKQJT in H : Rare",
        "1S\n  2S 6+ hcp, stopper(H) : Stopped\n  3S 6+ hcp : Unstopped",
        "notrump\n  2C 8+ hcp : Over one\n  3C 8+ hcp : Over two",
        "1M\n  1S 6+ hcp : Over hearts\n  2C 10+ hcp : Over spades",
        "1C (bid)\n  1NT 8+ hcp : Low\n  cheapest NT 10+ hcp : Higher",
        "1S\n  2C ask, 8+ hcp : Asking\n  2NT 10+ hcp : Natural",
        "1S\n  2C not ask, 8+ hcp : Without the option",
        "1S\n  2S we.vulnerable, 6+ hcp : Sound\n  3S 8+ hcp : Wild",
        "1S\n  2S not me.passed_hand, 6+ hcp : Unpassed\n  3S 8+ hcp : Passed",
        "1S\n  2S we.score = 0, 6+ hcp : At love\n  3S 8+ hcp : With a score",
        "1S if me.passed_hand\n  2C 3+ S : Fit\n1S\n  2C 8+ hcp : Clubs\n  1NT 8+ hcp : If clubs are closed",
        "(1C)\n  X rho.min(C) < 5, 12+ hcp : Takeout\n  1NT 15+ hcp : Against another system",
        "1M\n  2C 8+ hcp : Ask [starts asked(M)]\nasked(y), asked(y) (X)\n  2y 4+ y : Mine\n  2M 4+ M : New",
    ],
)
@pytest.mark.parametrize("effort", [3, 150])
def test_a_live_rule_is_not_called_dead(tables, effort):
    assert [f.message for f in findings(system(tables), effort) if f.is_error] == []


def test_two_options_together_may_revive_a_rule():
    text = system("1S\n  2C ask, 8+ hcp : One\n  2D more, 8+ hcp : Two\n  2NT 10+ hcp : Natural")
    assert not any(f.is_error for f in findings(text.replace("ask: on", "ask: on\n  more: on")))


def test_a_rule_that_a_range_hides_is_a_warning():
    text = system("1S\n  2S hcp in raise : Raise\n  3S 7-8 hcp : Jump").replace("ask: on", "raise: 6-9")
    assert "while raise is 6-9" in only("idle-rule", text).message


def test_a_gap_has_its_range_and_its_frequency():
    finding = only("gap", system("1NT\n  P 0-7 hcp : Weak\n  3NT 10+ hcp : Game"))
    assert not finding.is_error
    assert not finding.proved
    assert "1NT: |" in line_of(finding)
    assert "8-9 HCP" in finding.message
    assert finding.witness.meaning == "Nothing to add"
    # 4.9% of hands open 1NT, 18% have 8-9 HCP, and the next player passes most of the time.
    assert 0.004 < finding.frequency < 0.01


def test_a_force_that_some_hand_cannot_answer():
    tables = "1NT\n  2C 8+ hcp : Majors? [forcing]\n1NT-2C\n  2M 4+ M : Yes"
    finding = only("unanswered", system(tables))
    assert finding.is_error
    assert "Majors?" in line_of(finding)
    assert max(finding.witness.hand.lengths[2:]) < 4
    assert finding.witness.meaning == "No rule applies"


def test_the_floor_may_answer_a_force_but_not_a_question():
    floor = FLOOR + "    cheapest NT  otherwise : Something\n"
    tables = "1NT\n  2C 8+ hcp : Majors? [{}]\n1NT-2C\n  2M 4+ M : Yes"
    assert not any(f.is_error for f in findings(system(tables.format("forcing"), floor)))
    assert only("unanswered", system(tables.format("asks majors"), floor)).witness.meaning == "Something"


def test_steps_that_cover_every_holding_answer_a_question():
    steps = "\n".join(f"  step {n + 1} {n} aces : Aces" for n in range(5))
    text = system(f"1S\n  4NT 16+ hcp : Aces? [asks count]\ncount\n{steps}")
    assert not any(f.is_error for f in findings(text))
    finding = only("unanswered", text.replace("    step 4 3 aces : Aces\n", ""))
    assert str(finding.witness.hand).count("A") == 3


def test_an_artificial_call_needs_an_alert_and_a_continuation():
    text = system("1NT\n  2D 5+ H : Transfer [artificial]")
    assert str(only("no-alert", text).witness.call) == "2D"
    assert str(only("no-continuation", text).witness.call) == "2D"
    mended = system("1NT\n  2D 5+ H : Transfer [artificial, alert]\n1NT-2D\n  2H always : As asked")
    assert {finding.kind for finding in findings(mended)} == {"gap"}


@pytest.mark.parametrize(("heading", "rule"), [("1S", "1H 4+ H"), ("1S", "X 4+ H"), ("notrump", "1H 4+ H")])
def test_an_illegal_call(heading, rule):
    finding = only("illegal-call", system(f"{heading}\n  {rule} : Wrong"))
    assert finding.is_error
    assert finding.witness.hand.lengths[2] >= 4
    assert finding.witness.meaning != "Wrong"


def test_an_illegal_heading():
    assert "1S-1H" in line_of(only("illegal-call", system("1S-1H\n  2H 4+ H : Raise")))


@pytest.fixture
def weak(tmp_path):
    base = system("1NT\n  3NT 10+ hcp : Game\n  P otherwise : No game\n1S\n  2S 6-9 hcp : Raise")
    (tmp_path / "base.yaml").write_text(base)
    child = (
        "extends: base\nauctions:\n  opening: |\n    1NT 12-14 hcp, balanced : One notrump [starts notrump]\n"
    )
    (tmp_path / "weak.yaml").write_text(child)
    return tmp_path / "weak.yaml"


def test_an_override_changes_what_opens_and_leaves_the_responses_behind(weak):
    rulebook = rulebook_of(load_system(weak))
    report = check_system(rulebook, 150)
    for finding in report.findings:
        confirm(rulebook, finding.witness)
    changed = {f.witness.meaning: f for f in report.findings if f.kind == "changed"}
    assert set(changed) == {"Club", "Major", "Game"}
    assert "15-17 HCP" in changed["Club"].message
    assert 15 <= points(changed["Club"]) <= 17
    assert "partner now has 12-14 HCP" in changed["Game"].message


def test_the_parents_own_warnings_are_set_aside(weak):
    report = check_system(rulebook_of(load_system(weak)), 150)
    assert [finding.kind for finding in report.inherited] == ["gap"]
    assert "gap" not in {finding.kind for finding in report.findings}


def test_a_new_rule_that_hides_an_inherited_one_is_an_error(weak):
    weak.write_text("extends: base\nauctions:\n  opening: |\n    1D 15+ hcp : Strong [first]\n")
    dead = [f for f in check_system(rulebook_of(load_system(weak)), 150).findings if f.kind == "dead-rule"]
    assert {finding.rules[0].name for finding in dead} == {"One notrump", "Two notrump"}


def test_an_inherited_rule_left_idle_by_a_new_range_is_a_warning(weak):
    rebids = "1NT\n  2NT 8-9 hcp : Invite\n1NT-2NT\n  P 0-15 hcp : Decline\n  3NT always : Accept"
    (weak.parent / "base.yaml").write_text(system(rebids))
    report = check_system(rulebook_of(load_system(weak)), 150)
    assert report.passes()
    assert [f.rules[0].name for f in report.findings if f.kind == "idle-rule"] == ["Accept"]


@pytest.mark.parametrize("parent", ["sayc", "foster", "elwell", "singapore"])
def test_a_file_that_changes_nothing_has_no_findings(parent):
    assert findings(f"extends: {parent}\n", effort=60) == []


def test_waivers_on_a_rule_and_on_a_table():
    rule = '2D 5+ H : Transfer [artificial, waive no-alert: "announced, not alerted"]'
    tables = f"1NT\n  waive gap: the floor will do\n  {rule}"
    report = check_system(rulebook_from(system(tables)), 150)
    assert [finding.kind for finding in report.findings] == ["taken-as-natural", "no-continuation"]
    assert {f.waiver.reason for f in report.waived} == {"the floor will do", "announced, not alerted"}


def test_a_child_may_waive_what_it_finds_in_an_inherited_table(weak):
    weak.write_text(weak.read_text() + "    waive changed: as we mean\n  1NT: |\n    waive changed: later\n")
    assert check_system(rulebook_of(load_system(weak)), 150).findings == []


def test_a_waiver_that_waives_nothing():
    finding = only("unused-waiver", system("1NT\n  P otherwise : Pass [waive dead-rule: old]"))
    assert line_of(finding)[finding.place.column - 1 :].startswith("waive dead-rule")


@pytest.mark.parametrize(
    ("waiver", "words"), [("gap", "gives its reason"), ("gaps: why", "did you mean 'gap'")]
)
def test_a_bad_waiver_is_refused(waiver, words):
    with pytest.raises(SystemFileError, match=words):
        rulebook_from(system(f"1NT\n  P otherwise : Pass [waive {waiver}]"))


def test_effort_bounds_the_work_and_the_report_repeats():
    text = system("1NT\n  2D 5+ H : Transfer [artificial]")
    one, other = (check_system(rulebook_from(text), 20) for _ in range(2))
    assert one.positions <= 20
    assert one.findings
    assert [f.to_json() for f in one.findings] == [f.to_json() for f in other.findings]


def test_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(tables, *arguments):
        (tmp_path / "ours.yaml").write_text(system(tables))
        return CliRunner().invoke(group, ["check", "ours.yaml", "--auctions", "60", *arguments])

    gap = "1NT\n  P ask : Always"
    assert run(gap, "--strict").exit_code == 0
    gap += "\n  3NT not ask, 10+ hcp : Game"
    assert run(gap, "--set", "ask=off").exit_code == 0
    assert run(gap, "--set", "ask=off", "--strict").exit_code == 1
    assert run(gap, "--set", "asks=off").exit_code == 2
    dead = "1NT\n  2NT always : Invite\n  3NT 10+ hcp : Game"
    result = run(dead)
    assert result.exit_code == 1
    assert result.stdout.startswith("ours.yaml:15:5: error: 'Game' can never fire")
    (record,) = map(json.loads, run(dead, "--json").stdout.splitlines())
    assert (record["kind"], record["line"], record["evidence"]) == ("dead-rule", 15, "proved")
    question = json.dumps(record["witness"])
    answer = CliRunner().invoke(group, ["bid", "--system", "ours.yaml", "--batch", "-"], input=question)
    assert json.loads(answer.stdout)["call"] == record["witness"]["call"] == "2NT"
