"""A legal-move checker for LiarsDice-v0-small (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[Bid: _, _], naming n1, n2, is legal when:
- n2 is not 0
- n2 is at most 6
- one of these holds:
  - n1 is over blank 2 of the latest “[GAME] Player _ bids _ of face _.” and blank 3 of the latest
    “[GAME] Player _ bids _ of face _.” is at most n2
  - n2 is over blank 3 of the latest “[GAME] Player _ bids _ of face _.” and blank 2 of the latest
    “[GAME] Player _ bids _ of face _.” is at most n1
  - the place of the latest “New round - Remaining dice: _” is over the place of the latest “[GAME]
    Player _ bids _ of face _.”

[Call] is legal when:
- blank 2 of the latest “[GAME] Player _ bids _ of face _.” is not 0
- the place of the latest “[GAME] Player _ bids _ of face _.” is over the place of the latest
  “Player _ (the”
"""

import random
import re
from functools import lru_cache

ACTION_1 = re.compile(r"\[(?i:Bid): (\d+)[\s,]+(\d+)\]")
ACTION_2 = re.compile(r"\[(?i:Call)\]")
NEW_ROUND_REMAINING_LINE = re.compile(r"(?m)^New round - Remaining dice:(.*)")
PLAYER_BIDS_OF_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) bids (\d+) of face (\d+)\.")
PLAYER_THE_LINE = re.compile(r"(?m)^Player (\d+) \(the ")
GAME = "LiarsDice-v0-small (2 players)"


def could_be_legal_1(n1, n2):
    return n2 != 0 and n2 <= 6


def allows_1(board, n1, n2):
    return (
        (
            n1 > number(latest(PLAYER_BIDS_OF_LINE, board, 1))
            and number(latest(PLAYER_BIDS_OF_LINE, board, 2)) <= n2
        )
        or (
            n2 > number(latest(PLAYER_BIDS_OF_LINE, board, 2))
            and number(latest(PLAYER_BIDS_OF_LINE, board, 1)) <= n1
        )
        or recency(NEW_ROUND_REMAINING_LINE, board) > recency(PLAYER_BIDS_OF_LINE, board)
    )


def allows_2(board):
    return (
        number(latest(PLAYER_BIDS_OF_LINE, board, 1)) != 0
        and recency(PLAYER_BIDS_OF_LINE, board) > recency(PLAYER_THE_LINE, board)
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    require_readable(board)
    writers = [
        lambda: "[Bid: " + str(draw(0, 400, reach)) + ", " + str(draw(1, 6, reach)) + "]",
        lambda: "[Call]",
    ]
    random.shuffle(writers)
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = writers[attempt // 100 % len(writers)]()
        if is_legal_action(board, action):
            return action
    return any_of([])


@lru_cache(maxsize=64)
def require_readable(board):
    if not NEW_ROUND_REMAINING_LINE.search(board):
        raise unreadable("a line like “New round - Remaining dice: _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        if could_be_legal_1(n1, n2):
            return allows_1, [n1, n2]
    text = action.strip() if "[" in action else "[" + action + "]"
    if ACTION_2.fullmatch(text):
        return allows_2, []
    return None, []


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


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
