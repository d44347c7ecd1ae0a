"""A policy, learned by Harnesser from the game's answers and rewards.

[_ _], naming source, target, is legal when:
- source is “●”
- the distance from source to target is at most 2
- the size of the columns right from source to target is not 1
- target is “○”
- the number of “○” in the cells between source and target is 0
- one of these holds:
  - the columns right from source to target is at most 0 and the row of target is not 4 and the
    size of the rows down from source to target is not 1
  - source and target share a row, column or diagonal and the columns right from source to target
    is 2 and the row of source is not 4
  - the cell one step (1, 0) from source is “●” and the columns right from source to target is not
    -2 and the row of target is 4
  - the columns right from source to target is -2 and the row of source is 4 and the cell in the
    row of source and the column of target is “●”
  - the cell one step (1, -1) from source is not “○” and the columns right from source to target is
    0 and the column of source is 2 and the row of target is not 2 and the row of source is not 2
    and the cell one step (1, -1) from target is not “○”

A move does this, as the board was before it:
- source becomes “○”
- target becomes “●”
- each spot of the cells between source and target becomes “○”
- the cell one step (1, 0) from target becomes “○”, if it is not so that source and target share a
  row, column or diagonal
- the cell one step (1, 0) from source becomes “○”, if it is not so that source and target share a
  row, column or diagonal

A move that fills spot loses if (the number of “●” on the board is at most 4 and the extent of the
group that is joined to spot in the straight ways along axis 0 is 2 and the extent of the group
that is joined to spot in the diagonal ways along axis 0 is not 5 and the column of spot is 2, or
the number of “●” on the board is 3 and the row of spot is 3 and the column of spot is 2, or the
number of “●” on the board is 4 and the longest line of one symbol through spot in the diagonal
ways is over 2 and the extent of the group that is joined to spot in the straight ways along axis 0
is at most 3 and the column of spot is 2). It searches for a way to win, or else to the board that
would be paid most. The worth of a board was fitted to the rewards of practice games.
"""

from __future__ import annotations

import heapq
import itertools
import random
import re
from functools import cache, lru_cache

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL_WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[(0|[1-9]\d*)\s*(\d+)\]")
ROW = re.compile(r"^\s*\d+([^\s\d](?:[\s\d]+[^\s\d]){0,4})\s*$")
CELL = re.compile(r"[^\s\d]")
BACKGROUND = "●"
MOST_POSITIONS = 6030
# In thousandths of a reward.
PRICES = {
    "○": [
        [71, 50, 53, 56, 67],
        [76, 69, 54, 72, 70],
        [76, 67, 79, 71, 71],
        [74, 69, 49, 75, 69],
        [73, 49, 61, 69, 84],
    ],
}
HASTE = 2


def allows(grid, source, target):
    return (
        grid.get(source) == "●"
        and distance(source, target) <= 2
        and abs(target[1] - source[1]) != 1
        and grid.get(target) == "○"
        and count(grid, between(source, target), "○") == 0
        and (
            (target[1] - source[1] <= 0 and target[0] != 4 and abs(target[0] - source[0]) != 1)
            or (in_line(source, target) and target[1] - source[1] == 2 and source[0] != 4)
            or (
                grid.get(shift(source, (1, 0))) == "●"
                and target[1] - source[1] != -2
                and target[0] == 4
            )
            or (
                target[1] - source[1] == -2
                and source[0] == 4
                and grid.get((source[0], target[1])) == "●"
            )
            or (
                grid.get(shift(source, (1, -1))) != "○"
                and target[1] - source[1] == 0
                and source[1] == 2
                and target[0] != 2
                and source[0] != 2
                and grid.get(shift(target, (1, -1))) != "○"
            )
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
    return best_move(board, read_grid(board), moves, past(board))[0]


def random_action(board: str) -> str:
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(grid, *move))
    return next(hits, "") or random.choice(legal_actions(board) or [m[0] for m in all_moves()])


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    source, target = move[2]
    changed[source] = "○"
    changed[target] = "●"
    for spot in between(source, target):
        changed[spot] = "○"
    if not in_line(source, target):
        changed[shift(target, (1, 0))] = "○"
    if not in_line(source, target):
        changed[shift(source, (1, 0))] = "○"
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    if (holding(grid, "●") <= 4 and extent(group(grid, spot, STRAIGHT_WAYS), 0) == 2 and extent(group(grid, spot, DIAGONAL_WAYS), 0) != 5 and spot[1] == 2 or holding(grid, "●") == 3 and spot[0] == 3 and spot[1] == 2 or holding(grid, "●") == 4 and longest_run(grid, spot, DIAGONAL_WAYS) > 2 and extent(group(grid, spot, STRAIGHT_WAYS), 0) <= 3 and spot[1] == 2):
        return -1
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    moves = moves_by_cell()
    cells = [cell for cell, symbol in grid.items() if symbol in {"●"}]
    return [move for cell in cells for move in moves.get(cell, ()) if move[1](grid, *move[2])]


@cache
def moves_by_cell():
    moves = {}
    for move in all_moves():
        moves.setdefault(move[2][0], []).append(move)
    return moves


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
        source = nth_cell(int(match[1]) - 1, [1, 2, 3, 4, 5])
        target = nth_cell(int(match[2]) - 1, [1, 2, 3, 4, 5])
        return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(1, 16) for b in range(1, 16)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, last_rows(board, ROW, CELL, 5))


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 5)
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


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def nth_cell(index, widths, upward=False):
    """The cell with this number, counting along the rows."""
    for row in sorted(range(len(widths)), reverse=upward):
        if 0 <= index < widths[row]:
            return row, index
        index -= widths[row]
    return -9, -9


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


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


def holding(grid, symbol):
    return [*grid.values()].count(symbol)


def longest_run(grid, cell, ways):
    """The longest straight line through `cell` of what it holds."""
    symbol, longest = grid.get(cell, ""), 1
    for down, right in ways:
        if (down, right) > (0, 0):
            ahead = behind = 1
            while grid.get((cell[0] + ahead * down, cell[1] + ahead * right)) == symbol:
                ahead += 1
            while grid.get((cell[0] - behind * down, cell[1] - behind * right)) == symbol:
                behind += 1
            longest = max(longest, ahead + behind - 1)
    return longest


def group(grid, cell, ways):
    """The cells that are joined to `cell` by others with the same owner."""
    cells, whose = [cell], grid.get(cell)
    for row, column in cells:
        for down, right in ways:
            cell = row + down, column + right
            if cell in grid and grid.get(cell) == whose and cell not in cells:
                cells.append(cell)
    return cells


def extent(cells, axis):
    """How many rows (axis 0) or columns (axis 1) the cells lie in."""
    return len({cell[axis] for cell in cells})
