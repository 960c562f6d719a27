"""Notes, alerts and cards become systems that load and bid."""

import json
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge_robot import BridgeError, Deal, Robot, import_system, load_system, parse_system
from bridge_robot.api.importing import import_file
from bridge_robot.commands import group

SAMPLES = Path(__file__).parents[3] / "shared" / "formats" / "notes"
STRONG_CLUB = """\
#+TITLE: Our club

* Openings

1C = 16+ HCP, any shape, forcing
  1D = 0-7 HCP, ART
  1M = 5+M, 8+ HCP, FG
  2N = our secret weapon
1D = 2+!d, 11-15 HCP
1M = 5+M, 11-15 HCP
1N = 13-15 HCP, BAL
2C = 6+!c, 11-15 HCP

1N-
2C = Stayman
9Z = nonsense
"""


def robot_of(text, **more):
    return Robot(parse_system(import_system(text, **more).text), book=True)


def run(*words):
    return CliRunner().invoke(group, list(map(str, words)))


@pytest.fixture(scope="module")
def club():
    return robot_of(STRONG_CLUB)


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("AKJ84.AQ2.K5.T63", "", "1C"),
        ("KQ73.A84.AJ5.T62", "", "1NT"),
        ("KQ73.A842.QJ52.2", "", "1D"),
        ("KQ732.AQJ842.5.2", "", "1H"),
        ("KQ7.A8.52.KQ9762", "", "2C"),
        ("J873.842.J52.Q62", "1C P", "1D"),
        ("KQ732.A84.J52.62", "1C P", "1S"),
        ("KQ73.AJ42.Q52.62", "1NT P", "2C"),
    ],
)
def test_bml_bids(club, hand, auction, call):
    assert str(club.bid(hand, auction).call) == call


@pytest.mark.parametrize(
    ("notes", "hand", "auction", "call"),
    [
        ("1C: 16+\n  1D: neg", "J873.842.J52.Q62", "1C P", "1D"),
        ("1H: 11-15, five cards", "K3.AQJ842.Q52.62", "", "1H"),
        ("1N: 12-14 bal, may have a five-card major", "KQ732.A84.KJ5.62", "", "1NT"),
        ("1H - 3H = 4-7, 4 trumps", "73.K8432.Q52.J62", "1H P", "3H"),
        ("(1H)-\n2N = 5-5 in spades and clubs", "KQ732.4.52.AQ962", "1H", "2NT"),
    ],
)
def test_notes_as_players_write_them(notes, hand, auction, call):
    assert str(robot_of(notes).bid(hand, auction).call) == call


def test_every_row_is_counted_and_an_unread_one_keeps_its_text(club):
    imported = import_system(STRONG_CLUB)
    assert sum(imported.counts.values()) == 10
    assert [(remark.line, remark.text) for remark in imported.remarks] == [(16, "9Z = nonsense")]
    assert "Our secret weapon" in str(club.explain("1C P 2NT"))


def test_the_notes_serve_as_opponents(club):
    robot = Robot("sayc", opponents=parse_system(import_system(STRONG_CLUB).text), book=True)
    assert "16+ HCP" in str(robot.explain("1C"))


def test_a_wide_rule_does_not_hide_a_row_that_agrees_with_the_parent():
    robot = robot_of("1C = 10-19 HCP, 2+!c\n1N = 15-17 HCP, BAL\n")
    assert str(robot.bid("AKJ8.AQ2.Q53.T63", "").call) == "1NT"


def test_our_own_export_reads_back():
    robot = robot_of(
        "1C = Longer minor: 10-18 HCP and 3+ clubs; not a hand for 1!d, 1!h or 1NT\n"
        "1S = Five-card major: 10-18 HCP and 5+ spades\n"
        "2C = Strong two clubs (alert, forcing): 19+ HCP\n"
    )
    hands = ("KQ73.A84.QJ5.T62", "KQ7432.A84.AJ5.2", "AKQ73.AK84.AJ5.2")
    assert [str(robot.bid(hand, "").call) for hand in hands] == ["1C", "1S", "2C"]


