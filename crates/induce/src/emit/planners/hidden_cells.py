# SPDX-License-Identifier: MIT-0
"""A hidden model with an unknown for each covered cell: 1 if it hides a hazard, and otherwise 0."""

from collections.abc import Callable
from typing import Any

from helpers import Cell, Grid
from learned import COVERED, DENSITY, Clue, Move, counted_by, number, read_grid

# Harnesses get a copy of what follows.


def clues_in(board: str) -> list[Clue]:
    grid = read_grid(board)
    clues = [clue_of(grid, spot) for spot, symbol in grid.items() if symbol != COVERED]
    return [clue for clue in clues if clue[0]]


def clue_of(grid: Grid, spot: Cell) -> Clue:
    cells = [cell for cell in counted_by(grid, spot) if grid.get(cell) == COVERED]
    return cells, lambda values: sum(values) == number(grid[spot])


def prior(unknown: Cell, moves: list[Move]) -> dict[int, float]:
    return {0: 1 - DENSITY, 1: DENSITY}


def bet(move: Move) -> tuple[Cell, int]:
    """The value that an unknown must have for `move` to do well."""
    return move[2][0], 0


def reply(board: str, move: Move, value_of: Callable[[Any], Any]) -> object:
    return sum(map(value_of, clue_of(read_grid(board), move[2][0])[0]))
