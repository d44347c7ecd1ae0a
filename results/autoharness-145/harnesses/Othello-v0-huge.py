"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming cell, is legal when:
- one of these holds:
  - cell is “.” and for some X among the eight ways, the cell one step X from cell is theirs and
    the first cell that is not theirs going X from cell is mine
  - it is not so that for some move, for some X among the eight ways, the cell one step X from cell
    is theirs and the first cell that is not theirs going X from cell is mine and cell has never
    changed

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


def allows(board, grid, cell):
    return (
        (
            grid.get(cell) == "."
            and any(grid.get(shift(cell, each)) == "theirs" and grid.get(beyond(grid, cell, each, "theirs")) == "mine" for each in EIGHT_WAYS)
        )
        or not on_offer_1(board)
    )


def fits_1(board, grid, cell):
    return (
        any(grid.get(shift(cell, each)) == "theirs" and grid.get(beyond(grid, cell, each, "theirs")) == "mine" for each in EIGHT_WAYS)
        and unchanged(board, cell)
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows)


def takes_anything(board):
    grid = read_grid(board)
    return count(grid, grid, ".") <= 1


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return (rule is not None and rule(board, read_grid(board), *move)) or takes_anything(board)


def legal_actions(board: str) -> list[str]:
    if takes_anything(board):
        return ["[pass]"]
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, grid, *move))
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
    return view(board, last_rows(board, ROW, CELL, 14))


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 14)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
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


@lru_cache(maxsize=16)
def drawings(
    board, row, cell, n
):
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]


@lru_cache(maxsize=8192)
def row_cells(text, row, cell):
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []


@lru_cache(maxsize=256)
def unchanged(board, cell):
    """Whether the cell has held the same thing on every board shown."""
    grids = past(board)
    now = next(grids, {}).get(cell)
    return now is not None and all(grid.get(cell) == now for grid in grids)


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def beyond(grid, cell, step, run):
    """The first cell from `cell` along `step` that does not hold `run`."""
    cell = shift(cell, step)
    while step != (0, 0) and grid.get(cell) == run:
        cell = shift(cell, step)
    return cell


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)
