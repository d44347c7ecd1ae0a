"""Folders that release f3ab7d3 wrote open whole, and their verdicts are given anew.

`released/` stands for the folders that users have, so it is never written again.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import harnesser
import pytest

GAME = "heap.py:Heap"
HEAP = "sweep/heap-py-Heap"


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("released"), tmp_path / "copy"))


def tables(folder):
    with closing(sqlite3.connect(f"{folder}/run.db")) as db:
        db.row_factory = sqlite3.Row
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {it: [dict(row) for row in db.execute(f"SELECT * FROM {it}")] for (it,) in names}


@pytest.mark.parametrize("folder", ["model", "policy", HEAP])
def test_an_upgrade_keeps_every_row_and_the_report_doubts_the_verdict(folder):
    before = tables(folder)
    assert "no longer counts" in harnesser.report(folder).path.read_text()
    after = tables(folder)
    for name, rows in before.items():
        assert all(old.items() <= new.items() for old, new in zip(rows, after[name], strict=True))


@pytest.mark.parametrize(
    ("folder", "game", "settings"),
    [("model", "tictactoe", {"trusted": True}), ("policy", GAME, {"mode": "policy"})],
)
def test_a_run_resumes_with_its_tree_and_gets_one_new_verdict(folder, game, settings):
    before, code = tables(folder), Path(folder, "harness.py").read_text()
    run = harnesser.synthesize(game, out=folder, iterations=2, **settings)
    assert "older version" in run.outdated and run.harness.source == code
    assert (len(run.nodes), run.model_calls) == (len(before["nodes"]), len(before["calls"]))

    again = harnesser.synthesize(game, out=folder, iterations=2, **settings)
    assert (again.status, again.outdated) == (run.status, None)
    after = tables(folder)
    assert len(after["runs"]) == 1 and len(after["verdicts"]) == len(before["verdicts"]) + 1
    assert after["verdicts"][-1]["status"] == before["verdicts"][-1]["status"]


def test_an_old_exact_that_is_wrong_goes_back_to_learning(monkeypatch):
    monkeypatch.setenv("HEAP_MOST", "2")
    run = harnesser.synthesize(GAME, out=HEAP)
    assert run.status == "exact" != run.nodes[0].status and len(tables(HEAP)["runs"]) == 1
    assert not run.harness.is_legal_action("Take some stones, as in [2].\nStones left: 9", "[3]")


def test_a_sweeps_rows_are_stale_until_they_are_swept_again():
    rows = harnesser.sweep("tictactoe", "sweep").rows
    assert [(row.id, row.status) for row in rows] == [(GAME, "stale"), ("tictactoe", "exact")]
    assert "older version" in rows[0].cause
    assert len(tables("sweep/tictactoe")["verdicts"]) == 2


def test_an_arenas_matches_are_kept_and_played_again():
    journal = Path("arena/matches.jsonl")
    old = journal.read_text().splitlines()
    assert "no longer count" in harnesser.report("arena").path.read_text()
    standings = harnesser.arena(GAME, ["random", "random"], matches=len(old), out="arena")
    assert "older version" in standings.outdated

    lines = journal.read_text().splitlines()
    assert lines[: len(old)] == old
    keys = [json.loads(line)["key"] for line in lines]
    assert sorted(keys[len(old) :]) == sorted(keys[: len(old)])


def test_a_forge_keeps_every_stage_and_reply_and_its_report_has_the_stored_result():
    before = tables("forge")
    page = harnesser.report("forge").path.read_text()
    after = tables("forge")
    assert (after["stages"], after["calls"]) == (before["stages"], before["calls"])
    result = json.loads(next(it["record"] for it in before["stages"] if it["name"] == "result"))
    names = [it["name"] for it in result["agents"] + result["survivors"]]
    assert len(names) == 8 and all(name in page for name in names)
    assert harnesser.Harness.load("forge/harness.py", trusted=True).legal_actions("") == [
        "[1]",
        "[2]",
        "[3]",
    ]
    assert "matched pair" in harnesser.report("forge/run-1/arena").path.read_text()
