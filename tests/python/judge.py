"""Judges a harness by a game's own `allows` and `oracle`, with no help from the product.

A game that tolerates respellings has `spelling(action)`, which writes an allowed action as the
game's text does. A harness may reject a respelling, but may not list one.
"""

import random
import runpy
from collections import Counter
from typing import NamedTuple

from near_misses import near_misses

#: Of a longer list, this many entries are put to the game.
LISTED = 2000


class Mistake(NamedTuple):
    kind: str
    action: str
    board: str


class Listed:
    """A game for which a list of the legal actions is the whole rule."""

    def __init__(self, game, oracle):
        self.game, self.oracle = game, oracle

    def __getattr__(self, name):
        return getattr(self.game, name)

    def allows(self, action):
        return action in self.oracle()


def judge(game, path, positions=60, seed=0):
    """The mistakes of the harness in a file, at positions reached by the game's oracle."""
    harness, rng = runpy.run_path(str(path)), random.Random(seed)
    mistakes, earlier, done = [], [], True
    random.seed(seed)
    for position in range(positions):
        if done:
            game.reset(game.num_players, rng.getrandbits(30))
        board, legal = game.get_observation()[1], game.oracle()
        earlier += rng.choices(legal, k=10)
        probes = legal + rng.choices(earlier, k=40)
        for action in rng.choices(legal, k=20):
            probes += near_misses(action, earlier, board, rng, 20)
        try:
            found = list(_checker_errors(game, harness, board, dict.fromkeys(probes)))
            # A list can be long, and so slow to make.
            if "legal_actions" in harness and position % 3 == 0:
                found += _list_errors(game, harness["legal_actions"](board), legal, rng)
        except Exception as error:
            found = [("fault", repr(error))]
        mistakes += [Mistake(kind, action, board) for kind, action in found]
        done, _ = game.step(rng.choice(legal))
    return mistakes


def _spelling(game, action):
    return game.spelling(action.strip()) if hasattr(game, "spelling") else action.strip()


def _checker_errors(game, harness, board, probes):
    for action in probes:
        allowed, accepted = game.allows(action.strip()), harness["is_legal_action"](board, action)
        if accepted and not allowed:
            yield "false accept", action
        elif allowed and not accepted and _spelling(game, action) == action:
            yield "false reject", action
    if not game.allows((proposal := harness["propose_action"](board)).strip()):
        yield "illegal proposal", proposal


def _list_errors(game, listed, legal, rng):
    moves = Counter(listed)
    for action in rng.sample(list(moves), min(len(moves), LISTED)):
        if not game.allows(action.strip()):
            yield "listed illegal", action
        elif (spelt := _spelling(game, action)) != action:
            yield "listed misspelt", action
            moves[spelt] += 1
    yield from (("listed twice", action) for action, count in moves.items() if count > 1)
    yield from (("not listed", action) for action in legal if action not in moves)
