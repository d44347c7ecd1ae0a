"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming cell, n, is legal when:
- cell is “empty”
- one of these holds:
  - n is blank 3 of the latest “[GAME] Player _ played in micro board _, cell _ (row _, col”
  - it is not so that for some move, cell is “empty” and n is blank 3 of the latest “[GAME] Player
    _ played in micro board _, cell _ (row _, col”
  - the number of “empty” in the board is 81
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
            or count(grid, grid, "empty") == 81
        )
    )


def fits_1(board, grid, cell, n):
    return grid.get(cell) == "empty" and n == number(latest(PLAYER_PLAYED_IN_LINE, board, 2))


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows)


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
    rows = last_rows(board, ROW, CELL, 9)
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


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)
