from dataclasses import replace
from urllib.parse import quote, quote_plus

import pytest

from bridge_robot.formats import MadeCall

HANDS = "4SQT73HA4DJ93CAK52,S9652H863DT74CQ98,SAKJ84HQ72DK5CT63,"
CALLS = "mb|1H|mb|d|mb|p|mb|2H!|an|5+ points, cue|mb|p|mb|2S|mb|p|mb|4S|mb|p|mb|p|mb|p|"
LIN = f"pn|Sue,Walt,Noël,Ed|st||md|{HANDS}|rh||ah|Board 2|sv|n|{CALLS}pg||pc|H8|pc|HQ|mc|10|"
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"


def test_a_board_from_bridge_base(one):
    board = one(LIN)
    assert board.players == ("Noël", "Ed", "Sue", "Walt")
    assert board.calls[3][1:] == (True, "5+ points, cue", ())
    assert (str(board.contract), board.contract.declarer.letter, board.tricks) == ("4S", "S", 10)
    assert [f"{played.seat.letter}:{played.card}" for played in board.play] == ["W:H8", "N:HQ"]


@pytest.mark.parametrize(
    "text",
    [
        LIN.replace("|mb|", "|\nMB|"),
        LIN.replace("points, cue", "points,\ncue"),
        LIN.replace("mb|p|mb|p|mb|p|", "mb|ppp|").replace("H8", "h8").replace("QT", "Q10"),
        LIN.replace("mb|2S|", "mb|3S|ub|1|mb|2S|"),
        LIN.rstrip("|"),
        LIN.encode("cp1252"),
        VIEWER + "bbo=y&lin=" + quote(LIN),
        VIEWER + "lin=" + quote_plus(LIN) + "&x=1",
        VIEWER + "lin=" + LIN,
        f'See <a href="{VIEWER}bbo=y&amp;lin={quote(LIN)}">this</a>',
        f"Look at {VIEWER}lin={quote(LIN)}. What went wrong?",
        f"[InternetShortcut]\nURL={VIEWER}lin={quote(LIN)}\n",
        f"{VIEWER}s=sqt73ha4dj93cak52&w=s9652h863dt74cq98&n=sakj84hq72dk5ct63&d=e&v=n&b=2&p=h8hq&c=10"
        "&a=1hdp2h!(5+%20points,%20cue)p2sp4sppp&sn=Sue&wn=Walt&nn=No%C3%ABl&en=Ed",
    ],
)
def test_other_spellings_give_the_same_board(one, text):
    assert one(text) == one(LIN)


@pytest.mark.parametrize("gap", ["\n", ""])
def test_boards_keep_their_own_names(read, gap):
    boards, _ = read(gap.join([LIN, LIN.replace("Sue", "Sam"), LIN[LIN.index("st|") :]]))
    assert [board.players[2] for board in boards] == ["Sue", "Sam", ""]


def test_a_match_in_two_rooms(read):
    boards, damage = read(
        "vg|Cup,Final,I,2,3,Reds,0,Blues,0|\nrs|4SS+1,3NSx-2,,|\npn|s1,w1,n1,e1,s2,w2,n2,e2|pg||\n"
        f"qx|o2|st||md|{HANDS}|sv|n|{CALLS}nt|ann: well bid|pg||\nqx|c2|st||md|{HANDS}|sv|n|pg||\n"
    )
    assert damage == []
    assert [(b.tag("Room"), b.tag("Event"), b.players[0], str(b.contract), b.tricks) for b in boards] == [
        ("Open", "Cup", "n1", "4S", 11),
        ("Closed", "Cup", "n2", "3NTX", 7),
    ]
    assert boards[0].calls[-1].remarks == ("{ann: well bid}",)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("SQT73", "SQT7", "has 12 cards"),
        ("mb|2S", "mb|2C", "2C is not legal"),
        ("mb|2S", "mb|2Z", "'2Z' is not a call"),
        ("Walt", "Wa|lt", "stands where a two-letter LIN key should"),
        ("pc|H8", "nt|a|bc|pc|H8", "a | is missing or to spare"),
        ("pc|HQ", "pc|HA", "North plays ♥A but does not hold it"),
        ("|mc|10|", "|m", "the line breaks off"),
        ("md|4", "md|7", "7 is not a dealer"),
    ],
)
def test_a_damaged_board_is_reported_and_the_others_go_on(read, one, old, new, cause):
    boards, (damage,) = read("\n".join([LIN, LIN.replace(old, new), LIN]))
    assert boards == [one(LIN)] * 2
    assert damage.startswith("club:2: ") and cause in damage


def test_a_link_without_cards_is_reported(read):
    boards, damage = read(f"{VIEWER}myhand=M-1-2\n{VIEWER}lin={quote(LIN)}\nhttps://example.org/abc\n")
    assert len(boards) == 1
    assert [report[:30] for report in damage] == [
        "club:1: the link holds no card",
        "club:3: 'https://example.org/a",
    ]


def test_names_and_notes_cannot_break_out(one, written):
    board = one(LIN)
    calls = (MadeCall(board.calls[0].call, note="x|mb|7N\n"), *board.calls[1:])
    text, losses = written([replace(board, players=("Lee, A|B", "", "", ""), calls=calls)], "lin")
    again = one(text)
    assert (again.players[0], again.calls[0].note, again.calls[1:]) == ("Lee A/B", "x/mb/7N", calls[1:])
    assert len(losses) == 3
