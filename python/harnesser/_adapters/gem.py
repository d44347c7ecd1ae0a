"""GEM, the General Experience Maker."""

import importlib
import pickle
import sys
from typing import Any

from .base import Adapter, unknown

#: The one attribute that an illegal move changes.
TURN_COUNTER = "turn_count"


class Penalty:
    """Stands in for one of GEM's named rewards, and counts how often a game gives it.

    GEM has no flag, and an illegal move pays the same 0 as a legal one. Only the name differs.
    """

    given = 0

    def __init__(self, reward: float) -> None:
        self.reward = reward

    def __get__(self, *_: object) -> float:
        Penalty.given += 1
        return self.reward


class Gem(Adapter):
    PACKAGE, CLASSES = "gem", ("Env",)
    INSTALL = "pip install --ignore-requires-python 'harnesser[gem]'"
    refuses_nothing = False

    @classmethod
    def build(cls, name: str, options: dict[str, Any]) -> Any:
        gem = cls.package()
        known = importlib.import_module("gem.envs.registration").ENV_REGISTRY
        for whole_name in (name, f"game:{name}"):
            if whole_name in known:
                return gem.make(whole_name, **options)
        unknown(name, known)

    def __init__(self, env: Any) -> None:
        super().__init__(env)
        rewards = importlib.import_module("gem.utils.constants").LanguageGameReward
        for name in ("invalid_action_reward", "format_error_reward"):
            setattr(rewards, name, Penalty(getattr(rewards, name)))
        modules = (sys.modules.get(kind.__module__) for kind in type(env.unwrapped).__mro__)
        self._names_rewards = any(hasattr(module, rewards.__name__) for module in modules)
        self.reset(seed=0)

    def _begin(self, seed: int | None) -> None:
        self._text = ""
        self._tell(*self.env.reset(seed=seed))

    def _send(self, action: str) -> dict[str, Any]:
        penalties, before = Penalty.given, self._position()
        said, reward, terminated, truncated, info = self.env.step(action)
        self._tell(said, info)
        self._rewards[0] += float(reward)
        self._is_over = bool(terminated or truncated)
        is_decided = terminated and not truncated and reward >= 0
        is_idle = not is_decided and before is not None and before == self._position()
        is_refused = Penalty.given > penalties or is_idle
        return {"reward": reward, "invalid_move": said} if is_refused else {"reward": reward}

    def _tell(self, said: str, info: dict[str, Any]) -> None:
        parts = (self._text, info.get("prefix"), said, info.get("suffix"))
        self._text = "\n".join(str(part).rstrip() for part in parts if part)

    def _position(self) -> bytes | None:
        """A game with rewards of its own is taken to refuse what only uses up a turn."""
        state = {key: it for key, it in vars(self.env.unwrapped).items() if key != TURN_COUNTER}
        try:
            return None if self._names_rewards else pickle.dumps(state)
        except (pickle.PicklingError, TypeError, AttributeError):
            return None
