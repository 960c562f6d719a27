import pickle
import re
from random import Random

import pytest
from workbench_helpers import error_of, records, run

from bridge_robot import BridgeError, Deal, Robot, parse_system
from bridge_robot.games.play import Played, winning
from bridge_robot.table.hands import Hand

DUMMY = "762.AQ54.KQ83.J9"
UPSIDE_DOWN = {"signals": "upside-down"}


@pytest.mark.parametrize(
    ("auction", "hand", "played", "standard", "upside_down", "meaning"),
    [
        ("1NT-3NT", "K93.J86.T74.Q853", "S5 S2", "SK", "SK", "Third hand high"),
        ("1NT-3NT", "KQ3.J86.T74.Q853", "S5 S2", "SQ", "SQ", "Third hand high"),
        ("1NT-3NT", "K3.J862.T74.Q853", "SQ S2", "SK", "SK", "Unblocking"),
        ("1H-4H", "Q83.62.T974.Q853", "SA S2", "S8", "S3", "High to encourage"),
        ("1H-4H", "83.632.T974.Q853", "SA S2", "S8", "S3", "High to encourage"),
        ("1H-4H", "983.62.T974.Q853", "SA S2", "S3", "S9", "Low to discourage"),
        ("1NT-3NT", "983.J862.74.K853", "SK S2 S3 SA D2 D5 DK", "D7", "D4", "High from an even number"),
        ("1NT-3NT", "983.J862.974.K85", "SK S2 S3 SA D2 D5 DK", "D4", "D9", "Low from an odd number"),
        ("1NT-3NT", "983.J862.74.K853", "SK S2 S3 SA D2 D5 DK D7 DQ", "D4", "D4", "The only legal card"),
        ("1NT-3NT", "983.J862.74.K853", "SK S2 S3 SA D2 D5 DK D7 C9", "C3", "C3", "Second hand low"),
        ("1NT-3NT", "9843.J862.74.K85", "SK S2 S3 SA D2 D5 DK D7 CJ", "CK", "CK", "Covering an honour"),
        ("1NT-3NT", "A93.J86.T74.Q853", "S5 S2 SA S4", "S9", "S9", "The higher of two"),
        ("1NT-3NT", "A983.J86.T74.Q85", "S5 S2 SA S4", "S3", "S3", "Low from three or more"),
        ("1NT-3NT", ".T98632.T74.A853", "SK S2", "C8", "C3", "A high first discard asks for the suit"),
        ("1NT-3NT", ".T98632.J74.Q853", "SK S2", "H2", "H9", "A low first discard denies interest"),
        ("1H-4H", ".632.T9742.Q8532", "S5 S7", "H2", "H2", "Ruffing"),
    ],
)
def test_modern_carding(auction, hand, played, standard, upside_down, meaning):
    answer = Robot().follow(hand, auction, DUMMY, played)
    assert (str(answer.card), answer.meaning) == (standard, meaning)
    assert str(Robot(options=UPSIDE_DOWN).follow(hand, auction, DUMMY, played).card) == upside_down


@pytest.mark.parametrize(
    ("signal", "options", "said", "card"),
    [
        ("S9", {}, "Encouraging", "SK"),
        ("S3", {}, "Discouraging", None),
        ("S3", UPSIDE_DOWN, "Encouraging", "SK"),
        ("S9", UPSIDE_DOWN, "Discouraging", None),
    ],
)
def test_partners_attitude_is_read_and_obeyed(signal, options, said, card):
    answer = Robot(options=options).follow("AKJ5.J86.T74.Q85", "1H-4H", DUMMY, f"SA S2 {signal} S4")
    assert [each.meaning for each in answer.signals] == [said]
    assert (None if answer.is_default else str(answer.card)) == card


