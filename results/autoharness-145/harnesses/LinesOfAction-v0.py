"""A legal-move checker for LinesOfAction-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[____], naming source, target, is legal when:
- source and target share a row, column or diagonal
- source is mine
- source is not target
- target is not off the board
- the number of theirs in the cells between source and target is 0
- the distance from source to target is the number of cells not “ ” in the whole line through
  source going the way from source to target
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*([a-zA-Z])(0|[1-9]\d*)\s*([a-zA-Z])(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*\d+\s+\|([^|]+(?:\|[^|]+){7})\|\s+\d+\s*$")
CELL = re.compile(r"[^|]+")
ANY_ROW = re.compile(r"^\s*\d+\s+\|[ OX]+(?:\|[ OX]+)+\|\s+\d+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
GAME = "LinesOfAction-v0 (2 players)"
ROLES = {"o": {"O": "mine", "X": "theirs"}, "x": {"O": "theirs", "X": "mine"}}
TURN = re.compile(r"(?m)^Your pieces are '(X|O)', opponent pieces are '(X|O)'\.")


def could_be_legal(source, target):
    return in_line(source, target)


def allows(grid, source, target):
    return (
        grid.get(source) == "mine"
        and grid.get(source) != grid.get(target)
        and target in grid
        and count(grid, between(source, target), "theirs") == 0
        and distance(source, target) == count_others(grid, line(grid, source, heading(source, target)), " ")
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
    if [len(row) for row in read_rows(board)] != [8] * 8:
        raise unreadable("the latest board to have 8 rows of 8 cells")
    if not (found := TURN.search(board)) or [*map(plain, found.groups())] not in [["o", "x"], ["x", "o"]]:
        raise unreadable("a line like “Your pieces are '_', opponent pieces are '_'.” that names the side to move as (o, x) or (x, o)")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source = (8 - int(match[2]), letter(match[1]))
        target = (8 - int(match[4]), letter(match[3]))
        yield in_line(source, target), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a row, column or diagonal"
        yield grid.get(source) == "mine", f"{as_written(match, 1, 2)} is {described(grid.get(source))}, not yours"
        yield grid.get(source) != grid.get(target), f"{as_written(match, 1, 2)} is {as_written(match, 3, 4)}"
        yield target in grid, f"{as_written(match, 3, 4)} is off the board"
        yield count(grid, between(source, target), "theirs") == 0, f"the number of your opponent's in the cells between {as_written(match, 1, 2)} and {as_written(match, 3, 4)} is not 0"
        yield distance(source, target) == count_others(grid, line(grid, source, heading(source, target)), " "), f"the distance from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} is not the number of cells not empty in the whole line through {as_written(match, 1, 2)} going the way from {as_written(match, 1, 2)} to {as_written(match, 3, 4)}"
    yield False, "it is not written as this game's actions are, such as [c1e3]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source = (8 - int(match[2]), letter(match[1]))
        target = (8 - int(match[4]), letter(match[3]))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [
        f"[{a}{b}{c}{d}]"
        for a in "abcdefgh" for b in range(1, 9) for c in "abcdefgh" for d in range(1, 9)
    ]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-8:])


def view(board, rows):
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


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


def letter(token):
    return ord(token.lower()) - ord("a")


def reverse(step):
    return -step[0], -step[1]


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


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def count_others(grid, cells, content):
    return sum(grid.get(cell) not in (content, None) for cell in cells)


def line(grid, cell, step):
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells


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


def as_written(match, first, last):
    return match.string[match.start(first) : max(match.end(first), match.end(last))]


def described(symbol):
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")
