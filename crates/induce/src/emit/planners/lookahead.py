# SPDX-License-Identifier: MIT-0
"""What every search on a learned model needs."""

from helpers import Grid
from learned import BACKGROUND, Move, changes, outcome

# Harnesses get a copy of what follows.


def play(board: str, side: str, grid: Grid, move: Move) -> tuple[Grid, Grid, int]:
    """The board after `move`, the cells that it changes, and 1 if it wins or -1 if it loses."""
    changed = changes(board, side, grid, move)
    filled = (cell for cell, symbol in changed.items() if symbol != BACKGROUND)
    spot, after = next(filled, None) or next(iter(changed), (0, 0)), grid | changed
    return after, changed, outcome(side, after, spot, grid.get(spot))
