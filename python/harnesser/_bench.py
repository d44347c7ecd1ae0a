"""An arena on each of many games, with one table."""

import json
import os
import sys
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal, TypeAlias

from . import _cluster, _native
from ._arena import AgentLike, Estimate, entry_of, named_agents
from ._errors import UsageError
from ._folders import PathLike, path_of, working_folder
from ._model import ModelLike, model_of
from ._progress import displayed
from ._request import (
    Entry,
    Refused,
    listed_games,
    pickled_model,
    require_counts,
    require_fallback,
    require_seconds,
    setup,
    strings,
)
from ._shown import Shown, Table, Views, built, known

Contestant: TypeAlias = AgentLike | tuple[Literal["verifier", "filter"], ModelLike]


@dataclass(frozen=True)
class Score:
    """One agent in one game, or in `"all games"`."""

    game: str
    agent: str
    matches: int
    #: The reward on a scale from 0 to 1. Both are against random play, or else alone.
    score: Estimate | None
    reward: Estimate | None
    #: In Elo points above random play. A game for one has none.
    rating: Estimate | None
    moves: int
    illegal_moves: int
    legal_rate: float | None
    #: These four are as in `Performance`.
    first_try_legal: Estimate | None
    illegal_tries: int
    fallbacks: int
    tokens: int
    #: Unknown where a model's prices were not given.
    cost: float | None
    seconds_per_move: float


@dataclass(frozen=True)
class GameStatus:
    """How one game of a benchmark went."""

    game: str
    status: Literal["complete", "incomplete", "error", "pending"]
    #: What kept any of its matches from being played.
    problems: list[str]
    #: What else a reader of its rows should know.
    notes: list[str]


@dataclass(frozen=True)
class Benchmark(Shown):
    """Agents by games. `to_pandas` has the tables `"rows"` and `"games"`."""

    rows: list[Score]
    games: list[GameStatus]
    #: `report.html`, if there is a folder.
    report_path: Path | None
    _exports: dict[str, str] = field(repr=False, compare=False)
    _views: Views = field(repr=False, compare=False)

    def to_csv(self) -> str:
        """Every column. Text that a spreadsheet would take for a formula gets an apostrophe."""
        return self._exports["table.csv"]

    def to_markdown(self) -> str:
        """The main columns, with any notes below them."""
        return self._exports["table.md"]

    def to_latex(self) -> str:
        """A `tabular`, which needs the package booktabs."""
        return self._exports["table.tex"]

    def to_svg(self) -> str:
        """The figure, as a whole file."""
        return self._exports["figure.svg"]

    def _tables(self) -> dict[str, Table]:
        return {"rows": Table(Score, self.rows), "games": Table(GameStatus, self.games)}


def bench(
    games: object,
    agents: Iterable[Contestant] | Mapping[str, Contestant],
    matches: int | None = None,
    out: PathLike | None = None,
    seed: int = 0,
    *,
    against: Literal["all", "random"] = "all",
    time: float = 300,
    hints: bool = True,
    tries: int = 3,
    fallback: str = "random",
    prompts: PathLike | None = None,
    trusted: bool = False,
    executor: Executor | Any | None = None,
    scheduler: PathLike | None = None,
    jobs: int | None = None,
    threads: int | None = None,
    examples: Iterable[str] = (),
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    hide: Iterable[str] = (),
    refused: Refused = None,
    black_box: bool = False,
    progress: bool | None = None,
) -> Benchmark:
    """Holds an `arena` on each game, in a process of its own, and learns the harnesses it lacks.

    The arguments not named here are `arena`'s and `sweep`'s. A game that fails is not an exception:
    look at `Benchmark.games`.

    Args:
        games: As for `sweep`.
        agents: As for `arena`. `"policy"`, `"verifier@MODEL"` and `"filter@MODEL"` have a harness
            learned for each game, and so do `("verifier", model)` and `("filter", model)`.
        out: The folder for the table, the figure and the matches, from which the same call resumes.
        against: With `"all"` the agents meet each other and random play, and with `"random"` only
            random play.
        time: The budget for learning each harness, in seconds.
        tries: With `fallback` and `prompts`, as for `VerifierAgent`. An agent object keeps its own.
    """
    require_counts(0, seed=seed)
    require_counts(1, matches=matches, tries=tries, jobs=jobs, threads=threads)
    require_seconds(time)
    require_fallback(fallback)
    if against not in ("all", "random"):
        raise UsageError(f'`against` must be "all" or "random", not {against!r:.80}')
    folder_of_prompts = None if prompts is None else path_of(prompts)
    usual = Entry("", tries=tries, fallback=fallback, prompts=folder_of_prompts)
    entries = named_agents(agents, trusted, lambda agent: _entry(agent, usual))
    listed = listed_games(games, None, options)
    plan = {
        "games": listed,
        "agents": [_sendable(entry) for entry in entries],
        "jobs": jobs,
        "terms": {
            "matches": matches,
            "all_pairs": against == "all",
            "hints": bool(hints),
            "examples": strings("examples", examples),
            "seconds": float(time),
            "threads": threads,
            "seed": seed,
            "setup": setup(players, hide, refused, black_box),
        },
    }
    with (
        _cluster.executor_of(executor, scheduler) as pool,
        working_folder(out, ("bench", *(game["id"] for game in listed))) as folder,
        displayed(progress) as display,
    ):
        # numpy's integers are whole numbers too.
        asked = json.dumps(plan | {"out": str(folder)}, default=int)
        clients = [entry.client for entry in entries]
        batch = _native.Batch.bench(asked, clients, sys.executable if pool is None else None)
        result, views = _cluster.finish(batch, pool, jobs, display)
    return Benchmark(
        rows=[built(Score, row, Estimate) for row in result["rows"]],
        games=[GameStatus(**known(GameStatus, game)) for game in result["games"]],
        report_path=None if out is None else Path(result["report"]),
        _exports=result["exports"],
        _views=views,
    )


def _entry(agent: Any, usual: Entry) -> Entry:
    match agent:
        case str():
            return replace(usual, kind=agent)
        case ("verifier" | "filter" as kind, given):
            model = model_of(given)
            return replace(usual, kind=kind, name=f"{kind}@{model._client.name}", model=model)
    return entry_of(agent)


def _sendable(entry: Entry) -> dict[str, object]:
    plain = {each.name: getattr(entry, each.name) for each in fields(entry)}
    model, prompts = entry.model, entry.prompts
    return plain | {
        "model": model and pickled_model(model),
        "prompts": prompts and os.fspath(prompts),
    }
