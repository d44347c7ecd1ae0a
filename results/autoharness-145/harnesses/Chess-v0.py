"""A legal-move checker for Chess-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[____], naming source, target, is legal when:
- source is mine
- target is not mine
- target is not off the board
- the number of cells not “.” in the cells between source and target is 0
- one of these holds:
  - source is “my r” and source and target share a row or column
  - source is “my k” and the distance from source to target is 1
  - source is “my b” and source and target share a diagonal
  - source is “my n” and it is not so that source and target share a row, column or diagonal and
    the rows plus the columns from source to target is 3
  - source is “my q” and source and target share a row, column or diagonal
  - source is “my p” and source and target share a row or column and the rows down from source to
    target is -1 and the row of source is not 1 and target is “.”
  - the rows plus the columns from source to target is 2 and the row of target is 4 and target is
    “.” and source has never changed
  - source is “my p” and source and target share a diagonal and the rows down from source to target
    is -1 and the row of source is not 1 and target is theirs
  - source is “my k” and the distance from source to target is 2 and the first cell that is not “.”
    going the way of source to target from source is “my r” and source has never changed and the
    first cell that is not “.” going the way of source to target from source has never changed and
    standing still would not leave “my k” open to capture and going to the cell one step the way of
    source to target from source would not leave “my k” open to capture
  - source is “my p” and source and target share a diagonal and the rows down from source to target
    is -1 and the cell in the row of source and the column of target is the cell last filled and
    the cell last filled is “their p” and the distance from the cell last vacated to the cell last
    filled is 2
- going to target would not leave “my k” open to capture
It is also legal when source is “my k” and target is mine and the number of cells not “.” in the
cells between source and target is 0 and the first cell that is not “.” going the way of source to
target from source is “my r” and target has never changed and source has never changed and standing
still would not leave “my k” open to capture and going to the cell one step the way of source to
target from source would not leave “my k” open to capture and going to the cell one step the way of
source to target from the cell one step the way of source to target from source would not leave “my
k” open to capture.

[_____], naming source, target, word, is legal when:
- the rows down from source to target is -1
- the row of source is 1
- source is “my p”
- one of these holds:
  - source and target share a row or column and target is “.”
  - source and target share a diagonal and target is theirs
- going to target would not leave “my k” open to capture
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)\]")
ACTION_2 = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)((?i:[bnqr]))\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){7})\s+\|\s*$")
CELL = re.compile(r"[^\s|]")
ANY_ROW = re.compile(r"^\s*\d+\s+\|\s+[.BKNPQRbknpqr](?:[\s|]+[.BKNPQRbknpqr])+\s+\|\s*$")
PLAYER_TAG = re.compile(r"\n\[Black\] |\n\[White\] ")
YOU_ARE_PLAYING_LINE = re.compile(r"(?m)^\[GAME\] You are playing (Black|White) in a")
ROLES = {
    "black": {"B": "their b", "K": "their k", "N": "their n", "P": "their p", "Q": "their q", "R": "their r", "b": "my b", "k": "my k", "n": "my n", "p": "my p", "q": "my q", "r": "my r"},
    "white": {"B": "my b", "K": "my k", "N": "my n", "P": "my p", "Q": "my q", "R": "my r", "b": "their b", "k": "their k", "n": "their n", "p": "their p", "q": "their q", "r": "their r"},
}
GAME = "Chess-v0 (2 players)"


def allows_1(board, grid, source, target):
    if (
        grid.get(source) == "my k"
        and owner(grid, target) == "mine"
        and count_others(grid, between(source, target), ".") == 0
        and grid.get(beyond(grid, source, heading(source, target), ".")) == "my r"
        and unchanged(board, target)
        and unchanged(board, source)
        and not exposes(grid, source, source)
        and not exposes(grid, source, shift(source, heading(source, target)))
        and not exposes(grid, source, shift(shift(source, heading(source, target)), heading(source, target)))
    ):
        return True
    return (
        owner(grid, source) == "mine"
        and owner(grid, target) != "mine"
        and target in grid
        and count_others(grid, between(source, target), ".") == 0
        and (
            (grid.get(source) == "my r" and straight(source, target))
            or (grid.get(source) == "my k" and distance(source, target) == 1)
            or (grid.get(source) == "my b" and diagonal(source, target))
            or (
                grid.get(source) == "my n"
                and not in_line(source, target)
                and walk(source, target) == 3
            )
            or (grid.get(source) == "my q" and in_line(source, target))
            or (
                grid.get(source) == "my p"
                and straight(source, target)
                and target[0] - source[0] == -1
                and source[0] != 1
                and grid.get(target) == "."
            )
            or (
                walk(source, target) == 2
                and target[0] == 4
                and grid.get(target) == "."
                and unchanged(board, source)
            )
            or (
                grid.get(source) == "my p"
                and diagonal(source, target)
                and target[0] - source[0] == -1
                and source[0] != 1
                and owner(grid, target) == "theirs"
            )
            or (
                grid.get(source) == "my k"
                and distance(source, target) == 2
                and grid.get(beyond(grid, source, heading(source, target), ".")) == "my r"
                and unchanged(board, source)
                and unchanged(board, beyond(grid, source, heading(source, target), "."))
                and not exposes(grid, source, source)
                and not exposes(grid, source, shift(source, heading(source, target)))
            )
            or (
                grid.get(source) == "my p"
                and diagonal(source, target)
                and target[0] - source[0] == -1
                and (source[0], target[1]) == last_change(board, ".")[1]
                and grid.get(last_change(board, ".")[1]) == "their p"
                and distance(last_change(board, ".")[0], last_change(board, ".")[1]) == 2
            )
        )
        and not exposes(grid, source, target)
    )


def could_be_legal_2(source, target, word):
    return target[0] - source[0] == -1 and source[0] == 1


def allows_2(board, grid, source, target, word):
    return (
        grid.get(source) == "my p"
        and (
            (straight(source, target) and grid.get(target) == ".")
            or (diagonal(source, target) and owner(grid, target) == "theirs")
        )
        and not exposes(grid, source, target)
    )


def exposes(grid, source, target):
    """Whether the other side could take my k after this move."""
    if source not in grid or target not in grid:
        return False
    moved = {**grid, source: "."}
    if grid.get(source) == "my p" and grid.get(target) == ".":
        moved[(source[0], target[1])] = "."
    moved[target] = grid[source]
    seen = {(7 - r, c): swapped(s) for (r, c), s in moved.items()}
    prize = find(seen, "their k")
    pieces = [cell for cell, s in seen.items() if s.startswith("my ")]
    return prize in seen and any(takes(seen, cell, prize) for cell in pieces)


def takes(grid, source, target):
    """Whether one piece attacks another."""
    return (
        (
            grid.get(source) == "my p"
            and diagonal(source, target)
            and target[0] - source[0] == -1
        )
        or (
            grid.get(source) == "my n"
            and not in_line(source, target)
            and distance(source, target) == 2
        )
        or (
            grid.get(source) == "my r"
            and straight(source, target)
            and count_others(grid, between(source, target), ".") == 0
        )
        or (
            grid.get(source) == "my b"
            and diagonal(source, target)
            and count_others(grid, between(source, target), ".") == 0
        )
        or (
            grid.get(source) == "my q"
            and in_line(source, target)
            and count_others(grid, between(source, target), ".") == 0
        )
        or (grid.get(source) == "my k" and distance(source, target) == 1)
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action, side_of(board))
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves(side_of(board)) if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves(side_of(board))
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [8] * 8:
        raise unreadable("the latest board to have 8 rows of 8 cells")
    if side_of(board) not in ["black", "white"]:
        raise unreadable("a line like “[GAME] You are playing _ in a” that names the side to move as black or white")


@lru_cache(maxsize=4096)
def parse(action, side):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        source = facing(side, (8 - int(match[2]), letter(match[1])))
        target = facing(side, (8 - int(match[4]), letter(match[3])))
        return allows_1, [source, target]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        source = facing(side, (8 - int(match[2]), letter(match[1])))
        target = facing(side, (8 - int(match[4]), letter(match[3])))
        word = match[5].lower()
        if could_be_legal_2(source, target, word):
            return allows_2, [source, target, word]
    return None, []


@cache
def all_moves(side):
    actions = [f"[{a}{b}{c}{d}]" for a in "abcdefgh" for b in range(1, 9) for c in "abcdefgh" for d in range(1, 9)]
    actions += [f"[{a}{b}{c}{d}{e}]" for a in "abcdefgh" for b in range(1, 9) for c in "abcdefgh" for d in range(1, 9) for e in ["b", "n", "q", "r"]]
    moves = [(action, *parse(action, side)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-8:])


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 8)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {facing(side, (r, c)): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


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


def facing(side, cell, last=7):
    """Turns the board for one side, so that both face the same way."""
    return (last - cell[0], cell[1]) if side == "black" else cell


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYING_LINE.search(board)) else ""


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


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


@lru_cache(maxsize=256)
def unchanged(board, cell):
    """Whether the cell has held the same thing on every board shown."""
    grids = past(board)
    now = next(grids, {}).get(cell)
    return now is not None and all(grid.get(cell) == now for grid in grids)


@lru_cache(maxsize=64)
def last_change(board, background):
    """The cells that the last move vacated and filled."""
    grids = past(board)
    now = next(grids, {})
    before = next((grid for grid in grids if grid != now), now)
    changed = [cell for cell in now if now[cell] != before.get(cell)]
    vacated = min((cell for cell in changed if now[cell] == background), default=(-99, -99))
    return vacated, min((cell for cell in changed if now[cell] != background), default=(-99, -99))


def letter(token):
    return ord(token.lower()) - ord("a")


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def walk(a, b):
    return abs(b[0] - a[0]) + abs(b[1] - a[1])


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


def owner(grid, cell):
    """Whose piece is on `cell`, or else what is there."""
    symbol = grid.get(cell)
    if symbol and symbol.startswith(("my ", "their ")):
        return "mine" if symbol[0] == "m" else "theirs"
    return symbol


def find(grid, symbol):
    return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))


@lru_cache(maxsize=256)
def swapped(symbol):
    """The role that the other side sees in place of this one."""
    whose, space, kind = symbol.partition(" ")
    opposites = {"my": "their", "their": "my", "mine": "theirs", "theirs": "mine"}
    return opposites.get(whose, whose) + space + kind


def beyond(grid, cell, step, run):
    """The first cell from `cell` along `step` that does not hold `run`."""
    cell = shift(cell, step)
    while step != (0, 0) and owner(grid, cell) == run:
        cell = shift(cell, step)
    return cell


def count_others(grid, cells, content):
    return sum(owner(grid, cell) not in (content, None) for cell in cells)


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
