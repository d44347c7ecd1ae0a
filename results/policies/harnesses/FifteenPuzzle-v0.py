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
        [-121, -42, -70, -93],
        [-37, -11, -39, -71],
        [-26, 58, -10, -45],
        [-46, -23, -41, -63],
    ],
    "11": [
        [-166, -86, -55, -87],
        [-76, -54, -10, -59],
        [-61, -36, 76, -34],
        [-96, -51, -25, -44],
    ],
    "12": [
        [-158, -81, -65, -48],
        [-94, -66, -40, -22],
        [-63, -46, -6, 61],
        [-91, -61, -44, -16],
    ],
    "13": [
        [-116, -85, -118, -136],
        [-38, -66, -77, -114],
        [-9, -53, -54, -94],
        [59, -21, -49, -58],
    ],
    "14": [
        [-162, -72, -118, -142],
        [-71, -51, -71, -115],
        [-47, -28, -44, -88],
        [-25, 66, -28, -45],
    ],
    "15": [
        [-162, -81, -58, -90],
        [-81, -55, -32, -63],
        [-58, -48, -12, -43],
        [-47, -21, 55, -16],
    ],
    "2": [
        [-81, 67, -28, -63],
        [-43, -14, -42, -82],
        [-70, -55, -62, -103],
        [-106, -73, -99, -120],
    ],
    "3": [
        [-108, -21, 60, -23],
        [-62, -41, -13, -54],
        [-90, -73, -36, -70],
        [-118, -90, -70, -92],
    ],
    "4": [
        [-119, -42, -21, 55],
        [-79, -48, -37, -20],
        [-98, -81, -46, -38],
        [-119, -97, -75, -56],
    ],
    "5": [
        [-78, -42, -73, -107],
        [67, -16, -35, -80],
        [-19, -59, -59, -102],
        [-54, -76, -101, -117],
    ],
    "6": [
        [-102, -25, -50, -76],
        [-18, 66, -12, -56],
        [-55, -31, -40, -80],
        [-84, -48, -81, -99],
    ],
    "7": [
        [-144, -52, -36, -61],
        [-51, -27, 72, -24],
        [-85, -65, -22, -74],
        [-120, -86, -61, -87],
    ],
    "8": [
        [-133, -59, -42, -27],
        [-62, -32, -7, 57],
        [-82, -67, -32, -21],
        [-108, -83, -64, -34],
    ],
    "9": [
        [-105, -72, -106, -139],
        [-25, -43, -70, -103],
        [71, -29, -36, -93],
        [-28, -43, -82, -111],
    ],
    "__": [
        [-224, -138, -116, -90],
        [-141, -104, -68, -53],
        [-115, -85, -44, -23],
        [-84, -55, -23, 72],
    ],
}
HASTE = 5


def allows(grid, step):
    return shift(find(grid, "__"), reverse(step)) in grid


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


@lru_cache(maxsize=4096)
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
