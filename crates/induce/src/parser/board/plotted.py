# SPDX-License-Identifier: MIT-0
"""A board that is never drawn, plotted from the coordinates that facts give."""

import re
from typing import Any

from facts import Rows


def told(facts: Rows, name: Any, field: int, only: Any = None) -> Rows:
    """Each fact's number, with `name` or with the name in the field of that index."""
    numbered = [it for it in facts if re.fullmatch("-?[0-9]{1,3}", it[field])]
    named = [(name if isinstance(name, str) else it[name], int(it[field])) for it in numbered]
    return [it for it in named if only in (None, it[0])]


def plot(rows: Rows, columns: Rows, height: Rows, width: Rows, first: int) -> Any:
    """A list of the board, or of none if its size is not told. Coordinates count from `first`."""
    if not height or not width:
        return []
    cells = [["."] * min(width[-1][1], 100) for _ in range(min(height[-1][1], 100))]
    for name in dict.fromkeys([name for name, _ in rows]):
        axes = [[n - first for own, n in axis if own == name] for axis in (rows, columns)]
        for r, c in dict.fromkeys(zip(*axes, strict=False)):
            if 0 <= r < len(cells) and 0 <= c < len(cells[r]):
                cells[r][c] = name if cells[r][c] == "." else f"{cells[r][c]} ~{name}"
    return [cells]
