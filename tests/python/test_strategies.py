"""Each strategy from end to end, with fixture replies. Their rules are tested in Rust."""

import re
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path

import harnesser
import pytest
from model_server import error
from scripted import RIGHT, TRUTH, current_code, failures, file, long, patch, run, start

FICKLE = f"{Path(__file__).with_name('fickle.py')}:Fickle"
#: What each strategy's report must show, once it has gone far enough.
STRUCTURES = {
    "greedy": [],
    "best-of-n": [],
    "milo": ["Islands", "Rejected children", "orchestrator&#x27;s moves", "graft island 0 onto"],
    "autosaddler": ["capability: loop", "steering: added rule", "Lesson:", "mind the lines"],
    "mstar": ["The pool", "recent turns", "retrieves similar turns", "SQLite table"],
}
STRATEGIES = [*long("greedy", "best-of-n"), "milo", "autosaddler", "mstar"]
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
ADVICE = "Complete a line if you can."


def stored(folder, query):
    with closing(sqlite3.connect(folder / "run.db")) as database:
        return database.execute(query).fetchall()


def move(prompt):
    """The worst free cell, or the best if the prompt has the advice."""
    cells = [cell for row in TRUTH["ROW"].findall(prompt)[-3:] for cell in row]
    free = [cell for cell in cells if cell.isdigit()]

    def worth(cell):
        others = [{cells[int(it)] for it in line} - {cell} for line in LINES if cell in line]
        return sum(len(marks) == 1 for marks in others), len(others)

    return f"[{(max if ADVICE in prompt else min)(free, key=worth)}]"


def answer(request):
    """Its first edits change the loop, and the later ones give the advice."""
    prompt = request.prompt
    if "It is your turn" in prompt:
        return move(prompt)
    if "Diagnosis:" in prompt:
        return "Diagnosis: one island lags.\ngraft 0 1"
    if "starts with `Lesson:`" in prompt:
        return "Lesson: mind the lines."
    code, mark = current_code(prompt), f"Try {len(prompt)}."
    name = "AGENT_SETTINGS" if "Change code." in prompt else "AGENT_INSTRUCTIONS"
    old = re.search(rf"^{name} = .*", code, re.M)[0]
    new = old.replace("}", f', "window": {9000 + len(prompt)}}}')
    new = new if new != old else f'{old[:-1]} {ADVICE} {mark}"'
    edit = file(code.replace(old, new)) if "written anew" in prompt else patch(old, new)
    return f"Intent: help it see lines.\n{edit}"


@pytest.fixture
def agent_run(server, tmp_path):
    """The command, and the same from Python."""
    server.answer, checker, out = answer, tmp_path / "checker.py", tmp_path / "run"
    checker.write_text(RIGHT)
    asked = {"model": server.model("openai"), "checker": checker, "out": out, "tasks": 4}
    words = [word for key, value in asked.items() for word in (f"--{key}", value)]
    return (
        ["synth", "tictactoe", "--mode", "agent", "--trust", "--in-flight", 1, *words],
        lambda **more: harnesser.synthesize(
            "tictactoe", "agent", trusted=True, in_flight=1, **asked | more
        ),
    )


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_inducer_searches_from_the_command_line_and_resumes_in_python(strategy, tmp_path):
    process = start("synth", FICKLE, "--strategy", strategy, "--iterations", 3, "--out", tmp_path)
    next(line for line in process.stderr if line.startswith("node 0: scored"))
    process.kill()
    process.communicate()
    before = stored(tmp_path, "SELECT * FROM events")

    result = harnesser.synthesize(FICKLE, out=tmp_path, strategy=strategy, iterations=3)
    assert stored(tmp_path, "SELECT * FROM events")[: len(before)] == before
    assert (result.status, result.iterations, result.steps > 0) == ("partial", 3, True)
    assert all(node.refiner.startswith("induce") for node in result.nodes)
    issued = stored(tmp_path, "SELECT node FROM events WHERE kind = 'issued'")
    assert (set(issued) == {(None,)}) == (strategy in ("best-of-n", "milo", "mstar"))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_model_evolves_an_agent_and_a_kill_costs_one_call(strategy, agent_run, server, tmp_path):
    (command, synthesize), reached, killed = agent_run, threading.Event(), threading.Event()
    iterations = {"milo": 17, "autosaddler": 4}.get(strategy, 5)

    def answer_until_killed(request):
        if len(server.requests) == 25:
            reached.set()
            killed.wait(60)
        return answer(request)

    server.answer = answer_until_killed
    process = start(*command, "--strategy", strategy, "--iterations", iterations)
    assert reached.wait(60)
    process.kill()
    process.communicate()
    killed.set()

    result = synthesize(strategy=strategy, iterations=iterations)
    assert result.model_calls == len(server.requests) - 1
    assert ADVICE in result.harness.source and result.rewards.beats_random
    assert any("help it see lines" in node.summary for node in result.nodes)
    for page in (result.to_html(), harnesser.report(tmp_path / "run").path.read_text()):
        assert [part for part in STRUCTURES[strategy] if part not in page] == []
    assert "a match." in page


