"""A policy, learned by Harnesser from the game's answers and rewards.

[_], naming word, is always legal.

It plays the legal move with the highest `merit`, give or take a little chance. The conditions and
weights there were tuned by play.
"""

import math
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(purple|red|blue|green|yellow)\]")
YOU_PRESSED_THE_LINE = re.compile(r"(?m)^\[GAME\] You pressed the (\w+) button and received a reward of (\d+)\.0\.")


def allows(word):
    return True


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(*move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(*move)]


def propose_action(board: str) -> str:
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    moves = random.sample(moves, min(len(moves), 200))
    return max(moves, key=lambda move: merit(board, move) + 0.5 * jitter())[0]


def merit(board, move):
    score = 0.0
    word = move[2][0]
    if number(lookup(YOU_PRESSED_THE_LINE, board, 0, word, 1)) == 0 and logged(YOU_PRESSED_THE_LINE, board, 0) > 18:
        score += 4.05
    return score


def random_action(board: str) -> str:
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        word = match[1].lower()
        return allows, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["purple", "red", "blue", "green", "yellow"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


def logged(pattern, board, field, *tokens):
    """How many matching lines have these tokens in their fields, from `field` on."""
    return history(pattern, board, field, len(tokens)).get(tokens, 0)


@lru_cache(maxsize=64)
def history(pattern, board, field, n):
    times = {}
    for record in records(pattern, board):
        times[record[field : field + n]] = times.get(record[field : field + n], 0) + 1
    return times


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def jitter():
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)
