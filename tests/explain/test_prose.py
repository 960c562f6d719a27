"""What a principle says in words is true of the hand and the auction. The rules' own terms are not used."""

import re

import pytest

from bridge_robot import Robot
from bridge_robot.engine.conditions.nodes import Length, Points
from bridge_robot.table.strains import SUITS, Strain

from .test_truth import LONG, answers, held

NAMED = {str(suit): suit for suit in SUITS}
SUIT = f"({'|'.join(NAMED)})"
MAJORS = (Strain.HEARTS, Strain.SPADES)


class Scene:
    """What the player on turn knows."""

    def __init__(self, answer):
        facts = self.facts = answer._position.facts
        self.me, self.partner, self.call, self.strain = (
            facts.me,
            facts.partner,
            answer.call,
            answer.call.strain,
        )
        self.cards = dict(zip(SUITS[::-1], str(answer.hand).replace("-", "").split("."), strict=True))
        self.length = {suit: len(cards) for suit, cards in self.cards.items()}
        self.shape, self.hcp = sorted(self.length.values(), reverse=True), held(answer.hand, "HCP")
        shown = facts.partner.reading.promised
        self.fit = {suit: self.length[suit] + shown[Length(suit)][0] for suit in SUITS}
        self.his = [s for s in SUITS if facts.partner.bid[s] or shown[Length(s)][0] >= 4]
        self.fits = [s for s in SUITS if self.fit[s] >= 8 - (s in self.his) and shown[Length(s)][0] >= 2]
        self.least, self.most = (self.hcp + end for end in shown[Points()])
        opponents = [player.reading.promised for player in (facts.lho, facts.rho)]
        self.theirs = [s for s in SUITS if facts.they.bid[s] or max(o[Length(s)][0] for o in opponents) >= 5]
        self.is_a_jump = self.strain is not None and self.call.level > facts.cheapest_level[self.strain]

    def stops(self, suit):
        return bool(re.match("A|K.|Q..|J...|.....", self.cards[suit]))


