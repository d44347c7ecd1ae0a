"""Games to play in Python, behind TextArena's four methods."""

import copy
import importlib
import os
import secrets
from collections.abc import Mapping
from typing import Any

from . import _adapters, _native
from ._errors import UsageError


class BuiltInGame:
    """A built-in game. `copy.deepcopy` forks it at its present position."""

    def __init__(self, name: str, /, **options: object) -> None:
        self._simulator = _native.Simulator(name, spell_options(options))
        self.name = self._simulator.name
        self.num_players = self._simulator.players
        self.options: Mapping[str, object] = options

    def reset(self, num_players: int | None = None, seed: int | None = None) -> None:
        """Starts a new episode."""
        if num_players not in (None, self.num_players):
            players = "1 player" if self.num_players == 1 else f"{self.num_players} players"
            raise UsageError(f"{self.name} is for {players}, not {num_players}")
        self._simulator.reset(secrets.randbits(64) if seed is None else seed % 2**64)

    def get_observation(self) -> tuple[int, str]:
        """The player to move, and all that they have been told."""
        return self._simulator.observe()

    def legal_actions(self) -> list[str]:
        """Each legal move once, which the text does not list. Empty once the game is over."""
        return self._simulator.legal_actions()

    def step(self, action: str) -> tuple[bool, dict[str, str]]:
        """Plays `action`. If it is refused, `info["invalid_move"]` gives the reason."""
        done, refusal = self._simulator.step(action)
        return done, {} if refusal is None else {"invalid_move": refusal}

    def close(self) -> tuple[dict[int, float] | None, dict[int, dict[str, Any]]]:
        """Each player's reward once the game is over, and whether they lost by invalid moves."""
        rewards, forfeiter = self._simulator.outcome()
        info = {player: {"invalid_move": player == forfeiter} for player in range(self.num_players)}
        return None if rewards is None else dict(enumerate(rewards)), info

    def __deepcopy__(self, memo: object) -> "BuiltInGame":
        twin = copy.copy(self)
        twin._simulator = self._simulator.fork()
        return twin

    def __repr__(self) -> str:
        return f"<BuiltInGame {self.name}>"


def make(game: object, /, **options: object) -> Any:
    """A game as the text that its harness is learned on, with the four methods.

    It has `legal_actions()` too if the game has a list or a mask.

    Args:
        game: Anything that `synthesize` takes, but a log. An object that is already built is the
            one that gets played.
        options: Arguments for the game's constructor.
    """
    try:
        if isinstance(game, str | os.PathLike):
            return _adapters.adapted(_by_name(os.fspath(game).strip(), options))
        if not (_adapters.is_foreign(game) or hasattr(game, "step") and not isinstance(game, type)):
            if not callable(game):
                raise UsageError(f"a game is a name, a class or an instance, not {game!r:.80}")
            game = game(**options)
        elif options:
            raise UsageError("options are for a game's constructor, and this game is already built")
        return _adapters.adapted(game)
    except _adapters.Unsupported as error:
        raise UsageError(f"{game}: {error}") from None


def _by_name(name: str, options: dict[str, object]) -> Any:
    if adapter := _adapters.by_name(name, options):
        return adapter
    if file := _native.game_file(name):
        return _adapters.from_file(*file)(**options)
    if "-v" not in name.lower():
        return BuiltInGame(name, **options)
    try:
        registration = importlib.import_module("textarena.envs.registration")
    except ImportError as error:
        raise UsageError(f"{name} needs `pip install 'harnesser[textarena]'`: {error}") from None
    known = {id.lower(): id for id in registration.ENV_REGISTRY}
    id = known.get(name.lower().removeprefix("textarena:"))
    return registration.make(id, **options) if id else BuiltInGame(name, **options)


def games() -> list[str]:
    """The names of the built-in games."""
    return _native.game_names()


def spell_options(options: Mapping[str, object]) -> list[tuple[str, str]]:
    """A built-in game's options as they are typed on the command line."""

    def spell(value: object) -> str:
        return ",".join(map(spell, value)) if isinstance(value, list | tuple) else str(value)

    return [(key, spell(value)) for key, value in options.items()]
