import pytest

from bridge_robot.api.testing import Examiner
from bridge_robot.engine.tables.claims import ClashError
from bridge_robot.engine.tables.rulebook import rulebook_of
from bridge_robot.language.loader import load_system, parse_among, parse_system
from bridge_robot.language.source import SystemFileError


def with_claims(first, second, own=""):
    texts = {
        "one.yaml": f"when: one\noptions: {{one: off, wide: off}}\nclaims: |\n  {first}\n"
        "auctions:\n  opening: |\n    2D always : One\nexamples: |\n  AKQJ.T987.654.32  2D\n",
        "two.yaml": f"when: style is two\noptions:\n  style: {{default: plain, choices: [plain, two]}}\n"
        f"claims: |\n  {second}\n",
        "ours.yaml": f"include: [one.yaml, two.yaml]\n{own}",
    }
    return parse_among(texts, "ours.yaml")


BOTH = {"one": "on", "style": "two"}


@pytest.mark.parametrize(
    ("first", "second", "call"),
    [
        ("2D", "2♦", "the 2D opening"),
        ("2M", "2C, 2S", "the 2S opening"),
        ("1m-1M-1NT-2om", "1C-1x-1NT-2D", "2D after 1C P 1H P 1NT P"),
        ("(1NT) X", "(1NT) X", "X after 1NT"),
    ],
)
def test_two_switches_that_want_one_call_are_refused_by_name(first, second, call):
    system = with_claims(first, second)
    with pytest.raises(ClashError, match=f"one=on and style=two both want {call}:"):
        rulebook_of(system, BOTH)
    assert rulebook_of(system, {"one": "on"}).options["style"] == "plain"


@pytest.mark.parametrize(
    ("first", "second"), [("2D", "2M"), ("2C", "1NT-2C"), ("1NT-2C", "(1NT) 2C"), ("2D, 2x", "3D")]
)
def test_different_calls_do_not_clash(first, second):
    assert rulebook_of(with_claims(first, second), BOTH).options["one"] is True


def test_a_claim_may_have_a_condition_of_its_own():
    system = with_claims("2D if wide", "2D")
    assert rulebook_of(system, BOTH).options["wide"] is False
    with pytest.raises(ClashError, match=r"^wide=on and style=two"):
        rulebook_of(system, BOTH | {"wide": "on"})


def test_a_file_that_is_always_on_is_named_and_an_omitted_one_claims_nothing():
    with pytest.raises(ClashError, match=r"one=on and ours\.yaml both want"):
        rulebook_of(with_claims("2D", "2H", "claims: 2D"), {"one": "on"})
    assert rulebook_of(with_claims("2D", "2D", "omit: two.yaml"), BOTH).options["one"] is True


def test_the_examples_of_a_rival_convention_are_skipped():
    system = with_claims("2D", "2D")
    assert len(list(Examiner(system).examples())) == 1
    examiner = Examiner(system, {"style": "two"})
    assert (list(examiner.examples()), examiner.skipped.total()) == ([], 1)


@pytest.mark.parametrize("claim", ["opening", "notrump-3C", "1x-jump y", "2C/2D", "(1NT)", "2D if 12+ hcp"])
def test_a_claim_that_names_no_call_is_an_error(claim):
    with pytest.raises(SystemFileError, match="a claim"):
        parse_system(f"claims: |\n  {claim}\n")


@pytest.mark.parametrize(
    "pair",
    [
        ("flannery", "benjamin"),
        ("multi", "flannery"),
        ("multi", "strong_twos"),
        ("multi", "benjamin"),
        ("flannery", "strong_twos"),
        ("strong_twos", "benjamin"),
        ("new_minor_forcing", "two_way_checkback"),
    ],
)
def test_shipped_conventions_that_clash(pair):
    with pytest.raises(ClashError) as refusal:
        rulebook_of(load_system("sayc"), dict.fromkeys(pair, "on"))
    assert all(f"{name}=on" in str(refusal.value) for name in pair)
