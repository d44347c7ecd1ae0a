# SPDX-License-Identifier: MIT-0
"""Facts from records: a name, and then keys with their values, whatever marks stand between."""

import re
from functools import lru_cache

from facts import Rows, plain, uncoloured

SPACED_WORD = re.compile(r"(-?[^\W\u3040-\u9fff]+(?:-[^\W\u3040-\u9fff]+|\.\d+)*)")


def keyed(board: str, binder: str, leads: tuple[str, ...], key: str, start: int = 0) -> Rows:
    """Each record's name and its values for `key`, or from `start` on."""
    return [row[start:] for row in records(board, binder, leads).get(key, [])]


@lru_cache(maxsize=16)
def records(board: str, binder: str, leads: tuple[str, ...]) -> dict[str, Rows]:
    """A key has `binder` after it. A record's name follows one of `leads`, under a heading."""
    found: dict[str, Rows] = {}
    name = heading = "#"
    for line in board.split("\n"):
        colours = {b: f"colour {a}" for a, b in re.findall(r"\x1b\[([\d;]+)m[^\w\x1b]*(\w+)", line)}
        parts = SPACED_WORD.split(uncoloured(line).strip())
        key, is_named, is_whole = "", False, len(parts) == 1
        for at in range(1, len(parts), 2):
            gap, word, after = parts[at - 1], plain(parts[at]), parts[at + 1]
            key = "" if "  " in gap else key
            lead = parts[at - 2] + gap if at > 1 else gap.strip()[-1:] or " " * (len(parts) > 3)
            if word[0].isalpha() and after.startswith(binder) and after[len(binder) :][:1] != " ":
                key, is_whole = word, is_named
                for value in re.findall(r"^[\u3040-\u9fff]+", after[len(binder) :]):
                    found.setdefault(key, []).append((name, value))
                continue
            if word[0].isalpha() and lead in leads and not is_named:
                name, is_named = word, True
                found.setdefault(f"{heading}:", []).append((name, name))
            elif word[0].isalpha() and not key:
                if is_named:
                    found.setdefault(word, []).append((name, word))
                else:
                    heading = word
                if parts[at] in colours:
                    found.setdefault(f"{word} in", []).append((name, colours[parts[at]]))
            if key:
                found.setdefault(key, []).append((name, word))
        name = "#" if is_whole else name
    return found
