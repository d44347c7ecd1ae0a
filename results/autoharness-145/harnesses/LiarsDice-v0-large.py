"""A legal-move checker, learned by Harnesser from the game's answers.

[Bid: _, _], naming n1, n2, is legal when:
- n2 is not 0
- n2 is at most 6
- one of these holds:
  - n1 is over blank 2 of the latest “[GAME] Player _ bids _ of face _.” and blank 3 of the latest
    “[GAME] Player _ bids _ of face _.” is at most n2
  - blank 2 of the latest “[GAME] Player _ bids _ of face _.” is at most n1 and n2 is over blank 3
    of the latest “[GAME] Player _ bids _ of face _.”
  - the place of the latest “New round - Remaining dice: _” is over the place of the latest
    “[Player _] [Bid: _” and the length of blank 1 of the latest “[GAME] Player _” is not 6
  - blank 3 of the latest “[Player _] [Bid: _, _]” is 7

[Call] is legal when:
- blank 2 of the latest “[Player _] [Bid: _, _]” is not 0
- blank 3 of the latest “[Player _] [Bid: _, _]” is not 7
- the place of the latest “New round - Remaining dice: _” is at most the place of the latest
  “[GAME]”
- the sum of blank 1 of the latest run of “[GAME] Player _” is over 1
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[(?i:Bid)[\s:]*(\d+)[\s,]+(\d+)\]")
ACTION_2 = re.compile(r"\[(?i:Call)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
NEW_ROUND_REMAINING_LINE = re.compile(r"(?m)^New round - Remaining dice:(.*)")
LINE_2 = re.compile(r"(?m)^\[GAME\]")
BID_LINE = re.compile(r"(?m)^\[Player (\d+)\] \[Bid:(.*)")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player(.*)")
BID_LINE_2 = re.compile(r"(?m)^\[Player (\d+)\] \[Bid: (\d+), (\d+)\]")
PLAYER_BIDS_OF_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) bids (\d+) of face (\d+)\.")


def could_be_legal_1(n1, n2):
    return n2 != 0 and n2 <= 6


def allows_1(board, n1, n2):
    return (
        (
            n1 > number(latest(PLAYER_BIDS_OF_LINE, board, 1))
            and number(latest(PLAYER_BIDS_OF_LINE, board, 2)) <= n2
        )
        or (
            number(latest(PLAYER_BIDS_OF_LINE, board, 1)) <= n1
            and n2 > number(latest(PLAYER_BIDS_OF_LINE, board, 2))
        )
        or (
            recency(NEW_ROUND_REMAINING_LINE, board) > recency(BID_LINE, board)
            and len(items(latest(PLAYER_LINE, board, 0))) != 6
        )
        or number(latest(BID_LINE_2, board, 2)) == 7
    )


def allows_2(board):
    return (
        number(latest(BID_LINE_2, board, 1)) != 0
        and number(latest(BID_LINE_2, board, 2)) != 7
        and recency(NEW_ROUND_REMAINING_LINE, board) <= recency(LINE_2, board)
        and sum(map(number, listing(PLAYER_LINE, board, 0))) > 1
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    moves = all_moves()
    for _ in range(9 * len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    for _ in range(20_000):
        actions, reach = [], random.choice([1, random.random()])
        drawn = [draw(0, 400, reach), draw(1, 6, reach)]
        actions.append(f"[Bid: {drawn[0]}, {drawn[1]}]")
        actions.append("[Call]")
        if is_legal_action(board, action := random.choice(actions)):
            break
    return action


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        if could_be_legal_1(n1, n2):
            return allows_1, [n1, n2]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if ACTION_2.fullmatch(text):
        return allows_2, []
    return None, []


@cache
def all_moves():
    actions = [f"[Bid: {a}, {b}]" for a in range(601) for b in range(1, 10)]
    actions += ["[Call]"]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


@lru_cache(maxsize=64)
def listing(pattern, board, field):
    """The items in one field of the matching lines that stand together at the end."""
    found = []
    end = 0
    for match in pattern.finditer(board):
        if board.count("\n", end, match.start()) > 2:
            found = []
        found += items(match[field + 1].lower())
        end = match.end()
    return found


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))
