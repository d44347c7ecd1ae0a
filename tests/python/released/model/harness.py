"""A correct harness for tic-tac-toe, built in or TextArena's."""

import random
import re

ROW = re.compile(r"^ (\S) \| (\S) \| (\S) $", re.MULTILINE)


def free_cells(board):
    cells = [cell for row in ROW.findall(board)[-3:] for cell in row]
    return [int(cell) for cell in cells if cell.isdigit()]


def is_legal_action(board, action):
    if "[" not in action and "]" not in action:
        action = f"[{action}]"
    match = re.search(r"\[\s*(\d+)\s*\]", action)
    return match is not None and int(match[1]) in free_cells(board)


def legal_actions(board):
    return [f"[{cell}]" for cell in free_cells(board)]


def propose_action(board):
    return f"[{random.choice(free_cells(board))}]"
