"""Compares a copy with its original object by object, without asking either to describe itself."""

import _random
import logging
import pickle
import re
import sys
import threading
import types
from collections import deque
from enum import Enum
from typing import Any

from . import snapshot
from .adapters import Adapter

VALUES = (type(None), bool, int, float, complex, str, bytes)
#: A copy has the very same one, and is none the worse.
SHARED = (type, types.ModuleType, Enum, logging.Logger, re.Pattern)
LOCKS = (type(threading.Lock()), type(threading.RLock()))
FUNCTIONS = (types.FunctionType, types.MethodType, types.BuiltinFunctionType)
#: These may be shared if what they hold may.
HOLDERS = (tuple, frozenset, *FUNCTIONS, *LOCKS)


def is_faithful(original: object, copy: object) -> bool:
    """Whether they hold equal values, linked in the same way, and share nothing that can change."""
    twins: dict[int, tuple[Any, Any]] = {}
    waiting: list[tuple[Any, Any]] = [(original, copy)]
    shared = set(map(id, original.shared_parts() if isinstance(original, Adapter) else ()))
    while waiting:
        old, new = waiting.pop()
        if type(old) is not type(new):
            return False
        if type(old) in VALUES:
            if old != new and repr(old) != repr(new):
                return False
        elif isinstance(old, SHARED) or snapshot.is_landmark(old) or id(old) in shared:
            if old is not new and old != new:
                return False
        elif id(old) in twins:
            if twins[id(old)][1] is not new and not isinstance(old, HOLDERS):
                return False
        else:
            twins[id(old)] = old, new
            if old is new and not isinstance(old, HOLDERS) and not _is_constant(old):
                return False
            try:
                waiting += zip(parts(old), parts(new), strict=True)
            except Exception:
                # They differ in size, or cannot be examined.
                return False
    return not _has_views([old for old, _ in twins.values()])


def _has_views(items: list[Any]) -> bool:
    """Whether two of numpy's arrays share their memory, as their copies would not."""
    array = getattr(sys.modules.get("numpy"), "ndarray", ())
    owners = [id(it if it.base is None else it.base) for it in items if isinstance(it, array)]
    return len(set(owners)) < len(owners)


def _is_constant(item: Any) -> bool:
    """Going by Python's rule that what is hashed by value does not change."""
    kind: Any = type(item)
    return kind.__hash__ not in (None, object.__hash__)


def parts(item: Any) -> list[Any]:
    """The names and values of its attributes, and then its contents."""
    attributes = snapshot.attributes(item)
    names = sorted(attributes, key=str)
    return [*names, *(attributes[name] for name in names), *_contents(item)]


def _contents(item: Any) -> list[Any]:
    """What an object holds besides its attributes."""
    if isinstance(item, dict):
        return [*item, *item.values()]
    if isinstance(item, (list, tuple, deque)):
        return list(item)
    if isinstance(item, (set, frozenset)):
        return sorted(item, key=lambda it: repr(it) if _is_constant(it) else snapshot.sketch(it)[0])
    if isinstance(item, types.FunctionType):
        cells = [cell.cell_contents for cell in item.__closure__ or ()]
        return [id(item.__code__), *cells, *(item.__defaults__ or ())]
    if isinstance(item, (types.MethodType, types.BuiltinFunctionType)):
        return [item.__name__, item.__self__]
    if isinstance(item, _random.Random):
        return [hash(_random.Random.getstate(item))]
    if "numpy" in sys.modules and isinstance(item, sys.modules["numpy"].ndarray):
        cells = item.tolist() if item.dtype.hasobject else item.tobytes()
        return [str(item.dtype), item.shape, cells]
    if isinstance(item, LOCKS) or snapshot.is_all_attributes(item):
        return []
    # An extension's object can be seen only through its pickle.
    return [pickle.dumps(item)]
