"""A legal-move checker for KuhnPoker-v0-long (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - word is not “call” and word is not “fold” and the ? in “[GAME] Player _, submitted move:
    '[?]'.” is not “bet”
  - word is not “check” and the text does not say “[GAME] Player _, submitted move: {word}” and the
    ? in “[GAME] Player _, submitted move: '[?]'.” is “bet”
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:check|bet|call|fold))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "KuhnPoker-v0-long (2 players)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are Player \d+ in a \d+ round game of Kuhn Poker\.")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows(board, word):
    return (
        (
            word != "call" and word != "fold"
            and PLAYER_SUBMITTED_MOVE_2(board, ANY, LAST) != "bet"
        )
        or (
            word != "check" and not PLAYER_SUBMITTED_MOVE_3(board, ANY, word)
            and PLAYER_SUBMITTED_MOVE_2(board, ANY, LAST) == "bet"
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
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are Player 1 in a 15 round game of Kuhn Poker.”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word = match[1].lower()
        yield nearest(
            [(word != "call", f"{match[1]} is not allowed here"),
             (word != "fold", f"{match[1]} is not allowed here"),
             (PLAYER_SUBMITTED_MOVE_2(board, ANY, LAST) != "bet", f"the {PLAYER_SUBMITTED_MOVE_2(board, ANY, LAST) or '?'} in “[GAME] Player _, submitted move: '[{PLAYER_SUBMITTED_MOVE_2(board, ANY, LAST) or '?'}]'.” is “bet”")],
            [(word != "check", f"{match[1]} is not allowed here"),
             (not PLAYER_SUBMITTED_MOVE_3(board, ANY, word), f"the text says “[GAME] Player _, submitted move: {match[1]}”"),
             (PLAYER_SUBMITTED_MOVE_2(board, ANY, LAST) == "bet", f"the {PLAYER_SUBMITTED_MOVE_2(board, ANY, LAST) or '?'} in “[GAME] Player _, submitted move: '[{PLAYER_SUBMITTED_MOVE_2(board, ANY, LAST) or '?'}]'.” is not “bet”")],
        )
    yield False, "it is not written as this game's actions are, such as [bet]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word = match[1].lower()
        return allows, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["check", "bet", "call", "fold"]]
    return [(action, *parse(action)) for action in actions]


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


PLAYER_SUBMITTED_MOVE_2 = relation(lines, r"(?m)^\[GAME\] Player (\d+), submitted move: '\[(fold|check|call|bet)\]'\.")
PLAYER_SUBMITTED_MOVE_3 = relation(lines, r"(?m)^\[GAME\] Player (\d+), submitted move:(.*)", rest=items, last_run=True)
