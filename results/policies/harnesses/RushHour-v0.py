"""A policy, learned by Harnesser from the game's answers and rewards.

[__], naming word1, word2, word3, is legal when:
- one of these holds:
  - word3 is “-” and the cell one step the way of the last cell with word2 to the cell with word2
    from the cell with word2 is “.”
  - word3 is “+” and the cell one step the way of the cell with word2 to the last cell with word2
    from the last cell with word2 is “.”

It plays the legal move with the highest `merit`, give or take a little chance. The conditions and
weights there were tuned by play.
"""

import math
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])((?i:\+|-))\]")
ROW = re.compile(r"^\s*(\S(?:\s+\S){5})(?:|\s+>)\s*$")
CELL = re.compile(r"\S")


def allows(grid, word1, word2, word3):
    return (
        (
            word3 == "-"
            and grid.get(shift(find(grid, word2.upper()), heading(find_last(grid, word2.upper()), find(grid, word2.upper())))) == "."
        )
        or (
            word3 == "+"
            and grid.get(shift(find_last(grid, word2.upper()), heading(find(grid, word2.upper()), find_last(grid, word2.upper())))) == "."
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def propose_action(board: str) -> str:
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    moves = random.sample(moves, min(len(moves), 200))
    return max(moves, key=lambda move: merit(board, move) + 0.05 * jitter())[0]


def merit(board, move):
    grid = read_grid(board)
    score = 0.0
    word1, word2, word3 = move[2]
    if word1 == "x+" and grid.get(shift(find(grid, word2.upper()), (0, -1))) == ".":
        score += 2.02
    return score


def random_action(board: str) -> str:
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(grid, *move))
    return next(hits, "") or random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        word1 = match[1].lower() + match[2].lower()
        word2 = match[1].lower()
        word3 = match[2].lower()
        return allows, [word1, word2, word3]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}]" for a in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" for b in ["+", "-"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 6)
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


def find(grid, symbol):
    return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))


def find_last(grid, symbol):
    return max((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))


def jitter():
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)
