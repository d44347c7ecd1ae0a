"""Games whose example shows little of their notation are exact, and right by their own rules."""

import json
import subprocess
import sys

import harnesser
import pytest
from cases import narrow_syntax
from cases.narrow_syntax import Auction, Boxed, Discard, Gene, Halves, LosesItsState
from cases.spiel_breakthrough import Breakthrough
from judge import judge
from scripted import long, thorough


@pytest.mark.parametrize(
    "game", [Boxed, *long(Gene, Discard, Halves), *thorough(Auction, LosesItsState, Breakthrough)]
)
def test_the_harness_is_exact_and_right(game, tmp_path):
    run = harnesser.synthesize(game, out=tmp_path)
    assert run.status == "exact", run.reasons
    assert judge(game(), tmp_path / "harness.py", positions=120)[:3] == []


@pytest.mark.thorough
def test_a_crash_is_reported_and_not_learned(tmp_path):
    command = [sys.executable, "-m", "harnesser", "synth", f"{narrow_syntax.__file__}:Buggy"]
    done = subprocess.run([*command, "--json", "--out", tmp_path], capture_output=True, text=True)
    assert done.stdout, done.stderr
    result = json.loads(done.stdout)
    assert result["status"] != "exact"
    assert {it["action"].strip() for it in result["crashes"]} == {"[door 7]"}
    for crash in result["crashes"]:
        assert "KeyError" in crash["error"] and "narrow_syntax.py" in crash["traceback"]

    game, harness = narrow_syntax.Buggy(), harnesser.Harness.load(tmp_path / "harness.py")
    game.reset(1, 0)
    board = game.get_observation()[1]
    doors = [n for n in range(12) if harness.is_legal_action(board, f"[door {n}]")]
    assert doors == list(range(1, 10))
