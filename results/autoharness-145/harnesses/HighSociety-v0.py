"""A legal-move checker, learned by Harnesser from the game's answers.

[_], naming n, is legal when:
- n is among blank 1 of the latest “[GAME] Your remaining money cards: _”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(0|[1-9]\d*)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_REMAINING_MONEY_LINE = re.compile(r"(?m)^\[GAME\] Your remaining money cards:(.*)")


def allows(board, n):
    return str(n) in items(latest(YOUR_REMAINING_MONEY_LINE, board, 0))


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
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        n = int(match[1])
        return allows, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in range(1, 17)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def items(text):
    return ITEM.findall(text)
