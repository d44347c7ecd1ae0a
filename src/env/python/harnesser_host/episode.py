"""An episode in progress: real steps, previews and probes.

All that is learnt about a game's habits is kept by the episode that learnt it. An answer therefore
never depends on which host gave it, or on what that host did before.
"""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from . import luck
from .faults import GameFault
from .forks import WAYS, CannotFork, Fork, Position
from .game import Outcome, Setup

T = TypeVar("T")

GAME_OVER = Outcome("The game is over.", None)
#: An episode's first refusals are all audited; after that, one in so many, and each new sort.
FULL_AUDITS = 32
AUDIT_STRIDE = 128
#: Probes between signs of life.
RUN_LENGTH = 512
#: A few of TextArena's games fail to reset on rare seeds.
SPARE_SEEDS = 3


class Episode:
    def __init__(self, setup: Setup, seed: int) -> None:
        for spare in range(SPARE_SEEDS + 1):
            try:
                game = setup.begin(seed)
                break
            except GameFault:
                if not setup.shipped or spare == SPARE_SEEDS:
                    raise
                seed += 2
        self.position = Position(game, game.observe(), seed, [])
        self.over = False
        self.ways = list(WAYS)
        self.fork: Fork | None = None
        #: Whether a copy that has refused an action is still good for the next.
        self.reuse = True
        self.refusals = 0
        self.audited_sorts: set[int] = set()

    def step(self, action: str) -> Outcome:
        if self.over:
            return GAME_OVER
        here = self.position
        luck.restore(here.luck)
        outcome = here.game.play(action)
        self.fork = None
        if outcome.view:
            self.position = Position(here.game, outcome.view, here.seed, [*here.history, action])
        else:
            self.over = True
        return outcome

    def preview(self, action: str) -> Outcome:
        if self.over:
            return GAME_OVER
        return self.on_copy(lambda core: self.position.game.around(core).play(action))

    def probe(self, actions: list[str]) -> list[str | None]:
        """The reason each action would be refused for, or `None`."""
        if self.over:
            return [GAME_OVER.refusal] * len(actions)
        reasons = self._reasons(actions)
        if self.reuse and not self._refusals_leave_no_trace(actions, reasons):
            self.reuse = False
            reasons = self._reasons(actions)
        return reasons

    def _reasons(self, actions: list[str]) -> list[str | None]:
        probe = self.position.game.prober(self.reuse)
        length = RUN_LENGTH if self.reuse else 1
        reasons: list[str | None] = []

        def next_run(core: Any) -> list[str | None]:
            return probe(core, actions[len(reasons) : len(reasons) + length])

        while len(reasons) < len(actions):
            reasons += self.on_copy(next_run)
        return reasons

    def _refusals_leave_no_trace(self, actions: list[str], reasons: list[str | None]) -> bool:
        """Repeats a sample of the refusals on a fresh copy, which must come out unchanged."""
        refused = [action for action, why in zip(actions, reasons, strict=True) if why is not None]
        # A reason's length is a cheap stand-in for the branch of the game that gave it.
        sorts = {len(why): action for action, why in zip(actions, reasons, strict=True) if why}
        sample = refused[: max(FULL_AUDITS - self.refusals, 0)]
        sample += refused[-self.refusals % AUDIT_STRIDE :: AUDIT_STRIDE]
        sample += [action for sort, action in sorts.items() if sort not in self.audited_sorts]
        self.refusals += len(refused)
        self.audited_sorts.update(sorts)
        probe = self.position.game.prober(reuse=True)

        def audit(core: Any) -> bool:
            before = _state(core)
            again = probe(core, sample)
            return len(again) == len(sample) and None not in again and before == _state(core)

        return not sample or self.on_copy(audit)

    def on_copy(self, experiment: Callable[[Any], T]) -> T:
        while True:
            self.fork = self.fork or self.ways[0](self.position)
            try:
                return self.fork.run(experiment)
            except CannotFork:
                self.fork = None
                del self.ways[0]


def _state(core: Any) -> object:
    """Equal for two moments only if the game is provably the same."""
    try:
        return pickle.dumps(core, pickle.HIGHEST_PROTOCOL)
    except Exception:
        return object()
