"""PettingZoo."""

import importlib
import pkgutil
import warnings
from typing import Any

from . import spaces
from .base import Adapter, Unsupported, instruction, unknown


class PettingZoo(Adapter):
    PACKAGE, CLASSES = "pettingzoo", ("AECEnv", "ParallelEnv")
    INSTALL = "pip install 'harnesser[pettingzoo]'"

    @classmethod
    def build(cls, name: str, options: dict[str, Any]) -> Any:
        classic = [it.name for it in pkgutil.iter_modules([f"{cls.package().__path__[0]}/classic"])]
        path = name.replace("/", ".").replace("-v", "_v")
        for module in (f"pettingzoo.classic.{path}", f"pettingzoo.{path}", path):
            try:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore", DeprecationWarning)
                    return importlib.import_module(module).env(**options)
            except ModuleNotFoundError as error:
                if not module.startswith(error.name or ""):
                    raise Unsupported(f"it needs a package that is missing: {error}") from None
            except (ImportError, ValueError, AttributeError):
                if path.rpartition(".")[2] in classic:
                    raise
        unknown(name, classic)

    def __init__(self, env: Any) -> None:
        if isinstance(env, self.package().ParallelEnv):
            env = importlib.import_module("pettingzoo.utils").parallel_to_aec(env)
        super().__init__(env)
        self._agents = list(env.possible_agents)
        self.num_players = len(self._agents)
        self._renders = "ansi" in env.metadata.get("render_modes", ())
        env.unwrapped.render_mode = "ansi" if self._renders else None
        self._names = [
            spaces.action_names(env.unwrapped, env.action_space(it)) for it in self._agents
        ]
        self._headings = [instruction(list(names)) for names in self._names]
        self.reset(seed=0)

    def _begin(self, seed: int | None) -> None:
        self.env.reset(seed=seed)
        self.has_list = self._look()

    def _play(self, action: Any) -> dict[str, Any]:
        self.env.step(action)
        for agent, reward in self.env.rewards.items():
            self._rewards[self._agents.index(agent)] += float(reward)
        # An agent that is out must still take one empty step.
        while self.env.agents and any(self.env.last(observe=False)[2:4]):
            self.env.step(None)
        self._is_over = not self.env.agents
        if not self._is_over:
            self._look()
        return {}

    def _look(self) -> bool:
        """Returns whether there is a mask."""
        observation, *_, info = self.env.last()
        self._player = player = self._agents.index(self.env.agent_selection)
        mask = spaces.mask_in(observation, info)
        self._actions = spaces.masked(self._names[player], mask)
        seen = self.env.render().rstrip() if self._renders else spaces.drawn(observation)
        self._text = f"You are Player {player}.\n{self._headings[player]}\n{seen}"
        return mask is not None