@pytest.mark.parametrize("dealer", "NESW")
def test_the_command_gives_the_card_its_principle_and_the_signals(dealer):
    arguments = ("follow", "AKJ5.J86.T74.Q85", "1H-4H", "--dummy", DUMMY, "--dealer", dealer)
    (record,) = records(*arguments, "--played", "♠A, 2s s9 S4")
    assert (record["card"], record["trick"], record["seat"]) == ("SK", 2, "NESWN"["NESW".index(dealer) + 1])
    assert "encouraged spades" in record["principle"]
    assert [(each["card"], each["meaning"]) for each in record["signals"]] == [("S9", "Encouraging")]
    assert "♠9 at trick 1: Encouraging" in run(*arguments, "--played", "SA S2 S9 S4").stdout
    assert records(*arguments)[0]["card"] == "SA"


def test_with_no_agreement_it_says_so_and_gives_the_lowest_card():
    answer = Robot("elwell").follow("K93.J86.T74.Q853", "NT", DUMMY, "S5 S2")
    assert (str(answer.card), answer.is_default, answer.to_json()["default"]) == ("S3", True, True)
    assert "no agreement" in answer.principle
    assert pickle.loads(pickle.dumps(answer)).to_json() == answer.to_json()


@pytest.mark.parametrize(
    ("played", "message"),
    [
        ("S5 S2 SK S5", "♠5 is played twice"),
        ("S7 S2", "East cannot play ♠7: it is in dummy"),
        ("S5 S4", "South cannot play ♠4: it is not in dummy"),
        ("S5 S2 SQ S4", "West cannot play ♠Q: it is not in the hand given"),
        ("S5 S2 S9 SK H2 H3 HA", "North cannot play ♠K: it is in the hand given, West's"),
        ("S5 H4", "South cannot play ♥4: South has spades and must follow suit"),
        ("S5 S2 H6 S4", "West cannot play ♥6: West has spades and must follow suit"),
        ("S5 S2 SK H2 S9 SA", "North cannot play ♠A: North did not follow suit to spades earlier"),
        (
            "S5 S2 SK H2 S9 H3 C2",
            "East cannot play ♣2: the unseen cards show that someone has not followed suit",
        ),
        ("S5", "it is dummy's turn (South)"),
        ("S5 S2 SK", "it is declarer's turn (North)"),
        ("S5 S2 SK SA", "it is declarer's turn (North)"),
        ("SA S2 S3 S4", "West played ♠3, but it is in the hand of East, who is to play"),
        ("S5 SZ", "'SZ' is not a card"),
    ],
)
def test_an_impossible_play_gets_one_line_that_names_it(played, message):
    error = error_of("follow", "K93.J86.T74.Q853", "1NT-3NT", "--dummy", DUMMY, "--played", played)
    assert message in error
    assert error.count("\n") == 1


@pytest.mark.parametrize(
    ("system", "auction", "dummy", "message"),
    [
        ("sayc", "1NT", "K62.AQ54.KQ83.J9", "♠K"),
        ("sayc", "P P P P", DUMMY, "passed out"),
        ("singapore", "1S", DUMMY, "no fixed partners"),
    ],
)
def test_a_deal_that_cannot_be_defended_is_refused(system, auction, dummy, message):
    with pytest.raises(BridgeError, match=message):
        Robot(system).follow("K93.J86.T74.Q853", auction, dummy, "S5")


