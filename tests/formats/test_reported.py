"""Files in forms that players have reported, each standing for its kind."""

import json
from pathlib import Path

import pytest

from bridge_robot.formats import BoardFileError, read_boards
from bridge_robot.formats.jsonl import to_record

HERE = Path(__file__).parent
DEAL = "N:AQ952.K7.Q83.J64 J4.QT953.A72.K85 KT76.A82.KJ5.Q93 83.J64.T964.AT72"
GAME = "1S P 4S P P P"
EXPECTED = {
    "auction-tag-twice.pbn": [
        {"deal": DEAL, "auction": GAME},
        {"deal": DEAL, "auction": "P 1NT P 3NT P P P"},
    ],
    "repeated-tag.pbn": [{"vul": "none", "auction": "1D P P P"}],
    "second-table.pbn": [{"board": 4, "vul": "both", "deal": DEAL, "contract": c} for c in ("4S", "3S")],
    "vugraph-no-sv.lin": [{"board": 4, "vul": "both"}] * 2,
    "dash-pass.lin": [{"auction": GAME}],
    "note-after-play.pbn": [{"notes": [{"index": 2, "call": "4S", "note": "to play"}]}],
    "note-alert.pbn": [{"notes": [{"index": 2, "call": "3C", "alert": True, "note": "artificial raise"}]}],
    "partial-play.pbn": [{"tricks": None, "paused": True, "play": "E:HK S:H2 W:HA N:H3 W:SK"}],
    "continue-auction.pbn": [{"auction": "1D 1S", "paused": True}],
    "rubber-history.pbn": [{"score": "60-0", "games": None}],
    "pw.lin": [{"players": {"N": "N1", "E": "E1", "S": "S1", "W": "W1"}}],
    "brace.pbn": [{"auction": "1D P P P"}],
    "unclosed-brace.pbn": [{"auction": GAME}],
    "contract-pas.pbn": [{"auction": "P P P P", "contract": None}],
    "extra-dot.pbn": [{"deal": "N:AQ952.K72.Q8532. J4.QT953.A7.KJ85 KT76.A8.KJ.Q9643 83.J64.T964.AT72"}],
    "x-cards.pbn": [{"deal": "N:AQ952.K2.Q32.J32 J3.QT943.A54.K54 KT64.A65.KJ6.Q96 87.J87.T987.AT87"}],
    "forum-url.txt": [{"board": 4, "vul": "both", "deal": DEAL, "auction": GAME}],
    "forum-hv.txt": [{"deal": "N:AQ952.K7.Q83.J64 - KT76.A82.KJ5.Q93 -", "auction": GAME}],
    "contract-only.txt": [{"auction": "", "contract": "4S", "declarer": "E"}],
    "board.rbn": [{"board": 1, "deal": DEAL, "auction": GAME, "contract": "4S", "tricks": 10}],
    "dealer-oneline.txt": [{"deal": DEAL}],
    "board.bri": [{"board": 1, "deal": DEAL}],
}


def content(name):
    return (HERE / "reported" / name).read_bytes()


@pytest.mark.parametrize("name", EXPECTED)
def test_what_is_read(read, written, name):
    boards, damage = read(content(name))
    assert damage == []
    for again in (boards, *(read(written(boards, kind)[0])[0] for kind in ("pbn", "json"))):
        for board, expected in zip(again, EXPECTED[name], strict=True):
            assert {key: to_record(board).get(key) for key in expected} == expected


@pytest.mark.parametrize(("name", "line"), [("lost-top.pbn", 23), ("lost-start.lin", 2)])
def test_a_lost_start_costs_one_board(read, name, line):
    boards, (damage,) = read(content(name))
    assert [(b.number, str(b.contract)) for b in boards] == [(1, "3NT"), (3, "4H"), (4, "3C")]
    assert damage.startswith(f"club:{line}: ")


