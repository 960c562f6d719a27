import pickle
from random import Random

import pytest

from bridge_robot.table.calls import CALLS, Call, format_calls, parse_calls
from bridge_robot.table.deals import Deal
from bridge_robot.table.errors import InvalidCallError, InvalidHandError
from bridge_robot.table.hands import Hand
from bridge_robot.table.seats import BoardConditions
from bridge_robot.table.text import decode


@pytest.mark.parametrize(
    "text",
    [
        "KQ73.A84.AJ5.T62",
        "KQ73 A84 AJ5 1062",
        "♠KQ73 ♥A84 ♦AJ5 ♣T62",
        "♠️ K Q 7 3  ♥️ A 8 4  ♦️ A J 5  ♣️ 10 6 2",
        "SKQ73HA84DAJ5CT62",
        "c: t62 d: 5ja h: a84 s: 37qk",
        "Spades KQ73, hearts A84, diamonds AJ5, clubs T62",
        "KQ73-A84-AJ5-T62",
    ],
)
def test_spellings_of_one_hand(text):
    assert str(Hand.parse(text)) == "KQ73.A84.AJ5.T62"


@pytest.mark.parametrize(
    "text", ["AKQ32..J5432.432", "AKQxx - Jxxxx xxx", "AKQ32 — J5432 432", "SAKQ32 DJ5432 C432"]
)
def test_voids_and_small_cards(text):
    assert str(Hand.parse(text)) == "AKQ32..J5432.432"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("KQ7.A84.AJ5.T62", "12 cards"),
        ("KK73.A84.AJ5.T62", "♠K twice"),
        ("KQ7Z.A84.AJ5.T62", "'Z'"),
        ("KQ73 A84 AJ5", "four suits"),
        ("", "four suits"),
    ],
)
def test_a_bad_hand_names_its_fault(text, fault):
    with pytest.raises(InvalidHandError, match=fault):
        Hand.parse(text)


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("1H P 1NT P", "1H P 1NT P"),
        ("1h-pass-1n-pass", "1H P 1NT P"),
        ("1♠, Dbl, Rdbl, 2 ♣!", "1S X XX 2C"),
        ("1♥–1NT", "1H P 1NT P"),
        ("1H (X) XX", "1H X XX P"),
        ("(1S)", "1S"),
        ("(1S) (2S)", "1S P 2S"),
        ("1S", "1S"),
        ("", ""),
    ],
)
def test_auctions(text, calls):
    assert format_calls(parse_calls(text)) == calls


def test_shorthand_can_be_turned_off():
    assert format_calls(parse_calls("1H-1NT", notes=False)) == "1H 1NT"


@pytest.mark.parametrize("text", ["8H", "1H (X", "1Z"])
def test_bad_calls(text):
    with pytest.raises(InvalidCallError):
        parse_calls(text)


def test_calls_stay_unique():
    assert all(pickle.loads(pickle.dumps(call)) is Call.parse(call.pretty) is call for call in CALLS)


def test_a_deal_from_any_seat_with_one_hand_left_out():
    deal = Deal.random(Random(1))
    _, east, south, west = deal.hands
    assert Deal.parse(f"e:{east} {south} {west}") == Deal.parse(str(deal)) == deal
    with pytest.raises(InvalidHandError, match="in two hands"):
        Deal.parse(f"E:{east} {east} {west}")


def test_board_markings():
    assert [BoardConditions.of_board(n).vul for n in (1, 2, 5, 8, 13, 16)] == [
        "none",
        "ns",
        "ns",
        "none",
        "both",
        "ew",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    assert decode("café – 1\r\n".encode(encoding)) == "café – 1\n"


@pytest.mark.parametrize("name", ["Zoë", "Müller", "Åsa", "Þór", "Ñuño", "½", "€", "O’Hara"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_in_a_short_text_is_read_as_written(name, encoding):
    for text in (name, f"{name}\n", f'[West "{name}"]', f"players {name},Bob,Cy,Di\n"):
        assert decode(text.encode(encoding)) == text


def test_full_width_letters_are_read():
    assert Hand.parse("ＫＱ７３.Ａ８４.AJ5.T62") == Hand.parse("KQ73.A84.AJ5.T62")


@pytest.mark.parametrize(
    "text",
    [
        "KQ732 void AJ54 T632",
        "♠KQ732 ♥void ♦AJ54 ♣T632",
        "S:KQ732..AJ54.T632",
        "KQ732||AJ54|T632",
        "KQ732♠ AJ54♦ T632♣",
        "KS QS 7S 3S 2S AD JD 5D 4D 10C 6C 3C 2C",
    ],
)
def test_other_ways_to_type_a_hand(text):
    assert str(Hand.parse(text)) == "KQ732..AJ54.T632"


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("1 no trump, pass, 2 hearts, pass, 2spades", "1NT P 2H P 2S"),
        ("1S P 4S AP", "1S P 4S P P P"),
        ("1NT-3NT all pass", "1NT P 3NT P P P"),
        ("AP", "P P P P"),
        ("1S P 2C (2H)", "1S P 2C 2H"),
        ("P P 1S (X)", "P P 1S X"),
        ("1S P (2H)", "1S P P 2H"),
    ],
)
def test_other_ways_to_type_an_auction(text, calls):
    assert " ".join(map(str, parse_calls(text))) == calls


def test_suit_symbols_that_the_locale_could_not_read():
    argument = "♠KQ73 ♥A84 ♦AJ5 ♣T62".encode().decode("ascii", "surrogateescape")
    assert str(Hand.parse(argument)) == "KQ73.A84.AJ5.T62"
