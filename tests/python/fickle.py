"""A game that no checker can be exact for, so that search never ends early."""

import random
import re


class Fickle:
    num_players = 1

    def reset(self, num_players, seed=None):
        self.luck, self.turn = random.Random(seed), 0
        self.jammed = self.luck.randrange(4)

    def get_observation(self):
        return 0, f"Pull a lever from 0 to 3, as in [2].\nTurn: {self.turn}"

    def step(self, action):
        match = re.fullmatch(r"\[([0-3])\]", action)
        if not match or int(match[1]) == self.jammed:
            return False, {"invalid_move": "It will not move."}
        self.turn, self.jammed = self.turn + 1, self.luck.randrange(4)
        return self.turn == 20, {}

    def close(self):
        return {0: 1}, {}
