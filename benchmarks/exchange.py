"""How well a system survives export and import: the openings through BML, and the alerts through BBOalert.

Usage: python benchmarks/exchange.py [SYSTEM] [--no-alerts]
"""

import re
import sys
from random import Random

from bridge_robot import Deal, Robot, import_system, parse_system
from bridge_robot.api.partnerships import load_rulebook
from bridge_robot.workbench.exporting import export_system

HANDS, DEALS, SEED = 2000, 1000, 77
CALLS = {"P": "--", "X": "Db", "XX": "Rd"}


def same_openings(name: str) -> float:
    notes = export_system(load_rulebook(name, {}), "bml", auctions=1)
    ours, again = Robot(name, book=True), Robot(parse_system(import_system(notes).text), book=True)
    generator = Random(SEED)
    hands = [Deal.random(generator).hands[0] for _ in range(HANDS)]
    return sum(ours.bid(hand, "").call is again.bid(hand, "").call for hand in hands) / HANDS


def alerts(name: str) -> str:
    """Rows are matched as the add-on does it: the last that fits, with or without the opening passes."""
    rows: dict[str, list[tuple[str, str]]] = {}
    for row in export_system(load_rulebook(name, {}), "bboalert").splitlines()[1:]:
        context, call, text = row.split(",")
        rows.setdefault(call, []).append((context, text))
    robot, generator = Robot(name, book=True), Random(SEED)
    alerted = found = plain = false = 0
    for _ in range(DEALS):
        so_far = ""
        for answer in robot.bid_deal(Deal.random(generator)).answers:
            call, contexts = (
                CALLS.get(str(answer.call), str(answer.call)[:2]),
                (so_far, re.sub("^(--)+", "", so_far)),
            )
            texts = [
                text
                for context, text in rows.get(call, [])
                if context in contexts or (context[:1] == "/" and so_far.endswith(context[1:-2]))
            ]
            has_row = bool(texts) and texts[-1] != "@I"
            alerted, found = alerted + answer.alert, found + (answer.alert and has_row)
            plain, false = plain + (not answer.alert), false + (has_row and not answer.alert)
            so_far += call
    return f"a row for {found} of {alerted} alerted calls ({found / alerted:.1%}), {false} of {plain} others"


if __name__ == "__main__":
    system = next((word for word in sys.argv[1:] if word[0] != "-"), "two-over-one")
    print(f"{system}: the same opening on {same_openings(system):.1%} of {HANDS} hands", flush=True)
    if "--no-alerts" not in sys.argv:
        print(alerts(system))
