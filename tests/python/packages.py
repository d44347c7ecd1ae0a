"""Each adapter's text, beside a second environment of the package's own that says what is legal."""

import re

import harnesser


class Twin:
    def __init__(self, game):
        self.view = harnesser.make(game)
        self.num_players = self.view.num_players
        self.get_observation = self.view.get_observation

    def reset(self, num_players, seed):
        self.view.reset(num_players, seed)
        self.begin(seed)

    def step(self, action):
        self.play(action)
        return self.view.step(action)

    def allows(self, action):
        return action in self.oracle()


class Spiel(Twin):
    def begin(self, seed):
        self.state = self.view.env.new_initial_state()

    def play(self, action):
        self.state.apply_action(self.state.string_to_action(action))

    def oracle(self):
        return [self.state.action_to_string(it) for it in self.state.legal_actions()]


class Zoo(Twin):
    def __init__(self, build):
        super().__init__(build())
        self.env = build()

    def begin(self, seed):
        self.env.reset(seed=seed)

    def play(self, action):
        self.env.step(int(action))

    def oracle(self):
        return [str(at) for at in self.env.last()[0]["action_mask"].nonzero()[0]]


class Hanoi(Twin):
    """The rule as GEM's source has it."""

    MOVE = re.compile(r"\\boxed{([ABC])\s*,?\s*([ABC])}", re.IGNORECASE)

    def begin(self, seed):
        pass

    play = begin

    def oracle(self):
        board = self.view.env.board
        pairs = [(a, b) for a in board for b in board if board[a]]
        return [
            rf"\boxed{{{a} {b}}}" for a, b in pairs if board[a][-1] <= min(board[b], default=99)
        ]

    def spelling(self, action):
        moves = self.MOVE.findall(action) if "boxed" in action else []
        return r"\boxed{{{} {}}}".format(*map(str.upper, moves[-1])) if moves else action

    def allows(self, action):
        return self.spelling(action) in self.oracle()
