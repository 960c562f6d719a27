"""Run a system's examples, and files of cases."""

from __future__ import annotations

from itertools import chain
from pathlib import Path
from textwrap import indent
from typing import Any

import click

from ..api.testing import Examiner, Failure
from ..explain import layout
from ..language.loader import load_system
from . import options
from .console import show, show_json


@click.command("test")
@click.argument("system")
@click.argument("files", nargs=-1, metavar="[CASE FILE]...", type=click.Path(path_type=Path))
@click.option("--coverage", is_flag=True, help="List the system's own rules that no example reaches.")
@click.option("--all-cases", is_flag=True, help="Run the cases that name other systems too.")
@options.settings
@options.opponents
@options.book
@options.judgement
@options.as_json
def command(
    system: str, files: tuple[Path, ...], coverage: bool, all_cases: bool, as_json: bool, **given: Any
) -> None:
    """Run the examples of SYSTEM, and any files of cases. A failure says why the expected call lost.

    A case is a line such as {"hand": "KQ73.A84.AJ5.T62", "auction": "1S P", "accept": ["2NT"]}.

    \b
    Examples:
      bridge-robot test mine.yaml --coverage
      bridge-robot test sayc cases.jsonl
    """
    examiner = Examiner(
        load_system(system),
        given["options"],
        given["judgement"],
        given["opponents"],
        given["opponent_options"],
    )
    cases = [examiner.cases(path, all_cases) for path in files]
    for failure in filter(None, map(examiner.examine, chain(examiner.examples(), *cases))):
        show_json(_failure_json(failure)) if as_json else show(_failure_text(failure) + "\n")
    if as_json:
        show_json(_summary_json(examiner, coverage))
    else:
        show(_coverage_text(examiner) if coverage else "", _summary_text(examiner))
    if examiner.failed:
        raise click.exceptions.Exit(1)


def _failure_text(failure: Failure) -> str:
    lines, answer, question = [], failure.answer, failure.case.question
    if answer:
        lines += [layout.hand_line(answer.hand), layout.auction_diagram(answer.auction)]
        lines += [f"The case says: {question['why']}"] if question.get("why") else []
        lines.append(str(answer))
        for why in failure.why_not:
            lines += [str(why), *(f"Rule: {objection.rule}" for objection in why.objections[:1])]
    return "\n".join([f"{failure.case.place}: {failure.problem}", *(indent(line, "  ") for line in lines)])


def _failure_json(failure: Failure) -> dict[str, Any]:
    record = {"place": failure.case.place, "problem": failure.problem, "case": failure.case.question}
    if not failure.answer:
        return record
    return record | failure.answer.to_json() | {"why": [why.to_json() for why in failure.why_not]}


def _coverage_text(examiner: Examiner) -> str:
    unreached, count = examiner.unreached, len(examiner.own_rules)
    lines = [f"{rule.place}: no example reaches {rule.name}" for rule in unreached]
    return "\n".join([*lines, f"Examples reach {count - len(unreached):,} of its own {count:,} rules."])


def _summary_text(examiner: Examiner) -> str:
    skipped = "".join(f", {count:,} skipped {why}" for why, count in examiner.skipped.items() if count)
    return f"{examiner.system.name}: {examiner.passed:,} passed, {examiner.failed:,} failed{skipped}."


def _summary_json(examiner: Examiner, coverage: bool) -> dict[str, Any]:
    counts = {"passed": examiner.passed, "failed": examiner.failed, "skipped": examiner.skipped.total()}
    unreached = [{"place": str(rule.place), "meaning": rule.name} for rule in examiner.unreached]
    reach = {"rules": len(examiner.own_rules), "unreached": unreached} if coverage else {}
    return {"system": examiner.system.name, **counts, **reach}
