"""Gives an episode its copies, and gives up a way of making them once it is shown to be wrong."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from . import outside
from .faults import GameFault, Uncopyable
from .forks import WAYS, CannotFork, Copied, DeepCopied, Fork, Forked, Position, Replayed
from .game import Outcome, View

T = TypeVar("T")


class Misled(Exception):
    """What the copies have said of this position is void. The next way of copying is in place."""


class Copies:
    def __init__(self, position: Position) -> None:
        self.setup = setup = position.game.setup
        #: Whether some of the position lies outside the instance, where other games change it.
        self.shares_state = setup.shares_state
        self.ways: list[type[Fork]] = [Replayed] if setup.shares_state else list(WAYS)
        if setup.is_adapter and not setup.shares_state:
            self.ways = [DeepCopied, Replayed, Forked]
        #: Whether the game can be asked for its observation twice.
        self.looks_twice = True
        if setup.watched is None:
            setup.watched = [] if setup.shipped else outside.variables(position.game.core)
        self._watch([] if setup.shares_state or setup.is_forward_only else setup.watched)
        self.move_to(position)

    def _watch(self, variables: list[outside.Variable]) -> None:
        self.watched, self.watch = variables, outside.Watch(variables)

    def move_to(self, position: Position) -> None:
        self.position = position
        self.fork: Fork | None = None
        self.is_seen = self.is_repeated = self.setup.shipped

    def run(self, experiment: Callable[[Any], T]) -> T:
        """Runs it on a fresh copy."""
        if self.setup.is_forward_only:
            raise Uncopyable
        self.fork = self.fork or self.ways[0](self.position)
        try:
            result = self.fork.run(experiment)
        except CannotFork:
            raise self._give_up(self.ways[1:]) from None
        if self.watched:
            self.check_outside()
        return result

    def spare(self, core: Any) -> Any:
        assert self.fork
        return self.fork.spare(core)

    def check_outside(self) -> None:
        """A variable outside the instance is part of the position if `reset` puts it back."""
        if not self.watched or self.watch.is_still():
            return
        now = [outside.value(read) for read in self.watched]
        moved = [index for index, value in enumerate(now) if value != self.watch.opening[index]]
        if not moved:
            return self._watch(self.watched)
        resets = []
        for _ in range(2):
            self.setup.begin(self.position.seed).observe()
            resets.append([outside.value(read) for read in self.watched])
        if any(now[index] != resets[0][index] == resets[1][index] for index in moved):
            raise self._leak()
        # The others are caches and counters, which may grow large.
        idle = [self.watched[index] for index in moved]
        self.setup.watched = [read for read in self.setup.watched or [] if read not in idle]
        self._watch([read for read in self.watched if read not in idle])

    def confirm(self, accepted: str | None, accepts: Callable[[Any, str], bool]) -> None:
        """Checks by their behaviour that the copies are right, and have not moved the original."""
        if not isinstance(self.fork, Copied):
            return
        if accepted is not None and not self.is_repeated:
            if not self.run(lambda core: accepts(core, accepted)):
                raise self._leak()
            self.is_seen, self.is_repeated = False, True
        if self.looks_twice and not self.is_seen:
            seen = self.run(self._look)
            if seen != self.position.view:
                self._arbitrate(self._look, seen)
                self.looks_twice = False
            self.is_seen = True

    def foresee(self, action: str) -> None:
        """Before a real step, checks a copy that the game's own code made against a replay.

        Only this reaches what an extension's object leaves out of its pickle. A replay costs a
        whole episode, so it is done at turns 1, 2, 4, 8 and so on.
        """
        turn = len(self.position.history) + 1
        if self.fork and self.fork.is_in_doubt and not self.setup.shipped and turn.bit_count() == 1:

            def play(core: Any) -> Outcome:
                return self.position.game.around(core).play(action)

            self._arbitrate(play, self.run(play))

    def look(self) -> View | None:
        """What a fresh copy shows."""
        while True:
            with suppress(Misled):
                return self.run(self._look)

    def _look(self, core: Any) -> View | None:
        try:
            return self.position.game.around(core).observe()
        except GameFault:
            return None

    def _arbitrate(self, experiment: Callable[[Any], T], answer: T) -> None:
        """Gives up on the copies if a replay, or else a process fork, always answers otherwise."""
        for way in (Replayed, Forked):
            try:
                truth = way(self.position).run(experiment)
                if truth == answer or truth != way(self.position).run(experiment):
                    return
            except CannotFork:
                continue
            raise self._leak() if way is Replayed else self._give_up([Forked])

    def _leak(self) -> BaseException:
        self.shares_state = True
        self._watch([])
        return self._give_up([Replayed])

    def _give_up(self, ways: list[type[Fork]]) -> BaseException:
        self.ways = ways
        self.move_to(self.position)
        return Misled() if ways else Uncopyable()
