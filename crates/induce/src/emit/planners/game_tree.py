# SPDX-License-Identifier: MIT-0
"""Search against an opponent, on a learned model of the game."""

import itertools
import random
from collections.abc import Callable
from functools import cache

from helpers import Cell, Grid
from learned import (
    BASE,
    BLOCKED,
    BONDS,
    HOPEFUL,
    MOST_POSITIONS,
    NEXT_SIDE,
    PASSES,
    PRICES,
    Move,
    across,
    distance,
    moves_in,
    standstill,
    swapped,
)
from lookahead import play
from prices import price

# Harnesses get a copy of what follows.

WON, SETTLED, BEST_HOPE = 1_000_000, 900_000, 3_000


def best_move(board: str, side: str, grid: Grid, moves: list[Move]) -> Move:
    tree, worth = Tree(board, side), BASE + gain(dict.fromkeys(grid, ""), grid, True)
    shuffled = random.sample(moves, len(moves))
    options = {tree.after(grid, True, worth, move): move for move in shuffled}
    values = tree.deepen(list(options), tree.minimax)
    safe = [node for node, value in values.items() if value > -SETTLED]
    if HOPEFUL and len(safe) > 1 and max(values.values()) < SETTLED:
        values = tree.deepen(safe, lambda node, depth, _: tree.expectation(node, depth))
    return options[max(values, key=values.__getitem__)]


class OutOfEffort(Exception):
    pass


class Node:
    """The board after a move, as its mover sees it. `worth` is always to the planning side."""

    def __init__(self, grid: Grid, is_mine: bool, worth: float, is_over: bool) -> None:
        self.grid, self.is_mine, self.worth, self.is_over = grid, is_mine, worth, is_over
        self.children: list[Node] = []


class Tree:
    def __init__(self, board: str, side: str) -> None:
        self.board, self.sides = board, (NEXT_SIDE.get(side, side), side)
        self.known: dict[tuple[object, ...], Node] = {}
        self.effort, self.met_horizon = 0.0, False

    def deepen(
        self, nodes: list[Node], search: Callable[[Node, int, float], float]
    ) -> dict[Node, float]:
        """The value of each node, at the greatest depth that the effort allows."""
        values, self.effort = {node: node.worth for node in nodes}, 0
        for depth in range(1, 100):
            if max(values.values()) > SETTLED or self.effort > MOST_POSITIONS / 2:
                break
            deeper, floor, self.met_horizon = {}, float(-SETTLED), False
            try:
                for node in sorted(nodes, key=values.__getitem__, reverse=True):
                    deeper[node] = search(node, depth, floor)
                    # Hope needs to know of every move whether it loses, and not only of the best.
                    floor = floor if HOPEFUL else max(floor, deeper[node])
            except OutOfEffort:
                break
            values = deeper
            if not self.met_horizon:
                break
        return values

    def minimax(self, node: Node, depth: int, floor: float, ceiling: float = SETTLED) -> float:
        """The value with best play by both sides, or a bound on it outside floor and ceiling."""
        if not self.opens(node, depth):
            return node.worth
        best: float = WON if node.is_mine else -WON
        for child in node.children:
            if node.is_mine:
                best = min(best, self.minimax(child, depth - 1, floor, min(ceiling, best)))
            else:
                best = max(best, self.minimax(child, depth - 1, max(floor, best), ceiling))
            if best <= floor if node.is_mine else best >= ceiling:
                break
        if abs(best) > SETTLED:
            # Each move takes a little off, so that wins come soon and losses late.
            node.worth, node.is_over = best - (1 if best > 0 else -1), True
            return node.worth
        return best

    def expectation(self, node: Node, depth: int) -> float:
        """The value with best play against an opponent who moves at random."""
        if not self.opens(node, depth):
            return max(-BEST_HOPE, min(node.worth, BEST_HOPE))
        values = [self.expectation(child, depth - 1) for child in node.children]
        return 0.99 * (sum(values) / len(values) if node.is_mine else max(values))

    def opens(self, node: Node, depth: int) -> bool:
        """Whether to search on from `node`, which then has its children, the likeliest first."""
        self.effort += 0.1
        if node.is_over or depth == 0:
            self.met_horizon |= not node.is_over
            return False
        if self.effort > MOST_POSITIONS:
            raise OutOfEffort
        if not node.children and (result := self.grow(node)) is not None:
            node.worth, node.is_over = result * (WON if node.is_mine else -WON), True
        return not node.is_over

    def grow(self, node: Node) -> int | None:
        """Gives `node` its children, or else returns its mover's result."""
        grid, is_mine, mover = opposite(node.grid), not node.is_mine, self.sides[node.is_mine]
        moves = moves_in(self.sides[is_mine], grid)
        if not moves and PASSES and moves_in(mover, node.grid):
            node.children = [Node(grid, is_mine, node.worth, False)]
        elif not moves:
            return max(-1, min(standstill(node.grid), 1))
        elif BLOCKED is not None and not moves_in(mover, node.grid):
            return BLOCKED
        else:
            node.children = [self.after(grid, is_mine, node.worth, move) for move in moves]
            node.children.sort(key=lambda child: child.worth, reverse=is_mine)
        return None

    def after(self, grid: Grid, is_mine: bool, worth: float, move: Move) -> Node:
        self.effort += 1
        after, changed, result = play(self.board, self.sides[is_mine], grid, move)
        key = (is_mine, *after.values())
        if key not in self.known:
            won = WON if is_mine else -WON
            worth = result * won if result else worth + gain(grid, changed, is_mine)
            self.known[key] = Node(after, is_mine, worth, result != 0)
        return self.known[key]


def opposite(grid: Grid) -> Grid:
    """The board as the other side sees it."""
    return dict(itertools.starmap(mirrored, grid.items()))


@cache
def mirrored(cell: Cell, symbol: str) -> tuple[Cell, str]:
    return across(*cell), swapped(symbol)


def gain(grid: Grid, changed: Grid, is_mine: bool) -> int:
    """What the planning side gains when these cells change on the mover's board."""
    total, grid = 0, grid.copy()
    for cell, symbol in changed.items():
        old = grid.pop(cell)
        if old != symbol:
            total += worth_of(grid, cell, symbol, is_mine) - worth_of(grid, cell, old, is_mine)
        grid[cell] = symbol
    return total


def worth_of(others: Grid, cell: Cell, symbol: str, is_mine: bool) -> int:
    own, bonds = ties(cell, symbol, is_mine)
    return own + sum(map(bonds.get, others.items(), itertools.repeat(0))) if bonds else own


@cache
def ties(cell: Cell, symbol: str, is_mine: bool) -> tuple[int, dict[tuple[Cell, str], int]]:
    """A piece's price, and its bond with each piece that another cell might hold."""
    if not is_mine:
        own, bonds = ties(*mirrored(cell, symbol), True)
        return own, {mirrored(*piece): bond for piece, bond in bonds.items()}
    bonds = {}
    for other, rows in PRICES.items():
        by_distance = BONDS.get((symbol, other)) or BONDS.get((other, symbol), [])
        for there in itertools.product(range(len(rows)), range(len(rows[0]))):
            if 0 < (gap := distance(cell, there)) <= len(by_distance):
                bonds[there, other] = by_distance[gap - 1]
    return price(cell, symbol), bonds
