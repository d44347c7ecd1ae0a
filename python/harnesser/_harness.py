"""A harness file, with its functions as methods."""

import os
import random
import sys

from . import _native


class Harness:
    """A harness whose code runs in a confined process of its own, never in the caller's.

    Where this machine cannot confine it, the code runs only if it is `trusted`. A call that raises,
    hangs or gives the wrong type raises `HarnessError`, and the harness stays usable. Threads may
    share one harness; a copy, pickled or forked, starts its own process.
    """

    def __init__(self, source: str, trusted: bool = False) -> None:
        self._source = source
        self._trusted = trusted
        # By process id: a forked child must neither use its parent's worker nor end it.
        self._workers: dict[int, _native.Worker] = {}

    @classmethod
    def load(cls, path: str | os.PathLike[str], trusted: bool = False) -> "Harness":
        """Reads a harness file. Raises `HarnessError` if it does not load, or may not run here."""
        harness = cls(_native.read_harness(path), trusted)
        harness._worker()
        return harness

    @property
    def source(self) -> str:
        """The Python code."""
        return self._source

    @property
    def trusted(self) -> bool:
        """Whether the code may run where it cannot be confined."""
        return self._trusted

    def is_legal_action(self, board: str, action: str) -> bool:
        """Whether the game would accept `action` from a player whose observation is `board`."""
        return self._worker().is_legal_action(board, action)

    def propose_action(self, board: str) -> str:
        """A random legal action, or a policy's best. The caller's `random.seed` fixes it."""
        return self._worker().propose_action(board, random.getrandbits(64))

    def legal_actions(self, board: str) -> list[str]:
        """Each legal move once. Raises `HarnessError` if the file lacks this optional function."""
        return self._worker().legal_actions(board)

    def _worker(self) -> _native.Worker:
        process = os.getpid()
        if process not in self._workers:
            self._workers[process] = _native.Worker(self._source, self._trusted, sys.executable)
        return self._workers[process]

    def __reduce__(self) -> tuple[type["Harness"], tuple[str, bool]]:
        return type(self), (self._source, self._trusted)

    def __repr__(self) -> str:
        return f"<Harness of {len(self._source.splitlines())} lines>"
