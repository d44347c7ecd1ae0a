"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _], naming cell, n, is legal when:
- cell is “.”
- the number of n in the board is not 0
- the number of n in the block of size (3, 3) that holds cell is 0
- the number of n in the whole line through cell going (1, 0) is 0
- the number of n in the whole line through cell going (0, 1) is 0
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\s(\d+)\s(\d+)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\d+\s+([^\s|](?:[\s|]+[^\s|]){8})\s*$")
CELL = re.compile(r"[^\s|]")


def allows(grid, cell, n):
    return (
        grid.get(cell) == "."
        and count(grid, grid, str(n)) != 0
        and count(grid, block(cell, (3, 3)), str(n)) == 0
        and count(grid, line(grid, cell, (1, 0)), str(n)) == 0
        and count(grid, line(grid, cell, (0, 1)), str(n)) == 0
    )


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
        cell = (int(match[1]) - 1, int(match[2]) - 1)
        n = int(match[3])
        return allows, [cell, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b} {c}]" for a in range(1, 10) for b in range(1, 10) for c in range(1, 14)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 9)
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def reverse(step):
    return -step[0], -step[1]


def block(cell, size):
    top, left = cell[0] - cell[0] % size[0], cell[1] - cell[1] % size[1]
    return [(top + row, left + column) for row in range(size[0]) for column in range(size[1])]


def line(grid, cell, step):
    """The cells both ways along `step` from `cell`, itself included, as far as the board goes."""
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)
