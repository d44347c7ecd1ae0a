"""A stored result counts only for the game and the harness that earned it."""

import json
import shutil
from pathlib import Path

import harnesser
import pytest

GAME = "tuned.py:Heap"
BOARD = "Take some stones, as in [2].\nStones left: 12"
RUN = Path("sweep/tuned-py-Heap")


def set_rules(folder=Path(), **rules):
    (folder / "rules.json").write_text(json.dumps({"most": 3, **rules}))


def furnish(folder):
    shutil.copy(Path(__file__).with_name("tuned.py"), folder)
    set_rules(folder)


@pytest.fixture
def here(tmp_path, monkeypatch):
    furnish(tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    folder = tmp_path_factory.mktemp("swept")
    furnish(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        (row,) = harnesser.sweep(GAME, "sweep").rows
    assert row.status == "exact"
    return folder, row


@pytest.fixture
def row(swept, tmp_path, monkeypatch):
    """The row of an exact run. The run and its game have been moved since."""
    monkeypatch.chdir(shutil.copytree(swept[0], tmp_path / "moved"))
    return swept[1]


def resume(game=GAME, out=RUN):
    """Learns nothing, so it is `exact` only by what the folder holds."""
    return harnesser.synthesize(game, out=out, iterations=0)


def test_resuming_costs_a_short_check(row):
    run = resume()
    assert (run.status, run.outdated, run.probes) == ("exact", None, row.probes)
    assert 0 < run.environment_calls - row.environment_calls < row.environment_calls / 10


def test_a_changed_data_file_is_learned_again_and_the_old_run_is_kept(row):
    old = (RUN / "harness.py").read_text()
    set_rules(most=4)
    run = harnesser.synthesize(GAME, out=RUN)
    assert run.status == "exact" and "rules.json" in run.outdated
    assert [run.harness.is_legal_action(BOARD, it) for it in ("[4]", "[5]")] == [True, False]

    set_rules(most=3)
    run = resume()
    assert (run.status, run.harness.source) == ("exact", old)


def test_a_data_file_counts_even_where_no_replay_shows_the_change(row):
    set_rules(unread=1)
    run = resume()
    assert run.status != "exact" and "rules.json" in run.outdated


@pytest.mark.parametrize(("most", "gist"), [("2", "refuses `[3]`"), ("4", "accepts `[4]`")])
def test_a_rule_that_changes_with_no_file_is_caught(row, monkeypatch, most, gist):
    monkeypatch.setenv("HEAP_MOST", most)
    run = resume()
    assert run.status != "exact" and gist in run.outdated


def test_luck_is_not_taken_for_a_change_nor_a_change_for_luck(here, monkeypatch):
    game = "tuned.py:Unseeded"
    assert harnesser.synthesize(game, out="run").status == "exact"
    run = resume(game, "run")
    assert (run.status, run.outdated) == ("exact", None)
    monkeypatch.setenv("HEAP_MOST", "2")
    run = resume(game, "run")
    assert run.status != "exact" and "makes mistakes" in run.outdated


def test_a_sweep_keeps_a_row_only_while_its_game_is_the_same(row, monkeypatch):
    assert harnesser.sweep(GAME, "sweep").rows == [row]
    monkeypatch.setenv("HEAP_MOST", "2")
    again = harnesser.sweep(GAME, "sweep")
    assert again.rows[0].status == "exact"
    assert not again.harnesses[GAME].is_legal_action(BOARD, "[3]")


def test_nothing_vouches_for_an_edited_harness(row):
    file = RUN / "harness.py"
    judged = file.read_text()
    edited = judged + "\n\ndef is_legal_action(board, action):\n    return True\n"
    file.write_text(edited)
    assert "harness.py is not the code" in harnesser.report(RUN).path.read_text()

    other = harnesser.sweep("absent.py:Game", "sweep")
    assert (other.rows[0].status, other.rows[0].paper_legal) == ("stale", False)
    assert not other.harnesses

    again = harnesser.sweep(GAME, "sweep")
    assert again.rows[0].status == "error" and "harness.py" in again.rows[0].cause
    assert not again.harnesses and file.read_text() == edited

    file.write_text(judged)
    assert harnesser.sweep(GAME, "sweep").rows[0].status == "exact"


def play(game=GAME):
    """Why any stored match did not count, and how many matches the folder then holds."""
    standings = harnesser.arena(game, ["random", "random"], matches=6, out="arena")
    return standings.outdated, len(standings.transcripts.read_text().splitlines())


def test_an_arena_plays_again_while_a_data_file_differs(here):
    assert play() == play() == (None, 6)
    set_rules(most=4)
    why, stored = play()
    assert "rules.json" in why and stored == 12
    assert play() == (None, 12)
    set_rules(most=3)
    assert play() == (None, 12)


@pytest.mark.parametrize(
    ("variable", "gist"), [("HEAP_MOST", "refuses `[3]`"), ("HEAP_PRIZE", "ends differently")]
)
def test_an_arena_plays_again_if_its_matches_would_go_otherwise(here, monkeypatch, variable, gist):
    play()
    monkeypatch.setenv(variable, "2")
    why, stored = play()
    assert gist in why and stored == 12


def test_an_arena_keeps_the_matches_of_a_game_whose_seeds_do_not_repeat(here):
    assert play("tuned.py:Unseeded") == play("tuned.py:Unseeded") == (None, 6)
