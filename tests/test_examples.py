import pytest
from click.testing import CliRunner

from bridge_robot.commands import group
from bridge_robot.language.catalogue import shipped_names


@pytest.mark.parametrize("name", shipped_names())
def test_each_system_passes_its_own_examples(name):
    result = CliRunner().invoke(group, ["test", name], catch_exceptions=False)
    assert result.exit_code == 0, result.output
