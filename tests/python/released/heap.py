"""The game of the folders beside it. They hold its fingerprint, so it must stay byte for byte."""

import os
import re


class Heap:
    num_players = 2

    def reset(self, num_players, seed=None):
        self.left, self.player = 9, 0

    def get_observation(self):
        return self.player, f"Take some stones, as in [2].\nStones left: {self.left}"

    def step(self, action):
        match = re.fullmatch(r"\[([1-9])\]", action)
        if not match or int(match[1]) > min(int(os.environ.get("HEAP_MOST", "3")), self.left):
            return False, {"invalid_move": "Not that many."}
        self.left -= int(match[1])
        self.player = 1 - self.player
        return self.left == 0, {}

    def close(self):
        return {1 - self.player: 1, self.player: -1}, {}
