"""Pickling a game within one process, and telling how two states of it differ."""

import contextlib
import copyreg
import io
import pickle
import sys
import types
import weakref
from enum import Enum
from functools import cache
from typing import Any

#: Anything shorter is more likely a mark on the board.
SHORTEST_MESSAGE = 4

#: The methods by which a class has a say in how it is copied.
HOOKS = ("__reduce_ex__", "__reduce__", "__getstate__", "__setstate__")
CODE = (type, types.FunctionType)

_shared: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
#: By id, the objects that a game knows by identity. A copy refers to the same ones.
landmarks: dict[int, Any] = {}


def _by_id(key: int) -> Any:
    return landmarks[key] if key in landmarks else _shared[key]


def is_landmark(value: object) -> bool:
    return id(value) in landmarks


def attributes(value: object) -> dict[str, Any]:
    found = dict(getattr(value, "__dict__", {}))
    for name in copyreg._slotnames(type(value)):  # type: ignore[attr-defined]
        with contextlib.suppress(AttributeError):
            found[name] = getattr(value, name)
    return found


def is_all_attributes(value: object) -> bool:
    """Whether no class written in C keeps a part of it out of sight."""
    kind: type = type(value)
    return _is_plain(kind)


@cache
def _is_plain(kind: type) -> bool:
    makers = (vars(it).get("__new__") for it in kind.__mro__[:-1])
    return not any(isinstance(maker, types.BuiltinFunctionType) for maker in makers) and (
        kind is object or hasattr(kind, "__slots__") or bool(kind.__dictoffset__)
    )


@cache
def _may_lose_state(kind: type) -> bool:
    """Whether it has hooks that were not written for it by the makers of Python or numpy."""
    if kind.__module__.partition(".")[0] in {*sys.stdlib_module_names, "numpy"}:
        return False
    if hasattr(kind, "__code__"):  # A compiled function, which is pickled by name.
        return False
    hooked = any(hook in vars(it) for it in kind.__mro__[:-1] for hook in HOOKS)
    return (hooked or kind in copyreg.dispatch_table) and not issubclass(kind, Enum)


class Pickler(pickle.Pickler):
    """Shares the classes and functions that have no name to import: a notebook's, or a lambda."""

    #: Whether it has met an object whose copy may lack something.
    is_in_doubt = False
    shares_landmarks = True

    def __init__(self) -> None:
        self.blob = io.BytesIO()
        super().__init__(self.blob, pickle.HIGHEST_PROTOCOL)

    def dumps(self, value: object) -> bytes:
        self.dump(value)
        return self.blob.getvalue()

    def reducer_override(self, value: Any) -> Any:
        if not isinstance(value, CODE):
            if id(value) in landmarks and self.shares_landmarks:
                return _by_id, (id(value),)
            kind: type = type(value)
            if _may_lose_state(kind) or kind.__name__ == "ndarray" and value.base is not None:
                self.is_in_doubt = True
            return NotImplemented
        if captures(value) or value.__module__ != "__main__" and "<" not in value.__qualname__:
            return NotImplemented
        _shared[id(value)] = value
        return _by_id, (id(value),)


class AttributePickler(Pickler):
    """Takes an object's attributes as they are, whatever its hooks would make of them."""

    def reducer_override(self, value: Any) -> Any:
        kind: type = type(value)
        usual = super().reducer_override(value)
        # A class with a finalizer owns something that its attributes only name.
        is_plain = is_all_attributes(value) and not hasattr(kind, "__del__")
        if usual is NotImplemented and is_plain and _may_lose_state(kind):
            return _blank, (kind,), attributes(value), None, None, _fill
        return usual


def _blank(kind: type) -> object:
    return object.__new__(kind)


def _fill(value: object, state: dict[str, Any]) -> None:
    for name, item in state.items():
        object.__setattr__(value, name, item)


def captures(value: object) -> bool:
    """Whether this is a local function that may hold on to the game it was made in."""
    return (
        isinstance(value, types.FunctionType)
        and "<" in value.__qualname__
        and bool(value.__closure__ or value.__defaults__)
    )


def dumps_by_name(game: object) -> bytes | None:
    """The plain pickler is quicker, and does for TextArena's games, whose classes have names."""
    if type(game).__module__.startswith("textarena.envs."):
        with contextlib.suppress(Exception):
            return pickle.dumps(game, pickle.HIGHEST_PROTOCOL)
    return None


def dumps(game: object) -> bytes:
    return dumps_by_name(game) or AttributePickler().dumps(game)


class _Sketcher(AttributePickler):
    def reducer_override(self, value: Any) -> Any:
        usual = super().reducer_override(value)
        if usual is not NotImplemented or isinstance(value, CODE) and not captures(value):
            return usual
        try:
            value.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
        except Exception:
            return str, ()
        return NotImplemented


def sketch(game: object, by_value: bool = False) -> tuple[bytes, bool]:
    """A pickle with blanks for what cannot be pickled, and whether it is free of them."""

    def made_by(pickler: Pickler) -> bytes:
        pickler.shares_landmarks = not by_value
        return pickler.dumps(game)

    try:
        return dumps_by_name(game) or made_by(AttributePickler()), True
    except Exception:
        return made_by(_Sketcher()), False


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
        if is_all_attributes(old):
            return alike(attributes(old), attributes(new))
        mine, theirs = old.__reduce_ex__(2), new.__reduce_ex__(2)
        return mine[:2] == theirs[:2] and not any(mine[3:]) and alike(mine[2], theirs[2])

    return alike(before, after)


def _is_text(value: object) -> bool:
    return isinstance(value, str) or isinstance(value, tuple) and any(map(_is_text, value))
