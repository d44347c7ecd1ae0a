"""A legal-move checker for Surround-v0-large (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is always legal.
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:up|down|left|right|a|s|w|d))\]")


def allows(word):
    return True


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(*move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(*move)]


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    return any_of(legal_actions(board))


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    yield False, "it is not written as this game's actions are, such as [left]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word = {"a": "left", "d": "right", "s": "down", "w": "up"}.get(match[1].lower(), match[1].lower())
        return allows, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["up", "down", "left", "right"]]
    return [(action, *parse(action)) for action in actions]


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
