"""A legal-move checker for Stratego-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[__ __], naming source, target, is legal when:
- source and target share a row or column
- source is not target
- source is not off the board
- source is not “BM”
- the number of cells not “.” in the cells between source and target is 0
- one of these holds:
  - the distance from source to target is 1
  - source is “SC”
- one of these holds:
  - target is “.” and source is not “?”
  - target is “?” and source is not “.”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*) ([a-zA-Z])(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\s+(\S{1,4}(?:\s+\S{1,4}){9})\s*$")
CELL = re.compile(r"\S{1,4}")
ANY_ROW = re.compile(r"^\s*[a-zA-Z]\s+[.?BCFGJLMNPST\~]{1,4}(?:\s+[.?BCFGJLMNPST\~]{1,4})+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
GAME = "Stratego-v0 (2 players)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are Player \d+ in Stratego\.")


def could_be_legal(source, target):
    return straight(source, target)


def allows(grid, source, target):
    return (
        grid.get(source) != grid.get(target)
        and source in grid
        and grid.get(source) != "BM"
        and count_others(grid, between(source, target), ".") == 0
        and (distance(source, target) == 1 or grid.get(source) == "SC")
        and (
            (grid.get(target) == "." and grid.get(source) != "?")
            or (grid.get(target) == "?" and grid.get(source) != ".")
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
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [10] * 10:
        raise unreadable("the latest board to have 10 rows of 10 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are Player 0 in Stratego.”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source, target = (letter(match[1]), int(match[2])), (letter(match[3]), int(match[4]))
        yield straight(source, target), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a row or column"
        yield grid.get(source) != grid.get(target), f"{as_written(match, 1, 2)} is {as_written(match, 3, 4)}"
        yield source in grid, f"{as_written(match, 1, 2)} is off the board"
        yield grid.get(source) != "BM", f"{as_written(match, 1, 2)} is “BM”"
        yield count_others(grid, between(source, target), ".") == 0, f"the number of cells not “.” in the cells between {as_written(match, 1, 2)} and {as_written(match, 3, 4)} is not 0"
        yield (distance(source, target) == 1 or grid.get(source) == "SC"), f"the distance from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} is not 1, and {as_written(match, 1, 2)} is {described(grid.get(source))}, not “SC”"
        yield nearest(
            [(grid.get(target) == ".", f"{as_written(match, 3, 4)} is {described(grid.get(target))}, not “.”"),
             (grid.get(source) != "?", f"{as_written(match, 1, 2)} is “?”")],
            [(grid.get(target) == "?", f"{as_written(match, 3, 4)} is {described(grid.get(target))}, not “?”"),
             (grid.get(source) != ".", f"{as_written(match, 1, 2)} is “.”")],
        )
    yield False, "it is not written as this game's actions are, such as [D1 G1]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source, target = (letter(match[1]), int(match[2])), (letter(match[3]), int(match[4]))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [
        f"[{a}{b} {c}{d}]"
        for a in "ABCDEFGHIJ" for b in range(10) for c in "ABCDEFGHIJ" for d in range(10)
    ]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-10:])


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


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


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


def count_others(grid, cells, content):
    return sum(grid.get(cell) not in (content, None) for cell in cells)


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


def as_written(match, first, last):
    return match.string[match.start(first) : max(match.end(first), match.end(last))]


def described(symbol):
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")
