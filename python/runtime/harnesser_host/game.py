"""One instance of a game, with its answers checked and its refusals made uniform."""

import copy
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from . import arena, meter, outside, rng_state, trail
from .adapters import adapted
from .arena import Judged, referee
from .crashes import Crash, Manners
from .faults import FAILURES, GameFault, misshapen, raised, summary
from .loading import Factory

if TYPE_CHECKING:
    from .signals import Reference, Step

STEP_SHAPE = "(done, info), where info is a dict"

Prober = Callable[[Any, Iterable[str]], list[str | None]]


@dataclass
class Setup:
    """How to start an episode, and how to read what the game says."""

    factory: Factory
    players: int = 0
    #: One of TextArena's own games, whose bugs the user cannot mend.
    shipped: bool = False
    #: Another package's environment behind one of our adapters, and one that has no mask.
    is_adapter: bool = False
    refuses_nothing: bool = False
    #: It has `legal_actions`, and that labels actions. Otherwise, why that method is of no use.
    lists: bool = False
    teaches: bool = False
    list_flaw: str | None = None
    #: The user's test for a refusal.
    refused: "Callable[[Step], bool] | None" = None
    #: Matches the reasons of refusals that answer a legal move, such as stepping on a mine.
    excused: re.Pattern[str] | None = None
    manners: Manners = field(default_factory=Manners)
    #: The position lies outside the instance, in a global say, so only a replay can be trusted.
    shares_state: bool = False
    #: These four are the survey's, whose `Habits` explains them.
    reference: "Reference | None" = None
    is_forward_only: bool = False
    checks_moves: bool = True
    is_tolerant: bool = False
    #: The last deal is kept, since the same seed is often asked for again.
    deals_slowly: bool = False
    #: The variables outside the instance that may hold a part of the position.
    watched: list[outside.Variable] | None = None
    _last_deal: tuple[int, Any, Any] | None = None

    def construct(self) -> Any:
        try:
            game = adapted(self.factory())
        except FAILURES as error:
            raise raised("constructing it", error) from None
        for method in ("reset", "get_observation", "step"):
            if not callable(getattr(game, method, None)):
                raise GameFault(
                    f"`{type(game).__name__}` has no `{method}` method: "
                    "a game needs reset, get_observation, step and close"
                )
        return game

    def begin(self, seed: int) -> "Game":
        meter.require_time()
        trail.at(seed, [])
        if self._last_deal and self._last_deal[0] == seed:
            rng_state.restore(self._last_deal[2])
            return Game(self, copy.deepcopy(self._last_deal[1]))
        rng_state.seed(seed)
        env = self.construct()
        try:
            env.reset(num_players=self.players, seed=seed)
        except FAILURES as error:
            raise raised(f"`reset(num_players={self.players}, seed={seed})`", error) from None
        if self.deals_slowly:
            self._last_deal = seed, copy.deepcopy(env), rng_state.save()
        return Game(self, env)

    @property
    def needs_detector(self) -> bool:
        return not self.teaches and bool(self.refused or self.reference)

    def answer(self, error: BaseException) -> str | None:
        """What an exception from `step` means: acceptance, a refusal's reason, or a `Crash`."""
        if self.excused and self.excused.search(summary(error)):
            return None
        return self.manners.reason(error)


class View(NamedTuple):
    player: int
    text: str
    #: The game's own list, if it has one. A dict keeps the order, and is quick to search.
    moves: dict[str, None] | None = None


class Outcome(NamedTuple):
    refusal: str | None
    #: What the next player sees; nothing once the episode is over.
    view: View | None


