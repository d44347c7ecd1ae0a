"""Ways to try something on a position and leave the episode as it was, cheapest first."""

import copy
import gc
import os
import pickle
import types
from collections.abc import Callable
from typing import Any, TypeVar

from . import luck, pulse, snapshot
from .faults import GameFault
from .game import Game, View

T = TypeVar("T")
#: Runs an experiment on a copy of a game's core.
OnCopy = Callable[[Callable[[Any], Any]], Any]
SHARED_BY_COPIES = (type, types.ModuleType, types.FunctionType)


class CannotFork(Exception):
    """This way does not work for this position."""


class Position:
    """An episode's present state, and how it was reached."""

    def __init__(self, game: Game, view: View, seed: int, history: list[str]) -> None:
        self.game, self.view, self.seed, self.history = game, view, seed, history
        self.luck = luck.save()

    def replayed(self) -> Game:
        """A new game brought to this position from the seed."""
        game = self.game.setup.begin(self.seed)
        view: View | None = game.observe()
        for action in self.history:
            pulse.beat()
            view = view and game.play(action).view
        if view != self.view:
            raise CannotFork
        return game


class Fork:
    def __init__(self, position: Position) -> None:
        self.position = position

    def core(self) -> Any:
        """A copy of the game inside its wrappers."""
        raise NotImplementedError

    def run(self, experiment: Callable[[Any], T]) -> T:
        pulse.beat()
        core = self.core()
        luck.restore(self.position.luck)
        return experiment(core)


class Pickled(Fork):
    blob = b""

    def core(self) -> Any:
        try:
            self.blob = self.blob or snapshot.dumps(self.position.game.core)
            return pickle.loads(self.blob)
        except Exception:
            raise CannotFork from None


class DeepCopied(Fork):
    checked = False

    def core(self) -> Any:
        core = self.position.game.core
        if not self.checked and _holds_closure(core):
            raise CannotFork
        self.checked = True
        try:
            return copy.deepcopy(core)
        except Exception:
            raise CannotFork from None


class Replayed(Fork):
    def core(self) -> Any:
        return self.position.replayed().core


class Forked(Fork):
    """A copy of the whole process, for a game that can be neither copied nor repeated."""

    def core(self) -> Any:
        return self.position.game.core

    def run(self, experiment: Callable[[Any], T]) -> T:
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                try:
                    answer: object = super().run(experiment)
                except GameFault as fault:
                    answer = fault
                with open(writing, "wb") as pipe:
                    pickle.dump(answer, pipe)
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading, "rb") as source:
            reply = source.read()
        os.waitpid(child, 0)
        result: T | GameFault = (
            pickle.loads(reply) if reply else GameFault("it crashed Python in `step`")
        )
        if isinstance(result, GameFault):
            raise result
        return result


WAYS: list[type[Fork]] = [Pickled, DeepCopied, Replayed, Forked]


def _holds_closure(root: object) -> bool:
    """`deepcopy` shares functions, so through a closure a copy would play on the original."""
    seen, waiting = set(), [root]
    while waiting:
        value = waiting.pop()
        if snapshot.captures(value):
            return True
        if id(value) not in seen and not isinstance(value, SHARED_BY_COPIES):
            seen.add(id(value))
            waiting += gc.get_referents(value)
    return False
