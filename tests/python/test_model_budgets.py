"""What a run pays for, and what it keeps when it is cut off. The replies are fixtures."""

import itertools
import signal
import sqlite3
import threading
import time
from contextlib import closing

import pytest
from model_server import KEY, error
from scripted import ALWAYS_FOUR, PROSE, RIGHT, file, numbered, run, start

LEAKY_GAME = """
import os

class Leaky:
    num_players = 1

    def reset(self, num_players, seed=None):
        pass

    def get_observation(self):
        return 0, f"Say [1]. {os.environ.get('OPENAI_API_KEY')}"

    def step(self, action):
        return (True, {}) if action == "[1]" else (False, {"invalid_move": "No."})
"""


@pytest.fixture
def synth(server, tmp_path):
    """The command, whose server gives new wrong code each time."""
    versions = itertools.count()
    server.answer = lambda request: numbered(next(versions))
    model = server.model("openai", "input_price=1000", "output_price=1000")
    return [
        "synth",
        "tictactoe",
        "--refiner",
        "llm",
        "--trust",
        "--out",
        tmp_path / "run",
        "--model",
        model,
    ]


def stored(tmp_path, query):
    with closing(sqlite3.connect(tmp_path / "run" / "run.db")) as database:
        return database.execute(query).fetchall()


def stall(server, after, answer=None):
    """Lets so many more calls through, and then sets the event that it returns."""
    usual, calls, stalled = server.answer, itertools.count(), threading.Event()

    def stalling(request):
        if next(calls) < after:
            return usual(request)
        stalled.set()
        return answer or (server.closing.wait() and PROSE)

    server.answer = stalling
    return stalled


def test_junk_spends_the_budget_and_ends_the_run(server, synth, tmp_path):
    server.answer_in_turn(PROSE)
    result = run(1, *synth, "--token-budget", 9500)
    assert (result["stopped"], result["tokens"], len(server.requests)) == ("tokens", 10_000, 10)
    assert result["iterations"] == result["failed_iterations"] > 0
    assert "holds no code" in result["reasons"][-1] and (tmp_path / "run" / "harness.py").exists()
    assert run(1, *synth, "--token-budget", 9500)["tokens"] == 1000 * len(server.requests) == 10_000


def test_a_child_that_took_the_last_of_the_budget_is_scored_and_kept(server, synth):
    server.answer_in_turn(file(ALWAYS_FOUR), file(RIGHT))
    assert run(0, *synth, "--token-budget", 1001)["tokens"] == 2000


def test_refinements_overlap_and_the_budget_counts_those_in_flight(server, synth, tmp_path):
    usual, together = server.answer, threading.Barrier(2, timeout=60)

    def answer(request):
        if len(server.requests) in (2, 3) and not answer.met:
            together.wait()
            answer.met = True
        return usual(request)

    answer.met, server.answer = False, answer
    result = run(1, *synth, "--cost-budget", 6.5)
    assert answer.met and (result["stopped"], result["cost"]) == ("cost", 7)
    assert len(server.requests) == 7 == stored(tmp_path, "SELECT count(*) FROM nodes")[0][0]


