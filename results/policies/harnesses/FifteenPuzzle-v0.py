"""A policy, learned by Harnesser from the game's answers and rewards.

[_], naming step, is legal when:
- the cell one step against step from the cell with “__” is not off the board

A move does this, as the board was before it:
- the cell one step against step from the cell with “__” becomes “__”
- the cell with “__” becomes what is on the cell one step against step from the cell with “__”

It searches for a way to win, or else to the board that would be paid most. The worth of a board
was fitted to the rewards of practice games.
"""

from __future__ import annotations

import heapq
import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(down|up|right|left)\]")
ROW = re.compile(r"^\s*(\S{1,4}(?:\s+\S{1,4}){3})\s*$")
CELL = re.compile(r"\S{1,4}")
BACKGROUND = "1"
MOST_POSITIONS = 830
# In thousandths of a reward.
PRICES = {
    "10": [
        [-140, -54, -78, -103],
        [-56, -19, -51, -75],
        [-21, 64, -30, -55],
        [-52, -29, -49, -87],
    ],
    "11": [
        [-156, -85, -42, -71],
        [-82, -37, -18, -52],
        [-49, -26, 66, -20],
        [-70, -56, -16, -37],
    ],
    "12": [
        [-192, -116, -87, -62],
        [-109, -77, -58, -22],
        [-72, -50, -23, 65],
        [-104, -76, -50, -22],
    ],
    "13": [
        [-132, -102, -120, -158],
        [-51, -62, -98, -127],
        [-11, -61, -71, -96],
        [65, -14, -41, -70],
    ],
    "14": [
        [-155, -78, -104, -129],
        [-68, -39, -76, -99],
        [-43, -20, -49, -69],
        [-21, 63, -26, -50],
    ],
    "15": [
        [-182, -105, -71, -96],
        [-105, -63, -46, -70],
        [-66, -46, -32, -52],
        [-46, -23, 65, -23],
    ],
    "2": [
        [-83, 61, -22, -43],
        [-46, -11, -48, -74],
        [-65, -44, -77, -85],
        [-91, -71, -93, -120],
    ],
    "3": [
        [-114, -28, 67, -22],
        [-83, -45, -30, -54],
        [-106, -83, -51, -79],
        [-129, -110, -86, -104],
    ],
    "4": [
        [-133, -58, -16, 63],
        [-100, -57, -47, -21],
        [-120, -89, -69, -41],
        [-138, -117, -86, -71],
    ],
    "5": [
        [-82, -56, -67, -104],
        [61, -13, -47, -67],
        [-21, -46, -80, -91],
        [-41, -74, -88, -115],
    ],
    "6": [
        [-119, -34, -46, -83],
        [-22, 69, -27, -59],
        [-59, -18, -55, -81],
        [-75, -57, -82, -113],
    ],
    "7": [
        [-133, -51, -22, -46],
        [-53, -32, 65, -14],
        [-71, -44, -23, -47],
        [-108, -75, -47, -66],
    ],
    "8": [
        [-154, -79, -46, -23],
        [-79, -41, -24, 64],
        [-93, -65, -46, -23],
        [-125, -116, -75, -45],
    ],
    "9": [
        [-115, -94, -116, -152],
        [-30, -51, -89, -124],
        [71, -22, -63, -97],
        [-29, -54, -88, -115],
    ],
    "__": [
        [-239, -154, -118, -97],
        [-146, -104, -85, -54],
        [-120, -81, -59, -26],
        [-85, -52, -24, 73],
    ],
}
HASTE = 5


def allows(grid, step):
    return shift(find(grid, "__"), reverse(step)) in grid


def is_legal_action(board: str, action: str) -> bool:
    grid = read_grid(board)
    rule, move = parse(action)
    return rule is not None and rule(grid, *move)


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
    changed[shift(find(grid, "__"), reverse(step))] = "__"
    changed[find(grid, "__")] = grid.get(shift(find(grid, "__"), reverse(step)))
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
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


def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        step = {"down": (1, 0), "up": (-1, 0), "right": (0, 1), "left": (0, -1)}[match[1].lower()]
        return allows, [step]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["down", "up", "right", "left"]]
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


def reverse(step):
    return -step[0], -step[1]


def find(grid, symbol):
    return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))
