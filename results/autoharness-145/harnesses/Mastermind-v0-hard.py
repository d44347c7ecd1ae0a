"""A legal-move checker for Mastermind-v0-hard (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _ _ _], naming n1, n2, n3, n4, is legal when:
- n1 is not 0
- n3 is not 0
- n2 is not 0
- n4 is not 0
- the number of different values in n1, n2, n3, n4 is 4
- n2 is at most 8
- n1 is at most 8
- n4 is at most 8
- n3 is at most 8
- the times n1, n2, n3, n4 has been shown in “[Player] played _” is 0
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\]")
PLAYED_LINE = re.compile(r"(?ms)^\[Player\] .*?\[(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\]")
TELLTALE = re.compile(r"(?m)^\[GAME\] You are playing Mastermind\.")
GAME = "Mastermind-v0-hard (1 player)"


def could_be_legal(n1, n2, n3, n4):
    return (
        n1 != 0
        and n3 != 0
        and n2 != 0
        and n4 != 0
        and len(set([n1, n2, n3, n4])) == 4
        and n2 <= 8
        and n1 <= 8
        and n4 <= 8
        and n3 <= 8
    )


def allows(board, n1, n2, n3, n4):
    return logged(PLAYED_LINE, board, 0, str(n1), str(n2), str(n3), str(n4)) == 0


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are playing Mastermind.”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        if could_be_legal(n1, n2, n3, n4):
            return allows, [n1, n2, n3, n4]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b} {c} {d}]" for a in range(1, 9) for b in range(1, 9) for c in range(1, 9) for d in range(1, 9)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def logged(pattern, board, field, *tokens):
    """How many matching lines have these tokens in their fields, from `field` on."""
    return history(pattern, board, field, len(tokens)).get(tokens, 0)


@lru_cache(maxsize=64)
def history(pattern, board, field, n):
    times = {}
    for record in records(pattern, board):
        times[record[field : field + n]] = times.get(record[field : field + n], 0) + 1
    return times


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
