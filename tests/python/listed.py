"""Games with move lists that note what is asked of them, a line each, in the file that `ASKED`
names: `step` for a run of it, and a digest for each position whose list is read."""

import os

import planning
import pyspiel


def note(what):
    if "ASKED" in os.environ:
        with open(os.environ["ASKED"], "ab", buffering=0) as file:
            file.write(f"{what}\n".encode())


class Planning(planning.Planning):
    def step(self, action):
        note("step")
        return super().step(action)

    def legal_actions(self):
        note(hash(self.get_observation()))
        return self.oracle()


class Othello:
    """OpenSpiel's, with its own text and its own names for moves."""

    num_players = 2

    def reset(self, num_players=None, seed=None):
        self.state = pyspiel.load_game("othello").new_initial_state()

    def get_observation(self):
        player = self.state.current_player()
        return player, self.state.observation_string(player)

    def step(self, action):
        note("step")
        if not self.allows(action):
            return False, {"invalid_move": "That is not a legal move."}
        self.state.apply_action(self.state.string_to_action(action))
        return self.state.is_terminal(), {}

    def close(self):
        return dict(enumerate(self.state.returns())), {}

    def legal_actions(self):
        note(hash(self.get_observation()))
        return self.oracle()

    def oracle(self):
        return [self.state.action_to_string(it) for it in self.state.legal_actions()]

    def allows(self, action):
        return action in self.oracle()
