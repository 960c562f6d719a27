"""Every row of Elwell's and Foster's tables of leads and later cards."""

import pytest

from bridge_robot import Robot, parse_system


def hand_with(spades, filler="23456789"):
    """The other suits are flat and have no honours."""
    left = 13 - len(spades)
    return ".".join([spades, *(filler[: (left + n) // 3] for n in range(3))])


def follow(system, auction, spades, dummys, played):
    """North declares. `dummys` is dummy's spades, and his other cards are high."""
    dummy = hand_with(dummys, "AKQJT")
    return Robot(system).follow(hand_with(spades), auction, dummy, played)


def lead_from(system, auction, spades, re_entry=False):
    hand = hand_with(spades, "A345678" if re_entry else "2345678")
    # A table that comes first settles the suit, so that the system's own tables choose only the card.
    text = f"extends: {system}\nleads:\n  contract.level >= 0: |\n    suit S always : Spades\n"
    return str(Robot(parse_system(text)).lead(hand, auction).card)[1]


def rows(text):
    return [tuple(row.split(":")) for row in text.split()]


@pytest.mark.parametrize(
    ("holding", "card"),
    rows(
        "A742:A AK:A AKQ:K AK4:K KQ4:K KQ:K QJT:Q QJ9:Q JT4:J J4:J KJT:T T4:T 94:9 864:8 K64:4 Q64:4 K8642:4"
    ),
)
def test_elwells_leads_against_a_trump(holding, card):
    assert lead_from("elwell", "H", holding) == card


@pytest.mark.parametrize(
    ("holding", "card"),
    rows(
        "AQJ53+:A A9876432:A AQ86532:A AJ86532:A AKQ53:K AKJ53:K AKT653+:K AK76532:K KQJ53:K KQT53:K"
        " KQ76532:K QJT53:Q QJ953:Q AQJ53:Q JT953:J KJT53:T 98653:9 T8653:8 K8653:5 AKT653:6"
    ),
)
def test_elwells_leads_at_no_trump(holding, card):
    assert lead_from("elwell", "NT", holding.rstrip("+"), re_entry="+" in holding) == card


@pytest.mark.parametrize(
    ("holding", "led", "card"),
    rows("K3:A:K A3:K:A K3:Q:K Q53:K:3 KQ3:A:Q QJ3:A:J QJ3:K:J KQ3:J:Q J652:K:5 Q9732:K:7"),
)
def test_elwells_unblocking(holding, led, card):
    answer = follow("elwell", "NT", holding, "84", f"S{led} S4")
    assert (str(answer.card), answer.is_default) == (f"S{card}", False)


def test_elwells_queen_goes_under_the_ace():
    assert str(follow("elwell", "NT", "Q53", "84", "SK S4 S3 S2 SA S8").card) == "SQ"


DUMMY = "T4.KQJ9.762.T873"
LED = "SK S4 S2 SA H2"


@pytest.mark.parametrize(
    ("hand", "played", "card", "meaning"),
    [
        ("32.863.AKQJ5.962", f"{LED} H4 HK", "H8", "Calling for a change of suit"),
        ("32.863.AKQJ5.962", f"{LED} H4 HK H8 HQ", "H3", "Completing the call"),
        ("32.863.QJ543.962", f"{LED} H4 HK", "H3", "No agreement applies"),
    ],
)
def test_the_change_the_suit_call_is_given(hand, played, card, meaning):
    answer = Robot("elwell").follow(hand, "NT", DUMMY, played)
    assert (str(answer.card), answer.meaning) == (card, meaning)


@pytest.mark.parametrize(
    ("hand", "signal", "suit"),
    [
        ("KQJ95.A4.983.K54", "H8 HQ H3", "D"),
        ("KQJ95.A4.K83.954", "H8 HQ H3", "C"),
        ("KQJ95.A4.983.954", "H8 HQ H3", "D"),
        ("KQJ95.A4.9843.95", "H8 HQ H3", "C"),
        ("KQJ95.A4.983.K54", "H3 HQ H8", "S"),
    ],
)
def test_the_change_the_suit_call_is_obeyed(hand, signal, suit):
    answer = Robot("elwell").follow(hand, "NT", DUMMY, f"{LED} H4 HK {signal} H5 HA")
    assert str(answer.card)[0] == suit
    assert [said.meaning for said in answer.signals] == ["The change-the-suit call"] * (suit != "S")


def test_the_leaders_echo_asks_partner_not_to_return_his_suit():
    robot = Robot("elwell")
    assert str(robot.follow("K9752.84.AKQJ.54", "NT", DUMMY, "S5 S4 SJ SA H2").card) == "H8"
    for echo, is_returned in (("H8 HK H3 HQ HA H5 H4", False), ("H4 HK H3 HQ HA H5 H8", True)):
        answer = robot.follow("J63.A63.9854.K62", "NT", DUMMY, f"S5 S4 SJ SA H2 {echo}")
        assert (str(answer.card)[0] == "S") == is_returned


@pytest.mark.parametrize(
    ("auction", "hand", "card"),
    [
        ("1H 1S 2H", "AQ863.74.962.J63", "SA"),
        ("1S 2D 2S 3D", "K86.743.962.J653", "SK"),
        ("1S 2H", "K86.743.96.AK653", "CK"),
        ("1S 1NT", "Q86.743.962.J653", "S6"),
        ("1S 1NT", "J86.743.962.K653", "SJ"),
        ("1NT 2H", "K86.943.962.J653", "H9"),
        ("1S P 2S", "62.AQ753.T74.853", "HA"),
        ("1S P 2S", "62.AQJ5.T743.853", "HA"),
        ("1S P 2S", "6532.T74.85.9632", "C2"),
    ],
)
def test_fosters_choice_of_suit(auction, hand, card):
    assert str(Robot("foster").lead(hand, auction).card) == card


@pytest.mark.parametrize(
    ("holding", "card"),
    rows(
        "AKQ4:K AK4:K KQJ:K KQ4:K AQJ:A AJT:A AQ4:A AJ4:A QJ4:Q QJT:Q JT4:J KJT:J KT9:T QT9:T T64:T"
        " K8642:4 A864:A"
    ),
)
def test_fosters_leads_against_trumps(holding, card):
    assert lead_from("foster", "1H", holding) == card


@pytest.mark.parametrize(("holding", "card"), rows("KQJ53:K AQJ53:A QJT53:Q KQ753:5 AK753:5 QJ753:5"))
def test_fosters_leads_at_no_trumps(holding, card):
    assert lead_from("foster", "1NT", holding) == card


@pytest.mark.parametrize(
    ("holding", "first", "then"),
    rows("AKQ5:K:Q AK65:K:A KQJ5:K:J AQJ5:A:Q AJT5:A:J AQ65:A:5 AJ65:A:5 QJT5:Q:T"),
)
def test_fosters_second_round(holding, first, then):
    answer = follow("foster", "1H", holding, "872", f"S{first} S2 S3 S4")
    assert (str(answer.card), answer.is_default) == (f"S{then}", False)


def test_fosters_king_comes_before_partners_suit():
    answer = Robot("foster").follow("K86.743.96.AK653", "1S 2H", "T42.KQ9.KQ87.872", "CK C2 C4 C9")
    assert str(answer.card) == "SK"


@pytest.mark.parametrize(
    ("auction", "holding", "dummys", "played", "card"),
    [
        ("1H", "963", "T74", "SK S4", "3"),
        ("1H", "93", "T74", "SK S4", "9"),
        ("1H", "J3", "T74", "SK S4", "3"),
        ("1H", "Q93", "T74", "SK S4", "9"),
        ("1H", "Q93", "T74", "SK S4 S9 S2 SA S7", "3"),
        ("1NT", "JT2", "874", "SK S4", "T"),
        ("1NT", "JT2", "874", "SK S4 ST S3 SA S7", "J"),
        ("1NT", "T864", "732", "SK S2", "8"),
        ("1NT", "T864", "732", "SK S2 S8 S5 SA S3", "6"),
        ("1NT", "T864", "732", "SK S2 S8 S5 SA S3 S6 S9 SQ S7", "T"),
        ("1NT", "KQ2", "A74", "S5 SA", "Q"),
        ("1NT", "KQ2", "874", "S5 S4", "Q"),
        ("1NT", "AK2", "874", "S5 S4", "K"),
        ("1NT", "AQ2", "K74", "S5 S4", "Q"),
        ("1NT", "AJ62", "874", "S5 S4 SA S3", "J"),
        ("1NT", "K63", "Q74", "H9 HA H2 H8 SQ", "K"),
        ("1NT", "K63", "QJ4", "H9 HA H2 H8 SQ", "3"),
        ("1NT", "K63", "J74", "H9 HA H2 H8 SJ", "3"),
        ("1NT", "Q63", "J74", "H9 HA H2 H8 SJ", "3"),
    ],
)
def test_fosters_later_play(auction, holding, dummys, played, card):
    answer = follow("foster", auction, holding, dummys, played)
    assert (str(answer.card), answer.is_default) == (f"S{card}", False)


@pytest.mark.parametrize(("signal", "is_asked"), [("S9 S2 SA S7 S3", True), ("S3 S2 SA S7 S9", False)])
def test_fosters_echo_is_obeyed(signal, is_asked):
    answer = follow("foster", "1H", "AK86", "T74", f"SK S4 {signal} S5")
    assert ("third round" in answer.meaning) == is_asked
    assert answer.signals[-1].meaning == ("The echo" if is_asked else "No echo")


@pytest.mark.parametrize(
    ("hand", "played", "card"),
    [
        ("K832.Q63.T6543.2", "", "S8"),
        ("A652.Q63.T9873.2", "", "S6"),
        ("A652.Q63.T9873.2", "S6 C6 C7 CQ", "S2"),
        ("J32.Q63.T98765.2", "", "D5"),
        ("J32.Q63.QJT987.2", "", "D9"),
    ],
)
def test_fosters_discards(hand, played, card):
    answer = Robot("foster").follow(hand, "1NT", "QT9.AK2.AK.AKQJT", f"C3 CA C2 C4 CK {played}")
    assert (str(answer.card), answer.is_default) == (card, False)
