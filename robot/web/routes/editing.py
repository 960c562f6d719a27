"""A draft: its first text, its examples and its mistakes."""

from __future__ import annotations

from pathlib import Path

from ...api.testing import Examiner, Failure
from ...language.catalogue import DEFAULT_SYSTEM, shipped_file
from ...table.errors import InvalidValueError, quoted
from ...table.text import decode
from ...workbench.checking import Finding, check_system
from ...workbench.checking.text import tally
from ...workbench.first_draft import first_draft
from ..limits import CHECK_EFFORT, MOST_CHECK_EFFORT, MOST_LISTED
from ..question import Json, Question


def start(question: Question) -> Json:
    name = question.text("system") or DEFAULT_SYSTEM
    parent = question.system
    if not shipped_file(name):
        raise InvalidValueError(f"a draft can extend only a shipped system, which {quoted(name)} is not")
    return {"draft": first_draft(Path("ours.yaml"), name, parent)}


def decoded(question: Question) -> Json:
    return {"text": decode(question.content())}


def examples(question: Question) -> Json:
    examiner = Examiner(question.system, question.options("options"))
    failures = list(filter(None, map(examiner.examine, examiner.examples())))
    return {
        "name": examiner.system.name,
        "passed": examiner.passed,
        "failed": examiner.failed,
        "skipped": examiner.skipped.total(),
        "failures": list(map(_failure_json, failures[:MOST_LISTED])),
    }


def check(question: Question) -> Json:
    effort = question.number("auctions", CHECK_EFFORT, least=1, most=MOST_CHECK_EFFORT)
    report = check_system(question.rulebook, effort)
    return {
        "summary": tally(report.findings),
        "passes": report.passes(),
        "auctions": report.positions,
        "count": len(report.findings),
        "findings": list(map(_finding_json, report.findings[:MOST_LISTED])),
    }


def _failure_json(failure: Failure) -> Json:
    file, line, _ = failure.case.place.rsplit(":", 2)
    case = {key: value for key, value in failure.case.question.items() if key not in ("accept", "reject")}
    return {
        "file": file,
        "line": int(line),
        "problem": failure.problem,
        "case": case,
        "answer": failure.answer and failure.answer.to_json(),
        "why": [why.to_json() for why in failure.why_not],
    }


def _finding_json(finding: Finding) -> Json:
    """The command names a shipped file by its path, which is no business of a browser's."""
    return finding.to_json() | {"file": finding.place.file.name}
