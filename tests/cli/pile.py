"""A small game for the command-line tests, which break it in various ways."""

import re

MOST = 3


class Pile:
    num_players = 2

    def reset(self, num_players, seed=None):
        self.left = 9
        self.player = 0

    def get_observation(self):
        return self.player, f"Take some stones, as in [2].\nStones left: {self.left}"

    def step(self, action):
        match = re.search(r"\[(\d+)\]", action)
        if not match or not 1 <= int(match[1]) <= min(MOST, self.left):
            return False, {"invalid_move": "Take one to three stones."}
        self.left -= int(match[1])
        self.player = 1 - self.player
        return self.left <= 0, {}

    def close(self):
        return {1 - self.player: 1, self.player: -1}, {}
