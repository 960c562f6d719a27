"""Over self-played deals, what an explanation says agrees with the engine and with the cards."""

import random
import re
from fractions import Fraction
from functools import cache

import pytest

from bridge_robot.api.robots import Robot
from bridge_robot.explain.contrasts import Contrasts
from bridge_robot.explain.misses import Misses
from bridge_robot.explain.shown import promise
from bridge_robot.table.deals import Deal

DEALS = {
    "two-over-one": 12,
    "two-over-one-modern": 5,
    "acol": 5,
    "precision": 4,
    "polish-club": 4,
    "foster": 10,
    "elwell": 30,
    "singapore": 8,
}
SUITS = ("spades", "hearts", "diamonds", "clubs")
NUMBER = r"-?(?:\d+(?:\.\d+|[¼½¾])?|[¼½¾])"
RANGE = rf"(?:at most |under |over )?{NUMBER}(?:\+|-{NUMBER})?"
COUNTED = r"(HCP|spades?|hearts?|diamonds?|clubs?)"


@cache
def answers(system):
    return list(_answers(system))


def _answers(system):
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
                    rf"(?:.*(?:making|=) )?({NUMBER}) [^+=(:;]*"
                    rf"\((?:my .*; )?(?:needs |(?=at most|under))({RANGE})\)",
                    phrase.reason,
                ):
                    figures += 1
                    assert admits(found[2], value(found[1])) == phrase.holds, phrase
                if found := re.match(rf"(\d+) {COUNTED}(?: \(|$)", phrase.reason):
                    assert int(found[1]) == held(answer.hand, found[2]), phrase
                if found := re.match(rf"({NUMBER}) .*\(my ({NUMBER}) \+ partner's ({NUMBER})", phrase.reason):
                    assert value(found[1]) == pytest.approx(value(found[2]) + value(found[3]), abs=0.02)
    assert figures > 100


def cards(hand, symbol):
    return str(hand).split(".")["♠♥♦♣".index(symbol)].strip("-")


def check_holdings(line, hand):
    for symbol, holding in re.findall(r"([♠♥♦♣]) ?([AKQJT2-9x]+)\b", line):
        assert re.fullmatch(holding.replace("x", "[2-9]"), cards(hand, symbol))
        yield "holding"


def check_shape(line, hand):
    for shape in re.findall(r"(?:has|HCP and|HCP,) an? (\d+-\d+-\d+-\d+) shape", line):
        assert shape == "-".join(str(held(hand, suit)) for suit in SUITS)
        yield "shape"
    if "and no five-card suit" in line:
        assert max(held(hand, suit) for suit in SUITS) < 5


def check_what_it_has(line, hand):
    has = line.partition("this hand has ")[2].partition("we have")[0].partition(". ")[0]
    opening = re.match(rf"(\d+) {COUNTED}\b(?! between)", line)
    figures = re.findall(rf"(?:^|, | and |its )(\d+) {COUNTED}\b(?! in| and [a-z]+ combined)", has)
    for amount, noun in figures + ([opening.groups()] if opening and ", with" not in line else []):
        assert int(amount) == held(hand, noun)
        yield "figure"


def check_what_it_lacks(line, hand):
    found = re.search(rf"(?:needs?|show) ({RANGE}) {COUNTED}(?:\.|$|, but this hand has (\d+)\b)", line)
    if found:
        assert not admits(found[1], held(hand, found[2]))
        assert found[3] is None or int(found[3]) == held(hand, found[2])
        yield "lack"


def check_sums(line, hand):
    for start, items, total in re.findall(rf"(\d+) HCP((?: [-+] [^=;]+?)+) = ({NUMBER})", line):
        added = [value(sign.strip("+") + n) for sign, n in re.findall(rf" ([-+]) ({NUMBER})", items)]
        assert int(start) == held(hand, "HCP")
        assert int(start) + sum(added) == pytest.approx(value(total))
        for words, suit in re.findall(r"the (void in|singleton|doubleton) (\w+)", items):
            assert held(hand, suit) == ["void in", "singleton", "doubleton"].index(words)
        for length, suit in re.findall(rf"(?:having (?:only )?|\+ )(\d+) {COUNTED}", items):
            assert held(hand, suit) == int(length)
        for aces in re.findall(r"for (the|\d) aces?\b", items):
            assert str(hand).count("A") == int(aces.replace("the", "1"))
        yield "sum"
    share = rf"(?:partner has shown [^,]+,|count on partner)\D+?({NUMBER})"
    joint = rf"({NUMBER})(?: HCP)?; {share}\D*?making ({NUMBER})"
    for mine, partners, total in re.findall(joint, line):
        assert value(mine) + value(partners) == pytest.approx(value(total))
        yield "joint"


def sentences(answer):
    """All that is said of the hand, with the case against a few other calls."""
    yield from answer.reasons + answer.alternatives
    for call in answer.auction.legal_calls[:5]:
        if call is not answer.call:
            yield from Contrasts(answer._position, answer.hand, call).case()[0]


@pytest.mark.parametrize("system", DEALS)
def test_every_sentence_about_the_hand_is_true_of_its_cards(system):
    checked = set()
    for answer in answers(system):
        for line in sentences(answer):
            for check in (check_holdings, check_shape, check_what_it_has, check_what_it_lacks, check_sums):
                try:
                    checked.update(check(line, answer.hand))
                except AssertionError as error:
                    raise AssertionError(f"{answer.hand} after {answer.auction}: {line}") from error
    assert checked >= {"holding", "figure"}
    assert system != "two-over-one" or checked >= {"shape", "lack", "sum", "joint"}


@pytest.mark.parametrize("system", ["two-over-one", "acol", "foster"])
def test_the_lengths_and_aces_that_a_call_promises_are_in_the_hand(system):
    checked, has_lied = 0, set()
    for answer in answers(system):
        has_lied |= {answer.hand} if answer._choice.fallback else set()
        promised = promise(answer._after.reading, answer._position.rulebook)
        if answer.hand not in has_lied and "; or " not in promised:
            for words, noun in re.findall(
                rf"({RANGE}) (spades?|hearts?|diamonds?|clubs?|aces?)(?:,| and|$)", promised
            ):
                has = str(answer.hand).count("A") if "ace" in noun else held(answer.hand, noun)
                assert admits(words, has) or f"or {words} {noun}" in promised, (answer.hand, promised)
                checked += 1
    assert checked > 10
