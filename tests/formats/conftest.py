import io

import pytest

from bridge_robot.formats import read_boards, write_boards


@pytest.fixture(scope="session")
def read():
    """Text or bytes as its sound boards and the reports of its damaged ones."""

    def read(content):
        damage = []
        data = content if isinstance(content, bytes) else content.encode()
        return list(read_boards(data, on_damage=damage.append, name="club")), [str(d) for d in damage]

    return read


@pytest.fixture(scope="session")
def one(read):
    def one(content):
        (board,), damage = read(content)
        assert damage == []
        return board

    return one


@pytest.fixture(scope="session")
def written():
    """Boards as the text of a format, and what was lost."""

    def written(boards, kind):
        stream = io.StringIO()
        losses = write_boards(boards, stream, kind)
        return stream.getvalue(), losses

    return written
