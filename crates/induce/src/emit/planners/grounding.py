# SPDX-License-Identifier: MIT-0
"""From operators to every move that might ever be made in one problem."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

from learned import Fact, members

Binding = dict[str, str]

# Harnesses get a copy of what follows.


class Operator:
    """`rule` judges its moves. A word with a ? is a variable."""

    def __init__(self, rule: Any, **parts: Sequence[Any]) -> None:
        self.rule, self.arguments = rule, parts.get("arguments", ())
        self.ranges = parts.get("ranges", ())
        self.atoms = [parts.get(it, ()) for it in ("needs", "forbids", "adds", "deletes")]

    def bindings(self, facts: dict[str, list[Fact]]) -> list[Binding]:
        """Each choice of words that meets the needs, by joining the most settled need next."""
        found: list[Binding] = [{}]
        waiting = list(self.atoms[0])
        while waiting and found:
            atom = min(waiting, key=lambda it: openness(it, found[0]))
            waiting.remove(atom)
            settled = [term for term in atom if term[:1] != "?" or term in found[0]]
            rows: dict[Fact, list[Binding]] = {}
            for fact in facts.get(atom[0], ()):
                row = dict(zip(atom, fact, strict=True))
                if bound(atom, row) == fact:
                    own = {term: word for term, word in row.items() if term[:1] == "?"}
                    rows.setdefault(bound(settled, row), []).append(own)
            found = [it | row for it in found for row in rows.get(bound(settled, it), ())]
        for variable, words in self.ranges:
            found = [it | {variable: word} for it in found for word in dict.fromkeys(words)]
        return found


def openness(atom: Fact, binding: Binding) -> tuple[bool, int]:
    free = sum(term[:1] == "?" and term not in binding for term in atom)
    return free > 0 and not any(term in binding for term in atom), free


def bound(atom: Iterable[str], binding: Binding) -> Fact:
    return tuple([binding.get(term, term) for term in atom])


def facts_in(name: str, rows: list[tuple[Any, ...]], length: int) -> list[Fact]:
    """A row with a list in it is one fact for each item."""
    return [(name, *it) for row in rows for it in itertools.product(*map(members, row[:length]))]


def groundings(kinds: list[Operator], facts: list[Fact]) -> list[tuple[Operator, Binding]]:
    """The moves that could be made, sooner or later, if no fact were ever deleted."""
    reached, size, found = dict.fromkeys(facts), -1, []
    while len(reached) > size:
        size, found = len(reached), []
        for operator in kinds:
            by_name: dict[str, list[Fact]] = {}
            for fact in reached:
                by_name.setdefault(fact[0], []).append(fact)
            for binding in operator.bindings(by_name):
                found.append((operator, binding))
                for atom in operator.atoms[2]:
                    reached[bound(atom, binding)] = None
    return found
