# SPDX-License-Identifier: MIT-0
"""A board that patterns take apart."""

import re


def unfolded(board: str, whole: str, row: str, cell: str, blank: str = "") -> list[list[list[str]]]:
    """The cells of each row of each match. With a `blank`, a number stands for that many."""
    return [
        [[each for it in re.findall(cell, line) for each in run_of(it, blank)] for line in lines]
        for lines in [re.findall(row, match[0]) for match in re.finditer(whole, board)]
    ]


def run_of(token: str, blank: str) -> list[str]:
    is_count = blank and re.fullmatch("[0-9]{1,2}", token)
    return [blank] * int(token) if is_count else [token.strip(" \"'") or " "]
