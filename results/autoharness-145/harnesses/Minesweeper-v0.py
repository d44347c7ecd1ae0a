"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming cell, is legal when:
- cell is “.”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\s(\d+)\]")
ROW = re.compile(r"^\s*\d+\s+(\S(?:\s+\S){7})\s*$")
CELL = re.compile(r"\S")


def allows(grid, cell):
    return grid.get(cell) == "."


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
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
    actions = [f"[{a} {b}]" for a in range(8) for b in range(8)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 8)
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]
