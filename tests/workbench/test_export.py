import re
from html.parser import HTMLParser

import numpy as np
import pytest
from bml import bml
from click.testing import CliRunner
from helpers import call_of, position_of, rulebook_from

from bridge_robot import Robot
from bridge_robot.commands import group
from bridge_robot.engine.conditions.values import Hands
from bridge_robot.table.calls import format_calls
from bridge_robot.table.errors import BridgeError
from bridge_robot.workbench.exporting import FORMATS, export_system
from bridge_robot.workbench.tree import branches

SYSTEM = """\
title: Ours
about: A small system.
auctions:
  opening: |
    1NT  15-17 hcp, balanced : Strong notrump [starts notrump]
    1M   12+ hcp, 5+ M       : Five-card major
    7C   AKQJT98765 in C     : Solid clubs
    P    otherwise           : Weak
  1M if me.passed_hand: |
    2C   9+ hcp, 3+ M        : Passed-hand raise [alert, artificial]
  1M: |
    2C   10+ hcp, 4+ C       : Clubs
    2M   6-9 hcp, 3+ M       : Raise
  notrump: |
    cheapest D  5+ H         : Transfer [alert, artificial, forcing, starts transfer]
  transfer: |
    cheapest H  always       : As asked
  1M (X): |
    XX   10+ hcp             : Strength [alert]
  (1M): |
    X    12+ hcp, 0-2 M      : Takeout
floor:
  always: |
    P  otherwise : Nothing to add
"""
ODD = "<script>alert(1)</script> *a* | b, c=d \\"
WITH_ODD_TEXT = (
    SYSTEM.replace("Transfer", ODD)
    .replace("title: Ours", "title: '</title><script>x</script>'")
    .replace("about: A small system.", 'about: "one\\n\\n#INCLUDE other.bml\\n1N--,2C,row <img src=x>"')
)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.ids, self.text = [], set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links |= {value for name, value in attributes if name in ("href", "src")}
        self.ids |= {f"#{value}" for name, value in attributes if name == "id"}

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def rulebook():
    return rulebook_from(SYSTEM)


def bml_rows(text):
    def rows(node):
        for child in node.children:
            yield from [(node.seat, " ".join(child.get_sequence()), child.desc)] if child.desc else []
            yield from rows(child)

    tables = [tree for kind, tree in bml.content_from_string(text).nodes if kind == bml.ContentType.BIDTABLE]
    return {(seat, calls): words for tree in tables for seat, calls, words in rows(tree)}


def test_a_branch_has_both_meanings_a_share_and_an_example(rulebook):
    found = {str(branch.call): branch for branch in branches(position_of(rulebook))}
    assert list(found) == ["P", "1H", "1S", "1NT", "7C"]
    assert found["1S"].written == "12+ HCP and 5+ spades"
    assert re.search("not a hand for .*1NT", found["1S"].effective)
    assert found["1S"].rules[0].text == "1M 12+ hcp, 5+ M : Five-card major"
    assert found["1NT"].share == pytest.approx(0.0486, abs=0.015)
    assert sum(branch.share for branch in found.values()) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("auction", ["", "1S P", "1NT P", "1NT P 2D P", "1H X", "P P 1S P"])
def test_each_example_makes_its_call(rulebook, auction):
    position = position_of(rulebook, auction)
    examples = [branch for branch in branches(position) if branch.example]
    assert examples
    for branch in examples:
        assert call_of(rulebook, str(branch.example), format_calls(position.auction.calls)) == str(
            branch.call
        )


@pytest.mark.parametrize("to", ["html", "markdown"])
def test_the_notes_show_every_rule(rulebook, to):
    text = export_system(rulebook, to, auctions=1)
    assert [r.name for table in rulebook.system.tables for r in table.rules if r.name not in text] == []


def test_the_page_is_self_contained_and_its_links_lead_somewhere(rulebook):
    page = Page(export_system(rulebook, "html"))
    assert "#after-1NT-P-2D-P" in page.links
    assert page.links <= page.ids


