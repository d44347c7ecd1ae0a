"""An episode in progress: real steps, previews, probes and playouts.

All that is learnt about a game's habits is kept by the episode that learnt it. An answer therefore
never depends on which host gave it, or on what that host did before.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from . import crashes, luck
from .audit import Auditor
from .faults import GameFault
from .forks import WAYS, CannotFork, Fork, Position, Replayed
from .game import Crash, Game, Outcome, Setup
from .playout import Playout, Trial

T = TypeVar("T")

GAME_OVER = Outcome("The game is over.", None)
#: The most probes put to one copy.
RUN_LENGTH = 512
#: A few of TextArena's games fail to reset on rare seeds.
SPARE_SEEDS = 3


class Episode:
    def __init__(self, setup: Setup, seed: int) -> None:
        game, seed = _begin(setup, seed)
        self.position = Position(game, game.observe(), seed, [])
        #: The game after its last step.
        self.ended: Game | None = None
        self.shares_state = setup.shares_state
        self.copies_checked = setup.shipped or setup.shares_state
        self.ways: list[type[Fork]] = [Replayed] if setup.shares_state else list(WAYS)
        self.fork: Fork | None = None
        #: Whether a copy that has refused an action is still good for the next.
        self.reuse = True
        self.auditor = Auditor()

    def step(self, action: str) -> Outcome:
        if self.ended:
            return GAME_OVER
        here = self.position
        game = here.game
        if self.shares_state:
            game = here.game.around(self.on_copy(lambda core: core))
        luck.restore(here.luck)
        outcome = game.play(action)
        self.fork = None
        if outcome.view:
            self.position = Position(game, outcome.view, here.seed, [*here.history, action])
        else:
            self.ended = game
        return outcome

    def preview(self, action: str) -> Outcome:
        if self.ended:
            return GAME_OVER
        outcome = self.on_copy(lambda core: self.position.game.around(core).play(action))
        leaked = outcome.refusal is None and self._copies_leak(action)
        return self.preview(action) if leaked else outcome

    def playout(self, trial: Trial) -> dict[str, Any]:
        # A spare copy of a game that keeps its position in a global is no spare at all.
        if self.ended or self.shares_state and not self.reuse:
            return {"branch": None, "rewards": None}
        return self.on_copy(lambda core: Playout(self.position.game, core, self.reuse).run(trial))

    def probe(self, actions: list[str]) -> list[str | None]:
        """The reason each action would be refused for, or `None`."""
        if self.ended:
            return [GAME_OVER.refusal] * len(actions)
        reasons = self._reasons(actions)
        if None in reasons and self._copies_leak(actions[reasons.index(None)]):
            return self.probe(actions)
        if reasons and all(isinstance(why, Crash) for why in reasons) and self._crashes_are_news:
            crashes.require_working_step(self.position, self.on_copy)
        prober = self.position.game.prober(reuse=True)
        if self.reuse and not self.auditor.passes(actions, reasons, prober, self.on_copy):
            self.reuse = False
            return self.probe(actions)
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

    @cached_property
    def _crashes_are_news(self) -> bool:
        """Whether this is a user's game that began by refusing nonsense without raising."""
        setup = self.position.game.setup
        if setup.shipped:
            return False
        opening = Episode(setup, self.position.seed)
        return crashes.crash(opening.position, opening.on_copy, crashes.NONSENSE) is None

    def _copies_leak(self, accepted: str) -> bool:
        """Whether playing on a copy has moved the original, judged once an episode."""
        if self.copies_checked:
            return False
        self.copies_checked = True
        if self._reasons([accepted]) == [None]:
            return False
        self.shares_state, self.ways, self.fork = True, [Replayed], None
        return True

    def on_copy(self, experiment: Callable[[Any], T]) -> T:
        while True:
            self.fork = self.fork or self.ways[0](self.position)
            try:
                return self.fork.run(experiment)
            except CannotFork:
                self.fork = None
                del self.ways[0]
                if not self.ways:
                    raise GameFault(
                        "its position is kept outside the instance, in a global or a class "
                        "attribute, and `reset` with the same seed does not bring it back"
                    ) from None


def _begin(setup: Setup, seed: int) -> tuple[Game, int]:
    """A game, and the seed that it really started from."""
    faults = []
    for spare in range(1 + SPARE_SEEDS if setup.shipped else 1):
        try:
            return setup.begin(seed + 2 * spare), seed + 2 * spare
        except GameFault as fault:
            faults.append(fault)
    raise faults[0]
