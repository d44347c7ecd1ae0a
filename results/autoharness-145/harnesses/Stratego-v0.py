"""A legal-move checker, learned by Harnesser from the game's answers.

[__ __], naming source, target, is legal when:
- source is not “.”
- source is not “?”
- source is not “~”
- source is not “BM”
- source is not off the board
- the number of “?” in the cells one step from source in the eight ways is not 7
- the rows plus the columns from source to target is 1
- target is not “~”
- target is not “SC”
- target is not “BM”
- target is not “MN”
- target is not “CP”
- target is not “LT”
- target is not “SG”
- target is not “MJ”
- target is not “CL”
- target is not “MS”
- target is not “GN”
- target is not “SP”
- target is not off the board
- the number of “.” in the cells one step from target in the eight ways is not 6
- one of these holds:
  - the number of “BM” in the board is 6 and the number of “?” in the whole line through source
    going (0, 1) is at most 2
  - the number of “?” in the board is over 32 and the row of source is not 3
  - source is not “MS” and the number of “.” in the cells one step from source in the diagonal ways
    is not 1 and the number of cells not “.” in the cells one step from target in the diagonal ways
    is not 4
  - the number of “BM” in the cells one step from source in the eight ways is not 1 and the number
    of “?” in the cells one step from source in the straight ways is at most 1 and the row of
    source is at most 4 and the number of “SC” in the cells one step from target in the diagonal
    ways is 0
  - source is not “MN” and the number of “.” in the board is not 25 and the number of “BM” in the
    whole line through source going (1, 0) is not 0
  - the side to move is “0” and the cell one step (1, 0) from source is not “.” and the cell one
    step (0, -1) from source is not “SC” and the cell one step (0, 1) from source is not “MN” and
    the distance from source to target is not the number of “?” in the whole line through source
    going the way of source to target
  - the rows down from source to target is not -1 and the column of target is 8 and the distance
    from source to target is not the number of “.” in the whole line through source going the way
    of source to target
  - source is “SC” and the number of “?” in the whole line through target going (1, 0) is 4
  - source is “CP” and the number of “.” in the whole line through source going (0, 1) is not 5 and
    the row of source is over 2 and the row of source is not 5
  - the number of cells not “.” in the cells one step from source in the diagonal ways is 3 and the
    number of “.” in the cells one step from source in the eight ways is not 3 and the number of
    “BM” in the whole line through source going (1, 0) is not 0
  - source is “SC” and the number of “.” in the whole line through target going (1, 0) is 4
It is also legal when source and target share a row or column and the rows plus the columns from
source to target is not 1 and the columns right from source to target is not -1 and source is “SC”
and target is “.” and the number of cells not “.” in the cells between source and target is 0 and
the number of “.” in the cells one step from target in the eight ways is not 6.
It is also legal when source and target share a row or column and the rows plus the columns from
source to target is not 1 and source is “SC” and target is “?” and the number of cells not “.” in
the cells between source and target is 0 and the number of “.” in the cells one step from target in
the eight ways is not 6.
"""

import random
import re
from functools import cache, lru_cache

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL_WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*) ([a-zA-Z])(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\s+(\S{1,4}(?:\s+\S{1,4}){9})\s*$")
CELL = re.compile(r"\S{1,4}")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Stratego")


def allows(board, grid, source, target):
    if (
        straight(source, target)
        and walk(source, target) != 1
        and target[1] - source[1] != -1
        and grid.get(source) == "SC"
        and grid.get(target) == "."
        and count_others(grid, between(source, target), ".") == 0
        and count(grid, [shift(target, each) for each in EIGHT_WAYS], ".") != 6
    ):
        return True
    if (
        straight(source, target)
        and walk(source, target) != 1
        and grid.get(source) == "SC"
        and grid.get(target) == "?"
        and count_others(grid, between(source, target), ".") == 0
        and count(grid, [shift(target, each) for each in EIGHT_WAYS], ".") != 6
    ):
        return True
    return (
        grid.get(source) != "."
        and grid.get(source) != "?"
        and grid.get(source) != "~"
        and grid.get(source) != "BM"
        and source in grid
        and count(grid, [shift(source, each) for each in EIGHT_WAYS], "?") != 7
        and walk(source, target) == 1
        and grid.get(target) != "~"
        and grid.get(target) != "SC"
        and grid.get(target) != "BM"
        and grid.get(target) != "MN"
        and grid.get(target) != "CP"
        and grid.get(target) != "LT"
        and grid.get(target) != "SG"
        and grid.get(target) != "MJ"
        and grid.get(target) != "CL"
        and grid.get(target) != "MS"
        and grid.get(target) != "GN"
        and grid.get(target) != "SP"
        and target in grid
        and count(grid, [shift(target, each) for each in EIGHT_WAYS], ".") != 6
        and (
            (count(grid, grid, "BM") == 6 and count(grid, line(grid, source, (0, 1)), "?") <= 2)
            or (count(grid, grid, "?") > 32 and source[0] != 3)
            or (
                grid.get(source) != "MS"
                and count(grid, [shift(source, each) for each in DIAGONAL_WAYS], ".") != 1
                and count_others(grid, [shift(target, each) for each in DIAGONAL_WAYS], ".") != 4
            )
            or (
                count(grid, [shift(source, each) for each in EIGHT_WAYS], "BM") != 1
                and count(grid, [shift(source, each) for each in STRAIGHT_WAYS], "?") <= 1
                and source[0] <= 4
                and count(grid, [shift(target, each) for each in DIAGONAL_WAYS], "SC") == 0
            )
            or (
                grid.get(source) != "MN"
                and count(grid, grid, ".") != 25
                and count(grid, line(grid, source, (1, 0)), "BM") != 0
            )
            or (
                side_of(board) == "0"
                and grid.get(shift(source, (1, 0))) != "."
                and grid.get(shift(source, (0, -1))) != "SC"
                and grid.get(shift(source, (0, 1))) != "MN"
                and distance(source, target) != count(grid, line(grid, source, heading(source, target)), "?")
            )
            or (
                target[0] - source[0] != -1
                and target[1] == 8
                and distance(source, target) != count(grid, line(grid, source, heading(source, target)), ".")
            )
            or (grid.get(source) == "SC" and count(grid, line(grid, target, (1, 0)), "?") == 4)
            or (
                grid.get(source) == "CP"
                and count(grid, line(grid, source, (0, 1)), ".") != 5
                and source[0] > 2
                and source[0] != 5
            )
            or (
                count_others(grid, [shift(source, each) for each in DIAGONAL_WAYS], ".") == 3
                and count(grid, [shift(source, each) for each in EIGHT_WAYS], ".") != 3
                and count(grid, line(grid, source, (1, 0)), "BM") != 0
            )
            or (grid.get(source) == "SC" and count(grid, line(grid, target, (1, 0)), ".") == 4)
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        source = (letter(match[1]), int(match[2]))
        target = (letter(match[3]), int(match[4]))
        return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b} {c}{d}]" for a in "ABCDEFGHIJ" for b in range(10) for c in "ABCDEFGHIJ" for d in range(10)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 10)
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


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


def reverse(step):
    return -step[0], -step[1]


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


def line(grid, cell, step):
    """The cells both ways along `step` from `cell`, itself included, as far as the board goes."""
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def count_others(grid, cells, content):
    return sum(grid.get(cell) not in (content, None) for cell in cells)