def test_seats_vulnerability_and_pastes():
    robot = robot_of(
        "#CUT jump\n3\\S = 6!\\s, 0-5 HCP\n#ENDCUT\n\n1N = 15-17, BAL\n  #PASTE jump \\S=H \\s=h\n\n"
        "#SEAT 34\n\n#VUL N0\n\n1N = 10-12, BAL\n"
    )
    hand = "KQ73.A84.J53.T62"
    calls = [
        robot.bid(hand, auction, vul=vul).call for auction, vul in [("P P", "ew"), ("P P", "ns"), ("", "ew")]
    ]
    assert list(map(str, calls)) == ["1NT", "P", "P"]
    assert str(robot.bid("73.QJ8432.53.T62", "1NT P").call) == "3H"


def test_bboalert_patterns_lists_and_later_rows():
    imported = import_system(
        "BBOalert,Ours\n,1N,15-17p balanced\n- 2S 6+!c; transfer\n,1N,12-14p balanced\n"
        "1[HS]__,3C,Please read chat#6+!c; 3-7 HCP\n+,3D,6+!d; 3-7 HCP\n/4N--$/,5C,1 or 4\n"
    )
    robot = Robot(parse_system(imported.text), book=True)
    assert str(robot.bid("KQ73.A84.AJ5.T62", "").call) == "1NT"
    assert str(robot.bid("73.84.KQ9853.T62", "1H 1S").call) == "3D"
    assert str(robot.bid("73.84.T62.KQ9853", "1NT P").call) == "2S"
    assert [remark.line for remark in imported.remarks] == [2, 7]


def test_a_card_sets_options_and_lists_what_we_lack():
    imported = import_system(
        "System type = 1\r\nBlackwood 1430 = 1\r\nJacoby 2NT = 0\r\nWilkosz = 1\r\nOgust?\r\n"
    )
    system = parse_system(imported.text)
    assert (system.parent.name, system.defaults["keycard"], system.defaults["jacoby_2nt"]) == (
        "sayc",
        1430,
        False,
    )
    assert [remark.text for remark in imported.remarks] == ["Wilkosz = 1", "Ogust?"]


@pytest.mark.parametrize(
    ("kind", "switches", "problems"),
    [
        (0, "DOPI = 1; 5NT pick a slam = 1; Imposible 2S = 1; Unusual 4NT = 1; 1M-3M inviting = 1", []),
        (1, "1M-3M blocking = 1; Bergen = 1; 1M-3M inviting = 0", []),
        (1, "Flannery = 1; Weak natural 2D = 0; Weak natural 2M = 1", []),
        (2, "Multi = 0; Weak natural 2M = 1", []),
        (1, "1M-3M blocking = 1; Imposible 2S = 1; ROPI = 1", ["we lack it"] * 3),
        (1, "Unusual 2NT = 0; Unusual 4NT = 1", ["we lack it"]),
        (3, "Splinter = 1", ["we lack it in precision"]),
        (1, "DOPI = 0", ["we play it all the same"]),
        (1, "Natural 3N entering style = 1", ["we cannot tell from its name what it asks for"]),
    ],
)
def test_a_card_is_judged_by_the_system_as_the_card_sets_it(kind, switches, problems):
    imported = import_system("\n".join([f"System type = {kind}", *switches.split("; ")]))
    assert [remark.problem for remark in imported.remarks] == problems


