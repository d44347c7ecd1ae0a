# SPDX-License-Identifier: MIT-0
"""Facts from lines with variable places."""

import re
from typing import Any

from facts import Rows, plain


def lines(board: str, pattern: str, rest: Any = None, last_run: bool = False) -> Rows:
    """The groups of each match and the number of its line. `rest` reads the last group."""
    rows: list[tuple[Any, ...]] = []
    start, number = 0, 1
    for match in re.finditer(pattern, board):
        gap = board.count("\n", start, start := match.start())
        if last_run and gap > 2:
            rows = []
        fields: list[Any] = [plain(field) for field in match.groups()]
        if rest:
            fields[-1] = rest(match.groups()[-1])
        rows.append((*fields, str(number := number + gap)))
    return rows


def tally(text: str) -> str:
    return str(len("".join(text.split())))
