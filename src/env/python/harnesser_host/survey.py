"""The look that a game gets before any work is spent on it."""

import re

from . import arena
from .episode import Episode
from .faults import FAILURES, GameFault, UsageFault, describe
from .game import Setup

PLAYER_COUNTS = (2, 1, *range(3, 17))
SURVEY_PROBES = 64
COMMON_ACTIONS = ("0", "1", "a1", "0 0", "1 1", "0,0", "a1 a2", "a1a2", "0 0 0 1", "up", "pass")
QUOTED = re.compile(r"\[[^][\n]{1,40}\]|(?<=['\"`])[^'\"`\n]{1,40}(?=['\"`])")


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
        return {"seeds_repeat": True, "shares_state": False}
    guesses = _guesses(first.position.view.text)
    first.probe(guesses[:SURVEY_PROBES])
    _check_step(first, guesses)
    views = (Episode(setup, 0).position.view for _ in range(3))
    seeds_repeat = all(view == first.position.view for view in views)
    setup.shares_state = first.shares_state
    return {"seeds_repeat": seeds_repeat, "shares_state": first.shares_state}


def _guesses(text: str) -> list[str]:
    """Strings that may be actions, likeliest first."""
    words = text.split()[:400]
    phrases = (" ".join(words[at : at + n]) for n in (1, 2, 3, 4) for at in range(len(words)))
    actions = [*QUOTED.findall(text), *COMMON_ACTIONS, *(f"[{a}]" for a in COMMON_ACTIONS)]
    actions += [phrase.strip(".,;:()") for phrase in phrases]
    return list(dict.fromkeys(actions))


def _check_step(episode: Episode, actions: list[str]) -> None:
    """An exception counts as a refusal, which must not hide a `step` that never works."""

    def failure(action: str) -> str | None:
        def attempt(core: object) -> str | None:
            try:
                episode.position.game.around(core).env.step(action)
            except FAILURES as error:
                return describe(error)
            return None

        return episode.on_copy(attempt)

    first = failure(actions[0])
    if first and all(map(failure, actions)):
        raise GameFault(
            f"`step` raised on every action tried, for example on {actions[0]!r}: {first}. "
            'A game refuses an action by setting info["invalid_move"]'
        )