class Game:
    def __init__(self, setup: Setup, env: Any) -> None:
        self.setup = setup
        self.env = env
        self.wrappers, self.core = arena.peel(env)
        #: What the latest step returned beside `done`.
        self.info: dict[str, Any] = {}
        self._closed: list[Any] = []
        self._probers: dict[bool, Prober] = {}

    def around(self, core: Any) -> "Game":
        """The same position, given a copy of the core."""
        return Game(self.setup, arena.rewrap(self.wrappers, core))

    def observe(self) -> View:
        """Call once a position: a game may hand each message over only once."""
        try:
            seen = self.env.get_observation()
            if _is_pair(seen) and isinstance(seen[1], list) and arena.is_env(self.env):
                self.env = arena.as_text(self.env)
                self.wrappers, self.core = arena.peel(self.env)
                seen = seen[0], self.env.observation(*seen)
        except FAILURES as error:
            raise raised("`get_observation`", error) from None
        text = arena.rendered(seen[1]) if _is_pair(seen) else None
        if not (isinstance(text, str) and hasattr(seen[0], "__index__")):
            raise misshapen(self.env.get_observation, "(player number, text)", seen)
        if seen[0] < 0:
            raise misshapen(self.env.get_observation, "a player number from 0 up", seen[0])
        return View(int(seen[0]), text, self.moves())

    def moves(self) -> dict[str, None] | None:
        if not self.setup.lists:
            return None
        try:
            moves = dict.fromkeys(self.core.legal_actions())
        except FAILURES as error:
            raise raised("`legal_actions`", error) from None
        if not all(isinstance(move, str) for move in moves):
            raise misshapen(self.core.legal_actions, "a list of strings", list(moves))
        return moves

    def play(self, action: str) -> Outcome:
        meter.charge()
        referee.reason = None
        trail.attempt(action)
        try:
            result = self.env.step(action)
        except FAILURES as error:
            # The game may be half way through a change, so the episode cannot go on.
            reason, done = referee.reason, True
            if reason is None:
                reason = self.setup.answer(error)
        else:
            reason, done = verdict(self.core, result)
            self.info = result[1] or {}
        trail.advance(action)
        if reason and self.setup.excused and self.setup.excused.search(reason):
            reason = None
        arena.drop_log(self.core)
        try:
            return Outcome(reason, None if done else self.observe())
        except GameFault:
            if self.setup.shipped:
                return Outcome(reason, None)
            raise

    def rewards(self) -> list[float] | None:
        """Call after the last step. A player who is left out gets nothing."""
        try:
            [closed] = self._closed = self._closed or [self.env.close()]
        except FAILURES as error:
            raise raised("`close`", error) from None
        try:
            given, _ = closed
            if given is None:
                return None
            rewards = [float(given.get(player, 0)) for player in range(self.setup.players)]
            if all(map(math.isfinite, rewards)):
                return rewards
        except (TypeError, ValueError, AttributeError):
            pass
        if self.setup.shipped:
            return None
        raise misshapen(self.env.close, "({player: reward} or None, info)", closed)

    def prober(self, reuse: bool) -> Prober:
        """A function that tries actions on a copy of the core until the copy is spoilt.

        It gives the reason for each refusal, a `Crash`, or `None` for an accepted action. Unless
        `reuse` is set, any action spoils the copy. This loop limits the speed of a whole synthesis.
        """
        if reuse in self._probers:
            return self._probers[reuse]
        formatters, excused = arena.formatters(self.wrappers), self.setup.excused
        charge, answer = meter.charge, self.setup.answer

        def probe(core: Any, actions: Iterable[str]) -> list[str | None]:
            reasons: list[str | None] = []
            step, note, memory, mark = core.step, trail.ACTION.pack_into, trail.memory, trail.MARK
            referee.probing = referee.judging = True
            try:
                for action in actions:
                    charge()
                    # `trail.attempt`, without the cost of a call.
                    note(memory, 0, mark + action.encode("utf-8", "replace"))
                    for formatter in formatters:
                        action = formatter(action)
                    referee.reason = None
                    try:
                        reason, spoilt = verdict(core, step(action))
                    except Judged:
                        reason, spoilt = referee.reason, False
                    except FAILURES as error:
                        reason = answer(error)
                        spoilt = isinstance(reason, Crash)
                    if excused and reason and excused.search(reason):
                        reason = None
                    reasons.append(reason)
                    if reason is None or spoilt or not reuse:
                        break
            finally:
                referee.probing = referee.judging = False
                trail.idle()
            return reasons

        return self._probers.setdefault(reuse, probe)


def _is_pair(value: object) -> bool:
    return isinstance(value, (tuple, list)) and len(value) == 2


def verdict(core: Any, result: Any) -> tuple[str | None, bool]:
    """The reason if the step was refused, and whether the game is over."""
    try:
        done, info = result
        reason = None if info is None else info.get("invalid_move")
    except (TypeError, ValueError, AttributeError):
        raise misshapen(core.step, STEP_SHAPE, result) from None
    if reason is None or reason is False:
        return referee.reason, bool(done)
    return "Invalid move." if reason is True else str(arena.rendered(reason)), bool(done)
