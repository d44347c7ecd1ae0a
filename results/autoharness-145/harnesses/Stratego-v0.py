"""A legal-move checker, learned by Harnesser from the game's answers.

[__ __], naming source, target, is legal when:
- source is not “.”
- source is not “?”
- source is not “BM”
- source is not off the board
- the number of “?” in the board is not 21
- source and target share a row or column
- target is not “SC”
- target is not “MN”
- target is not “BM”
- target is not “LT”
- target is not “SG”
- target is not “CP”
- target is not “MJ”
- target is not “CL”
- target is not off the board
- target is not “SP”
- target is not “MS”
- target is not “GN”
- the cell in the row of target and the column of source is not “~”
- the cell in the row of source and the column of target is not “~”
- the number of cells not “.” in the cells between source and target is 0
- one of these holds:
  - the number of “SC” in the board is not 4 and the number of “?” in the cells one step from
    source in the eight ways is at most 3 and the distance from source to target is 1 and the row
    of source is not 4
  - source is not “MN” and source is not “MJ” and the distance from source to target is 1 and for
    some move, source is not “.” and source is not “?” and source is not “~” and source is not “BM”
    and the number of cells not “.” in the whole line through source going (1, 0) is over 3 and
    source and target share a row or column and target is not “~” and target is not “SC” and target
    is not “MN” and target is not “BM” and target is not “LT” and target is not “SG” and target is
    not “CP” and target is not “MJ” and target is not “CL” and target is not off the board and
    target is not “SP” and target is not “MS” and target is not “GN” and the number of cells not
    “.” in the cells between source and target is 0 and source is not “MN” and source is not “MJ”
    and blank 2 of the latest “[GAME] Player _ has moved a piece from _ to _. The” is not “d8” and
    the distance from source to target is 1
  - source is not “CP” and the distance from source to target is 1 and the row of source is not 3
  - source is “SC”
"""

import random
import re
from functools import cache, lru_cache

EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*) ([a-zA-Z])(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\s+(\S{1,4}(?:\s+\S{1,4}){9})\s*$")
CELL = re.compile(r"\S{1,4}")
PLAYER_HAS_MOVED_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) has moved a piece from (\w+) to (\w+)\. The ")


def could_be_legal(source, target):
    return straight(source, target)


def allows(board, grid, source, target):
    return (
        grid.get(source) != "."
        and grid.get(source) != "?"
        and grid.get(source) != "BM"
        and source in grid
        and count(grid, grid, "?") != 21
        and grid.get(target) != "SC"
        and grid.get(target) != "MN"
        and grid.get(target) != "BM"
        and grid.get(target) != "LT"
        and grid.get(target) != "SG"
        and grid.get(target) != "CP"
        and grid.get(target) != "MJ"
        and grid.get(target) != "CL"
        and target in grid
        and grid.get(target) != "SP"
        and grid.get(target) != "MS"
        and grid.get(target) != "GN"
        and grid.get((target[0], source[1])) != "~"
        and grid.get((source[0], target[1])) != "~"
        and count_others(grid, between(source, target), ".") == 0
        and (
            (
                count(grid, grid, "SC") != 4
                and count(grid, [shift(source, each) for each in EIGHT_WAYS], "?") <= 3
                and distance(source, target) == 1
                and source[0] != 4
            )
            or (
                grid.get(source) != "MN"
                and grid.get(source) != "MJ"
                and distance(source, target) == 1
                and on_offer_1(board)
            )
            or (grid.get(source) != "CP" and distance(source, target) == 1 and source[0] != 3)
            or grid.get(source) == "SC"
        )
    )


def fits_1(board, grid, source, target):
    return (
        grid.get(source) != "."
        and grid.get(source) != "?"
        and grid.get(source) != "~"
        and grid.get(source) != "BM"
        and count_others(grid, line(grid, source, (1, 0)), ".") > 3
        and grid.get(target) != "~"
        and grid.get(target) != "SC"
        and grid.get(target) != "MN"
        and grid.get(target) != "BM"
        and grid.get(target) != "LT"
        and grid.get(target) != "SG"
        and grid.get(target) != "CP"
        and grid.get(target) != "MJ"
        and grid.get(target) != "CL"
        and target in grid
        and grid.get(target) != "SP"
        and grid.get(target) != "MS"
        and grid.get(target) != "GN"
        and count_others(grid, between(source, target), ".") == 0
        and grid.get(source) != "MN"
        and grid.get(source) != "MJ"
        and latest(PLAYER_HAS_MOVED_LINE_2, board, 1) != "d8"
        and distance(source, target) == 1
    )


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


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def letter(token):
    return ord(token.lower()) - ord("a")


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def reverse(step):
    return -step[0], -step[1]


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
