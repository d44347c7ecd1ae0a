# SPDX-License-Identifier: MIT-0
"""What the parsers of facts share, and how a rule asks for facts."""

import itertools
import re
from functools import lru_cache
from typing import Any

Rows = list[tuple[Any, ...]]

ITEM = re.compile(r"\w+")  # A harness gets its own.

ANY, ALL, LAST, LAST_LIST = range(4)


def relation(read: Any, *settings: Any, colours: bool = False, **options: Any) -> Any:
    """A function that gives the facts with the words that it is given as keys. With ALL or LAST in
    the place of a key, it gives that field of all such facts, or of the last."""

    @lru_cache(maxsize=32)
    def index(board: str, fields: tuple[int, ...]) -> dict[tuple[str, ...], Rows]:
        if not fields:
            return {(): read(board if colours else uncoloured(board), *settings, **options)}
        found: dict[tuple[str, ...], Rows] = {}
        for row in index(board, ())[()]:
            for words in set(itertools.product(*[members(row[at]) for at in fields])):
                found.setdefault(words, []).append(row)
        return found

    def select(board: str, *keys: Any) -> Any:
        fields = tuple([at for at, key in enumerate(keys) if isinstance(key, str)])
        rows = index(board, fields).get(tuple([keys[at] for at in fields]), [])
        if ALL in keys:
            return [word for row in rows for word in members(row[keys.index(ALL)])]
        if LAST in keys:
            return rows[-1][keys.index(LAST)] if rows else ""
        if LAST_LIST in keys:
            return rows[-1][keys.index(LAST_LIST)] if rows else []
        return rows

    return select


def members(field: Any) -> Any:
    return [field] if isinstance(field, str) else field


def plain(field: str) -> str:
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def items(text: str, without: tuple[str, ...] = ()) -> list[str]:
    return [item for item in ITEM.findall(text.lower()) if item not in without]


@lru_cache(maxsize=64)
def uncoloured(board: str) -> str:
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board


@lru_cache(maxsize=64)
def names_in(board: str) -> list[str]:
    spaced = re.sub(r"[\u3040-\u9fff]+\d*", r" \g<0> ", uncoloured(board))
    return list(dict.fromkeys(re.findall(r"\w+(?:-\w+|\.\d+)*", spaced)))


def as_shown(board: str, names: list[str]) -> list[str]:
    """Facts are in lower case, and an action must spell a name as the text does."""
    return [shown for shown in names_in(board) if shown.lower() in names]
