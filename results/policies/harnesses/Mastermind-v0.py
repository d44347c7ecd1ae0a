"""A policy for Mastermind-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[_ _ _ _], naming n1, n2, n3, n4, is legal when:
- n1 is not 0
- n4 is not 0
- n2 is not 0
- n3 is not 0
- the number of different values in (n1, n2, n3, n4) is 4
- n2 is at most 6
- n4 is at most 6
- n1 is at most 6
- n3 is at most 6
- the text does not say “[GAME] Submitted [{n1} {n2} {n3} {n4}]. Feedback: _”

One move is the secret, and the game answers each guess:
- the ? in “[GAME] Submitted [_ _ _ _]. Feedback: ? black peg” follows from this: the places at
  which guess and secret agree

That held for 78 of 78 clues of fresh play. It samples hidden states that fit every clue so far,
and plays the move that does well in most of them.
"""

from __future__ import annotations

import itertools
import math
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Mastermind-v0 (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are playing Mastermind\.")
ANY, ALL, LAST, LAST_LIST = range(4)
GUESS_FIELDS = range(0, 4)
ANSWER_FIELDS = [4]


def could_be_legal(n1, n2, n3, n4):
    return (
        n1 != 0
        and n4 != 0
        and n2 != 0
        and n3 != 0
        and len(set([n1, n2, n3, n4])) == 4
        and n2 <= 6
        and n4 <= 6
        and n1 <= 6
        and n3 <= 6
    )


def allows(board, n1, n2, n3, n4):
    return not SUBMITTED_FEEDBACK(board, str(n1), str(n2), str(n3), str(n4))


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    require_readable(board)
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    return best_move(board, moves)[0]


@lru_cache(maxsize=64)
def require_readable(board):
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are playing Mastermind.”")


def random_action(board: str) -> str:
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    return any_of(legal_actions(board))


def answer(guess, secret):
    """What the game would say."""
    return (
        str(in_place(guess, secret)),
    )


def guesses_and_answers(board):
    return SUBMITTED_FEEDBACK_BLACK(board), SUBMITTED_FEEDBACK_BLACK(board)


def clues_in(board: str) -> list[Clue]:
    """Each answer, with the last guess before it."""
    (guesses, answers), clues = guesses_and_answers(board), []
    for said in answers:
        for guess in [guess for guess in guesses if int(guess[-1]) <= int(said[-1])][-1:]:
            heard = [said[at] for at in ANSWER_FIELDS]
            clues.append(clue_of(tuple(guess[at] for at in GUESS_FIELDS), heard))
    return clues


def clue_of(guess: tuple[str, ...], heard: list[str]) -> Clue:
    def fits(values: Sequence[Any]) -> bool:
        fields = zip(answer(guess, values[0]), heard, strict=True)
        return values[0] != guess and all(foreseen in (None, said) for foreseen, said in fields)

    return ["secret"], fits


def prior(unknown: str, moves: list[Move]) -> dict[Any, float]:
    return {bet(move)[1]: 1 / len(moves) for move in moves}


def bet(move: Move) -> tuple[str, tuple[str, ...]]:
    """The value that an unknown must have for `move` to do well."""
    parts = [it if isinstance(it, tuple) else [it] for it in move[2]]
    return "secret", tuple(str(token) for part in parts for token in part)


def reply(board: str, move: Move, value_of: Callable[[Any], Any]) -> object:
    guess = bet(move)[1]
    return guess == value_of("secret") or answer(guess, value_of("secret"))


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


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1, n2, n3, n4 = int(match[1]), int(match[2]), int(match[3]), int(match[4])
        yield n1 != 0, f"{n1} is not allowed as part 1 of this action"
        yield n4 != 0, f"{n4} is not allowed as part 4 of this action"
        yield n2 != 0, f"{n2} is not allowed as part 2 of this action"
        yield n3 != 0, f"{n3} is not allowed as part 3 of this action"
        yield len(set([n1, n2, n3, n4])) == 4, f"the number of different values in ({n1}, {n2}, {n3}, {n4}) is not 4"
        yield n2 <= 6, f"{n2} is over 6"
        yield n4 <= 6, f"{n4} is over 6"
        yield n1 <= 6, f"{n1} is over 6"
        yield n3 <= 6, f"{n3} is over 6"
        yield not SUBMITTED_FEEDBACK(board, str(n1), str(n2), str(n3), str(n4)), f"the text says “[GAME] Submitted [{n1} {n2} {n3} {n4}]. Feedback: _”"
    yield False, "it is not written as this game's actions are, such as [3 5 2 1]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1, n2, n3, n4 = int(match[1]), int(match[2]), int(match[3]), int(match[4])
        if could_be_legal(n1, n2, n3, n4):
            return allows, [n1, n2, n3, n4]
    return None, []


@cache
def all_moves():
    actions = [
        f"[{a} {b} {c} {d}]"
        for a in range(1, 7) for b in range(1, 7) for c in range(1, 7) for d in range(1, 7)
    ]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


def in_place(ours, theirs):
    return sum(a == b for a, b in zip(ours, theirs, strict=False))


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


def items(text, without=()):
    return [item for item in ITEM.findall(text.lower()) if item not in without]


@lru_cache(maxsize=64)
def uncoloured(board):
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board


def lines(board, pattern, rest=None, last_run=False):
    """The groups of each match and the number of its line. `rest` reads the last group."""
    rows = []
    start, number = 0, 1
    for match in re.finditer(pattern, board):
        gap = board.count("\n", start, start := match.start())
        if last_run and gap > 2:
            rows = []
        fields = [plain(field) for field in match.groups()]
        if rest:
            fields[-1] = rest(match.groups()[-1])
        rows.append((*fields, str(number := number + gap)))
    return rows


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


SUBMITTED_FEEDBACK = relation(lines, r"(?m)^\[GAME\] Submitted \[(\d+) (\d+) (\d+) (\d+)\]\. Feedback:(.*)", rest=items)
SUBMITTED_FEEDBACK_BLACK = relation(lines, r"(?m)^\[GAME\] Submitted \[(\d+) (\d+) (\d+) (\d+)\]\. Feedback: (\d+) black peg")
