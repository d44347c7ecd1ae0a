"""A legal-move checker for Battleship-v0-extreme (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[__], naming cell, is legal when:
- the row of cell is at most 19
- the column of cell is at most 40
- cell is not “O”
- cell is not “X”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(\d+)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\s+(\S(?:\s+\S){40})\s*$")
CELL = re.compile(r"\S")
GAME = "Battleship-v0-extreme (2 players)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are Player \d+\. You are playing the Battleship game\.")


def could_be_legal(cell):
    return cell[0] <= 19 and cell[1] <= 40


def allows(grid, cell):
    return grid.get(cell) != "O" and grid.get(cell) != "X"


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are Player 0. You are playing the Battleship game.”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell = (letter(match[1]), int(match[2]) + 21)
        if could_be_legal(cell):
            return allows, [cell]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}]" for a in "abcdefghijklmnopqrst" for b in range(20)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-40:][:-20])


def view(board, rows):
    return {(r, c): s if s in ["A", "B", "D", "O", "P", "S", "X", "~"] else "empty" for r, row in enumerate(rows) for c, s in enumerate(row)}


@lru_cache(maxsize=64)
def read_rows(board):
    return last_drawing(board, ROW, CELL, ROW, 40)


def letter(token):
    return ord(token.lower()) - ord("a")


def lines_back(board):
    end = len(board)
    while end > 0:
        yield board[(start := board.rfind("\n", 0, end)) + 1 : end]
        end = start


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
