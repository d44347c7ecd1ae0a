"""A policy for RushHour-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[__], naming word1, word2, is legal when:
- one of these holds:
  - word2 is “-” and for some X among [(0, 1), (1, 0)], the cell reached from the cell with word1
    by X is the cell with word1 and the cell reached from the cell with word1 by the opposite of X
    is “.”
  - word2 is “+” and for some X among [(0, 1), (1, 0)], the cell reached from the cell with word1
    by X is the cell with word1 and the first cell that is not the cell with word1 going X from the
    cell with word1 is “.”

A move does this, as the board was before it:
- the cell with word1 becomes “.”, if word2 is “+”
- the first cell that is not the cell with word1 going (0, 1) from the cell with word1 becomes
  word1, if word2 is “+” and the cell reached from the cell with word1 by (0, 1) is the cell with
  word1
- the cell reached from the cell with word1 by the opposite of (0, 1) becomes word1, if word2 is
  “-” and the cell reached from the cell with word1 by (0, 1) is the cell with word1
- the cell reached from the first cell that is not the cell with word1 going (0, 1) from the cell
  with word1 by the opposite of (0, 1) becomes “.”, if word2 is “-” and the cell reached from the
  cell with word1 by (0, 1) is the cell with word1
- the cell reached from the cell with word1 by the opposite of (1, 0) becomes word1, if word2 is
  “-” and the cell reached from the cell with word1 by (1, 0) is the cell with word1
- the first cell that is not the cell with word1 going (1, 0) from the cell with word1 becomes
  word1, if word2 is “+” and the cell reached from the cell with word1 by (1, 0) is the cell with
  word1
- the cell reached from the first cell that is not the cell with word1 going (1, 0) from the cell
  with word1 by the opposite of (1, 0) becomes “.”, if word2 is “-” and the cell reached from the
  cell with word1 by (1, 0) is the cell with word1
That held for 3969 of 3969 moves of fresh play.

A move that fills spot wins if the column of spot is 5 and spot is “X”. It searches for a way to
win, or else to the board that would be paid most. The worth of a board was fitted to the rewards
of practice games.
"""

from __future__ import annotations

import heapq
import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])([+\-])\]")
ROW = re.compile(r"^\s*(\S(?:\s+\S){5})(?:|\s+>)\s*$")
CELL = re.compile(r"\S")
ANY_ROW = re.compile(r"^\s*[.A-DFHIX](?:\s+[.A-DFHIX])+(?:|\s+>)\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "RushHour-v0 (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are playing a medium RushHour puzzle\. Slide cars to free the red car \[X\]")
BACKGROUND = "."
MOST_POSITIONS = 330
# In thousandths of a reward.
PRICES = {
}
HASTE = 1


def allows(grid, word1, word2):
    return (
        (
            word2 == "-"
            and any(grid.get(shift(find(grid, word1.upper()), each)) == grid.get(find(grid, word1.upper())) and grid.get(shift(find(grid, word1.upper()), reverse(each))) == "." for each in [(0, 1), (1, 0)])
        )
        or (
            word2 == "+"
            and any(grid.get(shift(find(grid, word1.upper()), each)) == grid.get(find(grid, word1.upper())) and grid.get(beyond(grid, find(grid, word1.upper()), each, grid.get(find(grid, word1.upper())))) == "." for each in [(0, 1), (1, 0)])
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
        raise unreadable("a line like “[GAME] You are playing a medium RushHour puzzle. Slide cars to free the red car [X]”")


def random_action(board: str) -> str:
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(grid, *move))
    return next(hits, "") or any_of(legal_actions(board))


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    word1, word2 = move[2]
    if word2 == "+":
        changed[find(grid, word1.upper())] = "."
    if word2 == "+" and grid.get(shift(find(grid, word1.upper()), (0, 1))) == grid.get(find(grid, word1.upper())):
        changed[beyond(grid, find(grid, word1.upper()), (0, 1), grid.get(find(grid, word1.upper())))] = word1.upper()
    if word2 == "-" and grid.get(shift(find(grid, word1.upper()), (0, 1))) == grid.get(find(grid, word1.upper())):
        changed[shift(find(grid, word1.upper()), reverse((0, 1)))] = word1.upper()
    if word2 == "-" and grid.get(shift(find(grid, word1.upper()), (0, 1))) == grid.get(find(grid, word1.upper())):
        changed[shift(beyond(grid, find(grid, word1.upper()), (0, 1), grid.get(find(grid, word1.upper()))), reverse((0, 1)))] = "."
    if word2 == "-" and grid.get(shift(find(grid, word1.upper()), (1, 0))) == grid.get(find(grid, word1.upper())):
        changed[shift(find(grid, word1.upper()), reverse((1, 0)))] = word1.upper()
    if word2 == "+" and grid.get(shift(find(grid, word1.upper()), (1, 0))) == grid.get(find(grid, word1.upper())):
        changed[beyond(grid, find(grid, word1.upper()), (1, 0), grid.get(find(grid, word1.upper())))] = word1.upper()
    if word2 == "-" and grid.get(shift(find(grid, word1.upper()), (1, 0))) == grid.get(find(grid, word1.upper())):
        changed[shift(beyond(grid, find(grid, word1.upper()), (1, 0), grid.get(find(grid, word1.upper()))), reverse((1, 0)))] = "."
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    if spot[1] == 5 and grid.get(spot) == "X":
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
        word1, word2 = match[1].lower(), match[2].lower()
        yield nearest(
            [(word2 == "-", f"{match[2]} is not allowed as part 2 of this action"),
             (any(grid.get(shift(find(grid, word1.upper()), each)) == grid.get(find(grid, word1.upper())) and grid.get(shift(find(grid, word1.upper()), reverse(each))) == "." for each in [(0, 1), (1, 0)]), f"there is no X among [(0, 1), (1, 0)] for which the cell reached from the cell with {match[1]} by X is the cell with {match[1]} and the cell reached from the cell with {match[1]} by the opposite of X is “.”")],
            [(word2 == "+", f"{match[2]} is not allowed as part 2 of this action"),
             (any(grid.get(shift(find(grid, word1.upper()), each)) == grid.get(find(grid, word1.upper())) and grid.get(beyond(grid, find(grid, word1.upper()), each, grid.get(find(grid, word1.upper())))) == "." for each in [(0, 1), (1, 0)]), f"there is no X among [(0, 1), (1, 0)] for which the cell reached from the cell with {match[1]} by X is the cell with {match[1]} and the first cell that is not the cell with {match[1]} going X from the cell with {match[1]} is “.”")],
        )
    yield False, "it is not written as this game's actions are, such as [B+]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word1, word2 = match[1].lower(), match[2].lower()
        return allows, [word1, word2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}]" for a in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" for b in ["+", "-"]]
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


def reverse(step):
    return -step[0], -step[1]


def find(grid, symbol):
    return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))


def beyond(grid, cell, step, run):
    cell = shift(cell, step)
    while step != (0, 0) and run is not None and grid.get(cell) == run:
        cell = shift(cell, step)
    return cell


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


def nearest(*cases):
    """The first failure of the case that holds for longest. Each is a list of conditions."""
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]
