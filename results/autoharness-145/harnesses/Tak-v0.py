"""A legal-move checker for Tak-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[place () {(_,_): [__]}], naming cell, word1, word2, n, is legal when:
- cell is not “W11”
- cell is not “F1”
- the number of cells not “(1)” in the board is at most 20
- the cell reached from cell by (-1, 0) is not “(1)”
- the number of “(1)” in the cells one step from cell in the eight ways is not 4
- the cell reached from cell by (0, -1) is not “W10”
- the number of “W11” in the cells one step from cell in the eight ways is at most 1
- the cell reached from cell by (-1, 0) is not “W10”
- it is not so that for some X among the straight ways, the first cell that is not “(1)” going X
  from cell is “(2)”
- one of these holds:
  - the number of “W11” in the board is at most 2
  - the number of cells not “(1)” in the cells one step from cell in the straight ways is 2
- n is not 6
- n is not 3
- n is not 4
- n is not 12
- the row of cell is at most 3
- the column of cell is over 3
- one of these holds:
  - n is not 11
  - word2 is not “c”
- one of these holds:
  - n is at most 1
  - the column of cell is at most 5
- one of these holds:
  - the row of cell is not 2
  - the column of cell is not 4
- n minus the side to move is not 1
- n minus the side to move is not -1
- n minus the side to move is not 9
- one of these holds:
  - word2 is not “c”
  - the number of “(1)” in the board is 0
- one of these holds:
  - word2 is not “c” and the column of cell is not 7 and the row of cell is at most 2
  - word2 is not “w” and word1 is not “c0” and the row of cell is not 0
  - cell is not off the board
  - word1 is “f0”
  - the column of cell is 6 and the row of cell is 0
  - word1 is “w0” and the column of cell is at most 5
  - word1 is “c1”
  - word1 is “w0” and the row of cell is 2
"""

import bisect
import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|]{1,8}(?:[\s|]+[^\s|]{1,8}){7})\s+\|\s*$")
CELL = re.compile(r"[^\s|]{1,8}")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Tak-v0 (2 players)"
ROLES = {
    "0": {"C1": "their C1", "F0/C11": "my F0/C11", "F0/F0": "their F0/F0", "F0/F1/W1": "their F0/C11", "F1/F1/F0": "their F1/F1/F0"},
    "1": {"C1": "my C1", "F0/C11": "their F0/C11", "F0/F0": "my F0/F0", "F0/F1/W1": "my F0/C11", "F1/F1/F0": "my F1/F1/F0"},
}
ANY, ALL, LAST, LAST_LIST = range(4)
STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]


def could_be_legal(cell, word1, word2, n):
    return (
        n != 6
        and n != 3
        and n != 4
        and n != 12
        and cell[0] <= 3
        and cell[1] > 3
        and (n != 11 or word2 != "c")
        and (n <= 1 or cell[1] <= 5)
        and (cell[0] != 2 or cell[1] != 4)
    )


def allows(board, grid, cell, word1, word2, n):
    return (
        grid.get(cell) != "W11"
        and grid.get(cell) != "F1"
        and count_others(grid, sorted(grid), "(1)") <= 20
        and grid.get(shift(cell, (-1, 0))) != "(1)"
        and count(grid, around(cell, EIGHT_WAYS), "(1)") != 4
        and grid.get(shift(cell, (0, -1))) != "W10"
        and count(grid, around(cell, EIGHT_WAYS), "W11") <= 1
        and grid.get(shift(cell, (-1, 0))) != "W10"
        and not any(owner(grid, beyond(grid, cell, each, "(1)")) == "(2)" for each in STRAIGHT_WAYS)
        and (
            count(grid, sorted(grid), "W11") <= 2
            or count_others(grid, around(cell, STRAIGHT_WAYS), "(1)") == 2
        )
        and n - number(side_of(board)) != 1
        and n - number(side_of(board)) != -1
        and n - number(side_of(board)) != 9
        and (word2 != "c" or count(grid, sorted(grid), "(1)") == 0)
        and (
            (word2 != "c" and cell[1] != 7 and cell[0] <= 2)
            or (word2 != "w" and word1 != "c0" and cell[0] != 0)
            or cell in grid
            or word1 == "f0"
            or (cell[1] == 6 and cell[0] == 0)
            or (word1 == "w0" and cell[1] <= 5)
            or word1 == "c1"
            or (word1 == "w0" and cell[0] == 2)
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, read_grid(board), *move))


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in Tak” that names the side to move as 0 or 1")
    if not YOU_ARE_PLAYER(board):
        raise unreadable("a line like “[GAME] You are Player _ in Tak”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION.fullmatch(action.strip()):
        cell = (int(match[1]), 7 - int(match[2]))
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n = int(match[4])
        if could_be_legal(cell, word1, word2, n):
            return allows, [cell, word1, word2, n]
    return None, []


@cache
def all_moves():
    actions = [
        f"[place () {{({a},{b}): [{c}{d}]}}]"
        for a in range(4) for b in range(8) for c in ["C", "F", "W"] for d in range(17)
    ]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-4:])


def view(board, rows):
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


@lru_cache(maxsize=64)
def read_rows(board):
    return last_drawing(board, ROW, CELL, ROW, 4)


@lru_cache(maxsize=64)
def side_of(board):
    return item(YOU_ARE_PLAYER(board, ALL), 0)


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def around(cell, ways):
    return [(cell[0] + down, cell[1] + right) for down, right in ways]


def owner(grid, cell):
    symbol = grid.get(cell)
    if symbol and symbol.startswith(("my ", "their ")):
        return "mine" if symbol[0] == "m" else "theirs"
    return symbol


def count(grid, cells, content):
    return [owner(grid, cell) for cell in cells].count(content)


def count_others(grid, cells, content):
    return sum(owner(grid, cell) not in (content, None) for cell in cells)


def beyond(grid, cell, step, run):
    cell = shift(cell, step)
    while step != (0, 0) and run is not None and owner(grid, cell) == run:
        cell = shift(cell, step)
    return cell


def lines_back(board):
    end = len(board)
    while end > 0:
        yield board[(start := board.rfind("\n", 0, end)) + 1 : end]
        end = start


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


def relation(read, *settings, **options):
    """A function that gives the facts with the words that it is given as keys. With ALL or LAST in
    the place of a key, it gives that field of all such facts, or of the last."""

    @lru_cache(maxsize=32)
    def index(board, fields):
        if not fields:
            return {(): read(uncoloured(board), *settings, **options)}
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


def items(text, without=()):
    return [item for item in ITEM.findall(text.lower()) if item not in without]


@lru_cache(maxsize=64)
def uncoloured(board):
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board


def clauses(board, pattern, *topics, without=None):
    """The groups of each match, after its topic if that is asked for. The last may be a list."""
    starts = [topic for each in topics for topic in openings(each, board)]
    starts, rows = sorted([(-1, ""), *starts]), []
    for match in re.finditer(pattern, board):
        fields = [plain(field) for field in match.groups()]
        if without is not None:
            fields[-1] = items(match.groups()[-1], without)
        if topics:
            fields.insert(0, starts[bisect.bisect_left(starts, (match.start() + 1,)) - 1][1])
        rows.append(tuple(fields))
    return rows


@lru_cache(maxsize=64)
def openings(pattern, board):
    return [(match.start(), plain(match[1])) for match in re.finditer(pattern, board)]


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


YOU_ARE_PLAYER = relation(clauses, r"(?m)(?:^[ \t]*(?:[-*•] )?|\B )\[GAME\] You are Player (\d+) in Tak(?:[.,:;!?\r]|$| \|)")
