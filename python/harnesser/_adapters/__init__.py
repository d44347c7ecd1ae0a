"""Other packages' environments as text games.

The engine's host runs these same files, so they import nothing else of Harnesser's.
"""

from typing import Any

from .base import Adapter, Unsupported
from .files import from_file
from .gem import Gem
from .gym import Gym
from .openspiel import OpenSpiel
from .pettingzoo import PettingZoo

__all__ = ["Adapter", "Unsupported", "adapted", "by_name", "from_file", "is_foreign", "name_of"]

ADAPTERS: dict[str, type[Adapter]] = {
    "openspiel": OpenSpiel,
    "gym": Gym,
    "pettingzoo": PettingZoo,
    "gem": Gem,
}


def by_name(name: str, options: dict[str, Any]) -> Adapter | None:
    """The game that a name such as `gym:Taxi-v4` stands for, if it has an adapter's prefix."""
    prefix, _, own_name = name.partition(":")
    adapter = ADAPTERS.get(prefix.strip().lower())
    return adapter(adapter.build(own_name.strip(), options)) if adapter else None


def is_foreign(env: object) -> bool:
    return _adapter_of(env) is not None


def name_of(env: Any) -> str:
    """What the package calls one of its own objects."""
    core = getattr(env, "unwrapped", env)
    spec, metadata = getattr(env, "spec", None), getattr(env, "metadata", {})
    name = str(core) if OpenSpiel.takes(env) else getattr(spec, "id", metadata.get("name"))
    return name or type(core).__name__


def adapted(env: Any) -> Any:
    """`env` behind the four methods. It stays as it is if it has them, or no adapter knows it."""
    adapter = _adapter_of(env)
    return adapter(env) if adapter else env


def _adapter_of(env: object) -> type[Adapter] | None:
    if hasattr(type(env), "get_observation"):
        return None
    return next((it for it in ADAPTERS.values() if it.takes(env)), None)