def test_the_card_has_the_openings_the_alerts_and_the_defence(rulebook):
    text = Page(export_system(rulebook, "card")).text
    for words in ("Strong notrump15-17, balanced", "2♦ Transfer", "Dbl Takeout 12+", "Strength 1"):
        assert words in text


def test_the_card_names_both_meanings_of_a_call_if_they_are_about_as_common():
    rules = ("1C  13 hcp : Weak", "1C  14 hcp : Sound", "1C  24+ hcp : Huge")
    rulebook = rulebook_from("auctions:\n  opening: |\n" + "".join(f"    {rule}\n" for rule in rules))
    text = Page(export_system(rulebook, "card")).text
    assert "Weak, or Sound" in text and "Huge" not in text


def test_bml_reads_back(rulebook):
    rows = bml_rows(export_system(rulebook, "bml"))
    assert rows["0", "1N"].startswith("Strong notrump: 15-17 HCP")
    assert rows["0", "1N (P) 2D"].startswith("Transfer (alert, forcing)")
    assert rows["0", "1N (P) 2D (P) 2H"].startswith("As asked")
    assert rows["0", "(1S) D"].startswith("Takeout")
    assert any(re.fullmatch(r"1[HS] \(D\) R", calls) for _, calls in rows)
    assert {words.split(" (")[0] for (seat, _), words in rows.items() if seat != "0"} >= {"Passed-hand raise"}


def test_bboalert_has_a_row_for_each_alerted_call(rulebook):
    header, *rows = export_system(rulebook, "bboalert", auctions=150).splitlines()
    found = {tuple(row.split(",")[:2]): row.split(",")[2] for row in rows if not row.endswith("@I")}
    assert header == "BBOalert,Ours"
    assert found["1N--", "2D"].startswith("Transfer; 5+ hearts")
    assert {("1HDb", "Rd"), ("1SDb", "Rd"), ("----1S--", "2C"), ("------1H--", "2C")} <= found.keys()
    assert ("1S--", "2C") not in found
    assert all(len(text.partition("#")[0]) <= 69 for text in found.values())


def test_text_stays_text(rulebook):
    odd = rulebook_from(WITH_ODD_TEXT)
    for to in ("html", "card"):
        page = Page(export_system(odd, to))
        assert ODD in page.text
        assert page.tags == Page(export_system(rulebook, to)).tags
    markdown = export_system(odd, "markdown")
    assert "<" not in markdown
    assert {len(re.findall(r"(?<!\\)\|", row)) for row in markdown.splitlines() if row[:1] == "|"} == {7}
    assert bml_rows(export_system(odd, "bml")).keys() == bml_rows(export_system(rulebook, "bml")).keys()
    rows = export_system(odd, "bboalert", auctions=50).splitlines()[1:]
    assert {row.count(",") for row in rows} == {2}
    assert not any(row.endswith("\\") or "<" in row for row in rows)


def test_a_game_without_bids_has_notes_but_no_alert_rows():
    rulebook = rulebook_from("laws: elwell\nauctions:\n  opening: |\n    declare H 5+ H : Hearts\n")
    assert "Hearts" in export_system(rulebook, "markdown")
    with pytest.raises(BridgeError, match="use html or markdown"):
        export_system(rulebook, "bboalert")


def test_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours.yaml").write_text(SYSTEM)

    def run(*arguments):
        return CliRunner().invoke(group, ["export", "ours.yaml", *arguments])

    assert run("-o", "notes.md").exit_code == 0
    assert (tmp_path / "notes.md").read_text(encoding="utf-8") == run("--to", "markdown").stdout
    assert ", ".join(FORMATS) in run().stderr
    assert run("--to", "html", "-o", "ours.yaml").exit_code == 2
    assert run("--to", "html", "-o", "nowhere/notes.html").exit_code == 2
    assert (tmp_path / "ours.yaml").read_text() == SYSTEM
    (tmp_path / "ours.yaml").write_text("laws: elwell\n")
    assert run("--to", "bml", "-o", "notes.md").exit_code == 2
    assert (tmp_path / "notes.md").read_text(encoding="utf-8").startswith("# Ours")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["notes.md", "ours.yaml"]


