"""The score of one result."""

import json
from collections.abc import Sequence

import click

_SIDES = click.Choice(["declarer", "defenders"], case_sensitive=False)


# Unknown options are let through as arguments so that TRICKS can be "-2".
@click.command("score", context_settings={"ignore_unknown_options": True})
@click.argument("play", nargs=-1, required=True, metavar="CONTRACT TRICKS")
@click.option(
    "--laws",
    "name",
    default="duplicate",
    metavar="NAME",
    help="duplicate (the default), rubber, chicago, foster, elwell or singapore.",
)
@click.option("--set", "settings", multiple=True, metavar="OPTION=VALUE", help="An option of these laws.")
@click.option("--vulnerable", is_flag=True, help="The declaring side is vulnerable.")
@click.option("--declarer", default="N", metavar="SEAT", help="Whose contract it is; North unless given.")
@click.option("--vul", default="none", metavar="SIDES", help="none, ns, ew or both.")
@click.option("--score", "part_scores", default="0-0", metavar="NS-EW", help="Points below the line.")
@click.option("--games", default="0-0", metavar="NS-EW", help="Games already won.")
@click.option("--honours", "--honors", metavar="N", help="The declaring side's: 4 in one hand, or 3-2.")
@click.option("--defenders-honours", "--defenders-honors", metavar="N", help="The same for the defenders.")
@click.option("--chicane", type=_SIDES, multiple=True, help="Once for each hand with no trumps (Elwell).")
@click.option("--revoke", type=_SIDES, multiple=True, help="Once for each revoke (Foster, Elwell).")
@click.option("--alone", is_flag=True, help="The declarer called his own card (Singapore).")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(
    play: Sequence[str],
    name: str,
    settings: Sequence[str],
    vulnerable: bool,
    declarer: str,
    vul: str,
    part_scores: str,
    games: str,
    honours: str | None,
    defenders_honours: str | None,
    chicane: Sequence[str],
    revoke: Sequence[str],
    alone: bool,
    as_json: bool,
) -> None:
    """Score one result, item by item.

    CONTRACT is like 4H, 3NTX or 2SXX; in Elwell's game, H or NTX. TRICKS is the number that the
    declaring side took, or =, +1, -2.

    \b
    Examples:
      bridge-robot score 4SX -2 --vulnerable
      bridge-robot score 3H 11 --laws foster --honours 4
    """
    from ..api.scoring import score
    from ..table.errors import InvalidValueError, quoted

    for word in play:
        if word.startswith("--"):
            raise InvalidValueError(f"score has no option {quoted(word)}")
    parts = (setting.partition("=") for setting in settings)
    scored = score(
        " ".join(play),
        laws=name,
        options={option: value if equals else "on" for option, equals, value in parts},
        declarer=declarer,
        vulnerable=vulnerable,
        vul=vul,
        score=part_scores,
        games=games,
        honours=honours,
        defenders_honours=defenders_honours,
        chicane=(chicane.count("declarer"), chicane.count("defenders")),
        revokes=(revoke.count("declarer"), revoke.count("defenders")),
        alone=alone,
    )
    record = scored.to_json()
    if scored.ignores_vulnerability:
        click.echo(f"The {record['laws']} laws have no vulnerability, so it changes nothing.", err=True)
    click.echo(json.dumps(record) if as_json else str(scored))
