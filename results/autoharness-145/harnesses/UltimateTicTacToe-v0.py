"""A legal-move checker for UltimateTicTacToe-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_ _], naming cell, n, is legal when:
- cell is “empty”
- one of these holds:
  - n is the ? in “[GAME] Player _ played in micro board _, cell ? (row _, col”
  - it is not so that for some move, cell has never changed and n is the ? in “[GAME] Player _
    played in micro board _, cell ? (row _, col”
  - for some move, cell has never changed and the cell last filled is off the board
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(0|[1-9]\d*)\s*,?\s*(0|[1-9]\d*)\s*\]")
ROW = re.compile(r"^\s*([^\s|]{1,7}(?:[\s|]+[^\s|]{1,7}){8})\s*$")
CELL = re.compile(r"[^\s|]{1,7}")
ANY_ROW = re.compile(r"^\s*([^\s|]{1,7}(?:[\s|]+[^\s|]{1,7}){8})\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
GAME = "UltimateTicTacToe-v0 (2 players)"
ROLES = {"o": {"O": "mine", "X": "theirs"}, "x": {"O": "theirs", "X": "mine"}}
TURN = re.compile(r"(?m)^You are `(X|O)`\.")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows(board, grid, cell, n):
    return (
        grid.get(cell) == "empty"
        and (
            n == number(PLAYER_PLAYED_IN(board, ANY, ANY, LAST))
            or not on_offer_1(board)
            or on_offer_2(board)
        )
    )


def fits_1(board, grid, cell, n):
    return unchanged(board, cell) and n == number(PLAYER_PLAYED_IN(board, ANY, ANY, LAST))


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows)


def fits_2(board, grid, cell, n):
    return unchanged(board, cell) and filled(board, "empty") not in grid


@lru_cache(maxsize=64)
def on_offer_2(board):
    grid = read_grid(board)
    return any(fits_2(board, grid, *move) for _, rule, move in all_moves() if rule is allows)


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
    if [len(row) for row in read_rows(board)] != [9] * 9:
        raise unreadable("the latest board to have 9 rows of 9 cells")
    if side_of(board) not in ["o", "x"]:
        raise unreadable("a line like “You are `_`.” that names the side to move as o or x")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell, n = nested_cell(int(match[1]), int(match[2]), 3), int(match[1])
        yield grid.get(cell) == "empty", f"cell {as_written(match, 1, 2)} is {described(grid.get(cell))}, not empty"
        yield nearest(
            [(n == number(PLAYER_PLAYED_IN(board, ANY, ANY, LAST)), f"{n} is not the {PLAYER_PLAYED_IN(board, ANY, ANY, LAST) or '?'} in “[GAME] Player _ played in micro board _, cell {PLAYER_PLAYED_IN(board, ANY, ANY, LAST) or '?'} (row _, col”")],
            [(not on_offer_1(board), "for some move, cell has never changed and n is the ? in “[GAME] Player _ played in micro board _, cell ? (row _, col”")],
            [(on_offer_2(board), "it is not so that for some move, cell has never changed and the cell last filled is off the board")],
        )
    yield False, "it is not written as this game's actions are, such as [7 2]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell, n = nested_cell(int(match[1]), int(match[2]), 3), int(match[1])
        return allows, [cell, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(13) for b in range(9)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-9:])


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 9)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {(r, c): roles.get(s, s if s in ["O", "X"] else "empty") for r, row in enumerate(rows) for c, s in enumerate(row)}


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


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=64)
def unchanged(board, cell):
    grids = past(board)
    now = next(grids, {}).get(cell)
    return now is not None and all(grid.get(cell) == now for grid in grids)


@lru_cache(maxsize=64)
def filled(board, blank):
    return min((cell for cell, now in last_changes(board) if now != blank), default=(-99, -99))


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


@lru_cache(maxsize=16)
def drawings(board, row, cell, n):
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]


@lru_cache(maxsize=8192)
def row_cells(text, row, cell):
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []


def relation(read, *settings, colours=False, **options):
    """A function that gives the facts with the words that it is given as keys. With ALL or LAST in
    the place of a key, it gives that field of all such facts, or of the last."""

    @lru_cache(maxsize=32)
    def index(board, fields):
        if not fields:
            return {(): read(board if colours else uncoloured(board), *settings, **options)}
        found = {}
        for row in index(board, ())[()]:
            for words in set(itertools.product(*[members(row[at]) for at in fields])):
                found.setdefault(words, []).append(row)
        return found

    def select(board, *keys):
        fields = tuple([at for at, key in enumerate(keys) if isinstance(key, str)])
        rows = index(board, fields).get(tuple([keys[at] for at in fields]), [])
        if ALL in keys:
            return [word for row in rows for word in members(row[keys.index(ALL)])]
        if LAST in keys:
            return rows[-1][keys.index(LAST)] if rows else ""
        if LAST_LIST in keys:
            return rows[-1][keys.index(LAST_LIST)] if rows else []
        return rows

    return select


def members(field):
    return [field] if isinstance(field, str) else field


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


@lru_cache(maxsize=64)
def uncoloured(board):
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board


def lines(board, pattern, rest=None, last_run=False):
    """The groups of each match and the number of its line. `rest` reads the last group."""
    rows = []
    start, number = 0, 1
    for match in re.finditer(pattern, board):
        gap = board.count("\n", start, start := match.start())
        if last_run and gap > 2:
            rows = []
        fields = [plain(field) for field in match.groups()]
        if rest:
            fields[-1] = rest(match.groups()[-1])
        rows.append((*fields, str(number := number + gap)))
    return rows


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=64)
def last_changes(board):
    """The cells that the last move changed, with what they hold now."""
    grids = past(board)
    now = next(grids, {})
    before = next((grid for grid in grids if grid != now), now)
    return [(cell, symbol) for cell, symbol in now.items() if symbol != before.get(cell)]


def nested_cell(outer, inner, side):
    """Cell number `inner` of block number `outer`."""
    if not (0 <= outer < side * side and 0 <= inner < side * side):
        return -9, -9
    return outer // side * side + inner // side, outer % side * side + inner % side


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


PLAYER_PLAYED_IN = relation(lines, r"(?m)^\[GAME\] Player (\d+) played in micro board (\d+), cell (\d+) \(row (\d+), col")
