"""A legal-move checker, learned by Harnesser from the game's answers.

[swap _ _], naming cell, is legal when:
- cell is not off the board
- the place of the latest “Discard pile: _” is at most the place of the latest “You must: _”

[_], naming word, is legal when:
- one of these holds:
  - word is not “discard” and no ordinary move is legal
  - word is the last of blank 1 of the latest “You must: _” and some ordinary move is legal
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[(?i:swap) (\d+) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:Draw|take|discard))\]")
ROW = re.compile(r"^\s*Row\s+\d+:\s+(\S{1,5}(?:\s+\S{1,5}){2})\s*$")
CELL = re.compile(r"\S{1,5}")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
DISCARD_PILE_LINE = re.compile(r"(?m)^Discard pile:(.*)")
YOU_ARE_PLAYING_LINE = re.compile(r"(?m)^\[GAME\] You are playing Golf \(Card Game\) - Player (\d+)\.")
YOU_MUST_LINE = re.compile(r"(?m)^You must:(.*)")
ROLES = {
    "0": {"10♠": "my 10♠", "3♥": "their 3♥", "4♣": "their 4♣", "4♦": "their 4♦", "5♦": "my 5♦", "8♥": "their 10♠", "9♦": "their 5♦", "K♦": "their K♦"},
    "1": {"10♠": "their 10♠", "3♥": "my 3♥", "4♣": "my 4♣", "4♦": "my 4♦", "5♦": "their 5♦", "8♥": "my 10♠", "9♦": "my 5♦", "K♦": "my K♦"},
}


def allows_1(board, grid, cell):
    return cell in grid and recency(DISCARD_PILE_LINE, board) <= recency(YOU_MUST_LINE, board)


def allows_2(board, grid, word):
    return (
        (word != "discard" and not on_offer_1(board))
        or (word == last_item(items(latest(YOU_MUST_LINE, board, 0))) and on_offer_1(board))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(allows_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows_1)


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        cell = (int(match[1]) - 1, 3 - int(match[2]))
        return allows_1, [cell]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        return allows_2, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[swap {a} {b}]" for a in range(1, 4) for b in range(1, 4)]
    actions += [f"[{a}]" for a in ["Draw", "take", "discard"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 6)[:-3]
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYING_LINE.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


def last_item(tokens):
    return tokens[-1] if tokens else ""
