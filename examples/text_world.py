"""A TextWorld game behind the four methods, with its admissible commands as the move list.

tw-make custom --world-size 3 --nb-objects 5 --quest-length 3 --seed 1 --output cellar.z8
harnesser synth examples/text_world.py:TextWorld --game-option path=cellar.z8
"""

from typing import Any

import textworld

MOST_TURNS = 50


class TextWorld:
    num_players = 1

    def __init__(self, path: str) -> None:
        wanted = textworld.EnvInfos(admissible_commands=True, description=True, inventory=True)
        self.env = textworld.start(path, wanted)

    def reset(self, num_players: int, seed: int | None = None) -> None:
        self.state, self.turns = self.env.reset(), 0

    def get_observation(self) -> tuple[int, str]:
        return 0, f"{self.state.description}\n{self.state.inventory}"

    def legal_actions(self) -> list[str]:
        return list(self.state.admissible_commands)

    def step(self, action: str) -> tuple[bool, dict[str, Any]]:
        # The engine can hang on odd input, so it gets none.
        if action not in self.legal_actions():
            return False, {"invalid_move": "You cannot do that."}
        self.state, _, done = self.env.step(action)
        self.turns += 1
        return done or self.turns == MOST_TURNS, {}

    def close(self) -> tuple[dict[int, float], dict[str, Any]]:
        return {0: float(self.state["won"])}, {}
