"""A policy for planning.py:Planning (1 player, domain='ferry').

Harnesser 0.1.0 learned it from the game's answers and rewards.

(sail _ _), naming name1, name2, is legal when:
- the text says “state at_ferry {name1}”
- the text says “state noteq {name2} {name1}”

(board _ _), naming name1, name2, is legal when:
- the text says “state at {name1} _”
- the text says “state at_ferry {name2}”
- the text says “state at {name1} {name2}”
- the text says “state _”

(debark _ _), naming name1, name2, is legal when:
- the text says “state on {name1}”
- the text says “state at_ferry {name2}”

`operators` says which facts each move needs, adds and deletes. That held for 1560 of 1560 moves of
fresh play. `wanted_facts` is the goal, which told won from lost in 40 of 40 episodes. It searches
for a short way there, and makes its first move.
"""

from __future__ import annotations

import heapq
import itertools
import random
import re
from functools import lru_cache

ACTION_SAIL = re.compile(r"\(sail (\w+(?:-\w+|\.\d+)*) (\w+(?:-\w+|\.\d+)*)\)")
ACTION_BOARD = re.compile(r"\(board (\w+(?:-\w+|\.\d+)*) (\w+(?:-\w+|\.\d+)*)\)")
ACTION_DEBARK = re.compile(r"\(debark (\w+(?:-\w+|\.\d+)*) (\w+(?:-\w+|\.\d+)*)\)")
GAME = "planning.py:Planning (1 player, domain='ferry')"
ANY, ALL, LAST, LAST_LIST = range(4)
MOST_NESTED = 32
LEXEME = re.compile(
    r"""\n[ \t]*|<\w+ \w+=["'][^<>\n]*>|"""
    r""""[^"\n]*"|\B'[^'\n]*'\B|\(:[\w-]+|-?\w+(?:[-./]\w+)*\(?|[-#:=,()\[\]{}]"""
)


def allows_sail(board, name1, name2):
    return STATE_AT_FERRY(board, name1) and STATE_NOTEQ(board, name2, name1)


def allows_board(board, name1, name2):
    return (
        STATE_AT(board, name1)
        and STATE_AT_FERRY(board, name2)
        and STATE_AT(board, name1, name2)
        and STATE(board)
    )


