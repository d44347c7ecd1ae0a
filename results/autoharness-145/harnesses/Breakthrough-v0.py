"""A legal-move checker, learned by Harnesser from the game's answers.

[____], naming source, target, is legal when:
- the rows down from source to target is -1
- source is mine
- one of these holds:
  - source and target share a row or column and target is “.”
  - source and target share a diagonal and target is theirs
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){7})\s*$")
CELL = re.compile(r"[^\s|]")
YOU_ARE_PLAYING_LINE = re.compile(r"(?m)^\[GAME\] You are playing (Black|White) in a game of Breakthrough\. You move (down|up) on")
ROLES = {"black": {"B": "mine", "W": "theirs"}, "white": {"B": "theirs", "W": "mine"}}


def could_be_legal(source, target):
    return target[0] - source[0] == -1


def allows(grid, source, target):
    return (
        grid.get(source) == "mine"
        and (
            (straight(source, target) and grid.get(target) == ".")
            or (diagonal(source, target) and grid.get(target) == "theirs")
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
        source = facing(side, (8 - int(match[2]), letter(match[1])))
        target = facing(side, (8 - int(match[4]), letter(match[3])))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves(side):
    actions = [f"[{a}{b}{c}{d}]" for a in "abcdefgh" for b in range(1, 9) for c in "abcdefgh" for d in range(1, 9)]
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
    return (last - cell[0], cell[1]) if side == "black" else cell


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYING_LINE.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def letter(token):
    return ord(token.lower()) - ord("a")


def straight(a, b):
    return (a[0] == b[0]) != (a[1] == b[1])


def diagonal(a, b):
    return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0
