"""A legal-move checker for Mastermind-v0-extreme (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _ _ _ _ _], naming n1, n2, n3, n4, n5, n6, is legal when:
- n5 is not 0
- n4 is not 0
- n1 is not 0
- n2 is not 0
- n6 is not 0
- n3 is not 0
- n6 is at most 12
- n1 is at most 12
- n2 is at most 12
- n4 is at most 12
- n3 is at most 12
- n5 is at most 12
- the text does not say “[Player] played {n1} {n2} {n3} {n4} {n5} {n6}”
"""

import itertools
import random
import re
from functools import lru_cache

ACTION = re.compile(r"\[(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\]")
GAME = "Mastermind-v0-extreme (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are playing Mastermind\.")
ANY, ALL, LAST, LAST_LIST = range(4)


def could_be_legal(n1, n2, n3, n4, n5, n6):
    return (
        n5 != 0
        and n4 != 0
        and n1 != 0
        and n2 != 0
        and n6 != 0
        and n3 != 0
        and n6 <= 12
        and n1 <= 12
        and n2 <= 12
        and n4 <= 12
        and n3 <= 12
        and n5 <= 12
    )


def allows(board, n1, n2, n3, n4, n5, n6):
    return not PLAYED(board, str(n1), str(n2), str(n3), str(n4), str(n5), str(n6))


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))


def propose_action(board: str) -> str:
    require_readable(board)
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = "[" + str(draw(1, 12, reach)) + " " + str(draw(1, 12, reach)) + " " + str(draw(1, 12, reach)) + " " + str(draw(1, 12, reach)) + " " + str(draw(1, 12, reach)) + " " + str(draw(1, 12, reach)) + "]"
        if is_legal_action(board, action):
            return action
    return any_of([])


@lru_cache(maxsize=64)
def require_readable(board):
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are playing Mastermind.”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        n5 = int(match[5])
        n6 = int(match[6])
        yield n5 != 0, f"{n5} is not allowed as part 5 of this action"
        yield n4 != 0, f"{n4} is not allowed as part 4 of this action"
        yield n1 != 0, f"{n1} is not allowed as part 1 of this action"
        yield n2 != 0, f"{n2} is not allowed as part 2 of this action"
        yield n6 != 0, f"{n6} is not allowed as part 6 of this action"
        yield n3 != 0, f"{n3} is not allowed as part 3 of this action"
        yield n6 <= 12, f"{n6} is over 12"
        yield n1 <= 12, f"{n1} is over 12"
        yield n2 <= 12, f"{n2} is over 12"
        yield n4 <= 12, f"{n4} is over 12"
        yield n3 <= 12, f"{n3} is over 12"
        yield n5 <= 12, f"{n5} is over 12"
        yield not PLAYED(board, str(n1), str(n2), str(n3), str(n4), str(n5), str(n6)), f"the text says “[Player] played {n1} {n2} {n3} {n4} {n5} {n6}”"
    yield False, "it is not written as this game's actions are, such as [3 4 2 8 1 1]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        n5 = int(match[5])
        n6 = int(match[6])
        if could_be_legal(n1, n2, n3, n4, n5, n6):
            return allows, [n1, n2, n3, n4, n5, n6]
    return None, []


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


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


PLAYED = relation(lines, r"(?ms)^\[Player\] .*?\[(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\]")
