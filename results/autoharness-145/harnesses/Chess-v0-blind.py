"""A legal-move checker for Chess-v0-blind (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[____], naming word1, n1, word2, n2, is legal when:
- word1 is not “i”
- n2 is not 0
- one of these holds:
  - n1 is not n2
  - word1 is not word2
- one of these holds:
  - n1 is at most 4
  - n2 is over the ? in “[GAME] Player ? made the following move: _”
- one of these holds:
  - word1 is not the ? in “[White] played ? _ _ _”
  - n1 is not the ? in “[White] played _ ? _ _”
- one of these holds:
  - the text says “[White] played {word2} {n2} _ _” and the text says “[White] played {word2} _
    {word1} _” and n1 is the ? in “[White] played _ _ {word1} ?” and n2 is at most the ? in
    “[White] played {word1} _ {word2} ?” and the side to move is “white” and the ? in “[White]
    played {word1} _ {word2} ?” is at most the ? in “[White] played _ {n2} {word2} ?”
  - word1 is word2 and n1 is 2 and n2 is at most 4 and n1 is not the ? in “[White] played _ {n2} _
    ?” and the ? in “[White] played {word2} {n1} _ ?” is the ? in “[White] played {word1} {n2} _ ?”
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Chess-v0-blind (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are playing (White|Black) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def could_be_legal(word1, n1, word2, n2):
    return word1 != "i" and n2 != 0 and (n1 != n2 or word1 != word2)


def allows(board, word1, n1, word2, n2):
    return (
        (n1 <= 4 or n2 > number(PLAYER_MADE_THE(board, LAST)))
        and (word1 != PLAYED(board, LAST) or n1 != number(PLAYED(board, ANY, LAST)))
        and (
            (
                PLAYED(board, word2, str(n2)) and PLAYED(board, word2, ANY, word1)
                and n1 == number(PLAYED(board, ANY, ANY, word1, LAST))
                and n2 <= number(PLAYED(board, word1, ANY, word2, LAST))
                and side_of(board) == "white"
                and number(PLAYED(board, word1, ANY, word2, LAST)) <= number(PLAYED(board, ANY, str(n2), word2, LAST))
            )
            or (
                word1 == word2 and n1 == 2 and n2 <= 4
                and n1 != number(PLAYED(board, ANY, str(n2), ANY, LAST))
                and number(PLAYED(board, word2, str(n1), ANY, LAST)) == number(PLAYED(board, word1, str(n2), ANY, LAST))
            )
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
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["black", "white"]:
        raise unreadable("a line like “[GAME] You are playing _ in a” that names the side to move as black or white")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word1 = match[1].lower()
        n1 = int(match[2])
        word2 = match[3].lower()
        n2 = int(match[4])
        yield word1 != "i", f"{match[1]} is not allowed as part 1 of this action"
        yield n2 != 0, f"{n2} is not allowed as part 4 of this action"
        yield (n1 != n2 or word1 != word2), f"{n1} is named twice, and {match[1]} is named twice"
        yield (n1 <= 4 or n2 > number(PLAYER_MADE_THE(board, LAST))), f"{n1} is over 4, and {n2} is at most the {PLAYER_MADE_THE(board, LAST) or '?'} in “[GAME] Player {PLAYER_MADE_THE(board, LAST) or '?'} made the following move: _”"
        yield (word1 != PLAYED(board, LAST) or n1 != number(PLAYED(board, ANY, LAST))), f"{match[1]} is the {PLAYED(board, LAST) or '?'} in “[White] played {PLAYED(board, LAST) or '?'} _ _ _”, and {n1} is the {PLAYED(board, ANY, LAST) or '?'} in “[White] played _ {PLAYED(board, ANY, LAST) or '?'} _ _”"
        yield nearest(
            [(PLAYED(board, word2, str(n2)), f"the text does not say “[White] played {match[3]} {n2} _ _”"),
             (PLAYED(board, word2, ANY, word1), f"the text does not say “[White] played {match[3]} _ {match[1]} _”"),
             (n1 == number(PLAYED(board, ANY, ANY, word1, LAST)), f"{n1} is not the {PLAYED(board, ANY, ANY, word1, LAST) or '?'} in “[White] played _ _ {match[1]} {PLAYED(board, ANY, ANY, word1, LAST) or '?'}”" if PLAYED(board, ANY, ANY, word1) else f"the text does not say “[White] played _ _ {match[1]} _”"),
             (n2 <= number(PLAYED(board, word1, ANY, word2, LAST)), f"{n2} is over the {PLAYED(board, word1, ANY, word2, LAST) or '?'} in “[White] played {match[1]} _ {match[3]} {PLAYED(board, word1, ANY, word2, LAST) or '?'}”" if PLAYED(board, word1, ANY, word2) else f"the text does not say “[White] played {match[1]} _ {match[3]} _”"),
             (side_of(board) == "white", "the side to move is not “white”"),
             (number(PLAYED(board, word1, ANY, word2, LAST)) <= number(PLAYED(board, ANY, str(n2), word2, LAST)), f"the {PLAYED(board, word1, ANY, word2, LAST) or '?'} in “[White] played {match[1]} _ {match[3]} {PLAYED(board, word1, ANY, word2, LAST) or '?'}” is over the {PLAYED(board, ANY, str(n2), word2, LAST) or '?'} in “[White] played _ {n2} {match[3]} {PLAYED(board, ANY, str(n2), word2, LAST) or '?'}”" if PLAYED(board, word1, ANY, word2) else f"the text does not say “[White] played {match[1]} _ {match[3]} _”")],
            [(word1 == word2, f"{match[1]} is not {match[3]}"),
             (n1 == 2, f"{n1} is not allowed as part 2 of this action"),
             (n2 <= 4, f"{n2} is over 4"),
             (n1 != number(PLAYED(board, ANY, str(n2), ANY, LAST)), f"{n1} is the {PLAYED(board, ANY, str(n2), ANY, LAST) or '?'} in “[White] played _ {n2} _ {PLAYED(board, ANY, str(n2), ANY, LAST) or '?'}”" if PLAYED(board, ANY, str(n2)) else f"the text does not say “[White] played _ {n2} _ _”"),
             (number(PLAYED(board, word2, str(n1), ANY, LAST)) == number(PLAYED(board, word1, str(n2), ANY, LAST)), f"the {PLAYED(board, word2, str(n1), ANY, LAST) or '?'} in “[White] played {match[3]} {n1} _ {PLAYED(board, word2, str(n1), ANY, LAST) or '?'}” is not the {PLAYED(board, word1, str(n2), ANY, LAST) or '?'} in “[White] played {match[1]} {n2} _ {PLAYED(board, word1, str(n2), ANY, LAST) or '?'}”" if PLAYED(board, word2, str(n1)) else f"the text does not say “[White] played {match[3]} {n1} _ _”")],
        )
    yield False, "it is not written as this game's actions are, such as [a2a4]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word1 = match[1].lower()
        n1 = int(match[2])
        word2 = match[3].lower()
        n2 = int(match[4])
        if could_be_legal(word1, n1, word2, n2):
            return allows, [word1, n1, word2, n2]
    return None, []


@cache
def all_moves():
    actions = [
        f"[{a}{b}{c}{d}]"
        for a in "abcdefgh" for b in range(1, 13) for c in "abcdefgh" for d in range(1, 13)
    ]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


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


PLAYER_MADE_THE = relation(lines, r"(?m)^\[GAME\] Player (\d+) made the following move:(.*)", rest=items)
PLAYED = relation(lines, r"(?ms)^\[White\] .*?\[([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)\]")
