"""What a checker costs in calls to the game, and what a small budget buys."""

import random
import runpy
from pathlib import Path

import harnesser
import pytest
from counted import Stones
from judge import Listed, judge

STONES = f"{Path(__file__).with_name('counted.py')}:Stones"


def wrong_lists(game, path, positions=500):
    """The positions of random play at which the harness's list is not the simulator's."""
    harness, rng, wrong, done = runpy.run_path(str(path)), random.Random(0), [], True
    env = harnesser.make(game)
    for _ in range(positions):
        if done:
            env.reset(env.num_players, rng.getrandbits(30))
        board, legal = env.get_observation()[1], env.legal_actions()
        if sorted(harness["legal_actions"](board)) != sorted(legal):
            wrong.append(board)
        done, _ = env.step(rng.choice(legal))
    return wrong


@pytest.mark.parametrize(
    ("game", "most"),
    [("tictactoe", 1000), ("connect-four", 1000), ("nim", 1000), ("breakthrough", 5000)],
)
def test_a_simple_game_is_learned_from_few_calls(tmp_path, game, most):
    run = harnesser.synthesize(game, out=tmp_path)
    assert run.status == "exact" and run.learning_calls <= most < run.environment_calls
    assert not wrong_lists(game, run.harness_path)
    assert harnesser.synthesize(game, out=tmp_path).learning_calls == run.learning_calls


@pytest.mark.parametrize(
    ("game", "budget"), [("tictactoe", 200), ("connect-four", 1000), ("nim", 500)]
)
def test_a_small_budget_buys_a_right_harness(tmp_path, game, budget):
    run = harnesser.synthesize(game, out=tmp_path, call_budget=budget)
    assert run.status == "legal" and run.environment_calls <= budget
    assert not wrong_lists(game, run.harness_path)


def test_a_larger_budget_in_the_same_folder_does_as_well_as_a_new_run(tmp_path):
    first = harnesser.synthesize("connect-four", out=tmp_path, call_budget=60)
    assert wrong_lists("connect-four", first.harness_path) if first.nodes else first.steps == 0
    second = harnesser.synthesize("connect-four", out=tmp_path, call_budget=1500)
    assert not wrong_lists("connect-four", second.harness_path)


def test_a_python_game_is_learned_within_a_budget_by_its_own_count(tmp_path, monkeypatch):
    counter = tmp_path / "steps"
    counter.touch()
    monkeypatch.setenv("STEPS", str(counter))
    run = harnesser.synthesize(STONES, out=tmp_path / "run", call_budget=500)
    assert run.learning_calls < counter.stat().st_size <= 500
    game = Stones()
    assert not judge(Listed(game, lambda: ["[1]", "[2]", "[3]"][: game.left]), run.harness_path)


class Toll:
    """One purse in 300 is empty, which a first try seldom meets."""

    num_players = 1

    def reset(self, num_players, seed=None):
        self.turn, self.rng = 0, random.Random(seed)
        self.coins = 5

    def get_observation(self):
        return 0, f"Say [pay] or [wait].\nCoins: {self.coins}"

    def oracle(self):
        return ["[wait]"] + ["[pay]"] * (self.coins > 0)

    def step(self, action):
        if action not in self.oracle():
            return False, {"invalid_move": "You cannot."}
        self.turn, self.coins = self.turn + 1, self.rng.randrange(300)
        return self.turn == 5, {}

    def close(self):
        return {0: 0}, {}


def test_search_mends_a_first_try_that_fails_and_counts_its_verdict_as_learning(tmp_path):
    run = harnesser.synthesize(Toll, out=tmp_path)
    assert run.status == "exact" and run.nodes[0].status != "exact"
    assert run.learning_calls > 8000
    assert run.harness.legal_actions("Say [pay] or [wait].\nCoins: 0") == ["[wait]"]


def test_a_board_of_nineteen_rows_is_read_whole_at_the_first_try(tmp_path):
    size = {"num_rows": 19, "num_cols": 19}
    run = harnesser.synthesize("connect-four", options=size, out=tmp_path)
    assert run.status == "exact" and "19 rows of 19 cells" in run.harness.source