@pytest.mark.parametrize(
    ("name", "kind", "text"),
    [
        ("note-alert.pbn", "lin", "mb|3C!|an|artificial raise|"),
        ("partial-play.pbn", "lin", "pc|SK|\n"),
        (
            "partial-play.pbn",
            "pbn",
            '[Result "0"]\n[Auction "N"]\n1D Pass Pass Pass\n[Play "E"]\nHK H2 HA H3\n- - SK +\n\n',
        ),
        ("continue-auction.pbn", "pbn", "1D 1S +\n\n"),
        ("rubber-history.pbn", "pbn", '[ScoreRubberHistory "NS 0 0/60 EW 0 0/0"]'),
        ("note-after-play.pbn", "pbn", '{Call 3, 4S: to play}\n[Auction "N"]\n1S Pass 4S Pass\n'),
        (
            "order.pbn",
            "pbn",
            '[Annotator "Me"]\n[OptimumScore "NS 100"]\n[Room "Open"]\n[Auction "N"]\n1D $3 $25 Pass',
        ),
    ],
)
def test_what_is_written(one, written, name, kind, text):
    assert text in written([one(content(name))], kind)[0]


@pytest.mark.parametrize("suffix", ["pbn", "lin", "jsonl", "txt"])
def test_what_the_first_release_wrote_reads_as_it_did_there(suffix):
    path = HERE / "released" / f"boards.{suffix}"
    expected = Path(f"{path}.expected").read_text().splitlines()
    assert [json.dumps(to_record(board)) for board in read_boards(path)] == expected


@pytest.mark.parametrize(
    ("history", "more", "expected"),
    [
        ("NS 0 50/120 40 EW 0 0/60 30", "", ((40, 30), (1, 0), "ns")),
        ("EW 500 0/100 0 20 NS 0 0/0 120 0", "", ((0, 20), (1, 1), "both")),
        ("NS 0 300/120 40 EW 0 0/0 0", '[Scoring "Chicago"]', ((40, 0), (0, 0), "none")),
    ],
)
def test_a_rubber_history(one, history, more, expected):
    conditions = one(f'[Deal "{DEAL}"]{more}[ScoreRubberHistory "{history}"]').conditions
    assert (conditions.score, conditions.games, conditions.vul) == expected


def test_a_contest_keeps_its_deals_and_its_script(one):
    board = one(f'[Deal "{DEAL}"]\n[Auction "N"]\n1S AC 2S AC\nPass AC *\n')
    assert (str(board.deal), str(board.auction)) == (DEAL, "1S")
    assert board.comments[0].text == "{Auction N: 1S AC 2S AC Pass AC *}"


@pytest.mark.parametrize(("result", "end", "tricks"), [(1, "", None), (1, "*", 1), (10, "", 10)])
def test_a_result_counts_the_tricks_so_far_only_where_play_may_go_on(one, result, end, tricks):
    text = (
        f'[Deal "{DEAL}"]\n[Result "{result}"]\n[Auction "N"]\n1S Pass 4S AP\n[Play "E"]\nHT HA H4 H7\n{end}'
    )
    assert one(text).tricks == tricks


@pytest.mark.parametrize(
    ("calls", "auction"),
    [
        ("-|mb|1S|mb|-|mb|-|mb|-", "P 1S P P P"),
        ("1S-4S---", GAME),
        ("--1Sp4Sppp", GAME),
        ("1S|mb|-|mb|4S|mb|ppp", GAME),
    ],
)
def test_dashes_in_lin(one, calls, auction):
    assert str(one(f"md|3,,,|mb|{calls}|").auction) == auction


def test_pw_names_each_board_of_a_pairs_session(read):
    boards, _ = read("vg|Pairs,1,P,7,8,,,,|pw|a,b,c,d,e,f,g,h|\nqx|o7|md|1,,,|\nqx|o8|md|2,,,|\n")
    assert [board.players for board in boards] == [("c", "d", "a", "b"), ("g", "h", "e", "f")]


