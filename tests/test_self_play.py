"""What must hold of every call of every shipped system.

DEALS=10000 pytest tests/test_self_play.py runs the same checks at length.
"""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bridge_robot.engine.auction.position import first_position
from bridge_robot.engine.conditions.grid import grid
from bridge_robot.engine.conditions.values import Hands, counted
from bridge_robot.engine.tables.claims import ClashError
from bridge_robot.engine.tables.rulebook import rulebook_of
from bridge_robot.explain.answers import Answer
from bridge_robot.language.catalogue import shipped_names
from bridge_robot.language.loader import load_system
from bridge_robot.language.options import Range
from bridge_robot.table.calls import PASS
from bridge_robot.table.deals import Deal
from bridge_robot.table.seats import BoardConditions
from bridge_robot.table.strains import STRAINS

DEALS = int(os.environ.get("DEALS", "125"))
MODERN = [name for name in shipped_names() if load_system(name).laws == "duplicate"]


def random_conditions(number, laws, generator):
    """A board's markings, and for one deal in four a rubber's score as well."""
    conditions = BoardConditions.of_board(number + 1)
    if number % 4 or not any(level < 8 for level in laws.game_levels(0)):
        return conditions
    scores = [laws.trick_points(strain, tricks) for strain in STRAINS for tricks in range(1, 5)]
    scores = [0, *(score for score in scores if score < laws.game_points)]
    games = (generator.randrange(2), generator.randrange(2))
    return replace(conditions, score=(generator.choice(scores), generator.choice(scores)), games=games)


def check_deal(position, deal, dealer, interfere=None):
    """Bid a deal. `interfere` makes the calls of the side that did not deal."""
    forces = [("no", None)] * 2
    while not position.is_over:
        if interfere and position.turn.side:
            call, force = interfere(position), "no"
        else:
            hand = deal[dealer.left(position.turn)]
            answer = Answer(hand, dealer, position, position.choose(counted(hand)))
            call, force = answer.call, answer.forcing
            where = f"{hand} after {position.auction}: {call} ({answer.rule}), {position.conditions}"
            assert call in position.auction.legal_calls, where
            assert not (forces[-2][0] != "no" and forces[-1][1] is PASS and call is PASS), where
            cell = int(grid().cell_numbers(Hands.of([hand]).holdings)[0])
            assert position.after(call).reading.possible.cells >> cell & 1, where
            if len(position.auction.calls) == cell % 16:
                held = [counted(hand).points, *hand.lengths[::-1]]
                assert all(
                    low <= n <= high for n, (low, high) in zip(held, answer.shows.values(), strict=True)
                ), where
                assert answer.reasons, where
                assert not any(line.endswith("needs .") for line in answer.alternatives), where
                assert position.calls_for(Hands.of([hand]))[0] == call, where
        forces.append((force, call))
        position = position.after(call)


def check_deals(rulebook, count, generator, interfere=None, opponents=None):
    for number in range(count):
        conditions = random_conditions(number, rulebook.laws, generator)
        check_deal(
            first_position(rulebook, opponents or rulebook, conditions),
            Deal.random(generator),
            conditions.dealer,
            interfere,
        )


@pytest.mark.parametrize("name", shipped_names())
def test_four_robots(name):
    check_deals(rulebook_of(load_system(name), {}), DEALS, Random(name))


USERS_FILES = sorted(Path(__file__).with_name("language").glob("format-1/*.yaml"))


@pytest.mark.parametrize("name", [*MODERN, *USERS_FILES], ids=lambda name: Path(name).stem)
def test_one_system_against_others(name):
    generator = Random(Path(name).stem)
    for other in generator.sample([*MODERN, *USERS_FILES], max(1, min(DEALS // 250, len(MODERN)))):
        ours, theirs = (rulebook_of(load_system(each), {}) for each in (name, other))
        check_deals(ours, min(DEALS // 5, 250), generator, opponents=theirs)


@pytest.mark.parametrize("name", MODERN)
def test_random_options(name):
    system, generator = load_system(name), Random(name)

    def random_value(option):
        if option.choices or option.kind is bool:
            return generator.choice(option.choices or (True, False))
        shift, default = generator.randint(-3, 1), system.defaults[option.name]
        return Range(default.low + shift, default.high + shift) if option.kind is Range else default

    def random_rulebook():
        """Each option in turn takes a random value, unless that clashes with the others."""
        settings = {}
        for option in generator.sample(list(system.options.values()), len(system.options)):
            tried = settings | {option.name: random_value(option)}
            with suppress(ClashError):
                rulebook_of(system, tried)
                settings = tried
        return rulebook_of(system, settings)

    for _ in range(max(2, DEALS // 250)):
        check_deals(random_rulebook(), min(DEALS // 4, 250), generator)


@pytest.mark.parametrize("name", MODERN)
def test_opponents_who_call_at_random(name):
    generator = Random(name)

    def interfere(position):
        legal = position.auction.legal_calls
        return generator.choice([PASS, PASS, generator.choice(legal[:8]), generator.choice(legal)])

    check_deals(rulebook_of(load_system(name), {}), DEALS // 2, generator, interfere)
