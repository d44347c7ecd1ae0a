"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _], naming cell, n, is legal when:
- cell is “.”
- the number of n in the board is not 0
- the number of n in the whole line through cell going (1, 0) is 0
- the number of n in the whole line through cell going (0, 1) is 0
- the number of n in the block of size (3, 3) that holds cell is 0
- one of these holds:
  - the number of n in the board is 8
  - the number of “6” in the cells one step from cell in the diagonal ways is 0 and the cell one
    step (1, 1) from cell is not “7” and the cell one step (-1, 1) from cell is not “5” and the
    cell one step (1, 1) from cell is not “9” and n is not 5
  - the number of “8” in the cells one step from cell in the eight ways is not 0 and n is not 5 and
    the column of cell is not 7 and the row of cell is not 8
  - the number of “8” in the cells one step from cell in the diagonal ways is 0 and the cell one
    step (-1, 0) from cell is not “.” and the cell one step (1, 0) from cell is not “.” and n is
    not 3 and n is not 8 and the column of cell is not 6 and the column of cell is not 1
  - the number of cells not “2” in the cells one step from cell in the straight ways is not 3 and
    the number of “1” in the whole line through cell going (0, 1) is 1 and the number of “9” in the
    whole line through cell going (0, 1) is 1 and n is not 5
  - the number of “2” in the cells one step from cell in the straight ways is 1 and the cell one
    step (0, 1) from cell is not “5” and n is not 9 and n is not 4
  - the cell one step (-1, 1) from cell is not “3” and n is at most 5 and n is over 3 and the row
    of cell is not 3
  - the row of cell is 2
"""

import random
import re
from functools import cache, lru_cache

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL_WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[(\d+)\s(\d+)\s(\d+)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\d+\s+([^\s|](?:[\s|]+[^\s|]){8})\s*$")
CELL = re.compile(r"[^\s|]")


def allows(grid, cell, n):
    return (
        grid.get(cell) == "."
        and count(grid, grid, str(n)) != 0
        and count(grid, line(grid, cell, (1, 0)), str(n)) == 0
        and count(grid, line(grid, cell, (0, 1)), str(n)) == 0
        and count(grid, block(cell, (3, 3)), str(n)) == 0
        and (
            count(grid, grid, str(n)) == 8
            or (
                count(grid, [shift(cell, each) for each in DIAGONAL_WAYS], "6") == 0
                and grid.get(shift(cell, (1, 1))) != "7"
                and grid.get(shift(cell, (-1, 1))) != "5"
                and grid.get(shift(cell, (1, 1))) != "9"
                and n != 5
            )
            or (
                count(grid, [shift(cell, each) for each in EIGHT_WAYS], "8") != 0
                and n != 5
                and cell[1] != 7
                and cell[0] != 8
            )
            or (
                count(grid, [shift(cell, each) for each in DIAGONAL_WAYS], "8") == 0
                and grid.get(shift(cell, (-1, 0))) != "."
                and grid.get(shift(cell, (1, 0))) != "."
                and n != 3
                and n != 8
                and cell[1] != 6
                and cell[1] != 1
            )
            or (
                count_others(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "2") != 3
                and count(grid, line(grid, cell, (0, 1)), "1") == 1
                and count(grid, line(grid, cell, (0, 1)), "9") == 1
                and n != 5
            )
            or (
                count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "2") == 1
                and grid.get(shift(cell, (0, 1))) != "5"
                and n != 9
                and n != 4
            )
            or (grid.get(shift(cell, (-1, 1))) != "3" and n <= 5 and n > 3 and cell[0] != 3)
            or cell[0] == 2
        )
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


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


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


def count_others(grid, cells, content):
    return sum(grid.get(cell) not in (content, None) for cell in cells)
