"""Start a system of one's own."""

from pathlib import Path

import click

from ..language.catalogue import DEFAULT_SYSTEM
from ..workbench.first_draft import start_system


@click.command("new")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--extends",
    "parent",
    default=DEFAULT_SYSTEM,
    metavar="SYSTEM",
    help=f"The system or file to start from; {DEFAULT_SYSTEM} unless given.",
)
def command(file: Path, parent: str) -> None:
    """Write a short, working system to FILE, for you to change. It never overwrites a file.

    \b
    Example:
      bridge-robot new mine.yaml --extends sayc
    """
    start_system(file, parent)
    click.echo(f"Wrote {file}. Edit it, then run: bridge-robot test {file}", err=True)
