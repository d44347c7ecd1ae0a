"""Writing a harness, and checking one."""

import json
import os
from collections.abc import Callable, Iterable, Mapping

from . import _native, _results
from ._errors import UsageError
from ._harness import Harness
from ._request import request, require_counts
from ._results import Assessment, Run


def synthesize(
    game: object,
    mode: str = "verifier",
    model: str | Callable[[str], str] | None = None,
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
) -> Run:
    """Writes a harness for `game`, and gives it a verdict on fresh seeds.

    Falling short is not an exception: look at `Run.status`.

    Args:
        game: A built-in name, a TextArena id, `"FILE.py:NAME"`, or a class, factory or instance.
        mode: `"verifier"`, or `"filter"` to require `legal_actions` too.
        model: Must be `None`: this version learns rules without a language model.
        out: The run folder, from which the same call resumes. With `None` nothing is written.
        seed: With `iterations`, it fixes the result.
        time: The budget in seconds.
        iterations: The budget in refinements.
        examples: Actions that show the game's syntax, for when its text does not.
        players: The number of players, where the game leaves it open.
        options: Arguments for the game's constructor.
        hide: Regular expressions for the lines of an observation that give the legal moves away.
        threads: One for each core by default. The result does not depend on it.
    """
    if model is not None:
        raise UsageError("this version cannot use a language model: leave `model` out")
    require_counts(0, iterations=iterations)
    asked = request(
        game,
        seed=seed,
        examples=examples,
        players=players,
        options=options,
        hide=hide,
        threads=threads,
    )
    result, text, source = _native.synthesize(asked, mode, out, time, iterations)
    # Only the inducer has written this code, so it may run where it cannot be confined.
    return _results.run(json.loads(result), text, Harness(source, trusted=True))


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
