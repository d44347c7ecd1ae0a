"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _ _], naming source, target, is legal when:
- the distance from source to target is not 0
- source is target
- source is “.”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+) (\d+) (\d+) (\d+)\]")
ROW = re.compile(r"^\s*\d+\s+(\S(?:\s+\S){7})\s*$")
CELL = re.compile(r"\S")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+)\. You ")
ROLES = {
    "0": {"A": "my A", "D": "their J", "G": "their K", "J": "my J", "K": "my K", "L": "their R", "Q": "their A", "R": "my R", "T": "my T", "V": "my V", "W": "my W", "X": "their T", "Z": "their V"},
    "1": {"A": "their A", "D": "my J", "G": "my K", "J": "their J", "K": "their K", "L": "my R", "Q": "my A", "R": "their R", "T": "their T", "V": "their V", "W": "their W", "X": "my T", "Z": "my V"},
}


def could_be_legal(source, target):
    return distance(source, target) != 0


def allows(grid, source, target):
    return grid.get(source) == grid.get(target) and grid.get(source) == "."


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(grid, *move):
            return action
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        source = (int(match[1]), int(match[2]))
        target = (int(match[3]), int(match[4]))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b} {c} {d}]" for a in range(8) for b in range(8) for c in range(8) for d in range(8)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 8)
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))
