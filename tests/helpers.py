"""Small systems written inside tests."""

from textwrap import dedent

from bridge_robot.engine.book import Book
from bridge_robot.engine.position import counted, first_position
from bridge_robot.language.loader import parse_system
from bridge_robot.table.calls import parse_calls
from bridge_robot.table.hands import Hand
from bridge_robot.table.seats import Conditions


def book_of(text, **settings):
    return Book(parse_system(dedent(text)), settings)


def position_of(book, auction="", **conditions):
    return first_position(book, book, Conditions(**conditions)).extended(parse_calls(auction))


def call_of(book, hand, auction="", **conditions):
    return str(position_of(book, auction, **conditions).choose(counted(Hand.parse(hand))).call)
