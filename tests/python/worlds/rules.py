"""Draws a variant's verbs, and keeps them once random play shows that they make a lively game."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from itertools import product
from operator import and_, or_
from random import Random
from typing import NamedTuple

from worlds import state
from worlds.conditions import FAMILIES, Condition, Conditions, Place
from worlds.state import DIRECTIONS, SIDES, Schema, Thing
from worlds.themes import THEMES, Field, Theme

STEPS = 30
SLOT = re.compile(r"\{(\w+)\}")
VALUES = {
    "amount": range(1, 6),
    "direction": tuple(DIRECTIONS),
    "row": range(SIDES[-1]),
    "column": range(SIDES[-1]),
}
#: The cell that a verb of the map moves its first argument to, by the verb's last slot.
TARGETS = {"direction": "beside(a.cell, b)", "column": "(b, c)"}


@cache
def _compiled(body: str) -> Callable:
    """Rules are source text, so that the rule that is shown is the one that runs."""
    scope = dict(vars(state))
    exec(f"def rule(w, a=None, b=None, c=None): {body}", scope)
    return scope["rule"]


def choices(schema: Schema, world: Thing, slot: str) -> Sequence:
    """Every value that an argument can take."""
    if slot in schema.kinds:
        return schema.members(world, slot)
    fields = (field for kind in schema.kinds.values() for field in kind.fields)
    return VALUES.get(slot) or next(it.values for it in fields if it.name == slot)


class Verb(NamedTuple):
    phrase: str
    slots: tuple[str, ...]
    precondition: str
    effects: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.phrase.split()[0]

    @property
    def allows(self) -> Callable[..., bool]:
        return _compiled(f"return {self.precondition}")


Move = tuple[Verb, tuple]


class Rules(NamedTuple):
    theme: str
    schema: Schema
    verbs: tuple[Verb, ...]
    #: Whether a random field changes by itself after each move.
    restless: bool

    def arguments(self, world: Thing, verb: Verb) -> Iterator[tuple]:
        return product(*(choices(self.schema, world, slot) for slot in verb.slots))

    def moves(self, world: Thing) -> Iterator[Move]:
        for verb in self.verbs:
            allows = verb.allows
            yield from ((verb, it) for it in self.arguments(world, verb) if allows(world, *it))

    def deal(self, rng: Random) -> Thing:
        while not any(self.moves(world := self.schema.deal(rng))):
            pass
        return world

    def play(self, world: Thing, move: Move, rng: Random) -> None:
        _compiled("; ".join(move[0].effects))(world, *move[1])
        if self.restless:
            thing, field = rng.choice([it for it in self.schema.slots(world) if not it[1].fixed])
            setattr(thing, field.name, self.schema.draw(world, thing, field, rng))


@cache
def draw_rules(variant: int) -> Rules:
    rng = Random(f"rules {variant}")
    theme = rng.choice(list(THEMES))
    restless, count, mapped = rng.random() < 0.5, rng.randint(2, 5), rng.random() < 0.5
    while True:
        schema, phrases = _outline(THEMES[theme], count, mapped, rng)
        deals = [schema.deal(rng) for _ in range(30)]
        verbs = [_draw_verb(schema, phrase, deals, rng) for phrase in phrases]
        for _ in range(8):
            if None in verbs:
                break
            rules = Rules(theme, schema, tuple(verbs), restless)
            if (dull := _dull_verb(rules, rng)) is None:
                return rules
            verbs[dull] = _draw_verb(schema, phrases[dull], deals, rng)


def _outline(theme: Theme, count: int, mapped: bool, rng: Random) -> tuple[Schema, list[str]]:
    """Some of a theme's verbs and fields."""
    placed = theme.placed * mapped
    phrases = rng.sample(theme.verbs.split("; "), count)
    if placed:
        phrases[rng.randrange(count)] = rng.choices(theme.map_verbs, [3, 1])[0]
    named = SLOT.findall(" ".join(phrases))

    def some(fields: tuple[Field, ...]) -> tuple[Field, ...]:
        kept = rng.sample(fields, rng.randint(max(2, len(fields) - 2), len(fields)))
        return tuple(it for it in fields if it in kept or it.name in named)

    kinds = {it.noun: it._replace(fields=some(it.fields)) for it in theme.kinds}
    return Schema(some(theme.status), kinds, placed), phrases


