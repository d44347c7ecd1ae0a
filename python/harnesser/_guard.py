"""A wrapper that keeps illegal moves from reaching a game."""

import random
from typing import Any

from ._errors import UsageError
from ._harness import HarnessLike, as_harness, as_text
from ._request import require_counts, require_fallback

QUOTED_CHARACTERS = 80


class Guard:
    """An environment that is only ever sent moves which the harness accepts.

    `step` finds the move in whatever an agent says, and passes on that move alone. If it is
    illegal, the game hears nothing: `step` returns `(False, {"invalid_move": reason})`, and the
    same player's next observation ends with a warning. All other attributes are the environment's.

    The guard is as right as its harness, so use one that is `exact`.

    Args:
        env: A TextArena environment, or any game with its four methods.
        harness: A `Harness`, a `Run`, or the path of a harness file.
        tries: At this many illegal moves in one turn, the harness moves instead, and
            `info["guard_played"]` gives that move.
        fallback: It is a `"random"` legal one, or with `"policy"` the harness's own choice.
        seed: Fixes those moves.

    Attributes:
        blocked: How many replies were kept from the game.
        illegal: Those of them that made an illegal move.
        no_move: Those that made none.
        fallbacks: How many moves the harness made.
    """

    def __init__(
        self,
        env: Any,
        harness: HarnessLike,
        *,
        tries: int = 3,
        fallback: str = "random",
        seed: int | None = None,
    ) -> None:
        if isinstance(env, type) or not hasattr(env, "step"):
            raise UsageError(f"a guard wraps a game that is already built, not {env!r:.80}")
        require_counts(1, tries=tries)
        require_fallback(fallback)
        self.env = env
        self.blocked = self.illegal = self.no_move = self.fallbacks = 0
        self._harness, self._tries, self._fallback = as_harness(harness), tries, fallback
        self._harness._worker()
        # TextArena deals from the global stream, which a guard must not disturb.
        self._random = random.Random(seed)
        #: This turn's player and observation, and why each move so far was blocked.
        self._seen: tuple[int, str] | None = None
        self._refusals: list[str] = []

    def reset(self, *args: Any, **kwargs: Any) -> Any:
        """Starts a new episode, as the environment's own `reset` does."""
        self._forget()
        return self.env.reset(*args, **kwargs)

    def get_observation(self) -> tuple[int, str]:
        """The player to move and what they see, with a warning for each move blocked this turn."""
        player, board = self._look()
        return player, board + "".join(f"\n[GAME] {why} Try again." for why in self._refusals)

    def step(self, action: str) -> tuple[bool, dict[str, Any]]:
        """Plays the move in `action` if it is legal.

        Raises:
            HarnessError: The harness cannot read the observation, as when it was written for
                another game; or the tries ran out, and it has no move that it accepts itself.
        """
        (_, board), seed = self._look(), self._random.getrandbits(64)
        worker = self._harness._worker()
        move, is_legal, reason = worker.read_move(board, as_text(action, "an action"))
        if move is not None and is_legal:
            return self._play(move)
        self.blocked += 1
        self.illegal += move is not None
        self.no_move += move is None
        if len(self._refusals) + 1 < self._tries:
            # Quoted, so that no reader of the history takes it for a move that was played.
            quoted = " ".join((move or "").split())[:QUOTED_CHARACTERS]
            why = f'"{quoted}" is not a legal move{reason and ": "}{reason}.'
            why = why if move else "Your reply named no move."
            self._refusals.append(why)
            return False, {"invalid_move": why}
        move = worker.fallback(board, self._fallback, seed)
        self.fallbacks += 1
        done, info = self._play(move)
        return done, {**(info or {}), "guard_played": move}

    def _look(self) -> tuple[int, str]:
        """Asks once a turn, since a game may hand each message over only once."""
        if self._seen is None:
            player, board = self.env.get_observation()
            self._seen = player, as_text(board)
        return self._seen

    def _play(self, move: str) -> tuple[bool, dict[str, Any]]:
        self._forget()
        done, info = self.env.step(move)
        return done, info

    def _forget(self) -> None:
        self._seen, self._refusals = None, []

    def __getattr__(self, name: str) -> Any:
        # `copy` and `pickle` look for their hooks on a guard that has no `env` yet.
        if name == "env" or name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.env, name)

    def __repr__(self) -> str:
        return f"<Guard of {getattr(self.env, 'env_id', type(self.env).__name__)}>"
