# SPDX-License-Identifier: MIT-0
"""From operators to every move that might ever be made in one problem."""

import itertools
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from learned import Fact, members

Binding = dict[str, str]
#: The facts that a move needs, forbids, adds and deletes, each set as bits; and which move it is.
Step = tuple[int, int, int, int, Any]

# Harnesses get a copy of what follows.


class Operator:
    """`rule` judges its moves. A word with a ? is a variable."""

    def __init__(self, rule: Any, **parts: Sequence[Any]) -> None:
        names = "arguments", "needs", "forbids", "adds", "deletes"
        lists = [tuple(parts.get(name, ())) for name in names]
        self.arguments, self.needs, self.forbids, self.adds, self.deletes = lists
        self.rule = rule
        self.ranges = tuple((it, *sorted(set(words))) for it, words in parts.get("ranges", ()))

    def __hash__(self) -> int:
        return hash((self.rule, self.ranges))

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other)


def reachable(kinds: tuple[Operator, ...], facts: frozenset[Fact]) -> frozenset[Fact]:
    """The facts that could hold, sooner or later, if none were ever deleted."""
    before = None
    while facts != before:
        before = facts
        for operator in kinds:
            needed = {atom[0] for atom in operator.needs}
            facts |= added_by(operator, frozenset([it for it in facts if it[0] in needed]))
    return facts


@lru_cache(maxsize=256)
def added_by(operator: Operator, facts: frozenset[Fact]) -> set[Fact]:
    return {bound(atom, it) for it in bindings(operator, facts) for atom in operator.adds}


@lru_cache(maxsize=8)
def grounded(
    kinds: tuple[Operator, ...], facts: frozenset[Fact]
) -> tuple[dict[Fact, int], list[Step]]:
    """A bit for each fact that search must keep track of, and each move that `facts` allow."""
    tracked = {atom[0] for it in kinds for atom in it.forbids + it.adds + it.deletes}
    bits = {it: 1 << at for at, it in enumerate(sorted(it for it in facts if it[0] in tracked))}
    steps: list[Any] = []
    for operator in kinds:
        lists = operator.needs, operator.forbids, operator.adds, operator.deletes
        for binding in bindings(operator, facts):
            sets = [sum({bits.get(bound(atom, binding), 0) for atom in it}) for it in lists]
            steps.append((*sets, (operator.rule, *bound(operator.arguments, binding))))
    return bits, steps


def bindings(operator: Operator, facts: frozenset[Fact]) -> list[Binding]:
    """Each choice of words that meets the needs, by joining the most settled need next."""
    found: list[Binding] = [{}]
    waiting, ordered = list(operator.needs), sorted(facts)
    while waiting and found:
        atom = min(waiting, key=lambda it: openness(it, found[0]))
        waiting.remove(atom)
        variables = variables_in(atom)
        settled = [term for term in atom if term not in variables or term in found[0]]
        rows: dict[Fact, list[Binding]] = {}
        for fact in [it for it in ordered if it[0] == atom[0]]:
            row = {term: word for term, word in zip(atom, fact, strict=True) if term in variables}
            if bound(atom, row) == fact:
                rows.setdefault(bound(settled, row), []).append(row)
        found = [it | row for it in found for row in rows.get(bound(settled, it), ())]
    for variable, *words in operator.ranges:
        found = [it | {variable: word} for it in found for word in words]
    return found


def variables_in(atom: Fact) -> set[str]:
    return {term for term in atom if term[:1] == "?" and term[1:].isidentifier()}


def openness(atom: Fact, binding: Binding) -> tuple[bool, int]:
    free = len(variables_in(atom) - binding.keys())
    return free > 0 and not any(term in binding for term in atom), free


def bound(atom: Sequence[str], binding: Binding) -> Fact:
    return tuple(map(binding.get, atom, atom))


def facts_in(name: str, rows: list[tuple[Any, ...]], length: int) -> list[Fact]:
    """A row with a list in it is one fact for each item."""
    return [(name, *it) for row in rows for it in itertools.product(*map(members, row[:length]))]
