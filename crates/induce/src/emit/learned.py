# SPDX-License-Identifier: MIT-0
"""What the planners beside this file call on. The emitter writes each for the game at hand."""

from collections.abc import Callable, Sequence
from typing import Any

from helpers import Cell, Grid

#: The action, the rule that judges it, and what it names.
Move = tuple[str, Any, list[Any]]

#: The worth of an empty board, of each symbol on each cell, and of two pieces by their distance.
#: All are in thousandths of a reward.
BASE: int
PRICES: dict[str, list[list[int]]]
BONDS: dict[tuple[str, str], list[int]]
#: What cells hold when nothing is on them.
BACKGROUND: str | None
#: How many positions one move may look at.
MOST_POSITIONS: int
NEXT_SIDE: dict[str, str]
PASSES: bool
#: The result of a move that leaves its own side without another, if that ends the game.
BLOCKED: int | None
HOPEFUL: bool
#: What each move of a path costs.
HASTE: int

moves_in: Callable[[str, Grid], list[Move]]
changes: Callable[[str, str, Grid, Move], Grid]
outcome: Callable[[str, Grid, Cell, str | None], int]
standstill: Callable[[Grid], int]
across: Callable[[int, int], Cell]

#: The line that repeats a guess and the line that answers it, and the fields that matter in each.
GUESS_FIELDS: Sequence[int]
ANSWER_FIELDS: Sequence[int]
answer: Callable[[Sequence[str], Sequence[str]], tuple[str | None, ...]]
guesses_and_answers: Callable[[str], tuple[list[Any], list[Any]]]
distance: Callable[[Cell, Cell], int]
swapped: Callable[[str], str]
