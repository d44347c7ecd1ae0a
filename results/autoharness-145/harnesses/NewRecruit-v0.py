"""A legal-move checker for NewRecruit-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[Propose] ________, naming words, is always legal.

[_], naming word, is legal when:
- one of these holds:
  - blank 1 of the latest “[GAME] Player _ (_) made” is 1 and the side to move is “candidate”
  - the side to move is “recruiter” and blank 1 of the latest “[GAME] Player _ (_) made” is 0
"""

import random
import re
from functools import lru_cache

ACTION_1 = re.compile(r"\s*\[(?i:Propose)\]\s*((?i:[A-E])(?: ?(?i:[A-E])){7})\s*")
ACTION_1_LIST_1 = re.compile(r"(?:^| ?)((?i:[A-E]))")
ACTION_2 = re.compile(r"\[((?i:Accept|Reject))\]")
YOU_ARE_NEGOTIATING_LINE_2 = re.compile(r"(?m)^You are negotiating with the (Candidate|Recruiter)\. You ")
PLAYER_MADE_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) \((Candidate|Recruiter)\) made ")
GAME = "NewRecruit-v0 (2 players)"


def allows_1(board, words):
    return True


def allows_2(board, word):
    return (
        (number(latest(PLAYER_MADE_LINE, board, 0)) == 1 and side_of(board) == "candidate")
        or (side_of(board) == "recruiter" and number(latest(PLAYER_MADE_LINE, board, 0)) == 0)
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    require_readable(board)
    writers = [
        lambda: "[Propose] " + "".join(random.choice(["A", "B", "C", "D", "E"]) for _ in range(8)),
        lambda: "[" + random.choice(["Accept", "Reject"]) + "]",
    ]
    random.shuffle(writers)
    for attempt in range(20_000):
        action = writers[attempt // 100 % len(writers)]()
        if is_legal_action(board, action):
            return action
    return any_of([])


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["candidate", "recruiter"]:
        raise unreadable("a line like “You are negotiating with the _. You” that names the side to move as candidate or recruiter")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION_1.fullmatch(action.strip()):
        words = [each[1].lower() for each in ACTION_1_LIST_1.finditer(match[1])]
        return allows_1, [words]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        return allows_2, [word]
    return None, []


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_NEGOTIATING_LINE_2.search(board)) else ""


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


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
