import io
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge_robot.formats import FORMATS, Board, BoardFileError, Comment, MadeCall, PlayedCard, Tag
from bridge_robot.formats.play import tricks_won, winner
from bridge_robot.table.calls import PASS
from bridge_robot.table.deals import Deal
from bridge_robot.table.seats import SEATS, BoardConditions, Vulnerability

AWKWARD = st.lists(st.sampled_from([*"ab 1é♠李\"\\[]{};%#?=!&+<'()|,", '"]', "##", "md"]), max_size=6).map(
    lambda parts: " ".join("".join(parts).split())
)
LIN_SAFE = AWKWARD.map(lambda text: " ".join(text.replace("|", "").replace(",", "").split()))


def random_board(seed, text=str, whole=False):
    """A legal board; unless `whole`, hands may be unknown, and auction and play may stop short."""
    random = Random(seed)
    deal = Deal.random(random)
    conditions = BoardConditions(random.choice(SEATS), random.choice(list(Vulnerability)))
    board = Board(random.randint(1, 99), conditions, deal.hands, players=tuple(text() for _ in SEATS))
    auction, calls = board.auction, []
    while auction.turn is not None and (whole or random.random() > 0.03):
        call = PASS if random.random() < 0.55 else random.choice(auction.legal_calls[:7])
        auction = auction.after(call)
        calls.append(MadeCall(call, random.random() < 0.2, text() if random.random() < 0.3 else ""))
    board = replace(board, calls=tuple(calls))
    if contract := board.contract:
        held, seat, play = [list(hand) for hand in deal.hands], contract.declarer.left(), []
        for index in range(52 if whole else random.choice([0, 52, random.randint(1, 51)])):
            following = [
                card for card in held[seat] if index % 4 and card.suit is play[-(index % 4)].card.suit
            ]
            play.append(PlayedCard(seat, random.choice(following or held[seat])))
            held[seat].remove(play[-1].card)
            seat = seat.left() if len(play) % 4 else winner(play[-4:], contract.bid.strain)
        tricks = tricks_won(play, contract) if len(play) == 52 else random.choice([None, 0, 9])
        board = replace(board, play=tuple(play), tricks=tricks)
    if not whole and random.random() < 0.3:
        hidden = random.sample(SEATS, random.randint(2, 4))
        board = replace(board, hands=tuple(None if seat in hidden else deal[seat] for seat in SEATS))
    return board if whole or random.random() < 0.8 else replace(board, number=None)


@st.composite
def boards(draw, text, rich):
    board = random_board(draw(st.integers(0, 2**32)), lambda: draw(text))
    if not rich:
        return replace(
            board,
            tags=draw(st.sampled_from([(), (Tag("Room", "Open"),), (Tag("Room", "Closed"),)]))
            * bool(board.number),
        )
    remarks = st.sampled_from([(), ("$2",), ("{two\n\nlines}", "$14"), ("; to the end }",)])
    return replace(
        board,
        conditions=replace(board.conditions, score=draw(st.sampled_from([(0, 0), (60, 0)]))),
        calls=tuple(made._replace(remarks=draw(remarks)) for made in board.calls[:3]) + board.calls[3:],
        play=tuple(p._replace(note=draw(text), remarks=draw(remarks)) for p in board.play[:2])
        + board.play[2:],
        tags=(
            Tag("Event", draw(text) or "Cup"),
            Tag("Mood", draw(text)),
            Tag("ScoreTable", "A\\2R;B", ("1 2",)),
        ),
        comments=(Comment("{first}"), Comment("; dealt twice", "Deal")),
    )


@pytest.mark.parametrize("kind", FORMATS)
@settings(max_examples=60)
@given(data=st.data())
def test_writing_and_then_reading_loses_nothing(read, written, kind, data):
    rich = kind in ("pbn", "json")
    originals = data.draw(st.lists(boards(AWKWARD if rich else LIN_SAFE, rich), min_size=1, max_size=3))
    text, losses = written(originals, kind)
    assert (read(text), losses) == ((originals, []), {})


@pytest.mark.parametrize("kind", FORMATS)
def test_mangled_input_gives_only_our_own_errors(read, written, kind):
    random = Random(kind)
    sound = written([random_board(seed, lambda: "a note") for seed in range(2)], kind)[0].encode()
    scraps = [bytes([byte]) for byte in b'[]{}"|\\\n\r ;%=$^*-#?:,.0179NSEWXpd\xff\0'] + [b"", "²".encode()]
    reported = 0
    for _ in range(400):
        data = bytearray(sound)
        for _ in range(random.randint(1, 4)):
            at, other = random.randrange(len(data)), random.randrange(len(sound))
            data[at : at + random.choice([0, 1, 9])] = random.choice([*scraps, sound[other : other + 30]])
        try:
            survivors, damage = read(bytes(data))
        except BoardFileError:
            continue
        reported += bool(damage)
        assert not any("\n" in report for report in damage)
        for target in FORMATS:
            written(survivors, target)
    assert reported > 100


@pytest.mark.parametrize("kind", ["pbn", "lin"])
def test_endplay_reads_what_we_write(written, kind):
    parser = pytest.importorskip(f"endplay.parsers.{kind}")
    ours = [random_board(seed, lambda: "Ann Lee", whole=True) for seed in range(40)]
    theirs = parser.load(io.StringIO(written(ours, kind)[0]))
    for board, other in zip(ours, theirs, strict=True):
        assert (other.board_num, other.dealer, other.info["North"]) == (
            board.number,
            board.conditions.dealer,
            "Ann Lee",
        )
        assert (other.vul.name, other.deal.to_pbn()) == (board.conditions.vul, str(board.deal))
        assert [
            (spelled(bid), (bid.announcement or "").removeprefix("Alert").lstrip(". "))
            for bid in other.auction
        ] == [(str(made.call), made.note * (made.alert or kind == "lin")) for made in board.calls]
        alerts = [(bid.alertable, made.alert) for bid, made in zip(other.auction, board.calls, strict=True)]
        assert (False, True) not in alerts and (kind == "lin" or (True, False) not in alerts)
        assert [card.suit.name[0].upper() + card.rank.abbr for card in other.play] == [
            str(p.card) for p in board.play
        ]
        if board.contract:
            assert other.contract.declarer == board.contract.declarer
            assert other.contract.level + 6 + other.contract.result == board.tricks


def spelled(bid):
    if hasattr(bid, "penalty"):
        return {"passed": "P", "doubled": "X", "redoubled": "XX"}[bid.penalty.name]
    return f"{bid.level}{'NT' if bid.denom.name == 'nt' else bid.denom.name[0].upper()}"
