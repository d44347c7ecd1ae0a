"""A world's state, how it is dealt, and the functions that rules are written with."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from worlds.themes import Field, Kind

Cell = tuple[int, int]
DIRECTIONS = {"north": (-1, 0), "south": (1, 0), "west": (0, -1), "east": (0, 1)}
SIDES = range(5, 8)


class Thing:
    """An object, with an attribute for each field, and `cell` if it stands on the map.

    The world is one too. It also has a list for each kind, and with a map `size` and `walls`.
    """

    def __init__(self, name: str):
        self.name = name

    def __str__(self) -> str:
        return self.name


class Schema(NamedTuple):
    status: tuple[Field, ...]
    kinds: dict[str, Kind]
    placed: tuple[str, ...]

    def members(self, world: Thing, noun: str) -> list[Thing]:
        return getattr(world, self.kinds[noun].plural)

    def deal(self, rng: Random) -> Thing:
        world = Thing("world")
        for at, kind in enumerate(self.kinds.values()):
            names = _names(kind.names, rng.randint(2, 4) if at == 1 else rng.randint(3, 6), rng)
            setattr(world, kind.plural, list(map(Thing, names)))
        for thing, field in self.slots(world):
            setattr(thing, field.name, self.draw(world, thing, field, rng))
        for thing, field in self.slots(world):
            for other in getattr(thing, field.name) if field.mutual else ():
                getattr(other, field.name).add(thing)
        if self.placed:
            world.size = rng.choice(SIDES), rng.choice(SIDES)
            world.standing = [it for noun in self.placed for it in self.members(world, noun)]
            cells = list(product(*map(range, world.size)))
            rng.shuffle(cells)
            for thing in world.standing:
                thing.cell = cells.pop()
            world.walls = sorted(cells[: rng.randint(3, 8)])
        return world

    def slots(self, world: Thing) -> list[tuple[Thing, Field]]:
        return [(world, field) for field in self.status] + [
            (thing, field)
            for kind in self.kinds.values()
            for thing in self.members(world, kind.noun)
            for field in kind.fields
        ]

    def draw(self, world: Thing, thing: Thing, field: Field, rng: Random) -> object:
        if field.values:
            return rng.choice(field.values)
        others = [it for it in self.members(world, field.target) if it is not thing]
        if field.sort == "set":
            return {it for it in others if rng.random() < (0.2 if field.mutual else 0.3)}
        return None if field.optional and rng.random() < 0.35 else rng.choice(others)


def _names(pattern: str, count: int, rng: Random) -> list[str]:
    if " " in pattern:
        return rng.sample(pattern.split(), count)
    if "%" in pattern:
        first = rng.randint(1, 6)
        return [pattern.replace("%", str(first + at)) for at in range(count)]
    digits = pattern.count("#")
    numbers = rng.sample(range(10 ** (digits - 1), 10**digits), count)
    return [re.sub("#+", str(number), pattern) for number in numbers]


def after(values: Sequence, value: object) -> object:
    """The next of some values, round and round."""
    return values[(values.index(value) + 1) % len(values)]


def beside(cell: Cell, direction: str) -> Cell:
    down, right = DIRECTIONS[direction]
    return cell[0] + down, cell[1] + right


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def free(world: Thing, cell: Cell) -> bool:
    inside = 0 <= cell[0] < world.size[0] and 0 <= cell[1] < world.size[1]
    return inside and cell not in world.walls and all(it.cell != cell for it in world.standing)


def reaches(start: object, end: object, onward: Callable[[object], Iterable]) -> bool:
    """Whether a path of one step or more leads from `start` to `end`."""
    seen, front = {start}, [start]
    while front:
        for place in onward(front.pop()):
            if place == end:
                return True
            if place not in seen:
                seen.add(place)
                front.append(place)
    return False
