"""Synthesis on real TextArena games, confirmed by TextArena itself and not by our scorer."""

import copy
import itertools
import random
import runpy

import harnesser
import pytest
import textarena
from oracles import judge
from scripted import long, thorough


def squares(size):
    return [f"{file}{rank}" for file in "abcdefgh"[:size] for rank in range(1, size + 1)]


def from_to(size, separator):
    return [f"[{a}{separator}{b}]" for a, b in itertools.product(squares(size), repeat=2)]


# Every action in each game's syntax, and some past its edges.
ACTIONS = {
    "TicTacToe-v0": [f"[{cell}]" for cell in range(11)],
    "ConnectFour-v0": [f"[col {column}]" for column in range(9)],
    "Othello-v0": [f"[{row}, {column}]" for row in range(9) for column in range(9)],
    "Breakthrough-v0": from_to(8, ""),
    "Alquerque-v0": from_to(6, " "),
    "Crusade-v0": from_to(8, " "),
    "LinesOfAction-v0": from_to(8, ""),
    "Nim-v0": [f"[{pile} {count}]" for pile in range(5) for count in range(8)],
}
GAMES = [
    "ConnectFour-v0",
    *long("Othello-v0", "Breakthrough-v0", "Nim-v0"),
    *thorough("TicTacToe-v0", "Alquerque-v0"),
]
UNSOLVED = [pytest.mark.thorough, pytest.mark.xfail(reason="it ends `legal`, and not `exact`")]
GAMES += long("Crusade-v0", "LinesOfAction-v0", marks=UNSOLVED)
POSITIONS = 150


def accepts(env, action):
    fork = copy.deepcopy(env)
    while hasattr(fork, "env"):
        fork = fork.env
    fork.state.error_count = 0
    fork.step(action)
    return fork.state.error_count == 0


def all_accepted(env, actions):
    """The same as `accepts` on each, but with a new copy only after an accepted action."""
    accepted, fork = set(), None
    for action in actions:
        fork = fork or copy.deepcopy(env)
        fork.state.error_count = 0
        fork.step(action)
        if fork.state.error_count == 0:
            accepted.add(action)
            fork = None
    return accepted


@pytest.mark.parametrize("game", GAMES)
def test_the_harness_agrees_with_the_untouched_game(game, tmp_path):
    run = harnesser.synthesize(game, out=tmp_path / "run")
    assert run.status == "exact"
    harness = runpy.run_path(str(tmp_path / "run" / "harness.py"))
    rng, done, verdicts = random.Random(0), True, set()
    for position in range(POSITIONS):
        if done:
            env = textarena.make(game)
            env.reset(num_players=2, seed=position)
        _, board = env.get_observation()
        listed = harness["legal_actions"](board)
        assert accepts(env, harness["propose_action"](board))
        if accepts(env, "[nonsense]"):
            assert harness["is_legal_action"](board, "[nonsense]")
        elif position % 10 == 0:
            assert sorted(listed) == sorted(all_accepted(env, ACTIONS[game]))

        move = rng.choice(listed)
        respelled = [move.upper(), move.replace(" ", ""), move.replace(" ", "  ")]
        for action in [move, *respelled, *rng.sample(ACTIONS[game], 5)]:
            verdicts.add(accepted := accepts(env, action))
            assert harness["is_legal_action"](board, action) is accepted, (board, action)

        # Leave refused moves and chatter in the history, as real players do.
        if position % 7 == 3 and not accepts(env, "[99 99]") and env.state.error_count == 0:
            move = "[99 99]"
        elif position % 7 == 5 and accepts(env, chatty := f"Hmm [tricky].\nI play {move}"):
            move = chatty
        done, _ = env.step(move)
    assert verdicts == {True, False}


@pytest.mark.thorough
def test_a_guess_that_the_game_echoes_as_typed_cannot_be_repeated():
    run = harnesser.synthesize("Mastermind-v0-hard")
    assert run.status == "exact"
    env = textarena.make("Mastermind-v0-hard")
    env.reset(num_players=1, seed=0)
    env.get_observation()
    env.step("[1 8  6 2]")
    _, board = env.get_observation()
    assert not accepts(env, "[1 8 6 2]")
    assert not run.harness.is_legal_action(board, "[1 8 6 2]")
    assert run.harness.is_legal_action(board, "[1 8 6 3]")


@pytest.mark.thorough
def test_a_board_that_seldom_changes_goes_before_one_plotted_from_past_moves(tmp_path):
    game = "MemoryGame-v0-hard"
    assert harnesser.synthesize(game, out=tmp_path).status == "exact"
    assert judge(game, runpy.run_path(str(tmp_path / "harness.py")), steps=600).examples == {}


@pytest.mark.thorough
def test_hanoi_is_learned_for_all_its_disks(tmp_path):
    """The game also plays a string of moves in part before it refuses, which spoils a copy."""
    game = "TowerOfHanoi-v0-hardcore"
    assert harnesser.synthesize(game, out=tmp_path).status == "exact"
    assert judge(game, runpy.run_path(str(tmp_path / "harness.py")), steps=600).examples == {}
