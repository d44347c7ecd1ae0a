"""A legal-move checker for RushHour-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[__], naming word1, word2, is legal when:
- one of these holds:
  - word2 is “+”
  - for some X among [(0, 1), (1, 0)], the cell reached from the cell with word1 by X is the cell
    with word1 and the cell reached from the cell with word1 by the opposite of X is “.”
- one of these holds:
  - word2 is “-”
  - for some X among [(0, 1), (1, 0)], the cell reached from the cell with word1 by X is the cell
    with word1 and the first cell that is not the cell with word1 going X from the cell with word1
    is “.”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])([+\-])\]")
ROW = re.compile(r"^\s*(\S(?:\s+\S){5})(?:|\s+>)\s*$")
CELL = re.compile(r"\S")
ANY_ROW = re.compile(r"^\s*[.A-DFGHX](?:\s+[.A-DFGHX])+(?:|\s+>)\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "RushHour-v0 (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are playing a medium RushHour puzzle\. Slide cars to free the red car \[X\]")


def allows(grid, word1, word2):
    return (
        (
            word2 == "+"
            or any(grid.get(shift(find(grid, word1.upper()), each)) == grid.get(find(grid, word1.upper())) and grid.get(shift(find(grid, word1.upper()), reverse(each))) == "." for each in [(0, 1), (1, 0)])
        )
        and (
            word2 == "-"
            or any(grid.get(shift(find(grid, word1.upper()), each)) == grid.get(find(grid, word1.upper())) and grid.get(beyond(grid, find(grid, word1.upper()), each, grid.get(find(grid, word1.upper())))) == "." for each in [(0, 1), (1, 0)])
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
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(grid, *move))
    return next(hits, "") or any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [6] * 6:
        raise unreadable("the latest board to have 6 rows of 6 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are playing a medium RushHour puzzle. Slide cars to free the red car [X]”")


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
        yield (word2 == "+" or any(grid.get(shift(find(grid, word1.upper()), each)) == grid.get(find(grid, word1.upper())) and grid.get(shift(find(grid, word1.upper()), reverse(each))) == "." for each in [(0, 1), (1, 0)])), f"{match[2]} is not allowed as part 2 of this action, and there is no X among [(0, 1), (1, 0)] for which the cell reached from the cell with {match[1]} by X is the cell with {match[1]} and the cell reached from the cell with {match[1]} by the opposite of X is “.”"
        yield (word2 == "-" or any(grid.get(shift(find(grid, word1.upper()), each)) == grid.get(find(grid, word1.upper())) and grid.get(beyond(grid, find(grid, word1.upper()), each, grid.get(find(grid, word1.upper())))) == "." for each in [(0, 1), (1, 0)])), f"{match[2]} is not allowed as part 2 of this action, and there is no X among [(0, 1), (1, 0)] for which the cell reached from the cell with {match[1]} by X is the cell with {match[1]} and the first cell that is not the cell with {match[1]} going X from the cell with {match[1]} is “.”"
    yield False, "it is not written as this game's actions are, such as [B-]"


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
    actions = [f"[{a}{b}]" for a in "ABCDEFGHIJKLMNOPQRSTUVWX" for b in ["+", "-"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-6:])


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


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
