import json

import pytest
import yaml
from jsonschema import Draft7Validator

from bridge_robot.games.registry import LAWS
from bridge_robot.language.document import KEYS
from bridge_robot.language.loader import parse_system
from bridge_robot.language.retired_record import RECORD
from bridge_robot.language.source import SYSTEMS, SystemFileError, data_folder

SCHEMA = json.loads((data_folder("grammar") / "system.schema.json").read_text(encoding="utf-8"))
VALIDATOR = Draft7Validator(SCHEMA)


def test_it_is_a_schema_with_the_loaders_keys_and_laws():
    Draft7Validator.check_schema(SCHEMA)
    assert set(SCHEMA["properties"]) == set(KEYS), "grammar/system.schema.json must describe every key"
    assert SCHEMA["properties"]["laws"]["enum"] == list(LAWS)


@pytest.mark.parametrize("loader", [yaml.SafeLoader, yaml.BaseLoader], ids=["typed", "as text"])
def test_it_accepts_every_shipped_file(loader):
    files = sorted(set(SYSTEMS.rglob("*.yaml")) - {RECORD, SYSTEMS / "importing" / "bbsa.yaml"})
    documents = {file: yaml.load(file.read_text(encoding="utf-8"), loader) for file in files}
    assert files
    assert [(f.name, e.message) for f in files for e in VALIDATOR.iter_errors(documents[f])] == []


@pytest.mark.parametrize(
    "text",
    [
        "auction: {}",
        "format: 3",
        "laws: whist",
        "terms: [a, b]",
        "auctions: {opening: [1C, 1D]}",
        "options: {relay: {about: No default}}",
        "options: {relay: {default: on, help: Unknown key}}",
    ],
)
def test_it_refuses_what_the_loader_refuses(text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))
    with pytest.raises(SystemFileError):
        parse_system(text)
