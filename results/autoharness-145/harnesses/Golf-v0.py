"""A legal-move checker for Golf-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - word is not “discard” and the line of the last “Row _: _” is over the line of the last “You
    must: _”
  - word is the last of the ? in “You must: ?” and the line of the last “Row _: _” is at most the
    line of the last “You must: _”

[swap _ _], naming n1, n2, is legal when:
- n2 is not 0
- n2 is at most 3
- the text says “Row {n1}: _”
- the line of the last “Row _: _” is at most the line of the last “You must: _”
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:draw|take|discard))\]")
ACTION_SWAP = re.compile(r"\[(?i:swap) (\d+) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Golf-v0 (2 players)"
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        (
            word != "discard"
            and number(FACT_ROW(board, ANY, ANY, LAST)) > number(YOU_MUST(board, ANY, LAST))
        )
        or (
            word == last(YOU_MUST(board, LAST_LIST))
            and number(FACT_ROW(board, ANY, ANY, LAST)) <= number(YOU_MUST(board, ANY, LAST))
        )
    )


def allows_swap(board, n1, n2):
    return (
        n2 != 0
        and n2 <= 3
        and FACT_ROW(board, str(n1))
        and number(FACT_ROW(board, ANY, ANY, LAST)) <= number(YOU_MUST(board, ANY, LAST))
    )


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
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not FACT_ROW(board):
        raise unreadable("a line like “Row _: _”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        yield nearest(
            [(word != "discard", f"{match[1]} is not allowed here"),
             (number(FACT_ROW(board, ANY, ANY, LAST)) > number(YOU_MUST(board, ANY, LAST)), "the line of the last “Row _: _” is at most the line of the last “You must: _”")],
            [(word == last(YOU_MUST(board, LAST_LIST)), f"{match[1]} is not the last of the ? in “You must: ?”"),
             (number(FACT_ROW(board, ANY, ANY, LAST)) <= number(YOU_MUST(board, ANY, LAST)), "the line of the last “Row _: _” is over the line of the last “You must: _”")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_SWAP.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        yield n2 != 0, f"{n2} is not allowed as part 2 of this action"
        yield n2 <= 3, f"{n2} is over 3"
        yield FACT_ROW(board, str(n1)), f"the text does not say “Row {n1}: _”"
        yield number(FACT_ROW(board, ANY, ANY, LAST)) <= number(YOU_MUST(board, ANY, LAST)), "the line of the last “Row _: _” is over the line of the last “You must: _”"
    yield False, "it is not written as this game's actions are, such as [draw] or [swap 1 1]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_SWAP.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        return allows_swap, [n1, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["draw", "take", "discard"]]
    actions += [f"[swap {a} {b}]" for a in range(1, 5) for b in range(1, 6)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def last(tokens):
    return tokens[-1] if tokens else ""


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


def tally(text):
    return str(len("".join(text.split())))


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def nearest(*cases):
    """The first failure of the case that holds for longest. Each is a list of conditions."""
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]


FACT_ROW = relation(lines, r"(?m)^Row (\d+):(.*)", rest=tally)
YOU_MUST = relation(lines, r"(?m)^You must:(.*)", rest=items)
