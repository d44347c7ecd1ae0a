"""Synthesis on many games, here or on an executor."""

import json
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from . import _cluster, _native
from ._folders import PathLike, path_of, working_folder
from ._harness import Harness
from ._model import ModelLike, model_of
from ._progress import displayed
from ._request import Refused, listed_games, pickled_model, require_counts, require_seconds, setup
from ._results import Status
from ._shown import Shown, Table, Views, known


@dataclass(frozen=True)
class Row:
    """One game of a sweep. A game that could not run has no figures, and `cause` says why."""

    id: str
    #: The ids that share one TextArena environment. Any other game is its own family.
    family: str
    #: `stale` if its verdict is an older version's, or was given to another `harness.py`.
    status: Status | Literal["error", "pending", "stale"]
    #: Whether it passes the AutoHarness paper's test: no illegal proposal in 10,000 steps.
    paper_legal: bool | None
    illegal_proposals: int | None
    false_accepts: int | None
    false_rejects: int | None
    steps: int | None
    probes: int | None
    iterations: int | None
    #: The paper's own figure, for one of its games.
    paper_iterations: int | None
    tokens: int | None
    environment_calls: int | None
    learning_calls: int | None
    seconds: float | None
    #: Whether a checker that ignores the board could be right.
    state_blind: Literal["fails", "passes", "unknown"]
    #: Why the game is not `exact`.
    cause: str


@dataclass(frozen=True)
class Sweep(Shown):
    """A row for each game in a sweep's folder. `to_pandas` gives the rows."""

    rows: list[Row]
    #: By the row's id, for each game that ran to a result, unless its harness has changed since.
    harnesses: dict[str, Harness] = field(repr=False, compare=False)
    #: `report.html`, if there is a folder.
    report_path: Path | None
    _views: Views = field(repr=False, compare=False)

    def _tables(self) -> dict[str, Table]:
        return {"rows": Table(Row, self.rows)}


def sweep(
    games: object = (),
    out: PathLike | None = None,
    seed: int = 0,
    *,
    suite: PathLike | None = None,
    time: float = 120,
    executor: Executor | Any | None = None,
    scheduler: PathLike | None = None,
    jobs: int | None = None,
    threads: int | None = None,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    hide: Iterable[str] = (),
    refused: Refused = None,
    black_box: bool = False,
    model: ModelLike | None = None,
    refiner: str = "auto",
    paper: bool = False,
    token_budget: int | None = None,
    cost_budget: float | None = None,
    in_flight: int | None = None,
    prompts: PathLike | None = None,
    trusted: bool = False,
    progress: bool | None = None,
) -> Sweep:
    """Runs `synthesize` on many games, each in a process of its own. A broken game costs one row.

    The arguments not named here are `synthesize`'s, and hold for each game.

    Args:
        games: A list of games, or a dict from the names to show. A text or CSV file stands for the
            games that it lists.
        out: The folder for the runs and the tables, from which the same call resumes.
        suite: `"autoharness-145"`, or a file that lists games.
        time: The budget for each game, in seconds.
        executor: Any `concurrent.futures.Executor`, or a Dask `Client`. Its workers need Harnesser,
            but no disk in common. By default the games run on this machine.
        scheduler: The address or the scheduler file of a Dask cluster, in place of an `executor`.
        jobs: Games at once. By default one here, and on an executor as many as it will take.
        threads: For each game. By default the jobs share the cores, or on an executor have one.
    """
    require_counts(0, seed=seed, token_budget=token_budget)
    require_counts(1, jobs=jobs, threads=threads, in_flight=in_flight)
    require_seconds(time)
    listed = listed_games(games, suite, options)
    model = None if model is None else model_of(model)
    terms = {
        "seconds": float(time),
        "threads": threads,
        "seed": seed,
        "setup": setup(players, hide, refused, black_box),
        "pickled_model": model and pickled_model(model),
        "model": {
            "refiner": refiner,
            "paper": bool(paper),
            "token_budget": token_budget,
            "cost_budget": cost_budget,
            "in_flight": in_flight,
            "prompts": prompts and str(path_of(prompts).absolute()),
            "trust": bool(trusted),
        },
    }
    with (
        _cluster.executor_of(executor, scheduler) as pool,
        working_folder(out, ("sweep", *(game["id"] for game in listed))) as folder,
        displayed(progress) as display,
    ):
        plan = {"games": listed, "out": str(folder), "jobs": jobs, "terms": terms}
        client = model._client if model else None
        # numpy's integers are whole numbers too.
        batch = _native.Batch.sweep(json.dumps(plan, default=int), client, pool is not None)
        result, views = _cluster.finish(batch, pool, jobs, display)
        return _result(result, views, trusted, has_folder=out is not None)


def _result(result: dict[str, Any], views: Views, trusted: bool, has_folder: bool) -> Sweep:
    rows = [Row(**known(Row, row)) for row in result["rows"]]
    paths = {id: Path(path) for id, path in result["harnesses"].items()}
    # Where no model was called, the code is Harnesser's own, unless it may have been edited.
    own = {row.id for row in rows if not row.tokens and row.status != "stale"}
    harnesses = {
        row.id: Harness(_native.read_harness(paths[row.id]), trusted or row.id in own)
        for row in rows
        if row.id in paths and paths[row.id].is_file()
    }
    return Sweep(rows, harnesses, Path(result["report"]) if has_folder else None, views)
