import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party test data beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the ../shared test data is not beside this clone")
    return folder


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    os.environ["BRIDGE_ROBOT_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def broken_solver(monkeypatch, tmp_path):
    """An endplay that is installed, but whose library does not load."""
    (tmp_path / "endplay").mkdir()
    (tmp_path / "endplay" / "__init__.py").write_text("raise OSError('wrong ELF class')")
    monkeypatch.syspath_prepend(tmp_path)
    for name in [name for name in sys.modules if name.startswith("endplay")]:
        monkeypatch.delitem(sys.modules, name)
