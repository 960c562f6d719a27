import json
import re

import pytest
from workbench_helpers import SMALL, error_of, records, run

pytestmark = pytest.mark.usefixtures("folder")
RAISE = {"hand": "KQ73.A84.AJ5.T62", "auction": "1S P"}


def write_cases(folder, *cases, encoding="utf-8"):
    lines = (case if isinstance(case, str) else json.dumps(case) for case in cases)
    (folder / "cases.jsonl").write_bytes("\r\n".join(lines).encode(encoding))


@pytest.mark.parametrize("parent", ["sayc", "acol", "foster", "elwell", "singapore", "small.yaml"])
def test_a_new_file_passes_and_so_do_its_suggestions(folder, parent):
    (folder / "ours").mkdir()
    path = folder / "ours" / "our #1: best.yaml"
    run("new", path, "--extends", parent)
    assert records("test", path) == [{"system": "our #1: best", "passed": 2, "failed": 0, "skipped": 0}]
    path.write_text(re.sub("(?m)^# ", "", path.read_text(encoding="utf-8")), encoding="utf-8")
    assert records("test", path, "--coverage")[0]["rules"] > 0


def test_a_new_file_passes_the_check():
    run("new", "mine.yaml", "--extends", "small.yaml")
    run("check", "mine.yaml")


def test_new_never_overwrites(folder):
    assert "exists already" in error_of("new", "small.yaml", "--extends", "sayc")
    assert (folder / "small.yaml").read_text() == SMALL
    assert "did you mean 'sayc'" in error_of("new", "mine.yaml", "--extends", "sayk")
    assert not (folder / "mine.yaml").exists()


def test_a_failure_shows_why_the_expected_call_lost(folder):
    (folder / "small.yaml").write_text(SMALL + "  1S P  KQ73.A84.J65.T62  4S\n  1S P  KQ73.A84.AJ5.T62  2S\n")
    text = run("test", "small.yaml", status=1).stdout
    assert "small.yaml:20:3: expected 4S, got 2S" in text and "12+ HCP, but this hand has 10" in text
    assert "Why not 2♠? 2♠ (Simple raise) would" in text and "Rule: small.yaml:11" in text
    assert text.endswith("small: 1 passed, 2 failed.\n")


def test_coverage_lists_the_rules_that_no_example_reaches():
    (summary,) = records("test", "small.yaml", "--coverage")
    assert (summary["rules"], len(summary["unreached"])) == (8, 7)
    assert "Game raise" not in [rule["meaning"] for rule in summary["unreached"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_cases_accept_and_reject_and_a_bad_line_fails_alone(folder, encoding):
    good = [RAISE | {"accept": ["2NT", "4♠"]}, "", RAISE | {"reject": "P"}]
    bad = [RAISE | {"reject": ["4S"]}, "{", RAISE, {"hand": "AK", "accept": ["P"]}]
    write_cases(folder, *good, *bad, encoding=encoding)
    *failures, summary = records("test", "small.yaml", "cases.jsonl", status=1)
    assert [failure["place"] for failure in failures] == [f"cases.jsonl:{line}" for line in (4, 5, 6, 7)]
    assert summary["passed"] == 3


def test_cases_may_be_one_json_list(folder):
    write_cases(
        folder, "```json", json.dumps([RAISE | {"accept": "4S"}, RAISE | {"accept": "P"}], indent=2), "```"
    )
    failure, summary = records("test", "small.yaml", "cases.jsonl", status=1)
    assert (failure["place"], summary["passed"]) == ("cases.jsonl, case 2", 2)


def test_cases_go_to_the_nearest_system_that_they_name(folder):
    write_cases(
        folder, RAISE | {"system": "small", "accept": "4S"}, RAISE | {"system": "timid", "accept": "2S"}
    )
    for system in ("small.yaml", "timid.yaml"):
        assert records("test", system, "cases.jsonl")[0]["skipped"] == 1
    run("test", "small.yaml", "cases.jsonl", "--all-cases", status=1)
    assert "only for small, timid" in error_of("test", "elwell", "cases.jsonl")
    assert "cannot read none.jsonl" in error_of("test", "small.yaml", "none.jsonl")


def test_the_examples_of_a_convention_that_is_off_are_still_bid(folder):
    (folder / "extra.yaml").write_text(
        "format: 1\nwhen: extra\noptions:\n  extra: off\nauctions:\n  1S: |\n    2NT  13+ hcp : Extra\n"
        "examples: |\n  1S P  KQ73.A84.AJ5.T62  2NT\n"
    )
    (folder / "mine.yaml").write_text("format: 1\nextends: small.yaml\ninclude: extra.yaml\n")
    assert records("test", "mine.yaml")[0]["passed"] == 1
    assert records("test", "mine.yaml", "--set", "extra=off")[0]["skipped"] == 1
