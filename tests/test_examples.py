import pytest

from bridge_robot.api.robots import Robot
from bridge_robot.language.catalogue import shipped_names
from bridge_robot.language.loader import load_system


@pytest.mark.parametrize("name", shipped_names())
def test_each_system_passes_its_own_examples(name):
    system, failures = load_system(name), []
    for example in system.examples:
        at = example.conditions
        answer = Robot(system, dict(example.settings)).bid(
            example.hand, example.auction, dealer=at.dealer, vul=at.vul, score=at.score, games=at.games
        )
        if (answer.call in example.calls) == example.rejected:
            failures.append(f"{example.place}: got {answer.call} from {answer.rule}")
    assert not failures, "\n".join(failures)
