"""A policy for LightsOut-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[_ _], naming cell, is legal when:
- cell is not off the board

A move does this, as the board was before it:
- each spot of the cells one step from cell in the straight ways becomes “O”
- each spot of the cells one step from cell in the straight ways becomes “.”, if spot is “O”
- cell becomes “.”
- cell becomes “O”, if cell is “.”
That held for 1520 of 1520 moves of fresh play.

A move that fills spot wins if the number of “.” on the board is 25. It searches for a way to win,
or else to the board that would be paid most. The worth of a board was fitted to the rewards of
practice games.
"""

from __future__ import annotations

import heapq
import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\s+(\d+)\]")
ROW = re.compile(r"^\s*\d+:\s+(\S(?:\s+\S){4})\s*$")
CELL = re.compile(r"\S")
ANY_ROW = re.compile(r"^\s*\d+:\s+[.O](?:\s+[.O])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "LightsOut-v0 (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] Welcome to Lights Out! You have a 5x5 grid of lights\.")
STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
BACKGROUND = "."
MOST_POSITIONS = 16220
# In thousandths of a reward.
PRICES = {
    "O": [
        [-69, -89, -79, -109, -95],
        [-67, -78, -95, -101, -100],
        [-92, -76, -74, -78, -99],
        [-92, -80, -87, -87, -80],
        [-75, -81, -85, -91, -81],
    ],
}
HASTE = 2


def allows(grid, cell):
    return cell in grid


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    require_readable(board)
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    return best_move(board, read_grid(board), moves, past(board))[0]


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [5] * 5:
        raise unreadable("the latest board to have 5 rows of 5 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] Welcome to Lights Out! You have a 5x5 grid of lights.”")


def random_action(board: str) -> str:
    return any_of(legal_actions(board))


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    cell = move[2][0]
    for spot in around(cell, STRAIGHT_WAYS):
        changed[spot] = "O"
    for spot in around(cell, STRAIGHT_WAYS):
        if grid.get(spot) == "O":
            changed[spot] = "."
    changed[cell] = "."
    if grid.get(cell) == ".":
        changed[cell] = "O"
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    if holding(grid, ".") == 25:
        return 1
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    moves = moves_by_cell()
    cells = [cell for cell, symbol in grid.items() if symbol in {".", "O"}]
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

    The most promising board is always taken up next, and one that puts a symbol somewhere new
    goes early. A move back to an earlier board counts against its way each time, so that the
    player does not go round in circles.
    """
    visits = [tuple(each.values()) for each in itertools.islice(earlier, 30)]
    moves = random.sample(moves, len(moves))
    known, placed, order = {tuple(grid.values())}, set(grid.items()), itertools.count()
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
                novelty = 0 if placed.issuperset(changed.items()) else 10 * HASTE
                placed.update(changed.items())
                heapq.heappush(
                    waiting, (-reached - novelty, next(order), reached, after, first or move)
                )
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


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell = (int(match[1]), int(match[2]))
        yield cell in grid, f"cell {as_written(match, 1, 2)} is off the board"
    yield False, "it is not written as this game's actions are, such as [3 1]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell = (int(match[1]), int(match[2]))
        return allows, [cell]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(5) for b in range(5)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-5:])


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 5)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


@lru_cache(maxsize=64)
def read_rows(board):
    return last_drawing(board, ROW, CELL, ANY_ROW, 1)


def lines_back(board):
    """The game's own lines, the latest first. A player may draw a board too."""
    end = len(board)
    while end > 0:
        start = board.rfind("\n[GAME]", 0, end)
        yield from PLAYER_TAG.split(board[start + 1 : end])[0].split("\n")[::-1]
        end = start


def around(cell, ways):
    return [(cell[0] + down, cell[1] + right) for down, right in ways]


def holding(grid, symbol):
    return [*grid.values()].count(symbol)


def last_drawing(board, row, cell, any_row, least):
    """The cells in each line of the latest drawing. A line of another width has none."""
    rows = []
    for text in lines_back(board):
        if match := row.match(text := text.rstrip() + " "):
            rows.append([each.strip() or " " for each in cell.findall(match[1])])
        elif any_row.match(text):
            rows.append([])
        elif any(map(str.isalnum, text)):
            if len(rows) - rows.count([]) >= least:
                break
            if rows == [[]]:  # One such line is no board.
                rows = []
    return rows[::-1]


@lru_cache(maxsize=16)
def drawings(board, row, cell, n):
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]


@lru_cache(maxsize=8192)
def row_cells(text, row, cell):
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def as_written(match, first, last):
    return match.string[match.start(first) : max(match.end(first), match.end(last))]
