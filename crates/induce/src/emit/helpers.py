# SPDX-License-Identifier: MIT-0
"""The helpers that harnesses are built from. A harness gets a copy of those it calls."""

import math
import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

Cell = tuple[int, int]

Grid = dict[Cell, str]

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

DIAGONAL_WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]

EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]

GAME = ""  # A harness gets its own.


def unreadable(expected: str) -> ValueError:
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def past(board: str, oldest_first: bool = False) -> Iterator[Grid]:
    """Every board shown so far, the latest first. A harness gets its own."""
    return iter(())


@lru_cache(maxsize=64)
def opening(board: str) -> Grid:
    return next(past(board, oldest_first=True), {})


@lru_cache(maxsize=64)
def last_changes(board: str) -> list[tuple[Cell, str]]:
    """The cells that the last move changed, with what they hold now."""
    grids = past(board)
    now = next(grids, {})
    before = next((grid for grid in grids if grid != now), now)
    return [(cell, symbol) for cell, symbol in now.items() if symbol != before.get(cell)]


def closure(start: Sequence[str], step: Callable[[str], Sequence[str]]) -> list[str]:
    """`start`, and all that `step` leads to from it, again and again."""
    reached = list(start)
    for each in reached:
        reached += [found for found in dict.fromkeys(step(each)) if found not in reached]
    return reached


def joined_up(lists: Iterator[Sequence[str]]) -> list[str]:
    return [each for one in lists for each in one]


def nth_cell(index: int, rows: Sequence[range], upward: bool = False) -> Cell:
    """The cell with this number, counting along the columns that each row has."""
    for row in sorted(range(len(rows)), reverse=upward):
        if 0 <= index < len(rows[row]):
            return row, rows[row][index]
        index -= len(rows[row])
    return -9, -9


def nested_cell(outer: int, inner: int, side: int) -> Cell:
    """Cell number `inner` of block number `outer`."""
    if not (0 <= outer < side * side and 0 <= inner < side * side):
        return -9, -9
    return outer // side * side + inner // side, outer % side * side + inner % side


def jitter() -> float:
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)


@lru_cache(maxsize=64)
def completed(
    cells: tuple[tuple[Cell, str], ...],
    blank: str,
    numbers: tuple[int, ...],
    fits: Callable[[Grid, Cell, int], bool],
    most_entries: int,
) -> Grid:
    """The board with every blank filled: depth first, always where there are fewest options."""
    waiting = [dict(sorted(cells))]
    while waiting and (most_entries := most_entries - 1) >= 0:
        grid, choices = waiting.pop(), []
        for cell in [cell for cell in grid if grid[cell] == blank]:
            choices.append([{cell: str(n)} for n in numbers if fits(grid, cell, n)])
            if len(choices[-1]) < 2:
                break
        if not choices:
            return grid
        waiting += [grid | entry for entry in min(choices, key=len)]
    return {}


def draw(low: int, high: int, reach: float) -> int:
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def shown(name: re.Pattern[str], board: str, otherwise: str) -> str:
    """One of the names near the end of the text, as a rule."""
    names = name.findall(board[-600:])
    return random.choice(names) if names and random.random() < 0.9 else otherwise


def any_of(actions: Sequence[str]) -> str:
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def scaled(token: str, unit: int) -> int:
    """A decimal as a count of its smallest place. Further places only keep it from being whole."""
    whole, _, fraction = token.lstrip("+-").partition(".")
    places = len(str(unit)) - 1
    size = int(whole + fraction[:places].ljust(places, "0"))
    size += size % unit == 0 and fraction[places:].strip("0") != ""
    return -size if token[0] == "-" else size


def numeral(
    value: int, unit: int = 1, places: int = 0, point: int = 0, width: int = 1, plus: float = 1e99
) -> str:
    """`value` over `unit`, with at least `places` after any point and a sign from `plus` up."""
    sign = "-" if value < 0 else "+" * (value >= plus)
    whole, fraction = divmod(abs(value), unit)
    digits = str(unit + fraction)[1:].rstrip("0").ljust(places, "0")
    return f"{sign}{whole:0{width}}" + (f".{digits}" if fraction or point else "")


def nearest(*cases: Sequence[tuple[bool, str]]) -> tuple[bool, str]:
    """The first failure of the case that holds for longest. Each is a list of conditions."""
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]


def as_written(match: re.Match[str], first: int, last: int) -> str:
    return match.string[match.start(first) : max(match.end(first), match.end(last))]


def described(symbol: str | None) -> str:
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")
