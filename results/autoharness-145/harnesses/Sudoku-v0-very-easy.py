"""A legal-move checker for Sudoku-v0-very-easy (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _ _], naming cell, n, is legal when:
- cell is “.”
- the number of n in the board is not 0
- the number of n in the whole line through cell going (1, 0) is 0
- the number of n in the whole line through cell going (0, 1) is 0
- the number of n in the block of size (3, 3) that holds cell is 0
- one of these holds:
  - the cell one step (-1, 0) from cell is not “.” and the cell one step (0, -1) from cell is not
    “.” and the cell one step (1, 0) from cell is not “.” and n is not 3
  - the number of n in the board is 8
  - the number of cells not “5” in the cells one step from cell in the straight ways is not 3 and n
    is not 5
  - the number of “7” in the cells one step from cell in the eight ways is at most 1 and the cell
    one step (-1, 1) from cell is not “5” and n is not 6 and the column of cell is over 1 and the
    row of cell is not 1
  - the number of “4” in the cells one step from cell in the straight ways is 0 and n is not 9 and
    n is over 3
  - the cell one step (-1, 0) from cell is “5”
"""

import random
import re
from functools import cache, lru_cache

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[(\d+)\s(\d+)\s(\d+)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\d+\s+([^\s|](?:[\s|]+[^\s|]){8})\s*$")
CELL = re.compile(r"[^\s|]")
ANY_ROW = re.compile(r"^\s*[a-zA-Z]\d+\s+[.\d](?:[\s|]+[.\d])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
TELLTALE = re.compile(r"(?m)^\[GAME\] You are Player \d+\. You are playing Sudoku\.")
GAME = "Sudoku-v0-very-easy (1 player)"


def allows(grid, cell, n):
    return (
        grid.get(cell) == "."
        and count(grid, grid, str(n)) != 0
        and count(grid, line(grid, cell, (1, 0)), str(n)) == 0
        and count(grid, line(grid, cell, (0, 1)), str(n)) == 0
        and count(grid, block(cell, (3, 3)), str(n)) == 0
        and (
            (
                grid.get(shift(cell, (-1, 0))) != "."
                and grid.get(shift(cell, (0, -1))) != "."
                and grid.get(shift(cell, (1, 0))) != "."
                and n != 3
            )
            or count(grid, grid, str(n)) == 8
            or (
                count_others(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "5") != 3
                and n != 5
            )
            or (
                count(grid, [shift(cell, each) for each in EIGHT_WAYS], "7") <= 1
                and grid.get(shift(cell, (-1, 1))) != "5"
                and n != 6
                and cell[1] > 1
                and cell[0] != 1
            )
            or (
                count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "4") == 0
                and n != 9
                and n > 3
            )
            or grid.get(shift(cell, (-1, 0))) == "5"
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [9] * 9:
        raise unreadable("the latest board to have 9 rows of 9 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are Player 0. You are playing Sudoku.”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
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
    rows = [row for row in read_rows(board) if row][-9:]
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


@lru_cache(maxsize=64)
def read_rows(board):
    return last_drawing(board, ROW, CELL, ANY_ROW, 1)


def lines_back(board):
    """The game's own lines, the latest first. A player may draw a board too."""
    end = len(board)
    while end > 0:
        start = board.rfind("\n[GAME]", 0, end)
        yield from PLAYER_TAG.split(board[start + 1 : end])[0].split("\n")[::-1]
        end = start


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def last_drawing(board, row, cell, any_row, least):
    """The cells in each line of the latest drawing. A line of another width has none."""
    rows = []
    for text in lines_back(board):
        if match := row.match(text := text.rstrip() + " "):
            rows.append([each.strip() or " " for each in cell.findall(match[1])])
        elif any_row.match(text):
            rows.append([])
        elif any(map(str.isalnum, text)):
            if len(rows) - rows.count([]) >= least:
                break
            if rows == [[]]:  # One such line is no board.
                rows = []
    return rows[::-1]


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


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
