"""A legal-move checker for NewRecruit-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[Propose] ________, naming words, is always legal.

[_], naming word, is legal when:
- one of these holds:
  - the side to move is “recruiter”
  - the ? in “[GAME] Player _ (?) made” is “candidate”
- one of these holds:
  - the side to move is “candidate”
  - the ? in “[GAME] Player _ (?) made” is “recruiter”
"""

import itertools
import random
import re
from functools import lru_cache

ACTION_PROPOSE = re.compile(r"\s*\[(?i:Propose)\]\s*((?i:[A-E])(?: ?(?i:[A-E])){7})\s*")
ACTION_PROPOSE_LIST_1 = re.compile(r"(?:^| ?)((?i:[A-E]))")
ACTION_2 = re.compile(r"\[((?i:Accept|Reject))\]")
GAME = "NewRecruit-v0 (2 players)"
TURN = re.compile(r"(?m)^You are negotiating with the (Recruiter|Candidate)\. You ")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_propose(board, words):
    return True


def allows_2(board, word):
    return (
        (side_of(board) == "recruiter" or PLAYER_MADE(board, ANY, LAST) == "candidate")
        and (side_of(board) == "candidate" or PLAYER_MADE(board, ANY, LAST) == "recruiter")
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    require_readable(board)
    writers = [
        lambda: "[Propose] " + "".join(random.choice(["A", "B", "C", "D", "E"]) for _ in range(8)),
        lambda: "[" + random.choice(["Accept", "Reject"]) + "]",
    ]
    random.shuffle(writers)
    for attempt in range(20_000):
        action = writers[attempt // 100 % len(writers)]()
        if is_legal_action(board, action):
            return action
    return any_of([])


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["candidate", "recruiter"]:
        raise unreadable("a line like “You are negotiating with the _. You” that names the side to move as candidate or recruiter")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        yield (side_of(board) == "recruiter" or PLAYER_MADE(board, ANY, LAST) == "candidate"), f"the side to move is not “recruiter”, and the {PLAYER_MADE(board, ANY, LAST) or '?'} in “[GAME] Player _ ({PLAYER_MADE(board, ANY, LAST) or '?'}) made” is not “candidate”"
        yield (side_of(board) == "candidate" or PLAYER_MADE(board, ANY, LAST) == "recruiter"), f"the side to move is not “candidate”, and the {PLAYER_MADE(board, ANY, LAST) or '?'} in “[GAME] Player _ ({PLAYER_MADE(board, ANY, LAST) or '?'}) made” is not “recruiter”"
    yield False, "it is not written as this game's actions are, such as [Propose] DAAEABEE or [Accept]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION_PROPOSE.fullmatch(action.strip()):
        words = [each[1].lower() for each in ACTION_PROPOSE_LIST_1.finditer(match[1])]
        return allows_propose, [words]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        return allows_2, [word]
    return None, []


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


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


PLAYER_MADE = relation(lines, r"(?m)^\[GAME\] Player (\d+) \((Recruiter|Candidate)\) made ")