def legal_cards(hand, played):
    left, trick = [c for c in hand if c not in [p.card for p in played]], played[len(played) // 4 * 4 :]
    return [card for card in left if trick and card.suit is trick[0].card.suit] or left


def play_out(robot, deal, auction, dummy_and_declarer, length):
    """The robot defends. It ends early if declarer's side cannot play the cards asked of it."""
    contract, played = auction.contract, []
    turn = contract.declarer.left()
    while len(played) < length:
        legal = legal_cards(deal[turn], played)
        if turn.side == contract.declarer.side:
            card = dummy_and_declarer(legal, len(played))
        else:
            card = robot.follow(
                deal[turn], auction, deal[contract.declarer.partner], [p.card for p in played]
            ).card
            assert card in legal
        played.append(Played(turn, card))
        turn = turn.left() if len(played) % 4 else winning(played[-4:], contract.strain).seat
    return played


@pytest.mark.parametrize(
    ("system", "options"), [("sayc", {}), ("sayc", UPSIDE_DOWN), ("foster", {}), ("elwell", {})]
)
def test_the_card_is_always_legal_and_never_depends_on_the_hidden_hands(system, options):
    robot, random, compared = Robot(system, options, book=True), Random(18), 0
    for _ in range(3):
        deal = Deal.random(random)
        if not (auction := robot.bid_deal(deal).auction).contract:
            continue
        played = play_out(robot, deal, auction, lambda legal, _: random.choice(legal), 52)
        declarer = auction.contract.declarer
        for index in random.sample([n for n in range(20) if played[n].seat.side != declarer.side], 2):
            # Partner and declarer exchange a card that neither has played, and the deal is played again.
            seat, gone = played[index].seat, [each.card for each in played[:index]]
            hidden = [[card for card in deal[who] if card not in gone] for who in (seat.partner, declarer)]
            swap = random.choice([(a, b) for a in hidden[0] for b in hidden[1] if a.suit is b.suit])
            hands = list(deal.hands)
            for who in (seat.partner, declarer):
                holdings = list(hands[who].holdings)
                holdings[swap[0].suit] ^= 1 << swap[0].rank | 1 << swap[1].rank
                hands[who] = Hand(tuple(holdings))
            again = play_out(
                robot,
                Deal(tuple(hands)),
                auction,
                lambda legal, n, was=played: was[n].card if was[n].card in legal else legal[0],
                index + 1,
            )
            if again[:index] == played[:index]:
                assert again[index] == played[index]
                compared += 1
    assert compared >= 3


def test_test_runs_examples_of_leads_and_later_cards(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        f"""extends: sayc
examples: |
  1NT-3NT  84.KJ753.Q92.J63  H5
  1NT-3NT  84.KJ753.Q92.J63  not H5
  1NT-3NT  K93.J86.T74.Q853  SK/S9  [dummy {DUMMY}, played S5 S2]
  1NT-3NT  K93.J86.T74.Q853  S3     [dummy {DUMMY}, played S5 S2]
"""
    )
    *failures, summary = records("test", path, status=1)
    assert [each["problem"] for each in failures] == [
        "expected anything but H5, got H5",
        "expected S3, got SK",
    ]
    assert (summary["passed"], summary["failed"]) == (2, 2)
    assert "Third hand plays high" in run("test", path, status=1).stdout


def test_the_exported_card_shows_the_leads_and_signals_in_use():
    standard = run("export", "sayc", "--to", "card", "--auctions", "5").stdout
    changed = ("--set", "signals=upside-down", "--set", "length_leads=third-and-fifth")
    other = run("export", "sayc", "--to", "card", "--auctions", "5", *changed).stdout
    pattern = "Fourth best|Fifth best|(?:High|Low) to encourage"
    assert re.findall(pattern, standard) == ["Fourth best", "High to encourage"]
    assert re.findall(pattern, other) == ["Fifth best", "Low to encourage"]


@pytest.mark.parametrize(
    ("section", "line", "cause"),
    [
        ("floor", "P  trick.seat = 2 : Pass", "can speak of the play"),
        ("leads", "winner of x  always : Win", "for the tables under 'follow'"),
        ("follow", "missing of x  always : Lacking", "cannot be played"),
        ("signals", "top of x  always : Top", "suit of partner's card"),
        ("follow", "top of x  always : Top [open]", "for calls"),
    ],
)
def test_mistakes_in_the_tables_are_named(section, line, cause):
    with pytest.raises(BridgeError, match=cause):
        parse_system(f"{section}:\n  always: |\n    {line}\n")
