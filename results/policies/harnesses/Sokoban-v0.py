"""A policy for Sokoban-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[_], naming step, is legal when:
- the cell reached from the cell with “P” by step is not “#”
- one of these holds:
  - the cell reached from the cell with “P” by step is not “X” and the cell reached from the cell
    with “P” by step is not “√”
  - the cell reached from the cell reached from the cell with “P” by step by step is “_”
  - the cell reached from the cell reached from the cell with “P” by step by step is “O”

A move does this, as the board was before it:
- the cell reached from the cell with “P” by step becomes “P”
- the cell with “P” becomes “_”
- the cell with “P” becomes “O”, if what the cell with “P” held at the start is “O”
- the cell reached from the cell reached from the cell with “P” by step by step becomes “X”, if the
  cell reached from the cell with “P” by step is not “_” and the cell reached from the cell with
  “P” by step is not “O”
- the cell reached from the cell reached from the cell with “P” by step by step becomes “√”, if the
  cell reached from the cell reached from the cell with “P” by step by step is “O” and the cell
  reached from the cell with “P” by step is not “_” and the cell reached from the cell with “P” by
  step is not “O”
That held for 1680 of 1680 moves of fresh play.

A move that fills spot wins if the number of “X” on the board is 0. It searches for a way to win,
or else to the board that would be paid most. The worth of a board was fitted to the rewards of
practice games.
"""

from __future__ import annotations

import heapq
import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:left|up|down|right|w|a|s|d))\]")
ROW = re.compile(r"^\s*(\S(?:\s+\S){5})\s*$")
CELL = re.compile(r"\S")
ANY_ROW = re.compile(r"^\s*[#OPX_√](?:\s+[#OPX_√])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "Sokoban-v0 (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are solving the Sokoban puzzle\. You are the player and you need to push")
BACKGROUND = "#"
MOST_POSITIONS = 2630
# In thousandths of a reward.
PRICES = {
    "_": [
        [0, 0, 0, 0, 0, 0],
        [1, 0, 0, 0, 0, 1],
        [0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0],
        [0, 0, -1, 1, 0, 0],
        [0, 0, 0, 0, 0, 0],
    ],
    "X": [
        [-25, -56, -56, -55, -53, -25],
        [-55, -122, -122, -122, -122, -55],
        [-54, -122, -122, -122, -121, -54],
        [-55, -122, -122, -122, -122, -55],
        [-54, -122, -122, -121, -122, -54],
        [-25, -56, -56, -55, -53, -25],
    ],
    "O": [
        [-1, 0, -1, 0, 0, -1],
        [-1, 0, 0, 0, -1, -1],
        [0, 0, 0, 0, 0, 0],
        [-1, 0, 0, 0, 0, -1],
        [0, 0, -1, 1, 0, 0],
        [0, 0, -1, 0, 0, 0],
    ],
    "P": [
        [0, 0, -1, 0, 0, 0],
        [0, -1, -1, -1, -1, 0],
        [0, -1, -1, -1, -1, 0],
        [-1, -1, -1, -1, -1, -1],
        [0, -1, -2, 0, -1, 0],
        [0, 0, -1, 0, 0, 0],
    ],
    "√": [
        [91, 109, 127, 131, 112, 91],
        [113, 131, 211, 211, 133, 113],
        [136, 211, 211, 211, 211, 136],
        [134, 211, 211, 212, 211, 134],
        [111, 129, 211, 212, 132, 112],
        [91, 109, 128, 132, 112, 92],
    ],
}
HASTE = 5


def allows(grid, step):
    return (
        grid.get(shift(find(grid, "P"), step)) != "#"
        and (
            (
                grid.get(shift(find(grid, "P"), step)) != "X"
                and grid.get(shift(find(grid, "P"), step)) != "√"
            )
            or grid.get(shift(shift(find(grid, "P"), step), step)) == "_"
            or grid.get(shift(shift(find(grid, "P"), step), step)) == "O"
        )
    )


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
    if [len(row) for row in read_rows(board)] != [6] * 6:
        raise unreadable("the latest board to have 6 rows of 6 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are solving the Sokoban puzzle. You are the player and you need to push”")


def random_action(board: str) -> str:
    return any_of(legal_actions(board))


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    step = move[2][0]
    changed[shift(find(grid, "P"), step)] = "P"
    changed[find(grid, "P")] = "_"
    if opening(board).get(find(grid, "P")) == "O":
        changed[find(grid, "P")] = "O"
    if grid.get(shift(find(grid, "P"), step)) != "_" and grid.get(shift(find(grid, "P"), step)) != "O":
        changed[shift(shift(find(grid, "P"), step), step)] = "X"
    if grid.get(shift(shift(find(grid, "P"), step), step)) == "O" and grid.get(shift(find(grid, "P"), step)) != "_" and grid.get(shift(find(grid, "P"), step)) != "O":
        changed[shift(shift(find(grid, "P"), step), step)] = "√"
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    if holding(grid, "X") == 0:
        return 1
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    return [move for move in all_moves() if move[1] and move[1](grid, *move[2])]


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
        step = {"left": (0, -1), "up": (-1, 0), "down": (1, 0), "right": (0, 1), "w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}[match[1].lower()]
        yield grid.get(shift(find(grid, "P"), step)) != "#", f"the cell reached from the cell with “P” by {match[1]} is “#”"
        yield nearest(
            [(grid.get(shift(find(grid, "P"), step)) != "X", f"the cell reached from the cell with “P” by {match[1]} is “X”"),
             (grid.get(shift(find(grid, "P"), step)) != "√", f"the cell reached from the cell with “P” by {match[1]} is “√”")],
            [(grid.get(shift(shift(find(grid, "P"), step), step)) == "_", f"the cell reached from the cell reached from the cell with “P” by {match[1]} by {match[1]} is {described(grid.get(shift(shift(find(grid, 'P'), step), step)))}, not “_”")],
            [(grid.get(shift(shift(find(grid, "P"), step), step)) == "O", f"the cell reached from the cell reached from the cell with “P” by {match[1]} by {match[1]} is {described(grid.get(shift(shift(find(grid, 'P'), step), step)))}, not “O”")],
        )
    yield False, "it is not written as this game's actions are, such as [left]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        step = {"left": (0, -1), "up": (-1, 0), "down": (1, 0), "right": (0, 1), "w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}[match[1].lower()]
        return allows, [step]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["left", "up", "down", "right"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-6:])


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 6)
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


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def holding(grid, symbol):
    return [*grid.values()].count(symbol)


def find(grid, symbol):
    return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))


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


@lru_cache(maxsize=64)
def opening(board):
    return next(past(board, oldest_first=True), {})


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def nearest(*cases):
    """The first failure of the case that holds for longest. Each is a list of conditions."""
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]


def described(symbol):
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")
