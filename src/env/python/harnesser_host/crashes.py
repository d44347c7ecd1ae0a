"""An exception counts as a refusal, which must not hide a `step` that never works."""

import re
from typing import Any

from .faults import FAILURES, GameFault, describe, portable
from .forks import OnCopy, Position

NONSENSE = "[qzx]"
COMMON_ACTIONS = ("0", "1", "a1", "0 0", "1 1", "0,0", "a1 a2", "a1a2", "0 0 0 1", "up", "pass")
QUOTED = re.compile(r"\[[^][\n]{1,40}\]|(?<=['\"`])[^'\"`\n]{1,40}(?=['\"`])")
#: Words taken from each end of the text, where the rules and the latest news are.
WORDS = 200
#: An exception in words, and in a form that can be raised again.
Mishap = tuple[str, dict[str, Any]]


def guesses(text: str) -> list[str]:
    """Strings that may be actions, likeliest first."""
    words = text.split()
    words[WORDS:-WORDS] = []
    phrases = (" ".join(words[at : at + n]) for n in (1, 2, 3, 4) for at in range(len(words)))
    actions = [*QUOTED.findall(text), *COMMON_ACTIONS, *(f"[{a}]" for a in COMMON_ACTIONS)]
    actions += [phrase.strip(".,;:()") for phrase in phrases]
    return list(dict.fromkeys(actions))


def crash(position: Position, on_copy: OnCopy, action: str) -> Mishap | None:
    """The exception that `step` raises on `action`, if it does."""

    def attempt(core: Any) -> Mishap | None:
        try:
            position.game.around(core).env.step(action)
        except FAILURES as error:
            return describe(error), portable(error)
        return None

    found: Mishap | None = on_copy(attempt)
    return found


def require_working_step(position: Position, on_copy: OnCopy) -> None:
    actions = [*guesses(position.view.text), *position.history, NONSENSE]
    first = crash(position, on_copy, actions[0])
    if first and all(crash(position, on_copy, action) for action in actions[1:]):
        when = f"at turn {len(position.history) + 1} with seed {position.seed}"
        raise GameFault(
            f"`step` raised on every action tried {when}, such as {actions[0]!r}: {first[0]}. "
            'A game refuses an action by setting info["invalid_move"]',
            first[1],
        )
