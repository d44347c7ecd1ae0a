"""A legal-move checker, learned by Harnesser from the game's answers.

[__], naming cell, is legal when:
- the row of cell is at most 19
- the column of cell is at most 40
- cell is not “O”
- cell is not “X”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(\d+)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\s+(\S(?:\s+\S){40})\s*$")
CELL = re.compile(r"\S")


def could_be_legal(cell):
    return cell[0] <= 19 and cell[1] <= 40


def allows(grid, cell):
    return grid.get(cell) != "O" and grid.get(cell) != "X"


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
        cell = (letter(match[1]), int(match[2]) + 21)
        if could_be_legal(cell):
            return allows, [cell]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}]" for a in "abcdefghijklmnopqrst" for b in range(20)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 40)[:-20]
    return {(r, c): s if s in ["A", "B", "D", "O", "P", "S", "X", "~"] else "empty" for r, row in enumerate(rows) for c, s in enumerate(row)}


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def letter(token):
    return ord(token.lower()) - ord("a")
