# SPDX-License-Identifier: MIT-0
"""The worth of a symbol on a cell."""

from functools import cache

from helpers import Cell
from learned import PRICES

# Harnesses get a copy of what follows.


@cache
def price(cell: Cell, symbol: str) -> int:
    rows = PRICES.get(symbol, [])
    return rows[cell[0]][cell[1]] if cell[0] < len(rows) and cell[1] < len(rows[0]) else 0
