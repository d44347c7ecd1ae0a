# SPDX-License-Identifier: MIT-0
"""Search under chance, on a learned model of a one-player game."""

import itertools
import random
from functools import cache

from helpers import Cell, Grid
from learned import (
    CHANCE_ADDS,
    CHANCE_ONTO,
    CHANCE_SAMPLES,
    DISCOUNT,
    NETWORK,
    NETWORK_SYMBOLS,
    PAY_BY_RESULT,
    PAY_BY_SYMBOL,
    SEARCH_DEPTH,
    Move,
    moves_in,
)
from lookahead import play

# Harnesses get a copy of what follows.


def best_move(board: str, grid: Grid, moves: list[Move]) -> Move:
    moves = random.sample(moves, len(moves))
    return max(moves, key=lambda move: prospect(board, grid, move, SEARCH_DEPTH))


def prospect(board: str, grid: Grid, move: Move, depth: int) -> float:
    """What `move` is paid, and what the best play after it is likely to be."""
    after, changed, result = play(board, "", grid, move)
    paid: float = PAY_BY_RESULT[result]
    for cell, symbol in changed.items() if PAY_BY_SYMBOL else ():
        paid += PAY_BY_SYMBOL.get(symbol, 0) - PAY_BY_SYMBOL.get(grid[cell], 0)
    if result:
        return paid
    if depth == 1:
        return paid + DISCOUNT * worth_of(after)
    values = [
        max((prospect(board, each, it, depth - 1) for it in moves_in("", each)), default=0)
        for each in with_chance(after)
    ]
    return paid + DISCOUNT * sum(values) / len(values)


def with_chance(grid: Grid) -> list[Grid]:
    """Samples of what chance makes of a board. They take the free cells in turn."""
    free = [cell for cell, symbol in grid.items() if symbol == CHANCE_ONTO]
    cells = itertools.cycle(random.sample(free, len(free)))
    drawn = random.choices(CHANCE_ADDS, [share for _, share in CHANCE_ADDS], k=CHANCE_SAMPLES)
    return [grid | {it: new for new, it in zip(added, cells, strict=False)} for added, _ in drawn]


def worth_of(grid: Grid) -> int:
    return sum([table.get((grid.get(a), grid.get(b)), 0) for a, b, table in weighted_pairs()])


@cache
def weighted_pairs() -> list[tuple[Cell, Cell, dict[tuple[str | None, ...], int]]]:
    found = []
    for pairs, rows in NETWORK:
        symbols = itertools.product(NETWORK_SYMBOLS, repeat=2)
        table: dict[tuple[str | None, ...], int]
        table = dict(zip(symbols, itertools.chain(*rows), strict=True))
        found += [(a, b, table) for a, b in pairs]
    return found
