"""What a precondition can be made of, as Python source over the world `w` and arguments `a b c`."""

from collections.abc import Iterator
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

from worlds.state import Schema
from worlds.themes import Field

#: How often each family is drawn. Each is a method of `Conditions`.
FAMILIES = {
    "attribute": 6,
    "relation": 5,
    "match": 2,
    "join": 5,
    "comparison": 4,
    "capacity": 4,
    "arithmetic": 2,
    "exists": 1,
    "forall": 1,
    "reachability": 2,
    "nearness": 3,
}


class Place(NamedTuple):
    """A field of an object that a rule can name."""

    owner: str
    field: Field

    def __str__(self) -> str:
        return f"{self.owner}.{self.field.name}"


class Condition(NamedTuple):
    test: str
    #: What a move that needs this naturally does: the field that it changes, and to what.
    place: Place | None = None
    value: str = ""


class Conditions:
    """The conditions on one verb's arguments. `slots` has each one's kind, or what else it is."""

    def __init__(self, schema: Schema, slots: dict[str, str], rng: Random):
        self.schema, self.slots, self.rng = schema, slots, rng
        self.objects = [(name, noun) for name, noun in slots.items() if noun in schema.kinds]
        self.places = [Place("w", field) for field in schema.status]
        self.places += [it for name, noun in self.objects for it in self.fields(name, noun)]
        self.links = self.having("link")
        #: The objects that an argument, or the world, always points to.
        self.hops = [(str(it), it.field.target) for it in self.links if not it.field.optional]
        self.amounts = [name for name, slot in slots.items() if slot == "amount"]

    def fields(self, owner: str, noun: str) -> list[Place]:
        return [Place(owner, field) for field in self.schema.kinds[noun].fields]

    def having(self, sort: str) -> list[Place]:
        return [it for it in self.places if it.field.sort == sort]

    def plain(self, places: list[Place]) -> Iterator[Condition]:
        for place in places:
            field, value = place.field, self.rng.choice(place.field.values or [None])
            if field.sort == "flag":
                yield Condition(f"{place}" if value else f"not {place}", place, str(not value))
            elif field.sort == "word":
                other = self.rng.choice([it for it in field.values if it != value])
                yield Condition(f"{place} == {value!r}", place, repr(other))
            elif field.sort == "number" and self.rng.random() < 0.6:
                yield Condition(f"{place} > {value}", place, f"{place} - 1")
            elif field.sort == "number":
                yield Condition(f"{place} < {value}", place, f"{place} + 1")
            elif field.optional:
                yield Condition(f"{place} is not None", place, "None")

    def groups(self) -> Iterator[tuple[str, str]]:
        """Some objects `x`, as the end of a comprehension, and their kind."""
        for place in self.having("set"):
            yield f"for x in {place}", place.field.target
        for kind in self.schema.kinds.values():
            if not self.objects:
                yield f"for x in w.{kind.plural}", kind.noun
            for name, noun in self.objects:
                for field in kind.fields:
                    if field.sort == "link" and field.target == noun:
                        yield f"for x in w.{kind.plural} if x.{field.name} is {name}", kind.noun

    def attribute(self) -> Iterator[Condition]:
        return self.plain(self.places)

    def relation(self) -> Iterator[Condition]:
        for name, noun in self.objects:
            for it in self.places:
                if it.field.target != noun or it.owner == name:
                    continue
                if it.field.sort == "set":
                    yield Condition(f"{name} in {it}", it, f"{it} - {{{name}}}")
                else:
                    yield Condition(f"{it} is {name}", it if it.field.optional else None, "None")
                    yield Condition(f"{it} is not {name}", it, name)

    def match(self) -> Iterator[Condition]:
        words = self.having("word")
        for one, other in combinations(words, 2):
            if one.field.values == other.field.values:
                yield Condition(f"{one} == {other}")
        for name, slot in self.slots.items():
            for it in words:
                if it.field.name == slot:
                    yield Condition(f"{it} != {name}", it, name)
                    yield Condition(f"{name} == after({it.field.values}, {it})", it, name)

    def join(self) -> Iterator[Condition]:
        for (one, noun), (other, other_noun) in combinations(self.hops, 2):
            if noun == other_noun:
                yield from [Condition(f"{one} is {other}")] * 3
        for hop, noun in self.hops:
            beyond = self.fields(hop, noun)
            yield from (Condition(it.test) for it in self.plain(self.rng.sample(beyond, 1)))
            for place in beyond:
                for name, target in self.objects + self.hops:
                    if place.field.target == target and name[0] != hop[0]:
                        inside = place.field.sort == "set"
                        yield Condition(f"{name} {'in' if inside else 'is'} {place}")

    def comparison(self) -> Iterator[Condition]:
        numbers = self.having("number")
        for have, need in permutations(numbers, 2):
            if have.owner != need.owner or self.rng.random() < 0.3:
                sign = self.rng.choice([">=", ">=", ">"])
                yield Condition(f"{have} {sign} {need}", have, f"{have} - {need}")
        for amount in self.amounts:
            yield from (Condition(f"{it} >= {amount}", it, f"{it} - {amount}") for it in numbers)

    def capacity(self) -> Iterator[Condition]:
        for group, noun in self.groups():
            limits = [it for it in self.having("number") if group.endswith(f" {it.owner}")]
            for limit in [it for it in limits if it.field.fixed] or [self.rng.randint(2, 3)]:
                yield from [Condition(f"sum(1 {group}) < {limit}")] * 2
                for field in self.schema.kinds[noun].fields:
                    for name in (name for name, it in self.objects if it == noun):
                        if field.sort == "number" and isinstance(limit, Place):
                            load = f"sum(x.{field.name} {group}) + {name}.{field.name}"
                            yield Condition(f"{load} <= {limit}")
            if not self.objects:
                for it in self.plain(self.fields("x", noun)):
                    yield Condition(f"sum({it.test} {group}) < {self.rng.randint(2, 3)}")

    def arithmetic(self) -> Iterator[Condition]:
        numbers = self.having("number")
        for one, other in permutations(numbers + self.amounts, 2):
            if isinstance(one, Place):
                rest = [it for it in numbers if it not in (one, other)]
                limit = self.rng.choice([*rest, one.field.values[-1]])
                yield Condition(f"{one} + {other} <= {limit}", one, f"{one} + {other}")
                least = self.rng.randint(1, 3)
                yield Condition(f"{one} - {other} >= {least}", one, f"{one} - {other}")

    def quantified(self, word: str) -> Iterator[Condition]:
        for group, noun in self.groups():
            for it in self.plain(self.fields("x", noun)):
                yield Condition(f"{word}({it.test} {group})")

    def exists(self) -> Iterator[Condition]:
        return self.quantified("any")

    def forall(self) -> Iterator[Condition]:
        return self.quantified("all")

    def reachability(self) -> Iterator[Condition]:
        for (start, noun), (end, other) in permutations(self.objects + self.hops, 2):
            for field in self.schema.kinds[noun].fields:
                if field.sort == "set" and field.target == noun == other and start[0] != end[0]:
                    yield Condition(f"reaches({start}, {end}, lambda x: x.{field.name})")

    def nearness(self) -> Iterator[Condition]:
        cells = [f"{name}.cell" for name, noun in self.objects if noun in self.schema.placed]
        cells += ["(b, c)"] * ("row" in self.slots.values())
        for one, other in combinations(cells, 2):
            for limit in self.rng.randint(2, 4), *self.having("number")[-1:]:
                yield Condition(f"distance({one}, {other}) <= {limit}")
            yield Condition(f"({one}[0] == {other}[0] or {one}[1] == {other}[1])")
