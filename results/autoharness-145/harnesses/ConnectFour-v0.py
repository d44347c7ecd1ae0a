"""A legal-move checker, learned by Harnesser from the game's answers.

[col _], naming top_cell, is legal when:
- top_cell is “.”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(?:(?i:col)\s*)?(\d+)\]")
ROW = re.compile(r"^\s*(\S(?:\s+\S){6})\s*$")
CELL = re.compile(r"\S")
YOUR_DISC_SYMBOL_LINE_2 = re.compile(r"(?m)^Your disc symbol: (O|X)\.")
ROLES = {"o": {"O": "mine", "X": "theirs"}, "x": {"O": "theirs", "X": "mine"}}


def allows(grid, top_cell):
    return grid.get(top_cell) == "."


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
        top_cell = (0, int(match[1]))
        return allows, [top_cell]
    return None, []


@cache
def all_moves():
    actions = [f"[col {a}]" for a in range(7)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 6)
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := YOUR_DISC_SYMBOL_LINE_2.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]
