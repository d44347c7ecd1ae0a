"""A legal-move checker for Tak-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_3 = re.compile(r"\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_3_NAME_1 = re.compile(r"(?<!\w)[CFW]\d+(?!\w)")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|]{1,8}(?:[\s|]+[^\s|]{1,8}){7})\s+\|\s*$")
CELL = re.compile(r"[^\s|]{1,8}")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Tak-v0 (2 players)"
CONJUNCTION = re.compile(r"(?:,? of |, |: )((?:|(?:(?:game player) )?\S*\w )(?:a|available|can|cannot|flat|for|game|moved|other|placed|wall)\b)")
PREDICATE = re.compile(r"^((?:a|available|can|cannot|flat|for|game|moved|other|placed|wall)(?:[ :].*|$))")
SUBJECT = re.compile(r"^(?:(?:game player) )?[^\s:,]*")
ROLES = {
    "0": {"C1": "their C1", "F0/C11": "my F0/C11", "F0/F0": "their F0/F0", "F0/F1/W1": "their F0/C11", "F1/F1/F0": "their F1/F1/F0"},
    "1": {"C1": "my C1", "F0/C11": "their F0/C11", "F0/F0": "my F0/F0", "F0/F1/W1": "my F0/C11", "F1/F1/F0": "my F1/F1/F0"},
}
ANY, ALL, LAST, LAST_LIST = range(4)
SENTENCE_END = re.compile(r"(?m)[.!?;]\r?(?: +|$)| \| |[\n\u3002\uff1b\uff0c]")
AMOUNTS = re.compile(r"^(.*? )(\d+ [^\W\d]+(?:(?:,|,? [^\W\d]+) \d+ [^\W\d]+)+)$")
STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]


def could_be_legal_1(cell, word1, word2, n):
    return n != 6 and word1 != "w10" and n != 17 and cell[1] != 3

def allows_1(board, grid, cell, word1, word2, n):
    return (
        not FACT_37(board, str(n))
        and grid.get(cell) != "F1"
        and grid.get(cell) != "W1"
        and grid.get(cell) != "F0/F1"
        and word1 != item(FACT_3(board, ANY, ALL), n)
        and len(FACT_3(board, ANY, word1)) != 1
        and number(FACT_7(board, LAST)) <= cell[0]
        and n + number(YOU_ARE_PLAYER(board, LAST)) != 1
        and item(FACT_32(board, ALL), n) not in FACT_32(board, LAST_LIST)
        and number(PLAYED_3(board, ANY, str(n), LAST)) == number(item(FACT_32(board, LAST_LIST), n))
        and item(PLAYER_PLACED_PIECE(board, ALL), letter(word2)) not in AVAILABLE_FLAT_STONES(board, LAST_LIST)
        and count_others(grid, around(cell, EIGHT_WAYS), "(1)") <= 4
        and cell[0] + len(FACT_18(board)) <= 3
        and len(PLAYER_PLACED_PIECE(board, ANY, ANY, str(1 - number(side_of(board))))) <= cell[1]
        and (number(PLAYER_PLACED_PIECE(board, ANY, str(n), LAST)) <= n or cell[0] != 1)
        and (cell[0] <= 1 or number(PLAYER_PLACED_PIECE(board, str(n), LAST)) <= 2)
        and (
            2 * cell[1] <= sum(numbers(PLAYER_PLACED_PIECE(board, ANY, ANY, ALL)))
            or cell[1] + len(PLAYER_PLACED_PIECE(board, "0")) <= 9
        )
        and (
            not FACT_2(board, str(n))
            or (cell[0] != 0 and cell[1] != 4)
            or (cell[0] <= 1 and PLAYER_PLACED_PIECE(board, str(n)))
        )
    )

def could_be_legal_3(cell, n1, n2, word1, word2, n3):
    return (
        n3 != 2
        and n3 != 3
        and n3 != 5
        and n3 != 6
        and n3 != 9
        and n3 != 4
        and n3 != 7
        and n3 != 8
        and n3 != 49
        and n3 != 23
        and n3 != 33
        and cell[0] <= 3
        and cell[1] <= 3
    )

def allows_3(board, grid, cell, n1, n2, word1, word2, n3):
    return (
        n3 - number(side_of(board)) != -1
        and n3 - number(side_of(board)) != 1
        and n3 - number(side_of(board)) != 11
        and n3 - number(side_of(board)) != 9
        and n3 - number(side_of(board)) != 12
        and grid.get(shift(cell, (1, 0))) != "F1"
        and grid.get(shift(cell, (-1, 0))) != "F11"
        and grid.get(shift(cell, (1, 1))) != "F1/W0"
        and grid.get(shift(cell, (1, -1))) != "F1/W11"
        and grid.get(shift(cell, (-1, -1))) != "(3)"
        and count(grid, around(cell, STRAIGHT_WAYS), "W11") <= 1
        and grid.get(shift(cell, (1, 0))) != "F1/W11"
        and grid.get(shift(cell, (0, 1))) != "W1"
        and grid.get(shift(cell, (-1, -1))) != "their C1"
        and count(grid, line(grid, cell, (1, 0)), "W10") != 1
        and count_others(grid, line(grid, cell, (0, 1)), "(1)") <= 6
        and (cell[0] != 0 or count(grid, sorted(grid), "(2)") <= 4)
        and (cell[0] > 1 or count(grid, sorted(grid), "(1)") != 11)
        and (cell[0] != 0 or count(grid, sorted(grid), "W11") != 1)
        and (count(grid, sorted(grid), "W11") <= 2 or count(grid, sorted(grid), "W10") <= 4)
        and (cell[0] != 0 or count(grid, line(grid, cell, (1, 0)), "(1)") != 4)
        and (
            grid.get(shift(cell, (0, 1))) != "(1)"
            or count(grid, around(cell, EIGHT_WAYS), "(1)") > 2
        )
        and (
            count(grid, around(cell, STRAIGHT_WAYS), "(2)") == 0
            or not any(owner(grid, beyond(grid, cell, each, "(1)")) == "W10" for each in EIGHT_WAYS)
        )
        and (count(grid, sorted(grid), "(1)") != 14 or (cell[0] + cell[1]) % 2 == 0)
        and (
            (
                n3 > 1 and word2 != "c" and n2 - n1 != 155
                and count(grid, around(cell, STRAIGHT_WAYS), "W10") == 0
                and count(grid, line(grid, cell, (0, 1)), "W10") != 0
            )
            or (
                word2 != "c" and word1 != "w0" and n2 != 246 and n1 <= 104 and n3 - n1 != -83
                and count(grid, sorted(grid), "W10") != 2
                and count(grid, line(grid, cell, (0, 1)), "(1)") <= 2
            )
            or (
                word2 != "c" and n1 > 336 and n2 > 60
                and count(grid, around(cell, STRAIGHT_WAYS), "W0") == 0
            )
        )
    )

def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, read_grid(board), *move))

def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(9 * len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    writers = [
        lambda: "[place () {(" + str(draw(0, 3, reach)) + "," + str(draw(0, 7, reach)) + "): [" + random.choice(["C", "F", "W"]) + str(draw(0, 11, reach)) + "]}]",
        lambda: "[place (" + str(draw(0, 400, reach)) + "," + str(draw(0, 400, reach)) + ") {(" + str(draw(0, 3, reach)) + "," + str(draw(0, 7, reach)) + "): [" + shown(ACTION_3_NAME_1, board, random.choice(["F", "W", "C"]) + str(draw(0, 11, reach))) + "]}]",
    ]
    random.shuffle(writers)
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = writers[attempt // 100 % len(writers)]()
        if is_legal_action(board, action):
            return action
    return any_of([])

@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[game] you are player _ in tak” that names the side to move as 0 or 1")
    if not FACT_32(board):
        raise unreadable("a line like “- _”")
    if not AVAILABLE_FLAT_STONES(board):
        raise unreadable("a line like “Available Flat Stones: _”")
    if not YOU_ARE_PLAYER(board) and not PLAYER_PLACED_PIECE(board) and not FACT_2(board) and not FACT_3(board):
        raise unreadable("a line like “[game] you are player _ in tak”")

@lru_cache(maxsize=4096)
def parse(action):
    if match := ACTION_1.fullmatch(action.strip()):
        cell = (int(match[1]), 7 - int(match[2]))
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n = int(match[4])
        if could_be_legal_1(cell, word1, word2, n):
            return allows_1, [cell, word1, word2, n]
    if match := ACTION_3.fullmatch(action.strip()):
        cell = (int(match[3]), int(match[4]))
        n1 = int(match[1])
        n2 = int(match[2])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n3 = int(match[6])
        if could_be_legal_3(cell, n1, n2, word1, word2, n3):
            return allows_3, [cell, n1, n2, word1, word2, n3]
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

def letter(token):
    return ord(token.lower()) - ord("a")

def numbers(tokens):
    return [*map(number, tokens)]

def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""

def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]

def reverse(step):
    return -step[0], -step[1]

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

def line(grid, cell, step):
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells

def lines_back(board):
    end = len(board)
    while end > 0:
        yield board[(start := board.rfind("\n", 0, end)) + 1 : end]
        end = start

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

def relation(read, *settings, colours=False, **options):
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

def items(text, without=()):
    return [item for item in ITEM.findall(text.lower()) if item not in without]

@lru_cache(maxsize=64)
def uncoloured(board):
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board

def lines(board, pattern, rest=None, last_run=False):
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

def said(board, pattern, listed=-1, without=()):
    matches = re.finditer(f"(?m)^{pattern}$", statements(board))
    return [
        tuple(items(it, without) if at == listed else plain(it) for at, it in enumerate(m.groups()))
        for m in matches
    ]

@lru_cache(maxsize=16)
def statements(board):
    subject, found = "", []
    clauses = SENTENCE_END.split(CONJUNCTION.sub(r"\n\1", board.lower()))
    for clause in filter(None, (it.strip(" \t\r-*•") for it in clauses)):
        if predicate := PREDICATE.match(clause):
            clause = f"{subject} {predicate[1]}"
        else:
            subject = SUBJECT.findall(clause)[0]
        if amounts := AMOUNTS.match(clause):
            found += [amounts[1] + it for it in re.findall(r"\d+ [^\W\d]+", amounts[2])]
        else:
            found.append(clause)
    return "\n".join(found)

def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")

def draw(low, high, reach):
    return low + int(random.random() * reach * (high - low + 1))

def shown(name, board, otherwise):
    names = name.findall(board[-600:])
    return random.choice(names) if names and random.random() < 0.9 else otherwise

def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)

YOU_ARE_PLAYER = relation(said, r"\[game\] you are player (-?\d+) in tak")
PLAYER_PLACED_PIECE = relation(said, r"\[game\] player (-?\d+) placed a piece on \(\[\((-?\d+), (-?\d+)\)\]\)")
FACT_2 = relation(said, r"\((-?\d+)\) (\S+)")
FACT_3 = relation(said, r"\((-?\d+)\) (\S+) \|")
FACT_7 = relation(said, r"\((-?\d+)\) (\S+)    \|")
FACT_18 = relation(said, r"(-?\d+)                  (-?\d+)                  (-?\d+)                  (-?\d+)")
FACT_32 = relation(lines, r"(?m)^-(.*)", rest=items)
AVAILABLE_FLAT_STONES = relation(lines, r"(?m)^Available Flat Stones:(.*)", rest=items)
FACT_37 = relation(lines, r"(?m)^-(.*)", rest=items, last_run=True)
PLAYED_3 = relation(lines, r"(?ms)^\[Player \d+\] .*?\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*(\w+(?:-\w+|\.\d+)*)\s*\]\}\]")
