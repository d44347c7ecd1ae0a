"""The generator of random games is itself sound."""

import copy
import subprocess
import sys
from random import Random

import pytest
from random_games import game as entry
from random_games.game import TURN_LIMIT, RandomGame
from random_games.variant import FAMILIES

VARIANTS = range(120)


def positions(variant, seed):
    """Plays a random game, yielding it before each move and once more at the end."""
    game, rng = RandomGame(variant), Random(seed)
    game.reset(game.num_players, seed)
    done = False
    while not done:
        yield game
        done, info = game.step(rng.choice(game.true_legal_actions()))
        assert not info, game.describe()
    yield game


@pytest.mark.parametrize("variant", VARIANTS)
def test_listed_moves_are_accepted_and_others_refused(variant):
    rng, actions = Random(0), RandomGame(variant).all_actions()
    assert len(set(actions)) == len(actions)
    for turn, game in enumerate(positions(variant, seed=0)):
        legal = game.true_legal_actions()
        assert len(set(legal)) == len(legal) and set(legal) <= set(actions)
        if turn % 10:
            continue
        for action in rng.sample(legal, min(len(legal), 3)):
            assert not copy.deepcopy(game).step(action)[1], action
        fork = copy.deepcopy(game)
        for action in {*actions, "", "[]", "nonsense"} - set(legal):
            assert fork.step(action)[1]["invalid_move"], action
        assert fork.true_legal_actions() == legal
    assert turn <= TURN_LIMIT
    assert sorted(game.close()[0]) == list(range(game.num_players))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_latest_drawing_fixes_what_is_legal(variant):
    seen = {}
    for seed in range(4):
        for game in positions(variant, seed):
            player = game.state.player
            drawing = game.variant.rules.show(game.state, player)
            assert drawing in game.get_observation()[1].replace("\r\n", "\n")
            if legal := set(game.true_legal_actions()):
                assert seen.setdefault((player, drawing), legal) == legal, game.describe()


def test_the_variants_cover_every_family():
    assert {type(RandomGame(variant).variant.rules) for variant in VARIANTS} == set(FAMILIES)


def test_a_seed_repeats_in_another_process_that_loads_the_file_by_path(tmp_path):
    script = f"""
import runpy
RandomGame = runpy.run_path({entry.__file__!r})["RandomGame"]
for variant in range(40):
    game = RandomGame(variant=str(variant))
    game.reset(game.num_players, seed=5)
    while actions := game.true_legal_actions():
        game.step(actions[-1])
    print(ascii([game.describe(), game.get_observation(), game.close()]))
"""

    def transcript(hash_seed):
        command, env = [sys.executable, "-c", script], {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True)

    first = transcript("1")
    assert len(first.splitlines()) == 40 and first == transcript("2")
