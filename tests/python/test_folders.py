"""Default folders, and folders that have been damaged."""

import shutil
from pathlib import Path

import pytest
from scripted import run

HEAP = (Path(__file__).with_name("released") / "heap.py").read_text()


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")


def synth(game):
    return Path(run(1, "synth", game, "--call-budget", 2000)["harness"])


def test_games_of_one_name_get_a_folder_each_and_keep_it(tmp_path, monkeypatch):
    for folder, code in [("a", HEAP), ("b", HEAP.replace("Stones left", "Coins left"))]:
        Path(folder).mkdir()
        Path(folder, "heap.py").write_text(code)
    first = synth("a/heap.py:Heap")
    written = first.read_text()
    second = synth("b/heap.py:Heap")
    assert str(first) == "runs/heap-py-Heap-verifier/harness.py" and first.read_text() == written
    assert second.parent != first.parent and second.read_text() != written

    Path("b/heap.py").write_text(HEAP + "# edited\n")
    monkeypatch.chdir(shutil.copytree(".", tmp_path / "copy"))
    assert (synth("./a/../b/heap.py:Heap"), synth("a/heap.py:Heap")) == (second, first)


def test_an_empty_store_is_called_damaged():
    harness = Path(run(1, "synth", "nim", "--call-budget", 0)["harness"])
    harness.with_name("run.db").write_bytes(b"")
    for command in (["synth", "nim"], ["report", harness.parent]):
        assert "run.db is damaged: it is empty" in run(2, *command)
    assert harness.with_name("run.db").read_bytes() == b""


@pytest.mark.parametrize(
    "command",
    [
        "synth nim --iterations",
        "synth nim --in-flight",
        "check nim h.py --steps",
        "arena nim random --tries",
        "sweep nim --out s --jobs",
    ],
)
def test_a_count_of_zero_is_refused_in_plain_words(command):
    assert "expected a whole number from 1 up" in run(2, *command.split(), 0)