@pytest.mark.parametrize(
    ("switch", "hand", "auction", "call"),
    [
        ("DOPI", "KQ732.KQ4.KQ5.62", "1S P 3S P 4S P 4NT 5C", "X"),
        ("Imposible 2S", "732.8.AQ952.KJ62", "1H P 1NT P 2D P", "2S"),
        ("Unusual 4NT", "7.A.KQJ98.AQJT62", "4S", "4NT"),
        ("Unusual 1NT", "KQ98.84.KJ762.73", "P 1C P 1H", "1NT"),
        ("1M-3M inviting", "Q732.K8.AJ53.762", "1S P", "3S"),
        ("1m opening allows 5M", "AKJ73.8.A.AQ9632", "", "1C"),
        ("1X-(1Y)-2Z weak", "QJT873.84.J53.62", "1C 1D", "2S"),
        ("Garbage Stayman", "J732.Q842.97532.", "1NT P", "2C"),
    ],
)
def test_what_a_card_is_told_we_play_is_played(switch, hand, auction, call):
    imported = import_system(f"System type = 0\n{switch} = 1")
    assert imported.counts["played"] == 1
    assert str(Robot(parse_system(imported.text), book=True).bid(hand, auction).call) == call


def test_a_forcing_club_needs_no_clubs_and_an_alerts_own_words_are_read():
    notes = (
        "1C = Polish, balanced, or Polish, strong (alert, forcing): 12+ HCP\n"
        "2C = Natural (alert: “6+ clubs or 5 clubs and a four-card major”): 11-14 HCP and 5+ clubs"
    )
    robot = Robot(parse_system(import_system(notes).text), book=True)
    hands = ("AKQJ63.AQ3.A7.KJ", "T2.652.A96.AKQJ7", "T2.6532.A9.AKQJ7")
    assert [str(robot.bid(hand, "").call) for hand in hands] == ["1C", "1C", "2C"]


def test_includes_stay_in_the_folder(tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "outside.bml").write_text("2H = 6!h, 5-9 HCP, private")
    (tmp_path / "notes/link.bml").symlink_to(tmp_path / "outside.bml")
    (tmp_path / "notes/two.bml").write_text("#INCLUDE main.bml\n2S = 5!s, 5-9 HCP")
    names = ("two.bml", "../outside.bml", "link.bml", "missing.bml")
    (tmp_path / "notes/main.bml").write_text("".join(f"#INCLUDE {name}\n" for name in names))
    imported = import_file(tmp_path / "notes/main.bml", "ours")
    assert "private" not in imported.text
    assert (imported.counts["rule"], len(imported.remarks)) == (1, 4)


def test_the_command_never_overwrites_and_notes_are_not_taken_for_a_system(tmp_path):
    notes, output = tmp_path / "ours.txt", tmp_path / "ours.yaml"
    notes.write_text(STRONG_CLUB, encoding="utf-16")
    assert json.loads(run("import", notes, "-o", output, "--json").stdout)["format"] == "bml"
    assert load_system(output).title == "Our club"
    output.write_text("mine")
    assert (run("import", notes, "-o", output).exit_code, output.read_text()) == (2, "mine")
    with pytest.raises(BridgeError, match=r"is BML, not a system file.*import"):
        load_system(notes)
    with pytest.raises(BridgeError, match="not BML"):
        import_system("Dear partner,\nsee you on Monday.")


PIECES = [
    "1C",
    "2M",
    "(D)",
    "-",
    ";",
    " = ",
    "\n",
    "\n  ",
    "[first]",
    '"No more."',
    "#",
    ": ",
    "{x}",
    "(forcing)",
]
PIECES += ["5+!h", "8-11", " or ", "\x1b", "\u2028", "［", ",", "--", "(", "|", "__", "a) ", "no ", "hcp > 9"]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(["1N = ", "BBOalert\n,1N,"]), st.lists(st.sampled_from(PIECES), max_size=25))
def test_any_text_stays_text(start, pieces):
    text = import_system(start + "x " + "".join(pieces)).text
    assert "\x1b" not in text
    parse_system(text)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="other people's notes are not in this clone")
@pytest.mark.parametrize("name", ["bml/1N.bml", "bml/theyopen.bml", "bbsa/WJ.bbsa", "bbsa/Meckwell.bbsa"])
def test_other_peoples_notes_bid(name):
    robot, generator = Robot(parse_system(import_file(SAMPLES / name, "theirs").text), book=True), Random(1)
    assert any(robot.bid_deal(Deal.random(generator)).auction.bid for _ in range(5))
