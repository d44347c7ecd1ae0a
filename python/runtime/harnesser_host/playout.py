"""Random play to the end of a game, on a copy. It stays in the host, as it is all small steps."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from . import arena, meter, rng_state, trail
from .arena import Judged, referee
from .faults import FAILURES
from .game import Game, verdict
from .signals import Detector


@dataclass
class Trial:
    """As the engine's `Trial`."""

    line: list[str]
    tried: list[str]
    actions: list[str]
    depth: int
    seed: int


class Playout:
    def __init__(
        self, core: Any, game: Game, reuse: bool, spare: Callable[[Any], Any], texts: dict[int, str]
    ) -> None:
        #: Copies a core.
        self.spare = spare
        self.game, self.setup, self.formatters = game, game.setup, arena.formatters(game.wrappers)
        self.core, self.reuse, self.is_over, self.texts = core, reuse, False, dict(texts)

    def run(self, trial: Trial) -> dict[str, Any]:
        rng_state.seed(trial.seed)
        order = random.Random(trial.seed + 1)
        if self.setup.is_adapter:
            self.core.reseed(trial.seed)
        branch, referee.probing = None, not self.setup.needs_detector
        try:
            may_branch = all(not self.is_over and self.play([action]) for action in trial.line)
            for _ in range(trial.depth):
                if self.is_over:
                    break
                actions = _shuffled(self._listed() or trial.actions, order)
                if may_branch:
                    player = self.core.get_observation()[0]
                    action = self.play(each for each in actions if each not in trial.tried)
                    branch, may_branch = action and (int(player), action), False
                else:
                    action = self.play(actions)
                if action is None:
                    break
        finally:
            referee.probing = False
            trail.idle()
        rewards = Game(self.setup, self.core).rewards() if self.is_over else None
        return {"branch": branch, "rewards": rewards}

    def play(self, actions: Iterable[str]) -> str | None:
        """Plays the first of `actions` that the game accepts, and returns it."""
        if self.setup.teaches:
            actions = filter(set(self._listed()).__contains__, actions)
        elif self.setup.needs_detector:
            return self._play_on_spares(actions)
        # TextArena's own games are stopped at the moment of refusal, and so need no spare.
        setup = self.setup
        is_safe = setup.teaches or setup.refuses_nothing or setup.shipped and self.reuse
        spare = None if is_safe else self.spare(self.core)
        for action in actions:
            meter.charge()
            sent, referee.reason = action, None
            trail.attempt(action)
            for formatter in self.formatters:
                sent = formatter(sent)
            try:
                reason, is_over = verdict(self.core, self.core.step(sent))
            except Judged:
                reason, is_over = "", False
            except FAILURES:
                reason, is_over = "", True
            if reason is None:
                self.is_over = is_over
                trail.advance(action)
                return action
            if is_over or not self.reuse:
                if spare is None:
                    return None
                self.core = self.spare(spare)
        return None

    def _listed(self) -> list[str]:
        return list(Game(self.setup, self.core).moves() or ())

    def _play_on_spares(self, actions: Iterable[str]) -> str | None:
        if self.spare(self.core) is None:
            return None
        game = self.game.around(self.core)
        view = game.observe()
        self.texts[view.player] = view.text
        detector = Detector(game, view, self.texts, lambda trial: trial(self.spare(self.core)))
        for action in actions:
            copy = game.around(self.spare(self.core))
            outcome = detector.play(copy, action)
            if outcome.refusal is None:
                self.core, self.is_over = copy.core, outcome.view is None
                return action
        return None


def _shuffled(actions: list[str], order: random.Random) -> Iterator[str]:
    """Shuffles only as far as is read, since one of the first few is mostly legal."""
    left = list(actions)
    while left:
        index = int(order.random() * len(left))
        left[index], left[-1] = left[-1], left[index]
        yield left.pop()
