"""Find the mistakes in a system."""

from __future__ import annotations

import sys

import click

from . import options
from .console import show, show_json, tell


@click.command("check")
@click.argument("system")
@options.settings
@options.opponents
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--errors", "errors_only", is_flag=True, help="List the errors alone.")
@click.option(
    "--all", "everything", is_flag=True, help="Also list what is waived, or is the parent system's."
)
@click.option(
    "--auctions",
    type=options.WholeNumber(1),
    metavar="N",
    help="How many auctions to examine; 5,000 unless given.",
)
@click.option("--judgement", is_flag=True, help="Also find judgement rules that never offer a call.")
@options.as_json
def command(
    system: str,
    options: dict[str, str],
    opponents: str | None,
    opponent_options: dict[str, str],
    strict: bool,
    errors_only: bool,
    everything: bool,
    auctions: int | None,
    judgement: bool,
    as_json: bool,
) -> None:
    """Find the mistakes in SYSTEM, each with a hand and an auction that show it.

    A dead rule, a force with no answer, an illegal call and a call with two meanings are errors, and make
    the status 1.

    \b
    Examples:
      bridge-robot check ours.yaml
      bridge-robot check sayc --errors
    """
    from ..api.partnerships import load_rulebook
    from ..workbench.checking import DEFAULT_EFFORT, check_system
    from ..workbench.checking.text import finding_text, summary

    rulebook = load_rulebook(system, options, judgement)
    loaded = rulebook.system
    theirs = (
        load_rulebook(opponents or system, opponent_options, judgement)
        if opponents or opponent_options
        else None
    )
    report = check_system(rulebook, auctions or DEFAULT_EFFORT, judgement=judgement, opponents=theirs)
    findings = report.findings + (report.inherited + report.waived if everything else [])
    findings = [finding for finding in findings if finding.is_error or not errors_only]
    last_lines = summary(report, loaded.name, loaded.parent.name if loaded.parent else "")
    if as_json:
        for finding in findings:
            show_json(finding.to_json())
        tell(last_lines)
    else:
        show("\n".join(map(finding_text, findings)), last_lines)
    if not report.passes(strict):
        sys.exit(1)
