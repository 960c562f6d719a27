"""The command line. Each command is a module, imported only when it runs."""

from __future__ import annotations

import gc
import os
import sys
import warnings
from importlib import import_module
from typing import Any

import click

from ..table.errors import BridgeError, did_you_mean, quoted
from .console import prepare_streams, tell
from .progress import INTERRUPTED

COMMANDS = (
    *("bid", "explain", "auction", "lead", "follow", "systems", "serve"),
    *("review", "convert", "deal", "score", "rubber"),
    *("new", "import", "check", "test", "match", "export"),
)
BAD_INPUT = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f".{cmd_name}", __name__).command if cmd_name in COMMANDS else None

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            hint = did_you_mean(args[0], COMMANDS) or f"; the commands are {', '.join(COMMANDS)}"
            ctx.fail(f"there is no command {quoted(args[0])}{hint}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Click would cut each summary to one line."""
        commands = filter(None, (self.get_command(ctx, name) for name in COMMANDS))
        with formatter.section("Commands"):
            formatter.write_dl([(str(each.name), each.get_short_help_str(sys.maxsize)) for each in commands])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BridgeError as error:
            tell(f"Error: {error}")
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("Stopped.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bridge-robot")
def group() -> None:
    """A bridge robot that bids by written systems, and says why.

    \b
    Example:
      bridge-robot bid KQ73.A84.AJ5.T62 "1S P"
    """


def main(prog_name: str = "bridge-robot") -> None:
    # Our arrays are too small to gain from threads, which are slow to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The engine keeps many small objects and makes few cycles, so frequent collection only costs time.
    gc.set_threshold(2_000_000, 20, 20)
    prepare_streams()
    warnings.formatwarning = lambda message, *_: f"Warning: {message}\n"
    try:
        group(prog_name=prog_name)
    except OSError as error:
        tell(f"Error: {error.filename or 'input or output failed'}: {error.strerror}")
        sys.exit(BAD_INPUT)
    finally:
        gc.freeze()  # Spares a last sweep of everything on the way out.
