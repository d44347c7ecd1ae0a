"""A policy, learned by Harnesser from the game's answers and rewards.

[_], naming step, is legal when:
- one of these holds:
  - for some X among the board, X is not “.” and the cell one step step from X is “.”
  - for some X among the board, X is not “.” and the cell one step step from X is X

It picks a legal move at random.
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:Right|Up|Down|Left|a|d|s|w))\s*\]")
ROW = re.compile(r"^\s*\|\s+([^\s|]{1,5}(?:[\s|]+[^\s|]{1,5}){3})\s+\|\s*$")
CELL = re.compile(r"[^\s|]{1,5}")


def allows(grid, step):
    return (
        any(grid.get(each) != "." and grid.get(shift(each, step)) == "." for each in grid)
        or any(grid.get(each) != "." and grid.get(shift(each, step)) == grid.get(each) for each in grid)
    )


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
        step = {"right": (0, 1), "up": (-1, 0), "down": (1, 0), "left": (0, -1), "a": (0, -1), "d": (0, 1), "s": (1, 0), "w": (-1, 0)}[match[1].lower()]
        return allows, [step]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["Right", "Up", "Down", "Left"]]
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


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]
