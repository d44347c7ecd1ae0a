"""The look that a game gets before any work is spent on it."""

import contextlib
import string
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from . import arena
from .crashes import Crash, Manners
from .episode import Episode
from .faults import GameFault, UsageFault
from .game import Setup
from .guesses import BLANKS, NONSENSE, altered, guesses

PLAYER_COUNTS = (2, 1, *range(3, 17))
SURVEY_PROBES = 64
SURVEY_TURNS = 8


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


def habits(setup: Setup) -> dict[str, Any]:
    """Checks the game's shape on the way."""
    first = Episode(setup, 0)
    if not setup.shipped:
        setup.manners = _manners(first, setup.manners.listed)
        setup.shares_state = first.copies.shares_state
    return {"shares_state": setup.shares_state, "manners": asdict(setup.manners)}


def _manners(episode: Episode, listed: str | None) -> Manners:
    """Until this has returned, each exception comes back as a `Crash`."""
    heard: list[str | None] = []

    def crashes(actions: Sequence[str]) -> list[Crash]:
        reasons = episode.probe(list(actions))
        heard.extend(reasons)
        return [why for why in reasons if isinstance(why, Crash)]

    def flags() -> bool:
        return any(why is not None and not isinstance(why, Crash) for why in heard)

    text = episode.position.view.text
    crashes(guesses(text)[:SURVEY_PROBES])
    for_nonsense = {it.raised["kind"] for it in crashes(NONSENSE)}
    for_nonsense |= {it.site for it in crashes(BLANKS)}
    garbled = crashes(altered(text, ["qzx", "99999"])[:SURVEY_PROBES])

    # A game that raises for nonsense may keep its flag for moves that only play makes illegal.
    # It may also raise on every guess at a later turn, which is no fault.
    with contextlib.suppress(GameFault):
        while not (flags() or episode.is_over) and len(episode.position.history) < SURVEY_TURNS:
            here = episode.position
            actions = guesses(here.view.text)[:SURVEY_PROBES]
            actions += [*altered(text, list(string.digits))[:SURVEY_PROBES], *here.history]
            crashes(actions)
            reasons = heard[-len(actions) :]
            if None not in reasons:
                break
            episode.step(actions[reasons.index(None)])

    # An IndexError for a cell off the board is a check that the game forgot.
    for_nonsense |= {
        it.site for it in garbled if not it.is_accident or it.is_written and not flags()
    }
    raises = any(isinstance(it, Crash) and it.is_written and not it.is_accident for it in heard)
    return Manners(flags(), raises, sorted(for_nonsense), listed)
