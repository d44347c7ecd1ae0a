"""Turns the arguments of `synthesize`, `check` and `arena` into what the engine takes."""

import ast
import contextlib
import functools
import io
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.machinery import PathFinder
from typing import Any

import cloudpickle

from . import _native
from ._errors import GameError, UsageError
from ._games import BuiltInGame, spell_options


@dataclass(frozen=True)
class Request:
    name: str
    pickle: bytes | None
    search_path: list[str]
    players: int | None
    options: list[tuple[str, str]]
    hide: list[str]
    examples: list[str]
    seed: int
    threads: int | None
    python: str


@dataclass(frozen=True)
class Plan:
    """What only `synthesize` takes."""

    mode: str
    out: str | os.PathLike[str] | None
    time: float | None
    iterations: int | None
    client: _native.Client | None
    refiner: str
    paper: bool
    token_budget: int | None
    cost_budget: float | None
    in_flight: int | None
    prompts: str | os.PathLike[str] | None
    replay: str | os.PathLike[str] | None
    trusted: bool


@dataclass(frozen=True)
class Entry:
    """An agent, as the arena takes it."""

    #: `policy`, `llm`, `verifier`, `filter` or `function`, or else a whole `AGENT` argument.
    kind: str
    name: str | None = None
    source: str | None = None
    client: _native.Client | None = None
    trusted: bool = False
    tries: int = 3
    prompts: str | os.PathLike[str] | None = None


def request(
    game: object,
    *,
    seed: int,
    examples: Iterable[str],
    players: int | None,
    options: Mapping[str, object] | None,
    hide: Iterable[str],
    threads: int | None,
) -> Request:
    require_counts(0, seed=seed)
    require_counts(1, players=players, threads=threads)
    options = dict(options or {})
    if isinstance(game, BuiltInGame):
        options = {**game.options, **options}
        game = game.name
    if isinstance(game, str | os.PathLike):
        name, pickle = os.fspath(game), None
        spelt = spell_options(options) if _is_built_in(name) else _literals(options)
    else:
        name, pickle, spelt = _name(game), _pickled(game, options), []
    return Request(
        name=name,
        pickle=pickle,
        search_path=[os.path.abspath(folder) for folder in sys.path],
        players=players,
        options=spelt,
        hide=_strings(hide),
        examples=_strings(examples),
        seed=seed,
        threads=threads,
        python=sys.executable,
    )


def require_counts(least: int, **counts: int | None) -> None:
    for name, count in counts.items():
        if count is not None and not (hasattr(count, "__index__") and least <= count < 2**64):
            raise UsageError(f"{name} must be a whole number from {least} up, not {count!r}")


def _strings(values: Iterable[str]) -> list[str]:
    return [values] if isinstance(values, str) else list(values)


def _is_built_in(name: str) -> bool:
    try:
        BuiltInGame(name)
    except UsageError:
        return False
    return True


def _literals(options: Mapping[str, object]) -> list[tuple[str, str]]:
    for key, value in options.items():
        try:
            ast.literal_eval(repr(value))
        except (ValueError, SyntaxError):
            raise UsageError(
                f"the option `{key}` is not a literal: pass the game's class instead of its name"
            ) from None
    return [(key, repr(value)) for key, value in options.items()]


def _name(game: object) -> str:
    return str(getattr(game, "env_id", None) or getattr(game, "__name__", type(game).__name__))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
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


@contextlib.contextmanager
def _sent_whole_unless_importable(game: object) -> Iterator[None]:
    """cloudpickle sends only the name of any module in use, even of one loaded from a path."""
    name = str(getattr(game, "__module__", "__main__"))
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


def _pickled(game: Any, options: Mapping[str, object]) -> bytes:
    built = hasattr(game, "step") and not isinstance(game, type)
    if not built and not callable(game):
        raise UsageError(f"a game is a name, a class, a factory or an instance, not {game!r:.80}")
    if built and options:
        raise UsageError("options are for a game's constructor, and this game is already built")
    blob = io.BytesIO()
    try:
        with _sent_whole_unless_importable(game):
            _Pickler(blob).dump(functools.partial(game, **options) if options else game)
    except Exception as error:
        advice = "its class, or a function that builds it" if built else '"FILE.py:NAME"'
        raise GameError(
            f"{_name(game)} cannot be sent to another process ({error}): pass {advice}"
        ) from None
    return blob.getvalue()
