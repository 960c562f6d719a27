"""Over self-played deals, what an explanation says agrees with the engine and with the cards."""

import random
import re
from fractions import Fraction
from functools import cache

import pytest

from bridge_robot.api.robots import Robot
from bridge_robot.explain.contrasts import Contrast
from bridge_robot.explain.misses import Misses
from bridge_robot.explain.objections import case_against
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
LONG = ("five", "six", "seven", "eight", "nine")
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
                found = re.fullmatch(
                    rf"(?:.*(?:makes|=) )?({NUMBER}) [^+=(:;]*"
                    rf"\((?:you.*; )?(?:needs |(?=at most|under))({RANGE})\)",
                    phrase.reason,
                )
                if found and not any(figure.reach for figure in phrase.figures):
                    figures += 1
                    assert admits(found[2], value(found[1])) == phrase.holds, phrase
                if found := re.match(rf"(\d+) {COUNTED}(?: \(|$)", phrase.reason):
                    assert int(found[1]) == held(answer.hand, found[2]), phrase
                if found := re.match(
                    rf"({NUMBER}) .*\(your ({NUMBER}) and partner's ({NUMBER})", phrase.reason
                ):
                    assert value(found[1]) == pytest.approx(value(found[2]) + value(found[3]), abs=0.02)
    assert figures > 100


def cards(hand, symbol):
    return str(hand).split(".")["♠♥♦♣".index(symbol)].strip("-")


def check_holdings(line, hand):
    for symbol, holding in re.findall(r"([♠♥♦♣]) ?([AKQJT2-9x]+)\b", line):
        assert re.fullmatch(holding.replace("x", "[2-9]"), cards(hand, symbol))
        yield "holding"


def check_shape(line, hand):
    for shape in re.findall(r"has an? (\d+-\d+-\d+-\d+) shape", line):
        assert shape == "-".join(str(held(hand, suit)) for suit in SUITS)
        yield "shape"
    if re.search("(^|HCP, with )no five-card suit", line):
        assert max(held(hand, suit) for suit in SUITS) < 5
        yield "shape"
    for length, suit in re.findall(rf"({'|'.join(LONG)}) {COUNTED} \(", line):
        assert LONG.index(length) + 5 == held(hand, suit)
    for part in re.findall(r"^(?:only )?(.*) for partner$", line):
        for length, suit in re.findall(rf"(\d|no) {COUNTED}", part):
            assert int(length.replace("no", "0")) == held(hand, suit)


def check_what_it_has(line, hand):
    has = line.partition("this hand has ")[2].partition("we have")[0].partition(". ")[0]
    opening = re.match(rf"(?:only )?(\d+) {COUNTED}\b(?!(?: likely)? between)", line)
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
        for words, suit in re.findall(rf"the (void in|singleton|doubleton) {COUNTED}", items):
            assert held(hand, suit) == ["void in", "singleton", "doubleton"].index(words)
        for length, suit in re.findall(rf"(?:having (?:only )?|\+ )(\d+) {COUNTED}", items):
            assert held(hand, suit) == int(length)
        for aces in re.findall(r"for (the|\d) aces?\b", items):
            assert str(hand).count("A") == int(aces.replace("the", "1"))
        yield "sum"
    for items, total in re.findall(rf"^(?:counting [^,]*, )?({NUMBER} for [♠♥♦♣][^=]*) = ({NUMBER})", line):
        added = re.findall(rf"(?:^| ([-+]) )({NUMBER}) ", items)
        assert sum(value(sign.strip("+") + n) for sign, n in added) == pytest.approx(value(total))


def check_both_hands(line, hand):
    """A total adds up from the figures given, with no hedge; a fit has our length."""
    assert not re.search(
        r"partner's likely \d+ \(|so say \d|makes about|before his shape|unless he|usually will", line
    )
    unit = r"(?: HCP| \(counting his shape\))?(?:, that)?"
    joint = rf"({NUMBER})(?: HCP| points;) opposite partner's (\d+)(?:-(\d+)|\+){unit} makes "
    for mine, low, high, is_open, ours in re.findall(joint + r"(at least )?(\S+)", line):
        ends = [value(end) for end in ours.split("-")]
        assert ends == [value(mine) + int(end) for end in ([low] if is_open else [low, high]) if end]
        yield "joint"
    for mine, low, high, ours in re.findall(r"(\d+) HCP opposite partner's (\d+)-(\d+): (\S+) between", line):
        assert ours == f"{int(mine) + int(low)}-{int(mine) + int(high)}"
    for total, suit, mine, his in re.findall(
        rf"(\d+) {COUNTED}(?: likely)? between us \(your (\d+),? and partner(?:'s| usually has) (\d+)", line
    ):
        assert (int(mine), int(total)) == (held(hand, suit), int(mine) + int(his))
        yield "fit"


def check_what_it_has_shown(line, hand):
    shown = line.partition("you have already shown ")[2]
    for words, noun in re.findall(rf"({RANGE}) {COUNTED}", shown) if "; or " not in shown else ():
        assert admits(words, held(hand, noun))
        yield "shown"


CHECKS = (
    *(check_holdings, check_shape, check_what_it_has, check_what_it_lacks, check_sums),
    *(check_both_hands, check_what_it_has_shown),
)


def sentences(answer):
    """All that is said of the hand, with the case against a few other calls."""
    yield from "\n".join(answer.reasons).replace(" points\n", " points; ").splitlines() + answer.alternatives
    for call in answer.auction.legal_calls[:5]:
        if call is not answer.call:
            yield case_against(Contrast(answer._position, answer.hand, call))


@pytest.mark.parametrize("system", DEALS)
def test_every_sentence_about_the_hand_is_true_of_its_cards(system):
    checked = set()
    for answer in answers(system):
        for line in sentences(answer):
            for check in CHECKS:
                try:
                    checked.update(check(line, answer.hand))
                except AssertionError as error:
                    raise AssertionError(f"{answer.hand} after {answer.auction}: {line}") from error
    assert checked >= {"holding", "figure"}
    assert system != "two-over-one" or checked >= {"shape", "lack", "sum", "joint", "fit", "shown"}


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
