"""Policies learned with no model, each kind held to a truth worked out here."""

import functools
import operator
import random
import re
import runpy

import harnesser
import pytest
import textarena
from scripted import long


def learn(game, folder, **settings):
    run = harnesser.synthesize(game, mode="policy", out=folder, **settings)
    assert run.status == "legal" and run.rewards.beats_random, str(run)
    random.seed(0)
    return runpy.run_path(str(run.harness_path))["propose_action"]


def replayed(name, history):
    """The player to move and the observation, or None and the rewards."""
    game, done = harnesser.make(name), False
    game.reset(num_players=2, seed=0)
    for action in history:
        done, info = game.step(action)
        assert not info.get("invalid_move"), history
    return (None, game.close()[0]) if done else game.get_observation()


def test_tic_tac_toe_is_never_lost_whatever_the_opponent_does(tmp_path):
    policy = learn("tictactoe", tmp_path, iterations=1)

    def worst(seat, history):
        player, seen = replayed("tictactoe", history)
        if player is None:
            return seen[seat]
        free = [f"[{cell}]" for cell in range(9) if f"[{cell}]" not in history]
        actions = [policy(seen)] if player == seat else free
        return min(worst(seat, [*history, action]) for action in actions)

    assert [worst(seat, []) for seat in (0, 1)] == [0, 0]


@pytest.mark.long
def test_nim_is_played_to_a_nim_sum_of_zero(tmp_path):
    policy, won = learn("nim", tmp_path, iterations=1), 0
    for seed in range(40):
        rng, piles = random.Random(seed), [3, 4, 5]
        history = []
        for pile in rng.sample(range(3), 2):
            history.append(f"[{pile} {(taken := rng.randint(1, piles[pile]))}]")
            piles[pile] -= taken
        if functools.reduce(operator.xor, piles):
            pile, taken = map(int, re.findall(r"\d+", policy(replayed("nim", history)[1])))
            piles[pile] -= taken
            assert functools.reduce(operator.xor, piles) == 0
            won += 1
    assert won > 20


@pytest.mark.parametrize(
    ("game", "most_moves"),
    [("GuessTheNumber-v0", 5), *long(("FrozenLake-v0", 12), ("TowerOfHanoi-v0", 7))],
)
def test_a_puzzle_is_solved_without_wasting_moves(game, most_moves, tmp_path):
    policy = learn(game, tmp_path, iterations=1)
    for seed in range(5):
        env = textarena.make(game)
        env.reset(num_players=1, seed=seed)
        assert any(env.step(policy(env.get_observation()[1]))[0] for _ in range(most_moves))
        assert env.close()[0] == {0: 1}


class Umbrella:
    """Nothing that a move does can be foreseen, but the forecast tells which move pays."""

    num_players = 1

    def reset(self, num_players, seed=None):
        self.rng, self.days, self.right = random.Random(seed), 0, 0
        self.forecast = self.rng.randrange(10)

    def get_observation(self):
        return 0, f"Answer [take] or [leave].\nForecast: {self.forecast}"

    def step(self, action):
        if action not in ("[take]", "[leave]"):
            return False, {"invalid_move": "Take it or leave it."}
        self.right += (action == "[take]") == (self.forecast > 6)
        self.days, self.forecast = self.days + 1, self.rng.randrange(10)
        return self.days == 8, {}

    def close(self):
        return {0: self.right / 8}, {}


@pytest.mark.thorough
def test_where_there_is_no_model_a_scoring_rule_finds_the_threshold(tmp_path):
    policy = learn(Umbrella, tmp_path, iterations=1)
    actions = [policy(f"Answer [take] or [leave].\nForecast: {day}") for day in range(10)]
    assert actions == ["[leave]"] * 7 + ["[take]"] * 3
