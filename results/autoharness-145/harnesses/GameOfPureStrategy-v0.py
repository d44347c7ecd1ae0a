"""A legal-move checker, learned by Harnesser from the game's answers.

[_], naming word, is legal when:
- word is among blank 1 of the latest “[GAME] Your remaining hand: _”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:10|a|Q|j|k|2|3|4|5|6|7|8|9))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_REMAINING_HAND_LINE = re.compile(r"(?m)^\[GAME\] Your remaining hand:(.*)")


def allows(board, word):
    return word in items(latest(YOUR_REMAINING_HAND_LINE, board, 0))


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
        word = match[1].lower()
        return allows, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["10", "a", "Q", "j", "k", "2", "3", "4", "5", "6", "7", "8", "9"]]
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
