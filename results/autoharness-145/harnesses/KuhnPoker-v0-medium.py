"""A legal-move checker, learned by Harnesser from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - word is not “call” and word is not “fold” and blank 2 of the latest “[GAME] Player _, submitted
    move: '[_]'.” is not “bet”
  - word is not “check” and word is not “bet” and blank 2 of the latest “[GAME] Player _, submitted
    move: '[_]'.” is “bet”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:check|bet|call|fold))\]")
PLAYER_SUBMITTED_MOVE_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+), submitted move: '\[(bet|call|check|fold)\]'\.")


def allows(board, word):
    return (
        (
            word != "call"
            and word != "fold"
            and latest(PLAYER_SUBMITTED_MOVE_LINE_2, board, 1) != "bet"
        )
        or (
            word != "check"
            and word != "bet"
            and latest(PLAYER_SUBMITTED_MOVE_LINE_2, board, 1) == "bet"
        )
    )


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
    actions = [f"[{a}]" for a in ["check", "bet", "call", "fold"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""
