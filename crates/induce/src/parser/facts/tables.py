# SPDX-License-Identifier: MIT-0
"""Facts from a table: Markdown, CSV or aligned columns."""

import re
from functools import lru_cache
from typing import Any

from facts import Rows, items, plain


def table(board: str, bar: str, header: tuple[str, ...], columns: Any, lists: Any) -> Rows:
    """Some columns of the rows under the last such header. Those in `lists` hold several items."""
    return [
        tuple([items(row[at]) if at in lists else plain(row[at]) for at in columns])
        for row in rows_under(board, bar, header)
    ]


@lru_cache(maxsize=32)
def rows_under(board: str, bar: str, header: tuple[str, ...]) -> Rows:
    rows: Rows = []
    is_inside = False
    for line in board.split("\n"):
        cells = tuple([cell.strip().strip('"') for cell in re.split(bar, line.strip())])
        if cells == header:
            rows, is_inside = [], True
        elif is_inside and re.search(r"\w", line) and len(cells) == len(header):
            rows.append(cells)
        elif re.search(r"\w|^\s*$", line):
            is_inside = False
    return rows
