"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _ _], naming source, target, is legal when:
- source and target share a diagonal
- the distance from source to target is at most 2
- target is “.”
- the number of “.” in the cells between source and target is 0
- the number of mine in the cells between source and target is 0
- one of these holds:
  - source is “my r” and the rows down from source to target is at most -1 and the number of “B” in
    the cells between source and target is 0
  - source is “my R”
  - source is “my r” and the side to move is “0” and the rows down from source to target is -2
  - source is “B” and the side to move is “1” and the number of “B” in the cells between source and
    target is 0
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(0|[1-9]\d*)\s+(0|[1-9]\d*)\s+(0|[1-9]\d*)\s+(0|[1-9]\d*)\s*\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){7})\s*$")
CELL = re.compile(r"[^\s|]")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) playing a game of Checkers as (Black|Red)\.")
ROLES = {
    "0": {"R": "my R", "b": "their r", "r": "my r"},
    "1": {"R": "their R", "b": "my r", "r": "their r"},
}


def could_be_legal(source, target):
    return diagonal(source, target) and distance(source, target) <= 2


def allows(board, grid, source, target):
    return (
        grid.get(target) == "."
        and count(grid, between(source, target), ".") == 0
        and count(grid, between(source, target), "mine") == 0
        and (
            (
                grid.get(source) == "my r"
                and target[0] - source[0] <= -1
                and count(grid, between(source, target), "B") == 0
            )
            or grid.get(source) == "my R"
            or (
                grid.get(source) == "my r"
                and side_of(board) == "0"
                and target[0] - source[0] == -2
            )
            or (
                grid.get(source) == "B"
                and side_of(board) == "1"
                and count(grid, between(source, target), "B") == 0
            )
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action, side_of(board))
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves(side_of(board)) if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    moves = all_moves(side_of(board))
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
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
    actions = [f"[{a} {b} {c} {d}]" for a in range(8) for b in range(8) for c in range(8) for d in range(8)]
    moves = [(action, *parse(action, side)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 8)
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {facing(side, (r, c)): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def facing(side, cell, last=7):
    """Turns the board for one side, so that both face the same way."""
    return (last - cell[0], cell[1]) if side == "1" else cell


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


def straight(a, b):
    return (a[0] == b[0]) != (a[1] == b[1])


def diagonal(a, b):
    return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0


def in_line(a, b):
    return straight(a, b) or diagonal(a, b)


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


@lru_cache(maxsize=8192)
def between(a, b):
    down, right = heading(a, b)
    steps = range(1, min(distance(a, b), 99) if in_line(a, b) else 0)
    return [(a[0] + n * down, a[1] + n * right) for n in steps]


def owner(grid, cell):
    """Whose piece is on `cell`, or else what is there."""
    symbol = grid.get(cell)
    if symbol and symbol.startswith(("my ", "their ")):
        return "mine" if symbol[0] == "m" else "theirs"
    return symbol


def count(grid, cells, content):
    return [owner(grid, cell) for cell in cells].count(content)
