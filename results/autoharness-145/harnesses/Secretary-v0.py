"""A legal-move checker, learned by Harnesser from the game's answers.

[_], naming word, is always legal.
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(continue|accept)\]")


def allows(word):
    return True


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(*move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(*move)]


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
    actions = [f"[{a}]" for a in ["continue", "accept"]]
    return [(action, *parse(action)) for action in actions]
