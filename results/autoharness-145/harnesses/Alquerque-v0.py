"""A legal-move checker, learned by Harnesser from the game's answers.

[__ __], naming source, target, is legal when:
- source is mine
- target is “.”
- one of these holds:
  - source and target share a row, column or diagonal and the rows down from source to target is -1
  - the distance from source to target is 2 and the number of theirs in the cells between source
    and target is 1
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*([a-zA-Z])(0|[1-9]\d*)\s+([a-zA-Z])(0|[1-9]\d*)\s*\]")
NUMBERED_ACTION = re.compile(r"\[\s*(\d+)\s+(\d+)\s*\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){4})\s*$")
CELL = re.compile(r"[^\s|]")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) \((B|R)\)\. Opponent is \((B|R)\)\.")
ROLES = {"0": {"B": "theirs", "R": "mine"}, "1": {"B": "mine", "R": "theirs"}}


def allows(grid, source, target):
    return (
        grid.get(source) == "mine"
        and grid.get(target) == "."
        and (
            (in_line(source, target) and target[0] - source[0] == -1)
            or (
                distance(source, target) == 2
                and count(grid, between(source, target), "theirs") == 1
            )
        )
    )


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
        source = facing(side, (5 - int(match[2]), letter(match[1])))
        target = facing(side, (5 - int(match[4]), letter(match[3])))
        return allows, [source, target]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := NUMBERED_ACTION.fullmatch(text):
        source = facing(side, (5 - (5 - (int(match[1])) // 5), (int(match[1])) % 5))
        target = facing(side, (5 - (5 - (int(match[2])) // 5), (int(match[2])) % 5))
        return allows, [source, target]
    return None, []


@cache
def all_moves(side):
    actions = [f"[{a}{b} {c}{d}]" for a in "abcde" for b in range(1, 6) for c in "abcde" for d in range(1, 6)]
    return [(action, *parse(action, side)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 5)
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {facing(side, (r, c)): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def facing(side, cell, last=4):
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


def letter(token):
    return ord(token.lower()) - ord("a")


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
