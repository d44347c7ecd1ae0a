"""Gives each episode its own stream of the generators that games share through globals."""

import random
from typing import Any

_numpy_random: Any = None


def tame(uses_numpy: bool) -> None:
    """Makes generators that a game leaves unseeded draw their seed from the episode's stream."""
    global _numpy_random
    seed_as_asked = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_as_asked(self, random.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed  # type: ignore[method-assign]
    random.seed = seed.__get__(random.random.__self__)  # type: ignore[attr-defined]
    if uses_numpy:
        import numpy.random

        _numpy_random = numpy.random
        default_rng = numpy.random.default_rng
        _numpy_random.default_rng = lambda seed=None: default_rng(
            random.getrandbits(64) if seed is None else seed
        )


def seed(value: int) -> None:
    random.seed(value)
    if _numpy_random:
        _numpy_random.seed(value % 2**32)


def save() -> tuple[Any, Any]:
    return random.getstate(), _numpy_random and _numpy_random.get_state()


def restore(saved: tuple[Any, Any]) -> None:
    random.setstate(saved[0])
    if saved[1]:
        _numpy_random.set_state(saved[1])
