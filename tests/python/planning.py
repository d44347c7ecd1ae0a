"""AMLGym's planning domains, as an agent that speaks PDDL sees them.

harnesser synth tests/python/planning.py:Planning --game-option domain=ferry

The files come from `pip install --no-deps amlgym`, and pyperplan parses them. Its grounding is not
used, since that drops static facts and the actions that do not serve the goal.
"""

import importlib.util
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from random import Random

from pyperplan.pddl.parser import Parser
from pyperplan.pddl.pddl import Action, Predicate

#: The package's other domains are an outside test set.
DOMAINS = ("blocksworld", "grippers", "ferry", "miconic", "depots", "satellite", "transport")
#: A folder and the files dealt from it. Problems grow with their number.
PROBLEMS = {
    "learning": ("learning", range(7)),
    "small": ("solving", range(7)),
    "other": ("solving", range(7, 10)),
}
STEPS = 40

Fact = tuple[str, ...]
State = frozenset[Fact]
Binding = dict[str, str]


def _facts(atoms: Iterable[Predicate], binding: Binding) -> list[Fact]:
    return [(it.name, *(binding.get(arg, arg) for arg, _ in it.signature)) for it in atoms]


def _written(words: Iterable[str]) -> str:
    return f"({' '.join(words)})"


class Task:
    """One problem of a domain, shared by every game that deals it."""

    def __init__(self, domain_file: Path, problem_file: Path):
        parser = Parser(domain_file, problem_file)
        domain = parser.parse_domain()
        problem = parser.parse_problem(domain)
        self.actions = list(domain.actions.values())
        self.start = frozenset(_facts(problem.initial_state, {}))
        self.goal = _facts(problem.goal, {})
        self.members, declared = defaultdict(list), defaultdict(list)
        for name, kind in problem.objects.items():
            declared[kind.name].append(name)
            while kind:
                self.members[kind.name].append(name)
                kind = kind.parent
        objects = " ".join(f"{' '.join(names)} - {kind}" for kind, names in declared.items())
        signatures = "\n".join(map(self._signature, self.actions))
        self.head = f"Reply with one action.\n{signatures}\n\n(:objects {objects})"

    def _signature(self, action: Action) -> str:
        example: list[str] = []
        for _, (kind,) in action.signature:
            example.append(min(self.members[kind.name], key=example.count))
        typed = [f"{name} - {kind}" for name, (kind,) in action.signature]
        return f"{_written([action.name, *typed])}, for example {_written([action.name, *example])}"

    def bindings(self, action: Action, index: dict[str, list[Fact]]) -> Iterator[Binding]:
        """Each choice of arguments that meets the precondition. Two may be the same object."""
        ranges = {name: self.members[kind.name] for name, (kind,) in action.signature}
        found: list[Binding] = [{}]
        for predicate, *names in _facts(action.precondition, {}):
            if not found:
                return
            shared, rows = [name for name in names if name in found[0]], defaultdict(list)
            for _, *values in index[predicate]:
                row = dict(zip(names, values, strict=True))
                if all(row[name] in ranges[name] for name in names):
                    rows[tuple(map(row.get, shared))].append(row)
            found = [it | row for it in found for row in rows[tuple(map(it.get, shared))]]
        for binding in found:
            choices = ([binding[name]] if name in binding else ranges[name] for name in ranges)
            yield from (dict(zip(ranges, values, strict=True)) for values in product(*choices))


@cache
def _task(domain: str, folder: str, number: int) -> Task:
    spec = importlib.util.find_spec("amlgym")
    if spec is None:
        raise ModuleNotFoundError("The PDDL files are missing: pip install --no-deps amlgym")
    root = Path(spec.submodule_search_locations[0], "benchmarks")
    problem = root / "problems" / folder / domain / f"{number}_{domain}_prob.pddl"
    return Task(root / "domains" / f"{domain}.pddl", problem)


@lru_cache(maxsize=1024)
def _moves(task: Task, state: State) -> dict[str, tuple[Action, Binding]]:
    index = defaultdict(list)
    for fact in sorted(state):
        index[fact[0]].append(fact)
    return {
        _written([action.name, *binding.values()]): (action, binding)
        for action in task.actions
        for binding in task.bindings(action, index)
    }


class Planning:
    """Play goes on past the goal, which small problems reach in a few steps."""

    num_players = 1

    def __init__(self, domain="blocksworld", problems="learning"):
        if domain not in DOMAINS:
            raise ValueError(f"domain must be one of {', '.join(DOMAINS)}")
        if problems not in PROBLEMS:
            raise ValueError(f"problems must be one of {', '.join(PROBLEMS)}")
        self.domain, self.problems = domain, problems

    def __deepcopy__(self, memo):
        """Every field is immutable."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def reset(self, num_players=None, seed=None):
        folder, numbers = PROBLEMS[self.problems]
        self.key = self.domain, folder, Random(seed).choice(numbers)
        # Only what differs from the start is kept, so that a pickle holds no static facts.
        self.changed, self.turn, self.solved = frozenset(), 0, False

    @property
    def task(self) -> Task:
        return _task(*self.key)

    @property
    def state(self) -> State:
        return self.task.start ^ self.changed

    def get_observation(self):
        facts = "".join(f"\n  {_written(fact)}" for fact in sorted(self.state))
        goal = " ".join(map(_written, self.task.goal))
        return 0, f"{self.task.head}\n(:state{facts})\n(:goal (and {goal}))"

    def step(self, action):
        task, state = self.task, self.state
        if (move := _moves(task, state).get(action.strip())) is None:
            return False, {"invalid_move": "That action is not applicable."}
        effect, binding = move[0].effect, move[1]
        state = state.difference(_facts(effect.dellist, binding))
        state = state.union(_facts(effect.addlist, binding))
        self.changed, self.turn = task.start ^ state, self.turn + 1
        self.solved |= state.issuperset(task.goal)
        return self.turn >= STEPS or not _moves(task, state), {}

    def close(self):
        return {0: int(self.solved)}, {}

    def legal_actions(self):
        return self.oracle()

    def oracle(self):
        return list(_moves(self.task, self.state))

    def allows(self, action):
        return action in _moves(self.task, self.state)
