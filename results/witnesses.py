"""Shows that a mutant really differs from its original, by asking the game and not the verdict.

Positions and actions come from the TextArena oracles, and the real game confirms each witness.
"""

import contextlib
import functools
import io
import pickle
import random
import signal
import sys
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rows import ROOT

# First, or `oracles` would be the script beside this file.
sys.path.insert(0, str(ROOT / "tests" / "python"))

from near_misses import near_misses  # noqa: E402
from oracles import oracle  # noqa: E402
from oracles.judge import Judge, garbled  # noqa: E402
from oracles.real import Snapshot  # noqa: E402

#: Moves to play. About one position in five is kept.
STEPS = 1000
#: Processor seconds for one position, past which a mutant is taken to be in an endless loop.
PATIENCE = 0.5
#: Once a game has a longer list of moves, its lists are no longer compared.
LONGEST_LIST = 5000

Functions = dict[str, Any]


class Witness(NamedTuple):
    kind: str
    action: str
    board: str


def load(source: str) -> Functions:
    functions = {"__name__": "harness"}
    exec(compile(source, "harness.py", "exec"), functions)
    return functions


def _answer(function: Callable[..., Any], *arguments: str) -> Any:
    """None if it raises."""
    try:
        return function(*arguments)
    except Exception:
        return None


class Position:
    """A real position, some actions to try there, and the original's answers."""

    def __init__(self, judge: Judge, game: Any, labels: dict[str, bool], lists: bool) -> None:
        original, rng = judge.harness, judge.rng
        self.board = board = game.get_observation()[1]
        snapshot = Snapshot(game, judge.oracle.crash)
        self.is_legal = functools.cache(snapshot.accepts)
        at = oracle.Position(pickle.loads(snapshot.saved), rng)
        self.move = functools.partial(judge.oracle.parse, at)
        #: As the game's text spells them. Rejecting another spelling is no mistake.
        self.legal = [str(it) for it in judge.pick(labels, True, 30)]
        actions = [*self.legal, *map(str, judge.pick(labels, False, 30))]
        actions += garbled(self.legal[0], self.legal[-1])
        actions += near_misses(self.legal[0], self.legal, board, rng, 30)
        self.answers = {it: _answer(original["is_legal_action"], board, it) for it in actions}
        self.listed = _answer(original["legal_actions"], board) if lists else None

    def own_mistakes(self) -> Iterator[str]:
        """Actions that show the original itself to be wrong."""
        for action, answer in self.answers.items():
            if not self.is_legal(action) if answer else action in self.legal:
                yield action

    def differences(self, mutant: Functions) -> Iterator[tuple[str, str]]:
        for action, expected in self.answers.items():
            if expected is None or bool(mutant["is_legal_action"](self.board, action)) == expected:
                continue
            if self.is_legal(action) == expected and (not expected or action in self.legal):
                yield "false reject" if expected else "false accept", action
        if self.listed and (listed := mutant["legal_actions"](self.board)) != self.listed:
            for action in sorted(set(listed) - set(self.listed))[:50]:
                if not self.is_legal(action):
                    yield "listed illegal", action
            moves = set(map(self.move, listed))
            for action in sorted(set(self.listed) - set(listed))[:50]:
                if self.move(action) not in moves and self.is_legal(action):
                    yield "not listed", action


class Explorer(Judge):
    """Keeps the positions that the oracles' judge examines."""

    def __init__(self, game_id: str, harness: Functions) -> None:
        super().__init__(game_id, harness)
        self.positions: list[Position] = []
        self.lists = "legal_actions" in harness

    def examine(self, game: Any, at: Any, labels: dict[str, bool]) -> None:
        super().examine(game, at, labels)
        position = Position(self, game, labels, self.lists)
        if len(position.listed or ()) > LONGEST_LIST:
            position.listed, self.lists = None, False
        self.positions.append(position)


def explore(game_id: str, original: Functions) -> tuple[list[Position], list[str]]:
    """Positions in a random order, and the mistakes that the original makes at them."""
    explorer = Explorer(game_id, original)
    # Some games print as they go.
    with contextlib.redirect_stdout(io.StringIO()):
        found = explorer.run(STEPS)
        mistakes = [f"{kind}: {it}" for kind, it in found.examples.items()]
        mistakes += [repr(it) for position in explorer.positions for it in position.own_mistakes()]
    random.Random(game_id).shuffle(explorer.positions)
    return explorer.positions, mistakes


class _Stuck(BaseException):
    """Not an `Exception`, so that neither the mutant nor the game swallows it."""


@contextlib.contextmanager
def _patiently() -> Iterator[None]:
    def stop(*_: object) -> None:
        raise _Stuck

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _plays(mutant: Functions, position: Position) -> bool:
    if position.listed:
        mutant["legal_actions"](position.board)
    return any(mutant["is_legal_action"](position.board, it) for it in position.legal)


def find(source: str, positions: list[Position]) -> Witness | None:
    """None also for a mutant that raises, hangs or accepts nothing: any check catches those."""
    with contextlib.suppress(_Stuck, Exception), contextlib.redirect_stdout(io.StringIO()):
        with _patiently():
            mutant = load(source)
            if not [it for it in positions[:10] if _plays(mutant, it)]:
                return None
        for position in positions:
            with _patiently():
                for kind, action in position.differences(mutant):
                    return Witness(kind, action, position.board)
    return None
