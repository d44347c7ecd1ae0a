"""Synthesis on generated games, confirmed by each game's own list of legal moves."""

import functools
import random
import runpy

import harnesser
import pytest
from random_games.game import RandomGame
from scripted import long, thorough

# Between them: every family, compulsory capture, CRLF, emoji, blank cells and status lines.
VARIANTS = [1, *long(19, 22), *thorough(8, 16, 18, 24, 25, 49, 107)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_harness_lists_exactly_the_legal_moves(variant, tmp_path):
    run = harnesser.synthesize(functools.partial(RandomGame, variant), out=tmp_path / "run")
    game, rng = RandomGame(variant), random.Random(variant)
    assert run.status == "exact", game.describe()
    harness = runpy.run_path(str(tmp_path / "run" / "harness.py"))
    for seed in range(10):
        game.reset(game.num_players, seed)
        done = False
        while not done:
            _, board = game.get_observation()
            legal, every = game.true_legal_actions(), game.all_actions()
            assert len(harness["legal_actions"](board)) == len(legal), board
            for action in legal + rng.sample(every, min(len(every), 30)):
                assert harness["is_legal_action"](board, action) == (action in legal), board
            done, _ = game.step(rng.choice(legal))
