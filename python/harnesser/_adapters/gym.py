"""Gymnasium."""

from typing import Any

from . import spaces
from .base import Adapter, instruction, unknown


class Gym(Adapter):
    PACKAGE, CLASSES, INSTALL = "gymnasium", ("Env",), "pip install 'harnesser[gymnasium]'"

    @classmethod
    def build(cls, name: str, options: dict[str, Any]) -> Any:
        gymnasium = cls.package()
        try:
            return gymnasium.make(name, **options)
        except (gymnasium.error.UnregisteredEnv, gymnasium.error.DeprecatedEnv):
            unknown(name, gymnasium.registry)

    def __init__(self, env: Any) -> None:
        super().__init__(env)
        self._renders = "ansi" in env.metadata.get("render_modes", ())
        env.unwrapped.render_mode = "ansi" if self._renders else None
        self._takes_text = type(env.action_space).__name__ == "Text"
        self._names = (
            {} if self._takes_text else spaces.action_names(env.unwrapped, env.action_space)
        )
        self._heading = [instruction(list(self._names))] if self._names else []
        self.reset(seed=0)

    def _begin(self, seed: int | None) -> None:
        self.has_list = self._look(*self.env.reset(seed=seed)) and not self._takes_text

    def _send(self, action: str) -> dict[str, Any]:
        return self._play(action) if self._takes_text else super()._send(action)

    def _play(self, action: Any) -> dict[str, Any]:
        before = self._seen
        observation, reward, terminated, truncated, info = self.env.step(action)
        self._look(observation, info)
        self._rewards[0] += float(reward)
        self._is_over = bool(terminated or truncated)
        return {**info, "reward": reward, "is_no_op": self._seen == before and not terminated}

    def _look(self, observation: Any, info: dict[str, Any]) -> bool:
        """Returns whether there is a mask."""
        mask = spaces.mask_in(info, observation)
        if mask is None and self.env.has_wrapper_attr("action_masks"):
            mask = self.env.get_wrapper_attr("action_masks")()
        self._actions = spaces.masked(self._names, mask) if self._names else {}
        self._seen: str = observation if isinstance(observation, str) else spaces.drawn(observation)
        picture = [self.env.render().rstrip()] if self._renders else []
        self._text = "\n".join([*self._heading, *picture, self._seen])
        return mask is not None

    def reseed(self, seed: int) -> None:
        self.env.unwrapped.np_random = self.package().utils.seeding.np_random(seed)[0]
