"""A report as plain text, in the form that editors link."""

from __future__ import annotations

from ...explain.layout import conditions_line
from ...explain.words import quantity
from ...table.calls import format_calls
from .findings import Finding, Report, openable


def finding_text(finding: Finding) -> str:
    place, witness = finding.place, finding.witness
    lines = [
        f"{openable(place)}:{place.line}:{place.column}: {finding.severity}: {finding.message}"
        f" [{finding.kind}, {finding.evidence}]"
    ]
    if witness:
        auction = f'after "{format_calls(witness.auction)}"' if witness.auction else "as dealer"
        conditions = conditions_line(witness.conditions)
        lines.append(
            f"    {witness.hand} {auction}{f' ({conditions})' if conditions else ''}"
            f" calls {witness.call.pretty}: {witness.meaning}"
        )
    if finding.waiver:
        lines.append(f"    Waived: {finding.waiver.reason}")
    return "\n".join(lines)


def summary(report: Report, name: str, parent: str) -> str:
    text = f"{name}: {tally(report.findings)}"
    text += f", {len(report.waived)} waived" if report.waived else ""
    text += f". Examined {report.positions:,} auctions and {report.tables_reached} of {report.tables} tables."
    if report.inherited:
        text += f"\nNot counted, since {parent} has them too: {tally(report.inherited)}. --all lists them."
    return text


def tally(findings: list[Finding]) -> str:
    errors = sum(finding.is_error for finding in findings)
    return f"{quantity(str(errors), 'errors')}, {quantity(str(len(findings) - errors), 'warnings')}"
