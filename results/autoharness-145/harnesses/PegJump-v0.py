"""A legal-move checker for PegJump-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _], naming source, target, is legal when:
- source is “●”
- one of these holds:
  - the distance from source to target is 2 and (the columns right from source to target is at most
    0, or the row of source is not 4) and (the columns right from source to target is not -2, or
    the row of target is not 4) and target is “○” and the number of “●” in the cells between source
    and target is 1
  - the columns right from source to target is -2 and the rows down from source to target is -1 and
    the row of target is 3 and target is “○” and the cell in the row of source and the column of
    target is “●”
  - the columns right from source to target is 2 and the rows down from source to target is 1 and
    the row of source is 3 and target is “○” and the cell in the row of target and the column of
    source is “●”
  - source and target share a row or column and the columns right from source to target is 0 and
    the column of source is 2 and the row of target is not 2 and the row of source is not 2 and for
    some move, source is “●” and the cell reached from source by (1, -1) is not “○” and source and
    target share a row or column and the column of source is 2 and the row of target is not 2 and
    the row of source is not 2 and the cell in the row of target and the column of source is “○”
    and the cell reached from target by (1, -1) is not “○”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(0|[1-9]\d*)\s*(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*\d+([^\s\d](?:[\s\d]+[^\s\d]){0,4})\s*$")
CELL = re.compile(r"[^\s\d]")
ANY_ROW = re.compile(r"^\s*\d+[○●](?:[\s\d]+[○●])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "PegJump-v0 (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are playing PegJump\. Jump one peg over another into an empty hole, removing the")


def allows(board, grid, source, target):
    return (
        grid.get(source) == "●"
        and (
            (
                distance(source, target) == 2
                and (columns_right(source, target) <= 0 or source[0] != 4)
                and (columns_right(source, target) != -2 or target[0] != 4)
                and grid.get(target) == "○"
                and count(grid, between(source, target), "●") == 1
            )
            or (
                columns_right(source, target) == -2 and rows_down(source, target) == -1
                and target[0] == 3 and grid.get(target) == "○"
                and grid.get(corner(source, target)) == "●"
            )
            or (
                columns_right(source, target) == 2 and rows_down(source, target) == 1
                and source[0] == 3 and grid.get(target) == "○"
                and grid.get(corner(target, source)) == "●"
            )
            or (
                straight(source, target) and columns_right(source, target) == 0
                and source[1] == 2 and target[0] != 2 and source[0] != 2 and on_offer_1(board)
            )
        )
    )


def fits_1(board, grid, source, target):
    return (
        grid.get(source) == "●"
        and grid.get(shift(source, (1, -1))) != "○"
        and straight(source, target)
        and source[1] == 2
        and target[0] != 2
        and source[0] != 2
        and grid.get(corner(target, source)) == "○"
        and grid.get(shift(target, (1, -1))) != "○"
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, grid, *move))
    return next(hits, "") or any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [1, 2, 3, 4, 5]:
        raise unreadable("the latest board to have 5 rows of 1, 2, 3, 4, 5 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are playing PegJump. Jump one peg over another into an empty hole, removing the”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source = nth_cell(int(match[1]) - 1, [range(1), range(2), range(3), range(4), range(5)])
        target = nth_cell(int(match[2]) - 1, [range(1), range(2), range(3), range(4), range(5)])
        yield grid.get(source) == "●", f"cell {match[1]} is {described(grid.get(source))}, not “●”"
        yield nearest(
            [(distance(source, target) == 2, f"the distance from cell {match[1]} to cell {match[2]} is not 2"),
             ((columns_right(source, target) <= 0 or source[0] != 4), f"the columns right from cell {match[1]} to cell {match[2]} is over 0, and the row of cell {match[1]} is 4"),
             ((columns_right(source, target) != -2 or target[0] != 4), f"the columns right from cell {match[1]} to cell {match[2]} is -2, and the row of cell {match[2]} is 4"),
             (grid.get(target) == "○", f"cell {match[2]} is {described(grid.get(target))}, not “○”"),
             (count(grid, between(source, target), "●") == 1, f"the number of “●” in the cells between cell {match[1]} and cell {match[2]} is not 1")],
            [(columns_right(source, target) == -2, f"the columns right from cell {match[1]} to cell {match[2]} is not -2"),
             (rows_down(source, target) == -1, f"the rows down from cell {match[1]} to cell {match[2]} is not -1"),
             (target[0] == 3, f"the row of cell {match[2]} is not 3"),
             (grid.get(target) == "○", f"cell {match[2]} is {described(grid.get(target))}, not “○”"),
             (grid.get(corner(source, target)) == "●", f"the cell in the row of cell {match[1]} and the column of cell {match[2]} is {described(grid.get(corner(source, target)))}, not “●”")],
            [(columns_right(source, target) == 2, f"the columns right from cell {match[1]} to cell {match[2]} is not 2"),
             (rows_down(source, target) == 1, f"the rows down from cell {match[1]} to cell {match[2]} is not 1"),
             (source[0] == 3, f"the row of cell {match[1]} is not 3"),
             (grid.get(target) == "○", f"cell {match[2]} is {described(grid.get(target))}, not “○”"),
             (grid.get(corner(target, source)) == "●", f"the cell in the row of cell {match[2]} and the column of cell {match[1]} is {described(grid.get(corner(target, source)))}, not “●”")],
            [(straight(source, target), f"cell {match[1]} and cell {match[2]} do not share a row or column"),
             (columns_right(source, target) == 0, f"the columns right from cell {match[1]} to cell {match[2]} is not 0"),
             (source[1] == 2, f"the column of cell {match[1]} is not 2"),
             (target[0] != 2, f"the row of cell {match[2]} is 2"),
             (source[0] != 2, f"the row of cell {match[1]} is 2"),
             (on_offer_1(board), "it is not so that for some move, source is “●” and the cell reached from source by (1, -1) is not “○” and source and target share a row or column and the column of source is 2 and the row of target is not 2 and the row of source is not 2 and the cell in the row of target and the column of source is “○” and the cell reached from target by (1, -1) is not “○”")],
        )
    yield False, "it is not written as this game's actions are, such as [12 5]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        source = nth_cell(int(match[1]) - 1, [range(1), range(2), range(3), range(4), range(5)])
        target = nth_cell(int(match[2]) - 1, [range(1), range(2), range(3), range(4), range(5)])
        return allows, [source, target]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(1, 16) for b in range(1, 16)]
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


def corner(a, b):
    return a[0], b[1]


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def reverse(step):
    return -step[0], -step[1]


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


def rows_down(a, b):
    return b[0] - a[0]


def columns_right(a, b):
    return b[1] - a[1]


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


def nth_cell(index, rows, upward=False):
    """The cell with this number, counting along the columns that each row has."""
    for row in sorted(range(len(rows)), reverse=upward):
        if 0 <= index < len(rows[row]):
            return row, rows[row][index]
        index -= len(rows[row])
    return -9, -9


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
