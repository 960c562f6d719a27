"""The robot in a browser."""

from __future__ import annotations

from contextlib import suppress

import click

from . import options


@click.command("serve")
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("--system", "more_files", multiple=True, metavar="FILE", help="The same as naming the file.")
@click.option(
    "--port",
    type=options.WholeNumber(0, 65535),
    default=8000,
    metavar="N",
    help="8000 unless given; 0 is any free one.",
)
@click.option(
    "--host", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 lets in other devices, such as a tablet."
)
@click.option("--allow-host", "names", multiple=True, metavar="NAME", help="Another name for this computer.")
@click.option("--open", "opens", is_flag=True, help="Open the page in your browser.")
def command(
    files: tuple[str, ...],
    more_files: tuple[str, ...],
    port: int,
    host: str,
    names: tuple[str, ...],
    opens: bool,
) -> None:
    """Serve a page on which to ask, practise, explore, edit and review. Ctrl-C stops it.

    The page offers the shipped systems, and each system FILE named here.

    \b
    Examples:
      bridge-robot serve --open
      bridge-robot serve ours.yaml --host 0.0.0.0 --port 8080
    """
    from ..web import server, shelf

    own_files = shelf.named((*files, *more_files))
    with server.listen(host, port) as listener:
        click.echo(f"The robot is at {server.address(listener)}")
        if server.is_public(listener):
            elsewhere = server.address(listener, server.machine_names()[0])
            click.echo(f"Anyone on this network can use it, at {elsewhere} or by IP address.", err=True)
        click.echo("Press Ctrl-C to stop it.", err=True)
        if opens:
            click.launch(server.address(listener))
        with suppress(KeyboardInterrupt):
            server.serve(listener, own_files, (host, *names))
