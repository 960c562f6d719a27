import pytest

from bridge_robot.formats import Tag
from bridge_robot.table.seats import Seat

DEAL = "N:AKJ84.Q72.K5.T63 .KJT95.AQ862.J74 QT73.A4.J93.AK52 9652.863.T74.Q98"
CALLS = "1H X Pass 2H\nPass 2S Pass 4S\nPass Pass Pass\n"


def game(number=2, calls=CALLS, more=""):
    return (
        f'[Event "Club night"]\n[Board "{number}"]\n[Dealer "E"]\n[Vulnerable "NS"]\n[Deal "{DEAL}"]\n'
        f'[Auction "E"]\n{calls}{more}'
    )


THREE = "\n".join(map(game, (1, 2, 3)))
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "cr cr lf": lambda text: text.replace("\n", "\r\r\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "one line": lambda text: text.replace("\n", " "),
    "indented": lambda text: text.replace("\n", " \n\t"),
    "joined files": lambda text: text.replace("[Event", "\ufeff% PBN 2.1\n[Event") + "\x1a",
    "tags in capitals": lambda text: text.upper().replace("CLUB NIGHT", "Club night"),
    "curly quotes": lambda text: text.replace(' "', " “").replace('"]', "”]"),
    "wrapped deal": lambda text: text.replace(" QT73", "\nQT73"),
    "three hands": lambda text: text.replace(" 9652.863.T74.Q98", " -"),
    "suit symbols": lambda text: text.replace("2S", "2♠").replace("1H", "1 ♥"),
    "inherited": lambda text: text.replace("Club night", "#").replace("#", "Club night", 1),
    "standing": lambda text: '[Event "##Club night"]\n\n' + text.replace('[Event "Club night"]\n', ""),
    "empty template": lambda text: '[Event ""]\n[Board ""]\n[Deal ""]\n\n' + text,
    "no dealer": lambda text: text.replace('[Dealer "E"]\n', ""),
    "dealer twice": lambda text: text.replace("[Auction", '[Dealer "E"]\n[Auction'),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_saved_reads_as_the_clean_one(read, way):
    clean, _ = read(THREE)
    assert [board.number for board in clean] == [1, 2, 3]
    assert read(SAVED[way](THREE)) == (clean, [])


def test_each_line_has_its_own_encoding(read):
    soiree = game().replace("Club night", "Soirée €")
    boards, _ = read(soiree.encode("cp1252") + soiree.encode())
    assert [board.tag("Event") for board in boards] == ["Soirée €"] * 2


def test_a_title_and_statistics_become_commentary(one):
    board = one("[Friday] pairs\n-----\n" + game(more="Generated 4120 hands\n\n- 1 of 3 -\n"))
    assert str(board.auction) == "1H X P 2H P 2S P 4S P P P"
    assert [comment.text for comment in board.comments] == [
        *("{[Friday] pairs}", "{-----}", "{Generated 4120 hands}", "{- 1 of 3 -}")
    ]


def test_tags_that_the_last_board_lacked_go_with_their_own_board(read):
    for gap in ("\n", ""):
        boards, _ = read(game(1) + gap + '[Site "Leeds"]\n' + game(2))
        assert [board.tag("Site") for board in boards] == ["", "Leeds"]


def test_alerts_notes_and_annotations(one):
    calls = "1H* X? Pass 2H! =1= {hm}\nPass 2S=2=$3 Pass 4S =9= AP\n"
    board = one(game(calls=calls, more='[Note "1:Cue: \\"strong\\""]\n[Note "2:Four"]\n[Note "3:Spare"]\n'))
    assert [made[1:] for made in board.calls[:8] if any(made[1:])] == [
        (True, "", ()),
        (False, "", ("$2",)),
        (True, 'Cue: "strong"', ("!", "{hm}")),
        (True, "Four", ("$3",)),
        (True, "", ()),
    ]
    assert board.tag("Note") == "3:Spare"


def test_unknown_hands_and_conditions(one):
    board = one('[Board "7"]\n[Vulnerable "?"]\n[Deal "S:QT73.A4.J93.AK52 - AKJ84.Q72.K5.T63 -"]')
    assert [str(hand) for hand in board.hands] == ["AKJ84.Q72.K5.T63", "None", "QT73.A4.J93.AK52", "None"]
    assert (board.deal, board.conditions.dealer, board.conditions.vul) == (None, Seat.SOUTH, "both")


@pytest.mark.parametrize("result", ["11", "+1", "NS 11", "EW 2", "EW 2 NS 11", "^11"])
def test_results(one, result):
    assert one(game(more=f'[Result "{result}"]\n')).tricks == 11


def test_play_comes_in_the_order_played(one):
    board = one(game(more='[Play "E"]\nHJ HA H3 H2\n- S3 S2 - =1=\n*\n[Note "1:Claimed"]\n'))
    assert [f"{played.seat.letter}{played.card}" for played in board.play] == [
        *("EHJ", "SHA", "WH3", "NH2", "SS3", "WS2", "NNone")
    ]
    assert board.play[-1].note == "Claimed"


def test_pbn_to_pbn_keeps_unknown_tags_and_commentary(one, written):
    table = '[OptimumResultTable "Declarer;Denomination\\2R"]\nN  S 10\nS "a;b"  9\n'
    board = one("%Creator: club\n{Top\n\nline}\n" + game(more='[Mood "fine"] ; really\n' + table))
    assert board.tags[-1] == Tag("OptimumResultTable", "Declarer;Denomination\\2R", ("N  S 10", 'S "a;b"  9'))
    text, losses = written([board], "pbn")
    assert table in text and '[Mood "fine"]\n; really\n' in text and "%Creator: club\n{Top\n\nline}\n" in text
    assert (one(text), losses) == (board, {})


def test_bidding_a_board_afresh_leaves_the_old_table_behind(one):
    board = one(game(more='[North "Ann"]\n[Result "9"]\n[Score "NS -100"]\n[Play "E"]\nHJ\n'))
    fresh = board.with_calls(board.calls[:2])
    assert (fresh.deal, fresh.tags) == (board.deal, (Tag("Event", "Club night"),))
    assert (fresh.contract, fresh.tricks, fresh.play, any(fresh.players)) == (None, None, (), False)


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("AKJ84", "AKJ8", "15: board 2: the hand AKJ8.Q72.K5.T63 has 12 cards, not 13"),
        ("AKJ84", "AKJ83", "15: board 2: ♠3 is in two hands"),
        ('Q98"]', "Q98", "15: board 2: the tag '[Deal"),
        ("[Deal ", "Deal ", "15: board 2: 'Deal"),
        ('"NS"', '"NE"', "14: board 2: 'NE' is not a vulnerability"),
        ("2S", "2D", "18: board 2: 2D is not legal after 1H X P 2H P: it is not higher than 2H"),
        ("2S", "2Z", "18: board 2: '2Z' is not a call"),
        ("Pass 2S", "- 2S", "18: board 2: a call is missing before '2S'"),
        ("2S", "^I 2D", "18: board 2: the auction has an insufficient bid"),
        (CALLS, "Pass Pass Pass\nOne heart\n", "18: board 2: 'One' is not a call"),
        (CALLS, CALLS + "5S\n", "20: board 2: 5S is not legal"),
        ("2S", "2S {weak", "18: board 2: the comment that opens with { is never closed"),
        (
            '[Auction "E"]',
            '[Auction "N"]',
            "16: board 2: the dealer is East, but the auction starts with North",
        ),
        ('[Auction "E"]\n', "", "16: board 2: these calls stand under no Auction tag"),
        (CALLS, CALLS + '[Result "14"]\n', "20: board 2: the result '14' is not a number of tricks"),
        (CALLS, CALLS + '[Play "E"]\nHJ HK H3 H2\n', "21: board 2: East plays both ♥J and ♥K to one trick"),
    ],
)
def test_a_damaged_board_is_reported_and_the_others_go_on(read, old, new, report):
    boards, (damage,) = read("\n".join([game(1), game(2).replace(old, new), game(3, more="{fine}\n")]))
    assert [board.number for board in boards] == [1, 3]
    assert damage.startswith("club:" + report)


@pytest.mark.parametrize("stump", ["[", "[Eve", '[Event "Cl', '[Site "Le'])
def test_a_file_cut_short_keeps_its_whole_boards(read, stump):
    boards, (damage,) = read(game() + "\n" + stump)
    assert len(boards) == 1
    assert damage.startswith("club:11: ")


def test_commentary_does_not_decide_the_format(one):
    assert one("{From\nhttps://www.bridgebase.com/tools/handviewer.html?lin=md|1|\n}\n" + game()).number == 2
