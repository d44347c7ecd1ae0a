"""A legal-move checker for SantoriniBaseFixed-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[________], naming cell1, cell2, cell3, word, n, is legal when:
- the distance from cell2 to cell3 is 1
- the distance from cell1 to cell2 is 1
- cell3 is not off the board
- cell3 is not “4”
- cell2 is not off the board
- (word, the side to move) is among [['n', 'n1c1c2b2'], ['w', 'w1c1c2b2']]
- word 1 of cell2 is “”
- word 0 of cell2 minus word 0 of cell1 is at most 1
- one of these holds:
  - word is “w”
  - word 1 of cell1 is not “w2”
- one of these holds:
  - word is “n”
  - word 1 of cell1 is not “n1”
- one of these holds:
  - n is 2
  - word 1 of cell1 is not “n2”
- one of these holds:
  - n is 1
  - word 1 of cell1 is not “w1”
- one of these holds:
  - the distance from cell1 to cell3 is 0
  - word 1 of cell3 is “”
- one of these holds:
  - word 1 of cell1 is “n1” and n is 1
  - word 1 of cell1 is “w1” and word is “w”
  - word 1 of cell1 is “n2” and word is “n”
  - word 1 of cell1 is “w2” and n is 2
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:[NW]))(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\s+│([^│]+(?:│[^│]+){4})│\s+[a-zA-Z]\s*$")
CELL = re.compile(r"[^│]+")
ANY_ROW = re.compile(r"^\s*[a-zA-Z]\s+│[ \dNW]+(?:│[ \dNW]+)+│\s+[a-zA-Z]\s*$")
PLAYER_TAG = re.compile(r"\n\[Navy\] |\n\[White\] ")
GAME = "SantoriniBaseFixed-v0 (2 players)"
TURN = re.compile(r"(?m)^Example: \[(W1C1C2B2|N1C1C2B2)\] means move (White|Navy) worker 1")


def could_be_legal(cell1, cell2, cell3, word, n):
    return distance(cell2, cell3) == 1 and distance(cell1, cell2) == 1


def allows(board, grid, cell1, cell2, cell3, word, n):
    return (
        cell3 in grid
        and grid.get(cell3) != "4"
        and cell2 in grid
        and [word, side_of(board)] in [["n", "n1c1c2b2"], ["w", "w1c1c2b2"]]
        and part(grid.get(cell2), 1) == ""
        and number(part(grid.get(cell2), 0)) - number(part(grid.get(cell1), 0)) <= 1
        and (word == "w" or part(grid.get(cell1), 1) != "w2")
        and (word == "n" or part(grid.get(cell1), 1) != "n1")
        and (n == 2 or part(grid.get(cell1), 1) != "n2")
        and (n == 1 or part(grid.get(cell1), 1) != "w1")
        and (distance(cell1, cell3) == 0 or part(grid.get(cell3), 1) == "")
        and (
            (part(grid.get(cell1), 1) == "n1" and n == 1)
            or (part(grid.get(cell1), 1) == "w1" and word == "w")
            or (part(grid.get(cell1), 1) == "n2" and word == "n")
            or (part(grid.get(cell1), 1) == "w2" and n == 2)
        )
    )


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
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [5] * 5:
        raise unreadable("the latest board to have 5 rows of 5 cells")
    if not (found := TURN.search(board)) or [*map(plain, found.groups())] not in [["n1c1c2b2", "navy"], ["w1c1c2b2", "white"]]:
        raise unreadable("a line like “Example: [_] means move _ worker 1” that names the side to move as (n1c1c2b2, navy) or (w1c1c2b2, white)")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell1 = (letter(match[3]), int(match[4]) - 1)
        cell2 = (letter(match[5]), int(match[6]) - 1)
        cell3 = (letter(match[7]), int(match[8]) - 1)
        word = match[1].lower()
        n = int(match[2])
        yield distance(cell2, cell3) == 1, f"the distance from {as_written(match, 5, 6)} to {as_written(match, 7, 8)} is not 1"
        yield distance(cell1, cell2) == 1, f"the distance from {as_written(match, 3, 4)} to {as_written(match, 5, 6)} is not 1"
        yield cell3 in grid, f"{as_written(match, 7, 8)} is off the board"
        yield grid.get(cell3) != "4", f"{as_written(match, 7, 8)} is “4”"
        yield cell2 in grid, f"{as_written(match, 5, 6)} is off the board"
        yield [word, side_of(board)] in [["n", "n1c1c2b2"], ["w", "w1c1c2b2"]], f"({match[1]}, the side to move) is not among [[\"n\", \"n1c1c2b2\"], [\"w\", \"w1c1c2b2\"]]"
        yield part(grid.get(cell2), 1) == "", f"word 1 of {as_written(match, 5, 6)} is not empty"
        yield number(part(grid.get(cell2), 0)) - number(part(grid.get(cell1), 0)) <= 1, f"word 0 of {as_written(match, 5, 6)} minus word 0 of {as_written(match, 3, 4)} is over 1"
        yield (word == "w" or part(grid.get(cell1), 1) != "w2"), f"{match[1]} is not allowed as part 4 of this action, and word 1 of {as_written(match, 3, 4)} is “w2”"
        yield (word == "n" or part(grid.get(cell1), 1) != "n1"), f"{match[1]} is not allowed as part 4 of this action, and word 1 of {as_written(match, 3, 4)} is “n1”"
        yield (n == 2 or part(grid.get(cell1), 1) != "n2"), f"{n} is not allowed as part 5 of this action, and word 1 of {as_written(match, 3, 4)} is “n2”"
        yield (n == 1 or part(grid.get(cell1), 1) != "w1"), f"{n} is not allowed as part 5 of this action, and word 1 of {as_written(match, 3, 4)} is “w1”"
        yield (distance(cell1, cell3) == 0 or part(grid.get(cell3), 1) == ""), f"the distance from {as_written(match, 3, 4)} to {as_written(match, 7, 8)} is not 0, and word 1 of {as_written(match, 7, 8)} is not empty"
        yield nearest(
            [(part(grid.get(cell1), 1) == "n1", f"word 1 of {as_written(match, 3, 4)} is not “n1”"),
             (n == 1, f"{n} is not allowed as part 5 of this action")],
            [(part(grid.get(cell1), 1) == "w1", f"word 1 of {as_written(match, 3, 4)} is not “w1”"),
             (word == "w", f"{match[1]} is not allowed as part 4 of this action")],
            [(part(grid.get(cell1), 1) == "n2", f"word 1 of {as_written(match, 3, 4)} is not “n2”"),
             (word == "n", f"{match[1]} is not allowed as part 4 of this action")],
            [(part(grid.get(cell1), 1) == "w2", f"word 1 of {as_written(match, 3, 4)} is not “w2”"),
             (n == 2, f"{n} is not allowed as part 5 of this action")],
        )
    yield False, "it is not written as this game's actions are, such as [N1C2D2E1]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell1 = (letter(match[3]), int(match[4]) - 1)
        cell2 = (letter(match[5]), int(match[6]) - 1)
        cell3 = (letter(match[7]), int(match[8]) - 1)
        word = match[1].lower()
        n = int(match[2])
        if could_be_legal(cell1, cell2, cell3, word, n):
            return allows, [cell1, cell2, cell3, word, n]
    return None, []


@cache
def all_moves():
    actions = [
        f"[{a}{b}{c}{d}{e}{f}{g}{h}]"
        for a in ["N", "W"]
        for b in range(1, 3)
        for c in "ABCDE"
        for d in range(1, 6)
        for e in "ABCDE"
        for f in range(1, 6)
        for g in "ABCDE"
        for h in range(1, 6)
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


def letter(token):
    return ord(token.lower()) - ord("a")


def part(symbol, which):
    return item((symbol or "").lower().split(" "), which)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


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
