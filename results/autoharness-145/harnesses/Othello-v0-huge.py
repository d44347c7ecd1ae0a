"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming cell, is legal when:
- one of these holds:
  - cell is “.” and for some X among the eight ways, the cell one step X from cell is theirs and
    the first cell that is not theirs going X from cell is mine
  - cell is theirs and the number of cells not “.” in the board is over 153 and the number of
    theirs in the whole line through cell going (1, 0) is 10

Any text is legal when:
- the number of “.” in the board is at most 1
"""

import random
import re
from functools import cache, lru_cache

EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[\s*(\d+)\s*,?\s*(\d+)\s*\]")
ROW = re.compile(r"^\s*\d+\|([^\s|](?:[\s|]+[^\s|]){13})\|\s*$")
CELL = re.compile(r"[^\s|]")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) playing (Black|White) \((B|W)\) in ")
ROLES = {"0": {"B": "mine", "W": "theirs"}, "1": {"B": "theirs", "W": "mine"}}


def allows(grid, cell):
    return (
        (
            grid.get(cell) == "."
            and any(grid.get(shift(cell, each)) == "theirs" and grid.get(beyond(grid, cell, each, "theirs")) == "mine" for each in EIGHT_WAYS)
        )
        or (
            grid.get(cell) == "theirs"
            and count_others(grid, grid, ".") > 153
            and count(grid, line(grid, cell, (1, 0)), "theirs") == 10
        )
    )


def takes_anything(board):
    grid = read_grid(board)
    return count(grid, grid, ".") <= 1


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return (rule is not None and rule(read_grid(board), *move)) or takes_anything(board)


def legal_actions(board: str) -> list[str]:
    if takes_anything(board):
        return ["[pass]"]
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(grid, *move))
    return next(hits, "") or random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        cell = (int(match[1]), int(match[2]))
        return allows, [cell]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(14) for b in range(14)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 14)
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


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def reverse(step):
    return -step[0], -step[1]


def beyond(grid, cell, step, run):
    """The first cell from `cell` along `step` that does not hold `run`."""
    cell = shift(cell, step)
    while step != (0, 0) and grid.get(cell) == run:
        cell = shift(cell, step)
    return cell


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