def _draw_verb(schema: Schema, phrase: str, deals: list[Thing], rng: Random) -> Verb | None:
    """A verb whose rule mentions each argument, and has no part that makes no difference."""
    slots = dict(zip("abc", SLOT.findall(phrase), strict=False))
    conditions = Conditions(schema, slots, rng)
    pools = {name: pool for name in FAMILIES if (pool := list(getattr(conditions, name)()))}
    trials = [
        (world, *(rng.choice(choices(schema, world, slot)) for slot in slots.values()))
        for world in deals * (1 + 2 * len(slots))
    ]

    @cache
    def truth(test: str) -> int:
        holds = _compiled(f"return {test}")
        return sum(1 << at for at, trial in enumerate(trials) if holds(*trial))

    def passing(clauses: list[list[Condition]]) -> int:
        masks = (reduce(or_, (truth(it.test) for it in clause)) for clause in clauses)
        return reduce(and_, masks, (1 << len(trials)) - 1).bit_count()

    def condition() -> Condition:
        family = rng.choices(list(pools), [FAMILIES[it] for it in pools])[0]
        drawn = rng.choice(pools[family])
        return Condition(f"not ({drawn.test})") if rng.random() < 0.12 else drawn

    target = TARGETS.get(slots.get("c") or slots.get("b"))
    given = [[Condition(f"free(w, {target})")]] if target else []
    twins = [name for name, slot in slots.items() if list(slots.values()).count(slot) > 1]
    given += [[Condition(" is not ".join(twins))]] if twins else []
    for _ in range(8):
        # The shape is held for many tries, or the shortest rules would crowd out the others.
        count = rng.choice([1, 2, 2, 3] if slots else [1, 1, 2]) + (len(slots) == 3) - bool(target)
        shape = [2 if rng.random() < 0.15 else 1 for _ in range(count)]
        for _ in range(30):
            drawn = [[condition() for _ in range(width)] for width in shape]
            clauses = given + drawn
            mentioned = " ".join(
                it.test for clause in (clauses if target else drawn) for it in clause
            )
            if set(slots) - set(re.findall(r"\w+", mentioned)):
                continue
            passed = passing(clauses)
            if 0.25 / (1 + 2 * len(slots)) <= passed / len(trials) <= 0.7 and all(
                abs(passing(it) - passed) >= 3 for it in _simpler(clauses, len(given))
            ):
                effects = [f"a.cell = {target}"] if target else []
                effects += _effects(conditions, [it[0] for it in drawn], rng)
                return Verb(phrase, tuple(slots.values()), _joined(clauses), tuple(effects))
    return None


def _simpler(clauses: list[list[Condition]], start: int) -> Iterator[list[list[Condition]]]:
    for at, clause in enumerate(clauses[start:], start):
        others = clauses[:at] + clauses[at + 1 :]
        yield others
        if len(clause) > 1:
            yield from ([*others, [it]] for it in clause)


def _joined(clauses: list[list[Condition]]) -> str:
    texts = [" or ".join(it.test for it in clause) for clause in clauses]
    return " and ".join(f"({it})" if " or " in it else it for it in texts)


def _effects(conditions: Conditions, needed: list[Condition], rng: Random) -> list[str]:
    """Uses up what the move needed, ties its arguments together, and stirs a field or two."""
    changes = {it.place: it.value for it in needed if it.place and rng.random() < 0.7}
    for place in conditions.places:
        for name, slot in conditions.slots.items():
            if place.owner != name and slot in (place.field.target, place.field.name):
                tied = f"{place} ^ {{{name}}}" if place.field.sort == "set" else name
                changes.setdefault(place, tied)
    changes = {place: value for place, value in changes.items() if not place.field.fixed}
    loose = [it for it in conditions.places if not it.field.fixed and it.field.sort != "set"]
    for place in rng.sample(loose, min(len(loose), rng.randint(1, 3))):
        changes.setdefault(place, _stirred(conditions.schema, place, rng))
    for place, value in changes.items():
        if place.field.sort == "number":
            changes[place] = f"max({place.field.values[0]}, min({place.field.values[-1]}, {value}))"
    return [f"{place} = {value}" for place, value in changes.items()]


def _stirred(schema: Schema, place: Place, rng: Random) -> str:
    field = place.field
    if field.sort == "flag":
        return f"not {place}"
    if field.sort == "word":
        return f"after({field.values}, {place})"
    if field.sort == "link":
        return (
            f"after(w.{schema.kinds[field.target].plural}{' + [None]' * field.optional}, {place})"
        )
    low, high = field.values[0], field.values[-1]
    return f"{low} if {place} == {high} else {place} + {rng.randint(1, 1 + (high - low) // 4)}"


def _dull_verb(rules: Rules, rng: Random, episodes: int = 6) -> int | None:
    """The verb to draw again, if play gets stuck, repeats itself, or leaves a verb one-sided."""
    offered, full, lists, missed = Counter(), Counter(), set(), 0
    for _ in range(episodes):
        world = rules.deal(rng)
        sizes = {it.name: len(list(rules.arguments(world, it))) for it in rules.verbs}
        for step in range(STEPS):
            if not (moves := list(rules.moves(world))):
                missed += STEPS - step
                break
            counts = Counter(verb.name for verb, _ in moves)
            offered.update(counts.keys())
            full.update(name for name, count in counts.items() if count == sizes[name])
            lists.add(tuple((verb.name, arguments) for verb, arguments in moves))
            rules.play(world, rng.choice(moves), rng)
        if missed > STEPS // 2:
            break
    names, total = [it.name for it in rules.verbs], episodes * STEPS
    if missed > STEPS // 2 or len(lists) < total / 4:
        return rng.randrange(len(names))
    dull = (at for at, it in enumerate(names) if offered[it] < total / 4 or full[it] > total * 0.7)
    return next(dull, None)
