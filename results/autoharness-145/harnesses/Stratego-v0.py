"""A legal-move checker, learned by Harnesser from the game's answers.

[__ __], naming source, target, is legal when:
- source and target share a row or column
- source is not “.”
- source is not “?”
- source is not “~”
- target is not “~”
- source is not off the board
- source is not “BM”
- target is not off the board
- target is not “BM”
- target is not “SC”
- target is not “CP”
- target is not “MN”
- target is not “LT”
- target is not “SG”
- target is not “MJ”
- target is not “CL”
- target is not “GN”
- target is not “MS”
- target is not “SP”
- the number of cells not “.” in the cells between source and target is 0
- the number of “BM” in the board is 6
- the number of “?” in the cells one step from source in the eight ways is not 7
- one of these holds:
  - the distance from source to target is 1
  - source is “SC”
"""

import random
import re
from functools import cache, lru_cache

EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*) ([a-zA-Z])(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\s+(\S{1,4}(?:\s+\S{1,4}){9})\s*$")
CELL = re.compile(r"\S{1,4}")


def could_be_legal(source, target):
    return straight(source, target)


def allows(grid, source, target):
    return (
        grid.get(source) != "."
        and grid.get(source) != "?"
        and grid.get(source) != "~"
        and grid.get(target) != "~"
        and source in grid
        and grid.get(source) != "BM"
        and target in grid
        and grid.get(target) != "BM"
        and grid.get(target) != "SC"
        and grid.get(target) != "CP"
        and grid.get(target) != "MN"
        and grid.get(target) != "LT"
        and grid.get(target) != "SG"
        and grid.get(target) != "MJ"
        and grid.get(target) != "CL"
        and grid.get(target) != "GN"
        and grid.get(target) != "MS"
        and grid.get(target) != "SP"
        and count_others(grid, between(source, target), ".") == 0
        and count(grid, grid, "BM") == 6
        and count(grid, [shift(source, each) for each in EIGHT_WAYS], "?") != 7
        and (
            distance(source, target) == 1
            or grid.get(source) == "SC"
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    grid = read_grid(board)
    rule, move = parse(action)
    return rule is not None and rule(grid, *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(grid, *move):
            return action
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        source = (letter(match[1]), int(match[2]))
        target = (letter(match[3]), int(match[4]))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b} {c}{d}]" for a in "ABCDEFGHIJ" for b in range(10) for c in "ABCDEFGHIJ" for d in range(10)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 10)
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def letter(token):
    return ord(token.lower()) - ord("a")


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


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


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def count_others(grid, cells, content):
    return sum(grid.get(cell) not in (content, None) for cell in cells)
