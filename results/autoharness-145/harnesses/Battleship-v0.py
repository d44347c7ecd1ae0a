"""A legal-move checker for Battleship-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[__], naming cell, is legal when:
- cell is “~”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(\d+)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\s+(\S(?:\s+\S){10})\s*$")
CELL = re.compile(r"\S")
ANY_ROW = re.compile(r"^\s*[a-zA-Z]\s+[A-EOPSX\~](?:\s+[A-EOPSX\~])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
GAME = "Battleship-v0 (2 players)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are Player \d+\. You are playing the Battleship game\.")


def allows(grid, cell):
    return grid.get(cell) == "~"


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
    if [len(row) for row in read_rows(board)] != [11] * 5:
        raise unreadable("the latest board to have 5 rows of 11 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are Player 0. You are playing the Battleship game.”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell = (letter(match[1]), int(match[2]) + 6)
        yield grid.get(cell) == "~", f"{as_written(match, 1, 2)} is {described(grid.get(cell))}, not “~”"
    yield False, "it is not written as this game's actions are, such as [d4]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell = (letter(match[1]), int(match[2]) + 6)
        return allows, [cell]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}]" for a in "abcde" for b in range(5)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-5:])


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


def letter(token):
    return ord(token.lower()) - ord("a")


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


def as_written(match, first, last):
    return match.string[match.start(first) : max(match.end(first), match.end(last))]


def described(symbol):
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")
