"""Ways to try something on a position and leave the episode as it was, cheapest first."""

import contextlib
import copy
import os
import pickle
import signal
from collections.abc import Callable
from typing import Any, TypeVar

from . import heartbeat, likeness, rng_state, snapshot, trail
from .faults import FAILURES, GameFault
from .game import Game, View
from .meter import Spent

T = TypeVar("T")
#: Runs an experiment on a copy of a game's core.
OnCopy = Callable[[Callable[[Any], Any]], Any]


class CannotFork(Exception):
    """This way does not work for this position."""


class Position:
    """An episode's present state, and how it was reached."""

    def __init__(self, game: Game, view: View, seed: int, history: list[str]) -> None:
        self.game, self.view, self.seed, self.history = game, view, seed, history
        self.rng_state = rng_state.save()

    def enter(self) -> None:
        """Call before a game in this position is played on."""
        trail.at(self.seed, self.history)
        rng_state.restore(self.rng_state)

    def replayed(self) -> Game:
        """A new game brought to this position from the seed."""
        game = self.game.setup.begin(self.seed)
        view: View | None = game.observe()
        for action in self.history:
            view = view and game.play(action).view
        if view != self.view:
            raise CannotFork
        return game


class Fork:
    #: Whether the game's own code had a say in the copy.
    is_in_doubt = False

    def __init__(self, position: Position) -> None:
        self.position = position

    def core(self) -> Any:
        """A copy of the game inside its wrappers."""
        raise NotImplementedError

    def spare(self, core: Any) -> Any:
        """A copy of a copy that has been played on, or `None` if there is no good one."""
        with contextlib.suppress(*FAILURES):
            spare = _deep_copy(core)
            return spare if likeness.is_faithful(core, spare) else None
        return None

    def run(self, experiment: Callable[[Any], T]) -> T:
        heartbeat.beat()
        core = self.core()
        self.position.enter()
        return experiment(core)


class Copied(Fork):
    """A copy of the instance. The first at each position is compared with the original."""

    is_compared = False

    def copy(self, core: Any) -> Any:
        raise NotImplementedError

    def core(self) -> Any:
        game = self.position.game
        try:
            core = self.copy(game.core)
        except FAILURES:
            raise CannotFork from None
        # An adapter's copies are made by our own code, so a few comparisons will do.
        is_due = not game.setup.is_adapter or len(self.position.history).bit_count() <= 1
        if self.is_in_doubt and is_due and not self.is_compared and not game.setup.shipped:
            if not likeness.is_faithful(game.core, core):
                raise CannotFork
            self.is_compared = True
        return core


class Pickled(Copied):
    pickler = snapshot.Pickler
    blob: bytes | None = None

    def core(self) -> Any:
        return pickle.loads(self.blob) if self.blob else super().core()

    def copy(self, core: Any) -> Any:
        self.blob = self.blob or snapshot.dumps_by_name(core)
        if not self.blob:
            pickler = self.pickler()
            self.blob, self.is_in_doubt = pickler.dumps(core), pickler.is_in_doubt
        return pickle.loads(self.blob)

    def spare(self, core: Any) -> Any:
        with contextlib.suppress(*FAILURES):
            return pickle.loads(snapshot.dumps_by_name(core) or self.pickler().dumps(core))
        return super().spare(core)


class DeepCopied(Copied):
    is_in_doubt = True

    def copy(self, core: Any) -> Any:
        return _deep_copy(core)


class PickledByAttribute(Pickled):
    """For a game whose hooks leave state out, as those of Gymnasium's `EzPickle` do."""

    pickler = snapshot.AttributePickler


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
                except (GameFault, Spent) as fault:
                    answer = fault
                with open(writing, "wb") as pipe:
                    pickle.dump(answer, pipe)
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading, "rb") as source:
            reply = source.read()
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if not reply:
            # The game has killed its process. The engine reports that when the host goes too.
            if status < 0:
                signal.raise_signal(-status)
            os._exit(status)
        trail.clear()
        result: T | GameFault | Spent = pickle.loads(reply)
        if isinstance(result, GameFault | Spent):
            raise result
        return result


WAYS: list[type[Fork]] = [Pickled, DeepCopied, PickledByAttribute, Replayed, Forked]


def _deep_copy(core: Any) -> Any:
    return copy.deepcopy(core, dict(snapshot.landmarks))
