"""Turns the arguments of the package's functions into what the engine takes."""

import ast
import functools
import json
import math
import numbers
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeAlias

from . import _adapters, _logs, _native, _pickling
from ._errors import GameError, UsageError
from ._folders import PathLike
from ._games import BuiltInGame, games, spell_options
from ._model import Model

Refused: TypeAlias = str | re.Pattern[str] | Callable[..., object] | None


@dataclass(frozen=True)
class Game:
    #: A `GAME` argument, or what to call the pickled one.
    name: str
    options: list[tuple[str, str]]
    pickled: _pickling.Pickled | None = None


@dataclass(frozen=True)
class Request:
    name: str
    #: As JSON.
    pickled: str | None
    players: int | None
    options: list[tuple[str, str]]
    hide: list[str]
    #: As JSON.
    refused: str
    black_box: bool
    examples: list[str]
    seed: int
    threads: int | None
    python: str
    #: Keeps the file that `name` then names.
    rows: _logs.SavedRows | None


@dataclass(frozen=True)
class Plan:
    """What only `synthesize` takes."""

    mode: str
    strategy: str
    out: Path
    is_scratch: bool
    time: float | None
    iterations: int | None
    call_budget: int | None
    tasks: int | None
    client: _native.Client | None
    #: Each is an inducer's name, or a model.
    mutators: list[str | _native.Client]
    player: _native.Client | None
    checker: str | None
    refiner: str
    paper: bool
    token_budget: int | None
    cost_budget: float | None
    in_flight: int | None
    prompts: Path | None
    replay: Path | None
    trusted: bool


@dataclass(frozen=True)
class Entry:
    """An agent, as an arena or a benchmark takes it."""

    #: `policy`, `llm`, `verifier`, `filter` or `function`, or else a whole `AGENT` argument.
    kind: str
    name: str | None = None
    source: str | None = None
    model: Model | None = None
    trusted: bool = False
    tries: int = 3
    prompts: Path | None = None
    fallback: str = "random"
    #: Tells a function from others of its name, and from itself before its state changed.
    revision: str = ""

    @property
    def client(self) -> _native.Client | None:
        return self.model._client if self.model else None


@dataclass(frozen=True)
class Meeting:
    """What only `arena` takes."""

    entries: list[Entry]
    matches: int | None
    out: Path
    gauntlet: bool
    hints: bool


@dataclass(frozen=True)
class Commission:
    """What only `forge` takes."""

    base_model: str
    out: Path
    rounds: int
    time: float | None
    tasks: int | None
    matches: int | None
    learning_rate: float | None
    client: _native.Client | None
    checker: str | None
    prompts: Path | None
    trusted: bool


def request(
    game: object,
    seed: int,
    examples: Iterable[str],
    players: int | None,
    options: Mapping[str, object] | None,
    hide: Iterable[str],
    refused: Refused,
    black_box: bool,
    threads: int | None,
) -> Request:
    require_counts(0, seed=seed)
    require_counts(1, players=players, threads=threads)
    rows = _logs.SavedRows(game) if _logs.is_rows(game) else None
    described = describe(rows.path if rows else game, options)
    return Request(
        name=described.name,
        pickled=json.dumps(asdict(described.pickled)) if described.pickled else None,
        players=players,
        options=described.options,
        hide=strings("hide", hide),
        refused=json.dumps(refusal_test(refused)),
        black_box=bool(black_box),
        examples=strings("examples", examples),
        seed=seed,
        threads=threads,
        python=sys.executable,
        rows=rows,
    )


def describe(game: object, options: Mapping[str, object] | None) -> Game:
    if not isinstance(options, Mapping | None):
        raise UsageError(f"options must be a dict, not {options!r:.80}")
    options = dict(options or {})
    if isinstance(game, BuiltInGame):
        options = {**game.options, **options}
        game = game.name
    if isinstance(game, _adapters.Adapter):
        game = game.env
    if not isinstance(game, str | os.PathLike):
        return Game(_name(game), [], _pickled(game, options))
    name = os.fspath(game)
    is_built_in = name.strip().lower() in games()
    return Game(name, spell_options(options) if is_built_in else _literals(options))


