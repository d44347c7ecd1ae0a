"""A policy for PegJump-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[_ _], naming source, target, is legal when:
- the distance from source to target is at most 2
- the size of the columns right from source to target is not 1
- one of these holds:
  - the rows down from source to target is not 1
  - the row of source is 3
- one of these holds:
  - the rows down from source to target is not -1
  - the row of source is 4
- one of these holds:
  - the columns right from source to target is at most 0
  - the row of source is not 4
- one of these holds:
  - the columns right from source to target is not -2
  - the row of target is not 4
- target is “○”
- source is “●”
- the number of “○” in the cells between source and target is 0
- one of these holds:
  - source and target share a row, column or diagonal
  - the cell reached from target by (1, 0) is not “○”
- one of these holds:
  - source and target share a row, column or diagonal
  - the cell reached from source by (1, 0) is not “○”
- one of these holds:
  - the distance from source to target is 2
  - the column of source is 2 and the cell reached from target by (1, -1) is not “○” and the cell
    reached from source by (1, -1) is not “○”

A move does this, as the board was before it:
- source becomes “○”
- target becomes “●”
- each spot of the cells between source and target becomes “○”
- the cell reached from target by (1, 0) becomes “○”, if source and target do not share a row,
  column or diagonal
- the cell reached from source by (1, 0) becomes “○”, if source and target do not share a row,
  column or diagonal
That held for 1364 of 1407 moves of fresh play.

A move that fills spot loses if the number of “●” on the board is not 10 and the extent of the
group that is joined to spot in [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1)] along axis 1
is not 3 and (the row of spot is 3, or the longest line of one symbol through spot in the eight
ways is 3) and (the row of spot is 3, or the extent of the group that is joined to spot in the
straight ways along axis 0 is 2) and (the extent of the group that is joined to spot in the
diagonal ways along axis 0 is 4, or the extent of the group that is joined to spot in the eight
ways along axis 0 is not 4) and the column of spot is 2 and (the number of “●” on the board is 3
and the extent of the group that is joined to spot in the straight ways along axis 0 is 4, or the
longest line of one symbol through spot in the diagonal ways is 2 and the number of “●” on the
board is not 5, or the number of “●” on the board is 4 and the extent of the group that is joined
to spot in the eight ways along axis 0 is 5 and the extent of the group that is joined to spot in
the straight ways along axis 0 is at most 3, or the number of “●” on the board is 3 and the longest
line of one symbol through spot in the straight ways is 3 and the extent of the group that is
joined to spot in the diagonal ways along axis 0 is 4). It searches for a way to win, or else to
the board that would be paid most. The worth of a board was fitted to the rewards of practice
games.
"""

from __future__ import annotations

