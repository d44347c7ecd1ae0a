"""A legal-move checker, learned by Harnesser from the game's answers.

[________], naming cell1, cell2, cell3, word1, word2, n, is legal when:
- the distance from cell2 to cell3 is 1
- the distance from cell1 to cell2 is 1
- word 1 of cell1 is word1
- cell3 is not off the board
- cell2 is not off the board
- cell3 is not “4”
- word 1 of cell2 is “”
- word 0 of cell2 minus word 0 of cell1 is at most 1
- one of these holds:
  - the side to move is “n1c1c2b2” and word2 is “n” and word 1 of cell3 is “”
  - the side to move is “w1c1c2b2” and word2 is “w” and word 1 of cell3 is “”
  - the side to move is “n1c1c2b2” and word2 is “n” and word 1 of cell3 is word1
  - the side to move is “w1c1c2b2” and word2 is “w” and word 1 of cell3 is word1
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:N|W))(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)\]")
ROW = re.compile(r"^\s*[a-zA-Z]\s+│([^│]+(?:│[^│]+){4})│\s+[a-zA-Z]\s*$")
CELL = re.compile(r"[^│]+")
EXAMPLE_MEANS_MOVE_LINE = re.compile(r"(?m)^Example: \[(N1C1C2B2|W1C1C2B2)\] means move (Navy|White) worker 1")


def could_be_legal(cell1, cell2, cell3, word1, word2, n):
    return distance(cell2, cell3) == 1 and distance(cell1, cell2) == 1


def allows(board, grid, cell1, cell2, cell3, word1, word2, n):
    return (
        part(grid, cell1, 1) == word1
        and cell3 in grid
        and cell2 in grid
        and grid.get(cell3) != "4"
        and part(grid, cell2, 1) == ""
        and number(part(grid, cell2, 0)) - number(part(grid, cell1, 0)) <= 1
        and (
            (side_of(board) == "n1c1c2b2" and word2 == "n" and part(grid, cell3, 1) == "")
            or (side_of(board) == "w1c1c2b2" and word2 == "w" and part(grid, cell3, 1) == "")
            or (side_of(board) == "n1c1c2b2" and word2 == "n" and part(grid, cell3, 1) == word1)
            or (side_of(board) == "w1c1c2b2" and word2 == "w" and part(grid, cell3, 1) == word1)
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, grid, *move):
            return action
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        cell1 = (letter(match[3]), int(match[4]) - 1)
        cell2 = (letter(match[5]), int(match[6]) - 1)
        cell3 = (letter(match[7]), int(match[8]) - 1)
        word1 = match[1].lower() + match[2].lower()
        word2 = match[1].lower()
        n = int(match[2])
        if could_be_legal(cell1, cell2, cell3, word1, word2, n):
            return allows, [cell1, cell2, cell3, word1, word2, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}{c}{d}{e}{f}{g}{h}]" for a in ["N", "W"] for b in range(1, 3) for c in "ABCDE" for d in range(1, 6) for e in "ABCDE" for f in range(1, 6) for g in "ABCDE" for h in range(1, 6)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 5)
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := EXAMPLE_MEANS_MOVE_LINE.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def letter(token):
    return ord(token.lower()) - ord("a")


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def part(grid, cell, index):
    """One of the words that a cell shows."""
    return item(grid.get(cell, "").lower().split(" "), index)
