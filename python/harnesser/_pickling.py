"""Sending the caller's games and models to other processes, and telling when they have changed."""

import base64
import contextlib
import dis
import functools
import hashlib
import inspect
import io
import marshal
import os
import pickle
import re
import sys
import types
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.machinery import PathFinder
from typing import Any

import cloudpickle

SCALARS = (str, bytes, int, float, type(None))
#: cloudpickle tags each class with these random digits.
CLASS_TAG = re.compile("[0-9a-f]{32}")


@dataclass(frozen=True)
class Pickled:
    name: str
    #: In Base64.
    payload: str
    #: The same in any process that runs the same code, as the payload is not.
    identity: str
    search_path: list[str]


def pickled(name: str, value: object, defined_with: object) -> Pickled:
    """`defined_with` is the class or function in `value` that is the user's own."""
    payload, traits = io.BytesIO(), io.BytesIO()
    with _sent_whole_unless_importable(defined_with):
        _Pickler(payload).dump(value)
        _Identifier(traits).dump(value)
    return Pickled(
        name=name,
        payload=base64.b64encode(payload.getvalue()).decode(),
        identity=hashlib.sha256(traits.getvalue()).hexdigest(),
        search_path=[os.path.abspath(folder) for folder in sys.path],
    )


def unpickled(payload: str, search_path: list[str]) -> Any:
    sys.path[:0] = search_path
    return pickle.loads(base64.b64decode(payload))


def revision(function: object, with_state: bool = False) -> str:
    """Changes with a function's code and the constants that it reads, but not as it is used.

    `with_state`, it changes with the objects that it reads too, such as a table or weights.
    """
    return hashlib.sha256(repr(_outline(function, set(), with_state)).encode()).hexdigest()


def _state(value: object) -> object:
    """A digest of what it holds, unless it cannot be pickled, as a connection cannot."""
    traits = io.BytesIO()
    try:
        _Identifier(traits).dump(value)
    except Exception:
        return None
    return hashlib.sha256(traits.getvalue()).hexdigest()


def _outline(value: Any, seen: set[int], with_state: bool) -> object:
    if isinstance(value, SCALARS):
        return value
    if isinstance(value, functools.partial):
        parts = [value.func, *value.args, *value.keywords.values()]
        return [*value.keywords, *(_outline(part, seen, with_state) for part in parts)]
    value = inspect.unwrap(value) if inspect.getattr_static(value, "__wrapped__", None) else value
    function = value if inspect.isroutine(value) else inspect.getattr_static(value, "__call__", 0)
    function = getattr(function, "__func__", function)
    holder = getattr(value, "__self__", None) if inspect.isroutine(value) else value
    state = [_state(holder)] if with_state and not inspect.ismodule(holder) else []
    if not isinstance(function, types.FunctionType) or id(function) in seen:
        return state or None
    seen.add(id(function))
    instructions = [*_instructions(function.__code__)]
    # A variable that the function assigns, such as a count of calls, is no constant.
    names = {it.argval for it in instructions if it.opname in ("LOAD_GLOBAL", "LOAD_DEREF")}
    names -= {it.argval for it in instructions if it.opname in ("STORE_GLOBAL", "STORE_DEREF")}
    variables = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):
            variables[name] = cell.cell_contents
    read = [
        it
        for it in map(variables.get, sorted(names))
        if isinstance(it, SCALARS)
        or getattr(it, "__module__", "") == function.__module__
        or (with_state and not inspect.isroutine(it))
    ]
    defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    used = (_outline(it, seen, with_state) for it in read + defaults)
    return [_essence(function.__code__), *used, *state]


def _instructions(code: types.CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _instructions(inner)


def _essence(value: object) -> str:
    """Code without its file and lines, which in a notebook change with each kernel."""
    match value:
        case types.CodeType():
            names = value.co_names, value.co_varnames, value.co_freevars
            return repr((value.co_code, names, _essence(value.co_consts)))
        case tuple():
            return repr([*map(_essence, value)])
        case set() | frozenset():
            return repr(sorted(map(_essence, value)))
    return repr(value)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        # cloudpickle would drop the file's name, and with it the lines of a traceback.
        if isinstance(value, types.CodeType):
            return marshal.loads, (marshal.dumps(value),)
        # `from random import choice` names a method of the global generator, not of a copy.
        if isinstance(value, types.MethodType | types.BuiltinMethodType):
            name = value.__name__
            for module in map(sys.modules.get, ("random", "numpy.random")):
                if getattr(module, name, None) is value:
                    return getattr, (module, name)
        textarena = sys.modules.get("textarena")
        if not (textarena and isinstance(value, textarena.Wrapper)):
            return super().reducer_override(value)

        # An empty TextArena wrapper recurses without end when pickle looks for `__setstate__`.
        def fill(wrapper: object, state: dict[str, Any]) -> None:
            vars(wrapper).update(state)

        # Its history outlives `reset`, so a game already played would start with old text.
        state = dict(vars(value))
        if "full_observations" in state:
            state["full_observations"] = {}
        return object.__new__, (type(value),), state, None, None, fill


class _Identifier(_Pickler):
    """Leaves out what differs from one process to the next. The result is only ever hashed."""

    def reducer_override(self, value: Any) -> Any:
        # Copying an instance leaves this cache on its class.
        if isinstance(value, type) and "__slotnames__" in vars(value):
            delattr(value, "__slotnames__")
        return super().reducer_override(value)

    def persistent_id(self, value: object) -> bytes | None:
        if isinstance(value, str):
            return b"" if CLASS_TAG.fullmatch(value) else value.encode(errors="surrogatepass")
        is_plain_set = type(value) in (set, frozenset) and _is_plain(value)
        return _essence(value).encode() if is_plain_set or inspect.iscode(value) else None


def _is_plain(value: object) -> bool:
    if isinstance(value, tuple | set | frozenset):
        return all(map(_is_plain, value))
    return isinstance(value, SCALARS)


@contextlib.contextmanager
def _sent_whole_unless_importable(value: object) -> Iterator[None]:
    """cloudpickle sends only the name of any module in use, even of one loaded from a path."""
    name = str(getattr(value, "__module__", "__main__"))
    registered = cloudpickle.list_registry_pickle_by_value()
    stray = name != "__main__" and name in sys.modules and name not in registered
    stray = stray and PathFinder.find_spec(name.partition(".")[0]) is None
    if stray:
        cloudpickle.register_pickle_by_value(sys.modules[name])
    try:
        yield
    finally:
        if stray:
            cloudpickle.unregister_pickle_by_value(sys.modules[name])
