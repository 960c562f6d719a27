import gc
import pickle
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, is_dataclass, replace
from pathlib import Path

import pytest

from bridge_robot.language import cache, codec, document, loader, parser, sharing
from bridge_robot.language.files import read_source
from bridge_robot.language.loader import load_system, parse_system
from bridge_robot.language.source import SYSTEMS, SourceFile, SystemFileError

PARENT = "auctions:\n  opening: |\n    1H  12+ hcp, 5+ H : Major\n"
CHILD = "extends: parent.yaml\nauctions:\n  opening: |\n    1NT  15-17 hcp : Notrump [first]\n"


def names(system):
    return [rule.name for table in system.tables for rule in table.rules]


def spelt_out(value):
    if isinstance(value, SourceFile):
        return value, value.text
    if is_dataclass(value) and not isinstance(value, type):
        return type(value), [spelt_out(getattr(value, each.name)) for each in fields(value)]
    if isinstance(value, dict | tuple | list):
        return type(value), list(map(spelt_out, value.items() if isinstance(value, dict) else value))
    return str if isinstance(value, str) else type(value), value


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def child(write):
    write(PARENT, "parent.yaml")
    return write(CHILD)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BRIDGE_ROBOT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def load_anew(monkeypatch):
    """As a new process would."""

    def load(path):
        monkeypatch.setattr(sharing, "_alive", weakref.WeakValueDictionary())
        monkeypatch.setattr(sharing, "_kept", {})
        monkeypatch.setattr(loader, "_document", getattr(loader._document, "__wrapped__", loader._document))
        parser._parser.cache_clear()
        return load_system(path)

    return load


def test_shipped_files_come_back_from_the_codec_as_they_were():
    for path in [
        SYSTEMS / "prelude.yaml",
        *SYSTEMS.glob("*/system.yaml"),
        *SYSTEMS.glob("leads/*.yaml"),
        *SYSTEMS.glob("*/valuation.yaml"),
    ]:
        file = read_source(path)
        parsed = document.parse_document(file)
        assert spelt_out(codec.decode(codec.encode(parsed, file), file)) == spelt_out(parsed), path


def test_a_shipped_system_comes_back_whole(folder, load_anew, monkeypatch):
    first = load_anew("elwell")
    monkeypatch.setattr(loader, "_system", None)
    assert spelt_out(load_anew("elwell")) == spelt_out(first)


def test_the_codec_builds_nothing_but_syntax():
    with pytest.raises(TypeError):
        codec.encode([print])
    with pytest.raises(KeyError):
        codec.decode(codec.encode(["1"]).replace(b'"list"', b'"eval"'))


def test_only_the_file_that_changed_is_parsed(child, write, folder, load_anew, monkeypatch):
    first, parsed, parse = load_anew(child), [], document.parse_document
    monkeypatch.setattr(document, "parse_document", lambda file: parsed.append(file.path) or parse(file))
    assert spelt_out(load_anew(child)) == spelt_out(first)
    assert parsed == []
    write(CHILD.replace("Notrump", "Flat"))
    monkeypatch.setattr(parser.Lark, "__init__", None)
    assert names(load_anew(child)) == ["Flat", "Major"]
    assert parsed == [Path(child)]


def test_an_edit_that_breaks_another_file_is_noticed(child, write, folder, load_anew):
    write("terms: |\n  good = 12+ hcp\n" + PARENT.replace("12+ hcp", "good"), "parent.yaml")
    load_anew(child)
    write(CHILD + "terms: |\n  good(suit) = 3+ suit\n")
    with pytest.raises(SystemFileError, match=r"parent.yaml:5.*takes 1 argument"):
        load_anew(child)


class Bomb:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Major", b"Minor")]
)
def test_a_damaged_cache_costs_only_time(child, folder, load_anew, damage):
    load_anew(child)
    for entry in folder.iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert names(load_anew(child)) == ["Notrump", "Major"]


def test_a_planted_pickle_is_not_run(child, folder, load_anew, monkeypatch, tmp_path):
    with monkeypatch.context() as planting:
        planting.setattr(cache, "encode", lambda *_: pickle.dumps(Bomb(tmp_path / "ran")))
        load_anew(child)
    assert len(list(folder.iterdir())) == 7
    assert names(load_anew(child)) == ["Notrump", "Major"]
    assert not (tmp_path / "ran").exists()


def test_a_cache_that_cannot_be_written_costs_only_time(child, load_anew, monkeypatch):
    monkeypatch.setenv("BRIDGE_ROBOT_CACHE", f"{child}/not a folder")
    assert names(load_anew(child)) == ["Notrump", "Major"]


def test_the_cache_is_bounded(child, folder, load_anew, monkeypatch):
    monkeypatch.setattr(cache, "MAX_ENTRIES", 2)
    load_anew(child)
    assert len(list(folder.iterdir())) == 2


def test_a_system_is_one_object_until_a_file_changes(child, write):
    first = load_system(child)
    assert load_system(child) is first
    write(PARENT.replace("Major", "Suit"), "parent.yaml")
    assert names(load_system(child)) == ["Notrump", "Suit"]
    write(PARENT, "parent.yaml")
    assert load_system(child) is first


def test_only_so_many_systems_are_kept_alive(write):
    systems = [weakref.ref(load_system(write(PARENT, f"{n}.yaml"))) for n in range(sharing.MAX_KEPT + 2)]
    gc.collect()
    assert [system() is not None for system in systems] == [False] * 2 + [True] * sharing.MAX_KEPT


WORKER = """
import pickle, sys
for data in pickle.load(sys.stdin.buffer):
    system = pickle.loads(data)
    system.derived[int] = system.derived.get(int, 0) + 1
    print(system.tables[0].rules[1].name, system.derived[int])
    del system
"""


def test_a_worker_needs_no_files_and_keeps_what_it_derived(child, tmp_path):
    system = load_system(child)
    system.derived[int] = 100
    (tmp_path / "parent.yaml").unlink()
    chunks = pickle.dumps([pickle.dumps(system)] * 2)
    worker = subprocess.run([sys.executable, "-c", WORKER], input=chunks, capture_output=True, check=True)
    assert worker.stdout.split() == [b"Major", b"1", b"Major", b"2"]


def test_unpickling_gives_the_same_system_but_not_for_an_altered_copy(child):
    for system in (load_system(child), parse_system(PARENT)):
        assert pickle.loads(pickle.dumps(system)) is system
        assert pickle.loads(pickle.dumps(replace(system, name="other"))).name == "other"


def test_threads_that_load_at_once_get_one_system(write, folder):
    rules = "".join(f"    1H  {n}+ hcp, 5+ H : Rule {n}\n" for n in range(40))
    path, interval = write(PARENT + rules), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            (system,) = set(pool.map(load_system, [path] * 8))
    finally:
        sys.setswitchinterval(interval)
    assert names(system) == ["Major", *(f"Rule {n}" for n in range(40))]
