"""An episode in progress: real steps, previews, probes and playouts.

What the survey has not settled about a game's habits is kept by the episode that learnt it. An
answer therefore never depends on which host gave it, or on what that host did before.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from . import listing
from .audit import Auditor
from .copies import Copies, Misled
from .crashes import Crash
from .faults import GameFault
from .forks import Fork, Position
from .game import Game, Outcome, Setup
from .guesses import NONSENSE, guesses
from .playout import Playout, Trial
from .signals import Detector

T = TypeVar("T")

GAME_OVER = Outcome("The game is over.", None)
#: The most probes put to one copy.
RUN_LENGTH = 512
#: So few probes are not worth starting the audits for.
FEW = 4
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
        self.auditor = Auditor(is_well_known=setup.shipped)
        #: What each player saw last.
        self.texts = {self.position.view.player: self.position.view.text}
        self._detector: tuple[Fork | None, Detector] | None = None

    @property
    def position(self) -> Position:
        return self.copies.position

    @property
    def game(self) -> Game:
        return self.position.game

    def step(self, action: str) -> Outcome:
        if outcome := self._without_playing(action):
            return outcome
        here, copies = self.position, self.copies
        self.route = here.seed, [*here.history, action]

        def play() -> tuple[Game, Outcome]:
            copies.foresee(action)
            game, player = here.game, self._player()
            if copies.shares_state:
                game = game.around(copies.run(lambda core: core))
            here.enter()
            outcome = player(game, action)
            if outcome.view:
                # Now, since the check below may draw on the generators.
                after.append(Position(game, outcome.view, *self.route))
            copies.check_outside()
            return game, outcome

        after: list[Position] = []
        game, outcome = self._trusted(play)
        if outcome.refusal and here.game.setup.teaches and action in (here.view.moves or ()):
            raise GameFault(
                f"`legal_actions()` lists {action!r}, which `step` refuses ({outcome.refusal}) at "
                f"turn {len(here.history) + 1} with seed {here.seed}: mend the list, or pass "
                "--black-box to learn from `step` alone"
            )
        self._detector = None
        if outcome.view:
            self.texts[outcome.view.player] = outcome.view.text
            copies.move_to(after[-1])
        else:
            self.is_over, self.ended = True, None if type(outcome.refusal) is Crash else game
        return outcome

    def preview(self, action: str) -> Outcome:
        def play() -> Outcome:
            player = self._player()
            outcome = self.copies.run(lambda core: player(self.game.around(core), action))
            self.copies.confirm(action if outcome.refusal is None else None, self._accepts)
            return outcome

        return self._without_playing(action) or self._trusted(play)

    def _without_playing(self, action: str) -> Outcome | None:
        """The refusal of an action that `step` cannot be trusted with."""
        setup, view = self.game.setup, self.position.view
        if self.is_over:
            return GAME_OVER
        is_withheld = setup.teaches and not setup.checks_moves and action not in (view.moves or ())
        return Outcome(listing.UNLISTED, view) if is_withheld else None

    def _player(self) -> Callable[[Game, str], Outcome]:
        """Plays an action from this position, and tells a refusal by whatever signal there is."""
        if not self.game.setup.needs_detector:
            return Game.play
        # What nonsense did to a copy is void once that way of copying has been given up.
        if not self._detector or self._detector[0] is not self.copies.fork:
            detector = Detector(self.game, self.position.view, self.texts, self.copies.run)
            self._detector = self.copies.fork, detector
        return self._detector[1].play

    def playout(self, trial: Trial) -> dict[str, Any]:
        def play() -> dict[str, Any]:
            # A spare copy of a game that keeps its position in a global is no spare at all.
            if self.is_over or self.copies.shares_state and not self.reuse:
                return {"branch": None, "rewards": None}
            start = self.game, self.reuse, self.copies.spare, self.texts
            result = self.copies.run(lambda core: Playout(core, *start).run(trial))
            self.copies.confirm(None, self._accepts)
            return result

        return self._trusted(play)

    def probe(self, actions: list[str]) -> list[str | None]:
        """For each action the reason it would be refused for, a `Crash`, or `None`."""
        if self.is_over:
            return [GAME_OVER.refusal] * len(actions)
        setup = self.game.setup
        # An adapter with no mask takes each action that it has a name for.
        moves = self.game.core.action_names if setup.refuses_nothing else None
        moves = self.position.view.moves if setup.teaches else moves or None
        if moves is None:
            return self.ask_step(actions)
        names = [action.strip() for action in actions] if setup.is_adapter else actions
        reasons = {name: None if name in moves else listing.UNLISTED for name in names}
        unsure = []
        if setup.is_tolerant:
            respellings = listing.Respellings(moves)
            unsure = [name for name in reasons if name not in moves and name in respellings]
        elif setup.needs_detector:
            unsure = [name for name in reasons if name in moves]
        answers = reasons | dict(zip(unsure, self.ask_step(unsure), strict=True))
        return [answers[name] for name in names]

    def ask_step(self, actions: list[str]) -> list[str | None]:
        """As `probe`, with no help from a list."""
        return self._trusted(lambda: self._probe(actions)) if actions else []

    def _trusted(self, request: Callable[[], T]) -> T:
        """Starts over for as long as the copies turn out to be wrong."""
        while True:
            try:
                self.copies.check_outside()
                return request()
            except Misled:
                continue

    def _probe(self, actions: list[str]) -> list[str | None]:
        # A copy for each action takes fewer calls than the audits that sharing one would start.
        reuse = self.reuse and (len(actions) > FEW or self.auditor.refusals > 0)
        reasons = self._reasons(actions, reuse)
        self.copies.confirm(
            actions[reasons.index(None)] if None in reasons else None, self._accepts
        )
        if reasons and all(type(why) is Crash for why in reasons):
            self._require_working_step()
        if self.game.setup.needs_detector or not reuse:
            return reasons
        prober = self.position.game.prober(reuse=True)
        if not self.auditor.passes(actions, reasons, prober, self.copies.run):
            self.reuse = False
            return self._probe(actions)
        return reasons

    def _reasons(self, actions: list[str], reuse: bool = False) -> list[str | None]:
        if self.game.setup.needs_detector:
            player = self._player()
            trials = (partial(self._refusal, player, action) for action in actions)
            return [self.copies.run(trial) for trial in trials]
        probe = self.position.game.prober(reuse)
        length = RUN_LENGTH if reuse else 1
        reasons: list[str | None] = []

        def next_run(core: Any) -> list[str | None]:
            return probe(core, actions[len(reasons) : len(reasons) + length])

        while len(reasons) < len(actions):
            reasons += self.copies.run(next_run)
        return reasons

    def _refusal(
        self, player: Callable[[Game, str], Outcome], action: str, core: Any
    ) -> str | None:
        return player(self.game.around(core), action).refusal

    def _accepts(self, core: Any, action: str) -> bool:
        return self.position.game.prober(reuse=False)(core, [action]) == [None]

    def _require_working_step(self) -> None:
        """A `step` that never works is no dead end, and no game that refuses by raising."""
        here = self.position
        if here.game.setup.shipped or here.game.setup.teaches:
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
