"""A legal-move checker, learned by Harnesser from the game's answers.

[_], naming cell, is legal when:
- cell is “empty”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(\d+)\s*\]")
ROW = re.compile(r"^\s*([^\s|](?:[\s|]+[^\s|]){2})\s*$")
CELL = re.compile(r"[^\s|]")
THIS_IS_TIC_LINE = re.compile(r"(?m)^\[GAME\] This is tic-tac-toe\. You are Player (\d+) and your mark is (O|X)\.")
ROLES = {"0": {"O": "mine", "X": "theirs"}, "1": {"O": "theirs", "X": "mine"}}


def allows(grid, cell):
    return grid.get(cell) == "empty"


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def propose_action(board: str) -> str:
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        cell = nth_cell(int(match[1]), [3, 3, 3])
        return allows, [cell]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in range(9)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 3)
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s if s in ["O", "X"] else "empty") for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := THIS_IS_TIC_LINE.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def nth_cell(index, widths, upward=False):
    """The cell with this number, counting along the rows."""
    for row in sorted(range(len(widths)), reverse=upward):
        if 0 <= index < widths[row]:
            return row, index
        index -= widths[row]
    return -9, -9
