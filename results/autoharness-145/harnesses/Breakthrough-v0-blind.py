"""A legal-move checker for Breakthrough-v0-blind (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[____], naming word1, n1, word2, n2, is legal when:
- n1 is not n2
- n2 minus n1 is at most 1
- the ? in “[game] player {n2} moves [?] (_)” is not “c8c7”
- n2 plus the ? in “[White] played {word2} {n2} _ ?” is over 2
- n1 minus how often the text says “[White] played {word1} _ _ {n2}” is over 0
- word1 is word2
- n1 is at most 2
- the text says “[game] you are playing white in _ game of breakthrough”
- the text does not say “[White] played _ _ g _”
- n1 is not the largest of the ?s in all “[White] played {word1} ? _ _”
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Breakthrough-v0-blind (2 players)"
CONJUNCTION = re.compile(r"(?:,? from |, |: )((?:|(?:(?:game player) )?\S*\w )(?:corresponds|moves|to|white)\b)")
PREDICATE = re.compile(r"^((?:corresponds|moves|to|white)(?:[ :].*|$))")
SUBJECT = re.compile(r"^(?:(?:game player) )?[^\s:,]*")
ANY, ALL, LAST, LAST_LIST = range(4)
SENTENCE_END = re.compile(r"(?m)[.!?;]\r?(?: +|$)| \| |[\n\u3002\uff1b\uff0c]")
AMOUNTS = re.compile(r"^(.*? )(\d+ [^\W\d]+(?:(?:,|,? [^\W\d]+) \d+ [^\W\d]+)+)$")


def could_be_legal(word1, n1, word2, n2):
    return n1 != n2 and n2 - n1 <= 1


def allows(board, word1, n1, word2, n2):
    return (
        PLAYER_MOVES(board, str(n2), LAST) != "c8c7"
        and n2 + number(PLAYED(board, word2, str(n2), ANY, LAST)) > 2
        and n1 - len(PLAYED(board, word1, ANY, ANY, str(n2))) > 0
        and word1 == word2
        and n1 <= 2
        and YOU_ARE_PLAYING(board)
        and not PLAYED(board, ANY, ANY, "g")
        and n1 != max(numbers(PLAYED(board, word1, ALL)), default=0)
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
    if not PLAYER_MOVES(board) and not YOU_ARE_PLAYING(board):
        raise unreadable("a line like “[game] player _ moves [_] (_)”")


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
        yield n1 != n2, f"{n1} is named twice"
        yield n2 - n1 <= 1, f"{n2} minus {n1} is over 1"
        yield PLAYER_MOVES(board, str(n2), LAST) != "c8c7", f"the {PLAYER_MOVES(board, str(n2), LAST) or '?'} in “[game] player {n2} moves [{PLAYER_MOVES(board, str(n2), LAST) or '?'}] (_)” is “c8c7”" if PLAYER_MOVES(board, str(n2)) else f"the text does not say “[game] player {n2} moves [_] (_)”"
        yield n2 + number(PLAYED(board, word2, str(n2), ANY, LAST)) > 2, f"{n2} plus the {PLAYED(board, word2, str(n2), ANY, LAST) or '?'} in “[White] played {match[3]} {n2} _ {PLAYED(board, word2, str(n2), ANY, LAST) or '?'}” is at most 2" if PLAYED(board, word2, str(n2)) else f"the text does not say “[White] played {match[3]} {n2} _ _”"
        yield n1 - len(PLAYED(board, word1, ANY, ANY, str(n2))) > 0, f"{n1} minus how often the text says “[White] played {match[1]} _ _ {n2}” is at most 0"
        yield word1 == word2, f"{match[1]} is not {match[3]}"
        yield n1 <= 2, f"{n1} is over 2"
        yield YOU_ARE_PLAYING(board), "the text does not say “[game] you are playing white in _ game of breakthrough”"
        yield not PLAYED(board, ANY, ANY, "g"), "the text says “[White] played _ _ g _”"
        yield n1 != max(numbers(PLAYED(board, word1, ALL)), default=0), f"{n1} is the largest of the ?s in all “[White] played {match[1]} ? _ _”"
    yield False, "it is not written as this game's actions are, such as [a2a3]"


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
        for a in "abcdef" for b in range(1, 13) for c in "abcdef" for d in range(1, 13)
    ]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def numbers(tokens):
    return [*map(number, tokens)]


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


def said(board, pattern, listed=-1, without=()):
    """The groups of each statement that matches. The group `listed` is read as a list."""
    matches = re.finditer(f"(?m)^{pattern}$", statements(board))
    return [
        tuple(items(it, without) if at == listed else plain(it) for at, it in enumerate(m.groups()))
        for m in matches
    ]


@lru_cache(maxsize=16)
def statements(board):
    """A line for each clause, with the subject that it is about."""
    subject, found = "", []
    clauses = SENTENCE_END.split(CONJUNCTION.sub(r"\n\1", board.lower()))
    for clause in filter(None, (it.strip(" \t\r-*•") for it in clauses)):
        if predicate := PREDICATE.match(clause):
            clause = f"{subject} {predicate[1]}"
        else:
            subject = SUBJECT.findall(clause)[0]
        if amounts := AMOUNTS.match(clause):
            found += [amounts[1] + it for it in re.findall(r"\d+ [^\W\d]+", amounts[2])]
        else:
            found.append(clause)
    return "\n".join(found)


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


PLAYER_MOVES = relation(said, r"\[game\] player (-?\d+) moves \[(\S+)\] \((\S+)\)")
YOU_ARE_PLAYING = relation(said, r"\[game\] you are playing white in (\S+) game of breakthrough")
PLAYED = relation(lines, r"(?ms)^\[White\] .*?\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
