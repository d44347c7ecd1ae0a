"""A `textarena.Env` subclass that draws from numpy's global generator."""

import numpy as np
import textarena as ta


class Dice(ta.Env):
    def reset(self, num_players, seed=None):
        self.state = ta.SinglePlayerState(num_players=num_players, seed=seed)
        self.state.reset(game_state={}, player_prompt_function=lambda **_: "Say [roll].")

    def step(self, action):
        if action == "[roll]":
            self.state.add_observation(str(np.random.random()), ta.ObservationType.GAME_MESSAGE)
        else:
            self.state.set_invalid_move(reason="Just roll.")
        return self.state.step()
