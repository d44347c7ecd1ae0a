"""What a family of games provides."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

PASS = "pass"


class Streams(NamedTuple):
    """Separate generators, so that no choice of one kind depends on a choice of another."""

    rules: Random
    drawing: Random
    notation: Random


class Rules(ABC):
    """A game drawn from a family. It never changes; a position is a separate, mutable `state`."""

    players = 2
    #: Every move, legal or not, and its text without brackets.
    words: dict
    #: A move's text with names in place of its values, or None if `named` lists every move.
    placeholder: str | None
    #: The moves that the instructions must spell out, with what each is for.
    named: dict

    @abstractmethod
    def explain(self, player):
        """Lines that tell the player the rules."""

    @abstractmethod
    def deal(self, rng):
        """An opening position, with the player to move as its attribute `player`."""

    @abstractmethod
    def moves(self, state):
        """The legal moves. None are left when the game is over."""

    @abstractmethod
    def play(self, state, move):
        """Makes a legal move."""

    @abstractmethod
    def show(self, state, player):
        """The position as the player sees it."""

    @abstractmethod
    def describe(self):
        """The choices that were drawn, in a few words."""

    def rewards(self, state):
        """By default, the player left without a move loses."""
        return [-1 if player == state.player else 1 for player in range(self.players)]


def compare(first, second):
    """Rewards for two scores, where more is better."""
    lead = (first > second) - (first < second)
    return [lead, -lead]


def flags(*always, **optional):
    """A list of words: those given, then the name of each keyword that is true."""
    chosen = [name.replace("_", " ") for name, value in optional.items() if value]
    return ", ".join([*always, *chosen])
