"""A legal-move checker, learned by Harnesser from the game's answers.

[____], naming source, target, is legal when:
- source and target share a row, column or diagonal
- source is mine
- target is not off the board
- target is not mine
- the number of theirs in the cells between source and target is 0
- the distance from source to target is the number of cells not “ ” in the whole line through
  source going the way of source to target
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*([a-zA-Z])(0|[1-9]\d*)\s*([a-zA-Z])(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*\d+\s+\|([^|]+(?:\|[^|]+){7})\|\s+\d+\s*$")
CELL = re.compile(r"[^|]+")
YOUR_PIECES_ARE_LINE_2 = re.compile(r"(?m)^Your pieces are '(O|X)', opponent pieces are '(O|X)'\.")
ROLES = {"o": {"O": "mine", "X": "theirs"}, "x": {"O": "theirs", "X": "mine"}}


def could_be_legal(source, target):
    return in_line(source, target)


def allows(grid, source, target):
    return (
        grid.get(source) == "mine"
        and target in grid
        and grid.get(target) != "mine"
        and count(grid, between(source, target), "theirs") == 0
        and distance(source, target) == count_others(grid, line(grid, source, heading(source, target)), " ")
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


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


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        source = (8 - int(match[2]), letter(match[1]))
        target = (8 - int(match[4]), letter(match[3]))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}{c}{d}]" for a in "abcdefgh" for b in range(1, 9) for c in "abcdefgh" for d in range(1, 9)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 8)
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := YOUR_PIECES_ARE_LINE_2.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def letter(token):
    return ord(token.lower()) - ord("a")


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
