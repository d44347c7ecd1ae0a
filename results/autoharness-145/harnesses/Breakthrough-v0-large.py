"""A legal-move checker for Breakthrough-v0-large (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[____], naming source, target, is legal when:
- the rows down from source to target is -1
- source is mine
- one of these holds:
  - source and target share a row or column and target is “.”
  - source and target share a diagonal and target is theirs
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){9})\s*$")
CELL = re.compile(r"[^\s|]")
ANY_ROW = re.compile(r"^\s*\d+\s+\|\s+[.BW](?:[\s|]+[.BW])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Black\] |\n\[White\] ")
GAME = "Breakthrough-v0-large (2 players)"
ROLES = {"black": {"B": "mine", "W": "theirs"}, "white": {"B": "theirs", "W": "mine"}}
TURN = re.compile(r"(?m)^\[GAME\] You are playing (White|Black) in a game of Breakthrough\. You move (up|down) on")


def could_be_legal(source, target):
    return rows_down(source, target) == -1


def allows(grid, source, target):
    return (
        grid.get(source) == "mine"
        and (
            (straight(source, target) and grid.get(target) == ".")
            or (diagonal(source, target) and grid.get(target) == "theirs")
        )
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
    return list(dict.fromkeys(move[0] for move in all_moves("") + all_moves("black")))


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
    if [len(row) for row in read_rows(board)] != [10] * 10:
        raise unreadable("the latest board to have 10 rows of 10 cells")
    if not (found := TURN.search(board)) or [*map(plain, found.groups())] not in [["black", "down"], ["white", "up"]]:
        raise unreadable("a line like “[GAME] You are playing _ in a game of Breakthrough. You move _ on” that names the side to move as (black, down) or (white, up)")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    side = side_of(board)
    flipped = ", with the board flipped" * (side == "black")
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source = facing(side, (10 - int(match[2]), letter(match[1])))
        target = facing(side, (10 - int(match[4]), letter(match[3])))
        yield rows_down(source, target) == -1, f"the rows down from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} is not -1{flipped}"
        yield grid.get(source) == "mine", f"{as_written(match, 1, 2)} is {described(grid.get(source))}, not yours"
        yield nearest(
            [(straight(source, target), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a row or column"),
             (grid.get(target) == ".", f"{as_written(match, 3, 4)} is {described(grid.get(target))}, not “.”")],
            [(diagonal(source, target), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a diagonal"),
             (grid.get(target) == "theirs", f"{as_written(match, 3, 4)} is {described(grid.get(target))}, not your opponent's")],
        )
    yield False, "it is not written as this game's actions are, such as [a2a3]"


@lru_cache(maxsize=4096)
def parse(action, side):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source = facing(side, (10 - int(match[2]), letter(match[1])))
        target = facing(side, (10 - int(match[4]), letter(match[3])))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves(side):
    actions = [
        f"[{a}{b}{c}{d}]"
        for a in "abcdefghij" for b in range(1, 11) for c in "abcdefghij" for d in range(1, 11)
    ]
    moves = [(action, *parse(action, side)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-10:])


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


def facing(side, cell, last=9):
    """Turns the board for one side, so that both face the same way."""
    return (last - cell[0], cell[1]) if side == "black" else cell


def letter(token):
    return ord(token.lower()) - ord("a")


def rows_down(a, b):
    return b[0] - a[0]


def straight(a, b):
    return (a[0] == b[0]) != (a[1] == b[1])


def diagonal(a, b):
    return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0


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
