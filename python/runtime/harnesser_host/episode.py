"""An episode in progress: real steps, previews, probes and playouts.

What the survey has not settled about a game's habits is kept by the episode that learnt it. An
answer therefore never depends on which host gave it, or on what that host did before.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from .audit import Auditor
from .copies import Copies, Misled
from .crashes import Crash
from .faults import GameFault
from .forks import Position
from .game import Game, Outcome, Setup
from .guesses import NONSENSE, guesses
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
        self.copies = Copies(Position(game, game.observe(), seed, []))
        self.is_over = False
        #: The seed, and every move so far.
        self.route: tuple[int, list[str]] = seed, []
        #: The game after its last step, unless that crashed.
        self.ended: Game | None = None
        #: Whether a copy that has refused an action is still good for the next.
        self.reuse = True
        self.auditor = Auditor()

    @property
    def position(self) -> Position:
        return self.copies.position

    def step(self, action: str) -> Outcome:
        if self.is_over:
            return GAME_OVER
        here, copies = self.position, self.copies
        self.route = here.seed, [*here.history, action]

        def play() -> tuple[Game, Outcome]:
            copies.foresee(action)
            game = here.game
            if copies.shares_state:
                game = game.around(copies.run(lambda core: core))
            here.enter()
            outcome = game.play(action)
            if outcome.view:
                # Now, since the check below may draw on the generators.
                after.append(Position(game, outcome.view, *self.route))
            copies.check_outside()
            return game, outcome

        after: list[Position] = []
        game, outcome = self._trusted(play)
        if outcome.view:
            copies.move_to(after[-1])
        else:
            self.is_over, self.ended = True, None if type(outcome.refusal) is Crash else game
        return outcome

    def preview(self, action: str) -> Outcome:
        def play() -> Outcome:
            outcome = self.copies.run(lambda core: self.position.game.around(core).play(action))
            self.copies.confirm(action if outcome.refusal is None else None, self._accepts)
            return outcome

        return GAME_OVER if self.is_over else self._trusted(play)

    def playout(self, trial: Trial) -> dict[str, Any]:
        def play() -> dict[str, Any]:
            # A spare copy of a game that keeps its position in a global is no spare at all.
            if self.is_over or self.copies.shares_state and not self.reuse:
                return {"branch": None, "rewards": None}
            game, spare = self.position.game, self.copies.spare
            result = self.copies.run(lambda core: Playout(game, core, self.reuse, spare).run(trial))
            self.copies.confirm(None, self._accepts)
            return result

        return self._trusted(play)

    def probe(self, actions: list[str]) -> list[str | None]:
        """For each action the reason it would be refused for, a `Crash`, or `None`."""
        if self.is_over:
            return [GAME_OVER.refusal] * len(actions)
        return self._trusted(lambda: self._probe(actions))

    def _trusted(self, request: Callable[[], T]) -> T:
        """Starts over for as long as the copies turn out to be wrong."""
        while True:
            try:
                self.copies.check_outside()
                return request()
            except Misled:
                continue

    def _probe(self, actions: list[str]) -> list[str | None]:
        reasons = self._reasons(actions)
        self.copies.confirm(
            actions[reasons.index(None)] if None in reasons else None, self._accepts
        )
        if reasons and all(type(why) is Crash for why in reasons):
            self._require_working_step()
        prober = self.position.game.prober(reuse=True)
        if self.reuse and not self.auditor.passes(actions, reasons, prober, self.copies.run):
            self.reuse = False
            return self._probe(actions)
        return reasons

    def _reasons(self, actions: list[str]) -> list[str | None]:
        probe = self.position.game.prober(self.reuse)
        length = RUN_LENGTH if self.reuse else 1
        reasons: list[str | None] = []

        def next_run(core: Any) -> list[str | None]:
            return probe(core, actions[len(reasons) : len(reasons) + length])

        while len(reasons) < len(actions):
            reasons += self.copies.run(next_run)
        return reasons

    def _accepts(self, core: Any, action: str) -> bool:
        return self.position.game.prober(reuse=False)(core, [action]) == [None]

    def _require_working_step(self) -> None:
        """A `step` that never works is no dead end, and no game that refuses by raising."""
        here = self.position
        if here.game.setup.shipped:
            return
        actions = [*guesses(here.view.text), *here.history, *NONSENSE]
        first = self._reasons(actions[:1])[0]
        if type(first) is Crash and all(type(self._reasons([it])[0]) is Crash for it in actions):
            raise GameFault(
                f"`step` raised on every action tried at turn {len(here.history) + 1} with seed "
                f"{here.seed}, such as {actions[0]!r}: {first.error}. "
                'A game refuses an action by setting info["invalid_move"]',
                first.raised,
            )


def _begin(setup: Setup, seed: int) -> tuple[Game, int]:
    """A game, and the seed that it really started from."""
    faults = []
    for spare in range(1 + SPARE_SEEDS if setup.shipped else 1):
        try:
            return setup.begin(seed + 2 * spare), seed + 2 * spare
        except GameFault as fault:
            faults.append(fault)
    raise faults[0]