def test_bml_has_the_form_that_the_original_converter_needs(rulebook):
    text = export_system(rulebook, "bml")
    assert "\n1N-\n2D = " in text
    assert not re.search(r"(?m)^ ", text)
    contested = rulebook_from(
        "auctions:\n  opening: |\n    1C 12+ hcp : Club\n  (1C) X: |\n    1S 4+ S : Spades\n"
        "  (1C): |\n    X 12+ hcp : Takeout\n"
    )
    assert "\n(1C)-D-(P)-\n1S = " in export_system(contested, "bml")


def test_disclosure_is_whole_and_in_the_authors_words():
    ours = rulebook_from(
        "auctions:\n  opening: |\n"
        '    1NT 14-16 hcp, balanced : Notrump [announced "Fourteen to sixteen"] "Limit the hand at once."\n'
        '    1M  11-15 hcp, 5+ M : Major [alert "Limited, five {M}"]\n'
        "    2C  11-15 hcp, 6+ C : Clubs\n"
        "    1D  11-15 hcp, 2+ D : Nebulous [alert]\n"
    )
    rows = export_system(ours, "bboalert", auctions=5).splitlines()
    assert {",1N,Fourteen to sixteen", ",1S,Limited; five spades"} <= set(rows)
    assert any(re.match(r",1D,Nebulous; .*11-15 HCP.*2\+ diamonds", row) for row in rows)
    card = Page(export_system(ours, "card")).text
    assert "11-15, 2+♦" in card
    assert "Fourteen to sixteen (announced)" in card
    for to in ("html", "markdown"):
        assert "Limit the hand at once." in export_system(ours, to, auctions=1)


def test_a_defence_is_exported_against_the_opponents_given():
    ours = rulebook_from(
        "auctions:\n  (1C) if rho.min(hcp) >= 16: |\n    X 4+ H, 4+ S : Both majors [alert]\n"
    )
    theirs = rulebook_from("auctions:\n  opening: |\n    1C 16+ hcp : Big club [alert, artificial]\n")
    for to in FORMATS:
        text = export_system(ours, to, auctions=5, opponents=theirs)
        assert "Both majors" in text
        assert to == "html" or "Big club" not in text


def test_shares_agree_with_dealt_boards():
    ours = rulebook_from("auctions:\n  opening: |\n    2C 20+ hcp : Strong\n  2C: |\n    2D 0-7 hcp : Weak\n")
    generator = np.random.default_rng(1)
    points = (
        generator.permuted(np.tile([4, 3, 2, 1, *[0] * 9], (100_000, 4)), axis=1)
        .reshape(-1, 4, 13)
        .sum(axis=2)
    )
    dealt = (points[points[:, 0] >= 20, 2] <= 7).mean()
    shares = {str(branch.call): branch.share for branch in branches(position_of(ours, "2C P"))}
    assert shares["2D"] == pytest.approx(dealt, abs=0.05)


@pytest.mark.parametrize(("auction", "call"), [("2C P", "2D"), ("1H 1S X", "2H")])
def test_a_shipped_systems_shares_agree_with_boards_that_it_has_bid(auction, call):
    rulebook, made = Robot(book=True).rulebook, [*auction.split(), call]
    seats = np.tile(np.arange(52, dtype=np.int8) % 4, (300_000, 1))
    deals = np.random.default_rng(1).permuted(seats, axis=1).reshape(-1, 4, 13)
    for turn, each in enumerate(made):
        position = position_of(rulebook, " ".join(made[:turn]))
        choices = position.choose_many(Hands((deals == turn % 4) @ (1 << np.arange(13, dtype=np.int16))))
        calls = np.array([str(candidate.call) for candidate in position.candidates_as_tried()])
        deals, dealt = deals[calls[choices] == each], (calls[choices] == each).mean()
    shares = {str(branch.call): branch.share for branch in branches(position)}
    assert shares[call] == pytest.approx(dealt, abs=0.05)
