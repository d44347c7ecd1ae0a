"""A correct harness for 8x8 Othello, built in or TextArena's."""

import functools
import random
import re

ROW = re.compile(r"^\d\|((?:.\|){8})$", re.MULTILINE)
DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def traps(grid, mine, row, col, down, right):
    for distance in range(1, 8):
        disc = grid.get((row + down * distance, col + right * distance), ".")
        if disc in (".", mine):
            return disc == mine and distance > 1
    return False


@functools.lru_cache(maxsize=4)
def placements(board):
    mine = "BW"[int(re.search(r"You are Player (\d)", board)[1])]
    rows = ROW.findall(board, max(board.rfind("\n0|"), 0))[:8]
    grid = {(r, c): disc for r, row in enumerate(rows) for c, disc in enumerate(row[::2])}
    empty = (cell for cell, disc in grid.items() if disc == ".")
    return [cell for cell in empty if any(traps(grid, mine, *cell, *way) for way in DIRECTIONS)]


def is_legal_action(board, action):
    if "[" not in action and "]" not in action:
        action = f"[{action}]"
    match = re.search(r"\[\s*(\d+)\s*,?\s*(\d+)\s*\]", action)
    cells = placements(board)
    return not cells or (match is not None and (int(match[1]), int(match[2])) in cells)


def legal_actions(board):
    return [f"[{row}, {col}]" for row, col in placements(board)] or ["[pass]"]


def propose_action(board):
    return random.choice(legal_actions(board))
