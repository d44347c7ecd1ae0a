"""Writing a harness, checking one, and opening a report."""

from collections.abc import Iterable, Mapping

from . import _native, _results
from ._errors import UsageError
from ._folders import PathLike, path_of, working_folder
from ._harness import HarnessLike, as_harness
from ._model import ModelLike, client_of
from ._progress import displayed
from ._request import Plan, Refused, request, require_counts, require_seconds
from ._results import Assessment, Report, Run


def synthesize(
    game: object,
    mode: str = "verifier",
    model: ModelLike | None = None,
    out: PathLike | None = None,
    seed: int = 0,
    *,
    time: float | None = None,
    iterations: int | None = None,
    call_budget: int | None = None,
    examples: Iterable[str] = (),
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    hide: Iterable[str] = (),
    refused: Refused = None,
    black_box: bool = False,
    threads: int | None = None,
    strategy: str = "thompson",
    tasks: int | None = None,
    mutators: Iterable[ModelLike] = (),
    player: ModelLike | None = None,
    checker: HarnessLike | None = None,
    refiner: str = "auto",
    paper: bool = False,
    token_budget: int | None = None,
    cost_budget: float | None = None,
    in_flight: int | None = None,
    prompts: PathLike | None = None,
    replay: PathLike | None = None,
    trusted: bool = False,
    progress: bool | None = None,
) -> Run:
    """Writes a harness for `game`, and gives it a verdict on fresh seeds.

    Falling short is not an exception: look at `Run.status`. After an interrupt or a model's
    failure, the same call resumes.

    Args:
        game: A name as the command takes it; a class, factory or instance, of your own or from
            OpenSpiel, Gymnasium, PettingZoo or GEM; or a log, as a list of dicts or a DataFrame.
        mode: `"verifier"`, `"filter"` to require `legal_actions` too, `"policy"` to play well, or
            `"agent"` to have a model play well inside the harness.
        model: A `Model`, a name such as `"openai:NAME"`, or a function from a prompt to a reply.
        out: The run folder. Without one, only this process can resume the run.
        seed: With `iterations`, it fixes the result.
        time: The budget in seconds.
        iterations: The budget in refinements.
        call_budget: The most times that the game's `step` runs, resumed calls included.
        examples: Actions that show the game's syntax, for when its text does not.
        players: The number of players, where the game leaves it open.
        options: Arguments for the game's constructor.
        hide: Regular expressions for the lines of an observation that give the legal moves away.
        refused: What a refusal looks like in the next observation: a regular expression, a function
            of that text, or `"no-change"`.
        black_box: Whether to learn without the game's `legal_actions`, so only the verdict has it.
        threads: One for each core by default. Only under `call_budget` can it change the result.
        strategy: `"thompson"` (or `"thompson:C"`), `"greedy"`, `"best-of-n"`, `"milo"`,
            `"autosaddler"` or `"mstar"`.
        tasks: How many tasks a score rests on, in agent mode and for the last three strategies.
        mutators: For MILO's islands: models, `"induce"`, `"induce:wide"` or `"induce:wary"`.
        player: In agent mode, the model that plays, if that is not `model`.
        checker: In agent mode, the harness to build on. By default the inducer learns one.
        refiner: `"induce"`, `"llm"`, or `"auto"` for the inducer and then any model.
        paper: Whether to follow the AutoHarness paper's protocol and heuristic.
        token_budget: No call starts once the run has used this many tokens.
        cost_budget: No call starts once the run has cost this much, by the model's prices.
        in_flight: Refinements at once. By default 4 for a server, and otherwise 1.
        prompts: A folder of prompts to use in place of the built-in ones.
        replay: A run folder whose stored replies stand in for the model.
        trusted: Whether a model's code may run where it cannot be confined.
        progress: Whether to show a progress bar. By default a notebook and a terminal get one.

    Raises:
        UsageError: An argument is wrong.
        GameError: The game raised, hung or has the wrong shape.
        ModelError: The model cannot be reached, or raised.
        StoreError: The run folder cannot be used.
    """
    require_counts(0, iterations=iterations, call_budget=call_budget, token_budget=token_budget)
    require_counts(1, in_flight=in_flight, tasks=tasks)
    require_seconds(time)
    client = None if model is None else client_of(model)
    asked = request(game, seed, examples, players, options, hide, refused, black_box, threads)
    call = "synthesize", asked.name, mode, strategy, seed, refiner, client and client.name
    with working_folder(out, call) as folder, displayed(progress) as display:
        plan = Plan(
            mode=mode,
            strategy=strategy,
            out=folder,
            is_scratch=out is None,
            time=time,
            iterations=iterations,
            call_budget=call_budget,
            tasks=tasks,
            client=client,
            mutators=_mutators(mutators),
            player=None if player is None else client_of(player),
            checker=None if checker is None else as_harness(checker).source,
            refiner=refiner,
            paper=paper,
            token_budget=token_budget,
            cost_budget=cost_budget,
            in_flight=in_flight,
            prompts=None if prompts is None else path_of(prompts),
            replay=None if replay is None else path_of(replay),
            trusted=trusted,
        )
        return _results.run(trusted, *_native.synthesize(asked, plan, display))


def _mutators(given: Iterable[ModelLike]) -> list[str | _native.Client]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise UsageError(f"mutators must be a list, not {given!r:.80}")
    return [
        it if isinstance(it, str) and it.startswith("induce") else client_of(it) for it in given
    ]


def check(
    game: object,
    harness: HarnessLike,
    *,
    steps: int | None = None,
    probes: int | None = None,
    seed: int = 0,
    trusted: bool = False,
    examples: Iterable[str] = (),
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    hide: Iterable[str] = (),
    refused: Refused = None,
    black_box: bool = False,
    threads: int | None = None,
    progress: bool | None = None,
) -> Assessment:
    """Gives a harness a verdict on `game`. The arguments not named here are `synthesize`'s.

    Args:
        harness: A `Harness`, a `Run`, or the path of a harness file.
        steps: Positions to play. Fewer than the default can never be `exact`.
        probes: Actions to put to the checker. Fewer than the default can never be `exact`.
        trusted: Whether the harness may run where it cannot be confined.
    """
    require_counts(1, steps=steps, probes=probes)
    harness = as_harness(harness)
    asked = request(game, seed, examples, players, options, hide, refused, black_box, threads)
    trusted = trusted or harness.trusted
    with displayed(progress) as display:
        views = _native.check(asked, harness.source, trusted, steps, probes, display)
    return _results.assessment(*views)


def report(folder: PathLike) -> Report:
    """Writes `report.html` again in the folder that any call has left, and returns it."""
    return Report(*_native.report(path_of(folder)))
