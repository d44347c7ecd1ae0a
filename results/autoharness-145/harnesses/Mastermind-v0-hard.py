"""A legal-move checker for Mastermind-v0-hard (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _ _ _], naming n1, n2, n3, n4, is legal when:
- n1 is not 0
- n3 is not 0
- n2 is not 0
- n4 is not 0
- the number of different values in (n1, n2, n3, n4) is 4
- n2 is at most 8
- n1 is at most 8
- n4 is at most 8
- n3 is at most 8
- the text does not say “[Player] played {n1} {n2} {n3} {n4}”
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\]")
GAME = "Mastermind-v0-hard (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are playing Mastermind\.")
ANY, ALL, LAST, LAST_LIST = range(4)


def could_be_legal(n1, n2, n3, n4):
    return (
        n1 != 0
        and n3 != 0
        and n2 != 0
        and n4 != 0
        and len(set([n1, n2, n3, n4])) == 4
        and n2 <= 8
        and n1 <= 8
        and n4 <= 8
        and n3 <= 8
    )


def allows(board, n1, n2, n3, n4):
    return not PLAYED(board, str(n1), str(n2), str(n3), str(n4))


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
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    return any_of(legal_actions(board))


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
        n1, n2, n3, n4 = int(match[1]), int(match[2]), int(match[3]), int(match[4])
        yield n1 != 0, f"{n1} is not allowed as part 1 of this action"
        yield n3 != 0, f"{n3} is not allowed as part 3 of this action"
        yield n2 != 0, f"{n2} is not allowed as part 2 of this action"
        yield n4 != 0, f"{n4} is not allowed as part 4 of this action"
        yield len(set([n1, n2, n3, n4])) == 4, f"the number of different values in ({n1}, {n2}, {n3}, {n4}) is not 4"
        yield n2 <= 8, f"{n2} is over 8"
        yield n1 <= 8, f"{n1} is over 8"
        yield n4 <= 8, f"{n4} is over 8"
        yield n3 <= 8, f"{n3} is over 8"
        yield not PLAYED(board, str(n1), str(n2), str(n3), str(n4)), f"the text says “[Player] played {n1} {n2} {n3} {n4}”"
    yield False, "it is not written as this game's actions are, such as [3 7 2 1]"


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
        for a in range(1, 9) for b in range(1, 9) for c in range(1, 9) for d in range(1, 9)
    ]
    moves = [(action, *parse(action)) for action in actions]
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


PLAYED = relation(lines, r"(?ms)^\[Player\] .*?\[(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\]")
