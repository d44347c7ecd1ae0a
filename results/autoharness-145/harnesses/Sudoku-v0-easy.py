"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _], naming cell, n, is legal when:
- cell is “.”
- the number of n in the board is not 0
- the number of n in the whole line through cell going (0, 1) is 0
- the number of n in the whole line through cell going (1, 0) is 0
- the number of n in the block of size (3, 3) that holds cell is 0
- one of these holds:
  - the number of n in the board is 8
  - the number of “2” in the cells one step from cell in the diagonal ways is 0 and the row of cell
    is not 1 and the row of cell is not 7 and n divides item n of blank 1 of the latest run of “_.
    _” and the column of cell minus item n of blank 1 of the latest “- Explanation: _” is not -3
  - the cell one step (1, 0) from cell is not “.” and the cell one step (-1, 0) from cell is not
    “.” and the cell one step (1, 1) from cell is not “4” and n is not 9 and the column of cell is
    not 2 and n divides item n of blank 1 of the latest “- Explanation: _” and the row of cell plus
    what follows n in blank 1 of the latest “- Move: _” is at most 11 and the row of cell minus
    item n minus 1 of blank 1 of the latest “- Explanation: _” is not 3
  - the number of “1” in the cells one step from cell in the eight ways is not 0 and the cell one
    step (-1, -1) from cell is not “6” and the column of cell is at most 5 and the column of cell
    minus item n of blank 1 of the latest “- Explanation: _” is not 1
  - the cell one step (-1, 1) from cell is not “4” and the cell one step (0, -1) from cell is not
    “7” and the cell one step (-1, 0) from cell is not “1” and the cell one step (-1, -1) from cell
    is not “8” and item n of blank 1 of the latest run of “_. _” is at most the row of cell and n
    plus what follows n in blank 1 of the latest “- Move: _” is over 7
  - the number of “1” in the cells one step from cell in the straight ways is 1 and n plus what
    follows n in blank 1 of the latest “- Move: _” is at most 7
  - the cell one step (1, 0) from cell is not “6” and the row of cell is not 2 and the column of
    cell is not 3 and the row of cell is at most what follows n in blank 1 of the latest “- Move:
    _”
  - the cell one step (-1, 0) from cell is “9”
  - the number of “1” in the cells one step from cell in the eight ways is 0 and the cell one step
    (0, 1) from cell is not “.” and the parity of n is 0 and the column of cell is not 6 and the
    column of cell minus item n of blank 1 of the latest “- Explanation: _” is not -1 and the row
    of cell plus item n of blank 1 of the latest “- Explanation: _” is over 3
  - the cell one step (-1, 0) from cell is “3” and n is over 6
"""

import random
import re
from functools import cache, lru_cache

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL_WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION = re.compile(r"\[(\d+)\s(\d+)\s(\d+)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\d+\s+([^\s|](?:[\s|]+[^\s|]){8})\s*$")
CELL = re.compile(r"[^\s|]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE_2 = re.compile(r"(?m)^(\d+)\.(.*)")
MOVE_LINE = re.compile(r"(?m)^[ \t]*- Move:(.*)")
EXPLANATION_LINE = re.compile(r"(?m)^[ \t]*- Explanation:(.*)")


def allows(board, grid, cell, n):
    return (
        grid.get(cell) == "."
        and count(grid, grid, str(n)) != 0
        and count(grid, line(grid, cell, (0, 1)), str(n)) == 0
        and count(grid, line(grid, cell, (1, 0)), str(n)) == 0
        and count(grid, block(cell, (3, 3)), str(n)) == 0
        and (
            count(grid, grid, str(n)) == 8
            or (
                count(grid, [shift(cell, each) for each in DIAGONAL_WAYS], "2") == 0
                and cell[0] != 1
                and cell[0] != 7
                and divides(n, number(item(listing(LINE_2, board, 0), n)))
                and cell[1] - number(item(items(latest(EXPLANATION_LINE, board, 0)), n)) != -3
            )
            or (
                grid.get(shift(cell, (1, 0))) != "."
                and grid.get(shift(cell, (-1, 0))) != "."
                and grid.get(shift(cell, (1, 1))) != "4"
                and n != 9
                and cell[1] != 2
                and divides(n, number(item(items(latest(EXPLANATION_LINE, board, 0)), n)))
                and cell[0] + number(after(items(latest(MOVE_LINE, board, 0)), str(n))) <= 11
                and cell[0] - number(item(items(latest(EXPLANATION_LINE, board, 0)), n - 1)) != 3
            )
            or (
                count(grid, [shift(cell, each) for each in EIGHT_WAYS], "1") != 0
                and grid.get(shift(cell, (-1, -1))) != "6"
                and cell[1] <= 5
                and cell[1] - number(item(items(latest(EXPLANATION_LINE, board, 0)), n)) != 1
            )
            or (
                grid.get(shift(cell, (-1, 1))) != "4"
                and grid.get(shift(cell, (0, -1))) != "7"
                and grid.get(shift(cell, (-1, 0))) != "1"
                and grid.get(shift(cell, (-1, -1))) != "8"
                and number(item(listing(LINE_2, board, 0), n)) <= cell[0]
                and n + number(after(items(latest(MOVE_LINE, board, 0)), str(n))) > 7
            )
            or (
                count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "1") == 1
                and n + number(after(items(latest(MOVE_LINE, board, 0)), str(n))) <= 7
            )
            or (
                grid.get(shift(cell, (1, 0))) != "6"
                and cell[0] != 2
                and cell[1] != 3
                and cell[0] <= number(after(items(latest(MOVE_LINE, board, 0)), str(n)))
            )
            or grid.get(shift(cell, (-1, 0))) == "9"
            or (
                count(grid, [shift(cell, each) for each in EIGHT_WAYS], "1") == 0
                and grid.get(shift(cell, (0, 1))) != "."
                and n % 2 == 0
                and cell[1] != 6
                and cell[1] - number(item(items(latest(EXPLANATION_LINE, board, 0)), n)) != -1
                and cell[0] + number(item(items(latest(EXPLANATION_LINE, board, 0)), n)) > 3
            )
            or (grid.get(shift(cell, (-1, 0))) == "3" and n > 6)
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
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
    rows = last_rows(board, ROW, CELL, 9)
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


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
