"""A legal-move checker for GermanWhist-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[play _], naming n, is legal when:
- the text says “{n}. _”
- one of these holds:
  - for some move, the text says “{n}. _” and the line of the last “_. _” is over the line of the
    last “Player _: _”
  - half 1 of the ? in “{n}. ?” is half 1 of the ? in “[GAME] Player _ played ?”
  - it is not so that for some move, the text says “{n}. _” and half 1 of the ? in “{n}. ?” is half
    1 of the ? in “[GAME] Player _ played ?”
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(?i:play) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "GermanWhist-v0 (2 players)"
ANY, ALL, LAST, LAST_LIST = range(4)


def allows(board, n):
    return (
        FACT_3(board, str(n))
        and (
            on_offer_1(board)
            or half(FACT_4(board, str(n), LAST), 1) == half(PLAYER_PLAYED(board, ANY, LAST), 1)
            or not on_offer_2(board)
        )
    )


def fits_1(board, n):
    return (
        FACT_3(board, str(n))
        and number(FACT(board, ANY, ANY, LAST)) > number(PLAYER(board, ANY, ANY, LAST))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows)


def fits_2(board, n):
    return (
        FACT_3(board, str(n))
        and half(FACT_4(board, str(n), LAST), 1) == half(PLAYER_PLAYED(board, ANY, LAST), 1)
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows)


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
        raise unreadable("a line like “_. _”")
    if not FACT_3(board) and not FACT_4(board):
        raise unreadable("a line like “_. _”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n = int(match[1])
        yield FACT_3(board, str(n)), f"the text does not say “{n}. _”"
        yield nearest(
            [(on_offer_1(board), "it is not so that for some move, the text says “{n}. _” and the line of the last “_. _” is over the line of the last “Player _: _”")],
            [(half(FACT_4(board, str(n), LAST), 1) == half(PLAYER_PLAYED(board, ANY, LAST), 1), f"half 1 of the {FACT_4(board, str(n), LAST) or '?'} in “{n}. {FACT_4(board, str(n), LAST) or '?'}” is not half 1 of the {PLAYER_PLAYED(board, ANY, LAST) or '?'} in “[GAME] Player _ played {PLAYER_PLAYED(board, ANY, LAST) or '?'}”" if FACT_4(board, str(n)) else f"the text does not say “{n}. _”")],
            [(not on_offer_2(board), "for some move, the text says “{n}. _” and half 1 of the ? in “{n}. ?” is half 1 of the ? in “[GAME] Player _ played ?”")],
        )
    yield False, "it is not written as this game's actions are, such as [play 13]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n = int(match[1])
        return allows, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[play {a}]" for a in range(1, 20)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=4096)
def half(token, which):
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return ((pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:]))[which]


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


def nearest(*cases):
    """The first failure of the case that holds for longest. Each is a list of conditions."""
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]


FACT = relation(lines, r"(?m)^[ \t]*(\d+)\.(.*)", rest=items)
PLAYER_PLAYED = relation(lines, r"(?m)^\[GAME\] Player (\d+) played ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)")
PLAYER = relation(lines, r"(?m)^[ \t]*Player (\d+):(.*)", rest=items)
FACT_3 = relation(lines, r"(?m)^[ \t]*(\d+)\.(.*)", rest=items, last_run=True)
FACT_4 = relation(lines, r"(?m)^[ \t]*(\d+)\. ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)", last_run=True)
