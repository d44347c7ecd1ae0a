"""What `check` and `synthesize` return. The fields are those of the command's `--json`."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from ._harness import Harness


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
    #: The episode's seed and the actions in `history` lead to `board`.
    seed: int
    history: list[str] = field(repr=False)
    board: str = field(repr=False)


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
class Assessment:
    """How good a harness is, and what it gets wrong. `print` shows it as the command does."""

    schema: int = field(repr=False)
    game: str
    status: Literal["exact", "legal", "partial"]
    #: The share of steps at which the harness proposed a legal action.
    legal_rate: float
    steps: int
    probes: int
    accepted_probes: int
    refused_probes: int
    illegal_proposals: int
    false_accepts: int
    false_rejects: int
    list_errors: int
    faults: int
    #: Only a policy has them.
    rewards: Rewards | None
    seconds: float
    environment_calls: int
    #: Why the harness falls short, most telling first.
    reasons: list[str]
    counterexamples: list[Counterexample] = field(repr=False)
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text.rstrip()


@dataclass(frozen=True)
class Run(Assessment):
    """What a synthesis made, and what it cost."""

    harness: Harness
    iterations: int
    #: The iterations that gave no new code.
    failed_iterations: int
    model_calls: int
    tokens: int
    #: What the tokens cost, if the model's prices were given.
    cost: float | None
    #: Why search ended.
    stopped: str
    #: Counts the work done before the run was resumed, which `seconds` does not.
    run_seconds: float
    #: `harness.py` and `report.html`, if there is a run folder.
    harness_path: Path | None
    report_path: Path | None


def assessment(result: dict[str, Any], text: str) -> Assessment:
    return Assessment(**known(Assessment, _parsed(result, text)))


def run(result: dict[str, Any], text: str, harness: Harness) -> Run:
    paths = {f"{key}_path": result[key] and Path(result[key]) for key in ("harness", "report")}
    return Run(**known(Run, {**_parsed(result, text), **paths, "harness": harness}))


def _parsed(result: dict[str, Any], text: str) -> dict[str, Any]:
    failures = [Counterexample(**known(Counterexample, c)) for c in result["counterexamples"]]
    rewards = result["rewards"] and Rewards(**known(Rewards, result["rewards"]))
    return {**result, "counterexamples": failures, "rewards": rewards, "_text": text}


def known(kind: type, values: dict[str, Any]) -> dict[str, Any]:
    return {each.name: values[each.name] for each in fields(kind)}
