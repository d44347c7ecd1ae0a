"""Pickling a game within one process, and telling how two states of it differ."""

import contextlib
import io
import pickle
import types
import weakref
from typing import Any

#: Anything shorter is more likely a mark on the board.
SHORTEST_MESSAGE = 4

_shared: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()


def _by_id(key: int) -> Any:
    return _shared[key]


class _Pickler(pickle.Pickler):
    """Shares the classes and functions that have no name to import: a notebook's, or a lambda."""

    def reducer_override(self, value: Any) -> Any:
        if not isinstance(value, (type, types.FunctionType)) or captures(value):
            return NotImplemented
        if value.__module__ != "__main__" and "<" not in value.__qualname__:
            return NotImplemented
        _shared[id(value)] = value
        return _by_id, (id(value),)


def captures(value: object) -> bool:
    """Whether this is a local function that may hold on to the game it was made in."""
    return (
        isinstance(value, types.FunctionType)
        and "<" in value.__qualname__
        and bool(value.__closure__ or value.__defaults__)
    )


def dumps(game: object) -> bytes:
    # The plain pickler is far quicker, and does for any game whose classes all have names.
    if type(game).__module__.startswith("textarena.envs."):
        with contextlib.suppress(Exception):
            return pickle.dumps(game, pickle.HIGHEST_PROTOCOL)
    blob = io.BytesIO()
    _Pickler(blob, pickle.HIGHEST_PROTOCOL).dump(game)
    return blob.getvalue()


class _Sketcher(_Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, (type, types.FunctionType)) and not captures(value):
            return super().reducer_override(value)
        try:
            value.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
        except Exception:
            return str, ()
        return NotImplemented


def sketch(game: object) -> tuple[bytes, bool]:
    """A pickle with blanks for what cannot be pickled, and whether it is free of them."""
    try:
        return dumps(game), True
    except Exception:
        blob = io.BytesIO()
        _Sketcher(blob, pickle.HIGHEST_PROTOCOL).dump(game)
        return blob.getvalue(), False


def only_text_grew(before: Any, after: Any) -> bool:
    """Whether the two are alike but for text added at the end of strings and lists."""
    seen: set[int] = set()

    def alike(old: Any, new: Any) -> bool:
        if type(old) is not type(new):
            return False
        if isinstance(old, str):
            grew = len(new) >= len(old) + SHORTEST_MESSAGE and new.startswith(old)
            return bool(grew or old == new)
        if old is new or id(old) in seen:
            return True
        if isinstance(old, list):
            added = new[len(old) :]
            return len(old) <= len(new) and all(map(_is_text, added)) and all(map(alike, old, new))
        if isinstance(old, dict):
            return old.keys() == new.keys() and all(alike(old[key], new[key]) for key in old)
        if dumps(old) == dumps(new) or isinstance(old, (set, frozenset)) and old == new:
            return True
        seen.add(id(old))
        # An object's pickle is its recipe, its attributes and its items, whatever its class.
        if not hasattr(old, "__dict__"):
            return False
        mine, theirs = old.__reduce_ex__(2), new.__reduce_ex__(2)
        return mine[:2] == theirs[:2] and not any(mine[3:]) and alike(mine[2], theirs[2])

    return alike(before, after)


def _is_text(value: object) -> bool:
    return isinstance(value, str) or isinstance(value, tuple) and any(map(_is_text, value))
