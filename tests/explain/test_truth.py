"""Over self-played deals, what an explanation says agrees with the engine and with the cards."""

import random
import re
from fractions import Fraction

import pytest

from bridge_robot.api.robots import Robot
from bridge_robot.explain.misses import Misses
from bridge_robot.table.deals import Deal

DEALS = {
    "two-over-one": 25,
    "two-over-one-modern": 10,
    "acol": 10,
    "precision": 8,
    "polish-club": 8,
    "foster": 15,
    "elwell": 30,
    "singapore": 8,
}
SUITS = ("spades", "hearts", "diamonds", "clubs")
NUMBER = r"-?(?:\d+(?:\.\d+|[¼½¾])?|[¼½¾])"
RANGE = rf"(?:at most |under |over )?{NUMBER}(?:\+|-{NUMBER})?"
COUNTED = r"(HCP|spades?|hearts?|diamonds?|clubs?)"


def answers(system):
    robot, rng = Robot(system, book=True), random.Random(1)
    cards = [(suit, rank) for suit in range(4) for rank in "AKQJT98765432"]
    for _ in range(DEALS[system]):
        rng.shuffle(cards)
        hands = (
            ".".join("".join(rank for s, rank in cards[n::4] if s == suit) for suit in range(4))
            for n in range(4)
        )
        yield from robot.bid_deal(Deal.parse("N:" + " ".join(hands)), vul=rng.choice(["none", "ns"])).answers


def value(text):
    whole = text.rstrip("¼½¾")
    part = {"¼": 0.25, "½": 0.5, "¾": 0.75, "": 0}[text[len(whole) :]]
    return float(Fraction(whole.strip("-") or 0) + part) * (-1 if text.startswith("-") else 1)


def admits(words, amount):
    sign, first, plus, last = re.fullmatch(rf"([a-z ]*)({NUMBER})(\+)?(?:-({NUMBER}))?", words).groups()
    first = value(first)
    if sign:
        return {"at most ": amount <= first, "under ": amount < first, "over ": amount > first}[sign]
    return amount >= first if plus else first <= amount <= (value(last) if last else first)


def held(hand, noun):
    """Counted from the cards, without the engine."""
    if noun == "HCP":
        return sum("JQKA".find(card) + 1 for card in str(hand))
    return len(str(hand).split(".")[SUITS.index(noun.rstrip("s") + "s")].strip("-"))


@pytest.mark.parametrize("system", DEALS)
def test_the_phrases_of_every_rule_hold_just_when_the_engine_says_that_it_fits(system):
    figures = 0
    for answer in answers(system):
        misses = Misses(answer._position, answer.hand)
        assert all(phrase.holds for phrase in misses.phrases(answer._choice)), answer
        for candidate in answer._position.candidates:
            phrases = misses.phrases(candidate)
            assert all(p.holds for p in phrases) == misses.wording.trace.fits(candidate), candidate
            for phrase in phrases:
                assert phrase.holds == (not phrase.miss), phrase
                if found := re.fullmatch(
                    rf"({NUMBER}) [^+=(:]*\((?:my .*; )?(?:needs |(?=at most|under))({RANGE})\)",
                    phrase.reason,
                ):
                    figures += 1
                    assert admits(found[2], value(found[1])) == phrase.holds, phrase
                if found := re.match(rf"(\d+) {COUNTED}(?: \(|$)", phrase.reason):
                    assert int(found[1]) == held(answer.hand, found[2]), phrase
                if found := re.match(rf"({NUMBER}) .*\(my ({NUMBER}) \+ partner's ({NUMBER})", phrase.reason):
                    assert value(found[1]) == pytest.approx(value(found[2]) + value(found[3]), abs=0.02)
    assert figures > 100


@pytest.mark.parametrize("system", DEALS)
def test_a_need_named_for_a_rejected_call_is_one_that_the_hand_fails(system):
    named = 0
    for answer in answers(system):
        for line in answer.reasons + answer.alternatives:
            found = re.search(r"\)(?:: needs| would need) (.*?)\.?$", line)
            for need in re.split("; |, | and ", re.sub(r" \(.*?\)", "", found[1])) if found else ():
                if plain := re.fullmatch(rf"({RANGE}) {COUNTED}", need):
                    named += 1
                    is_qualified = f"{need}, " in line and plain[2] == "HCP"
                    assert is_qualified or not admits(plain[1], held(answer.hand, plain[2])), (
                        answer.hand,
                        line,
                    )
    assert named >= 3
