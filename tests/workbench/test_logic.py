"""The prover behind every error must never deny a condition that some hand meets."""

from random import Random

from helpers import position_of, rulebook_from

from bridge_robot.engine.conditions.values import Hands
from bridge_robot.workbench.checking.logic import may_hold
from bridge_robot.workbench.holders import holders

AMOUNTS = [
    "hcp",
    "S",
    "aces",
    "quick",
    "quick(S)",
    "aces + quick",
    "hcp + partner.min(hcp)",
    "S - H",
    "kings / 2",
]


def condition(random):
    def atom():
        amount = random.choice(amounts)
        number = random.choice((0, 1, 1.5, 2, 3, 4)) + (10 if "hcp" in amount else 0)
        comparison = random.choice(["<", "<=", "=", "!=", ">=", ">"])
        return f"{'not ' * random.randrange(2)}{amount} {comparison} {number}"

    amounts = random.sample(AMOUNTS, 2)
    return ", ".join(" or ".join(atom() for _ in range(random.randint(1, 2))) for _ in range(4))


def test_what_is_proved_impossible_no_hand_meets():
    random = Random(1)
    rules = "".join(f"    1C {condition(random)} : Rule\n" for _ in range(300))
    rulebook = rulebook_from(
        f"valuations: |\n  quick = best of AK: 2, AQ: 1.5, A: 1, Kx: 0.5\nauctions:\n  opening: |\n{rules}"
    )
    position = position_of(rulebook)
    hands = Hands(holders(position, 0, tries=3000).holdings)
    needs = [rulebook.binder.condition(rule.condition, {}) for rule in rulebook.system.tables[0].rules]
    denied = [need for need in needs if not may_hold(need, rulebook.evaluator.bounds)]
    assert 30 < len(denied) < 270
    assert not any(hands.satisfy(position.facts.folded(need)).any() for need in denied)
