"""Games that count the runs of their own `step`, a byte each, in the file that `STEPS` names."""

import os
import threading
import time


class Stones:
    num_players = 2

    def __init__(self, pause=0):
        self.pause = pause

    def reset(self, num_players, seed=None):
        self.left, self.player = 9, 0

    def get_observation(self):
        return self.player, f"Take up to three stones, as in [2].\nStones left: {self.left}"

    def step(self, action):
        counter = os.open(os.environ["STEPS"], os.O_WRONLY | os.O_APPEND)
        os.write(counter, b".")
        os.close(counter)
        if self.pause:
            time.sleep(self.pause)
        if action not in ["[1]", "[2]", "[3]"][: self.left]:
            return False, {"invalid_move": "You cannot take that many."}
        self.left, self.player = self.left - int(action[1]), 1 - self.player
        return self.left == 0, {}

    def close(self):
        return {self.player: -1, 1 - self.player: 1}, {}


class Replayed(Stones):
    """It cannot be copied, so each probe takes a replay from the seed."""

    def reset(self, num_players, seed=None):
        super().reset(num_players)
        self.lock = threading.Lock()


class Forked(Replayed):
    """Nor does it repeat, so each probe takes a fork of the process."""

    def reset(self, num_players, seed=None):
        super().reset(num_players)
        self.table = os.urandom(4).hex()

    def get_observation(self):
        player, text = super().get_observation()
        return player, f"Table {self.table}\n{text}"
