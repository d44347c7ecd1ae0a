"""A legal-move checker for Sokoban-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming step, is legal when:
- one of these holds:
  - the cell reached from the cell with “P” by step is “_”
  - the cell reached from the cell with “P” by step is not “#” and the cell reached from the cell
    reached from the cell with “P” by step by step is “_”
  - the cell reached from the cell with “P” by step is “O”
  - the cell reached from the cell reached from the cell with “P” by step by step is “O”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:down|left|right|up|a|s|w|d))\]")
ROW = re.compile(r"^\s*(\S(?:\s+\S){5})\s*$")
CELL = re.compile(r"\S")
ANY_ROW = re.compile(r"^\s*[#OPX_√](?:\s+[#OPX_√])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "Sokoban-v0 (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are solving the Sokoban puzzle\. You are the player and you need to push")


def allows(grid, step):
    return (
        grid.get(shift(find(grid, "P"), step)) == "_"
        or (
            grid.get(shift(find(grid, "P"), step)) != "#"
            and grid.get(shift(shift(find(grid, "P"), step), step)) == "_"
        )
        or grid.get(shift(find(grid, "P"), step)) == "O"
        or grid.get(shift(shift(find(grid, "P"), step), step)) == "O"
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
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [6] * 6:
        raise unreadable("the latest board to have 6 rows of 6 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are solving the Sokoban puzzle. You are the player and you need to push”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        step = {"down": (1, 0), "left": (0, -1), "right": (0, 1), "up": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1), "w": (-1, 0)}[match[1].lower()]
        yield nearest(
            [(grid.get(shift(find(grid, "P"), step)) == "_", f"the cell reached from the cell with “P” by {match[1]} is {described(grid.get(shift(find(grid, 'P'), step)))}, not “_”")],
            [(grid.get(shift(find(grid, "P"), step)) != "#", f"the cell reached from the cell with “P” by {match[1]} is “#”"),
             (grid.get(shift(shift(find(grid, "P"), step), step)) == "_", f"the cell reached from the cell reached from the cell with “P” by {match[1]} by {match[1]} is {described(grid.get(shift(shift(find(grid, 'P'), step), step)))}, not “_”")],
            [(grid.get(shift(find(grid, "P"), step)) == "O", f"the cell reached from the cell with “P” by {match[1]} is {described(grid.get(shift(find(grid, 'P'), step)))}, not “O”")],
            [(grid.get(shift(shift(find(grid, "P"), step), step)) == "O", f"the cell reached from the cell reached from the cell with “P” by {match[1]} by {match[1]} is {described(grid.get(shift(shift(find(grid, 'P'), step), step)))}, not “O”")],
        )
    yield False, "it is not written as this game's actions are, such as [left]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        step = {"down": (1, 0), "left": (0, -1), "right": (0, 1), "up": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1), "w": (-1, 0)}[match[1].lower()]
        return allows, [step]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["down", "left", "right", "up"]]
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
