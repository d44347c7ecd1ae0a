"""Games whose rules can change while their code stays the same. They need a `rules.json`."""

import json
import os
import re
import secrets
from pathlib import Path

HERE = Path(__file__).parent


class Heap:
    num_players = 2

    def __init__(self):
        rules = json.loads((HERE / "rules.json").read_text())
        self.most = int(os.environ.get("HEAP_MOST", rules["most"]))
        self.prize = int(os.environ.get("HEAP_PRIZE", "1"))
        # A log that is read back is still no part of the rules.
        (HERE / "started.log").write_text(str(os.getpid()))
        (HERE / "started.log").read_text()

    def reset(self, num_players, seed=None):
        self.left, self.player = 12, 0

    def get_observation(self):
        return self.player, f"Take some stones, as in [2].\nStones left: {self.left}"

    def step(self, action):
        match = re.fullmatch(r"\[([1-9])\]", action)
        if not match or int(match[1]) > min(self.most, self.left):
            return False, {"invalid_move": "Not that many."}
        self.left -= int(match[1])
        self.player = 1 - self.player
        return self.left == 0, {}

    def close(self):
        return {1 - self.player: self.prize, self.player: -self.prize}, {}


class Unseeded(Heap):
    def reset(self, num_players, seed=None):
        self.left, self.player = 12 + secrets.randbelow(20), 0
