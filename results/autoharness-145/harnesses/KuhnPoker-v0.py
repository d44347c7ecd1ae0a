"""A legal-move checker for KuhnPoker-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - word is not “call” and word is not “fold” and blank 2 of the latest “[GAME] Player _, submitted
    move: '[_]'.” is not “bet”
  - word is not “bet” and word is not “check” and blank 2 of the latest “[GAME] Player _, submitted
    move: '[_]'.” is “bet”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:check|bet|call|fold))\]")
PLAYER_SUBMITTED_MOVE_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+), submitted move: '\[(bet|call|check|fold)\]'\.")
TELLTALE = re.compile(r"(?m)^\[GAME\] You are Player \d+ in a \d+ round game of Kuhn Poker\.")
GAME = "KuhnPoker-v0 (2 players)"


def allows(board, word):
    return (
        (
            word != "call"
            and word != "fold"
            and latest(PLAYER_SUBMITTED_MOVE_LINE_2, board, 1) != "bet"
        )
        or (
            word != "bet"
            and word != "check"
            and latest(PLAYER_SUBMITTED_MOVE_LINE_2, board, 1) == "bet"
        )
    )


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
        raise unreadable("a line like “[GAME] You are Player 1 in a 3 round game of Kuhn Poker.”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word = match[1].lower()
        return allows, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["check", "bet", "call", "fold"]]
    return [(action, *parse(action)) for action in actions]


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
