"""A legal-move checker for FrozenLake-v0-hardcore (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming step, is legal when:
- one of these holds:
  - the cell reached from the cell last filled by step is not off the board
  - the ? in “[GAME] You moved _ to position (?, _).” is not 4 and step is (1, 0)
  - the ? in “[GAME] You moved _ to position (_, ?).” is not 0 and step is (0, -1)
  - step is (0, 1) and it is not so that for some move, the cell reached from the cell last filled
    by step is not off the board
  - the ? in “[GAME] You moved _ to position (?, _).” is 4 and step is (-1, 0)
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:down|right|left|up|s|a|w|d))\s*\]")
ROW = re.compile(r"^\s*\|([ HP]+(?:\|[ HP]+){4})\|\s*$")
CELL = re.compile(r"[ HP]+")
ANY_ROW = re.compile(r"^\s*\|[ HP]+(?:\|[ HP]+)+\|\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "FrozenLake-v0-hardcore (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] Welcome to Frozen Lake!")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows(board, grid, step):
    return (
        shift(filled(board, " "), step) in grid
        or (number(YOU_MOVED_TO_2(board, ANY, LAST)) != 4 and step == (1, 0))
        or (number(YOU_MOVED_TO_2(board, ANY, ANY, LAST)) != 0 and step == (0, -1))
        or (step == (0, 1) and not on_offer_1(board))
        or (number(YOU_MOVED_TO_2(board, ANY, LAST)) == 4 and step == (-1, 0))
    )


def fits_1(board, grid, step):
    return shift(filled(board, " "), step) in grid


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
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [5] * 4:
        raise unreadable("the latest board to have 4 rows of 5 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] Welcome to Frozen Lake!”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        step = {"down": (1, 0), "right": (0, 1), "left": (0, -1), "up": (-1, 0), "d": (0, 1), "s": (1, 0), "a": (0, -1), "w": (-1, 0)}[match[1].lower()]
        yield nearest(
            [(shift(filled(board, " "), step) in grid, f"the cell reached from the cell last filled by {match[1]} is off the board")],
            [(number(YOU_MOVED_TO_2(board, ANY, LAST)) != 4, f"the {YOU_MOVED_TO_2(board, ANY, LAST) or '?'} in “[GAME] You moved _ to position ({YOU_MOVED_TO_2(board, ANY, LAST) or '?'}, _).” is 4"),
             (step == (1, 0), f"{match[1]} is not allowed here")],
            [(number(YOU_MOVED_TO_2(board, ANY, ANY, LAST)) != 0, f"the {YOU_MOVED_TO_2(board, ANY, ANY, LAST) or '?'} in “[GAME] You moved _ to position (_, {YOU_MOVED_TO_2(board, ANY, ANY, LAST) or '?'}).” is 0"),
             (step == (0, -1), f"{match[1]} is not allowed here")],
            [(step == (0, 1), f"{match[1]} is not allowed here"),
             (not on_offer_1(board), "for some move, the cell reached from the cell last filled by step is not off the board")],
            [(number(YOU_MOVED_TO_2(board, ANY, LAST)) == 4, f"the {YOU_MOVED_TO_2(board, ANY, LAST) or '?'} in “[GAME] You moved _ to position ({YOU_MOVED_TO_2(board, ANY, LAST) or '?'}, _).” is not 4"),
             (step == (-1, 0), f"{match[1]} is not allowed here")],
        )
    yield False, "it is not written as this game's actions are, such as [down]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        step = {"down": (1, 0), "right": (0, 1), "left": (0, -1), "up": (-1, 0), "d": (0, 1), "s": (1, 0), "a": (0, -1), "w": (-1, 0)}[match[1].lower()]
        return allows, [step]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["down", "right", "left", "up"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-4:])


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 4)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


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


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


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


YOU_MOVED_TO_2 = relation(lines, r"(?m)^\[GAME\] You moved (up|right|left|down) to position \((\d+), (\d+)\)\.")
