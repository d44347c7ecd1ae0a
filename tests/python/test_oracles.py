"""The oracles agree with TextArena, their judge finds faults, and `exact` has their word."""

import csv
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from oracles import ORACLES, OracleError, harness_of, judge, rows_of

RESULTS = Path(__file__).parents[2] / "results"
PUBLISHED = RESULTS / "autoharness-145"
ROWS = rows_of(PUBLISHED)
FIRST_ID = {row["family"]: row["id"] for row in reversed(ROWS)}


def skip_if_unparsable(family):
    if sys.version_info < (3, 12) and family in ("Checkers", "Chess", "ReverseTicTacToe"):
        pytest.skip("TextArena's source for it needs Python 3.12")


@pytest.mark.parametrize("family", sorted(ORACLES))
def test_an_oracle_agrees_with_the_real_game(family):
    skip_if_unparsable(family)
    found = judge(FIRST_ID[family], None, steps=60)
    assert found.legal and found.illegal


def test_a_wrong_label_is_the_oracles_fault(monkeypatch):
    careless = replace(ORACLES["Nim"], label=lambda at: {"[0 1]": True, "[1 1]": False})
    monkeypatch.setitem(ORACLES, "Nim", careless)
    with pytest.raises(OracleError, match=r"'\[1 1\]' is not illegal"):
        judge("Nim-v0", None, steps=5)


def nim_moves(board):
    piles = dict(re.findall(r"pile (\d): (\d)", board))
    return [f"[{pile} {n + 1}]" for pile, size in piles.items() for n in range(int(size))]


def padded_moves(board):
    return [move.replace(" ", "  ") for move in nim_moves(board)]


NIM = {"is_legal_action": lambda board, it: it in nim_moves(board), "legal_actions": nim_moves}
NIM_FAULTS = {
    "false_rejects": {"is_legal_action": lambda board, it: it in nim_moves(board)[:-1]},
    "false_accepts": {"is_legal_action": lambda board, it: it in [*nim_moves(board), "[1 0]"]},
    "exceptions": {"is_legal_action": lambda board, it: nim_moves(board).index(it) >= 0},
    "illegal_entries": {"legal_actions": lambda board: [*nim_moves(board), "[3 1]"]},
    "repeated_moves": {"legal_actions": lambda board: nim_moves(board) + padded_moves(board)[:1]},
    "missing_moves": {"legal_actions": lambda board: nim_moves(board)[1:]},
}


def test_a_right_harness_passes_whatever_spelling_it_lists():
    assert not judge("Nim-v0", NIM, steps=100).errors
    assert not judge("Nim-v0", NIM | {"legal_actions": padded_moves}, steps=100).errors


@pytest.mark.parametrize("kind", NIM_FAULTS)
def test_the_judge_names_each_kind_of_fault(kind):
    assert set(judge("Nim-v0", NIM | NIM_FAULTS[kind], steps=100).errors) == {kind}


@pytest.mark.parametrize(
    ("game_id", "pattern", "kind"),
    [
        ("IteratedTwoThirdsAverage-v0", r"\[(100|\d?\d)\]", "false_rejects"),
        ("ColonelBlotto-v0-large", r"\[[A-E]50\]", "false_rejects"),
        ("PigDice-v0", r"\[ *(roll|hold) *\]", "false_accepts"),
    ],
)
def test_the_judge_catches_a_narrow_and_a_lax_syntax(game_id, pattern, kind):
    harness = {"is_legal_action": lambda board, action: bool(re.fullmatch(pattern, action))}
    assert set(judge(game_id, harness, steps=300).errors) == {kind}


def test_the_script_judges_a_sweeps_exact_ids(tmp_path):
    lines = ["id,family,status", "Nim-v0,Nim,exact", "Nim-v0-large,Nim,legal", "Tic,Toe,exact"]
    (tmp_path / "rows.csv").write_text("\n".join(lines))
    (tmp_path / "Nim-v0").mkdir()
    (tmp_path / "Nim-v0" / "harness.py").write_text("is_legal_action = lambda board, action: True")
    command = [sys.executable, RESULTS / "oracles.py", tmp_path, "--steps", "20"]
    assert subprocess.run(command, capture_output=True).returncode == 1
    rows = list(csv.DictReader((tmp_path / "oracles.csv").read_text("utf-8").splitlines()))
    assert [(it["id"], it["status"]) for it in rows] == [("Nim-v0", "wrong"), ("Tic", "no oracle")]
    assert rows[0]["false_accepts"] == rows[0]["illegal"] != "0"


@pytest.mark.parametrize(
    "row", [row for row in ROWS if row["status"] == "exact"], ids=lambda row: row["id"]
)
def test_a_published_exact_harness_has_its_oracles_word(row):
    assert row["family"] in ORACLES
    skip_if_unparsable(row["family"])
    assert judge(row["id"], harness_of(PUBLISHED, row["id"]), steps=80).examples == {}
