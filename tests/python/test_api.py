"""The package's own functions and classes."""

import copy
import pickle
import random
import signal
import subprocess
import sys
import textwrap
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import harnesser
import pytest
import textarena
from harnesser._pickling import unpickled
from harnesser._request import describe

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


def test_the_stubs_match_the_module_and_everything_public_has_a_docstring():
    command = [sys.executable, "-m", "mypy.stubtest", "--mypy-config-file", "pyproject.toml"]
    done = subprocess.run([*command, "harnesser._native"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    for name in set(harnesser.__all__) - {"__version__"}:
        public = getattr(harnesser, name)
        assert public.__doc__ and not public.__doc__.startswith(f"{name}("), name
        methods = [it for key, it in vars(public).items() if callable(it) and key[0] != "_"]
        assert all(method.__doc__ for method in methods), name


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


@pytest.mark.thorough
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


def test_an_exception_carries_the_users_own_traceback(harness):
    class Faulty(counting_game()):
        def get_observation(self):
            return 0, self.describe()

        def describe(self):
            return {}["board"]

    with pytest.raises(harnesser.GameError) as raised:
        harnesser.synthesize(Faulty)
    cause = raised.value.__cause__
    assert isinstance(cause, KeyError) and str(cause) == "'board'"
    lines = [(frame.name, frame.line) for frame in traceback.extract_tb(cause.__traceback__)]
    assert lines == [
        ("get_observation", "return 0, self.describe()"),
        ("describe", 'return {}["board"]'),
    ]

    with pytest.raises(harnesser.HarnessError) as raised:
        harness.is_legal_action("", "explode")
    assert type(raised.value.__cause__) is RuntimeError
    assert 'raise RuntimeError("bang")' in "".join(traceback.format_exception(raised.value))
    with pytest.raises(harnesser.HarnessError) as raised:
        harnesser.PolicyAgent(harnesser.Harness("\ndef broken(:", trusted=True))
    assert "def broken(:" in "".join(traceback.format_exception(raised.value.__cause__))


def test_results_become_tables_and_survive_pickling(capfd):
    run = harnesser.synthesize("tictactoe", progress=True)
    assert "node 0: exact" in capfd.readouterr().err
    assert run.harness_path is None and "harness.py" not in str(run)
    assert run.to_pandas()[["status", "steps"]].values.tolist() == [["exact", 10_000]]
    assert run.to_pandas("nodes").code.tolist() == [run.harness.source]
    assert "board" in run.to_pandas("counterexamples").columns
    with pytest.raises(harnesser.UsageError, match="summary, counterexamples, crashes, nodes"):
        run.to_pandas("tree")
    assert pickle.loads(pickle.dumps(run)).to_html() == run.to_html()

    standings = harnesser.arena("tictactoe", {"learned": run, "search": "mcts:5"}, matches=4)
    table = standings.to_pandas().set_index("name")
    assert table.reward_low["search"] == standings.agents[1].reward.low
    assert standings.to_pandas("pairs").win_rate[0] == standings.pairs[0].wins / 4
    assert capfd.readouterr() == ("", "")


def test_a_notebook_class_shares_the_global_generator_and_keeps_its_identity():
    cell = {"__name__": "__main__"}
    exec("from random import choice\nclass Deal:\n def step(self): return choice(range(999))", cell)
    sent = describe(cell["Deal"], None).pickled
    random.seed(5)
    dealt = unpickled(sent.payload, [])().step()
    random.seed(5)
    assert dealt == random.choice(range(999))
    copy.deepcopy(cell["Deal"]())
    assert describe(cell["Deal"], None).pickled.identity == sent.identity


def test_a_function_that_is_defined_again_plays_again(tmp_path):
    def matches_after(definition):
        cell = {"__name__": "cell"}
        exec(definition, cell)
        harnesser.arena("guess-the-number", cell["agent"], matches=1, out=tmp_path)
        return (tmp_path / "matches.jsonl").read_text().count("\n")

    plain = "def agent(board): return '[3]'"
    by_global = "import functools\nGUESS = 3\n@functools.cache\n"
    by_global += "def agent(board): return next(f'[{GUESS}]' for _ in board)"
    definitions = [
        plain,
        f"\n\n{plain}",
        plain.replace("3", "4"),
        by_global,
        by_global.replace("3", "4"),
    ]
    assert [matches_after(it) for it in definitions] == [1, 1, 2, 3, 4]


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
        (lambda: harnesser.synthesize("nim", time="60"), harnesser.UsageError, "time must be"),
        (lambda: harnesser.synthesize("nim", hide=[1]), harnesser.UsageError, "list of strings"),
        (lambda: harnesser.synthesize("a.ipynb:Game"), harnesser.UsageError, "is a notebook"),
        (lambda: harnesser.check("nim", ALWAYS_ZERO), harnesser.UsageError, "looks like code"),
        (lambda: harnesser.report(ROOT / "docs"), harnesser.StoreError, "holds no run"),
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
