"""A legal-move checker for Sudoku-v0-easy (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _ _], naming cell, n, is legal when:
- cell is “.”
- the number of n in the board is not 0
- the number of n in the whole line through cell going (0, 1) is 0
- the number of n in the whole line through cell going (1, 0) is 0
- the number of n in the block of size (3, 3) that holds cell is 0
- one of these holds:
  - the cell one step (1, 0) from cell is not “.” and the cell one step (-1, 0) from cell is not
    “.” and n is not 4 and the column of cell is over 2 and the row of cell minus what follows n in
    blank 1 of the latest “- Move: _” is not 3
  - the number of n in the board is 8
  - the number of “4” in the cells one step from cell in the eight ways is 0 and the column of cell
    is not 1 and the row of cell minus item n minus 1 of blank 1 of the latest run of “_. _” is
    over 1
  - the number of “7” in the cells one step from cell in the eight ways is not 0 and the cell one
    step (-1, -1) from cell is not “6” and n is over 3 and the row of cell is not 6 and the row of
    cell is not 5 and the column of cell plus item n of blank 1 of the latest “- Explanation: _” is
    at most 4
  - it is not so that the row of cell divides blank 1 of the latest “_. _” and the number of “4” in
    the board is not 7 and the number of “7” in the cells one step from cell in the eight ways is 0
    and the row of cell plus item n of blank 1 of the latest “- Explanation: _” is not 11
  - the number of “1” in the cells one step from cell in the straight ways is 1 and the number of
    “8” in the cells one step from cell in the eight ways is not 0
  - the number of cells not “4” in the cells one step from cell in the straight ways is 3 and the
    number of “1” in the cells one step from cell in the straight ways is 0 and the parity of n is
    1 and n plus blank 3 of the latest “[Player] played _” is at most 16
  - for some X among the eight ways, the first cell that is not “4” going X from cell is “1” and n
    is not 9 and the column of cell is not 2 and the row of cell plus item n of blank 1 of the
    latest “- Explanation: _” is at most 2
  - the number of “7” in the cells one step from cell in the straight ways is 1 and the cell one
    step (-1, -1) from cell is not “2” and the parity of n is 0 and the column of cell is over 1
  - the column of cell minus item n of blank 1 of the latest “- Explanation: _” is 4
  - n is not 7 and the column of cell is at most 2 and the number of n in the cells one step from
    cell in the eight ways is 1
  - n is not 6 and n is not 7 and the row of cell plus item n minus 1 of blank 1 of the latest run
    of “_. _” is 2
"""

import random
import re
from functools import cache, lru_cache

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[(\d+)\s(\d+)\s(\d+)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\d+\s+([^\s|](?:[\s|]+[^\s|]){8})\s*$")
CELL = re.compile(r"[^\s|]")
ANY_ROW = re.compile(r"^\s*[a-zA-Z]\d+\s+[.\d](?:[\s|]+[.\d])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE_2 = re.compile(r"(?m)^(\d+)\.(.*)")
MOVE_LINE = re.compile(r"(?m)^[ \t]*- Move:(.*)")
EXPLANATION_LINE = re.compile(r"(?m)^[ \t]*- Explanation:(.*)")
PLAYED_LINE = re.compile(r"(?ms)^\[Player\] .*?\[(\d+)\s(\d+)\s(\d+)\]")
GAME = "Sudoku-v0-easy (1 player)"


def allows(board, grid, cell, n):
    return (
        grid.get(cell) == "."
        and count(grid, grid, str(n)) != 0
        and count(grid, line(grid, cell, (0, 1)), str(n)) == 0
        and count(grid, line(grid, cell, (1, 0)), str(n)) == 0
        and count(grid, block(cell, (3, 3)), str(n)) == 0
        and (
            (
                grid.get(shift(cell, (1, 0))) != "."
                and grid.get(shift(cell, (-1, 0))) != "."
                and n != 4
                and cell[1] > 2
                and cell[0] - number(after(items(latest(MOVE_LINE, board, 0)), str(n))) != 3
            )
            or count(grid, grid, str(n)) == 8
            or (
                count(grid, [shift(cell, each) for each in EIGHT_WAYS], "4") == 0
                and cell[1] != 1
                and cell[0] - number(item(listing(LINE_2, board, 0), n - 1)) > 1
            )
            or (
                count(grid, [shift(cell, each) for each in EIGHT_WAYS], "7") != 0
                and grid.get(shift(cell, (-1, -1))) != "6"
                and n > 3
                and cell[0] != 6
                and cell[0] != 5
                and cell[1] + number(item(items(latest(EXPLANATION_LINE, board, 0)), n)) <= 4
            )
            or (
                not divides(cell[0], number(latest(LINE_2, board, 0)))
                and count(grid, grid, "4") != 7
                and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "7") == 0
                and cell[0] + number(item(items(latest(EXPLANATION_LINE, board, 0)), n)) != 11
            )
            or (
                count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "1") == 1
                and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "8") != 0
            )
            or (
                count_others(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "4") == 3
                and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "1") == 0
                and n % 2 == 1
                and n + number(latest(PLAYED_LINE, board, 2)) <= 16
            )
            or (
                any(grid.get(beyond(grid, cell, each, "4")) == "1" for each in EIGHT_WAYS)
                and n != 9
                and cell[1] != 2
                and cell[0] + number(item(items(latest(EXPLANATION_LINE, board, 0)), n)) <= 2
            )
            or (
                count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "7") == 1
                and grid.get(shift(cell, (-1, -1))) != "2"
                and n % 2 == 0
                and cell[1] > 1
            )
            or cell[1] - number(item(items(latest(EXPLANATION_LINE, board, 0)), n)) == 4
            or (
                n != 7
                and cell[1] <= 2
                and count(grid, [shift(cell, each) for each in EIGHT_WAYS], str(n)) == 1
            )
            or (n != 6 and n != 7 and cell[0] + number(item(listing(LINE_2, board, 0), n - 1)) == 2)
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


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
    if not LINE_2.search(board):
        raise unreadable("a line like “_. _”")
    if not MOVE_LINE.search(board):
        raise unreadable("a line like “- Move: _”")
    if not EXPLANATION_LINE.search(board):
        raise unreadable("a line like “- Explanation: _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell = (int(match[1]) - 1, int(match[2]) - 1)
        n = int(match[3])
        return allows, [cell, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b} {c}]" for a in range(1, 10) for b in range(1, 10) for c in range(1, 14)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = [row for row in read_rows(board) if row][-9:]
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


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


@lru_cache(maxsize=64)
def listing(pattern, board, field):
    """The items in one field of the matching lines that stand together at the end."""
    found = []
    end = 0
    for match in pattern.finditer(board):
        if board.count("\n", end, match.start()) > 2:
            found = []
        found += items(match[field + 1].lower())
        end = match.end()
    return found


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def reverse(step):
    return -step[0], -step[1]


def block(cell, size):
    top, left = cell[0] - cell[0] % size[0], cell[1] - cell[1] % size[1]
    return [(top + row, left + column) for row in range(size[0]) for column in range(size[1])]


def beyond(grid, cell, step, run):
    """The first cell from `cell` along `step` that does not hold `run`."""
    cell = shift(cell, step)
    while step != (0, 0) and grid.get(cell) == run:
        cell = shift(cell, step)
    return cell


def line(grid, cell, step):
    """The cells both ways along `step` from `cell`, itself included, as far as the board goes."""
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def count_others(grid, cells, content):
    return sum(grid.get(cell) not in (content, None) for cell in cells)


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
