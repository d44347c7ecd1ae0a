"""A harness file, with its functions as methods."""

import os
import random
import re
import sys
from typing import Protocol, TypeAlias

from . import _native
from ._errors import UsageError
from ._folders import PathLike, path_of


class Harness:
    """A harness whose code runs in a confined process of its own, never in the caller's.

    Where this machine cannot confine it, the code runs only if it is `trusted`. A call that raises,
    hangs or gives the wrong type raises `HarnessError`, and the harness stays usable. So does a
    text that the harness cannot read: the `ValueError` that says why is the `__cause__`. Threads
    may share one harness; a copy, pickled or forked, starts its own process.
    """

    def __init__(self, source: str, trusted: bool = False) -> None:
        if not isinstance(source, str):
            raise UsageError(f"expected code, not {source!r:.80}: `Harness.load` reads a file")
        self._source = _native.python_code(source)
        self._trusted = trusted
        # By process id: a forked child must neither use its parent's worker nor end it.
        self._workers: dict[int, _native.Worker] = {}

    @classmethod
    def load(cls, path: PathLike, trusted: bool = False) -> "Harness":
        """Reads a harness file. Raises `HarnessError` if it does not load, or may not run here."""
        harness = cls(_native.read_harness(path_of(path)), trusted)
        harness._worker()
        return harness

    def save(self, path: PathLike) -> None:
        """Writes the code to a file, which needs only the standard library."""
        path_of(path).write_text(self._source, encoding="utf-8")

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
        return self._worker().is_legal_action(as_text(board), as_text(action, "an action"))

    def why_illegal(self, board: str, action: str) -> str:
        """The condition that `action` fails, in plain words. It is empty if the action is legal."""
        if self.is_legal_action(board, action):
            return ""
        return self._worker().why_illegal(board, action) or "it is not a legal move here"

    def propose_action(self, board: str) -> str:
        """A random legal action, or a policy's best. The caller's `random.seed` fixes it."""
        return self._worker().propose_action(as_text(board), random.getrandbits(64))

    def legal_actions(self, board: str) -> list[str]:
        """Each legal move once. Raises `HarnessError` if the file lacks this optional function."""
        return self._worker().legal_actions(as_text(board))

    def _worker(self) -> _native.Worker:
        process = os.getpid()
        if process not in self._workers:
            self._workers[process] = _native.Worker(self._source, self._trusted, sys.executable)
        return self._workers[process]

    def __reduce__(self) -> tuple[type["Harness"], tuple[str, bool]]:
        return type(self), (self._source, self._trusted)

    def __repr__(self) -> str:
        return f"<Harness of {len(self._source.splitlines())} lines>"

    def _repr_markdown_(self) -> str:
        fence = "`" + max(["``", *re.findall("`+", self._source)], key=len)
        return f"{fence}python\n{self._source.strip()}\n{fence}"


class HasHarness(Protocol):
    """A `Run`."""

    @property
    def harness(self) -> Harness: ...


HarnessLike: TypeAlias = Harness | HasHarness | PathLike


def as_harness(given: HarnessLike) -> Harness:
    """A file is read, but not yet run."""
    if isinstance(given, str) and "\n" in given:
        raise UsageError("this looks like code and not a path: pass `Harness(code)`")
    if isinstance(given, str | os.PathLike):
        return Harness(_native.read_harness(path_of(given)))
    harness = getattr(given, "harness", given)
    if not isinstance(harness, Harness):
        raise UsageError(f"a harness is a Harness, a Run or a path, not {type(given).__name__}")
    return harness


def as_text(value: object, what: str = "an observation") -> str:
    if isinstance(value, str):
        return value
    advice = ": with TextArena, use an id that does not end in -raw" * isinstance(value, list)
    raise UsageError(f"{what} must be text, not {type(value).__name__}{advice}")
