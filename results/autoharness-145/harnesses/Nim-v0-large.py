"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming n1, n2, is legal when:
- n2 is not 0
- n2 is at most blank 2 of the latest “pile _: _” for n1
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(\d+)\s+(\d+)\s*\]")
PILE_LINE_2 = re.compile(r"(?m)^[ \t]*pile (\d+): (\d+)")


def allows(board, n1, n2):
    return n2 != 0 and n2 <= number(lookup(PILE_LINE_2, board, 0, str(n1), 1))


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, *move))
    return next(hits, "") or random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        return allows, [n1, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(7) for b in range(1, 17)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0
