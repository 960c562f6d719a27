from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge_robot.api.robots import Robot
from bridge_robot.language.loader import load_system, parse_system
from bridge_robot.language.source import SystemFileError


def error_of(text):
    with pytest.raises(SystemFileError) as caught:
        parse_system(dedent(text).lstrip("\n"), "mine.yaml")
    return caught.value


def with_rule(rule):
    return f"auctions:\n  opening: |\n    # a comment\n    {rule}\n"


def test_an_error_shows_the_line_and_a_caret():
    assert str(error_of(with_rule("1♠  12+ hcp, balancd : Opening"))).split("\n") == [
        "mine.yaml:4:18: unknown term 'balancd'; did you mean 'balanced'?",
        "    1♠  12+ hcp, balancd : Opening",
        "                 ^",
    ]


@pytest.mark.parametrize(
    ("rule", "words", "at"),
    [
        ("8S  12+ hcp : A", "expected a call", "8S"),
        ("1S  12+ hcp 5+ S : A", "expected a comma", "5+"),
        ("1S  12+ hcp, : A", "expected a name or a condition", ":"),
        ("1S  12+ hcp", "the rule's name", ""),
        ("1S  12+ hcp :", "needs a name", ":"),
        ("1S  17-15 hcp : A", "runs backwards", "17"),
        ("1S  12+ hcp : A [alret]", "did you mean 'alert'", "alret"),
        ("1S  12+ hcp : A [agrees Q]", "not a suit", "agrees"),
        ("1S  major : A", "takes 1 argument", "major"),
        ("1S  hcp(3) : A", "expected a suit", "3"),
        ("1S  partner.mn(hcp) : A", "did you mean 'partner.min'", "partner"),
        ("1S  partner.said(stayman) : A", "no rule starts or asks 'stayman'", "stayman"),
        ("1S  5+ contract.strain : A", "only 'is' can test", "contract"),
        ("1S  hcp is 4 : A", "use = for numbers", "hcp"),
        ("1S  hcp / S > 1 : A", "can divide", "S >"),
        ("1S  shape(4433) : A", "add up to 13", "shape"),
        ("1S  otherwise : In {Q}", "not a suit variable", "1S"),
        ("1S  otherwise : A [before B]", "nothing to change", "before"),
        ("1S  12+ hcp,\n        5+ spads : A", "did you mean 'spades'", "spads"),
        ("1S  4333 : A", "shape(4333)", "4333"),
        ("1S  5-3-3-2 : A", "shape(5332)", "-3-2"),
        ("1S  15 or 16 hcp : A", "a number alone", "15"),
        ("1S  4+ S or H : A", "a suit alone", "H"),
        ("1S  hcp = 15-17 : A", "a range goes before", "15"),
        ("1S  15-17, balanced : A", "what the range counts", ","),
        ("1S  12 to 14 hcp : A", "write a range as", "14"),
        ("1S  <12 hcp : A", "write a limit as", "<"),
        ("1S  12+ points : A", "did you mean 'hcp'", "points"),
        ("1S: 12+ hcp", "a rule is a call", ":"),
        ("1S  12+ hcp : A [forcing to game]", "did you mean 'game force'", "forcing"),
        ("1S  12+ hcp : A (alert)", "square brackets", ":"),
        ("1S  12+ hcp : A\n        1H  12+ hcp : B", "indented so far", "1H"),
    ],
)
def test_mistakes_in_a_rule(rule, words, at):
    error = error_of(with_rule(rule))
    assert words in error.problem
    assert error.place.file.line(error.place.line)[error.place.column - 1 :].startswith(at)


