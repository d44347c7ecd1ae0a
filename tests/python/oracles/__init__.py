"""What TextArena 0.7.4 allows, read from its inner state, to hold `exact` harnesses against.

The verdict finds its actions by experiment and can miss a form of move. These oracles know every
form from the games' source. They share nothing with the product, and the product never uses them.
"""

from . import bids, cards, movers, placement, puzzles  # noqa: F401
from .judge import ERRORS, Judgement, OracleError, judge
from .oracle import ORACLES
from .sweeps import harness_of, path_of, rows_of

__all__ = [
    "ERRORS",
    "ORACLES",
    "Judgement",
    "OracleError",
    "harness_of",
    "judge",
    "path_of",
    "rows_of",
]
