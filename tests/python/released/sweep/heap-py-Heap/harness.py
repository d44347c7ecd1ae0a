"""A legal-move checker, learned by Harnesser from the game's answers.

[_], naming n, is legal when:
- n is not 0
- n is at most 3
- n is at most blank 1 of the latest “Stones left: _”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(0|[1-9]\d*)\]")
STONES_LEFT_LINE_2 = re.compile(r"(?m)^Stones left: (\d+)")


def allows(board, n):
    return n != 0 and n <= 3 and n <= number(latest(STONES_LEFT_LINE_2, board, 0))


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION.fullmatch(action):
        n = int(match[1])
        return allows, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in range(1, 6)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0
