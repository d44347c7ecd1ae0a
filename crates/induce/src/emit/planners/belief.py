# SPDX-License-Identifier: MIT-0
"""Playing by samples of the hidden states that fit what the game has shown: a particle filter."""

import itertools
import math
import random
from collections.abc import Callable
from functools import cache
from typing import Any

from learned import Clue, Move, bet, clues_in, prior, reply

#: Values for some of the unknowns, and how likely they are.
Particle = tuple[dict[Any, Any], float]
Prior = Callable[[Any], dict[Any, float]]

# Harnesses get a copy of what follows.

MOST_PARTICLES = 3000


def best_move(board: str, moves: list[Move]) -> Move:
    """The move that is likeliest to do well, and of several the one whose reply tells most."""
    odds = cache(lambda unknown: prior(unknown, moves))
    beliefs = beliefs_from(clues_in(board), odds)
    chances: dict[Any, dict[Any, float]] = {}
    for particles in beliefs:
        total = sum(weight for _, weight in particles)
        for values, weight in particles:
            for unknown, value in values.items():
                own = chances.setdefault(unknown, {})
                own[value] = own.get(value, 0) + weight / total

    def chance_of(move: Move) -> float:
        unknown, value = bet(move)
        return round((chances.get(unknown) or odds(unknown)).get(value, 0), 6)

    highest = max(map(chance_of, moves))
    best = [move for move in random.sample(moves, len(moves)) if chance_of(move) == highest]
    if highest == 1:
        return best[0]
    states = [hidden_state(beliefs, odds) for _ in range(200)]

    def most_alike(move: Move) -> int:
        replies = [reply(board, move, state) for state in states]
        return max(map(replies.count, set(replies)))

    return min(best[:20], key=most_alike)


def beliefs_from(clues: list[Clue], odds: Prior) -> list[list[Particle]]:
    """Particles for each set of unknowns that clues tie together. The narrowest clue goes first."""
    beliefs: list[list[Particle]] = []
    while clues:
        known = beliefs[-1][0][0] if beliefs else {}
        tied = [clue for clue in clues if any(unknown in known for unknown in clue[0])]
        if not tied:
            beliefs.append([({}, 1.0)])
        clue = min(tied or clues, key=lambda it: sum(unknown not in known for unknown in it[0]))
        clues = [other for other in clues if other is not clue]
        # A clue that nothing fits is one that the model has misread.
        particles = fitting(beliefs[-1], clue, odds) or beliefs[-1]
        if len(particles) > MOST_PARTICLES:
            drawn = random.choices(particles, [it[1] for it in particles], k=MOST_PARTICLES // 2)
            particles = [(values, 1.0) for values, _ in drawn]
        beliefs[-1] = particles
    return beliefs


def fitting(particles: list[Particle], clue: Clue, odds: Prior) -> list[Particle]:
    """Each particle, with each way to fill in the clue's other unknowns that fits it."""
    unknowns, fits = clue
    old = [unknown for unknown in unknowns if unknown in particles[0][0]]
    new = [unknown for unknown in unknowns if unknown not in old]

    @cache
    def ways(settled: tuple[Any, ...]) -> list[Particle]:
        found = []
        for filling in itertools.product(*map(odds, new)):
            values = dict(zip(old + new, settled + filling, strict=True))
            if fits([values[unknown] for unknown in unknowns]):
                found.append((values, math.prod(odds(it)[values[it]] for it in new)))
        return found

    return [
        (values | more if new else values, weight * share)
        for values, weight in particles
        for more, share in ways(tuple([values[unknown] for unknown in old]))
    ]


def hidden_state(beliefs: list[list[Particle]], odds: Prior) -> Callable[[Any], Any]:
    """One sample, as a function from an unknown to its value."""
    values: dict[Any, Any] = {}
    for particles in beliefs:
        values |= random.choices(particles, [weight for _, weight in particles])[0][0]

    def value_of(unknown: Any) -> Any:
        if unknown not in values:
            values[unknown] = random.choices([*odds(unknown)], [*odds(unknown).values()])[0]
        return values[unknown]

    return value_of
