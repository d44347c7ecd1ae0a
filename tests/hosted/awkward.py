"""One small game, written in each of the awkward ways that people write games.

Two players take turns to claim the cells 0 to 5. Player 0 may claim only even ones.
"""

import os
import random
import sqlite3
import sys
import threading
from collections import defaultdict


class Plain:
    num_players = 2

    def __init__(self, cells=6):
        self.cells = cells

    def reset(self, num_players, seed=None):
        self.taken, self.player, self.log = [], 0, ["Claim a cell, as in [0]."]

    def get_observation(self):
        return self.player, "\n".join(self.log)

    def step(self, action):
        free = [f"[{n}]" for n in range(self.player, self.cells, 2) if n not in self.taken]
        if action not in free:
            return self.refuse(action)
        self.taken.append(int(action[1:-1]))
        self.log += [f"Taken: {self.taken}", "Hint: go on"]
        self.player = 1 - self.player
        return len(self.taken) == self.cells, {}

    def refuse(self, action):
        return False, {"invalid_move": "Not yours.\nHint: try another"}

    def close(self):
        return None, {}


class Noisy(Plain):
    def step(self, action):
        print('{"ok": []}', flush=True)
        os.write(2, b"noise\n")
        assert sys.stdin.read() == ""
        return super().step(action)


class Raising(Plain):
    def refuse(self, action):
        raise ValueError(action)


class Logging(Plain):
    def refuse(self, action):
        self.log.append(f"Refused {action}")
        return super().refuse(action)


class PassesTheTurn(Plain):
    def refuse(self, action):
        self.player = 1 - self.player
        return super().refuse(action)


class CountsTurnsByTheLog(Logging):
    def step(self, action):
        self.player = (len(self.log) - 1 - len(self.taken)) % 2
        return super().step(action)


class SpoilsTheCell(Plain):
    """Only one rare refusal leaves a mark."""

    def refuse(self, action):
        if action == "[1]" and self.player == 0:
            self.taken += [0, 2, 4]
            return False, {"invalid_move": "That spoils them all."}
        return super().refuse(action)


class Lambda(Plain):
    def __init__(self):
        super().__init__()
        self.scores = defaultdict(lambda: 0)


class Closure(Plain):
    def __init__(self):
        super().__init__()
        self.step = lambda action: Plain.step(self, action)


class OnlyDeepCopies(Plain):
    def __reduce_ex__(self, protocol):
        raise TypeError("no pickles")

    def __deepcopy__(self, memo):
        twin = OnlyDeepCopies()
        twin.taken, twin.player, twin.log = list(self.taken), self.player, list(self.log)
        return twin


class Locked(Plain):
    def __init__(self):
        super().__init__()
        self.lock = threading.Lock()


class LockedAndUnrepeatable(Locked):
    def reset(self, num_players, seed=None):
        super().reset(num_players)
        self.log[0] += f" Table {os.urandom(8).hex()}."


class HidesThePassedTurn(Plain):
    """Keeps the turn where no copy and no comparison can reach it."""

    def reset(self, num_players, seed=None):
        self.database = sqlite3.connect(":memory:")
        super().reset(num_players)

    @property
    def player(self):
        return self.database.execute("pragma user_version").fetchone()[0]

    @player.setter
    def player(self, player):
        self.database.execute(f"pragma user_version = {player}")

    def refuse(self, action):
        self.player = 1 - self.player
        return super().refuse(action)


class SharesItsBoard(Plain):
    taken = []

    def reset(self, num_players, seed=None):
        self.taken.clear()
        self.player, self.log = 0, ["Claim a cell, as in [0]."]


class PicklesItsArguments(Plain):
    """As Gymnasium's `EzPickle` does. Its copies are right until the first move."""

    def __init__(self, cells=6):
        super().__init__(cells)
        self.reset(2)

    def __getstate__(self):
        return self.cells

    def __setstate__(self, cells):
        self.__init__(cells)


class PicklesWhatItShows(Plain):
    """Its copies show the right text, and have forgotten which cells are taken."""

    def __getstate__(self):
        return {**vars(self), "taken": []}


class LockedAndForgetful(PicklesWhatItShows, Locked):
    def __getstate__(self):
        return {**super().__getstate__(), "lock": None}


class CopiesShallowly(OnlyDeepCopies):
    def __deepcopy__(self, memo):
        twin = CopiesShallowly()
        vars(twin).update(vars(self), log=list(self.log))
        return twin


class SharesItsBoardLater(Plain):
    """The third move is the first to touch what its copies share."""

    late = []

    def reset(self, num_players, seed=None):
        super().reset(num_players)
        self.late.clear()

    def step(self, action):
        if action in self.late:
            return self.refuse(action)
        done, info = super().step(action)
        if not info and len(self.taken) > 2:
            self.late.append(action)
        return done, info


FREE = object()


class ComparesByIdentity(Plain):
    def reset(self, num_players, seed=None):
        super().reset(num_players)
        self.mark = FREE

    def step(self, action):
        return super().step(action) if self.mark is FREE else self.refuse(action)


class HandsOverOnce(Plain):
    def get_observation(self):
        news, self.log = self.log, []
        return self.player, "\n".join(news)


class Dice(Plain):
    """Ignores its seed, and draws from every kind of generator."""

    def reset(self, num_players, seed=None):
        super().reset(num_players)
        self.own = random.Random()

    def step(self, action):
        self.log.append(f"Rolled {random.random()} {self.own.random()}")
        return super().step(action)


def factory(cells, names):
    assert names == ["a", None]
    return Plain(cells)