def test_mstar_is_shown_three_failures_and_gets_three_repairs_for_a_patch(agent_run, server):
    crashing = patch("    def read(self, board: str) -> str:", "    def read(self):")
    replies = [file(RIGHT), crashing, "No idea.", "None."]
    server.answer = lambda it: move(it.prompt) if "your turn" in it.prompt else replies.pop(0)
    result = agent_run[1](strategy="mstar", iterations=4, tasks=3)
    asked = [prompt for prompt in server.prompts if "your turn" not in prompt]
    assert (len(asked), len(failures(asked[0])), result.failed_iterations) == (4, 3, 1)
    assert "the harness made" in failures(asked[0])[0].feedback and "AgentMemory" in asked[0]
    assert "give one patch" in asked[1] and "AgentMemory.read raised TypeError" in asked[2]


def test_play_stops_within_the_token_budget_and_leaves_some_for_the_verdict(agent_run, tmp_path):
    result = run(1, *agent_run[0], "--strategy", "milo", "--token-budget", 40_000)
    assert (result["stopped"], result["tokens"]) == ("tokens", 40_000)
    spent = stored(tmp_path / "run", "SELECT count(*) FROM calls GROUP BY purpose ORDER BY purpose")
    assert spent == [(28,), (12,)] and "the budget ran out" in result["reasons"][0]


def test_a_harness_that_overflows_the_player_loses_and_the_search_goes_on(agent_run, server):
    too_long = error("openai", 400, "maximum context length", "context_length_exceeded")
    server.answer = lambda it: too_long if "On and on." in it.prompt else move(it.prompt)
    wordy = harnesser.Harness(RIGHT + "AGENT_INSTRUCTIONS = 'On and on.'\n")
    result = agent_run[1](checker=wordy, refiner="induce", tasks=1)
    assert (result.nodes[0].code, result.nodes[0].score) == (wordy.source, 0)
    assert (len(result.nodes), result.status) == (3, "legal")


def test_a_checker_that_does_not_load_starts_no_run(agent_run, tmp_path):
    with pytest.raises(harnesser.HarnessError, match="defines no function is_legal_action$"):
        agent_run[1](checker=harnesser.Harness("import math"))
    assert not (tmp_path / "run").exists()


def test_islands_may_mix_an_inducer_a_command_and_a_function(tmp_path):
    wrong = "def is_legal_action(b, a): return {}\ndef propose_action(b): return '[0]'\n"
    script = tmp_path / "writer.py"
    script.write_text(f"print({wrong.format(True)!r})")

    def writer(prompt):
        return wrong.format(False)

    mutators = ["induce:wide", f"command:{sys.executable} {script}", writer]
    result = harnesser.synthesize(
        FICKLE, strategy="milo", mutators=mutators, iterations=3, trusted=True
    )
    assert [(node.refiner.split(":")[0], node.labels) for node in result.nodes] == [
        ("induce", ["island 0"]),
        ("command", ["island 1"]),
        ("function", ["island 2"]),
    ]


@pytest.mark.long
def test_an_agent_needs_only_a_player_since_the_inducer_learns_its_checker():
    result = harnesser.synthesize("guess-the-number", "agent", player=lambda _: "[1]", tasks=2)
    assert [node.refiner for node in result.nodes] == ["seed"] * 3
    assert (result.status, result.stopped, result.rewards.matches) == ("legal", "exhausted", 30)


def test_the_call_budget_cuts_the_inducer_short_and_a_larger_one_carries_on(tmp_path):
    command = ["synth", "frozen-lake", "--threads", 1, "--out", tmp_path, "--call-budget"]
    assert run(1, *command, 1)["iterations"] == 0
    result = run(1, "synth", FICKLE, "--out", tmp_path / "fickle", "--call-budget", 4000)
    assert result["stopped"] == "calls" and result["iterations"] > 0
    assert run(0, *command, 10**6)["status"] == "exact"
