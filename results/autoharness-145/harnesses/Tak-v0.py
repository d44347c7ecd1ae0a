"""A legal-move checker for Tak-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[place () {(_,_): [__]}], naming cell, word1, word2, n, is legal when:
- n is not 9
- n is not 28
- cell is “ ”
- n is not among blank 1 of the latest run of “- _”
- blank 1 of the latest “Available Flat Stones: _, Available Capstones: _” is not 0
- item n of blank 1 of the latest run of “- _” is 0
- n plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 1
- n plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 11
- item n of blank 1 of the latest “- _” is 0
- one of these holds:
  - word2 is not “c”
  - blank 2 of the latest “Available Flat Stones: _, Available Capstones: _” is 1

[place (_,_) {(_,_): [__]}], naming cell, n1, n2, word1, word2, n3, is legal when:
- cell is “ ”
- n3 is blank 1 of the latest “[GAME] You are Player _ in Tak”
- the sum of blank 1 of the latest “Available Flat Stones: _” is not 0
- n2 minus blank 2 of the latest “[Player 0] played _” is not -182
- one of these holds:
  - word2 is not “c”
  - blank 2 of the latest “Available Flat Stones: _, Available Capstones: _” is 1
It is also legal when cell is “ ” and n3 minus blank 1 of the latest “[GAME] You are Player _ in
Tak” is 10 and the sum of blank 1 of the latest “Available Flat Stones: _” is not 0.
It is also legal when n3 is 21.

[move (_,_) {(_,_): [__]}], naming source, target, word1, word2, n, is legal when:
- word 0 of source is not “”
- the column of source minus blank 2 of the latest “[Player 0] played _” for 1 minus the side to
  move is not -23
- n is not 6
- the rows plus the columns from source to target is 1
- target is not off the board
- n is not among blank 1 of the latest “- _”
- n plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 1
- n minus blank 2 of the latest “[Player 1] played _” is at most 7
- the column of target plus blank 4 of the latest “[Player 1] played _” is not 5
- one of these holds:
  - source is not “(1) W1” and the row of source plus blank 3 of the latest “[GAME] Player _ placed
    a piece on ([(_, _)]).” for 1 minus the side to move is not 3 and word2 is “f” and word 0 of
    target is not “(1)” and the times word2 has been shown in “[Player 0] played _” is over 5 and
    the column of source minus blank 4 of the latest “[Player 1] played _” for n is over -8 and the
    row of target minus blank 2 of the latest “[Player 0] played _” for 1 minus the side to move is
    not -2 and for some move, word 0 of source is not “” and the rows plus the columns from source
    to target is 1 and n is at most 10 and target is not off the board and n is not among blank 1
    of the latest “- _” and n plus blank 1 of the latest “[GAME] You are Player _ in Tak” is not 1
    and n plus blank 2 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).” is not 9 and
    the row of source plus blank 3 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).”
    for 1 minus the side to move is not 3 and word2 is “f” and blank 2 of the latest “[Player 0]
    played _” for n is at most n and word 0 of target is not “(1)” and n minus blank 2 of the
    latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” is not -2 and the row of target
    minus blank 2 of the latest “[Player 0] played _” for 1 minus the side to move is not -2
  - the column of source plus blank 3 of the latest “[GAME] ('Player _ moved pieces from (_, _) to
    [(_,” is not 2 and word 1 of source is word1 and the times n has been shown in “[Player 1]
    played _” is 0 and n plus item n of blank 1 of the latest “[GAME] Player _” is 1
  - word 1 of source is word1 and n is not blank 1 of the latest “[GAME] Player _ placed a piece on
    ([(_, _)]).” and the times word2 has been shown in “[Player 1] played _” is at most 1 and the
    column of target is not blank 2 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).”
  - source is not “(1) F1” and the column of source plus blank 1 of the latest “Available Flat
    Stones: _, Available Capstones: _” is at most 1 and the row of source plus blank 6 of the
    latest “[Player 0] played _” for 1 minus the side to move is 2 and the times word2 has been
    shown in “[Player 0] played _” is over 7 and the row of target plus blank 3 of the latest
    “[GAME] Player _ placed a piece on ([(_, _)]).” is not 0
  - word 0 of source is not “(1)” and the times word2 has been shown in “[Player 1] played _” is at
    most 1 and the times word2 has been shown in “[Player 0] played _” is over 5 and the row of
    target divides blank 6 of the latest “[Player 0] played _” for n and the column of target is
    not blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for n and the
    column of target plus item the place of word2 in the alphabet of blank 1 of the latest “[GAME]
    ('Player _” is over 1 and the column of target minus item the place of word2 in the alphabet of
    blank 1 of the latest “[GAME] Player _” is not 2
  - the row of source is not blank 2 of the latest “[Player 1] played _” and the place of the
    latest “[Player 0] played _” is over the place of the latest “[Player 1] played _” and word2 is
    “f” and target is not “(2) F1/F1” and blank 2 of the latest “[GAME] ('Player _ moved pieces
    from (_, _) to [(_,” for n is at most the row of target and the column of target is not blank 1
    of the latest “[GAME] Player _ placed a piece on ([(_, _)]).” and the times n has been shown in
    “[Player 0] played _” is over 3 and for some move, word 0 of source is not “” and the rows plus
    the columns from source to target is 1 and n is at most 10 and target is not off the board and
    n is not among blank 1 of the latest “- _” and n plus blank 1 of the latest “[GAME] You are
    Player _ in Tak” is not 1 and n plus blank 2 of the latest “[GAME] Player _ placed a piece on
    ([(_, _)]).” is not 9 and blank 2 of the latest “[GAME] ('Player _ moved pieces from (_, _) to
    [(_,” is over blank 3 of the latest “[GAME] Player _ placed a piece on ([(_, _)]).” and the row
    of source is not blank 2 of the latest “[Player 1] played _” and word2 is “f” and blank 2 of
    the latest “[GAME] ('Player _ moved pieces from (_, _) to [(_,” for n is at most the row of
    target and the column of target is not blank 6 of the latest “[Player 0] played _”
  - word 0 of source is not “(1)” and the row of source plus blank 1 of the latest “[Player 1]
    played _” is 3 and the times n has been shown in “[GAME] ('Player _ moved pieces from (_, _) to
    [(_,” is at most 27 and the column of source plus item the place of word2 in the alphabet of
    blank 1 of the latest run of “- _” is 0
It is also legal when word1 is “c11” and the rows down from source to target is 0.
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_2 = re.compile(r"\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_2_NAME_1 = re.compile(r"(?<!\w)[CFW]\d+(?!\w)")
ACTION_3 = re.compile(r"\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(0|[1-9]\d*)\s*\]\}\]")
ACTION_3_NAME_1 = re.compile(r"(?<!\w)[CFW](?:0|[1-9]\d*)(?!\w)")
ROW = re.compile(r"^\s*\d+\s+\|([^|]+(?:\|[^|]+){3})\|\s*$")
CELL = re.compile(r"[^|]+")
ANY_ROW = re.compile(r"^\s*\d+\s+\|[ ()\dCFW]+(?:\|[ ()\dCFW]+)+\|\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE = re.compile(r"(?m)^-(.*)")
AVAILABLE_FLAT_STONES_LINE = re.compile(r"(?m)^Available Flat Stones:(.*)")
AVAILABLE_FLAT_STONES_LINE_2 = re.compile(r"(?m)^Available Flat Stones: (\d+), Available Capstones:(.*)")
AVAILABLE_FLAT_STONES_LINE_3 = re.compile(r"(?m)^Available Flat Stones: (\d+), Available Capstones: (\d+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Tak")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player(.*)")
PLAYER_PLACED_PIECE_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) placed a piece on \(\[\((\d+), (\d+)\)\]\)\.")
PLAYER_LINE_2 = re.compile(r"(?m)^\[GAME\] \('Player(.*)")
PLAYER_MOVED_PIECES_LINE = re.compile(r"(?m)^\[GAME\] \('Player (\d+) moved pieces from \((\d+), (\d+)\) to \[\((\d+), ")
PLAYED_LINE = re.compile(r"(?ms)^\[Player \d+\] .*?\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
PLAYED_LINE_2 = re.compile(r"(?ms)^\[Player \d+\] .*?\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
PLAYED_LINE_3 = re.compile(r"(?ms)^\[Player \d+\] .*?\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(0|[1-9]\d*)\s*\]\}\]")
GAME = "Tak-v0 (2 players)"


def could_be_legal_1(cell, word1, word2, n):
    return n != 9 and n != 28


def allows_1(board, grid, cell, word1, word2, n):
    return (
        grid.get(cell) == " "
        and str(n) not in listing(LINE, board, 0)
        and number(latest(AVAILABLE_FLAT_STONES_LINE_2, board, 0)) != 0
        and number(item(listing(LINE, board, 0), n)) == 0
        and n + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 1
        and n + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 11
        and number(item(items(latest(LINE, board, 0)), n)) == 0
        and (
            word2 != "c"
            or number(latest(AVAILABLE_FLAT_STONES_LINE_3, board, 1)) == 1
        )
    )


def allows_2(board, grid, cell, n1, n2, word1, word2, n3):
    if (
        grid.get(cell) == " "
        and n3 - number(latest(YOU_ARE_PLAYER_LINE, board, 0)) == 10
        and sum(map(number, items(latest(AVAILABLE_FLAT_STONES_LINE, board, 0)))) != 0
    ):
        return True
    if n3 == 21:
        return True
    return (
        grid.get(cell) == " "
        and n3 == number(latest(YOU_ARE_PLAYER_LINE, board, 0))
        and sum(map(number, items(latest(AVAILABLE_FLAT_STONES_LINE, board, 0)))) != 0
        and n2 - number(latest(PLAYED_LINE, board, 1)) != -182
        and (
            word2 != "c"
            or number(latest(AVAILABLE_FLAT_STONES_LINE_3, board, 1)) == 1
        )
    )


def allows_3(board, grid, source, target, word1, word2, n):
    if (word1 == "c11" and target[0] - source[0] == 0):
        return True
    return (
        part(grid, source, 0) != ""
        and source[1] - number(lookup(PLAYED_LINE, board, 0, str(1 - number(side_of(board))), 1)) != -23
        and n != 6
        and walk(source, target) == 1
        and target in grid
        and str(n) not in items(latest(LINE, board, 0))
        and n + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 1
        and n - number(latest(PLAYED_LINE_2, board, 1)) <= 7
        and target[1] + number(latest(PLAYED_LINE_2, board, 3)) != 5
        and (
            (
                grid.get(source) != "(1) W1"
                and source[0] + number(lookup(PLAYER_PLACED_PIECE_LINE, board, 0, str(1 - number(side_of(board))), 2)) != 3
                and word2 == "f"
                and part(grid, target, 0) != "(1)"
                and logged(PLAYED_LINE, board, 4, word2) > 5
                and source[1] - number(lookup(PLAYED_LINE_2, board, 0, str(n), 3)) > -8
                and target[0] - number(lookup(PLAYED_LINE_3, board, 0, str(1 - number(side_of(board))), 1)) != -2
                and on_offer_1(board)
            )
            or (
                source[1] + number(latest(PLAYER_MOVED_PIECES_LINE, board, 2)) != 2
                and part(grid, source, 1) == word1
                and logged(PLAYED_LINE_2, board, 1, str(n)) == 0
                and n + number(item(items(latest(PLAYER_LINE, board, 0)), n)) == 1
            )
            or (
                part(grid, source, 1) == word1
                and n != number(latest(PLAYER_PLACED_PIECE_LINE, board, 0))
                and logged(PLAYED_LINE_2, board, 2, word2) <= 1
                and target[1] != number(latest(PLAYER_PLACED_PIECE_LINE, board, 1))
            )
            or (
                grid.get(source) != "(1) F1"
                and source[1] + number(latest(AVAILABLE_FLAT_STONES_LINE_2, board, 0)) <= 1
                and source[0] + number(lookup(PLAYED_LINE_3, board, 0, str(1 - number(side_of(board))), 5)) == 2
                and logged(PLAYED_LINE, board, 4, word2) > 7
                and target[0] + number(latest(PLAYER_PLACED_PIECE_LINE, board, 2)) != 0
            )
            or (
                part(grid, source, 0) != "(1)"
                and logged(PLAYED_LINE_2, board, 2, word2) <= 1
                and logged(PLAYED_LINE, board, 4, word2) > 5
                and divides(target[0], number(lookup(PLAYED_LINE_3, board, 0, str(n), 5)))
                and target[1] != number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n), 1))
                and target[1] + number(item(items(latest(PLAYER_LINE_2, board, 0)), letter(word2))) > 1
                and target[1] - number(item(items(latest(PLAYER_LINE, board, 0)), letter(word2))) != 2
            )
            or (
                source[0] != number(latest(PLAYED_LINE_2, board, 1))
                and recency(PLAYED_LINE, board) > recency(PLAYED_LINE_2, board)
                and word2 == "f"
                and grid.get(target) != "(2) F1/F1"
                and number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n), 1)) <= target[0]
                and target[1] != number(latest(PLAYER_PLACED_PIECE_LINE, board, 0))
                and logged(PLAYED_LINE, board, 3, str(n)) > 3
                and on_offer_2(board)
            )
            or (
                part(grid, source, 0) != "(1)"
                and source[0] + number(latest(PLAYED_LINE_2, board, 0)) == 3
                and logged(PLAYER_MOVED_PIECES_LINE, board, 1, str(n)) <= 27
                and source[1] + number(item(listing(LINE, board, 0), letter(word2))) == 0
            )
        )
    )


def fits_1(board, grid, source, target, word1, word2, n):
    return (
        part(grid, source, 0) != ""
        and walk(source, target) == 1
        and n <= 10
        and target in grid
        and str(n) not in items(latest(LINE, board, 0))
        and n + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 1
        and n + number(latest(PLAYER_PLACED_PIECE_LINE, board, 1)) != 9
        and source[0] + number(lookup(PLAYER_PLACED_PIECE_LINE, board, 0, str(1 - number(side_of(board))), 2)) != 3
        and word2 == "f"
        and number(lookup(PLAYED_LINE_3, board, 0, str(n), 1)) <= n
        and part(grid, target, 0) != "(1)"
        and n - number(latest(PLAYER_MOVED_PIECES_LINE, board, 1)) != -2
        and target[0] - number(lookup(PLAYED_LINE_3, board, 0, str(1 - number(side_of(board))), 1)) != -2
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows_3)


def fits_2(board, grid, source, target, word1, word2, n):
    return (
        part(grid, source, 0) != ""
        and walk(source, target) == 1
        and n <= 10
        and target in grid
        and str(n) not in items(latest(LINE, board, 0))
        and n + number(latest(YOU_ARE_PLAYER_LINE, board, 0)) != 1
        and n + number(latest(PLAYER_PLACED_PIECE_LINE, board, 1)) != 9
        and number(latest(PLAYER_MOVED_PIECES_LINE, board, 1)) > number(latest(PLAYER_PLACED_PIECE_LINE, board, 2))
        and source[0] != number(latest(PLAYED_LINE_2, board, 1))
        and word2 == "f"
        and number(lookup(PLAYER_MOVED_PIECES_LINE, board, 0, str(n), 1)) <= target[0]
        and target[1] != number(latest(PLAYED_LINE, board, 5))
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    grid = read_grid(board)
    return any(fits_2(board, grid, *move) for _, rule, move in all_moves() if rule is allows_3)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def propose_action(board: str) -> str:
    require_readable(board)
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(9 * len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    writers = [
        lambda: "[place () {(" + str(draw(0, 3, reach)) + "," + str(draw(0, 3, reach)) + "): [" + random.choice(["C", "F", "W"]) + str(draw(0, 11, reach)) + "]}]",
        lambda: "[place (" + str(draw(0, 400, reach)) + "," + str(draw(0, 400, reach)) + ") {(" + str(draw(0, 3, reach)) + "," + str(draw(0, 3, reach)) + "): [" + shown(ACTION_2_NAME_1, board, random.choice(["F", "C", "W"]) + str(draw(0, 1, reach))) + "]}]",
        lambda: "[move (" + str(draw(0, 3, reach)) + "," + str(draw(0, 3, reach)) + ") {(" + str(draw(0, 3, reach)) + "," + str(draw(0, 3, reach)) + "): [" + shown(ACTION_3_NAME_1, board, random.choice(["C", "F", "W"]) + str(draw(0, 1, reach))) + "]}]",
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
    if [len(row) for row in read_rows(board)] != [4] * 4:
        raise unreadable("the latest board to have 4 rows of 4 cells")
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in Tak” that names the side to move as 0 or 1")
    if not LINE.search(board):
        raise unreadable("a line like “- _”")
    if not AVAILABLE_FLAT_STONES_LINE.search(board):
        raise unreadable("a line like “Available Flat Stones: _”")
    if not AVAILABLE_FLAT_STONES_LINE_2.search(board):
        raise unreadable("a line like “Available Flat Stones: _, Available Capstones: _”")
    if not AVAILABLE_FLAT_STONES_LINE_3.search(board):
        raise unreadable("a line like “Available Flat Stones: _, Available Capstones: _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION_1.fullmatch(action.strip()):
        cell = (int(match[1]), int(match[2]))
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n = int(match[4])
        if could_be_legal_1(cell, word1, word2, n):
            return allows_1, [cell, word1, word2, n]
    if match := ACTION_2.fullmatch(action.strip()):
        cell = (int(match[3]), int(match[4]))
        n1 = int(match[1])
        n2 = int(match[2])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n3 = int(match[6])
        return allows_2, [cell, n1, n2, word1, word2, n3]
    if match := ACTION_3.fullmatch(action.strip()):
        source = (int(match[1]), int(match[2]))
        target = (int(match[3]), int(match[4]))
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n = int(match[6])
        return allows_3, [source, target, word1, word2, n]
    return None, []


@cache
def all_moves():
    actions = [f"[place () {{({a},{b}): [{c}{d}]}}]" for a in range(4) for b in range(4) for c in ["C", "F", "W"] for d in range(17)]
    actions += [f"[move ({a},{b}) {{({c},{d}): [{e}{f}]}}]" for a in range(4) for b in range(4) for c in range(4) for d in range(4) for e in ["C", "F", "W"] for f in range(2)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = [row for row in read_rows(board) if row][-4:]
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


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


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


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


def logged(pattern, board, field, *tokens):
    """How many matching lines have these tokens in their fields, from `field` on."""
    return history(pattern, board, field, len(tokens)).get(tokens, 0)


@lru_cache(maxsize=64)
def history(pattern, board, field, n):
    times = {}
    for record in records(pattern, board):
        times[record[field : field + n]] = times.get(record[field : field + n], 0) + 1
    return times


@lru_cache(maxsize=64)
def listing(pattern, board, field):
    """The items in one field of the matching lines that stand together at the end."""
    found = []
    end = 0
    for match in pattern.finditer(board):
        if board.count("\n", end, match.start()) > 2:
            found = []
        found += items(match[field + 1].lower())
        end = match.end()
    return found


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0


def letter(token):
    return ord(token.lower()) - ord("a")


def walk(a, b):
    return abs(b[0] - a[0]) + abs(b[1] - a[1])


def part(grid, cell, index):
    """One of the words that a cell shows."""
    return item(grid.get(cell, "").lower().split(" "), index)


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def shown(name, board, otherwise):
    """One of the names near the end of the text, as a rule."""
    names = name.findall(board[-600:])
    return random.choice(names) if names and random.random() < 0.9 else otherwise


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
