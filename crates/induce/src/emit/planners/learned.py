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
distance: Callable[[Cell, Cell], int]
swapped: Callable[[str], str]

#: Chance fills cells that hold the first of these with one of the lists of the second, so often.
CHANCE_ONTO: str
CHANCE_ADDS: list[tuple[list[str], float]]
SEARCH_DEPTH: int
CHANCE_SAMPLES: int
DISCOUNT: float
#: What a move is paid for its outcome, and for each one more of a symbol.
PAY_BY_RESULT: dict[int, int]
PAY_BY_SYMBOL: dict[str, int]
#: Pairs of cells, and a weight for each two of the symbols.
NETWORK: list[tuple[list[tuple[Cell, Cell]], list[list[int]]]]
NETWORK_SYMBOLS: list[str]

#: The line that repeats a guess and the line that answers it, and the fields that matter in each.
GUESS_FIELDS: Sequence[int]
ANSWER_FIELDS: Sequence[int]
answer: Callable[[Sequence[str], Sequence[str]], tuple[str | None, ...]]
guesses_and_answers: Callable[[str], tuple[list[Any], list[Any]]]

#: What a cell shows until it is named, and the share of such cells that hide a hazard.
COVERED: str
DENSITY: float
counted_by: Callable[[Grid, Cell], list[Cell]]
read_grid: Callable[[str], Grid]
number: Callable[[str], int]

#: Some unknowns, and a test of their values. Each hidden model gives `belief.py` these.
Clue = tuple[list[Any], Callable[[Sequence[Any]], bool]]
clues_in: Callable[[str], list[Clue]]
prior: Callable[[Any, list[Move]], dict[Any, float]]
bet: Callable[[Move], tuple[Any, Any]]
reply: Callable[[str, Move, Callable[[Any], Any]], object]

#: The name of a relation, and then its words. In an operator, a word with a ? is a variable.
Fact = tuple[str, ...]
known_facts: Callable[[str], list[Fact]]
wanted_facts: Callable[[list[Fact]], list[Fact]]
operators: Callable[[str], list[Any]]
members: Callable[[Any], list[str]]
