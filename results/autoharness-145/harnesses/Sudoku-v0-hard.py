"""A legal-move checker for Sudoku-v0-hard (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _ _], naming cell, n, is legal when:
- cell is “.”
- n is what cell holds when the board is completed
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\s(\d+)\s(\d+)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\d+\s+([^\s|](?:[\s|]+[^\s|]){8})\s*$")
CELL = re.compile(r"[^\s|]")
ANY_ROW = re.compile(r"^\s*[a-zA-Z]\d+\s+[.\d](?:[\s|]+[.\d])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "Sudoku-v0-hard (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are Player \d+\. You are playing Sudoku\.")


def allows(board, grid, cell, n):
    return grid.get(cell) == "." and str(n) == solution(board).get(cell)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [9] * 9:
        raise unreadable("the latest board to have 9 rows of 9 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are Player 0. You are playing Sudoku.”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell, n = (int(match[1]) - 1, int(match[2]) - 1), int(match[3])
        yield grid.get(cell) == ".", f"cell {as_written(match, 1, 2)} is {described(grid.get(cell))}, not “.”"
        yield str(n) == solution(board).get(cell), f"{n} is not what cell {as_written(match, 1, 2)} holds when the board is completed"
    yield False, "it is not written as this game's actions are, such as [2 7 1]"


@lru_cache(maxsize=64)
def solution(board):
    return completed(tuple(opening(board).items()), ".", (1, 2, 3, 4, 5, 6, 7, 8, 9), fits, 2000)


def fits(grid, cell, n):
    return (
        count(grid, sorted(grid), str(n)) != 0
        and count(grid, block(cell, (3, 3)), str(n)) == 0
        and count(grid, line(grid, cell, (1, 0)), str(n)) == 0
        and count(grid, line(grid, cell, (0, 1)), str(n)) == 0
    )


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell, n = (int(match[1]) - 1, int(match[2]) - 1), int(match[3])
        return allows, [cell, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b} {c}]" for a in range(1, 10) for b in range(1, 10) for c in range(1, 14)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-9:])


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 9)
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


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def numbers(tokens):
    return [*map(number, tokens)]


def reverse(step):
    return -step[0], -step[1]


def block(cell, size):
    top, left = cell[0] - cell[0] % size[0], cell[1] - cell[1] % size[1]
    return [(top + row, left + column) for row in range(size[0]) for column in range(size[1])]


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def line(grid, cell, step):
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells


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


@lru_cache(maxsize=64)
def completed(
    cells,
    blank,
    numbers,
    fits,
    most_entries,
):
    """The board with every blank filled: depth first, always where there are fewest options."""
    waiting = [dict(sorted(cells))]
    while waiting and (most_entries := most_entries - 1) >= 0:
        grid, choices = waiting.pop(), []
        for cell in [cell for cell in grid if grid[cell] == blank]:
            choices.append([{cell: str(n)} for n in numbers if fits(grid, cell, n)])
            if len(choices[-1]) < 2:
                break
        if not choices:
            return grid
        waiting += [grid | entry for entry in min(choices, key=len)]
    return {}


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def as_written(match, first, last):
    return match.string[match.start(first) : max(match.end(first), match.end(last))]


def described(symbol):
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")
