"""A legal-move checker, learned by Harnesser from the game's answers.

[__], naming word1, word2, n, is legal when:
- n is 50
- the place of word2 in the alphabet is at most 4
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*([a-zA-Z])[\s:]*(\d+)\s*\]")


def allows(word1, word2, n):
    return n == 50 and letter(word2) <= 4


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
        word1 = match[1].lower() + match[2].lower()
        word2 = match[1].lower()
        n = int(match[2])
        return allows, [word1, word2, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}]" for a in "ABCDE" for b in range(50, 76)]
    return [(action, *parse(action)) for action in actions]


def letter(token):
    return ord(token.lower()) - ord("a")
