"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming source, target, is legal when:
- source is “●”
- the distance from source to target is at most 2
- the size of the columns right from source to target is not 1
- target is “○”
- the number of “○” in the cells between source and target is 0
- one of these holds:
  - the rows plus the columns from source to target is 2 and the row of target is not 4
  - the rows down from source to target is 2 and the columns right from source to target is not -2
  - the columns right from source to target is -2 and the row of source is 4 and the cell in the
    row of source and the column of target is “●”
  - the rows down from source to target is -2 and the columns right from source to target is -2
  - the cell one step (1, 0) from source is “●” and the columns right from source to target is 2
    and the row of target is 4
  - the cell one step (1, -1) from source is not “○” and the columns right from source to target is
    0 and the column of source is 2 and the row of target is not 2 and the row of source is not 2
    and the cell one step (1, -1) from target is not “○”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(0|[1-9]\d*)\s*(\d+)\]")
ROW = re.compile(r"^\s*\d+([^\s\d](?:[\s\d]+[^\s\d]){0,4})\s*$")
CELL = re.compile(r"[^\s\d]")


def allows(grid, source, target):
    return (
        grid.get(source) == "●"
        and distance(source, target) <= 2
        and abs(target[1] - source[1]) != 1
        and grid.get(target) == "○"
        and count(grid, between(source, target), "○") == 0
        and (
            (walk(source, target) == 2 and target[0] != 4)
            or (target[0] - source[0] == 2 and target[1] - source[1] != -2)
            or (
                target[1] - source[1] == -2
                and source[0] == 4
                and grid.get((source[0], target[1])) == "●"
            )
            or (target[0] - source[0] == -2 and target[1] - source[1] == -2)
            or (
                grid.get(shift(source, (1, 0))) == "●"
                and target[1] - source[1] == 2
                and target[0] == 4
            )
            or (
                grid.get(shift(source, (1, -1))) != "○"
                and target[1] - source[1] == 0
                and source[1] == 2
                and target[0] != 2
                and source[0] != 2
                and grid.get(shift(target, (1, -1))) != "○"
            )
        )
    )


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
        source = nth_cell(int(match[1]) - 1, [1, 2, 3, 4, 5])
        target = nth_cell(int(match[2]) - 1, [1, 2, 3, 4, 5])
        return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(1, 16) for b in range(1, 16)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 5)
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def nth_cell(index, widths, upward=False):
    """The cell with this number, counting along the rows."""
    for row in sorted(range(len(widths)), reverse=upward):
        if 0 <= index < widths[row]:
            return row, index
        index -= widths[row]
    return -9, -9


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def walk(a, b):
    return abs(b[0] - a[0]) + abs(b[1] - a[1])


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
