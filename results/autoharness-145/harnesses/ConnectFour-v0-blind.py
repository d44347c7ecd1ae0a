"""A legal-move checker for ConnectFour-v0-blind (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[col _], naming n, is legal when:
- n is at most 6
- the times n has been shown in “[GAME] Player _ dropped their disk (_) into column _.” is not 6
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(?:(?i:col)\s*)?(\d+)\]")
PLAYER_DROPPED_THEIR_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) dropped their disk \((O|X)\) into column (\d+)\.")
TELLTALE = re.compile(r"(?m)^\[GAME\] You are Player \d+ in Connect Four\.")
GAME = "ConnectFour-v0-blind (2 players)"


def allows(board, n):
    return n <= 6 and logged(PLAYER_DROPPED_THEIR_LINE, board, 2, str(n)) != 6


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are Player 0 in Connect Four.”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n = int(match[1])
        return allows, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[col {a}]" for a in range(10)]
    return [(action, *parse(action)) for action in actions]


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
