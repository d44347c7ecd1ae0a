"""The variables that a game's code uses and its copies share: globals, class attributes, cells."""

import contextlib
import gc
import re
import sys
import types
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from functools import partial
from typing import Any

from . import snapshot
from .faults import FAILURES
from .loading import is_local

#: Reads one variable.
Variable = Callable[[], Any]
#: A pickle longer than this is of a table, too costly to look at after each probe.
LARGEST_STATE = 16_384
CONSTANT = (str, bytes, int, float, range, type(None), Enum, re.Pattern, *snapshot.CODE)


def variables(game: object) -> list[Variable]:
    """The small ones, found by following the names in the code from the game's class."""
    return [read for read in _Reach(game).variables() if 0 < len(value(read)) <= LARGEST_STATE]


def value(read: Variable) -> bytes:
    """Empty if it cannot be had."""
    try:
        return snapshot.sketch(read(), by_value=True)[0]
    except Exception:
        return b""


class Watch:
    """Tells quickly whether any variable may have changed, which is asked after each copy is used.

    Each container within them is held against a shallow copy, so that items compare by identity.
    """

    def __init__(self, watched: list[Variable]) -> None:
        self.watched, self.opening = watched, [value(read) for read in watched]
        self.values = [read() for read in watched]
        self.containers: list[Any] = []
        self.opaque: list[object] = []
        waiting, seen = list(self.values), set()
        while waiting:
            if id(item := waiting.pop()) not in seen:
                seen.add(id(item))
                waiting += self._enter(item)
        self.copies = [container.copy() for container in self.containers]
        self.pickle = self._pickled()

    def _enter(self, item: Any) -> Iterable[object]:
        """Notes how to watch `item`, and gives what is inside it."""
        if type(item) in (list, dict, set):
            self.containers.append(item)
            return [*item, *item.values()] if type(item) is dict else item
        if isinstance(item, (tuple, frozenset)):
            return item
        if not isinstance(item, CONSTANT):
            if snapshot.is_all_attributes(item) and not hasattr(item, "__slots__"):
                return [vars(item)] if type(item) is not object else []
            self.opaque.append(item)
        return []

    def _pickled(self) -> bytes:
        return value(lambda: self.opaque) if self.opaque else b""

    def is_still(self) -> bool:
        try:
            return (
                [read() for read in self.watched] == self.values
                and self.containers == self.copies
                and self._pickled() == self.pickle
            )
        except FAILURES:
            return False


def landmarks(game: object) -> list[object]:
    """Objects in those variables that are equal only to themselves, such as `EMPTY = object()`."""
    reach, found, seen = _Reach(game), [], set()
    waiting = [read() for read in variables(game)]
    while waiting:
        item = waiting.pop()
        if id(item) in seen:
            continue
        seen.add(id(item))
        kind: Any = type(item)
        if kind in (list, tuple, set, frozenset, dict):
            waiting += gc.get_referents(item)
        elif kind is object or reach.covers(kind.__module__) and kind.__eq__ is object.__eq__:
            found.append(item)
    return [item for item in found if not isinstance(item, Enum) and not hasattr(item, "step")]


class _Reach:
    def __init__(self, game: object) -> None:
        packages = {kind.__module__.partition(".")[0] for kind in type(game).__mro__}
        self.packages = packages - {*sys.stdlib_module_names, "textarena"}
        self.waiting: list[Any] = [type(game), *getattr(game, "__dict__", {}).values()]
        self.spaces: dict[int, Mapping[str, Any]] = {}
        self.names: set[str] = set()
        self.found: dict[object, Variable] = {}

    def covers(self, module: object) -> bool:
        """Whether this names a module of the game's own."""
        file = getattr(sys.modules.get(str(module)), "__file__", None)
        return str(module).partition(".")[0] in self.packages or bool(file and is_local(file))

    def variables(self) -> list[Variable]:
        seen: dict[int, Any] = {}
        while self.waiting:
            while self.waiting:
                item = self.waiting.pop()
                if id(item) not in seen:
                    seen[id(item)] = item
                    self._enter(item)
            for owner, space in self.spaces.items():
                for name in sorted(self.names.intersection(space)):
                    if not name.startswith("__"):
                        self._add((owner, name), partial(space.get, name))
        return [read for read in self.found.values() if not _is_code(read())]

    def _add(self, key: object, read: Variable) -> None:
        if key not in self.found:
            self.found[key] = read
            self.waiting.append(read())

    def _enter(self, item: Any) -> None:
        if isinstance(item, types.ModuleType):
            if self.covers(item.__name__):
                self.spaces[id(vars(item))] = vars(item)
        elif isinstance(item, type):
            if self.covers(item.__module__) and not issubclass(item, Enum):
                self.spaces[id(item)] = vars(item)
                self.waiting += [*item.__bases__, *vars(item).values()]
        elif isinstance(item, types.FunctionType):
            if self.covers(item.__module__):
                self._enter_function(item)
        elif isinstance(item, (staticmethod, classmethod, types.MethodType)):
            self.waiting.append(item.__func__)
        elif isinstance(item, property):
            self.waiting += [item.fget, item.fset]
        else:
            self.waiting.append(type(item))

    def _enter_function(self, function: types.FunctionType) -> None:
        self.names.update(_names(function.__code__))
        self.spaces[id(function.__globals__)] = function.__globals__
        self.spaces[id(function)] = vars(function)
        for cell in function.__closure__ or ():
            with contextlib.suppress(ValueError):  # The cell is empty.
                self.waiting.append(cell.cell_contents)
                self._add(id(cell), partial(getattr, cell, "cell_contents"))
        if any(isinstance(it, (list, dict, set)) for it in function.__defaults__ or ()):
            self._add(id(function), partial(getattr, function, "__defaults__"))


def _is_code(item: object) -> bool:
    return callable(item) or isinstance(item, types.ModuleType) or hasattr(type(item), "__get__")


def _names(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _names(constant)
