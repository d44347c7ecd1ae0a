"""Learning from a log of play, and checking against one."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import harnesser
import logs
import pandas
import pytest
from scripted import RIGHT, run

COLUMNS = [f"[col {n}]" for n in range(7)]
CHECKER = harnesser.Harness(RIGHT)
ROW = '{"observation": "Go.", "action": "[1]", "legal": true}\n'


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("connect-four", lambda: logs.with_tries("connect-four", 2000, COLUMNS)),
        ("connect-four", lambda: pandas.DataFrame(logs.as_played("connect-four", 2000))),
        ("othello", lambda: logs.with_lists("othello", 2000)),
    ],
    ids=["tries", "legal moves alone", "lists"],
)
def test_two_thousand_rows_give_a_harness_that_is_exact_on_the_live_game(game, rows):
    rows = rows()
    result = harnesser.synthesize(rows)
    assert (result.status, result.refusal_signal, result.environment_calls) == ("fits", "log", 0)
    assert 300 <= result.steps <= 500
    assert ("most specific" in "".join(result.reasons)) == isinstance(rows, pandas.DataFrame)
    assert harnesser.check(game, result).status == "exact"


def test_the_command_resumes_on_a_file_and_starts_afresh_once_it_changes(tmp_path):
    log, out = (
        logs.save(tmp_path / "play.jsonl", logs.with_lists("tictactoe", 300)),
        tmp_path / "run",
    )
    first, again = (run(0, "synth", log, "--out", out) for _ in range(2))
    assert (first["status"], first["stopped"], again["iterations"]) == ("fits", "goal", 1)
    assert run(0, "check", log, first["harness"])["steps"] == 300
    logs.save(log, logs.with_lists("tictactoe", 200))
    assert run(0, "synth", log, "--out", out)["steps"] == 40


def test_held_out_episodes_are_never_learned_from():
    rows = logs.as_played("tictactoe", 400)
    for row in rows:
        row["action"] = "[resign]" if row["episode"] % 5 == 4 else row["action"]
    result = harnesser.synthesize(rows, iterations=3)
    assert result.status == "partial" and all("resign" not in node.code for node in result.nodes)


def test_a_wrong_row_is_shown_with_its_line_and_a_gap_is_no_refusal():
    rows = logs.as_played("tictactoe", 40)
    assert harnesser.check(rows, CHECKER).status == "fits"
    rows[11]["legal"] = False
    result = harnesser.check(rows, CHECKER)
    assert (result.status, result.false_accepts) == ("partial", 1)
    assert f"accepted `{rows[11]['action']}`, which the game refused (line 12)" in str(result)


def test_an_arenas_matches_are_a_log(tmp_path):
    harnesser.arena("tictactoe", ["random", "random"], matches=60, out=tmp_path / "arena")
    result = harnesser.synthesize(tmp_path / "arena/matches.jsonl")
    assert result.status == "fits" and harnesser.check("tictactoe", result).status == "exact"

    released = shutil.copy(Path(__file__).with_name("released") / "arena/matches.jsonl", tmp_path)
    never = harnesser.Harness(
        "def is_legal_action(b, a): return False\ndef propose_action(b): return ''"
    )
    boards = [it.board for it in harnesser.check(released, never).counterexamples]
    assert boards and all(board.count("Stones left") == 1 for board in boards)


SAVED = {
    "a byte-order mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank lines and no last break": lambda text: (
        "\n" + text.replace("\n", "\n  \n").strip()
    ).encode(),
    "flags as text": lambda text: (
        text.replace(": true", ': "TRUE"').replace(": false", ": 0").encode()
    ),
    "empty cells": lambda text: text.replace(
        "}\n", ', "legal_actions": null, "note": 1}\n'
    ).encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how, tmp_path):
    path = logs.save(tmp_path / "é log.JSONL", logs.with_tries("tictactoe", 50, ["[0]", "[4]"]))
    clean = harnesser.check(path, CHECKER)
    path.write_bytes(SAVED[how](path.read_text()))
    saved = harnesser.check(path, CHECKER)
    assert (saved.status, saved.accepted_probes, saved.refused_probes) == (
        "fits",
        clean.accepted_probes,
        clean.refused_probes,
    )


@pytest.mark.parametrize(
    ("line", "gist"),
    [
        (b'{"observation": "Go.", "action": "[1]"}', "no `legal`"),
        (b'{"obs": "Go.", "legal_actions": []}', "no `observation`"),
        (b'{"observation": "Go.", "action": "[1]", "legal": "maybe"}', "true or false"),
        (b'{"observation": "Go.", "legal_actions": "[1]"}', "must be a list"),
        (b'{"observation": "Go.", "act', "middle of a row"),
        (b"{'observation': 'Go.'}", "not JSON"),
        (b'{"observation": "\xe9"}', "not UTF-8"),
        (b"[{}]", "one row on each line"),
    ],
)
def test_a_bad_row_gets_its_line_number(line, gist, tmp_path):
    (tmp_path / "bad.jsonl").write_bytes(2 * ROW.encode() + line)
    with pytest.raises(harnesser.UsageError, match=f"bad.jsonl, line 3: .*{gist}"):
        harnesser.synthesize(tmp_path / "bad.jsonl")


def test_what_a_log_cannot_do_is_refused(tmp_path):
    rows = logs.as_played("nim", 30)
    with (tmp_path / "vast.jsonl").open("wb") as file:
        file.truncate(5 << 30)
    for call, gist in [
        (lambda: harnesser.synthesize(tmp_path / "vast.jsonl"), "past the limit of 4 GiB"),
        (lambda: harnesser.synthesize(rows[:3]), "3 positions"),
        (lambda: harnesser.synthesize([*rows, "[0 1]"]), "row 31"),
        (lambda: harnesser.synthesize(rows, mode="policy"), "needs a live game"),
        (lambda: harnesser.arena(rows, ["random"]), "needs a live game"),
    ]:
        with pytest.raises(harnesser.UsageError, match=gist):
            call()


@pytest.mark.thorough
def test_a_long_log_takes_little_more_memory_than_its_own_size(tmp_path):
    def peak(count):
        log = logs.save(tmp_path / f"{count}.jsonl", logs.with_lists("connect-four", count))
        code = f"""import harnesser
assert harnesser.synthesize({json.dumps(str(log))}).status == "fits"
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])"""
        return 1024 * int(subprocess.check_output([sys.executable, "-c", code])), log.stat().st_size

    (small, _), (large, size) = peak(2000), peak(100_000)
    assert large - small < size
