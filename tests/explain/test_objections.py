"""The answer to "why not?" is the objection that matters most."""

import pytest

from bridge_robot.api.robots import Robot

ROBOT = Robot("sayc", book=True)


@pytest.mark.parametrize(
    ("hand", "auction", "call", "words"),
    [
        ("KQ85.AJT5.3.AQ85", "1C P 1S P 3S P 4NT P", "5S", "“Three aces”, but this hand has 2 aces"),
        ("J75.Q84.J74.8532", "1NT P 2C P 2S P 3NT P P", "4S", "their suit, and bidding them at this level"),
        ("A32.K93.JT6.AT84", "1H P 1S P 2D", "2S", "a cue bid, forcing a silent partner to bid"),
        ("873.Q92.Q843.A43", "1H", "2H", "5+ spades and a five-card minor, but this hand has 3 spades"),
        ("AKQ92.QT96.J5.T3", "1S P 2C P 2H P 4H P", "4NT", "Blackwood. It would look for slam, which is too"),
        ("KJ.K64.K853.A643", "1D P 1S P 1NT P 3S P", "4C", "a try for slam, which is too ambitious"),
        ("T98.AKT86.K.J873", "P 1H 2H 3H P P 4D P P", "4S", "a cue bid, looking for slam"),
        ("85.AQ5.KQJ54.Q85", "P P 1D 1S X 4S", "5S", "a cue bid, looking for slam"),
        ("KQ987532.2.96.T5", "1H 2C 2H P 4H P P 4S X P P", "5S", "eleven tricks"),
        ("Q82.7.Q643.KQ986", "1H X P", "P", "into a penalty double"),
        ("A9.AJT72.QT52.K6", "1D 1S 2H 3S P P", "4D", "past 3NT"),
        ("Q7.AJ94.A53.KJT3", "1C P 1H 1S P P 2S P 2NT P", "4S", "Spades are their suit"),
        ("AQ72.964.9875.43", "1H P", "1NT", "would hide a known fit: 8 hearts"),
        ("A642.Q.Q72.KT964", "1S P 2S P 4S", "5D", "probably doubled, with 3 diamonds"),
        ("AKJ753..KJ5.AQT5", "", "1D", "hide a longer suit: this hand has 6 spades and only 3 diamonds"),
        ("AJ64.AKT6.J84.87", "1C P", "1S", "the cheaper suit comes first"),
        ("K7.QT42.K642.K64", "1NT P 2C", "X", "ask partner to lead clubs"),
        ("A87.A763.J84.T76", "1NT P 3NT", "X", "Beating 3NT takes five tricks"),
        ("J92.KQ3.JT42.KQ3", "1D", "X", "shortness in their suit, but this hand has 4 diamonds"),
        ("QJ.J74.82.AKQ743", "1H P 1S 2C 2D P 4H", "5C", "eleven tricks, probably doubled"),
        ("A2.KQT75.K73.T42", "1H P 1S P 1NT P 3NT P", "4NT", "slam, which is too ambitious"),
        ("KQ5.76.AJ972.KT2", "1D P 1H P 1NT P 3NT P", "5D", "would leave 3NT, a game already bid"),
        ("KT84.T2.KT6.KJ82", "1D P 1H P 2D", "2NT", "two long suits and force partner"),
        ("Q9743.A87.98.A72", "1D P", "1NT", "would deny a four-card major, but this hand has 5 spades"),
        ("Q8542.T8532.AJ6.", "1C P 1S P 2C", "X", "more strength than this hand's 7 HCP"),
        ("A98.KQ62.K53.J74", "1S P", "4C", "a singleton or void in clubs, but this hand has 3"),
        ("KJ54.92.AQJ652.K", "1S", "X", "support for every unbid suit"),
        ("853.JT93.KQ53.83", "P 1H 2C", "2H", "is better, though 2♥ is possible"),
        ("98.AKJ9862.K73.6", "1H P 1S X", "1NT", "a 2-7-3-1 shape belongs in a suit"),
        ("QT82.J93.KQ3.K73", "", "1D", "12+ HCP, but this hand has 11."),
        ("K9.K9.AKQ73.KT83", "P P P", "2D", "not a full opening"),
        ("AJ943..AKJ742.AJ", "P 3C P 3D P 4D P 4H P 4S P", "5H", "only one more try for slam"),
        ("QJ7.5.AJ32.KJ972", "P P 1D", "X", "support for every unbid suit, but this hand has 1 heart"),
        ("T8.Q7642.K3.K854", "P 1D P 1S", "2H", "a better suit or a stronger hand"),
        ("K94.AK.T862.9532", "3S X P 3NT P 4NT P", "6H", "length in hearts"),
        ("863.9654.9876.42", "1H X XX P P 1S 4H", "4NT", "look for slam"),
        ("AKT.KJT973.AKQ.J", "1H P 1S P 4H P 4NT P 5H P 6H P", "7H", "risk a good small slam"),
    ],
)
def test_the_objection(hand, auction, call, words):
    assert words in ROBOT.why_not(call, hand, auction).verdict


def test_a_call_that_was_made_is_spoken_of_in_the_present():
    reason = ROBOT.judge("4S", "J75.Q84.J74.8532", "1NT P 2C P 2S P 3NT P P").reason
    assert "invites a huge penalty" in reason


@pytest.mark.parametrize(
    ("hand", "auction", "words", "never"),
    [
        ("QT953.Q642.95.73", "1C 1H", "1♠ (Free bid) would need", "6+ spades"),
        ("83.3.J98754.K643", "1H 1S P 2S X 3S", "six diamonds", "good enough"),
        ("KJT532.54.K943.5", "1C 4H", "4♠", "a double needs"),
        ("T7.KJ532.QJT74.6", "P P 1S 5C P P X P", "7 HCP", "needs 1+"),
        ("JT.JT9832.A72.72", "4S", "already in game", "suggests a lead"),
        ("KQJT72.QT.3.KQT2", "1D 1S 2H P 4H", "your spades", "known fit"),
        ("J.KJ97543.QT96.3", "1C 1S 2D", "2♥ (New suit) would need", "2NT"),
        ("JT73.AK7.AT95.J3", "1D P 1H 2C", "13 HCP, and partner may have", "a double needs"),
        ("J652.8.Q87542.JT", "1NT", "Staying out over 1NT", "No shape"),
        ("J83.AKJ93.QJ7.92", "1NT", "five hearts", "two suits"),
        ("J32.6.K843.AKQ93", "P P 1C 1S X P 2C 2H 3C 3H", "You have both bid clubs", "supported"),
        ("AQ975.Q.43.Q8642", "1S 2D 4S X", "your best fit", "run to"),
    ],
)
def test_a_pass_answers_the_pupils_question(hand, auction, words, never):
    text = str(ROBOT.bid(hand, auction))
    assert text.startswith("Pass")
    assert words in text
    assert never not in text
