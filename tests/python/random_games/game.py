"""The generated games in the shape of a user's own game.

harnesser synth tests/python/random_games/game.py:RandomGame --game-option variant=7
"""

import sys
from pathlib import Path
from random import Random

if not __package__:  # Loaded by path, so the package around this file cannot be imported yet.
    sys.path.append(str(Path(__file__).resolve().parents[1]))

from random_games.variant import draw_variant

TURN_LIMIT = 60


class RandomGame:
    def __init__(self, variant=0):
        self.number = int(variant)
        self.num_players = self.variant.rules.players

    @property
    def variant(self):
        # Looked up rather than stored, so that copying a game copies only its position.
        return draw_variant(self.number)

    def reset(self, num_players, seed=None):
        rules, rng = self.variant.rules, Random(seed)
        self.legal = []
        while not self.legal:
            self.state = rules.deal(rng)
            self.legal = rules.moves(self.state)
        self.turn = 0
        self.logs = [[] for _ in range(self.num_players)]
        self._show_position()

    def get_observation(self):
        player, page = self.state.player, self.variant.page
        return player, page.compose(self.variant.instructions(player), self.logs[player])

    def step(self, action):
        rules, notation, page = self.variant.rules, self.variant.notation, self.variant.page
        player, move = self.state.player, notation.read(action)
        if move not in self.legal:
            if page.history:
                self.logs[player].append(page.refusal)
            return not self.legal, {"invalid_move": page.refusal}
        rules.play(self.state, move)
        self.turn += 1
        self.legal = rules.moves(self.state) if self.turn < TURN_LIMIT else []
        for log in self.logs:
            log.append(page.report.format(who=page.name(player), action=notation.write(move)))
        self._show_position()
        return not self.legal, {}

    def close(self):
        if self.legal:
            return None, {}
        if self.turn == TURN_LIMIT:
            return dict.fromkeys(range(self.num_players), 0), {}
        return dict(enumerate(self.variant.rules.rewards(self.state))), {}

    def _show_position(self):
        rules, page = self.variant.rules, self.variant.page
        status = page.status.format(
            who=page.name(self.state.player), turn=self.turn + 1, left=TURN_LIMIT - self.turn
        )
        for player, log in enumerate(self.logs):
            if not page.history:
                log.clear()
            parts = [page.heading, rules.show(self.state, player), status]
            log.append("\n".join(part for part in parts if part))

    # The rest is for tests. Synthesis uses only the four methods above.

    def true_legal_actions(self):
        """Each legal move once, in its usual spelling."""
        return [self.variant.notation.write(move) for move in self.legal]

    def all_actions(self):
        """Every action that the notation can express, legal or not."""
        return [self.variant.notation.write(move) for move in self.variant.rules.words]

    def describe(self):
        """The variant's choices in one line."""
        return f"{self.number}: {self.variant.describe()}"