RBN = f"""% RBN
D 199807
E Cup
F I
K Reds:Blues
N Ann+Sue:Walt+Ed:O
B 4
H {DEAL.replace(" ", ":", 1).replace(" ", ";", 1).rpartition(" ")[0]}:
A WB:P1SP2N*^1:P4S!A
1 game forcing
C 4S:N
P HTA47:S63AJ:D3;
R 10+620
{{Well
bid}}

N Al+Bo:Cy+Di:C
A WB:P1SXR:A
C 1SR:N
R 10+1920

B 5
H S:KT76.A82.KJ5.Q93
A NN:1SPY
"""


def test_a_match_in_rbn(read):
    (first, second, third), damage = read(RBN)
    assert damage == []
    assert [(b.number, b.tag("Room"), b.players[0], str(b.auction)) for b in (first, second, third)] == [
        (4, "Open", "Ann", "P 1S P 2NT P 4S P P P"),
        (4, "Closed", "Al", "P 1S X XX P P P"),
        (5, "Open", "Ann", "1S P"),
    ]
    assert str(first.deal) == str(second.deal) == DEAL and (second.conditions.vul, second.tricks) == (
        "both",
        10,
    )
    assert (first.calls[3][1:], first.calls[5].remarks) == ((True, "game forcing", ()), ("$1",))
    assert " ".join(str(played.card) for played in first.play) == "HT HA H4 H7 S6 S3 SA SJ D3"
    assert [third.tag(name) for name in ("Date", "Scoring", "VisitTeam")] == ["1998.07.??", "IMP", "Blues"]
    assert (first.comments[0].text, third.hands[2]) == ("{Well bid}", first.hands[2])


def test_one_line_deals_among_a_dealing_programs_statistics(read):
    line = content("dealer-oneline.txt").decode()
    boards, damage = read(f"{line}{line.strip()} 12\n{DEAL}\nGenerated 41 hands\nTime needed    0.011 sec\n")
    assert ([str(board.deal) for board in boards], damage) == ([DEAL] * 3, [])


def test_a_set_of_bri_boards_is_numbered_by_place(read):
    boards, (damage,) = read(
        content("board.bri") + content("board.bri").replace(b"01", b"03") + content("board.bri")
    )
    assert [(board.number, board.conditions.vul) for board in boards] == [(1, "none"), (3, "ew")]
    assert "board 2" in damage


DGE = b"\x06AQ952\x03K7\x04Q83\x05J64" * 4


@pytest.mark.parametrize(
    ("data", "name", "words"),
    [
        (content("board.bri")[:78] + DGE + b"YN1  1 32 ", "set", "Duplimate DUP"),
        (DGE + b" " * 60, "set", "Duplimate DGE"),
        (
            b"[Document]\r\nFrom board=1\r\nDuplicates 01=0\r\nBoard 01=" + b"ab" * 13 + b"123",
            "set",
            "Duplimate DLM",
        ),
        (b"\r\n" + b"aB" * 26 + b"\r\n", "set", "BHG"),
        (b"1234" * 26, "set", "BER"),
        (b"\x01\x02", "set.CDS", "CDS"),
    ],
)
def test_other_machines_formats_are_named(data, name, words):
    with pytest.raises(BoardFileError, match=f"{words} file, which is not read"):
        list(read_boards(data, name=name))


@pytest.mark.parametrize(
    ("call", "note", "alert"),
    [
        ("1S", "Major suit opening -- 5+ !S", False),
        ("1NT", "15-17, balanced", False),
        ("2C", "Natural", False),
        ("2H", "weak, 6 hearts", False),
        ("2D", "6+ !H", True),
        ("1C", "2+ !C", True),
        ("1NT", "unbalanced", True),
        ("1D", "artificial, 3+ !D", True),
    ],
)
def test_a_note_is_an_alert_unless_it_says_that_the_call_is_natural(one, call, note, alert):
    assert one(f'[Auction "N"]\n{call} =1=\n[Note "1:{note}"]').calls[0][1:3] == (alert, note)
