# SPDX-License-Identifier: MIT-0
"""Facts from lines and sentences with variable places."""

import bisect
import re
from functools import lru_cache
from typing import Any

from facts import Rows, items, plain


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


def clauses(board: str, pattern: str, *topics: str, without: Any = None) -> Rows:
    """The groups of each match, after its topic if that is asked for. The last may be a list."""
    starts = [topic for each in topics for topic in openings(each, board)]
    starts, rows = sorted([(-1, ""), *starts]), []
    for match in re.finditer(pattern, board):
        fields: list[Any] = [plain(field) for field in match.groups()]
        if without is not None:
            fields[-1] = items(match.groups()[-1], without)
        if topics:
            fields.insert(0, starts[bisect.bisect_left(starts, (match.start() + 1,)) - 1][1])
        rows.append(tuple(fields))
    return rows


@lru_cache(maxsize=64)
def openings(pattern: str, board: str) -> list[tuple[int, str]]:
    return [(match.start(), plain(match[1])) for match in re.finditer(pattern, board)]


def tally(text: str) -> str:
    return str(len("".join(text.split())))
