"""The package's own functions and classes."""

import copy
import pickle
import random
import re
import signal
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import harnesser
import pytest
import textarena

ROOT = Path(__file__).parents[2]

TICTACTOE = r"""
import random, re

def legal_actions(board):
    rows = re.findall(r"^ (.) \| (.) \| (.) ?$", board, re.M)[-3:]
    return [f"[{cell}]" for row in rows for cell in row if cell.isdigit()]

def is_legal_action(board, action):
    if action == "explode":
        raise RuntimeError("bang")
    return action in legal_actions(board)

def propose_action(board):
    return random.choice(legal_actions(board))
"""

ALWAYS_ZERO = """
def is_legal_action(board, action): return True
def propose_action(board): return "[0]"
"""


@pytest.fixture
def harness(tmp_path):
    (tmp_path / "harness.py").write_text(TICTACTOE)
    return harnesser.Harness.load(tmp_path / "harness.py", trusted=True)


def opening(name="tictactoe", **options):
    game = harnesser.make(name, **options)
    game.reset(num_players=2, seed=0)
    return game


def counting_game():
    """A class with no importable name, like one from a notebook."""

    class Count:
        num_players = 1

        def __init__(self, last=3):
            self.last = last

        def reset(self, num_players, seed=None):
            self.next = 0
            random.seed(seed)

        def get_observation(self):
            return 0, f"Say [{self.next}]."

        def step(self, action):
            if action != f"[{self.next}]":
                return False, {"invalid_move": "Wrong number."}
            self.next += 1
            return self.next > self.last, {}

        def close(self):
            return None, {}

    return Count


def test_the_example_in_the_docs_runs():
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    names = {}
    exec(example[1], names)
    assert names["info"] == {}
    assert names["run"].harness_path is None


def test_a_built_in_game_has_textarenas_methods():
    game = opening()
    assert game.close()[0] is None
    assert "invalid_move" in game.step("[9]")[1]
    fork = copy.deepcopy(game)
    assert [game.step(f"[{cell}]")[0] for cell in (0, 3, 1, 4, 2)] == [False] * 4 + [True]
    assert game.close()[0] == {0: 1, 1: -1}
    assert fork.step("[9]")[0]
    assert fork.close()[1][0]["invalid_move"]
    assert "pile 1: 17" in opening("nim", piles=[2, 17]).get_observation()[1]


def test_a_harness_has_the_files_functions_as_methods(harness):
    board = opening().get_observation()[1]
    assert harness.source == TICTACTOE
    assert harness.legal_actions(board) == [f"[{cell}]" for cell in range(9)]
    with pytest.raises(harnesser.HarnessError, match="bang"):
        harness.is_legal_action(board, "explode")
    with ThreadPoolExecutor(4) as pool:
        labels = pool.map(lambda cell: harness.is_legal_action(board, f"[{cell}]"), range(20))
        assert list(labels) == [cell < 9 for cell in range(20)]

    def proposals(proposer):
        random.seed(1)
        return [proposer.propose_action(board) for _ in range(20)]

    assert proposals(harness) == proposals(pickle.loads(pickle.dumps(harness)))
    assert len(set(proposals(harness))) > 1


def test_a_game_may_be_a_class_a_factory_or_an_instance():
    count = counting_game()
    harness = harnesser.Harness(ALWAYS_ZERO, trusted=True)
    before = random.getstate()
    for game, options in [(count, {"last": 2}), (lambda: count(), None), (count(), None)]:
        result = harnesser.check(game, harness, steps=50, probes=200, options=options)
        assert result.status == "partial" and result.illegal_proposals and result.false_accepts
        failure = next(c for c in result.counterexamples if c.mistake == "illegal_proposal")
        assert failure.action == "[0]" and failure.board != "Say [0]."
    assert random.getstate() == before


def test_a_textarena_instance_may_have_been_played(harness):
    game = textarena.make("TicTacToe-v0")
    game.reset(num_players=2)
    game.step("[4] a remark")
    game.get_observation()
    result = harnesser.check(game, harnesser.Harness(ALWAYS_ZERO, True), steps=50, probes=200)
    assert result.game == "TicTacToe-v0" and result.counterexamples
    assert not any("a remark" in failure.board for failure in result.counterexamples)
    assert harnesser.check(game, harness, steps=50, probes=200).legal_rate == 1


def test_a_run_on_a_notebook_class_resumes_in_another_process(tmp_path):
    script = (ROOT / "examples/clobber.py").read_text() + textwrap.dedent("""
        import harnesser, sys
        run = harnesser.synthesize(Clobber, out="run", iterations=int(sys.argv[1]))
        print(run.iterations, run.harness_path.read_text() == run.harness.source)
    """)
    # With no budget, the second process can only have its iteration from the first.
    for budget in ("1", "0"):
        command = [sys.executable, "-c", script, budget]
        assert subprocess.check_output(command, cwd=tmp_path, text=True) == "1 True\n"


@pytest.mark.parametrize(
    ("call", "error", "gist"),
    [
        (lambda: harnesser.synthesize("othelo"), harnesser.UsageError, "did you mean `othello`"),
        (lambda: harnesser.synthesize("nim", model=7), harnesser.UsageError, "a model is a name"),
        (lambda: harnesser.synthesize("nim", refiner="llm"), harnesser.UsageError, "--model"),
        (lambda: harnesser.synthesize("nim", seed=-1), harnesser.UsageError, "seed must be"),
        (lambda: harnesser.synthesize("nim", time=-1), harnesser.UsageError, "time must be"),
        (lambda: harnesser.synthesize(7), harnesser.UsageError, "a game is a name"),
        (lambda: harnesser.synthesize(lambda: 1 / 0), harnesser.GameError, "ZeroDivisionError"),
        (lambda: harnesser.synthesize("nim", out=__file__), harnesser.HarnesserError, "test_api"),
        (lambda: harnesser.make("go"), harnesser.UsageError, "built-in games"),
        (lambda: harnesser.Harness.load("absent.py"), harnesser.HarnessError, "absent.py"),
    ],
)
def test_bad_requests_raise_a_specific_exception(call, error, gist):
    with pytest.raises(error, match=gist):
        call()


def test_ctrl_c_stops_a_long_call_while_other_threads_run():
    script = textwrap.dedent(f"""
        import signal, threading, harnesser
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.5, print, ["running"], {{"flush": True}}).start()
        try:
            harnesser.check("tictactoe", harnesser.Harness({TICTACTOE!r}, True), steps=10**9)
        except KeyboardInterrupt:
            print("interrupted")
    """)
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"running\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == b"interrupted\n"
        finally:
            process.kill()
