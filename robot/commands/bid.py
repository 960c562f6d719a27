"""The robot's call and its reasons."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import IO, Any

import click

from ..api.protocol import NOT_AN_ARRAY, Question, Responder, answer_json
from ..api.robots import bid_or_call_card, conditions_of
from ..explain import layout
from ..explain.cards import CardAnswer
from ..language.catalogue import DEFAULT_SYSTEM
from ..table.errors import InvalidValueError
from . import options
from .console import show, show_json


@click.command("bid")
@click.argument("hand", required=False)
@click.argument("auction", nargs=-1)
@click.option("--why", metavar="CALL", help="Say why this call was not chosen.")
@click.option(
    "--batch",
    type=click.File("rb"),
    metavar="FILE",
    help="Answer a JSON question on each line; - is standard input.",
)
@click.option(
    "--system",
    "systems",
    multiple=True,
    metavar="NAME",
    help=f"A shipped system or a file; {DEFAULT_SYSTEM} unless given. Repeat it to compare systems.",
)
@options.together(options.settings, options.opponents, options.conditions, options.dummy)
@options.simulation
@click.option(
    "--samples",
    type=options.WholeNumber(0, 24),
    default=0,
    metavar="N",
    help="Show N of the deals that were simulated, up to 24.",
)
@options.as_json
def command(
    hand: str | None,
    auction: tuple[str, ...],
    systems: tuple[str, ...],
    why: str | None,
    batch: IO[bytes] | None,
    as_json: bool,
    **given: Any,
) -> None:
    """The robot's call with HAND after AUCTION, and its reasons.

    HAND is spades first. AUCTION is every call in turn, or one side's calls joined by dashes.

    \b
    Examples:
      bridge-robot bid KQ73.A84.AJ5.T62 "1S P"
      bridge-robot bid "AQJ753 K7 K43 62" 1S-1NT --why 3S
      bridge-robot bid --batch questions.jsonl --system sayc
      bridge-robot bid A3.QJ653.53.AK72 --system foster --system elwell --system sayc
    """
    if len(systems) > 1 and (batch or why):
        raise InvalidValueError("--batch and --why take one --system")
    given["system"] = systems[0] if systems else DEFAULT_SYSTEM
    if batch:
        if hand or why:
            raise InvalidValueError("--batch takes its hands from the file: give no HAND or --why")
        return _answer_lines(batch, given)
    if hand is None:
        raise InvalidValueError('give a hand, as in: bridge-robot bid KQ73.A84.AJ5.T62 "1S P"')
    responder, (hand, calls) = Responder(), options.hand_and_auction(hand, auction)
    if len(systems) > 1:
        from .comparison import compare

        return compare(systems, hand, calls, given, as_json)
    robot, circumstances = responder.robot(given), responder.circumstances(given)
    answer = bid_or_call_card(robot, hand, calls, **circumstances)
    why_not = robot.why_not(why, hand, calls, **circumstances) if why else None
    if as_json:
        return show_json(
            answer_json(answer, given["samples"]) | ({"why": why_not.to_json()} if why_not else {})
        )
    conditions = layout.conditions_line(conditions_of(circumstances), answer.auction.laws)
    show(
        f"{layout.hand_line(answer.hand)}\n{conditions}".strip(),
        layout.auction_diagram(answer.auction),
        layout.card_text(answer, "calls") if isinstance(answer, CardAnswer) else str(answer),
        str(replace(why_not, lesson="")) if why_not else "",
        "" if isinstance(answer, CardAnswer) else layout.samples_text(answer, given["samples"]),
    )


def _answer_lines(stream: IO[bytes], defaults: Question) -> None:
    from ..formats.lines import MAX_LINE, lines_as_they_come

    responder, failed = Responder(defaults), False
    for place, line in enumerate(lines_as_they_come(stream)):
        if line and not place and re.fullmatch(r"\[\s*(?:\{.*[^\]])?|\[\s*\{", line):
            # An array over many lines would give an error for each, and none would name the cause.
            show_json({"error": NOT_AN_ARRAY})
            raise click.exceptions.Exit(1)
        reply = (
            responder.reply(line) if line else {"error": f"the line is longer than {MAX_LINE:,} characters"}
        )
        failed |= "error" in reply
        show_json(reply)
    if failed:
        raise click.exceptions.Exit(1)
