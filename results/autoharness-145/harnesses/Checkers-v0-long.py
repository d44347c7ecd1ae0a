"""A legal-move checker for Checkers-v0-long (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_ _ _ _], naming source, target, is legal when:
- source is mine
- source and target share a diagonal
- the distance from source to target is at most 2
- target is “.”
- the number of “.” in the cells between source and target is 0
- the number of mine in the cells between source and target is 0
- one of these holds:
  - the rows down from source to target is at most -1
  - source is “my R”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(0|[1-9]\d*)\s+(0|[1-9]\d*)\s+(0|[1-9]\d*)\s+(0|[1-9]\d*)\s*\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){7})\s*$")
CELL = re.compile(r"[^\s|]")
ANY_ROW = re.compile(r"^\s*\d+\s+\|\s+[.BRbr](?:[\s|]+[.BRbr])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Black\] |\n\[Red\] ")
GAME = "Checkers-v0-long (2 players)"
ROLES = {
    "0": {"B": "their R", "R": "my R", "b": "their r", "r": "my r"},
    "1": {"B": "my R", "R": "their R", "b": "my r", "r": "their r"},
}
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) playing a game of Checkers as (Red|Black)\.")


def could_be_legal(source, target):
    return diagonal(source, target) and distance(source, target) <= 2


def allows(grid, source, target):
    return (
        owner(grid, source) == "mine"
        and grid.get(target) == "."
        and count(grid, between(source, target), ".") == 0
        and count(grid, between(source, target), "mine") == 0
        and (rows_down(source, target) <= -1 or grid.get(source) == "my R")
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action, side_of(board))
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves(side_of(board)) if rule(grid, *move)]


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves("") + all_moves("1")))


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves(side_of(board))
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [8] * 8:
        raise unreadable("the latest board to have 8 rows of 8 cells")
    if not (found := TURN.search(board)) or [*map(plain, found.groups())] not in [["0", "red"], ["1", "black"]]:
        raise unreadable("a line like “[GAME] You are Player _ playing a game of Checkers as _.” that names the side to move as (0, red) or (1, black)")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    side = side_of(board)
    flipped = ", with the board flipped" * (side == "1")
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source = facing(side, (int(match[1]), int(match[2])))
        target = facing(side, (int(match[3]), int(match[4])))
        yield owner(grid, source) == "mine", f"cell {as_written(match, 1, 2)} is {described(owner(grid, source))}, not yours"
        yield diagonal(source, target), f"cell {as_written(match, 1, 2)} and cell {as_written(match, 3, 4)} do not share a diagonal"
        yield distance(source, target) <= 2, f"the distance from cell {as_written(match, 1, 2)} to cell {as_written(match, 3, 4)} is over 2"
        yield grid.get(target) == ".", f"cell {as_written(match, 3, 4)} is {described(grid.get(target))}, not “.”"
        yield count(grid, between(source, target), ".") == 0, f"the number of “.” in the cells between cell {as_written(match, 1, 2)} and cell {as_written(match, 3, 4)} is not 0"
        yield count(grid, between(source, target), "mine") == 0, f"the number of yours in the cells between cell {as_written(match, 1, 2)} and cell {as_written(match, 3, 4)} is not 0"
        yield nearest(
            [(rows_down(source, target) <= -1, f"the rows down from cell {as_written(match, 1, 2)} to cell {as_written(match, 3, 4)} is over -1{flipped}")],
            [(grid.get(source) == "my R", f"cell {as_written(match, 1, 2)} is {described(grid.get(source))}, not your “R”")],
        )
    yield False, "it is not written as this game's actions are, such as [5 4 4 5]"


@lru_cache(maxsize=4096)
def parse(action, side):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source = facing(side, (int(match[1]), int(match[2])))
        target = facing(side, (int(match[3]), int(match[4])))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves(side):
    actions = [
        f"[{a} {b} {c} {d}]"
        for a in range(8) for b in range(8) for c in range(8) for d in range(8)
    ]
    moves = [(action, *parse(action, side)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-8:])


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


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


def facing(side, cell, last=7):
    """Turns the board for one side, so that both face the same way."""
    return (last - cell[0], cell[1]) if side == "1" else cell


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


def rows_down(a, b):
    return b[0] - a[0]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def straight(a, b):
    return (a[0] == b[0]) != (a[1] == b[1])


def diagonal(a, b):
    return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0


def in_line(a, b):
    return straight(a, b) or diagonal(a, b)


@lru_cache(maxsize=4096)
def between(a, b):
    down, right = heading(a, b)
    steps = range(1, min(distance(a, b), 99) if in_line(a, b) else 0)
    return [(a[0] + n * down, a[1] + n * right) for n in steps]


def owner(grid, cell):
    symbol = grid.get(cell)
    if symbol and symbol.startswith(("my ", "their ")):
        return "mine" if symbol[0] == "m" else "theirs"
    return symbol


def count(grid, cells, content):
    return [owner(grid, cell) for cell in cells].count(content)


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


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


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


def as_written(match, first, last):
    return match.string[match.start(first) : max(match.end(first), match.end(last))]


def described(symbol):
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")
