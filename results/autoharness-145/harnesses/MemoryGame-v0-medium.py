"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _ _], naming source, target, is legal when:
- the distance from source to target is not 0
- source is target
- source is “.”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+) (\d+) (\d+) (\d+)\]")
ROW = re.compile(r"^\s*\d+\s+(\S(?:\s+\S){5})\s*$")
CELL = re.compile(r"\S")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+)\. You ")
ROLES = {
    "0": {"A": "my A", "C": "their A", "F": "my F", "K": "my K", "L": "their F", "N": "their K", "Q": "my Q"},
    "1": {"A": "their A", "C": "my A", "F": "their F", "K": "their K", "L": "my F", "N": "my K", "Q": "their Q"},
}


def could_be_legal(source, target):
    return distance(source, target) != 0


def allows(grid, source, target):
    return grid.get(source) == grid.get(target) and grid.get(source) == "."


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action, side_of(board))
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves(side_of(board)) if rule(grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    moves = all_moves(side_of(board))
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(grid, *move):
            return action
    return random.choice(legal_actions(board) or [m[0] for m in all_moves(side_of(board))])


@lru_cache(maxsize=4096)
def parse(action, side):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        source = facing(side, (int(match[1]), int(match[2])))
        target = facing(side, (int(match[3]), int(match[4])))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves(side):
    actions = [f"[{a} {b} {c} {d}]" for a in range(6) for b in range(6) for c in range(6) for d in range(6)]
    moves = [(action, *parse(action, side)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 6)
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {facing(side, (r, c)): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def facing(side, cell, last=5):
    """Turns the board for one side, so that both face the same way."""
    return (cell[0], last - cell[1]) if side == "1" else cell


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))
