"""Evolving a harness and training a local model to play in it."""

import json
import numbers
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import _native
from ._agents import VerifierAgent
from ._arena import Estimate, Performance
from ._errors import UsageError
from ._folders import PathLike, path_of, working_folder
from ._harness import Harness, HarnessLike, as_harness
from ._model import ModelLike, client_of
from ._progress import displayed
from ._request import Commission, Refused, request, require_counts, require_seconds
from ._shown import Shown, Table, Views, built, known


@dataclass(frozen=True)
class Gain:
    """How far the matched pair lies above another agent, paired by deal."""

    over: str
    reward: Estimate
    first_try_legal: Estimate | None


@dataclass(frozen=True)
class Training:
    """What came of training an adapter."""

    #: One for each example, unless time ran out.
    steps: int
    rank: int
    #: The mean loss on the replies of a sample of the examples.
    loss_before: float
    loss_after: float


@dataclass(frozen=True)
class Survivor:
    """A harness that came through a round's heats, and the adapter that was trained for it."""

    round: int
    name: str
    parent: str
    summary: str
    rollouts: int
    successes: int
    examples: int
    #: `None` if there were no examples.
    training: Training | None
    #: With its new adapter on fresh tasks, from 0 to 1.
    score: float | None


@dataclass(frozen=True)
class Forging(Shown):
    """What came of `forge`. `to_pandas` has the tables `"agents"`, `"gains"` and `"survivors"`."""

    schema: int = field(repr=False)
    game: str
    base_model: str
    #: Those that are finished.
    rounds: int
    #: Whether every round is, and there is a closing comparison.
    is_finished: bool
    #: The best pair's name, its harness, and its player as a model's name. Each is `None` if time
    #: ran out before there was a pair.
    best: str | None
    harness: Harness | None
    model: str | None
    #: The closing comparison, on seeds that no round has seen.
    agents: list[Performance]
    gains: list[Gain]
    survivors: list[Survivor]
    #: What fell short, and what to do about it.
    warnings: list[str]
    tokens: int
    run_seconds: float
    harness_path: Path | None
    adapter_path: Path | None
    examples_path: Path | None
    report_path: Path
    _views: Views = field(repr=False, compare=False)

    def agent(self) -> VerifierAgent:
        """The best pair, ready to play."""
        if self.model is None or self.harness is None:
            raise UsageError("there is no pair yet: the same call to `forge` carries on")
        return VerifierAgent(self.model, self.harness)

    def _tables(self) -> dict[str, Table]:
        return {
            "agents": Table(Performance, self.agents),
            "gains": Table(Gain, self.gains),
            "survivors": Table(Survivor, self.survivors),
        }


def forge(
    game: object,
    base_model: PathLike,
    out: PathLike,
    rounds: int = 3,
    seed: int = 0,
    *,
    time: float | None = None,
    tasks: int | None = None,
    matches: int | None = None,
    learning_rate: float | None = None,
    model: ModelLike | None = None,
    checker: HarnessLike | None = None,
    examples: Iterable[str] = (),
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    hide: Iterable[str] = (),
    refused: Refused = None,
    black_box: bool = False,
    threads: int | None = None,
    prompts: PathLike | None = None,
    trusted: bool = False,
    progress: bool | None = None,
) -> Forging:
    """Evolves a harness for `game`, and trains an adapter to play in it. Needs the `train` extra.

    Running out of time is not an exception: look at `Forging.warnings`. The same call resumes. The
    arguments not named here are `synthesize`'s.

    Args:
        base_model: A Hugging Face model's name or folder.
        out: The folder for the harness, the adapter and the examples.
        rounds: Counts those made before the run was resumed.
        time: The budget in seconds, which the stages shrink to fit. By default there is none.
        tasks: Matches for each candidate in a round's first heat. The other stages play multiples.
        matches: For each agent of the closing comparison. By default 20 for each seat.
        learning_rate: The rate that training starts at.
        model: Rewrites the harness. Without one, candidates are variations of the inducer's.

    Raises:
        ModelError: The extra is missing, the model cannot be loaded, or memory is short.
    """
    require_counts(1, rounds=rounds, tasks=tasks, matches=matches)
    require_seconds(time)
    if not isinstance(base_model, str | os.PathLike):
        raise UsageError(f"base_model must be a name or a folder, not {base_model!r:.80}")
    if not isinstance(learning_rate, numbers.Real | None):
        raise UsageError(f"learning_rate must be a number, not {learning_rate!r:.80}")
    asked = request(game, seed, examples, players, options, hide, refused, black_box, threads)
    with working_folder(path_of(out), "forge") as folder, displayed(progress) as display:
        commission = Commission(
            base_model=os.fspath(base_model),
            out=folder,
            rounds=rounds,
            time=time,
            tasks=tasks,
            matches=matches,
            learning_rate=learning_rate,
            client=None if model is None else client_of(model),
            checker=None if checker is None else as_harness(checker).source,
            prompts=None if prompts is None else path_of(prompts),
            trusted=trusted,
        )
        result, *views = _native.forge(asked, commission, display)
    return _forging(json.loads(result), Views(*views), trusted)


def _forging(result: dict[str, Any], views: Views, trusted: bool) -> Forging:
    files = ("harness", "adapter", "examples", "report")
    paths = {f"{key}_path": result[key] and Path(result[key]) for key in files}
    source = result["harness"] and _native.read_harness(result["harness"])
    parsed = {
        "harness": source and Harness(source, trusted or result["induced"]),
        "agents": [built(Performance, it, Estimate) for it in result["agents"]],
        "gains": [built(Gain, it, Estimate) for it in result["gains"]],
        "survivors": [built(Survivor, it, Training) for it in result["survivors"]],
        "_views": views,
    }
    return Forging(**known(Forging, result | paths | parsed))
