"""The parts that a notation is made of. Each can read itself, and write itself at random.

`read` lists every (end, spelling, complaint) with which the part matches from `at`. The complaint
is "" if the rules allow what was read. `shown` holds the labelled lines of the present turn.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass
class Literal:
    text: str
    pattern: re.Pattern

    def read(self, action, at, shown):
        found = self.pattern.match(action, at)
        return [(found.end(), self.text, "")] if found else []

    def write(self, rng, shown, in_full=False):
        return self.text

    def template(self, placeholder):
        return self.text


@dataclass
class Value:
    """A number, a word or the like. `spell` puts what `pattern` matched as `values` has it."""

    name: str
    phrase: str
    pattern: re.Pattern
    values: Callable[[dict], Sequence[str]]
    spell: Callable[[str], str] = str
    is_number: bool = False
    #: The values again, to look up quickly, if they are the same in every turn.
    fixed: frozenset[str] = frozenset()

    def read(self, action, at, shown):
        if not (found := self.pattern.match(action, at)):
            return []
        text = self.spell(found[0])
        is_allowed = text in (self.fixed or self.values(shown))
        return [
            (found.end(), text, "" if is_allowed else f"{found[0]} is not a valid {self.name}.")
        ]

    def write(self, rng, shown, in_full=False):
        values = self.values(shown)
        return rng.choice([values[0], values[-1]] if rng.random() < 0.2 else values)

    def template(self, placeholder):
        return placeholder(self.name)


@dataclass
class Chain:
    parts: list

    def read(self, action, at, shown):
        ways = [(at, "", "")]
        for part in self.parts:
            ways = [
                (end, head + tail, complaint or later)
                for middle, head, complaint in ways
                for end, tail, later in part.read(action, middle, shown)
            ]
            if not ways:
                break
        return ways

    def write(self, rng, shown, in_full=False):
        return "".join(it.write(rng, shown, in_full) for it in self.parts)

    def template(self, placeholder):
        return "".join(it.template(placeholder) for it in self.parts)


@dataclass
class Option:
    """A suffix is told in words alone: templates leave it out, and examples may."""

    part: object
    is_suffix: bool = False

    def read(self, action, at, shown):
        return [*self.part.read(action, at, shown), (at, "", "")]

    def write(self, rng, shown, in_full=False):
        is_present = rng.random() < 0.5 or (in_full and not self.is_suffix)
        return self.part.write(rng, shown, in_full) if is_present else ""

    def template(self, placeholder):
        return "" if self.is_suffix else self.part.template(placeholder)


@dataclass
class Repetition:
    part: object
    separator: Literal
    least: int
    most: int | None
    is_distinct: bool

    def read(self, action, at, shown):
        ways, items, complaint = [], [], ""
        # An item is a value or a group of values, so it matches in one way at most.
        while found := self.part.read(action, at, shown):
            end, item, fault = found[0]
            is_repeat = self.is_distinct and item in items
            complaint = complaint or fault or f"{item} is named twice." * is_repeat
            items.append(item)
            fits = self.least <= len(items) <= (self.most or len(items))
            text = self.separator.text.join(items)
            ways.append((end, text, complaint or "Wrong count." * (not fits)))
            if not (gap := self.separator.pattern.match(action, end)):
                break
            at = gap.end()
        return ways

    def write(self, rng, shown, in_full=False):
        most = self.most or (3 if in_full else rng.choice([2, 4, 8]))
        while True:
            items = [self.part.write(rng, shown) for _ in range(rng.randint(self.least, most))]
            items = list(dict.fromkeys(items)) if self.is_distinct else items
            if len(items) >= self.least:
                return self.separator.text.join(items)

    def template(self, placeholder):
        item = self.part.template(placeholder)
        return self.separator.text.join([item, item, "..."])
