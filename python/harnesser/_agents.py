"""Agents: functions from an observation to an action, as TextArena's play loop calls them."""

import numbers
import random
import sys
import threading
from dataclasses import dataclass

from . import _native
from ._errors import HarnessError, UsageError
from ._folders import PathLike, path_of
from ._harness import Harness, HarnessLike, as_harness, as_text
from ._model import ModelLike, model_of
from ._request import Entry, require_counts, require_fallback


@dataclass
class AgentStats:
    """What an agent has done so far."""

    moves: int = 0
    #: Moves that the model itself chose, and those of them that it gave at its first try.
    chosen: int = 0
    first_try: int = 0
    #: Moves that were the only legal one, so that the model was not asked.
    forced: int = 0
    #: Moves that the harness made because the model's tries ran out.
    fallbacks: int = 0
    #: Calls that followed a warning.
    retries: int = 0
    calls: int = 0
    tokens: int = 0
    #: Failed tries: replies that made no move, replies that reached their length limit, and moves
    #: that the harness rejected.
    no_move: int = 0
    cut_off: int = 0
    illegal: int = 0
    #: A filter's moves for which the model could not be held to the legal ones.
    unconstrained: int = 0


class _Agent:
    def __init__(self, seed: int | None) -> None:
        self.stats = AgentStats()
        # TextArena deals from the global stream, which an agent must not disturb.
        self._random = random.Random(seed)
        self._lock = threading.Lock()
        # TextArena's agent wrappers insist on its own base class.
        if textarena := sys.modules.get("textarena"):
            textarena.Agent.register(_Agent)

    def __call__(self, observation: str) -> str:
        """The action to send to the game.

        Raises:
            HarnessError: The harness cannot read the observation, or it has to move and rejects
                its own proposals.
        """
        action = self._act(as_text(observation), self._random.getrandbits(64))
        with self._lock:
            self.stats.moves += 1
        return action

    def _act(self, observation: str, seed: int) -> str:
        raise NotImplementedError


class _Asker(_Agent):
    """An agent in which a model chooses."""

    _filters = False

    def __init__(
        self,
        llm: ModelLike,
        harness: HarnessLike | None,
        tries: int,
        prompts: PathLike | None,
        seed: int | None,
        fallback: str = "random",
    ) -> None:
        super().__init__(seed)
        require_counts(1, tries=tries)
        require_fallback(fallback)
        model = model_of(llm)
        client = model._client
        folder = None if prompts is None else path_of(prompts)
        self._harness = None if harness is None else _loaded(harness)
        worker = self._harness._worker() if self._harness else None
        self._agent = _native.Agent(client, worker, tries, fallback, folder)
        if self._filters and self._harness and not self._harness._worker().has_legal_actions():
            raise HarnessError("a filter needs legal_actions, which this harness does not define")
        kind = "filter" if self._filters else "verifier" if self._harness else "llm"
        source = self._harness.source if self._harness else None
        trusted = self._harness is not None and self._harness.trusted
        name = f"{kind}@{client.name}"
        self._entry = Entry(kind, name, source, model, trusted, tries, folder, fallback)

    def _act(self, observation: str, seed: int) -> str:
        worker = self._harness._worker() if self._harness else None
        decision = self._agent.act(observation, worker, self._filters, seed)
        action, counts, tries, calls, tokens = decision
        with self._lock:
            stats = self.stats
            for count in counts:
                setattr(stats, count, getattr(stats, count) + 1)
            stats.retries += max(tries - 1, 0)
            stats.calls += calls
            stats.tokens += tokens
        return action


class ModelAgent(_Asker):
    """The bare model, for comparison: its reply, less any thought, goes to the game unchecked.

    A reply that was cut off holds no move, so the game gets an empty action.
    """

    def __init__(self, llm: ModelLike, *, prompts: PathLike | None = None) -> None:
        super().__init__(llm, None, 1, prompts, None)


class VerifierAgent(_Asker):
    """The model moves and the harness checks. An illegal move gets a warning and another try.

    Args:
        llm: A `Model`, a model's name, or a function from a prompt to a reply.
        harness: A `Harness`, a `Run`, or the path of a harness file.
        tries: After this many calls for one move, the harness makes it. The harness's own
            `AGENT_SETTINGS` override it.
        fallback: That move is a `"random"` legal one, or with `"policy"` the harness's own choice.
        prompts: A folder of prompts to use in place of the built-in ones.
        seed: Fixes the harness's moves.
    """

    def __init__(
        self,
        llm: ModelLike,
        harness: HarnessLike,
        *,
        tries: int = 3,
        fallback: str = "random",
        prompts: PathLike | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__(llm, _loaded(harness), tries, prompts, seed, fallback)

    def end_episode(self, reward: float | None = None) -> None:
        """Tells the harness's memory, if it has one, that the game is over and how it went."""
        if not isinstance(reward, numbers.Real | None):
            raise UsageError(f"a reward is this player's own number, not {reward!r:.80}")
        self._agent.end_episode(reward)


class FilterAgent(VerifierAgent):
    """The harness lists the legal moves, and the model is held to them by constrained decoding.

    Where it cannot be, it is checked and asked again as by a `VerifierAgent`.
    """

    _filters = True


class PolicyAgent(_Agent):
    """The harness plays by itself, with no model."""

    def __init__(self, harness: HarnessLike, *, seed: int | None = None) -> None:
        super().__init__(seed)
        self._harness = _loaded(harness)

    def _act(self, observation: str, seed: int) -> str:
        return self._harness._worker().fallback(observation, "policy", seed)


def extract_action(reply: str, board: str, harness: HarnessLike) -> str | None:
    """The move that `reply` makes, legal or not, written as the game asks. `None` if it makes none.

    Agents, `Guard` and the arena read replies in just this way. A declared move wins, such as
    `Move: 4` or `{"move": 4}`. A bare number in prose, or a move that is only mentioned, is none.

    Raises:
        HarnessError: The harness cannot read `board`.
    """
    return as_harness(harness)._worker().read_move(as_text(board), as_text(reply, "a reply"))[0]


def _loaded(given: HarnessLike) -> Harness:
    harness = as_harness(given)
    harness._worker()
    return harness
