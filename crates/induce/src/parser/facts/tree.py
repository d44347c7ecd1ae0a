# SPDX-License-Identifier: MIT-0
"""Facts from nested data: each is the path of keys that leads to a value."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from facts import Rows

#: Each has a chain of keys, and a word or more entries.
Entries = list[tuple[tuple[str, ...], Any]]

MOST_NESTED = 32


def paths(board: str, read: Any, ids: tuple[str, ...], *pattern: str | None) -> Rows:
    """What stands for each None, in the paths that are otherwise `pattern`."""
    rows = all_paths(read, board, ids).get(len(pattern), [])
    for at, key in enumerate(pattern):
        rows = rows if key is None else [path for path in rows if path[at] == key]
    free = [at for at, key in enumerate(pattern) if key is None]
    return [tuple([path[at] for at in free]) for path in rows]


@lru_cache(maxsize=16)
def all_paths(read: Any, board: str, ids: tuple[str, ...]) -> dict[int, list[tuple[str, ...]]]:
    by_length: dict[int, list[tuple[str, ...]]] = {}
    for path in leaves(read(board), ids, ()):
        by_length.setdefault(len(path), []).append(path)
    return by_length


def leaves(entries: Entries, ids: tuple[str, ...], above: Any) -> Iterator[tuple[str, ...]]:
    """A record in a list goes by the value of its first key among `ids`, or is a path itself."""
    for keys, node in entries:
        if isinstance(node, str):
            yield (*above, *keys, node)
            continue
        fields = (
            [] if keys else [(*it[0], it[1]) for it in node if it[0] and isinstance(it[1], str)]
        )
        name = [field[1] for field in fields if field[0] in ids][:1]
        if not name and len(fields) < 5 and len({field[0] for field in fields}) > 1:
            yield (*above, *[word for field in fields for word in field])
        yield from leaves(node, ids, (*above, *keys, *name))
