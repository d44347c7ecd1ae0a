"""Playing agents against each other, and what that shows."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeAlias

from . import _native
from ._agents import PolicyAgent, _Asker
from ._errors import UsageError
from ._folders import PathLike, working_folder
from ._harness import Harness
from ._model import Function, Model
from ._pickling import revision
from ._progress import displayed
from ._request import Entry, Meeting, Refused, request, require_counts
from ._results import Run
from ._shown import Shown, Table, Views, built, known

AgentLike: TypeAlias = PathLike | Harness | Run | Model | Function


@dataclass(frozen=True)
class Estimate:
    """A mean or a share, and its 95% interval unless there were too few matches for one."""

    mean: float
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Performance:
    """One agent, over all its matches."""

    name: str
    matches: int
    reward: Estimate
    moves: int
    illegal_moves: int
    #: The share of a model's moves that were legal as it first named them.
    first_try_legal: Estimate | None
    #: Moves that the harness made because the model's tries ran out.
    fallbacks: int
    #: A filter's moves for which the model could not be held to the legal ones.
    unconstrained: int
    #: A model's failed tries: replies that made no move, replies that reached their length limit,
    #: and moves that the harness rejected.
    no_move: int
    cut_off: int
    illegal_tries: int
    #: Moves on which the harness raised, hung or rejected its own proposals, and the first of them.
    faults: int
    first_fault: str | None
    tokens: int
    #: What the tokens cost, if the model's prices were given.
    cost: float | None
    seconds_per_move: float


@dataclass(frozen=True)
class Comparison:
    """One agent beside another: across the table, or alone on the same deals."""

    agent: str
    other: str
    wins: int
    draws: int
    losses: int
    win_rate: Estimate
    #: The agent's reward less the other's, paired by deal.
    difference: Estimate
    #: Whether every deal went exactly as the first did. The intervals then rest on that one.
    is_repeated: bool


@dataclass(frozen=True)
class Standings(Shown):
    """What an arena's matches add up to. `to_pandas` has the tables `"agents"` and `"pairs"`."""

    schema: int = field(repr=False)
    game: str
    players: int
    agents: list[Performance]
    pairs: list[Comparison]
    matches: int
    #: Matches that went on too long or ended without rewards. Everybody gets 0 for them.
    unfinished: int
    #: Matches that an outage kept from being played. They count for nobody.
    unplayed: int
    outages: list[str]
    #: Why stored matches were played again, if any no longer counted.
    outdated: str | None
    seconds: float
    #: `matches.jsonl` and `report.html`, if there is a folder.
    transcripts: Path | None
    report_path: Path | None
    _views: Views = field(repr=False, compare=False)

    def _tables(self) -> dict[str, Table]:
        return {"agents": Table(Performance, self.agents), "pairs": Table(Comparison, self.pairs)}


def arena(
    game: object,
    agents: Iterable[AgentLike] | Mapping[str, AgentLike],
    matches: int | None = None,
    out: PathLike | None = None,
    seed: int = 0,
    *,
    gauntlet: bool = False,
    hints: bool = True,
    trusted: bool = False,
    examples: Iterable[str] = (),
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    hide: Iterable[str] = (),
    refused: Refused = None,
    black_box: bool = False,
    threads: int | None = None,
    progress: bool | None = None,
) -> Standings:
    """Compares agents on the same deals and seats. The arguments not named here are `synthesize`'s.

    An outage is not an exception unless it leaves no match at all: look at `Standings.outages`.

    Args:
        agents: A list, or a dict from the names to show. Each is an `AGENT` as the command takes
            it, one of this package's agents, a bare `Model`, a `Harness`, `Run` or `Path` to play
            as a policy, or any function from an observation to an action.
        matches: For each pair, or each agent of a one-player game. By default 20 for each seat.
        out: The folder for the transcripts. No match that still counts is played again.
        gauntlet: Whether only the first agent meets the others.
        hints: Whether agents see the game's own lists of legal moves.
        trusted: Whether harnesses may run where they cannot be confined.
        threads: Matches at once, by default one for each core.
    """
    require_counts(1, matches=matches)
    entries = named_agents(agents, trusted, entry_of)
    asked = request(game, seed, examples, players, options, hide, refused, black_box, threads)
    call = "arena", asked.name, *(entry.name or entry.kind for entry in entries)
    with working_folder(out, call) as folder, displayed(progress) as display:
        meeting = Meeting(entries, matches, folder, gauntlet, hints)
        result, *views = _native.arena(asked, meeting, display)
    return _standings(json.loads(result), Views(*views), has_folder=out is not None)


def named_agents(agents: object, trusted: bool, read: Callable[[object], Entry]) -> list[Entry]:
    """`agents` may be a dict from their names, a list, or just one."""
    if isinstance(agents, Mapping):
        entries = [replace(read(agent), name=str(name)) for name, agent in agents.items()]
    elif isinstance(agents, Iterable) and not isinstance(agents, str):
        entries = [read(agent) for agent in agents]
    else:
        entries = [read(agents)]
    return [replace(entry, trusted=bool(trusted or entry.trusted)) for entry in entries]


def entry_of(agent: object) -> Entry:
    match agent:
        case str():
            return Entry(agent)
        case os.PathLike():
            return Entry(f"policy:{os.fspath(agent)}")
        case Run():
            return entry_of(agent.harness)
        case Harness():
            return Entry("policy", source=agent.source, trusted=agent.trusted)
        case PolicyAgent():
            return entry_of(agent._harness)
        case Model():
            return Entry("llm", name=f"llm@{agent._client.name}", model=agent)
        case _Asker():
            return agent._entry
        case _ if callable(agent):
            name = getattr(agent, "__name__", type(agent).__name__)
            known_by = revision(agent, with_state=True)
            return Entry("function", name=name, model=Model(agent), revision=known_by)
    raise UsageError(f"an agent is a name, a harness or a function, not {agent!r:.80}")


def _standings(result: dict[str, Any], views: Views, has_folder: bool) -> Standings:
    parsed = {
        "agents": [built(Performance, agent, Estimate) for agent in result["agents"]],
        "pairs": [built(Comparison, pair, Estimate) for pair in result["pairs"]],
        "transcripts": Path(result["transcripts"]) if has_folder else None,
        "report_path": Path(result["report"]) if has_folder else None,
        "_views": views,
    }
    return Standings(**known(Standings, result | parsed))
