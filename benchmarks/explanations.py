"""Explanations drawn at random, for a reader who has not seen the rules to grade.

python benchmarks/explanations.py [COUNT] [--seed SEED] [--kinds book,slam]
"""

import argparse
import random
from collections.abc import Callable, Iterator
from itertools import cycle, islice

from bridge_robot import Answer, Call, Deal, Robot
from bridge_robot.explain import layout
from bridge_robot.explain.why import why_not

MODERN = ("two-over-one", "sayc")
KINDS = ("book", "floor", "slam", "simulated", "pass", "why-not", "foster", "elwell")
PASS = Call.parse("P")


def random_deal(rng: random.Random) -> Deal:
    cards = [(suit, rank) for suit in range(4) for rank in "AKQJT98765432"]
    rng.shuffle(cards)
    hands = (".".join("".join(r for s, r in cards[n::4] if s == suit) for suit in range(4)) for n in range(4))
    return Deal.parse("N:" + " ".join(hands))


def is_floor(answer: Answer) -> bool:
    return not answer._choice.is_agreed


def is_about_slam(answer: Answer) -> bool:
    return answer.call.level >= 6 or any(
        word in answer.rule for word in ("slam", "keycard", "blackwood", "control", "gerber")
    )


WANTED: dict[str, Callable[[Answer], bool]] = {
    "book": lambda answer: answer.call is not PASS and not is_floor(answer),
    "floor": lambda answer: answer.call is not PASS and is_floor(answer),
    "slam": is_about_slam,
    "pass": lambda answer: answer.call is PASS,
    "foster": lambda answer: answer.call is not PASS or len(answer.auction.calls) < 4,
}


def drawn(kind: str, rng: random.Random) -> Iterator[str]:
    """One call from each deal that has a call of the kind."""
    robots = {name: Robot(name, book=True) for name in ((kind,) if kind in ("foster", "elwell") else MODERN)}
    while True:
        name = rng.choice(list(robots))
        vul = rng.choice(["none", "ns", "ew", "both"]) if name in MODERN else "none"
        bid = robots[name].bid_deal(random_deal(rng), vul=vul)
        answers = list(filter(WANTED.get(kind), bid.answers))
        if not answers:
            continue
        answer = rng.choice(answers)
        if kind == "simulated":
            answer = Robot(name).bid(answer.hand, answer.auction, vul=vul)
            if not answer.judgement:
                continue
        text = str(answer).removesuffix(f"\nRule: {answer.rule}")
        if kind == "why-not":
            # A pupil asks about a pass, a double or a bid that is not far off.
            legal = [call for call in answer.auction.legal_calls if call is not answer.call]
            text = f"{answer.headline}\n{why_not(answer, rng.choice(legal[:9]))}"
        setting = ". ".join(filter(None, [name, layout.conditions_line(bid.conditions)]))
        hand = f"{layout.hand_line(answer.hand)}. {answer.auction.turn} is to call"
        yield "\n".join([setting, hand, layout.auction_diagram(answer.auction), "", text])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=40)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--kinds", default=",".join(KINDS))
    given = parser.parse_args()
    sources = {kind: drawn(kind, random.Random(f"{given.seed} {kind}")) for kind in given.kinds.split(",")}
    for number, kind in enumerate(islice(cycle(sources), given.count), 1):
        print(f"=== {number}. {kind}: {next(sources[kind])}\n", flush=True)


if __name__ == "__main__":
    main()
