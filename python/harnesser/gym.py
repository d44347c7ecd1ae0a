"""A text game as a Gymnasium environment whose actions are numbered and masked by a harness."""

import random
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import gymnasium
import numpy

from ._errors import HarnessError, UsageError
from ._games import make
from ._harness import HarnessLike, as_harness, as_text

#: A game that ends this often before the agent's first turn never gives it one.
MOST_DEALS = 100


class AnyText(gymnasium.spaces.Space[str]):  # type: ignore[misc]
    """Gymnasium's own `Text` needs every character to be known beforehand."""

    def contains(self, x: object) -> bool:
        return isinstance(x, str)

    def sample(self, mask: None = None, probability: None = None) -> str:
        return ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyText)


class MaskedEnv(gymnasium.Env[str, int]):  # type: ignore[misc]
    """One seat of a game. An observation is the player's text, and an action is a number.

    The reward is the game's own, at the end. An action that the mask rules out never reaches the
    game: nothing changes, and `info["invalid_move"]` says why.

    Args:
        game: Anything that `harnesser.make` takes.
        harness: A `Harness`, a `Run`, or the path of a harness file.
        actions: The actions to number, by default the harness's `all_actions()`.
        seat: The player that the agent is.
        opponent: A function from an observation to an action, for the other seats. By default
            they play random legal moves.
        players: How many there are, if the game has no `num_players`.
        options: Arguments for the game's constructor.

    Attributes:
        actions: The text of each action, by number. It is fixed by the harness file.
    """

    def __init__(
        self,
        game: object,
        harness: HarnessLike,
        *,
        actions: Iterable[str] | None = None,
        seat: int = 0,
        opponent: Callable[[str], str] | None = None,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        self.game, self.harness = make(game, **options or {}), as_harness(harness)
        given = self.harness._worker().all_actions() if actions is None else actions
        self.actions = list(dict.fromkeys(as_text(it, "an action") for it in given))
        if not self.actions:
            raise UsageError("this harness has no fixed list of actions: pass one as `actions`")
        self.players = players or getattr(self.game, "num_players", None)
        if not self.players:
            raise UsageError("the game does not say how many play it: pass `players`")
        if seat not in range(self.players):
            raise UsageError(f"`seat` must be from 0 to {self.players - 1}, not {seat!r}")
        self.seat, self.opponent = seat, opponent or self._at_random
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = AnyText()
        self._board, self._mask = "", numpy.zeros(len(self.actions), bool)

    def action_masks(self) -> Any:
        """Whether each action is legal now, as sb3-contrib's `MaskablePPO` asks for it."""
        return self._mask.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(MOST_DEALS):
            deal = int(self.np_random.integers(2**31))
            self._random = random.Random(deal)
            self.game.reset(num_players=self.players, seed=deal)
            if not self._await_turn():
                return self._board, self._info()
        raise UsageError(f"seat {self.seat} had no turn in {MOST_DEALS} games")

    def step(self, action: int) -> tuple[str, float, bool, bool, dict[str, Any]]:
        if not self._mask.any():
            raise gymnasium.error.ResetNeeded("no game is in progress: call `reset`")
        if not self.action_space.contains(action):
            raise UsageError(f"an action is from 0 to {len(self.actions) - 1}, not {action!r}")
        if not self._mask[action]:
            why = self.harness.why_illegal(self._board, self.actions[action])
            return self._board, 0.0, False, False, self._info() | {"invalid_move": why}
        if not (self.game.step(self.actions[action])[0] or self._await_turn()):
            return self._board, 0.0, False, False, self._info()
        self._mask[:] = False
        rewards = self.game.close()[0] or {}
        return self._board, float(rewards.get(self.seat, 0)), True, False, self._info()

    def _await_turn(self) -> bool:
        """Lets the other seats play, and says whether that has ended the game."""
        player, board = self.game.get_observation()
        while player != self.seat:
            if self.game.step(self.opponent(board))[0]:
                return True
            player, board = self.game.get_observation()
        self._board = as_text(board)
        self._mask[:] = self.harness._worker().are_legal(board, self.actions)
        if not self._mask.any():
            raise HarnessError("the harness allows none of the numbered actions in this position")
        return False

    def _at_random(self, board: str) -> str:
        return self.harness._worker().fallback(board, "random", self._random.getrandbits(64))

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._mask.astype(numpy.int8)}
