"""Writing a harness, and checking one."""

import json
import os
from collections.abc import Iterable, Mapping

from . import _native, _results
from ._harness import Harness
from ._model import ModelLike, client_of
from ._request import Plan, request, require_counts
from ._results import Assessment, Run


def synthesize(
    game: object,
    mode: str = "verifier",
    model: ModelLike | None = None,
    out: str | os.PathLike[str] | None = None,
    seed: int = 0,
    *,
    time: float | None = None,
    iterations: int | None = None,
    examples: Iterable[str] = (),
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    hide: Iterable[str] = (),
    threads: int | None = None,
    refiner: str = "auto",
    paper: bool = False,
    token_budget: int | None = None,
    cost_budget: float | None = None,
    in_flight: int | None = None,
    prompts: str | os.PathLike[str] | None = None,
    replay: str | os.PathLike[str] | None = None,
    trusted: bool = False,
) -> Run:
    """Writes a harness for `game`, and gives it a verdict on fresh seeds.

    Falling short is not an exception: look at `Run.status`.

    Args:
        game: A built-in name, a TextArena id, `"FILE.py:NAME"`, or a class, factory or instance.
        mode: `"verifier"`, `"filter"` to require `legal_actions` too, or `"policy"` to play well.
        model: A `Model`, a name such as `"openai:NAME"`, or a function from a prompt to a reply.
        out: The run folder, from which the same call resumes. With `None` nothing is written.
        seed: With `iterations`, it fixes the result.
        time: The budget in seconds.
        iterations: The budget in refinements.
        examples: Actions that show the game's syntax, for when its text does not.
        players: The number of players, where the game leaves it open.
        options: Arguments for the game's constructor.
        hide: Regular expressions for the lines of an observation that give the legal moves away.
        threads: One for each core by default. The result does not depend on it.
        refiner: `"induce"`, `"llm"`, or `"auto"` for the inducer and then any model.
        paper: Whether to follow the AutoHarness paper's protocol and heuristic.
        token_budget: No call starts once the run has used this many tokens.
        cost_budget: No call starts once the run has cost this much, by the model's prices.
        in_flight: Refinements at once. By default 4 for a server, and otherwise 1.
        prompts: A folder of prompts to use in place of the built-in ones.
        replay: A run folder whose stored replies stand in for the model.
        trusted: Whether a model's code may run where it cannot be confined.
    """
    require_counts(0, iterations=iterations, token_budget=token_budget)
    require_counts(1, in_flight=in_flight)
    plan = Plan(
        mode=mode,
        out=out,
        time=time,
        iterations=iterations,
        client=None if model is None else client_of(model),
        refiner=refiner,
        paper=paper,
        token_budget=token_budget,
        cost_budget=cost_budget,
        in_flight=in_flight,
        prompts=prompts,
        replay=replay,
        trusted=trusted,
    )
    asked = request(
        game,
        seed=seed,
        examples=examples,
        players=players,
        options=options,
        hide=hide,
        threads=threads,
    )
    result, text, source, induced = _native.synthesize(asked, plan)
    return _results.run(json.loads(result), text, Harness(source, trusted=trusted or induced))


def check(
    game: object,
    harness: Harness | str | os.PathLike[str],
    *,
    steps: int | None = None,
    probes: int | None = None,
    seed: int = 0,
    trusted: bool = False,
    examples: Iterable[str] = (),
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    hide: Iterable[str] = (),
    threads: int | None = None,
) -> Assessment:
    """Gives a harness a verdict on `game`. The arguments not named here are `synthesize`'s.

    Args:
        harness: A `Harness`, or the path of a harness file.
        steps: Positions to play. Fewer than the default can never be `exact`.
        probes: Actions to put to the checker. Fewer than the default can never be `exact`.
        trusted: Whether the harness may run where it cannot be confined.
    """
    require_counts(1, steps=steps, probes=probes)
    if not isinstance(harness, Harness):
        harness = Harness(_native.read_harness(harness))
    asked = request(
        game,
        seed=seed,
        examples=examples,
        players=players,
        options=options,
        hide=hide,
        threads=threads,
    )
    result, text = _native.check(asked, harness.source, trusted or harness.trusted, steps, probes)
    return _results.assessment(json.loads(result), text)
