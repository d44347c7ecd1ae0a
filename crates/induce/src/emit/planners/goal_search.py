# SPDX-License-Identifier: MIT-0
"""Search for a way to a goal: weighted A* with the FF heuristic, then its shortcuts."""

import heapq
import itertools
import random
from typing import Any

from grounding import Step, grounded, reachable
from learned import Move, known_facts, operators, wanted_facts

# Harnesses get a copy of what follows.

#: How many steps a search may look at for one move: at most, and once it has some way.
MOST_EFFORT, ENOUGH_EFFORT = 3_000_000, 250_000
#: What is left of the last move's way. A new search may find only longer ones, and go in circles.
AHEAD: list[Any] = []


def best_move(board: str, moves: list[Move]) -> Move:
    legal = {(move[1], *[str(it).lower() for it in move[2]]): move for move in moves}
    problem = Problem(board)
    best = problem.followed(AHEAD) if AHEAD and AHEAD[0] in legal else []
    for weight in (6, 3, 2, 1):
        best = problem.way(weight, len(best), legal) or best
    best = problem.shortened(best, legal)
    AHEAD[:] = [step[4] for step in best[1:]]
    step = best[0] if best else problem.nearest[1]
    return legal[step[4]] if step else random.choice(moves)


class Problem:
    def __init__(self, board: str) -> None:
        facts, kinds = known_facts(board), tuple(operators(board))
        bits, steps = grounded(kinds, reachable(kinds, frozenset(facts)))
        # One order keeps each move's way like the last one's, and another now and then ends a loop.
        self.steps = steps if random.random() < 0.9 else random.sample(steps, len(steps))
        self.start = sum({bits.get(fact, 0) for fact in facts})
        self.goal = sum({bits.get(fact, 0) for fact in wanted_facts(facts)})
        self.known: dict[int, tuple[int, int, list[Step]] | None] = {}
        #: The lowest estimate so far, and the first step toward it.
        self.nearest: tuple[float, Step | None] = float("inf"), None
        self.effort = 0

    def followed(self, moves: list[Any]) -> list[Step]:
        """The steps of `moves`, if they lead from here to the goal."""
        state, taken = self.start, []
        for move in moves:
            usable = (it for it in self.steps if it[4] == move and not it[0] & ~state)
            if not (step := next(usable, None)) or state & step[1]:
                return []
            state = state & ~step[3] | step[2]
            taken.append(step)
        return [] if self.goal & ~state else taken

    def way(self, weight: int, to_beat: int, legal: dict[Any, Move]) -> list[Step]:
        """A way of fewer steps than `to_beat`, if that is not 0. A state waits with its parent's
        estimate, and goes early if the step to it is a helpful one."""
        order, lengths = itertools.count(), {self.start: 0}
        waiting: list[tuple[int, int, int, list[Step]]] = [(0, 0, self.start, [])]
        while waiting and self.effort < (ENOUGH_EFFORT if to_beat else MOST_EFFORT):
            _, _, state, taken = heapq.heappop(waiting)
            if len(taken) > lengths[state] or not (found := self.estimate(state)):
                continue
            (estimate, helpful, usable), length = found, len(taken) + 1
            if taken and estimate < self.nearest[0]:
                self.nearest = estimate, taken[0]
            self.effort += 8 * len(usable)
            for step in usable if not to_beat or length < to_beat else ():
                if state & step[1] or not taken and step[4] not in legal:
                    continue
                after = state & ~step[3] | step[2]
                if after & self.goal == self.goal:
                    return [*taken, step]
                if length < lengths.get(after, length + 1):
                    lengths[after] = length
                    rank = length + weight * (estimate + (-1 if step[2] & helpful else 1))
                    heapq.heappush(waiting, (rank, -next(order), after, [*taken, step]))
        return []

    def shortened(self, way: list[Step], legal: dict[Any, Move]) -> list[Step]:
        """The shortest way among the states near `way`: plan neighbourhood graph search."""
        if len(way) < 2:
            return way
        near = [self.start]
        for step in way[:-1]:
            near.append(near[-1] & ~step[3] | step[2])
        exits: dict[int, dict[int, Step]] = {}
        for state in near:
            if state not in exits and len(exits) * len(self.steps) < ENOUGH_EFFORT:
                missing = ~state
                usable = [it for it in self.steps if not (it[0] & missing or it[1] & state)]
                usable = [it for it in usable if state != self.start or it[4] in legal]
                exits[state] = {state & ~it[3] | it[2]: it for it in usable}
                near += exits[state]
        ways: dict[int, list[Step]] = {self.start: []}
        for state in (reached := [self.start]):
            for after, step in exits.get(state, {}).items():
                if after & self.goal == self.goal:
                    return [*ways[state], step]
                if after not in ways:
                    ways[after] = [*ways[state], step]
                    reached.append(after)
        return way

    def estimate(self, state: int) -> tuple[int, int, list[Step]] | None:
        """The length of a way if nothing were deleted, the facts that its first steps add, and the
        steps that `state` has the needs of. None if even then there is no way."""
        if state in self.known:
            return self.known[state]
        layers: list[tuple[int, list[Step]]] = []
        self.known[state], reached, rest = None, state, self.steps
        while not layers or self.goal & ~reached:
            self.effort += len(rest)
            missing = ~reached
            usable = [step for step in rest if not step[0] & missing]
            rest = [step for step in rest if step[0] & missing]
            layers.append((missing, usable))
            for step in usable:
                reached |= step[2]
            if reached == ~missing and self.goal & missing:
                return None
        length, wanted, helpful = 0, self.goal, 0
        for missing, usable in reversed(layers):
            helpful = new = wanted & missing
            wanted &= ~missing
            for step in usable:
                if step[2] & new:
                    length, new, wanted = length + 1, new & ~step[2], wanted | step[0]
        self.known[state] = length, helpful, layers[0][1]
        return self.known[state]