import heapq
import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(0|[1-9]\d*)\s*(\d+)\]")
ROW = re.compile(r"^\s*\d+([^\s\d](?:[\s\d]+[^\s\d]){0,4})\s*$")
CELL = re.compile(r"[^\s\d]")
ANY_ROW = re.compile(r"^\s*\d+[○●](?:[\s\d]+[○●])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "PegJump-v0 (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are playing PegJump\. Jump one peg over another into an empty hole, removing the")
STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL_WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
BACKGROUND = "●"
MOST_POSITIONS = 3950
# In thousandths of a reward.
PRICES = {
    "○": [
        [70, 46, 51, 54, 66],
        [75, 71, 55, 75, 69],
        [74, 66, 81, 71, 70],
        [73, 68, 51, 79, 68],
        [72, 46, 56, 65, 82],
    ],
}
HASTE = 2


def allows(grid, source, target):
    return (
        distance(source, target) <= 2
        and abs(columns_right(source, target)) != 1
        and (rows_down(source, target) != 1 or source[0] == 3)
        and (rows_down(source, target) != -1 or source[0] == 4)
        and (columns_right(source, target) <= 0 or source[0] != 4)
        and (columns_right(source, target) != -2 or target[0] != 4)
        and grid.get(target) == "○"
        and grid.get(source) == "●"
        and count(grid, between(source, target), "○") == 0
        and (in_line(source, target) or grid.get(shift(target, (1, 0))) != "○")
        and (in_line(source, target) or grid.get(shift(source, (1, 0))) != "○")
        and (
            distance(source, target) == 2
            or (
                source[1] == 2 and grid.get(shift(target, (1, -1))) != "○"
                and grid.get(shift(source, (1, -1))) != "○"
            )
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
    if [len(row) for row in read_rows(board)] != [1, 2, 3, 4, 5]:
        raise unreadable("the latest board to have 5 rows of 1, 2, 3, 4, 5 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are playing PegJump. Jump one peg over another into an empty hole, removing the”")


def random_action(board: str) -> str:
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(grid, *move))
    return next(hits, "") or any_of(legal_actions(board))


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
    if holding(grid, "●") != 10 and extent(group(grid, spot, [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1)]), 1) != 3 and (spot[0] == 3 or longest_run(grid, spot, EIGHT_WAYS) == 3) and (spot[0] == 3 or extent(group(grid, spot, STRAIGHT_WAYS), 0) == 2) and (extent(group(grid, spot, DIAGONAL_WAYS), 0) == 4 or extent(group(grid, spot, EIGHT_WAYS), 0) != 4) and spot[1] == 2 and (holding(grid, "●") == 3 and extent(group(grid, spot, STRAIGHT_WAYS), 0) == 4 or longest_run(grid, spot, DIAGONAL_WAYS) == 2 and holding(grid, "●") != 5 or holding(grid, "●") == 4 and extent(group(grid, spot, EIGHT_WAYS), 0) == 5 and extent(group(grid, spot, STRAIGHT_WAYS), 0) <= 3 or holding(grid, "●") == 3 and longest_run(grid, spot, STRAIGHT_WAYS) == 3 and extent(group(grid, spot, DIAGONAL_WAYS), 0) == 4):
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
        source = nth_cell(int(match[1]) - 1, [range(1), range(2), range(3), range(4), range(5)])
        target = nth_cell(int(match[2]) - 1, [range(1), range(2), range(3), range(4), range(5)])
        yield distance(source, target) <= 2, f"the distance from cell {match[1]} to cell {match[2]} is over 2"
        yield abs(columns_right(source, target)) != 1, f"the size of the columns right from cell {match[1]} to cell {match[2]} is 1"
        yield (rows_down(source, target) != 1 or source[0] == 3), f"the rows down from cell {match[1]} to cell {match[2]} is 1, and the row of cell {match[1]} is not 3"
        yield (rows_down(source, target) != -1 or source[0] == 4), f"the rows down from cell {match[1]} to cell {match[2]} is -1, and the row of cell {match[1]} is not 4"
        yield (columns_right(source, target) <= 0 or source[0] != 4), f"the columns right from cell {match[1]} to cell {match[2]} is over 0, and the row of cell {match[1]} is 4"
        yield (columns_right(source, target) != -2 or target[0] != 4), f"the columns right from cell {match[1]} to cell {match[2]} is -2, and the row of cell {match[2]} is 4"
        yield grid.get(target) == "○", f"cell {match[2]} is {described(grid.get(target))}, not “○”"
        yield grid.get(source) == "●", f"cell {match[1]} is {described(grid.get(source))}, not “●”"
        yield count(grid, between(source, target), "○") == 0, f"the number of “○” in the cells between cell {match[1]} and cell {match[2]} is not 0"
        yield (in_line(source, target) or grid.get(shift(target, (1, 0))) != "○"), f"cell {match[1]} and cell {match[2]} do not share a row, column or diagonal, and the cell reached from cell {match[2]} by (1, 0) is “○”"
        yield (in_line(source, target) or grid.get(shift(source, (1, 0))) != "○"), f"cell {match[1]} and cell {match[2]} do not share a row, column or diagonal, and the cell reached from cell {match[1]} by (1, 0) is “○”"
        yield nearest(
            [(distance(source, target) == 2, f"the distance from cell {match[1]} to cell {match[2]} is not 2")],
            [(source[1] == 2, f"the column of cell {match[1]} is not 2"),
             (grid.get(shift(target, (1, -1))) != "○", f"the cell reached from cell {match[2]} by (1, -1) is “○”"),
             (grid.get(shift(source, (1, -1))) != "○", f"the cell reached from cell {match[1]} by (1, -1) is “○”")],
        )
    yield False, "it is not written as this game's actions are, such as [12 5]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source = nth_cell(int(match[1]) - 1, [range(1), range(2), range(3), range(4), range(5)])
        target = nth_cell(int(match[2]) - 1, [range(1), range(2), range(3), range(4), range(5)])
        return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(1, 16) for b in range(1, 16)]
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


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def reverse(step):
    return -step[0], -step[1]


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


def rows_down(a, b):
    return b[0] - a[0]


def columns_right(a, b):
    return b[1] - a[1]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def straight(a, b):
    return (a[0] == b[0]) != (a[1] == b[1])


def diagonal(a, b):
    return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0


def in_line(a, b):
    return straight(a, b) or diagonal(a, b)


@lru_cache(maxsize=4096)
def between(a, b):
    down, right = heading(a, b)
    steps = range(1, min(distance(a, b), 99) if in_line(a, b) else 0)
    return [(a[0] + n * down, a[1] + n * right) for n in steps]


def extent(cells, axis):
    return len({cell[axis] for cell in cells})


def holding(grid, symbol):
    return [*grid.values()].count(symbol)


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def group(grid, cell, ways):
    cells, whose = [cell], grid.get(cell)
    for row, column in cells:
        for down, right in ways:
            cell = row + down, column + right
            if cell in grid and grid.get(cell) == whose and cell not in cells:
                cells.append(cell)
    return cells


def longest_run(grid, cell, ways):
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


def nth_cell(index, rows, upward=False):
    """The cell with this number, counting along the columns that each row has."""
    for row in sorted(range(len(rows)), reverse=upward):
        if 0 <= index < len(rows[row]):
            return row, rows[row][index]
        index -= len(rows[row])
    return -9, -9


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
