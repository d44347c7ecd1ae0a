"""A legal-move checker, learned by Harnesser from the game's answers.

[Propose] CCAACCCC is always legal.

[_], naming word, is legal when:
- the place of the latest “[GAME] Player _ (_) made” is over the place of the latest “[GAME] Player
  _ (_) rejected”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\s*\[(?i:Propose)\]\s*(?i:CCAACCCC)\s*")
ACTION_2 = re.compile(r"\[((?i:Accept|Reject))\]")
PLAYER_MADE_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) \((Candidate|Recruiter)\) made ")
PLAYER_REJECTED_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) \((Candidate|Recruiter)\) rejected ")


def allows_1(board):
    return True


def allows_2(board, word):
    return recency(PLAYER_MADE_LINE, board) > recency(PLAYER_REJECTED_LINE, board)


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
    if ACTION_1.fullmatch(action.strip()):
        return allows_1, []
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        return allows_2, [word]
    return None, []


@cache
def all_moves():
    actions = ["[Propose] CCAACCCC"]
    actions += [f"[{a}]" for a in ["Accept", "Reject"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)