@pytest.mark.parametrize(
    ("text", "words", "line"),
    [
        ("name: a\nauction:\n", "did you mean 'auctions'", 2),
        ("name: a\nname: b\n", "duplicate key 'name', first on line 1", 2),
        ("auctions:\n  1M: ''\n  1M: ''\n", "duplicate key", 3),
        ("auctions:\n  1M-1NT: ''\n  1M (P) 1NT: ''\n", "the same heading", 3),
        ("auctions:\n  opening:\n    1S 12+ hcp : A\n", "put | after", 3),
        ("terms: |\n  a = b\n  b = a\n", "cycle: a -> b -> a", 3),
        ("terms: |\n  a = 1\n  a = 2\n", "already defined", 3),
        ("terms: |\n  hcp = 1\n", "already defined", 2),
        ("terms: |\n  a = 5+ M\n", "only as one of its parameters", 2),
        ("situations:\n  12+ hcp: ''\n", "only of the auction", 2),
        ("extends: saic\n", "did you mean 'sayc'", 1),
        ("format: 3\n", "reads formats 1 and 2", 1),
        ("laws: whist\n", "no laws", 1),
        ("options:\n  a: on\nset:\n  a: 3\n", "takes on or off", 4),
        ("when: 12+ hcp\n", "only of options", 1),
        ("examples: |\n  1S P AKQ.2.3.4 2S\n", "6 cards", 2),
        ("name: [a\n", "not valid YAML", 2),
        ("name: " + "[" * 50, "nested deeper", 1),
        ("name: &a [b, b]\nabout: [*a, *a]\n", "alias", 2),
        ("terms: |\n  a = " + "not " * 500 + "1\n", "limit", 2),
        ("terms: |\n  t0 = hcp\n" + "".join(f"  t{n + 1} = t{n} * t{n}\n" for n in range(25)), "limit", 17),
    ],
)
def test_mistakes_in_a_file(text, words, line):
    error = error_of(text)
    assert words in error.problem
    assert error.place.line == line


def test_a_cycle_of_extends(tmp_path):
    (tmp_path / "a.yaml").write_text("extends: b.yaml")
    (tmp_path / "b.yaml").write_text("extends: a.yaml")
    with pytest.raises(SystemFileError, match=r"cycle: .*a.yaml -> .*b.yaml -> .*a.yaml"):
        load_system(tmp_path / "a.yaml")


def test_an_oversized_file_is_refused(tmp_path):
    (tmp_path / "big.yaml").write_text("# padding\n" * 200_000)
    with pytest.raises(SystemFileError, match="larger than the limit"):
        load_system(tmp_path / "big.yaml")


def test_a_draft_cannot_name_a_path(tmp_path):
    (tmp_path / "other.yaml").write_text("name: other")
    for key in ("extends", "include"):
        for path in (tmp_path / "other.yaml", "../" * 12 + str(tmp_path / "other.yaml")):
            assert "there is no system or file" in error_of(f"{key}: {path}").problem


WORDS = """
    hcp S x M T NT 5+ 3-4 2 0.5 , , and or not is in if else for where + - * / >= = ( ) ( )
    AK of together level strain balanced major( max( some( best( partner.min( we.bid( rank(
    contract.strain we.trumps lowest( span hcp( shape( 4333 length( me.average( cheapest_level(
"""


@settings(max_examples=400)
@given(
    st.sampled_from(["1S", "P", "cheapest x", "any M"]),
    st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=7),
)
def test_any_rule_is_refused_clearly_or_works(call, words):
    try:
        system = parse_system("options:\n  span: 1-4\n" + with_rule(f"{call} {' '.join(words)} : A"))
    except SystemFileError:
        return
    answer = Robot(system).bid("KQ73.A84.AJ5.T62")
    assert answer.reasons
    assert answer.shows["hcp"][0] <= 14 <= answer.shows["hcp"][1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("auctions:\n  1NT P 2C: |\n    2D always : A", "three passes end this auction"),
        ("auctions:\n  openings: |\n    1C always : A", "did you mean 'opening'"),
        ("auctions:\n  opening: |\n  1NT 15-17 hcp : A", "indent it further"),
        ("about: Our notes: by Ann", "put quotes round"),
        ("extends: sayc\nauctions:\n  opening: |\n    1NT 12-14 hcp : Weak", "[replaces Notrump opening]"),
    ],
)
def test_a_teachers_slips_get_advice(text, words):
    assert words in error_of(text).problem
