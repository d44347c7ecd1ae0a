"""A legal-move checker for UltimateTicTacToe-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_ _], naming cell, n, is legal when:
- cell is “empty”
- one of these holds:
  - n is blank 3 of the latest “[GAME] Player _ played in micro board _, cell _ (row _, col”
  - it is not so that for some move, cell is “empty” and n is blank 3 of the latest “[GAME] Player
    _ played in micro board _, cell _ (row _, col”
  - the number of “empty” in the board is 81
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(0|[1-9]\d*)\s*,?\s*(0|[1-9]\d*)\s*\]")
ROW = re.compile(r"^\s*([^\s|]{1,7}(?:[\s|]+[^\s|]{1,7}){8})\s*$")
CELL = re.compile(r"[^\s|]{1,7}")
ANY_ROW = re.compile(r"^\s*([^\s|]{1,7}(?:[\s|]+[^\s|]{1,7}){8})\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
YOU_ARE_LINE = re.compile(r"(?m)^You are `(O|X)`\.")
PLAYER_PLAYED_IN_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) played in micro board (\d+), cell (\d+) \(row (\d+), col")
ROLES = {"o": {"O": "mine", "X": "theirs"}, "x": {"O": "theirs", "X": "mine"}}
GAME = "UltimateTicTacToe-v0 (2 players)"


def allows(board, grid, cell, n):
    return (
        grid.get(cell) == "empty"
        and (
            n == number(latest(PLAYER_PLAYED_IN_LINE, board, 2))
            or not on_offer_1(board)
            or count(grid, grid, "empty") == 81
        )
    )


def fits_1(board, grid, cell, n):
    return grid.get(cell) == "empty" and n == number(latest(PLAYER_PLAYED_IN_LINE, board, 2))


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows)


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
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, grid, *move))
    return next(hits, "") or any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [9] * 9:
        raise unreadable("the latest board to have 9 rows of 9 cells")
    if side_of(board) not in ["o", "x"]:
        raise unreadable("a line like “You are `_`.” that names the side to move as o or x")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell = nested_cell(int(match[1]), int(match[2]), 3)
        n = int(match[1])
        return allows, [cell, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(13) for b in range(9)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = [row for row in read_rows(board) if row][-9:]
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s if s in ["O", "X"] else "empty") for r, row in enumerate(rows) for c, s in enumerate(row)}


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


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_LINE.search(board)) else ""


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


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def nested_cell(outer, inner, side):
    """Cell number `inner` of block number `outer`."""
    if not (0 <= outer < side * side and 0 <= inner < side * side):
        return -9, -9
    return outer // side * side + inner // side, outer % side * side + inner % side


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
