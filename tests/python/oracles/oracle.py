"""What an oracle is: a function from a position to `{action: whether it is legal}`.

It gives every legal move, spelled as the game's text spells it, and illegal ones near the edge.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

ORACLES = {}


class Sample(dict):
    """Labels that leave some legal moves out."""


class Rare(str):
    """An action that random play seldom meets or picks. The judge seeks it out."""


class Position:
    """A bare environment as an oracle reads it. `at[key]` is an entry of its `game_state`."""

    def __init__(self, env, rng):
        self.env, self.rng, self.me = env, rng, env.state.current_player_id

    def __getitem__(self, key):
        return self.env.state.game_state.get(key)


def words(**aliases):
    """A parser for which a move is its words, numbers and signs. An empty alias drops a word."""

    def parse(at, action):
        found = re.findall(r"[a-z]+|\d+(?:\.\d+)?|[-+♠♥♦♣]", action.lower())
        named = (float(it) if it[0].isdigit() else aliases.get(it, it) for it in found)
        return tuple(it for it in named if it != "")

    return parse


def groups(pattern):
    """A parser for games that need nothing between the parts of a move."""

    def parse(at, action):
        match = re.search(pattern, action.lower())
        return match and tuple(int(it) if it.isdigit() else it for it in match.groups())

    return parse


PLAIN = words()
WASD = words(w="up", a="left", s="down", d="right")


@dataclass(frozen=True)
class Oracle:
    label: Callable
    #: From a position and an action to a value that all spellings of that move share.
    parse: Callable = PLAIN
    #: The exception that the game raises after it has accepted some moves.
    crash: type | tuple = ()
    #: How many deals to play, if dealing is slow.
    deals: int | None = None
    #: How much longer than usual to play, to meet what is rare.
    effort: float = 1


def oracle(*families, **facts):
    def register(label):
        ORACLES.update(dict.fromkeys(families, Oracle(label, **facts)))
        return label

    return register


def illegal(*actions):
    return dict.fromkeys(actions, False)


def cells(rows, columns=None):
    return list(product(range(rows), range(columns or rows)))


def grid(rows):
    """A board as `{(row, column): content}`, so that a cell off the board is merely absent."""
    return {(r, c): it for r, row in enumerate(rows) for c, it in enumerate(row)}


def ray(board, cell, step):
    """The cells beyond `cell`, as far as the edge."""
    found = []
    while (cell := (cell[0] + step[0], cell[1] + step[1])) in board:
        found.append(cell)
    return found


COMPASS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
AROUND = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
