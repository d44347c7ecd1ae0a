"""A legal-move checker for FrozenLake-v0-random (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming step, is legal when:
- the cell reached from the cell with “P” by step is not off the board
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:up|right|down|left|w|s|a|d))\s*\]")
ROW = re.compile(r"^\s*\|([^|]+(?:\|[^|]+){3})\|\s*$")
CELL = re.compile(r"[^|]+")
ANY_ROW = re.compile(r"^\s*\|[ GHP]+(?:\|[ GHP]+)+\|\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "FrozenLake-v0-random (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] Welcome to Frozen Lake!")


def allows(grid, step):
    return shift(find(grid, "P"), step) in grid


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
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [4] * 4:
        raise unreadable("the latest board to have 4 rows of 4 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] Welcome to Frozen Lake!”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        step = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1), "d": (0, 1), "w": (-1, 0), "s": (1, 0), "a": (0, -1)}[match[1].lower()]
        yield shift(find(grid, "P"), step) in grid, f"the cell reached from the cell with “P” by {match[1]} is off the board"
    yield False, "it is not written as this game's actions are, such as [right]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        step = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1), "d": (0, 1), "w": (-1, 0), "s": (1, 0), "a": (0, -1)}[match[1].lower()]
        return allows, [step]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["up", "right", "down", "left"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-4:])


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


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
