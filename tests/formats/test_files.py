import io
import json
import subprocess
import sys
from itertools import islice

import pytest
from click.testing import CliRunner

from bridge_robot.commands.convert import command
from bridge_robot.formats import FORMATS, BoardFileError, DamagedBoardError, read_boards, replacing

DEAL = "N:AKJ84.Q72.K5.T63 .KJT95.AQ862.J74 QT73.A4.J93.AK52 9652.863.T74.Q98"
PBN = f'[Event "Cup"]\n[Board "2"]\n[Deal "{DEAL}"]\n\n'
RECORD = {"board": 2, "dealer": "E", "vul": "ns", "deal": DEAL, "auction": "1H X P 2H P 2S P 4S P P P"}


class Endless(io.RawIOBase):
    def __init__(self, start, repeated):
        self.next, self.repeated = start, repeated * (30_000 // len(repeated))

    def read(self, size):
        chunk, self.next = self.next, self.repeated
        return chunk


def convert(*arguments, **options):
    return CliRunner().invoke(command, [str(argument) for argument in arguments], **options)


def test_every_spelling_of_the_shared_board_is_the_same(shared):
    files = list((shared / "formats/same-board").iterdir())
    assert files
    for file in files:
        record = json.loads(convert(file, "--to", "json").stdout)
        assert {key: record[key] for key in RECORD} == RECORD, file.name


@pytest.mark.parametrize(
    ("name", "count"), [("bbo-robots.lin", 8), ("championship.pbn", 2), ("short.pbn", 1)]
)
def test_public_files_are_read_whole_and_survive_each_format(shared, written, name, count):
    def table(board):
        return (
            board.number,
            board.conditions,
            board.hands,
            board.players,
            board.calls,
            board.play,
            board.tricks,
        )

    boards = list(read_boards(shared / "formats/public" / name))
    assert len(boards) == count
    assert all(b.deal and b.contract and b.play and b.tricks and all(b.players) for b in boards)
    for kind in FORMATS:
        text, losses = written(boards, kind)
        same = list(map(table, read_boards(text))) == list(map(table, boards))
        # short.pbn names a declarer that its auction does not lead to, which LIN cannot say.
        assert same != (name == "short.pbn" and any("contract" in loss for loss in losses))


def test_every_kind_of_source(tmp_path):
    path = tmp_path / "wrong-suffix.lin"
    path.write_text(PBN)
    sources = [
        path,
        str(path),
        PBN,
        PBN.replace("\n", ""),
        PBN.encode(),
        io.StringIO(PBN),
        io.BytesIO(PBN.encode()),
    ]
    assert [str(board.deal) for source in sources for board in read_boards(source)] == [DEAL] * 7


@pytest.mark.parametrize("kind", FORMATS)
def test_boards_stream(written, one, kind):
    text = written([one(PBN)], kind)[0].encode()
    assert len(list(islice(read_boards(Endless(text, text)), 500))) == 500


@pytest.mark.parametrize(
    ("start", "repeated", "what"),
    [
        (PBN, "x", "line"),
        (PBN, '[Note "1:a"]\n', "board"),
        (PBN + "{", "words\n", "board"),
        ("md|1|", "nt|chat|\n", "board"),
        ("md|1|nt|", "chat\n", "board"),
    ],
)
def test_limits(start, repeated, what):
    with pytest.raises(BoardFileError, match=f"<stream>:[0-9]+: the {what} is longer than the limit"):
        list(read_boards(Endless(start.encode(), repeated.encode())))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n", "is not PBN, LIN"),
        (b"% PBN 2.1\n", "holds no boards"),
        ("no-such-file.pbn", "cannot read no-such-file.pbn: No such file"),
        (".", "cannot read ."),
    ],
)
def test_files_that_cannot_be_read(source, message):
    with pytest.raises(BoardFileError, match=message):
        list(read_boards(source))


def test_damage_is_raised_if_nobody_listens():
    with pytest.raises(DamagedBoardError) as caught:
        list(read_boards(PBN.replace("AKJ", "AK"), name="club.pbn"))
    assert (caught.value.file, caught.value.line) == ("club.pbn", 3)


def test_json_lines(read):
    question = {"id": 7, "hand": "QT73.A4.J93.AK52", "auction": ["1H"], "dealer": "E"}
    lines = [json.dumps(RECORD), "{oops", json.dumps(RECORD | {"players": 3}), "", json.dumps(question)]
    (full, asked), damage = read("\n".join(lines))
    assert asked.hands == (None, None, full.hands[2], None)
    assert damage[0].startswith("club:2: the line is not JSON")
    assert damage[1] == "club:3: 'players' must be an object, not '3'"


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "boards.pbn"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as stream:
        stream.write("new")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    with pytest.raises(BoardFileError, match="cannot write"), replacing(tmp_path / "no" / "file"):
        pass


def test_replacing_follows_a_link_and_keeps_the_mode(tmp_path):
    path, link = tmp_path / "file", tmp_path / "link"
    path.touch(mode=0o600)
    link.symlink_to(path)
    with replacing(link) as stream:
        stream.write("new")
    assert (path.read_text(), path.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o600, True)


def test_convert_says_what_it_dropped_and_what_was_damaged():
    result = convert("-", "--to", "LIN", input=PBN + PBN.replace("AKJ", "AK") + PBN)
    assert (result.exit_code, result.stdout.count("md|4SQT73")) == (1, 2)
    assert ":7: board 2: the hand" in result.stderr
    assert "Dropped from 2 boards: the Event tag" in result.stderr


def test_convert_takes_the_format_from_the_output(tmp_path):
    assert convert("-", "-o", tmp_path / "out.LIN", input=PBN).exit_code == 0
    assert (tmp_path / "out.LIN").read_text().startswith("qx|o2|")
    assert convert("-", input=PBN).exit_code == 2


@pytest.mark.parametrize("content", [PBN + PBN.replace("AKJ", "AK"), PBN.replace("AKJ", "AK")])
def test_convert_never_overwrites_damaged_boards(tmp_path, content):
    path = tmp_path / "club.pbn"
    path.write_text(content)
    assert "is unchanged" in str(convert(path, "-o", path).exception)
    assert path.read_text() == content


def test_importing_loads_no_format():
    code = "import sys, bridge_robot.formats; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "bridge_robot.formats.pbn", "bridge_robot.formats.lin"} & set(loaded.split())


def test_json_as_other_tools_save_it(read):
    clean = read(json.dumps(RECORD) + "\n" + json.dumps(RECORD))
    assert len(clean[0]) == 2
    assert read("```json\n" + json.dumps([RECORD, RECORD | {"board": 2.0}]) + "\n```") == clean
