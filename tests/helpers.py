"""Small systems written inside tests."""

from textwrap import dedent

from bridge_robot.engine.auction.position import first_position
from bridge_robot.engine.conditions.values import counted
from bridge_robot.engine.tables.rulebook import rulebook_of
from bridge_robot.language.loader import parse_system
from bridge_robot.table.calls import parse_calls
from bridge_robot.table.hands import Hand
from bridge_robot.table.seats import BoardConditions


def rulebook_from(text, **settings):
    return rulebook_of(parse_system(dedent(text)), settings)


def position_of(rulebook, auction="", **conditions):
    return first_position(rulebook, rulebook, BoardConditions(**conditions)).extended(parse_calls(auction))


def call_of(rulebook, hand, auction="", **conditions):
    return str(position_of(rulebook, auction, **conditions).choose(counted(Hand.parse(hand))).call)
