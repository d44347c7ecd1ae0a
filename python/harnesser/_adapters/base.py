"""What all adapters share: named actions, refusals, rewards and copying."""

import copy
import difflib
import importlib
import sys
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NoReturn

#: With more actions than this, the instructions show one and not all.
MOST_SHOWN = 12
#: How the names of an environment's descriptions end, and those of the toy games' tables.
FIXED = ("action_space", "observation_space", "action_spaces", "observation_spaces", "spec")
TOY_TABLES = ("P", "initial_state_distrib")


class Unsupported(Exception):
    """The name is unknown, the package is missing, or the environment has no view as text."""


class Adapter:
    """Another package's environment behind the four methods. `copy.deepcopy` forks it.

    Attributes:
        env: The package's own object.
    """

    #: The module, and the classes in it whose instances this adapter takes.
    PACKAGE: ClassVar[str]
    CLASSES: ClassVar[tuple[str, ...]]
    INSTALL: ClassVar[str]

    num_players = 1
    has_list = False

    @property
    def refuses_nothing(self) -> bool:
        """Whether every action that has a name is legal."""
        return not self.has_list

    def __init__(self, env: Any) -> None:
        self.env = env
        self._player, self._text, self._is_over = 0, "", False
        #: By name, what the environment takes for each action that may be played now.
        self._actions: dict[str, Any] = {}
        self._rewards: list[float] = []

    @classmethod
    def takes(cls, env: object) -> bool:
        package = sys.modules.get(cls.PACKAGE)
        return any(isinstance(env, getattr(package, name, ())) for name in cls.CLASSES)

    @classmethod
    def package(cls) -> Any:
        try:
            return importlib.import_module(cls.PACKAGE)
        except ImportError as error:
            raise Unsupported(
                f"{sys.executable} cannot import {cls.PACKAGE} ({error}): `{cls.INSTALL}`"
            ) from None

    @classmethod
    def build(cls, name: str, options: dict[str, Any]) -> Any:
        """The package's environment of this name."""
        raise NotImplementedError

    def _begin(self, seed: int | None) -> None:
        raise NotImplementedError

    def _play(self, action: Any) -> dict[str, Any]:
        """Plays one of `_actions`, and returns the step's `info`."""
        raise NotImplementedError

    def reseed(self, seed: int) -> None:
        """Gives the rest of the episode other luck, so that a search cannot foresee it."""

    def reset(self, num_players: int | None = None, seed: int | None = None) -> None:
        """Starts a new episode."""
        if num_players not in (None, self.num_players):
            raise Unsupported(f"its number of players is {self.num_players}, not {num_players}")
        self._is_over, self._rewards = False, [0.0] * self.num_players
        self._begin(seed)

    def get_observation(self) -> tuple[int, str]:
        """The player to move, and what they see."""
        return self._player, self._text

    @property
    def action_names(self) -> list[str]:
        """What `step` may be given now. It is empty where actions are free text."""
        return list(self._actions)

    @property
    def legal_actions(self) -> Callable[[], list[str]]:
        """The name of each legal action. Only an environment with a list or a mask has it."""
        if not self.has_list:
            raise AttributeError("the environment has no list or mask of its legal actions")
        return lambda: [] if self._is_over else self.action_names

    def step(self, action: str) -> tuple[bool, dict[str, Any]]:
        """Plays the action of this name. If it is refused, `info["invalid_move"]` says so."""
        if self._is_over:
            return True, {"invalid_move": "The game is over."}
        info = self._send(action)
        return self._is_over, info

    def _send(self, action: str) -> dict[str, Any]:
        if action.strip() not in self._actions:
            return {"invalid_move": "That is not a legal action."}
        return self._play(self._actions[action.strip()])

    def close(self) -> tuple[dict[int, float] | None, dict[str, Any]]:
        """Each player's total reward, once the episode is over."""
        return dict(enumerate(self._rewards)) if self._is_over else None, {}

    def shared_parts(self) -> list[object]:
        """What play never changes, and is slow or impossible to copy."""
        parts = []
        for layer in self._layers():
            is_toy = type(layer).__module__.startswith("gymnasium.envs.toy_text")
            for name, part in vars(layer).items():
                is_window = type(part).__module__.startswith("pygame")
                if is_window or name.endswith(FIXED) or is_toy and name in TOY_TABLES:
                    parts.append(part)
        return parts

    def _layers(self) -> list[Any]:
        layers: list[Any] = [self]
        while hasattr(layer := vars(layers[-1]).get("env"), "step"):
            layers.append(layer)
        return layers

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        # Many environments would be built anew from their arguments, and so lose the position.
        layers = self._layers()
        memo.update({id(part): part for part in self.shared_parts()})
        twins = [memo.setdefault(id(it), object.__new__(type(it))) for it in layers]
        for layer, twin in zip(layers, twins, strict=True):
            vars(twin).update(copy.deepcopy(vars(layer), memo))
        return twins[0]

    def __repr__(self) -> str:
        return f"<{type(self).__name__} game {self.env}>"


def unknown(name: str, known: Iterable[str]) -> NoReturn:
    nearest = difflib.get_close_matches(name, known, n=1)
    advice = f": did you mean `{nearest[0]}`?" if nearest else ""
    raise Unsupported(f"the package has no game `{name}`{advice}")


def instruction(names: list[str]) -> str:
    """Tells a player how actions are written, without saying which are legal."""
    if all(name.lstrip("-").isdigit() for name in names):
        return f'Reply with a number from {names[0]} to {names[-1]}, such as "{names[0]}".'
    if len(names) > MOST_SHOWN:
        return f'Reply with the name of an action, such as "{names[0]}".'
    return "Reply with one of: " + ", ".join(f'"{name}"' for name in names) + "."
