"""Harnesser writes harnesses for text games: small programs that know which moves are legal."""

from ._engine import check, synthesize
from ._errors import (
    GameError,
    HarnesserError,
    HarnessError,
    InterpreterError,
    StoreError,
    UsageError,
)
from ._games import BuiltInGame, make
from ._harness import Harness
from ._native import VERSION as __version__
from ._results import Assessment, Counterexample, Run

__all__ = [
    "Assessment",
    "BuiltInGame",
    "Counterexample",
    "GameError",
    "Harness",
    "HarnessError",
    "HarnesserError",
    "InterpreterError",
    "Run",
    "StoreError",
    "UsageError",
    "__version__",
    "check",
    "make",
    "synthesize",
]
