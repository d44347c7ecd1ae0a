"""`--call-budget` and `--time`, held against a counter inside the game."""

import re
import signal
import time
from pathlib import Path

import harnesser
import pytest
from scripted import run, start

GAMES = Path(__file__).with_name("counted.py")
STONES = f"{GAMES}:Stones"


@pytest.fixture
def steps(tmp_path, monkeypatch):
    counter = tmp_path / "steps"
    counter.touch()
    monkeypatch.setenv("STEPS", str(counter))
    return lambda: counter.stat().st_size


@pytest.mark.parametrize(
    ("game", "mode"),
    [("Stones", "verifier"), ("Stones", "policy"), ("Replayed", "verifier"), ("Forked", "filter")],
)
def test_the_count_is_the_games_own_and_never_passes_the_budget(steps, tmp_path, game, mode):
    for budget in (0, 7, 500, 500, 1500, 1500):
        result = harnesser.synthesize(
            f"{GAMES}:{game}", mode, out=tmp_path / "run", call_budget=budget
        )
        assert result.environment_calls == steps() <= budget
        assert result.status != "exact" and result.stopped == "calls"


@pytest.mark.thorough
def test_a_small_budget_buys_a_harness_and_says_how_thin_the_evidence_is(steps, tmp_path):
    command = ["synth", STONES, "--out", tmp_path / "run", "--call-budget"]
    thin = run(1, *command, 2000)
    assert thin["status"] == "legal" and thin["steps"] > 0
    assert f"calls to the game ran out after {thin['steps']} of 10000" in str(thin["reasons"])
    harness = harnesser.Harness.load(thin["harness"])
    board = "Take up to three stones, as in [2].\nStones left: 2"
    assert harness.legal_actions(board) == ["[1]", "[2]"]

    again = run(1, *command, 2000)
    assert (again["status"], again["steps"]) == ("partial", thin["steps"])
    whole = run(0, *command, 10**6)
    assert whole["environment_calls"] == steps()

    # With nothing left, the stored verdict cannot be checked. It is not vouched for, nor lost.
    unchecked = run(1, *command, 2000)
    assert "before the stored run was checked" in str(unchecked["reasons"])
    assert unchecked["environment_calls"] == whole["environment_calls"] == steps()
    assert run(0, *command, 10**6)["steps"] == whole["steps"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_is_cut_off_has_still_spent_its_calls(steps, tmp_path, ending):
    command = ["synth", STONES, "--game-option=pause=0.001", "--out", tmp_path / "run"]
    process = start(*command, "--call-budget", 3000)
    while process.poll() is None and steps() < 600:
        time.sleep(0.01)
    process.send_signal(ending)
    process.communicate()
    calls = run(1, *command, "--call-budget", 3000)["environment_calls"]
    # One call may have been counted, and then not made.
    assert calls - 1 <= steps() <= calls <= 3000


def test_check_counts_replays(steps):
    checker = harnesser.synthesize(STONES, call_budget=2000).harness
    before = steps()
    result = harnesser.check(f"{GAMES}:Replayed", checker, steps=20, probes=100)
    assert result.environment_calls == steps() - before > 0


@pytest.mark.parametrize("mode", ["verifier", "policy"])
def test_no_call_to_a_slow_game_starts_after_the_time(steps, tmp_path, mode):
    options = ["--mode", mode, "--threads", 1, "--out", tmp_path / "run"]
    result = run(1, "synth", STONES, "--game-option=pause=0.05", "--time", 3, *options)
    assert result["environment_calls"] == steps() <= 3 / 0.05 + 1
    assert result["stopped"] == "time" and re.search("time ran out", str(result["reasons"]))


@pytest.mark.parametrize("strategy", ["thompson", "milo", "autosaddler", "mstar"])
def test_a_built_in_game_keeps_to_the_budget_under_each_strategy(strategy):
    for budget in (50, 3000):
        result = harnesser.synthesize("tictactoe", strategy=strategy, call_budget=budget)
        assert result.environment_calls <= budget and result.stopped == "calls"