CLAIMS = {
    # Whose suit
    rf"\btheir {SUIT}": lambda s, suit: NAMED[suit] in s.theirs,
    rf"(?:partner's|his) (?:long )?{SUIT}": lambda s, suit: NAMED[suit] in s.his,
    rf"[Yy]our (?:own )?{SUIT}": lambda s, suit: s.length[NAMED[suit]] >= 3,
    rf"[Yy]our long {SUIT}": lambda s, suit: s.length[NAMED[suit]] >= 5,
    r"[Ww]ith (?:[a-z, ]+ and )?their suit stopped": lambda s: any(map(s.stops, s.theirs)),
    r"(?<!not )(?:[Ss]hort|shortness) in their(?: suit|s)(?!, so pass| so pass)": lambda s: any(
        s.length[t] <= 2 for t in s.theirs
    ),
    r"(?:With|[Yy]our) length in their": lambda s: any(s.length[t] >= 3 for t in s.theirs),
    # The fit
    r"(?:[Ww]ith|[Yy]ou have(?: found)?) (?:a|a good|a big|a known|so big a|this) fit|your fit": lambda s: (
        s.fits
    ),
    r"(?:so big a|a big|a huge) fit|so many trumps": lambda s: max(s.fit.values()) >= 9,
    r"no (?:known |sure )?major-suit fit": lambda s: all(
        s.fit[m] < 8 or s.fit[m] == s.length[m] for m in MAJORS
    ),
    r"(?:With|There is) no major-suit fit": lambda s: all(
        s.length[m] < 4 for m in MAJORS if s.partner.bid[m]
    ),
    r"do not fit partner's suit|(?:no|Without a) fit for (?:partner|him)\b|Without support for": lambda s: (
        s.partner.last_strain not in SUITS or s.length[s.partner.last_strain] <= 2
    ),
    r"partner's first suit": lambda s: s.partner.first_strain == s.strain,
    # The hand
    r"(?:With a|[Yy]our|With so) long (?:suit|a suit|major|minor)\b": lambda s: s.shape[0] >= 5,
    r"(?:[Yy]our|only) (five|six|seven) " + SUIT: lambda s, count, suit: (
        s.length[NAMED[suit]] == 5 + LONG.index(count)
    ),
    r"(?:With two|^Two) long suits": lambda s: s.shape[1] >= 5,
    r"[Ww]ith no long suit|have no long suit": lambda s: all(
        s.length[t] <= 4 for t in SUITS if t not in s.theirs
    ),
    r"[Ww]ith a (?:strong, )?(?:flat|balanced) hand": lambda s: s.shape[3] >= 2,
    r"and a short suit|With a singleton or void": lambda s: s.shape[3] <= 1,
    r"so few points|so weak a hand|with a weak hand": lambda s: s.hcp <= 8,
    r"more than you have promised": lambda s: s.hcp > s.me.reading.promised[Points()][0],
    # The two hands
    r"Game is (?:close|borderline)": lambda s: s.least <= 25 and s.most >= 19,
    r"[Gg]ame is (?:too |very )?unlikely|unlikely to make game|no game in view": lambda s: s.least <= 24,
    r"[Gg]ame is out of reach": lambda s: s.least <= 22 or s.most <= 24,
    r"[Ww]ith (?:enough|the values) for game": lambda s: s.most >= 23,
    r"has most of the high cards": lambda s: s.least >= 20,
    r"[Ss]lam is (?:possible|in view|tempting)|slam in view": lambda s: s.most >= 26,
    # The auction
    r"another bid|(?<!and )(?<!will )[Bb]id(?:ding)? (?:them |it )?again": lambda s: s.me.actions,
    r"had your say|nothing to add|described your hand": lambda s: s.me.actions,
    r"Game is forced": lambda s: s.facts.we.game_forced,
    r"Partner's double asks|Partner has asked you to choose": lambda s: (
        s.partner.doubled or ("takeout",) in s.partner.showed
    ),
    r"have to bid|may not pass|cannot stop here": lambda s: s.facts.forced or s.facts.contract_artificial,
    r"They have bid game|over their game": lambda s: s.facts.contract_theirs and s.facts.contract_game,
    r"They have doubled": lambda s: s.facts.contract_ours and s.facts.contract_doubled,
    r"(?:will have|partner has) another turn": lambda s: not s.facts.last_chance,
    r"sell out|buy the contract|let(?:ting)? them play|\bdefend\.": lambda s: s.facts.contract_theirs,
    r"silent partner|partner is silent|[Pp]artner has shown nothing|partner could not act": lambda s: (
        not s.partner.actions or s.partner.passed
    ),
    # The call
    r"(?:^|so |, )[Jj]ump(?: to| in|\.)": lambda s: s.is_a_jump,
    r"cheaply(?: as you can)?[.,;]|lowest level": lambda s: not s.is_a_jump,
    r"(?:so|and|you) repeat your|^Repeat your|[Bb]id your (?:long )?(?:suit|major) again": lambda s: s.me.bid[
        s.strain
    ],
    r"[Ss]how (?:your second|another) suit": lambda s: not s.me.bid[s.strain],
    r"(?:so |^)[Gg]o back to (?:partner|his)": lambda s: s.strain in s.his,
    r"prefer a major": lambda s: s.strain in MAJORS,
    r"[Rr]eturn to the (?:trump suit|suit that you have agreed)": lambda s: s.fit[s.strain] >= 7,
}


def claims_in(answer):
    """Each with whether it is true."""
    scene = Scene(answer)
    for pattern, holds in CLAIMS.items():
        for found in re.finditer(pattern, answer.principle):
            yield found[0], bool(holds(scene, *found.groups()))


@pytest.mark.parametrize(
    "system", ["two-over-one", "two-over-one-modern", "acol", "precision", "polish-club"]
)
def test_what_a_principle_says_is_so(system):
    claims = [(claim, holds, answer) for answer in answers(system) for claim, holds in claims_in(answer)]
    assert len(claims) > 10
    assert not [(claim, str(each.hand), str(each.auction)) for claim, holds, each in claims if not holds]


def test_our_own_suit_is_not_theirs_once_they_have_doubled_it():
    assert "their spades" not in Robot(book=True).bid("QJ654.KQJ.K.QJ63", "1S P P X").principle


def test_a_rebid_of_his_own_suit_is_not_said_to_show_a_singleton_in_ours():
    answer = Robot("sayc", book=True).bid("QJ4.AQ8765.A82.A", "1H P 1S P 3H P 3S P 4NT P 5D X")
    assert "6+ spades" in str(answer) and "void in hearts" not in str(answer)
