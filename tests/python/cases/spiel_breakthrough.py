"""OpenSpiel's breakthrough behind the four methods, with no list of moves on offer."""

import pyspiel

RULES = (
    "Breakthrough: be first to reach the far row. Black (b) moves down and White (w) moves up.\n"
    "A piece steps one row forward, straight or diagonally, and captures only diagonally.\n"
    "Write a move as its two squares, such as a7a6. A capture ends in *, such as c5d4*."
)


class Breakthrough:
    num_players = 2

    def reset(self, num_players=None, seed=None):
        self.state = pyspiel.load_game("breakthrough").new_initial_state()
        self.look()

    def look(self):
        self.player = self.state.move_number() % 2
        self.numbers = {self.state.action_to_string(it): it for it in self.state.legal_actions()}

    def get_observation(self):
        return self.player, f"{RULES}\n{self.state}To move: {['Black', 'White'][self.player]}"

    def step(self, action):
        if not self.allows(action.strip()):
            return False, {"invalid_move": "That is not a legal move."}
        self.state.apply_action(self.numbers[action.strip()])
        self.look()
        return self.state.is_terminal(), {}

    def close(self):
        return dict(enumerate(self.state.returns())), {}

    def allows(self, action):
        return action in self.numbers

    def oracle(self):
        return list(self.numbers)
