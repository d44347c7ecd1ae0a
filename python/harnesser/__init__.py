"""Harnesser writes harnesses for text games: small programs that know which moves are legal.

    run = harnesser.synthesize("othello")      # or a TextArena id, or a class of your own
    run.status, run.harness.source
    harnesser.arena("othello", [run, "mcts"])

`check` tests any harness, `sweep` writes many, and the agents and `Guard` put one to use. `bench`
compares agents on many games, and `forge` trains a local model to play in a harness.
"""

from ._agents import AgentStats, FilterAgent, ModelAgent, PolicyAgent, VerifierAgent, extract_action
from ._arena import Comparison, Estimate, Performance, Standings, arena
from ._bench import Benchmark, GameStatus, Score, bench
from ._choices import Choices
from ._engine import check, report, synthesize
from ._errors import (
    GameError,
    HarnesserError,
    HarnessError,
    InterpreterError,
    ModelError,
    StoreError,
    UsageError,
)
from ._forge import Forging, Gain, Survivor, Training, forge
from ._games import BuiltInGame, games, make
from ._guard import Guard
from ._harness import Harness
from ._model import Model, Reply
from ._native import VERSION as __version__
from ._results import Assessment, Counterexample, Crash, Node, Report, Rewards, Run
from ._reward import legality_reward
from ._sweep import Row, Sweep, sweep

__all__ = [
    "AgentStats",
    "Assessment",
    "Benchmark",
    "BuiltInGame",
    "Choices",
    "Comparison",
    "Counterexample",
    "Crash",
    "Estimate",
    "FilterAgent",
    "Forging",
    "Gain",
    "GameError",
    "GameStatus",
    "Guard",
    "Harness",
    "HarnessError",
    "HarnesserError",
    "InterpreterError",
    "Model",
    "ModelAgent",
    "ModelError",
    "Node",
    "Performance",
    "PolicyAgent",
    "Reply",
    "Report",
    "Rewards",
    "Row",
    "Run",
    "Score",
    "Standings",
    "StoreError",
    "Survivor",
    "Sweep",
    "Training",
    "UsageError",
    "VerifierAgent",
    "__version__",
    "arena",
    "bench",
    "check",
    "extract_action",
    "forge",
    "games",
    "legality_reward",
    "make",
    "report",
    "sweep",
    "synthesize",
]
