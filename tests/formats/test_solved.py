import gzip

import numpy as np
import pytest

from bridge_robot.formats.solved import SolvedDeals, read_solved, read_solved_chunks, write_solved
from bridge_robot.table.errors import BridgeError

FIRST = "N:.AJT3.AJ42.AQ987 A74.K964.KQ98.K3 KJ65.2.T765.JT54 QT9832.Q875.3.62\tB966723776A966724776\n"
SECOND = "N:QT8764.JT7.842.5 KJ5.AK96.J73.A42 92.852.965.JT986 A3.Q43.AKQT.KQ73\t10030CDDAD10030CDDAD\n"
TEXT = FIRST + SECOND + FIRST


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "deals.tsv"
    path.write_text(TEXT)
    return path


def test_the_layout_of_the_arrays(path):
    deals, tricks = read_solved(path)
    assert deals.shape == (3, 4, 4)
    assert deals[0, 0, 3] == 0
    assert deals[0, 1, 0] == 0b0100000000010
    assert tricks[0, :2].tolist() == [[11, 9, 6, 6, 7], [2, 3, 7, 7, 6]]


def test_chunks_and_limit(path):
    assert [len(chunk.deals) for chunk in read_solved_chunks(path, 2)] == [2, 1]
    path.write_text(TEXT + "never reached")
    assert len(read_solved(path, limit=3).deals) == 3
    assert read_solved(path, limit=0).tricks.shape == (0, 4, 5)


@pytest.mark.parametrize(("name", "unpack"), [("copy.tsv", bytes), ("copy.tsv.gz", gzip.decompress)])
def test_writing_what_was_read(path, name, unpack):
    write_solved(path.with_name(name), read_solved_chunks(path, 2))
    assert unpack(path.with_name(name).read_bytes()).decode() == TEXT


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(TEXT.encode(), mtime=0),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\t", "   ").lower().encode(),
        TEXT.replace("\t", ";").encode(),
        ("# three deals\n\n" + TEXT.rstrip()).encode(),
    ],
    ids=["gzip", "windows", "utf-16", "no-bom", "typed", "semicolons", "comment"],
)
def test_files_as_people_save_them(path, data):
    expected = read_solved(path)
    path.write_bytes(data)
    np.testing.assert_equal(read_solved(path), expected)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ((FIRST + SECOND.replace("CDDAD\n", "CDDAE\n")).encode(), "tsv:2: the tricks .* 0 to D"),
        (FIRST[:-2].encode(), "tsv:1: the tricks"),
        (FIRST.split("\t")[0].encode(), "tsv:1: .* is not a deal, a tab and"),
        (FIRST.replace("A74", "K74").encode(), "tsv:1: ♠K is in two hands"),
        (gzip.compress(TEXT.encode())[:-12], "damaged or cut short"),
    ],
    ids=["fourteen-tricks", "short", "no-tricks", "card-twice", "cut-short"],
)
def test_bad_files(path, data, message):
    path.write_bytes(data)
    with pytest.raises(BridgeError, match=message):
        read_solved(path)


def test_missing_places(tmp_path):
    with pytest.raises(BridgeError, match=r"cannot read .*absent"):
        read_solved(tmp_path / "absent")
    with pytest.raises(BridgeError, match=r"cannot write .*absent"):
        write_solved(tmp_path / "absent" / "deals.tsv", [])


def test_a_failed_write_loses_nothing(path):
    good = read_solved(path)
    with pytest.raises(BridgeError, match="tricks must be"):
        write_solved(path, [good, SolvedDeals(good.deals, good.tricks + 1)])
    assert path.read_text() == TEXT
    assert list(path.parent.iterdir()) == [path]