def test_time_ends_a_call_that_never_returns(server, synth):
    stall(server, 0)
    result = run(1, *synth, "--time", 2)
    assert (result["stopped"], result["tokens"]) == (
        "time",
        -(-len(server.prompts[0].encode()) // 4),
    )


def test_a_killed_run_pays_for_nothing_twice(server, synth, tmp_path):
    server.answer_in_turn(numbered(0), PROSE, PROSE)
    stalled = stall(server, 3)
    process = start(*synth, "--in-flight", 1)
    assert stalled.wait(60)
    process.kill()
    process.communicate()
    assert stored(tmp_path, "SELECT prompt FROM calls") == [(it,) for it in server.prompts]
    assert stored(tmp_path, "SELECT reply FROM calls") == [
        (numbered(0),),
        (PROSE,),
        (PROSE,),
        (None,),
    ]

    # The last two arguments name the model: without one, the stored replies are all there is.
    assert run(1, *synth[:-2])["stopped"] == "exhausted"
    server.answer_in_turn(numbered(1))
    result = run(1, *synth[:-1], server.model("gemini"), "--iterations", 2)
    assert (len(server.requests), result["tokens"]) == (5, 4000)
    assert "could not be used" in server.prompts[4]


def test_replies_behind_an_unanswered_call_are_used_and_the_run_replays(server, synth, tmp_path):
    run(1, *synth, "--iterations", 3)
    usual, stalled = server.answer, stall(server, 0)
    process = start(*synth, "--iterations", 7)
    assert stalled.wait(60)
    while len(server.requests) < 7:
        time.sleep(0.01)
    process.kill()
    process.communicate()
    # As if the last three had been answered just before the end.
    with closing(sqlite3.connect(tmp_path / "run" / "run.db")) as database, database:
        answer = "ending = 'text', input_tokens = 1, output_tokens = 1, reply = ?"
        for late in (4, 5, 6):
            database.execute(f"UPDATE calls SET {answer} WHERE iteration = ?", [usual(None), late])
    assert run(1, *synth[:-2])["iterations"] == 6
    server.answer = usual
    result = run(1, *synth, "--iterations", 7)
    assert (result["iterations"], len(server.requests)) == (7, 8)

    nodes = "SELECT node, code FROM nodes JOIN events ON event = id ORDER BY id"
    run(
        1,
        "synth",
        "tictactoe",
        "--replay",
        tmp_path / "run",
        "--trust",
        "--out",
        tmp_path / "again/run",
    )
    assert stored(tmp_path / "again", nodes) == stored(tmp_path, nodes)


@pytest.mark.parametrize(
    "answer",
    [
        error("openai", 429, "later", None, {"retry-after": "3600"}),
        file(ALWAYS_FOUR.replace("return True", "while True: pass")),
        None,
    ],
)
def test_ctrl_c_stops_a_wait_or_a_spinning_candidate(server, synth, answer, tmp_path):
    usual, stalled = server.answer, stall(server, 1, answer)
    process = start(*synth)
    assert stalled.wait(60)
    time.sleep(0.3)  # For the wait or the spinning to begin.
    process.send_signal(signal.SIGINT)
    assert "the same command resumes" in process.communicate(timeout=5)[1]
    assert process.returncode == 130
    assert "# version 0" in (tmp_path / "run" / "harness.py").read_text()
    server.answer = usual
    assert run(1, *synth, "--iterations", 3)["iterations"] == 3


def test_a_key_that_stops_working_keeps_the_run_and_is_stored_nowhere(server, synth, tmp_path):
    (tmp_path / "leaky.py").write_text(LEAKY_GAME)
    synth[1] = f"{tmp_path}/leaky.py:Leaky"
    telling = ALWAYS_FOUR.replace('"[4]"', "str(__import__('os').environ)") + f"# {KEY}\n"
    server.answer_in_turn(file(telling), error("openai", 401, f"{KEY} was revoked"))
    message = run(2, *synth)
    assert "[key] was revoked. The key was refused: check OPENAI_API_KEY" in message
    assert "the same command resumes" in message and "environ({})" in server.prompts[1]
    server.answer_in_turn(PROSE)
    assert run(1, *synth, "--iterations", 2)["failed_iterations"] == 1
    files = [path.read_bytes().decode("latin-1") for path in (tmp_path / "run").iterdir()]
    assert len(files) >= 3 and not any(KEY in text for text in [message, *server.prompts, *files])


def test_a_sweep_takes_a_model_and_stops_when_that_fails(server, tmp_path):
    sweep = [
        "sweep",
        "tictactoe",
        "nim",
        "--paper",
        "--trust",
        "--out",
        tmp_path,
        "--token-budget",
        1,
    ]
    assert "there is no key" in run(2, *sweep, "--model", "openai:any,key_variable=UNSET")
    assert "Check the model's name" in run(
        2, *sweep, "--model", "openai:absent", "--base-url", server.url
    )
    server.answer_in_turn(file(ALWAYS_FOUR))
    rows = run(1, *sweep, "--model", server.model())["rows"]
    assert [(row["status"], row["tokens"]) for row in rows] == [("partial", 1000)] * 2
    assert ",tokens," in (tmp_path / "rows.csv").read_text()