def allows_debark(board, name1, name2):
    return STATE_ON(board, name1) and STATE_AT_FERRY(board, name2)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in named_moves(board) if rule(board, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    return best_move(board, moves)[0]


@lru_cache(maxsize=64)
def require_readable(board):
    if not OBJECTS(board) and not STATE_AT_FERRY(board) and not STATE_AT(board) and not STATE_NOTEQ(board):
        raise unreadable("a line like “objects _ _”")


def random_action(board: str) -> str:
    return any_of(legal_actions(board))


def operators(board):
    """What each kind of move does."""
    return [
        Operator(
            allows_sail,
            arguments=["?name1", "?name2"],
            needs=[
                ("state_at_ferry", "?name1"),
                ("objects", "?name2", "location"),
                ("objects", "?name1", "location"),
                ("state_noteq", "?name2", "?name1"),
            ],
            adds=[("state_at_ferry", "?name2")],
            deletes=[("state_at_ferry", "?name1")],
        ),
        Operator(
            allows_board,
            arguments=["?name1", "?name2"],
            needs=[
                ("state_at_ferry", "?name2"),
                ("state", "empty_ferry"),
                ("objects", "?name1", "car"),
                ("objects", "?name2", "location"),
                ("state_at", "?name1", "?name2"),
            ],
            adds=[("state_on", "?name1")],
            deletes=[("state", "empty_ferry"), ("state_at", "?name1", "?name2")],
        ),
        Operator(
            allows_debark,
            arguments=["?name1", "?name2"],
            needs=[
                ("state_at_ferry", "?name2"),
                ("state_on", "?name1"),
                ("objects", "?name1", "car"),
                ("objects", "?name2", "location"),
            ],
            adds=[("state", "empty_ferry"), ("state_at", "?name1", "?name2")],
            deletes=[("state_on", "?name1")],
        ),
    ]


def wanted_facts(facts):
    stated, fixed = {"and_at": "state_at"}, []
    return [(stated[it[0]], *it[1:]) for it in facts if it[0] in stated] + fixed


def known_facts(board):
    return [
        *facts_in("objects", OBJECTS(board), 2),
        *facts_in("state_at_ferry", STATE_AT_FERRY(board), 1),
        *facts_in("state_at", STATE_AT(board), 2),
        *facts_in("state_noteq", STATE_NOTEQ(board), 2),
        *facts_in("and_at", AND_AT(board), 2),
        *facts_in("state", STATE(board), 1),
        *facts_in("state_on", STATE_ON(board), 1),
    ]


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


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    if match := ACTION_SAIL.fullmatch(action.strip()):
        name1, name2 = match[1], match[2]
        yield STATE_AT_FERRY(board, name1), f"the text does not say “state at_ferry {match[1]}”"
        yield STATE_NOTEQ(board, name2, name1), f"the text does not say “state noteq {match[2]} {match[1]}”"
    if match := ACTION_BOARD.fullmatch(action.strip()):
        name1, name2 = match[1], match[2]
        yield STATE_AT(board, name1), f"the text does not say “state at {match[1]} _”"
        yield STATE_AT_FERRY(board, name2), f"the text does not say “state at_ferry {match[2]}”"
        yield STATE_AT(board, name1, name2), f"the text does not say “state at {match[1]} {match[2]}”"
        yield STATE(board), "the text does not say “state _”"
    if match := ACTION_DEBARK.fullmatch(action.strip()):
        name1, name2 = match[1], match[2]
        yield STATE_ON(board, name1), f"the text does not say “state on {match[1]}”"
        yield STATE_AT_FERRY(board, name2), f"the text does not say “state at_ferry {match[2]}”"
    yield False, "it is not written as this game's actions are, such as (sail l2 l0) or (board c1 l2) or (debark c1 l2)"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION_SAIL.fullmatch(action.strip()):
        name1, name2 = match[1], match[2]
        return allows_sail, [name1, name2]
    if match := ACTION_BOARD.fullmatch(action.strip()):
        name1, name2 = match[1], match[2]
        return allows_board, [name1, name2]
    if match := ACTION_DEBARK.fullmatch(action.strip()):
        name1, name2 = match[1], match[2]
        return allows_debark, [name1, name2]
    return None, []


def named_moves(board):
    """The moves that could be made with the objects in this position."""
    actions = [
        f"(sail {name1} {name2})"
        for name1 in STATE_AT_FERRY(board, ALL) for name2 in STATE_NOTEQ(board, ALL, name1)
    ]
    actions += [
        f"(board {name1} {name2})"
        for name1 in STATE_AT(board, ALL) for name2 in STATE_AT_FERRY(board, ALL)
    ]
    actions += [
        f"(debark {name1} {name2})"
        for name1 in STATE_ON(board, ALL) for name2 in STATE_AT_FERRY(board, ALL)
    ]
    moves = [(action, *parse(action)) for action in dict.fromkeys(actions)]
    return [move for move in moves if move[1]]


def relation(read, *settings, colours=False, **options):
    """A function that gives the facts with the words that it is given as keys. With ALL or LAST in
    the place of a key, it gives that field of all such facts, or of the last."""

    @lru_cache(maxsize=32)
    def index(board, fields):
        if not fields:
            return {(): read(board if colours else uncoloured(board), *settings, **options)}
        found = {}
        for row in index(board, ())[()]:
            for words in set(itertools.product(*[members(row[at]) for at in fields])):
                found.setdefault(words, []).append(row)
        return found

    def select(board, *keys):
        fields = tuple([at for at, key in enumerate(keys) if isinstance(key, str)])
        rows = index(board, fields).get(tuple([keys[at] for at in fields]), [])
        if ALL in keys:
            return [word for row in rows for word in members(row[keys.index(ALL)])]
        if LAST in keys:
            return rows[-1][keys.index(LAST)] if rows else ""
        if LAST_LIST in keys:
            return rows[-1][keys.index(LAST_LIST)] if rows else []
        return rows

    return select


def members(field):
    return [field] if isinstance(field, str) else field


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


@lru_cache(maxsize=64)
def uncoloured(board):
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board


def paths(board, read, ids, *pattern):
    """What stands for each None, in the paths that are otherwise `pattern`."""
    rows = all_paths(read, board, ids).get(len(pattern), [])
    for at, key in enumerate(pattern):
        rows = rows if key is None else [path for path in rows if path[at] == key]
    free = [at for at, key in enumerate(pattern) if key is None]
    return [tuple([path[at] for at in free]) for path in rows]


@lru_cache(maxsize=16)
def all_paths(read, board, ids):
    by_length = {}
    for path in leaves(read(board), ids, ()):
        by_length.setdefault(len(path), []).append(path)
    return by_length


def leaves(entries, ids, above):
    """A record in a list goes by the value of its first key among `ids`, or is a path itself."""
    for keys, node in entries:
        if isinstance(node, str):
            yield (*above, *keys, node)
            continue
        fields = (
            [] if keys else [(*it[0], it[1]) for it in node if it[0] and isinstance(it[1], str)]
        )
        name = [field[1] for field in fields if field[0] in ids][:1]
        if not name and len(fields) < 5 and len({field[0] for field in fields}) > 1:
            yield (*above, *[word for field in fields for word in field])
        yield from leaves(node, ids, (*above, *keys, *name))


def document(board):
    rows = []
    for part in nested("\n" + board):
        if part[0] == "\n" and isinstance(part, str):
            rows.append([])
        rows[-1].append(part)
    stack = [(-1, [])]
    for above, (indent, *parts) in zip([[], *rows], rows, strict=False):
        level, is_bullet = 2 * len(indent), parts[:1] == ["-"]
        end = next((at for at, part in enumerate(parts) if part in (":", "=")), len(parts))
        label = tuple([word(part) for part in parts[:end] if is_word(part)][:7])
        rest = parts[end + 1 :] if end < len(parts) and 0 < len(label) < 7 else None
        if parts[:1] == ["#"]:
            label = tuple([it for it in label if re.search(r"\w{3}|\d|[^ -~]", it)])
            level, rest = 0, rest or []
        elif is_bullet or rest is None and len(above) > 1:
            level += 1
        while parts and (stack[-1][0] >= level or len(stack) >= MOST_NESTED):
            stack.pop()
        if rest is None and parts:
            is_item = is_bullet or len(stack) > 1
            stack[-1][1].extend(
                entries([it for it in parts if is_item or isinstance(it, list)], ())
            )
        elif rest is not None:
            if is_bullet:
                opened(stack, level, ())
                level += 3
            stack[-1][1].extend(entries(rest, label))
        if parts:
            opened(stack, level if rest == [] else level | 1, label)
    return stack[0][1]


def opened(stack, level, keys):
    stack.append((level, []))
    stack[-2][1].append((keys, stack[-1][1]))


def nested(text):
    """The lexemes, with a list for each pair of brackets. It starts with the opening one."""
    stack = [[""]]
    for lexeme in LEXEME.findall(text):
        if lexeme[0] == "<":
            continue
        if lexeme[-1] in "([{" or lexeme[0] == "(":
            stack.append([lexeme])
            if len(stack) > MOST_NESTED:
                return []
        elif lexeme not in ")]}":
            stack[-1].append(lexeme)
        elif "([{"[")]}".index(lexeme)] in stack[-1][0]:
            stack[-2].append(stack.pop())
    return [part for unclosed in stack for part in unclosed[1:]]


def entries(parts, label):
    found = []
    keys, run = label, 0
    for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        if isinstance(part, list):
            found.append(bracketed(keys, part))
            run = 0
        elif not is_word(part):
            keys = label if part == "," else keys
        elif after in (":", "="):
            keys, run = (*label, word(part)), 0
        elif before == "-" and run:  # As in `a b - block`.
            found[-run:] = [((*keys, name), word(part)) for _, name in found[-run:]]
            run = 0
        else:
            found.append((keys, word(part)))
            run += 1
    return found


def bracketed(keys, parts):
    """Words in round brackets, or in a list within a list, are one chain."""
    inner, head = entries(parts[1:], ()), parts[0].strip("([{:")
    words = [node for own, node in inner if not own and isinstance(node, str)]
    chain = (*keys, word(head)) if head else keys
    is_tuple = "(" in parts[0] and ":" not in parts[0] or not chain
    if is_tuple and 0 < len(words) == len(inner) < 9:
        return (*chain, *words[:-1]), words[-1]
    if head and not inner:
        return keys, chain[-1]
    if parts[0] == "(" and words and inner[0] == ((), words[0]):
        return (*keys, words[0]), inner[1:]
    return chain, inner


def is_word(part):
    return isinstance(part, str) and part[0] != "\n" and part not in ("-", "#", ":", "=", ",")


def word(lexeme):
    return plain(lexeme[1:-1] if lexeme[0] in "\"'" else lexeme)


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


OBJECTS = relation(paths, document, (), "objects", None, None)
STATE_AT_FERRY = relation(paths, document, (), "state", "at_ferry", None)
STATE_AT = relation(paths, document, (), "state", "at", None, None)
STATE_NOTEQ = relation(paths, document, (), "state", "noteq", None, None)
AND_AT = relation(paths, document, (), "goal", "and", "at", None, None)
STATE = relation(paths, document, (), "state", None)
STATE_ON = relation(paths, document, (), "state", "on", None)
