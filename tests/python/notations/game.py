"""The generated notations in the shape of a user's own game.

harnesser synth tests/python/notations/game.py:Notation --game-option variant=7

`allows`, `oracle` and `spelling` are for tests, never for the learner.
"""

import sys
import zlib
from pathlib import Path
from random import Random

if not __package__:  # Loaded by path, so the package around this file cannot be imported yet.
    sys.path.append(str(Path(__file__).resolve().parents[1]))

from notations.values import deal
from notations.variant import draw_variant

TURNS = 12


class Notation:
    num_players = 1

    def __init__(self, variant=0):
        self.number = int(variant)

    @property
    def variant(self):
        """Not kept on the game, so that a copy costs only a few numbers and lists."""
        return draw_variant(self.number)

    def reset(self, num_players=None, seed=None):
        self.turn, self.score, self.key = 0, 0, Random(seed).getrandbits(32)
        self.shown = deal(Random(self.key), self.variant.labels)

    def get_observation(self):
        lines = [self.variant.rules, f"Round {self.turn + 1}", f"Score: {self.score}"]
        for label, held in self.shown.items():
            text = self.variant.list_separator.join(held) if isinstance(held, list) else held
            lines.append(f"{label}: {text}")
        return 0, "\n".join(lines)

    def step(self, action):
        move, complaint = self.variant.read(action.strip(), self.shown)
        if move is None:
            return False, {"invalid_move": complaint}
        # Different moves have different effects, and respellings of one move the same.
        self.key = zlib.crc32(move.encode(), self.key)
        self.turn, self.score = self.turn + 1, self.score + self.key % 100
        self.shown = deal(Random(self.key), self.variant.labels)
        return self.turn >= TURNS, {}

    def close(self):
        return {0: self.score / (100 * TURNS)}, {}

    def spelling(self, action):
        return self.variant.read(action, self.shown)[0]

    def allows(self, action):
        return self.spelling(action) is not None

    def oracle(self):
        rng = Random(self.key + 1)
        return sorted({rng.choice(self.variant.forms).write(rng, self.shown) for _ in range(60)})
