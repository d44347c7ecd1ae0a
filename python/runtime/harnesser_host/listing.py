"""A game's own list of legal moves, as the judge of actions."""

import re
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from .faults import FAILURES, summary

UNLISTED = "That is not among the legal actions."
TOKEN = re.compile(r"0*(\d+)|([^\W\d_]+)")
#: A longer reply is searched for a move only this far from its start.
MOST_TOKENS = 60


def flaw_in(game: Any) -> str | None:
    """Why a game's `legal_actions` is not the list that is meant, if it is not."""
    try:
        listed = game.legal_actions()
        if not isinstance(listed, str) and all(isinstance(it, str) for it in listed):
            return None
    except FAILURES as error:
        return f"`legal_actions()` raised {summary(error)}, so it is not used"
    return f"`legal_actions()` gave {listed!r:.60}, which is no list of strings, so it is not used"


class Respellings:
    """The strings that hold a listed move, give or take case and punctuation. A list cannot say
    whether the game takes one."""

    def __init__(self, listed: Iterable[str]) -> None:
        self.moves = {"".join(_tokens(action)) for action in listed}
        self.openings = {move[:2] for move in self.moves}

    def __contains__(self, action: str) -> bool:
        tokens = _tokens(action)[:MOST_TOKENS]
        starts = (at for at, it in enumerate(tokens) if len(it) < 2 or it[:2] in self.openings)
        return any(not self.moves.isdisjoint(accumulate(tokens[at:])) for at in starts)


def respelt(action: str) -> list[str]:
    """Some ways in which a tolerant game would take `action`."""
    others = [f" {action} ", f"I play {action}", action.swapcase(), action.replace(" ", "  ")]
    others += [action.strip("[]"), f"[{action}]", f"{action[0]} {action[1:]}" if action else ""]
    return [other for other in dict.fromkeys(others) if other != action]


def _tokens(text: str) -> list[str]:
    return [number or word for number, word in TOKEN.findall(text.casefold())]
