"""Harnesser writes harnesses for text games: small programs that know which moves are legal."""

from ._agents import AgentStats, FilterAgent, ModelAgent, PolicyAgent, VerifierAgent
from ._engine import check, synthesize
from ._errors import (
    GameError,
    HarnesserError,
    HarnessError,
    InterpreterError,
    ModelError,
    StoreError,
    UsageError,
)
from ._games import BuiltInGame, make
from ._harness import Harness
from ._model import Model, Reply
from ._native import VERSION as __version__
from ._results import Assessment, Counterexample, Rewards, Run

__all__ = [
    "AgentStats",
    "Assessment",
    "BuiltInGame",
    "Counterexample",
    "FilterAgent",
    "GameError",
    "Harness",
    "HarnessError",
    "HarnesserError",
    "InterpreterError",
    "Model",
    "ModelAgent",
    "ModelError",
    "PolicyAgent",
    "Reply",
    "Rewards",
    "Run",
    "StoreError",
    "UsageError",
    "VerifierAgent",
    "__version__",
    "check",
    "make",
    "synthesize",
]
