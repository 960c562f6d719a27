import pytest
from click.testing import CliRunner

from bridge_robot.commands import group
from bridge_robot.language.catalogue import shipped_names
from bridge_robot.language.loader import parse_among


@pytest.mark.parametrize("name", shipped_names())
def test_each_system_passes_its_own_examples(name):
    result = CliRunner().invoke(group, ["test", name], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_a_file_that_borrows_leaves_the_borrowed_examples_behind():
    texts = {
        "mine.yaml": "include: [borrowed.yaml]",
        "borrowed.yaml": "tested_in: sayc\ninclude: [theirs.yaml]\nexamples: KQ73.A84.AJ5.T62 P",
        "theirs.yaml": "examples: KQ73.A84.AJ5.T62 1C",
    }
    assert [each.place.file.name for each in parse_among(texts, "mine.yaml").examples] == ["borrowed.yaml"]
