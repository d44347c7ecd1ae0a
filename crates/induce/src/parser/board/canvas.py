# SPDX-License-Identifier: MIT-0
"""A board that is read character by character."""

import re

COLOURS = "black red green yellow blue magenta cyan white"


def canvases(board: str, alphabet: str, height: int) -> list[list[list[str]]]:
    """The characters of each run of this many lines that hold only what `alphabet` matches."""
    runs: list[list[str]] = [[]]
    for line in board.split("\n"):
        bare = re.sub(r"\x1b\[[0-9;]*m", "", line).rstrip()
        if not re.fullmatch(alphabet, bare):
            runs.append([])
        elif bare or runs[-1]:
            runs[-1].append(line if bare else "")
    runs = ["\n".join(run).rstrip("\n").split("\n") for run in runs]
    return [[painted(line) for line in run] for run in runs if len(run) == height]


def painted(line: str) -> list[str]:
    """Each character, with a word after it for each colour that it has."""
    pieces, marks = re.split(r"\x1b\[([0-9;]*)m", line), ""
    symbols = list(pieces[0])
    for codes, text in zip(pieces[1::2], pieces[2::2], strict=True):
        for code in [int(code[:3] or 0) for code in codes.split(";")]:
            is_colour = 30 <= code < 50 and code % 10 < 8
            name = "on-" * (code >= 40) + COLOURS.split()[code % 10] if is_colour else code
            marks = "" if code in (0, 39, 49) else f"{marks} ~{name}"[:99]
        symbols += [character + marks for character in text]
    return symbols


def lattice(lines: list[list[str]], columns: range, skew: int) -> list[list[str]]:
    """The characters in these columns, which move `skew` to the right with each line."""
    places = [[x + skew * row for x in columns] for row in range(len(lines))]
    return [
        [line[x] if 0 <= x < len(line) else " " for x in own]
        for line, own in zip(lines, places, strict=True)
    ]
