"""A policy, learned by Harnesser from the game's answers and rewards.

[_], naming step, is legal when:
- the cell one step step from the cell with “P” is not off the board

A move does this, as the board was before it:
- the cell with “P” becomes “ ”
- the cell one step step from the cell with “P” becomes “P”

A move that fills spot wins if held is “G”. A move that fills spot loses if held is “H”. It
searches for a way to win, or else to the board that would be paid most. The worth of a board was
fitted to the rewards of practice games.
"""

from __future__ import annotations

import heapq
import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:down|right|left|up|D|S|A|W))\s*\]")
ROW = re.compile(r"^\s*\|([^|]+(?:\|[^|]+){3})\|\s*$")
CELL = re.compile(r"[^|]+")
BACKGROUND = " "
MOST_POSITIONS = 11040
# In thousandths of a reward.
PRICES = {
    "H": [
        [165, 176, 176, 176],
        [176, 176, 176, 176],
        [176, 176, 176, 176],
        [176, 176, 176, 165],
    ],
    "G": [[20, 10, 10, 30], [10, 10, 10, 20], [10, 10, 10, 20], [30, 20, 20, 50]],
    "P": [
        [-273, -271, -105, 62],
        [-271, -105, 62, 229],
        [-105, 62, 229, 395],
        [62, 229, 395, 436],
    ],
}
HASTE = 10


def allows(grid, step):
    return shift(find(grid, "P"), step) in grid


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
    return best_move(board, read_grid(board), moves, past(board))[0]


def random_action(board: str) -> str:
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    step = move[2][0]
    changed[find(grid, "P")] = " "
    changed[shift(find(grid, "P"), step)] = "P"
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    if held == "G":
        return 1
    if held == "H":
        return -1
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    return [move for move in all_moves() if move[1] and move[1](grid, *move[2])]


LOST = -1_000_000


def best_move(board: str, grid: Grid, moves: list[Move], earlier: Iterable[Grid]) -> Move:
    """The first move of a way to win, or else of the way to the best board that is found.

    The most promising board is always taken up next. A move back to an earlier board counts
    against its way each time, so that the player does not go round in circles.
    """
    visits = [tuple(each.values()) for each in itertools.islice(earlier, 30)]
    moves = random.sample(moves, len(moves))
    known, order = {tuple(grid.values())}, itertools.count()
    waiting: list[tuple[int, int, int, Grid, Move | None]] = [(0, next(order), 0, grid, None)]
    best, best_worth, effort = moves[0], 2 * LOST, 0
    while waiting and effort < MOST_POSITIONS:
        _, _, worth, grid, first = heapq.heappop(waiting)
        for move in moves if first is None else moves_in("", grid):
            effort += 1
            after, changed, result = play(board, "", grid, move)
            if result > 0:
                return first or move
            if (key := tuple(after.values())) in known:
                continue
            known.add(key)
            gain = sum(price(cell, new) - price(cell, grid[cell]) for cell, new in changed.items())
            cost = HASTE * (1 if first else 1 + visits.count(key) ** 2)
            reached = LOST if result < 0 else worth + gain - cost
            if reached > best_worth:
                best, best_worth = first or move, reached
            if result == 0:
                heapq.heappush(waiting, (-reached, next(order), reached, after, first or move))
    return best


def play(board: str, side: str, grid: Grid, move: Move) -> tuple[Grid, Grid, int]:
    """The board after `move`, the cells that it changes, and 1 if it wins or -1 if it loses."""
    changed = changes(board, side, grid, move)
    filled = (cell for cell, symbol in changed.items() if symbol != BACKGROUND)
    spot, after = next(filled, None) or next(iter(changed), (0, 0)), grid | changed
    return after, changed, outcome(side, after, spot, grid.get(spot))


@cache
def price(cell: Cell, symbol: str) -> int:
    rows = PRICES.get(symbol, [])
    return rows[cell[0]][cell[1]] if cell[0] < len(rows) and cell[1] < len(rows[0]) else 0


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        step = {"down": (1, 0), "right": (0, 1), "left": (0, -1), "up": (-1, 0), "d": (0, 1), "s": (1, 0), "a": (0, -1), "w": (-1, 0)}[match[1].lower()]
        return allows, [step]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["down", "right", "left", "up"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, last_rows(board, ROW, CELL, 4))


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 4)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


@lru_cache(maxsize=16)
def drawings(
    board, row, cell, n
):
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]


@lru_cache(maxsize=8192)
def row_cells(text, row, cell):
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def find(grid, symbol):
    return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))
