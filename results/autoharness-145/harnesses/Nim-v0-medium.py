"""A legal-move checker for Nim-v0-medium (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_ _], naming n1, n2, is legal when:
- n2 is not 0
- n2 is at most blank 2 of the latest “pile _: _” for n1
"""

import random
import re
from functools import lru_cache

ACTION = re.compile(r"\[\s*(\d+)\s+(\d+)\s*\]")
PILE_LINE_2 = re.compile(r"(?m)^[ \t]*pile (\d+): (\d+)")
GAME = "Nim-v0-medium (2 players)"


def allows(board, n1, n2):
    return n2 != 0 and n2 <= number(lookup(PILE_LINE_2, board, 0, str(n1), 1))


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves(stretch(board)) if rule(board, *move)]


def stretch(board):
    """How much larger than usual an amount can be in this position."""
    needed = [0]
    moves = [move for _, rule, move in all_moves() if rule is allows]
    needed += [number(lookup(PILE_LINE_2, board, 0, str(n1), 1)) - 10 for n1, n2 in moves]
    return max(needed)


def propose_action(board: str) -> str:
    require_readable(board)
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not PILE_LINE_2.search(board):
        raise unreadable("a line like “pile _: _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        return allows, [n1, n2]
    return None, []


@lru_cache(maxsize=32)
def all_moves(extra=0):
    actions = [f"[{a} {b}]" for a in range(6) for b in range(1, 11 + extra)]
    return [(action, *parse(action)) for action in actions]


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
