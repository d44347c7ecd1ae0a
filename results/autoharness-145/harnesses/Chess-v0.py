"""A legal-move checker for Chess-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)\]")
ACTION_2 = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)((?i:[bnqr]))\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){7})\s+\|\s*$")
CELL = re.compile(r"[^\s|]")
ANY_ROW = re.compile(r"^\s*\d+\s+\|\s+[.BKNPQRbknpqr](?:[\s|]+[.BKNPQRbknpqr])+\s+\|\s*$")
PLAYER_TAG = re.compile(r"\n\[Black\] |\n\[White\] ")
GAME = "Chess-v0 (2 players)"
ROLES = {
    "black": {"B": "their b", "K": "their k", "N": "their n", "P": "their p", "Q": "their q", "R": "their r", "b": "my b", "k": "my k", "n": "my n", "p": "my p", "q": "my q", "r": "my r"},
    "white": {"B": "my b", "K": "my k", "N": "my n", "P": "my p", "Q": "my q", "R": "my r", "b": "their b", "k": "their k", "n": "their n", "p": "their p", "q": "their q", "r": "their r"},
}
TURN = re.compile(r"(?m)^\[GAME\] You are playing (White|Black) in a")


def allows_1(board, grid, source, target):
    return (
        owner(grid, source) == "mine"
        and owner(grid, target) != "mine"
        and target in grid
        and count_others(grid, between(source, target), ".") == 0
        and (
            (grid.get(source) == "my r" and straight(source, target))
            or (grid.get(source) == "my k" and distance(source, target) == 1)
            or (grid.get(source) == "my b" and diagonal(source, target))
            or (
                grid.get(source) == "my n" and not in_line(source, target)
                and walk(source, target) == 3
            )
            or (grid.get(source) == "my q" and in_line(source, target))
            or (
                grid.get(source) == "my p" and straight(source, target)
                and rows_down(source, target) == -1 and source[0] != 1
                and grid.get(target) == "."
            )
            or (
                walk(source, target) == 2 and target[0] == 4 and grid.get(target) == "."
                and unchanged(board, source)
            )
        )
        and not exposes(grid, source, target, "my k")
    )

def could_be_legal_2(source, target, word):
    return distance(source, target) == 1 and target[0] == 0

def allows_2(board, grid, source, target, word):
    return (
        grid.get(source) == "my p"
        and (straight(source, target) or owner(grid, target) == "theirs")
        and (diagonal(source, target) or grid.get(target) == ".")
        and not exposes(grid, source, target, "my k")
    )

def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action, side_of(board))
    return rule is not None and rule(board, read_grid(board), *move)

def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves(side_of(board)) if rule(board, grid, *move)]

def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves("") + all_moves("black")))

def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves(side_of(board))
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    return any_of(legal_actions(board))

@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [8] * 8:
        raise unreadable("the latest board to have 8 rows of 8 cells")
    if side_of(board) not in ["black", "white"]:
        raise unreadable("a line like “[GAME] You are playing _ in a” that names the side to move as black or white")

def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)

def conditions(board, action):
    grid = read_grid(board)
    side = side_of(board)
    flipped = ", with the board flipped" * (side == "black")
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        source = facing(side, (8 - int(match[2]), letter(match[1])))
        target = facing(side, (8 - int(match[4]), letter(match[3])))
        yield owner(grid, source) == "mine", f"{as_written(match, 1, 2)} is {described(owner(grid, source))}, not yours"
        yield owner(grid, target) != "mine", f"{as_written(match, 3, 4)} is yours"
        yield target in grid, f"{as_written(match, 3, 4)} is off the board"
        yield count_others(grid, between(source, target), ".") == 0, f"the number of cells not “.” in the cells between {as_written(match, 1, 2)} and {as_written(match, 3, 4)} is not 0"
        yield nearest(
            [(grid.get(source) == "my r", f"{as_written(match, 1, 2)} is {described(grid.get(source))}, not your “r”"), (straight(source, target), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a row or column")],
            [(grid.get(source) == "my k", f"{as_written(match, 1, 2)} is {described(grid.get(source))}, not your “k”"), (distance(source, target) == 1, f"the distance from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} is not 1")],
            [(grid.get(source) == "my b", f"{as_written(match, 1, 2)} is {described(grid.get(source))}, not your “b”"), (diagonal(source, target), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a diagonal")],
            [(grid.get(source) == "my n", f"{as_written(match, 1, 2)} is {described(grid.get(source))}, not your “n”"), (not in_line(source, target), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} share a row, column or diagonal"), (walk(source, target) == 3, f"the rows plus the columns from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} is not 3")],
            [(grid.get(source) == "my q", f"{as_written(match, 1, 2)} is {described(grid.get(source))}, not your “q”"), (in_line(source, target), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a row, column or diagonal")],
            [(grid.get(source) == "my p", f"{as_written(match, 1, 2)} is {described(grid.get(source))}, not your “p”"), (straight(source, target), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a row or column"), (rows_down(source, target) == -1, f"the rows down from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} is not -1{flipped}"), (source[0] != 1, f"the row of {as_written(match, 1, 2)} is 1{flipped}"), (grid.get(target) == ".", f"{as_written(match, 3, 4)} is {described(grid.get(target))}, not “.”")],
            [(walk(source, target) == 2, f"the rows plus the columns from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} is not 2"), (target[0] == 4, f"the row of {as_written(match, 3, 4)} is not 4{flipped}"), (grid.get(target) == ".", f"{as_written(match, 3, 4)} is {described(grid.get(target))}, not “.”"), (unchanged(board, source), f"{as_written(match, 1, 2)} has changed")],
        )
        yield not exposes(grid, source, target, "my k"), f"going from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} would leave your “k” open to capture"
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        source = facing(side, (8 - int(match[2]), letter(match[1])))
        target = facing(side, (8 - int(match[4]), letter(match[3])))
        word = match[5].lower()
        yield distance(source, target) == 1, f"the distance from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} is not 1"
        yield target[0] == 0, f"the row of {as_written(match, 3, 4)} is not 0{flipped}"
        yield grid.get(source) == "my p", f"{as_written(match, 1, 2)} is {described(grid.get(source))}, not your “p”"
        yield (straight(source, target) or owner(grid, target) == "theirs"), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a row or column, and {as_written(match, 3, 4)} is {described(owner(grid, target))}, not your opponent's"
        yield (diagonal(source, target) or grid.get(target) == "."), f"{as_written(match, 1, 2)} and {as_written(match, 3, 4)} do not share a diagonal, and {as_written(match, 3, 4)} is {described(grid.get(target))}, not “.”"
        yield not exposes(grid, source, target, "my k"), f"going from {as_written(match, 1, 2)} to {as_written(match, 3, 4)} would leave your “k” open to capture"
    yield False, "it is not written as this game's actions are, such as [a2a4] or [b2a1b]"

def exposes(grid, source, target, piece):
    return threatens(opposite(after(grid, source, target)), swapped(piece))

def threatens(grid, piece):
    return holding(grid, piece) > 0 and attacks(grid, find(grid, piece))

def after(grid, source, target):
    moved = grid
    moved = put(moved, corner(source, target), ("." if grid.get(source) == "my p" and grid.get(target) == "." else grid.get(corner(source, target))))
    moved = put(moved, source, ".")
    moved = put(moved, target, grid.get(source))
    return moved

def attacks(grid, goal):
    return any(owner(grid, each) == "mine" and takes(grid, each, goal) for each in sorted(grid))

def takes(grid, source, target):
    return (
        (
            grid.get(source) == "my p" and diagonal(source, target)
            and rows_down(source, target) == -1
        )
        or (
            grid.get(source) == "my r" and straight(source, target)
            and count_others(grid, between(source, target), ".") == 0
        )
        or (
            grid.get(source) == "my n" and not in_line(source, target)
            and walk(source, target) == 3
        )
        or (
            grid.get(source) == "my b" and diagonal(source, target)
            and count_others(grid, between(source, target), ".") == 0
        )
        or (
            grid.get(source) == "my q" and in_line(source, target)
            and count_others(grid, between(source, target), ".") == 0
        )
        or (grid.get(source) == "my k" and distance(source, target) == 1)
    )

@lru_cache(maxsize=4096)
def parse(action, side):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        source = facing(side, (8 - int(match[2]), letter(match[1])))
        target = facing(side, (8 - int(match[4]), letter(match[3])))
        return allows_1, [source, target]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        source = facing(side, (8 - int(match[2]), letter(match[1])))
        target = facing(side, (8 - int(match[4]), letter(match[3])))
        word = match[5].lower()
        if could_be_legal_2(source, target, word):
            return allows_2, [source, target, word]
    return None, []

@cache
def all_moves(side):
    actions = [
        f"[{a}{b}{c}{d}]"
        for a in "abcdefgh" for b in range(1, 9) for c in "abcdefgh" for d in range(1, 9)
    ]
    actions += [
        f"[{a}{b}{c}{d}{e}]"
        for a in "abcdefgh"
        for b in range(1, 9)
        for c in "abcdefgh"
        for d in range(1, 9)
        for e in ["b", "n", "q", "r"]
    ]
    moves = [(action, *parse(action, side)) for action in actions]
    return [move for move in moves if move[1]]

@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-8:])

def past(board, oldest_first=False):
    drawn = drawings(board, ROW, CELL, 8)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))

def view(board, rows):
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {facing(side, (r, c)): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}

@lru_cache(maxsize=64)
def read_rows(board):
    return last_drawing(board, ROW, CELL, ANY_ROW, 1)

def lines_back(board):
    end = len(board)
    while end > 0:
        start = board.rfind("\n[GAME]", 0, end)
        yield from PLAYER_TAG.split(board[start + 1 : end])[0].split("\n")[::-1]
        end = start

@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""

def facing(side, cell, last=7):
    return (last - cell[0], cell[1]) if side == "black" else cell

def across(r, c):
    return 7 - r, c

def letter(token):
    return ord(token.lower()) - ord("a")

@lru_cache(maxsize=4096)
def swapped(symbol):
    whose, space, kind = (symbol or "").partition(" ")
    opposites = {"my": "their", "their": "my"} if space else {"mine": "theirs", "theirs": "mine"}
    return symbol and opposites.get(whose, whose) + space + kind

def corner(a, b):
    return a[0], b[1]

def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])

def rows_down(a, b):
    return b[0] - a[0]

def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))

def walk(a, b):
    return abs(b[0] - a[0]) + abs(b[1] - a[1])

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

def holding(grid, symbol):
    return [*grid.values()].count(symbol)

def find(grid, symbol):
    return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))

def count_others(grid, cells, content):
    return sum(owner(grid, cell) not in (content, None) for cell in cells)

def put(old, cell, symbol):
    return old | {cell: symbol} if cell in old and symbol not in (None, old[cell]) else old

def opposite(seen):
    return {across(r, c): swapped(symbol) for (r, c), symbol in seen.items()}

@lru_cache(maxsize=64)
def unchanged(board, cell):
    grids = past(board)
    now = next(grids, {}).get(cell)
    return now is not None and all(grid.get(cell) == now for grid in grids)

def last_drawing(board, row, cell, any_row, least):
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

@lru_cache(maxsize=16)
def drawings(board, row, cell, n):
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]

@lru_cache(maxsize=8192)
def row_cells(text, row, cell):
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []

def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()

def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")

def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)

def nearest(*cases):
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
