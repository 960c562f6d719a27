"""A format 1 file may have taken a name before the shipped systems did."""

import pytest
from helpers import call_of, rulebook_from

FIVE_FOUR = "KQ73.AJ852.K4.62"
SIX_FOUR = "KQ73.AJ8652.K4.6"


@pytest.mark.parametrize(
    "own",
    [
        "terms: |\n  flannery = 6 H and 4 S\nauctions:\n  opening: |\n    2D flannery : Ours [first]\n",
        "options: {flannery: on}\nauctions:\n  opening if flannery: |\n    2D 6 H, 4 S : Ours\n",
    ],
)
def test_her_term_or_option_is_not_the_shipped_option(own):
    rulebook = rulebook_from(f"format: 1\nextends: sayc\n{own}")
    assert [str(call_of(rulebook, hand, "")) for hand in (SIX_FOUR, FIVE_FOUR)] == ["2D", "1H"]
    assert rulebook.options["shipped_flannery"] is False


def test_she_may_still_set_the_shipped_option():
    rulebook = rulebook_from("format: 1\nextends: sayc\nset: {flannery: on}")
    assert str(call_of(rulebook, FIVE_FOUR, "")) == "2D"


def test_her_list_of_choices_gains_the_newer_ones():
    choices = "{default: astro, choices: [natural, cappelletti, dont, astro]}"
    rulebook = rulebook_from(f"format: 1\nextends: sayc\noptions:\n  notrump_defence: {choices}")
    assert {"astro", "landy"} <= set(rulebook.system.options["notrump_defence"].choices)


HER_LANDY = "auctions:\n  (1NT) if {}: |\n    2C 5+ H, 5+ S : Ours [artificial]\n"


@pytest.mark.parametrize(
    ("own", "condition"),
    [
        ("options: {notrump_defence: {default: landy, choices: [dont, landy]}}", "notrump_defence is landy"),
        ("options: {landy: on}", "landy"),
        ("terms: landy = not we.vulnerable", "landy"),
        ("options: {ours: {default: multi, choices: [multi, plain]}}", "ours is multi"),
        ("options: {ours: {default: solid, choices: [solid, light]}}", "ours is solid"),
        ("options: {solid: on}", "solid"),
    ],
)
def test_her_word_switches_on_nothing_that_was_shipped_later(own, condition):
    rulebook = rulebook_from(f"format: 1\nextends: sayc\n{own}\n{HER_LANDY.format(condition)}")
    assert str(call_of(rulebook, "AQ842.KQ972.6.84", "1NT")) == "2C"
    assert str(call_of(rulebook, "AQ842.KQ97.62.84", "1NT")) != "2C"
    assert str(call_of(rulebook, "84.73.KQJ852.962", "")) == "2D"


def test_she_may_still_choose_the_shipped_landy():
    rulebook = rulebook_from("format: 1\nextends: sayc\nset: {notrump_defence: landy}")
    assert str(call_of(rulebook, "AQ842.KQ97.62.84", "1NT")) == "2C"
