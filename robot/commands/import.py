"""Make a system of the notes or the card that a pair already has."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

import click

from ..table.errors import InvalidValueError
from ..table.text import printable
from . import options

_MOST_SHOWN, _LONGEST_SHOWN = 100, 200


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="SYSTEM.yaml", help="The file to write."
)
@options.as_json
def command(file: Path, output: Path | None, as_json: bool) -> None:
    """Make a system file of BML notes, a BBOalert file or a .bbsa card. It never overwrites a file.

    \b
    Example:
      bridge-robot import our-notes.bml -o ours.yaml
    """
    from ..api.importing import import_file
    from ..workbench.first_draft import write_new

    output = None if output == Path("-") else output
    if output and os.path.lexists(output):
        raise InvalidValueError(f"{output} exists already, and was left as it is")
    imported = import_file(file, (output or file).stem)
    if output:
        write_new(
            {output: imported.text, **{output.with_name(n): text for n, text in imported.parts.items()}}
        )
    elif imported.parts and not as_json:
        raise InvalidValueError("these notes make more than one file: name the first with -o")
    if as_json:
        click.echo(json.dumps(imported.to_json()))
        return
    if not output:
        sys.stdout.buffer.write(imported.text.encode())
    lines = [str(remark)[:_LONGEST_SHOWN] for remark in imported.remarks[:_MOST_SHOWN]]
    if len(imported.remarks) > _MOST_SHOWN:
        lines.append(f"… and {len(imported.remarks) - _MOST_SHOWN:,} more. --json lists them all.")
    lines += [imported.summary, *([f"Wrote {output}. Try: bridge-robot check {output}"] if output else [])]
    click.echo(printable("\n".join(lines)), err=not output)
