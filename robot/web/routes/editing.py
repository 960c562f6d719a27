"""A draft: its first text, its words, its examples, its mistakes and its notes."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from ...api.importing import import_system
from ...api.testing import Examiner, Failure
from ...language.catalogue import DEFAULT_SYSTEM, shipped_file
from ...language.files import read_source
from ...language.source import SYSTEMS, SourceFile, SystemFileError
from ...language.syntax import System
from ...language.vocabulary import BUILT_IN
from ...table.errors import InvalidValueError, quoted
from ...table.text import decode
from ...workbench.checking import Finding, check_system
from ...workbench.checking.text import tally
from ...workbench.exporting import export_system
from ...workbench.first_draft import first_draft
from ..colours import pieces
from ..limits import CHECK_EFFORT, MOST_CHECK_EFFORT, MOST_LISTED
from ..question import Json, Question
from ..shelf import draft_file


def start(question: Question) -> Json:
    name = question.text("system") or DEFAULT_SYSTEM
    parent, extends = question.system, draft_file(name) or name
    if not (shipped_file(name) or draft_file(name)):
        raise InvalidValueError(f"a draft extends a shipped system or a draft, not {quoted(name)}")
    stem = "".join(filter(str.isprintable, question.text("name"))) or "ours"
    return {"draft": first_draft(Path(f"{stem}.yaml"), extends, parent)}


def imported(question: Question) -> Json:
    includes = {name: str(text) for name, text in question.options("includes").items()}
    name, file = question.text("draft_name") or "imported", question.text("name")[:100] or "the file"
    found = import_system(decode(question.content()), name, file=file, includes=includes)
    return found.to_json() | {"remarks": list(map(str, found.remarks))}


def source(question: Question) -> Json:
    """The shipped file that is named; or else the user's files that make up the system, its own last."""
    if name := question.text("name"):
        shipped = {path.relative_to(SYSTEMS).as_posix(): path for path in SYSTEMS.rglob("*.yaml")}
        if name not in shipped:
            raise InvalidValueError(f"there is no shipped file {quoted(name)}")
        return {"files": [{"name": name, "text": read_source(shipped[name]).text}]}
    texts = {file.path: file.text for file in _own_files(question.system) if file.path}
    folder = os.path.commonpath([path.parent for path in texts]) if texts else ""
    return {"files": [{"name": p.relative_to(folder).as_posix(), "text": text} for p, text in texts.items()]}


def _own_files(system: System) -> list[SourceFile]:
    return [file for file in system.files if not (file.path and file.path.is_relative_to(SYSTEMS))]


def colours(question: Question) -> Json:
    lines: dict[int, list[tuple[str, str]]] = {}
    with suppress(SystemFileError):
        for number, text, kind in pieces(SourceFile("the text", None, decode(question.content()))):
            lines.setdefault(number, []).append((text, kind))
    return {"lines": lines}


def words(question: Question) -> Json:
    """What an author may write next, each with a few words on what it is."""
    system = question.system
    rules = [rule for table in system.tables for rule in table.rules]
    labels = {label.name for rule in rules for label in (*rule.flags.starts, *rule.flags.asks)}
    return {
        "terms": dict.fromkeys(BUILT_IN, "")
        | {name: option.about for name, option in system.options.items()}
        | {name: valuation.wording for name, valuation in system.valuations.items()}
        | {name: term.wording for name, term in system.terms.items()},
        "labels": sorted(labels),
        "headings": list(dict.fromkeys(t.heading for t in system.tables if t.section == "auctions")),
    }


def export(question: Question) -> Json:
    return {"text": export_system(question.rulebook, question.text("to") or "html")}


def decoded(question: Question) -> Json:
    text = decode(question.content())
    if "\0" in text:
        raise InvalidValueError(f"{question.text('name')[:100] or 'the file'} is not a text file")
    return {"text": text}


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
