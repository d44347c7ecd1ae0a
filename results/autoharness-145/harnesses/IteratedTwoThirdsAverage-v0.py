"""A legal-move checker, learned by Harnesser from the game's answers.

[_], naming n, is legal when:
- n is at most 100
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(\d+)\s*\]")


def allows(n):
    return n <= 100


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(*move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(*move)]


def propose_action(board: str) -> str:
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(*move))
    return next(hits, "") or random.choice(legal_actions(board) or [m[0] for m in all_moves()])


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
    actions = [f"[{a}]" for a in range(151)]
    return [(action, *parse(action)) for action in actions]
