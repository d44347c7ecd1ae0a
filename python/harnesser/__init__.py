"""Harnesser writes harnesses for text games: small programs that know which moves are legal."""

from ._agents import AgentStats, FilterAgent, ModelAgent, PolicyAgent, VerifierAgent
from ._arena import Comparison, Estimate, Performance, Standings, arena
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
    "Comparison",
    "Counterexample",
    "Estimate",
    "FilterAgent",
    "GameError",
    "Harness",
    "HarnessError",
    "HarnesserError",
    "InterpreterError",
    "Model",
    "ModelAgent",
    "ModelError",
    "Performance",
    "PolicyAgent",
    "Reply",
    "Rewards",
    "Run",
    "Standings",
    "StoreError",
    "UsageError",
    "VerifierAgent",
    "__version__",
    "arena",
    "check",
    "make",
    "synthesize",
]
