"""Synthesis on generated notations, judged by each game's own rule."""

import functools
import pickle
import random

import harnesser
import pytest
from judge import judge
from near_misses import near_misses
from notations.game import Notation
from scripted import long, thorough

VARIANTS = range(4)
#: The first shows a list with a single JSON object in it. In the second, a lookup in a line with
#: one number fits nearly as well as the true rule. The third has a name before a string.
HARD = thorough(1178, 2082, 2161)
#: Their names have capitals, and may be written in any case.
CAPITALS = [2066, *thorough(2050)]


@pytest.fixture(scope="module")
def learn(tmp_path_factory):
    """Whether a variant is called exact, and if so the judge's first objections."""

    @functools.cache
    def outcome(variant):
        out = tmp_path_factory.mktemp("notation")
        run = harnesser.synthesize(Notation, options={"variant": variant}, out=out, time=120)
        is_exact = run.status == "exact"
        return is_exact, judge(Notation(variant), out / "harness.py")[:3] if is_exact else []

    return outcome


@pytest.mark.parametrize("variant", [*long(*VARIANTS), *thorough(4, 5, 6, 7), *HARD, *CAPITALS])
def test_no_notation_is_wrongly_exact(learn, variant):
    assert learn(variant)[1] == []


@pytest.mark.long
def test_most_notations_are_rightly_exact(learn):
    missed = [it for it in VARIANTS if learn(it) != (True, [])]
    assert len(missed) < len(VARIANTS) / 2, missed


def after(game, action):
    copy = pickle.loads(pickle.dumps(game))
    return copy.step(action)[1], copy.get_observation()


def test_a_generated_game_accepts_its_oracle_and_plays_a_respelling_as_its_move():
    for variant in range(100):
        game, rng = Notation(variant), random.Random(variant)
        game.reset(1, variant)
        legal, features = game.oracle(), game.variant.features
        assert len(legal) > 1 and all(game.spelling(it) == it for it in legal), variant
        assert game.allows(legal[-1].swapcase()) == (
            features["case"] == "lenient" or legal[-1] == legal[-1].swapcase()
        ), variant
        for action in near_misses(legal[0], legal, game.get_observation()[1], rng, 30):
            if move := game.spelling(action.strip()):
                assert after(game, action) == after(game, move), (variant, action)
            else:
                assert after(game, action)[0]["invalid_move"], (variant, action)
