"""A policy, learned by Harnesser from the game's answers and rewards.

[_ _], naming cell, is legal when:
- cell is “.”

It plays the legal move with the highest `merit`, give or take a little chance. The conditions and
weights there were tuned by play.
"""

import math
import random
import re
from functools import cache, lru_cache

EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[(\d+)\s(\d+)\]")
ROW = re.compile(r"^\s*\d+\s+(\S(?:\s+\S){7})\s*$")
CELL = re.compile(r"\S")
YOU_REVEALED_THE_LINE_2 = re.compile(r"(?m)^\[GAME\] You revealed the cell at \((\d+), (\d+)\)\.")
YOU_ATTEMPTED_AN_LINE_2 = re.compile(r"(?m)^\[GAME\] You attempted an invalid move\. Reason: You hit a mine at \((\d+)")


def allows(grid, cell):
    return grid.get(cell) == "."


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
    return max(moves, key=lambda move: merit(board, move) + 0.5 * jitter())[0]


def merit(board, move):
    grid = read_grid(board)
    score = 0.0
    cell = move[2][0]
    if count(grid, [shift(cell, each) for each in EIGHT_WAYS], "3") != 1 and count_others(grid, [shift(cell, each) for each in EIGHT_WAYS], ".") <= 2:
        score += 3.16
    if cell[0] == 4 and count(grid, grid, "1") <= 10:
        score -= 1.45
    if cell[0] == 0 and count(grid, line(grid, cell, (0, 1)), "0") == 2:
        score -= 0.98
    if cell[1] == 5 and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "1") == 1:
        score += 0.90
    if cell[0] <= 1 and cell[1] - number(latest(YOU_ATTEMPTED_AN_LINE_2, board, 0)) == -6:
        score -= 0.38
    if cell[0] <= 2 and cell[1] - number(latest(YOU_REVEALED_THE_LINE_2, board, 1)) == 5:
        score += 0.23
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
        cell = (int(match[1]), int(match[2]))
        return allows, [cell]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(8) for b in range(8)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 8)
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


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def reverse(step):
    return -step[0], -step[1]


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


def jitter():
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)
