# SPDX-License-Identifier: MIT-0
"""Search for a way through a one-player game, on a learned model of it."""

import heapq
import itertools
import random
from collections.abc import Iterable

from helpers import Grid
from learned import HASTE, MOST_POSITIONS, Move, moves_in
from lookahead import play
from prices import price

# Harnesses get a copy of what follows.

LOST = -1_000_000


def best_move(board: str, grid: Grid, moves: list[Move], earlier: Iterable[Grid]) -> Move:
    """The first move of a way to win, or else of the way to the best board that is found.

    The most promising board is always taken up next, and one that puts a symbol somewhere new
    goes early. A move back to an earlier board counts against its way each time, so that the
    player does not go round in circles.
    """
    visits = [tuple(each.values()) for each in itertools.islice(earlier, 30)]
    moves = random.sample(moves, len(moves))
    known, placed, order = {tuple(grid.values())}, set(grid.items()), itertools.count()
    waiting: list[tuple[int, int, int, Grid, Move | None]] = [(0, next(order), 0, grid, None)]
    best, best_worth, effort = moves[0], 2 * LOST, 0
    while waiting and effort < MOST_POSITIONS:
        _, _, worth, grid, first = heapq.heappop(waiting)
        for move in moves if first is None else moves_in("", grid):
            effort += 1
            after, changed, result = play(board, "", grid, move)
            if result > 0:
                return first or move
            if (key := tuple(after.values())) in known:
                continue
            known.add(key)
            gain = sum(price(cell, new) - price(cell, grid[cell]) for cell, new in changed.items())
            cost = HASTE * (1 if first else 1 + visits.count(key) ** 2)
            reached = LOST if result < 0 else worth + gain - cost
            if reached > best_worth:
                best, best_worth = first or move, reached
            if result == 0:
                novelty = 0 if placed.issuperset(changed.items()) else 10 * HASTE
                placed.update(changed.items())
                heapq.heappush(
                    waiting, (-reached - novelty, next(order), reached, after, first or move)
                )
    return best
