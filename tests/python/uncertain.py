"""Small games of chance, of hidden state and of facts, unlike any that TextArena has."""

import json
import random
import re

WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
REFUSED = False, {"invalid_move": "That cannot be done."}


class Solo:
    num_players = 1

    def reset(self, num_players=1, seed=None):
        self.rng, self.turns, self.reward = random.Random(seed), 0, 0
        self.deal()

    def close(self):
        return {0: self.reward}, {}


def drawn(size, symbol):
    return "\n".join(" ".join(symbol((r, c)) for c in range(size)) for r in range(size))


def cell_of(action):
    found = re.fullmatch(r"\[(\d) (\d)\]", action)
    return found and (int(found[1]), int(found[2]))


class Orchard(Solo):
    """After 3 moves in 10 an apple falls on a free cell. Each that is picked pays a tenth."""

    def deal(self):
        self.at, self.apples = (0, 0), {(2, 2)}

    def get_observation(self):
        board = drawn(4, lambda it: "P" if it == self.at else "a" if it in self.apples else ".")
        return 0, f"Move with [up], [down], [left] or [right].\n{board}"

    def step(self, action):
        down, right = WAYS.get(action[1:-1], (9, 9))
        there = self.at[0] + down, self.at[1] + right
        if not (action[:1] + action[-1:] == "[]" and min(there) >= 0 and max(there) < 4):
            return REFUSED
        self.at, self.turns = there, self.turns + 1
        self.reward += (there in self.apples) / 10
        self.apples.discard(there)
        free = [(r, c) for r in range(4) for c in range(4) if (r, c) not in {there, *self.apples}]
        if free and self.rng.random() < 0.3:
            self.apples.add(self.rng.choice(free))
        return self.turns == 25, {}


class ThinIce(Solo):
    """Four cells are thin. A tested cell counts the thin ones that share a side with it."""

    def deal(self):
        cells = [(r, c) for r in range(6) for c in range(6)]
        self.thin, self.tested = set(self.rng.sample(cells, 4)), set()
        self.tested |= set(self.rng.sample([it for it in cells if it not in self.thin], 8))

    def count(self, cell):
        return sum((cell[0] + r, cell[1] + c) in self.thin for r, c in WAYS.values())

    def get_observation(self):
        board = drawn(6, lambda it: str(self.count(it)) if it in self.tested else "#")
        return 0, f"Test a cell by its row and column, as in [2 3].\n{board}"

    def step(self, action):
        cell = cell_of(action)
        if not cell or max(cell) > 5 or cell in self.tested:
            return REFUSED
        if cell not in self.thin:
            self.tested.add(cell)
        self.reward = (len(self.tested) - 8) / 24
        return cell in self.thin or self.reward == 1, {}


class Dowsing(Solo):
    """Each dig tells how many steps away the well is."""

    def deal(self):
        self.well, self.dug, self.log = (self.rng.randrange(5), self.rng.randrange(5)), set(), []

    def get_observation(self):
        board = drawn(5, lambda it: "x" if it in self.dug else ".")
        return 0, "\n".join(["Dig by row and column, as in [2 3].", *self.log, board])

    def step(self, action):
        cell = cell_of(action)
        if not cell or max(cell) > 4 or cell in self.dug:
            return REFUSED
        self.dug.add(cell)
        steps = abs(cell[0] - self.well[0]) + abs(cell[1] - self.well[1])
        self.log.append(f"Dug at {cell[0]} {cell[1]} and the rod shows {steps}.")
        self.reward = int(steps == 0)
        return steps == 0 or len(self.log) == 12, {}


class Courier(Solo):
    """A move never names where the van is, and the text is JSON."""

    TOWNS, PARCELS = ("ash", "bree", "cove", "dale"), ("box1", "box2", "box3")

    def deal(self):
        self.van = self.rng.choice(self.TOWNS)
        trips = {it: self.rng.sample(self.TOWNS, 2) for it in self.PARCELS}
        self.at, self.loaded = {it: trip[0] for it, trip in trips.items()}, []
        self.wanted = {it: trips[it][1] for it in self.PARCELS[: self.rng.randint(1, 3)]}

    def get_observation(self):
        state = {"van": self.van, "towns": self.TOWNS, "loaded": self.loaded}
        state |= {"now": {"parcels": self.at}, "wanted": {"parcels": self.wanted}}
        return 0, f'Reply "drive ash", "load box1" or "drop box1".\n{json.dumps(state)}'

    def legal_actions(self):
        drives = [f"drive {it}" for it in self.TOWNS if it != self.van]
        loads = [f"load {it}" for it, town in self.at.items() if town == self.van]
        return drives + loads + [f"drop {it}" for it in self.loaded]

    def step(self, action):
        if action not in self.legal_actions():
            return REFUSED
        verb, name = action.split()
        if verb == "drive":
            self.van = name
        elif verb == "load":
            del self.at[name]
            self.loaded.append(name)
        else:
            self.loaded.remove(name)
            self.at[name] = self.van
        self.turns += 1
        self.reward = int(self.wanted.items() <= self.at.items())
        return self.reward == 1 or self.turns == 20, {}
