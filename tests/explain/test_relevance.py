"""Which of a rule's conditions are said, and with which cards. It goes mostly by the figures."""

import pytest

from bridge_robot.api.robots import Robot

SYSTEM = """\
format: 2
name: test
valuations: |
  guard "something" = first of A Kx: 1
terms: |
  total "points" = hcp + max(S - 4, 0)
  some_major "the shape" = some(4+ s for s where major(s))
  red_guards "both reds held" = guard(H) and guard(D)
  top_suit "tops" = some(A in s and K in s for s where minor(s))
  lopsided "a gap" = 0-1 shortest
auctions:
  opening: |
    1C  {} : Test
"""


@pytest.mark.parametrize(
    ("conditions", "reasons"),
    [
        ("some_major", ["the shape (♠Q932)"]),
        ("top_suit", ["tops (♣AK8642)"]),
        ("lopsided", ["a gap (♦A)"]),
        ("guard(H), guard(D)", ["something in hearts (♥K5) and diamonds (♦A)"]),
        ("red_guards, guard(H)", ["both reds held (♥K5, ♦A)"]),
        ("16+ total, 0-16 hcp", ["16 HCP (needs 16+)"]),
        ("6+ C, hcp(C) + hcp(S) >= 9", ["6 clubs (needs 6+)"]),
    ],
)
def test_what_is_said_does_not_depend_on_how_the_terms_are_worded(tmp_path, conditions, reasons):
    file = tmp_path / "test.yaml"
    file.write_text(SYSTEM.format(conditions))
    assert Robot(str(file), book=True).bid("Q932.K5.A.AK8642", "").reasons == reasons


@pytest.mark.parametrize(
    ("system", "hand", "auction", "words", "never"),
    [
        ("sayc", "Q932.T.QJT82.QT8", "1D 1H", "major (♠Q932)", "4 spades"),
        ("sayc", "A8762.84.QT76.J7", "P 1H X", "5 spades", "between us"),
        ("sayc", "KQ4.742.A7.AJ987", "1D P P", "a stopper in diamonds", "only 3"),
        ("sayc", "A5.J9.543.JT6542", "1NT P", "6 clubs", "top three"),
        ("sayc", "Q965.AKQ9.QT84.9", "1NT P 2C P 2H P", "Bid the other major", "minor"),
        ("sayc", "QJ862.J8.QJ86.T9", "1D X 1H", "partner's double", "response"),
        ("sayc", "J8.AKJ74.A763.32", "1H 2C 3C P", "opposite partner's 10", "counting length"),
        ("sayc", "3.J9852.QJ987.75", "2S X P", "= 6 points", "\n  4 HCP\n"),
        ("sayc", "A9.AT92.Q75.K543", "1S", "suits (♥AT92, ♦Q75, ♣K543)", "an unbid four-card major"),
        ("sayc", "43.87.AK87632.K7", "", "7 diamonds", "needs 6 diamonds"),
        ("sayc", "AKJ732..873.T642", "2NT P 3H P 3S P", "a void in hearts", "for the void"),
        ("sayc", "2.KJ872.KJ75.K73", "1D 1H P 2D P", "a singleton spade", "singleton or void"),
        ("sayc", "32.QT74.KQ8.AT65", "P 1H 1S P", "their suit stopped (♥QT74)", "suits"),
        ("sayc", "A4.T76532.K543.2", "P P 1D", "its length", "lead"),
        ("sayc", "KT9.QJ8.Q973.AK5", "1NT P P", "no good suit to lead", "as strong as theirs"),
        ("sayc", "984.T8.853.J9865", "P 1S 2NT 4S", "You have a fit", "No fit"),
        ("sayc", "43.A765.KJT73.85", "1C 1D 2NT 3C 5C", "can bid on or double", "would need"),
        ("sayc", "QJ96.KQ43.K86.T7", "3C P P X P 4H", "help from partner", "expect to beat"),
        ("sayc", "A5.KQJT85.T8.Q76", "1D 3S P P X P 4H", "in your own hand", "two likely"),
        ("sayc", "4.AJ984.T9763.T9", "1D 1S", "an unbid five-card major (♥AJ984)", "four-card"),
        ("sayc", "AJ2.KQ987.4.Q862", "1D 1H", "(♥KQ987)", "good hearts (♥"),
        ("sayc", "Q8.K974.94.KQ753", "P P 1D P 1S", "(♥K974, ♣KQ753)", "no five-card major"),
        ("two-over-one", "QJ4.AKT84.AQ6.94", "", "1NT denies a five-card major", "best place"),
        ("foster", ".A42.J82.AJ98742", "1C P 1S P", "too little support for spades (a void)", "no spades"),
        ("foster", "A832.A53.Q874.62", "1NT", "2 sure tricks", "HCP"),
        ("foster", "QJ975.84.K73.862", "1C P", "your own spades cannot be bid", "short suit"),
    ],
)
def test_the_deciding_fact_is_said_and_nothing_beside_it(system, hand, auction, words, never):
    text = str(Robot(system, book=True).bid(hand, auction))
    assert words in text
    assert never not in text
