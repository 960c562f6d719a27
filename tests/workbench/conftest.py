import pytest
from workbench_helpers import SMALL, TIMID


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working directory, with small.yaml and timid.yaml in it."""
    (tmp_path / "small.yaml").write_text(SMALL)
    (tmp_path / "timid.yaml").write_text(TIMID)
    monkeypatch.chdir(tmp_path)
    return tmp_path
