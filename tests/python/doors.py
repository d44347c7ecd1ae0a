"""A game of one move, short enough for a real model to be trained on in a test."""

import re

CHECKER = """
import random

def is_legal_action(board, action):
    return action in legal_actions(board)

def legal_actions(board):
    return ["[1]", "[2]", "[3]"]

def propose_action(board):
    return random.choice(legal_actions(board))

AGENT_SETTINGS = {"tries": 1}
"""


class Doors:
    num_players = 1

    def __init__(self, prize=1):
        self.prize = prize

    def reset(self, num_players, seed=None):
        self.room, self.door = seed % 90, None

    def get_observation(self):
        return 0, f"Room {self.room}. Open a door from 1 to 3, as in [2]."

    def step(self, action):
        match = re.fullmatch(r"\[([123])\]", action.strip())
        self.door = match and match[1]
        return True, {} if match else {"invalid_move": "There is no such door."}

    def close(self):
        return {0: self.prize if self.door in ("2", "3") else 0}, {}
