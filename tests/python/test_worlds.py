"""The generated worlds are fair games. Nothing here runs synthesis."""

import copy
import os
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from near_misses import near_misses
from worlds.game import World
from worlds.renderings import RENDERINGS
from worlds.set_aside import SET_ASIDE

VARIANTS = range(3, 9)


def positions(game, episodes):
    for seed in range(episodes):
        rng, done = Random(seed), False
        game.reset(1, seed)
        while not done:
            yield game
            done, info = game.step(rng.choice(game.oracle()))
            assert not info


def transcript(variant):
    return [(it.get_observation(), it.oracle()) for it in positions(World(variant), 1)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_oracle_agrees_with_step(variant):
    rng = Random(0)
    for game in positions(World(variant), 1):
        legal, text = game.oracle(), game.get_observation()[1]
        assert len(set(legal)) == len(legal)
        formed = [rng.choice(it) for it in game.all_actions().values()]
        for action in [*formed, *near_misses(rng.choice(legal), formed, text, rng, 3)]:
            _, info = pickle.loads(pickle.dumps(game)).step(action)
            assert (not info) == game.allows(action.strip()) == (action.strip() in legal)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_verb_is_accepted_and_refused_and_the_text_decides(variant):
    seen, accepted, refused, count = {}, Counter(), Counter(), 0
    for game in positions(World(variant), 4):
        legal, count = set(game.oracle()), count + 1
        assert seen.setdefault(game.get_observation(), legal) == legal
        for verb, actions in game.all_actions().items():
            accepted[verb] += not legal.isdisjoint(actions)
            refused[verb] += not legal.issuperset(actions)
    assert count >= 80
    assert min(*accepted.values(), *refused.values()) >= 10


@pytest.mark.parametrize("rendering", [*RENDERINGS, *SET_ASIDE])
def test_a_change_to_any_field_shows(rendering):
    """Random play seldom meets two states that differ in one field, so these are made."""
    for variant in VARIANTS[1:3]:
        game, rng = World(variant, rendering), Random(0)
        game.reset(1, 0)
        schema, world = game.rules.schema, game.world
        changes = [(it, f.name, schema.draw(world, it, f, rng)) for it, f in schema.slots(world)]
        if schema.placed:
            changes += [(it, "cell", world.walls[0]) for it in world.standing]
            changes += [(world, "walls", world.walls[1:]), (world, "size", (8, 8))]
        text = game.get_observation()
        for thing, name, value in changes:
            old = getattr(thing, name)
            setattr(thing, name, value)
            shows = game.get_observation() != text
            setattr(thing, name, old)
            assert shows == (value != old), (variant, name)


@pytest.mark.parametrize("variant", VARIANTS[1:3])
def test_the_rule_is_the_same_under_each_rendering(variant):
    first, *others = (
        [it.oracle() for it in positions(World(variant, name), 1)]
        for name in (*RENDERINGS, *SET_ASIDE)
    )
    assert all(it == first for it in others)


def test_a_variant_repeats_in_another_process():
    script = "from test_worlds import transcript; print(ascii(transcript(5)))"
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parent,
        env=os.environ | {"PYTHONHASHSEED": "1"},
        text=True,
    )
    assert printed.strip() == ascii(transcript(5))


def test_a_copy_plays_on_by_itself():
    game = World(5)
    game.reset(1, 0)
    twin, before, action = copy.deepcopy(game), game.get_observation(), game.oracle()[0]
    twin.step(action)
    assert game.get_observation() == before
    game.step(action)
    assert game.get_observation() == twin.get_observation()


def test_variants_differ_in_move_lists_and_draw_nothing_that_is_set_aside():
    games = [World(it) for it in VARIANTS]
    assert {hasattr(it, "legal_actions") for it in games} == {True, False}
    assert {it.rendering for it in games} <= set(RENDERINGS)
    with pytest.raises(ValueError, match="rendering must be one of"):
        World(5, "semaphore")
