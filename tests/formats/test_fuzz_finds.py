"""Inputs that atheris found: each was read, but then written as something that read back wrongly."""

import pytest

FINDS = [
    b'[Board"E"][Vul\x8a""]',
    b'[Auction"E"]Pass[d""]"N\n[S""][V""]',
    b'[Auction"N"]4N AP[Play"S"]C3 S3 S9\nC4\nCA D2 C9 CQ\nHT H2',
    b'[E""][Board"1"]?lin=',
    b"ah||\nmb|1H|mb|2H|an|?lin=",
    b"handviewer?a=p&sn=handviewer?",
    b'[Note"1:"]1X[Auction"E"]1H',
    b'[Note"1:"]X t[Auction"E"]1H$1{}Pass 2S',
    b'[Board"2"][t""][]',
    b"handviewer?c=0&a=1h()&s=",
    b'[Board"2"][E""]%[D""]',
    b"% RBN\nN " + b"2" * 80 + b"\nB 4\nA WB:P1S",
    b"B 1\nA NZ:1NA\n\nB 2\nA SE:!1NPPP",
    b'[Board "1"][Auction "N"]1D AP[Play "E"]HK\n\n' * 2,
]


def table(board):
    return board.number, board.conditions, board.hands, str(board.auction), board.contract, board.tricks


@pytest.mark.parametrize("kind", ["pbn", "lin", "json"])
@pytest.mark.parametrize("data", FINDS)
def test_what_was_read_is_written_readably(read, written, data, kind):
    boards, _ = read(data)
    text, losses = written(boards, kind)
    again, damage = read(text)
    assert damage == []
    if not any("contract" in loss for loss in losses):
        assert list(map(table, again)) == list(map(table, boards))
    if not any("play" in loss for loss in losses):
        assert [[card[:2] for card in b.play] for b in again] == [
            [card[:2] for card in b.play] for b in boards
        ]
