"""The look that a game gets before any work is spent on it."""

import contextlib
import string
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from . import arena, meter
from .crashes import Crash, Manners
from .episode import Episode
from .faults import GameFault, UsageFault
from .game import Setup
from .guesses import BLANKS, NONSENSE, altered, guesses

PLAYER_COUNTS = (2, 1, *range(3, 17))
SURVEY_PROBES = 64
#: Under a budget of calls, each batch of probes takes at most this share of what is left.
SURVEY_SHARE = 1 / 40
FEWEST_PROBES = 4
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


def habits(setup: Setup, listed: str | None) -> dict[str, Any]:
    """`listed` matches the exceptions by which one of TextArena's games refuses."""
    setup.manners, setup.shares_state = Manners(listed=listed), False
    if setup.shipped:
        return {"shares_state": False, "manners": asdict(setup.manners)}
    first = Episode(setup, 0)
    manners = asdict(_manners(first, listed))
    return {"shares_state": first.copies.shares_state, "manners": manners}


def _manners(episode: Episode, listed: str | None) -> Manners:
    """Until this has returned, each exception comes back as a `Crash`."""
    heard: list[str | None] = []
    most = int(min(max(meter.calls_left() * SURVEY_SHARE, FEWEST_PROBES), SURVEY_PROBES))

    def crashes(actions: Sequence[str]) -> list[Crash]:
        reasons = episode.probe(list(actions))
        heard.extend(reasons)
        return [why for why in reasons if isinstance(why, Crash)]

    def flags() -> bool:
        return any(why is not None and not isinstance(why, Crash) for why in heard)

    text = episode.position.view.text
    crashes(guesses(text)[:most])
    for_nonsense = {it.raised["kind"] for it in crashes(NONSENSE)}
    for_nonsense |= {it.site for it in crashes(BLANKS)}
    garbled = crashes(altered(text, ["qzx", "99999"])[:most])

    # A game that raises for nonsense may keep its flag for moves that only play makes illegal.
    # It may also raise on every guess at a later turn, which is no fault.
    with contextlib.suppress(GameFault):
        while not (flags() or episode.is_over) and len(episode.position.history) < SURVEY_TURNS:
            here = episode.position
            actions = guesses(here.view.text)[:most]
            actions += [*altered(text, list(string.digits))[:most], *here.history]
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
