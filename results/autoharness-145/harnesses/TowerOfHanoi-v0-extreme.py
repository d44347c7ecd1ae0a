"""A legal-move checker for TowerOfHanoi-v0-extreme (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _], naming word1, word2, is legal when:
- the text says “{word2}: _”
- the last of the ? in “{word1}: ?” is not “”
- one of these holds:
  - the last of the ? in “{word2}: ?” is “”
  - the last of the ? in “{word1}: ?” is at most the last of the ? in “{word2}: ?”
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])\s*,?\s*([a-zA-Z])\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "TowerOfHanoi-v0-extreme (1 player)"
ANY, ALL, LAST, LAST_LIST = range(4)


def allows(board, word1, word2):
    return (
        FACT(board, word2)
        and last(FACT(board, word1, LAST_LIST)) != ""
        and (
            last(FACT(board, word2, LAST_LIST)) == ""
            or number(last(FACT(board, word1, LAST_LIST))) <= number(last(FACT(board, word2, LAST_LIST)))
        )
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
    if not FACT(board):
        raise unreadable("a line like “_: _”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word1, word2 = match[1].lower(), match[2].lower()
        yield FACT(board, word2), f"the text does not say “{match[2]}: _”"
        yield last(FACT(board, word1, LAST_LIST)) != "", f"the last of the ? in “{match[1]}: ?” is empty" if FACT(board, word1) else f"the text does not say “{match[1]}: _”"
        yield (last(FACT(board, word2, LAST_LIST)) == "" or number(last(FACT(board, word1, LAST_LIST))) <= number(last(FACT(board, word2, LAST_LIST)))), f"the last of the ? in “{match[2]}: ?” is not empty, and the last of the ? in “{match[1]}: ?” is over the last of the ? in “{match[2]}: ?”"
    yield False, "it is not written as this game's actions are, such as [A A]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word1, word2 = match[1].lower(), match[2].lower()
        return allows, [word1, word2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in "ABC" for b in "ABC"]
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


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


FACT = relation(lines, r"(?m)^(C|B|A):(.*)", rest=items)
