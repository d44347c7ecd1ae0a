"""The look that a game gets before any work is spent on it."""

from . import arena, crashes
from .episode import Episode
from .faults import GameFault, UsageFault
from .game import Setup

PLAYER_COUNTS = (2, 1, *range(3, 17))
SURVEY_PROBES = 64


def player_count(setup: Setup) -> int:
    game = setup.construct()
    declared = getattr(game, "num_players", None)
    if isinstance(declared, int) and declared > 0:
        return declared
    if not arena.is_env(game):
        raise UsageFault("it has no `num_players`: add that attribute, or pass --players")
    # TextArena's games state how many may play only by asserting it.
    faults = []
    for setup.players in PLAYER_COUNTS:
        try:
            setup.begin(0)
            return setup.players
        except GameFault as fault:
            faults.append(fault)
    raise next((fault for fault in faults if "AssertionError" not in str(fault)), faults[0])


def habits(setup: Setup) -> dict[str, bool]:
    """Checks the game's shape on the way."""
    first = Episode(setup, 0)
    if setup.shipped:
        return {"shares_state": False}
    first.probe(crashes.guesses(first.position.view.text)[:SURVEY_PROBES])
    crashes.require_working_step(first.position, first.on_copy)
    setup.shares_state = first.shares_state
    return {"shares_state": first.shares_state}
