"""A legal-move checker for LiarsDice-v0-large (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[Bid: _, _], naming n1, n2, is legal when:
- n2 is at most 6
- one of these holds:
  - the ? in “[GAME] Player _ bids ? of face _.” is at most n1 and the ? in “[GAME] Player _ bids _
    of face ?.” is at most n2 and n2 is over the ? in “[GAME] Player _ bids {n1} of face ?.”
  - n2 is not 0 and the line of the last “New round - Remaining dice: _” is over the line of the
    last “[GAME] Player _ bids _ of face _.”

[Call] is legal when:
- the ? in “[GAME] Player _ bids ? of face _.” is over 0
- the line of the last “[GAME] Player _ bids _ of face _.” is over the line of the last “Player _
  (the”
"""

import itertools
import random
import re
from functools import lru_cache

ACTION_BID = re.compile(r"\[(?i:Bid): (\d+)[\s,]+(\d+)\]")
ACTION_CALL = re.compile(r"\[(?i:Call)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "LiarsDice-v0-large (2 players)"
ANY, ALL, LAST, LAST_LIST = range(4)


def could_be_legal_bid(n1, n2):
    return n2 <= 6


def allows_bid(board, n1, n2):
    return (
        (
            number(PLAYER_BIDS_OF(board, ANY, LAST)) <= n1
            and number(PLAYER_BIDS_OF(board, ANY, ANY, LAST)) <= n2
            and n2 > number(PLAYER_BIDS_OF_2(board, ANY, str(n1), LAST))
        )
        or (
            n2 != 0
            and number(NEW_ROUND_REMAINING(board, ANY, LAST)) > number(PLAYER_BIDS_OF(board, ANY, ANY, ANY, LAST))
        )
    )


def allows_call(board):
    return (
        number(PLAYER_BIDS_OF(board, ANY, LAST)) > 0
        and number(PLAYER_BIDS_OF(board, ANY, ANY, ANY, LAST)) > number(PLAYER_THE(board, ANY, LAST))
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    require_readable(board)
    writers = [
        lambda: "[Bid: " + str(draw(0, 400, reach)) + ", " + str(draw(1, 6, reach)) + "]",
        lambda: "[Call]",
    ]
    random.shuffle(writers)
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = writers[attempt // 100 % len(writers)]()
        if is_legal_action(board, action):
            return action
    return any_of([])


@lru_cache(maxsize=64)
def require_readable(board):
    if not NEW_ROUND_REMAINING(board):
        raise unreadable("a line like “New round - Remaining dice: _”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BID.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        yield n2 <= 6, f"{n2} is over 6"
        yield nearest(
            [(number(PLAYER_BIDS_OF(board, ANY, LAST)) <= n1, f"the {PLAYER_BIDS_OF(board, ANY, LAST) or '?'} in “[GAME] Player _ bids {PLAYER_BIDS_OF(board, ANY, LAST) or '?'} of face _.” is over {n1}"),
             (number(PLAYER_BIDS_OF(board, ANY, ANY, LAST)) <= n2, f"the {PLAYER_BIDS_OF(board, ANY, ANY, LAST) or '?'} in “[GAME] Player _ bids _ of face {PLAYER_BIDS_OF(board, ANY, ANY, LAST) or '?'}.” is over {n2}"),
             (n2 > number(PLAYER_BIDS_OF_2(board, ANY, str(n1), LAST)), f"{n2} is at most the {PLAYER_BIDS_OF_2(board, ANY, str(n1), LAST) or '?'} in “[GAME] Player _ bids {n1} of face {PLAYER_BIDS_OF_2(board, ANY, str(n1), LAST) or '?'}.”" if PLAYER_BIDS_OF_2(board, ANY, str(n1)) else f"the text does not say “[GAME] Player _ bids {n1} of face _.”")],
            [(n2 != 0, f"{n2} is not allowed as part 2 of this action"),
             (number(NEW_ROUND_REMAINING(board, ANY, LAST)) > number(PLAYER_BIDS_OF(board, ANY, ANY, ANY, LAST)), "the line of the last “New round - Remaining dice: _” is at most the line of the last “[GAME] Player _ bids _ of face _.”")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if ACTION_CALL.fullmatch(text):
        yield number(PLAYER_BIDS_OF(board, ANY, LAST)) > 0, f"the {PLAYER_BIDS_OF(board, ANY, LAST) or '?'} in “[GAME] Player _ bids {PLAYER_BIDS_OF(board, ANY, LAST) or '?'} of face _.” is at most 0"
        yield number(PLAYER_BIDS_OF(board, ANY, ANY, ANY, LAST)) > number(PLAYER_THE(board, ANY, LAST)), "the line of the last “[GAME] Player _ bids _ of face _.” is at most the line of the last “Player _ (the”"
    yield False, "it is not written as this game's actions are, such as [Bid: 123, 2] or [Call]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BID.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        if could_be_legal_bid(n1, n2):
            return allows_bid, [n1, n2]
    text = action.strip() if "[" in action else "[" + action + "]"
    if ACTION_CALL.fullmatch(text):
        return allows_call, []
    return None, []


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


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


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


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


NEW_ROUND_REMAINING = relation(lines, r"(?m)^New round - Remaining dice:(.*)", rest=items)
PLAYER_BIDS_OF = relation(lines, r"(?m)^\[GAME\] Player (\d+) bids (\d+) of face (\d+)\.")
PLAYER_THE = relation(lines, r"(?m)^Player (\d+) \(the ")
PLAYER_BIDS_OF_2 = relation(lines, r"(?m)^\[GAME\] Player (\d+) bids (\d+) of face (\d+)\.", last_run=True)
