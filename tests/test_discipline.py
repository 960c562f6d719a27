"""Partnership discipline: the audit in benchmarks/ on seeded deals, and a position for each principle."""

import json
import runpy
from pathlib import Path

import pytest

from bridge_robot import Robot

HERE = Path(__file__).parent
AUDIT = runpy.run_path(str(HERE.parent / "benchmarks" / "discipline.py"))
# Model-labelled: each row has the calls that would make a partner wince.
CASES = [json.loads(line) for line in (HERE / "partner.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("book", [True, False], ids=["book", "judgement"])
def test_no_call_that_a_partner_would_wince_at(book):
    robots = {name: Robot(name, book=book) for name in {case["system"] for case in CASES}}
    for case in CASES:
        answer = robots[case["system"]].bid(
            case["hand"], case["auction"], dealer=case["dealer"], vul=case["vul"]
        )
        assert str(answer.call) not in case["reject"], case["kind"]


@pytest.mark.parametrize(
    ("system", "deals", "judgement"),
    [("two-over-one", 150, False), ("two-over-one-modern", 150, False), ("two-over-one", 12, True)],
)
def test_strong_hands_keep_discipline(system, deals, judgement):
    assert AUDIT["audit"](system, deals, 2, judgement=judgement, strong=True) == {}


def test_the_audit_finds_a_reckless_system(tmp_path):
    (tmp_path / "reckless.yaml").write_text("""
extends: sayc
auctions:
  anywhere if contract.partners, contract.level = 1: |
    4NT  void_suit : Asking anyway [artificial, asks ace_ask, starts slam_ask]
    5C   3+ C      : A leap
  anywhere if partner.said(ace_answer): |
    P    otherwise : Giving up
""")
    found = AUDIT["audit"](str(tmp_path / "reckless.yaml"), 80, 2, strong=True)
    assert {AUDIT[kind] for kind in ("VOID", "NEW_SUIT", "LEAP", "LEFT_IN")} <= set(found)
