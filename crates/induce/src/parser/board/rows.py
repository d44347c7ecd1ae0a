# SPDX-License-Identifier: MIT-0
"""A board that is drawn as a line of cells for each row."""

import itertools
import re
from collections.abc import Iterator
from functools import lru_cache


def lines_back(board: str) -> Iterator[str]:
    end = len(board)
    while end > 0:
        yield board[(start := board.rfind("\n", 0, end)) + 1 : end]
        end = start


def last_drawing(
    board: str, row: re.Pattern[str], cell: re.Pattern[str], any_row: re.Pattern[str], least: int
) -> list[list[str]]:
    """The cells in each line of the latest drawing. A line of another width has none."""
    rows: list[list[str]] = []
    for text in lines_back(board):
        if match := row.match(text := text.rstrip() + " "):
            rows.append([each.strip() or " " for each in cell.findall(match[1])])
        elif any_row.match(text):
            rows.append([])
        elif any(map(str.isalnum, text)):
            if len(rows) - rows.count([]) >= least:
                break
            if rows == [[]]:  # One such line is no board.
                rows = []
    return rows[::-1]


@lru_cache(maxsize=16)
def drawings(
    board: str, row: re.Pattern[str], cell: re.Pattern[str], n: int
) -> list[list[list[str]]]:
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]


@lru_cache(maxsize=8192)
def row_cells(text: str, row: re.Pattern[str], cell: re.Pattern[str]) -> list[str]:
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []


def any_size(board: str, row: re.Pattern[str], cell: re.Pattern[str]) -> list[list[list[str]]]:
    """Each run of three or more rows of one width. A line that only rules them off is skipped."""
    read = [(row_cells(text, row, cell), text.strip()) for text in board.split("\n")]
    rows = [cells for cells, text in read if cells or not text or any(map(str.isalnum, text))]
    runs = [list(run) for width, run in itertools.groupby(rows, len) if width]
    return [run for run in runs if len(run) > 2]