def listed_games(
    games: object, suite: PathLike | None, options: Mapping[str, object] | None
) -> list[dict[str, Any]]:
    named: list[tuple[object, object]] = []
    if isinstance(games, Mapping):
        named += games.items()
    else:
        is_many = isinstance(games, Iterable) and not isinstance(games, str)
        for game in games if is_many else [games]:  # type: ignore[attr-defined]
            is_name = isinstance(game, str | os.PathLike)
            named += _native.games_of(os.fspath(game), False) if is_name else [(None, game)]
    if suite is not None:
        named += _native.games_of(os.fspath(suite), True)
    described = [(name, describe(game, options)) for name, game in named]
    return [{"id": game.name if id is None else str(id), **asdict(game)} for id, game in described]


def pickled_model(model: Model) -> dict[str, Any]:
    name = model._client.name
    try:
        return asdict(_pickling.pickled(name, model, defined_with=model._recipe[0]))
    except Exception as error:
        raise UsageError(
            f"{name} cannot be sent to another process ({error}): make its client inside it"
        ) from error


def setup(
    players: int | None, hide: Iterable[str], refused: Refused, black_box: bool
) -> dict[str, object]:
    """How a job opens its game."""
    require_counts(1, players=players)
    return {
        "players": players,
        "hide": strings("hide", hide),
        "refused": refusal_test(refused),
        "black_box": bool(black_box),
    }


def refusal_test(refused: Refused) -> object:
    """`refused` as the engine takes it."""
    if isinstance(refused, re.Pattern):
        flags = "".join(it for it in "isx" if refused.flags & getattr(re, it.upper()))
        return f"(?{flags}){refused.pattern}" if flags else refused.pattern
    if refused is None or isinstance(refused, str):
        return refused
    if not callable(refused):
        raise UsageError(f"refused must be a regular expression or a function, not {refused!r:.80}")
    try:
        return asdict(_pickling.pickled(_name(refused), refused, defined_with=refused))
    except Exception as error:
        raise UsageError(f"refused cannot be sent to another process ({error})") from error


def require_fallback(fallback: object) -> None:
    if fallback not in ("random", "policy"):
        raise UsageError(f'`fallback` must be "random" or "policy", not {fallback!r:.80}')


def require_counts(least: int, **counts: int | None) -> None:
    for name, count in counts.items():
        if count is not None and not (hasattr(count, "__index__") and least <= count < 2**64):
            raise UsageError(f"{name} must be a whole number from {least} up, not {count!r}")


def require_seconds(time: object) -> None:
    if time is not None and not (isinstance(time, numbers.Real) and 0 < float(time) < math.inf):
        raise UsageError(f"time must be a positive number of seconds, not {time!r}")


def strings(name: str, values: Iterable[str]) -> list[str]:
    listed = (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )
    if not all(isinstance(value, str) for value in listed):
        raise UsageError(f"{name} must be a list of strings, not {values!r:.80}")
    return listed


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
    game = game.func if isinstance(game, functools.partial) else game
    if _adapters.is_foreign(game):
        return _adapters.name_of(game)
    return str(getattr(game, "env_id", None) or getattr(game, "__name__", type(game).__name__))


def _pickled(game: Any, options: Mapping[str, object]) -> _pickling.Pickled:
    built = _adapters.is_foreign(game) or hasattr(game, "step") and not isinstance(game, type)
    if not built and not callable(game):
        raise UsageError(f"a game is a name, a class, a factory or an instance, not {game!r:.80}")
    if built and options:
        raise UsageError("options are for a game's constructor, and this game is already built")
    try:
        maker = functools.partial(game, **options) if options else game
        return _pickling.pickled(_name(game), maker, defined_with=game)
    except Exception as error:
        advice = "its class, or a function that builds it" if built else '"FILE.py:NAME"'
        raise GameError(
            f"{_name(game)} cannot be sent to another process ({error}): pass {advice}"
        ) from error
