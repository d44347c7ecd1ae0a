"""A legal-move checker, learned by Harnesser from the game's answers.

[_], naming step, is legal when:
- one of these holds:
  - the cell one step step from the cell with “P” is not off the board
  - step is (1, 0) and for some move, the cell one step step from the cell with “P” is not off the
    board
  - blank 3 of the latest “[GAME] You moved _ to position (_, _).” is not 0 and step is (0, -1)
  - step is not (0, -1) and step is not (1, 0) and for some move, the number of “P” in the board is
    0 and step is not (0, -1) and step is not (1, 0)
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:down|right|left|up|D|S|A|W))\s*\]")
ROW = re.compile(r"^\s*\|([ HP]+(?:\|[ HP]+){4})\|\s*$")
CELL = re.compile(r"[ HP]+")
YOU_MOVED_TO_LINE_2 = re.compile(r"(?m)^\[GAME\] You moved (down|left|right|up) to position \((\d+), (\d+)\)\.")


def allows(board, grid, step):
    return (
        shift(find(grid, "P"), step) in grid
        or (step == (1, 0) and on_offer_1(board))
        or (number(latest(YOU_MOVED_TO_LINE_2, board, 2)) != 0 and step == (0, -1))
        or (step != (0, -1) and step != (1, 0) and on_offer_2(board))
    )


def fits_1(board, grid, step):
    return shift(find(grid, "P"), step) in grid


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows)


def fits_2(board, grid, step):
    return count(grid, grid, "P") == 0 and step != (0, -1) and step != (1, 0)


@lru_cache(maxsize=64)
def on_offer_2(board):
    grid = read_grid(board)
    return any(fits_2(board, grid, *move) for _, rule, move in all_moves() if rule is allows)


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
    if match := ACTION.fullmatch(text):
        step = {"down": (1, 0), "right": (0, 1), "left": (0, -1), "up": (-1, 0), "d": (0, 1), "s": (1, 0), "a": (0, -1), "w": (-1, 0)}[match[1].lower()]
        return allows, [step]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["down", "right", "left", "up"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 4)
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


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


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def find(grid, symbol):
    return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)
