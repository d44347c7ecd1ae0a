"""What `check` and `synthesize` return. The fields are those of the command's `--json`."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeAlias

from ._harness import Harness
from ._shown import Shown, Table, Views, known

Status: TypeAlias = Literal["exact", "fits", "legal", "partial"]


@dataclass(frozen=True)
class Counterexample:
    """One position on which a harness was wrong."""

    #: `illegal_proposal`, `false_accept`, `false_reject`, `listed_illegal`, `unlisted`,
    #: `listed_twice`, `fault` or, for a policy, `low_reward`.
    mistake: str
    action: str
    #: The game's answer; `None` where a fault left no action to ask about.
    legal: bool | None
    feedback: str
    player: int
    #: The episode's seed and the actions in `history` lead to `board`. In a log it is the line.
    seed: int
    history: list[str] = field(repr=False)
    board: str = field(repr=False)


@dataclass(frozen=True)
class Crash:
    """An action on which the game raised an exception that is not its way to refuse."""

    action: str
    #: The exception on one line, with its file and line number.
    error: str
    traceback: str = field(repr=False)
    #: The episode's seed and the actions in `history` lead to the position.
    seed: int
    turn: int
    history: list[str] = field(repr=False)


@dataclass(frozen=True)
class Rewards:
    """A policy's mean reward beside that of random legal play, on the same deals and seats."""

    matches: int
    reward: float
    random_reward: float
    #: Half the width of the 95% interval of their difference.
    margin: float
    beats_random: bool


@dataclass(frozen=True)
class Node:
    """One harness that search tried."""

    number: int
    parent: int | None
    #: The node that was grafted onto the parent, or whose patch was cherry-picked.
    donor: int | None
    refiner: str
    #: From 0 to 1.
    score: float
    #: Only a node that had a verdict has one.
    status: Status | None
    summary: str
    #: Its place in the strategy's structure, such as `island 1`, `rejected` or `new tool`.
    labels: list[str]
    #: Why the strategy admitted or rejected it, or what it learned from it.
    lesson: str | None
    code: str = field(repr=False)


@dataclass(frozen=True)
class Assessment(Shown):
    """How good a harness is, and what it gets wrong.

    `to_pandas` gives one row, or the table `"counterexamples"` or `"crashes"`.
    """

    schema: int = field(repr=False)
    game: str
    status: Status
    #: The share of steps at which the harness proposed a legal action.
    legal_rate: float
    steps: int
    probes: int
    accepted_probes: int
    refused_probes: int
    #: Positions at which every action of the syntax was probed.
    full_positions: int
    episodes: int
    listed_positions: int
    illegal_proposals: int
    false_accepts: int
    false_rejects: int
    list_errors: int
    faults: int
    #: Only a policy or an agent has them.
    rewards: Rewards | None
    seconds: float
    #: The time inside the harness's functions.
    candidate_seconds: float
    environment_calls: int
    #: What told a refusal: `list`, `flag`, `exception`, `refused`, `nonsense`, `log` or `none`.
    refusal_signal: str | None
    #: Why the harness falls short, most telling first.
    reasons: list[str]
    counterexamples: list[Counterexample] = field(repr=False)
    #: How often the game crashed, and a few of the actions from each place in its code.
    crash_count: int
    crashes: list[Crash] = field(repr=False)
    _views: Views = field(repr=False, compare=False)

    def _tables(self) -> dict[str, Table]:
        return {
            "summary": Table(type(self), [self], skips_lists=True),
            "counterexamples": Table(Counterexample, self.counterexamples),
            "crashes": Table(Crash, self.crashes),
        }


@dataclass(frozen=True)
class Run(Assessment):
    """What a synthesis made, and what it cost. `to_pandas` also has the table `"nodes"`."""

    harness: Harness
    #: The calls to the game before the last verdict.
    learning_calls: int
    iterations: int
    #: The iterations that gave no new code.
    failed_iterations: int
    model_calls: int
    tokens: int
    #: What the tokens cost, if the model's prices were given.
    cost: float | None
    #: Why search ended.
    stopped: str
    #: Why the result that the folder held was not given again, if it no longer counted.
    outdated: str | None
    #: Counts the work done before the run was resumed, which `seconds` does not.
    run_seconds: float
    #: `harness.py` and `report.html`, if there is a run folder.
    harness_path: Path | None
    report_path: Path | None
    #: The search tree, in the order in which it grew.
    nodes: list[Node] = field(repr=False)

    def _tables(self) -> dict[str, Table]:
        return {**super()._tables(), "nodes": Table(Node, self.nodes)}


@dataclass(frozen=True)
class Report:
    """A folder's `report.html`. A notebook shows it."""

    path: Path
    _element: str = field(repr=False, compare=False)

    def __fspath__(self) -> str:
        return str(self.path)

    def _repr_html_(self) -> str:
        return self._element


def assessment(result: str, *views: str) -> Assessment:
    return Assessment(**known(Assessment, _parsed(json.loads(result), Views(*views))))


def run(trusted: bool, result: str, *views: str) -> Run:
    whole = json.loads(result)
    values = _parsed(whole["run"], Views(*views))
    values |= {f"{key}_path": values[key] and Path(values[key]) for key in ("harness", "report")}
    values["harness"] = Harness(whole["source"], trusted=trusted or whole["induced"])
    values["nodes"] = [Node(**known(Node, node)) for node in whole["nodes"]]
    return Run(**known(Run, values))


def _parsed(result: dict[str, Any], views: Views) -> dict[str, Any]:
    failures = [Counterexample(**known(Counterexample, c)) for c in result["counterexamples"]]
    rewards = result["rewards"] and Rewards(**known(Rewards, result["rewards"]))
    crashes = [Crash(**known(Crash, crash)) for crash in result["crashes"]]
    parsed = {"counterexamples": failures, "crashes": crashes, "rewards": rewards}
    return {**result, **parsed, "_views": views}
