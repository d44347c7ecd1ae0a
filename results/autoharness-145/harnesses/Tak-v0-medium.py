"""A legal-move checker for Tak-v0-medium (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[place () {(_,_): [__]}], naming cell, word1, word2, n, is legal when:
- cell is “ ”
- one of these holds:
  - word1 is not “c0” and n minus the side to move is 0
  - word2 is not “c” and n minus the side to move is 10
  - word2 is not “c” and n minus the side to move is 20

[place (_,_) {(_,_): [__]}], naming cell, n1, n2, word1, word2, n3, is legal when:
- cell is “ ”
- one of these holds:
  - n3 is at most 1
  - n3 is over 9
- one of these holds:
  - n3 is at most 11
  - n3 is over 19
- one of these holds:
  - n1 is at most 177
  - n2 minus n1 is at most 262
- n3 minus the side to move is not -1
- n3 minus the side to move is not 11
- n3 minus the side to move is not 1
- n3 minus the side to move is not 9
- n3 minus the side to move is not 19
- n3 minus the side to move is at most 20
- one of these holds:
  - word2 is “w”
  - word2 is “f” and n1 is not 4 and n3 minus n1 is not -134
  - n1 is not 35 and n1 is at most 166 and n1 plus n2 plus n3 is not 422 and n1 plus n2 plus n3 is
    at most 441 and n1 plus n2 plus n3 is over 255 and n3 minus the side to move is not 10 and n1
    minus the side to move is not 11
  - n3 is not 0 and n3 is not 20 and n1 is not 259 and n2 is at most 56 and n1 is over 70 and n3
    minus n1 is not -109 and n2 minus n1 is not -108
  - n3 is not 0 and n3 is not 10 and n1 is over 177 and n1 is at most 259 and n2 minus n1 is not
    -37
  - n2 is not 0 and n3 is at most 11 and n3 minus n1 is over -14
  - n3 is not 0 and n1 is over 356 and n2 minus n1 is at most -179
  - n3 minus n2 is at most -362 and n1 plus n2 plus n3 is over 640
  - n2 is over 220 and n1 is at most 311 and n2 minus n1 is at most -45
  - n1 is at most 70 and n2 minus n1 is at most -1 and n2 is over 56

[move (_,_) {(_,_): [__,__]}] (with a list of any length), naming source, target, words1, words2,
amounts, is legal when:
- the rows plus the columns from source to target is 1
- the largest of amounts is not 16
- the sum of amounts is not 15
- the largest of amounts is not 14
- the largest of amounts is not 17
- the largest of amounts is not 3
- the largest of amounts is not 13
- the sum of amounts is at most 21
- one of these holds:
  - 0 is not among amounts
  - the largest of amounts is not 11
- target is not off the board
- target is not “(1) W0”
- word 0 of source is not “”
- one of these holds:
  - the largest of amounts is 0
  - source is not “(1) F0”
- one of these holds:
  - 0 is not among amounts
  - source is not “(1) W21”
- one of these holds:
  - the largest of amounts is not 21
  - the side to move is “1”
- one of these holds:
  - the largest of amounts is not 0
  - the side to move is “0”
- one of these holds:
  - the smallest of amounts is over 11 and target is not “(1) F21” and source is not “(2) F10/W21”
    and word 0 of source is not “(1)” and word 0 of target is not “(3)”
  - the rows down from source to target is not -1 and source is “(1) W21” and target is not “(2)
    F0/F11”
  - all of amounts differ and 0 is among amounts and the columns right from source to target is -1
    and target is not “(1) W21” and word 0 of source is “(1)”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_2 = re.compile(r"\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_2_NAME_1 = re.compile(r"(?<!\w)[CFW]\d+(?!\w)")
ACTION_MOVE = re.compile(r"\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW]\s*(?:0|[1-9]\d*)(?:\s*,\s*[CFW]\s*(?:0|[1-9]\d*))*)\s*\]\}\]")
ACTION_MOVE_LIST_1 = re.compile(r"(?:^|\s*,\s*)([CFW])\s*(0|[1-9]\d*)")
ACTION_MOVE_NAME_1 = re.compile(r"(?<!\w)[CFW](?:0|[1-9]\d*)(?!\w)")
ROW = re.compile(r"^\s*\d+\s+\|([^|]+(?:\|[^|]+){4})\|\s*$")
CELL = re.compile(r"[^|]+")
ANY_ROW = re.compile(r"^\s*\d+\s+\|[ ()\dFW]+(?:\|[ ()\dFW]+)+\|\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
GAME = "Tak-v0-medium (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Tak")


def allows_1(board, grid, cell, word1, word2, n):
    return (
        grid.get(cell) == " "
        and (
            (word1 != "c0" and n - number(side_of(board)) == 0)
            or (word2 != "c" and n - number(side_of(board)) == 10)
            or (word2 != "c" and n - number(side_of(board)) == 20)
        )
    )


def could_be_legal_2(cell, n1, n2, word1, word2, n3):
    return (n3 <= 1 or n3 > 9) and (n3 <= 11 or n3 > 19) and (n1 <= 177 or n2 - n1 <= 262)


def allows_2(board, grid, cell, n1, n2, word1, word2, n3):
    return (
        grid.get(cell) == " "
        and n3 - number(side_of(board)) != -1
        and n3 - number(side_of(board)) != 11
        and n3 - number(side_of(board)) != 1
        and n3 - number(side_of(board)) != 9
        and n3 - number(side_of(board)) != 19
        and n3 - number(side_of(board)) <= 20
        and (
            word2 == "w"
            or (word2 == "f" and n1 != 4 and n3 - n1 != -134)
            or (
                n1 != 35 and n1 <= 166 and n1 + n2 + n3 != 422 and n1 + n2 + n3 <= 441
                and n1 + n2 + n3 > 255 and n3 - number(side_of(board)) != 10
                and n1 - number(side_of(board)) != 11
            )
            or (
                n3 != 0 and n3 != 20 and n1 != 259 and n2 <= 56 and n1 > 70
                and n3 - n1 != -109 and n2 - n1 != -108
            )
            or (n3 != 0 and n3 != 10 and n1 > 177 and n1 <= 259 and n2 - n1 != -37)
            or (n2 != 0 and n3 <= 11 and n3 - n1 > -14)
            or (n3 != 0 and n1 > 356 and n2 - n1 <= -179)
            or (n3 - n2 <= -362 and n1 + n2 + n3 > 640)
            or (n2 > 220 and n1 <= 311 and n2 - n1 <= -45)
            or (n1 <= 70 and n2 - n1 <= -1 and n2 > 56)
        )
    )


def could_be_legal_move(source, target, words1, words2, amounts):
    return (
        walk(source, target) == 1
        and max(amounts, default=0) != 16
        and sum(amounts) != 15
        and max(amounts, default=0) != 14
        and max(amounts, default=0) != 17
        and max(amounts, default=0) != 3
        and max(amounts, default=0) != 13
        and sum(amounts) <= 21
        and (0 not in amounts or max(amounts, default=0) != 11)
    )


def allows_move(board, grid, source, target, words1, words2, amounts):
    return (
        target in grid
        and grid.get(target) != "(1) W0"
        and part(grid.get(source), 0) != ""
        and (max(amounts, default=0) == 0 or grid.get(source) != "(1) F0")
        and (0 not in amounts or grid.get(source) != "(1) W21")
        and (max(amounts, default=0) != 21 or side_of(board) == "1")
        and (max(amounts, default=0) != 0 or side_of(board) == "0")
        and (
            (
                min(amounts, default=0) > 11 and grid.get(target) != "(1) F21"
                and grid.get(source) != "(2) F10/W21" and part(grid.get(source), 0) != "(1)"
                and part(grid.get(target), 0) != "(3)"
            )
            or (
                rows_down(source, target) != -1 and grid.get(source) == "(1) W21"
                and grid.get(target) != "(2) F0/F11"
            )
            or (
                all_different(amounts) and 0 in amounts
                and columns_right(source, target) == -1 and grid.get(target) != "(1) W21"
                and part(grid.get(source), 0) == "(1)"
            )
        )
    )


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
        lambda: "[place () {(" + str(draw(0, 4, reach)) + "," + str(draw(0, 4, reach)) + "): [" + random.choice(["C", "F", "W"]) + str(draw(0, 21, reach)) + "]}]",
        lambda: "[place (" + str(draw(0, 400, reach)) + "," + str(draw(0, 400, reach)) + ") {(" + str(draw(0, 4, reach)) + "," + str(draw(0, 4, reach)) + "): [" + shown(ACTION_2_NAME_1, board, random.choice(["F", "W", "C"]) + str(draw(0, 21, reach))) + "]}]",
        lambda: "[move (" + str(draw(0, 4, reach)) + "," + str(draw(0, 4, reach)) + ") {(" + str(draw(0, 4, reach)) + "," + str(draw(0, 4, reach)) + "): [" + ",".join(shown(ACTION_MOVE_NAME_1, board, random.choice(["C", "F", "W"]) + str(draw(0, 21, reach))) for _ in range(draw(1, 4, random.random()))) + "]}]",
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
    if [len(row) for row in read_rows(board)] != [5] * 5:
        raise unreadable("the latest board to have 5 rows of 5 cells")
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in Tak” that names the side to move as 0 or 1")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION_1.fullmatch(action.strip()):
        cell = (int(match[1]), int(match[2]))
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n = int(match[4])
        return allows_1, [cell, word1, word2, n]
    if match := ACTION_2.fullmatch(action.strip()):
        cell = (int(match[3]), int(match[4]))
        n1 = int(match[1])
        n2 = int(match[2])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n3 = int(match[6])
        if could_be_legal_2(cell, n1, n2, word1, word2, n3):
            return allows_2, [cell, n1, n2, word1, word2, n3]
    if match := ACTION_MOVE.fullmatch(action.strip()):
        source = (int(match[1]), int(match[2]))
        target = (int(match[3]), int(match[4]))
        words1 = [each[1].lower() + str(int(each[2])) for each in ACTION_MOVE_LIST_1.finditer(match[5])]
        words2 = [each[1].lower() for each in ACTION_MOVE_LIST_1.finditer(match[5])]
        amounts = [int(each[2]) for each in ACTION_MOVE_LIST_1.finditer(match[5])]
        if could_be_legal_move(source, target, words1, words2, amounts):
            return allows_move, [source, target, words1, words2, amounts]
    return None, []


@cache
def all_moves():
    actions = [
        f"[place () {{({a},{b}): [{c}{d}]}}]"
        for a in range(5) for b in range(5) for c in ["C", "F", "W"] for d in range(32)
    ]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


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


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def part(symbol, which):
    return item((symbol or "").lower().split(" "), which)


def all_different(values):
    return len(set(values)) == len(values)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def rows_down(a, b):
    return b[0] - a[0]


def columns_right(a, b):
    return b[1] - a[1]


def walk(a, b):
    return abs(b[0] - a[0]) + abs(b[1] - a[1])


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
