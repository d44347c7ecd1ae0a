"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming cell, n, is legal when:
- cell is “empty”
- one of these holds:
  - n is blank 3 of the latest “[GAME] Player _ played in micro board _, cell _ (row _, col”
  - it is not so that for some move, n is blank 3 of the latest “[GAME] Player _ played in micro
    board _, cell _ (row _, col” and cell is “empty”
  - for some move, the distance from the cell last filled to cell is over 90
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(0|[1-9]\d*)\s*,?\s*(0|[1-9]\d*)\s*\]")
ROW = re.compile(r"^\s*([^\s|]{1,7}(?:[\s|]+[^\s|]{1,7}){8})\s*$")
CELL = re.compile(r"[^\s|]{1,7}")
YOU_ARE_LINE = re.compile(r"(?m)^You are `(O|X)`\.")
PLAYER_PLAYED_IN_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) played in micro board (\d+), cell (\d+) \(row (\d+), col")
ROLES = {"o": {"O": "mine", "X": "theirs"}, "x": {"O": "theirs", "X": "mine"}}


def allows(board, grid, cell, n):
    return (
        grid.get(cell) == "empty"
        and (
            n == number(latest(PLAYER_PLAYED_IN_LINE, board, 2))
            or not on_offer_1(board)
            or on_offer_2(board)
        )
    )


def fits_1(board, grid, cell, n):
    return n == number(latest(PLAYER_PLAYED_IN_LINE, board, 2)) and grid.get(cell) == "empty"


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows)


def fits_2(board, grid, cell, n):
    return distance(last_change(board, "empty")[1], cell) > 90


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
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, grid, *move))
    return next(hits, "") or random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        cell = nested_cell(int(match[1]), int(match[2]), 3)
        n = int(match[1])
        return allows, [cell, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(13) for b in range(9)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, last_rows(board, ROW, CELL, 9))


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 9)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s if s in ["O", "X"] else "empty") for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_LINE.search(board)) else ""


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


@lru_cache(maxsize=64)
def last_change(board, background):
    """The cells that the last move vacated and filled."""
    grids = past(board)
    now = next(grids, {})
    before = next((grid for grid in grids if grid != now), now)
    changed = [cell for cell in now if now[cell] != before.get(cell)]
    vacated = min((cell for cell in changed if now[cell] == background), default=(-99, -99))
    return vacated, min((cell for cell in changed if now[cell] != background), default=(-99, -99))


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def nested_cell(outer, inner, side):
    """Cell number `inner` of block number `outer`."""
    if not (0 <= outer < side * side and 0 <= inner < side * side):
        return -9, -9
    return outer // side * side + inner // side, outer % side * side + inner % side


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))
