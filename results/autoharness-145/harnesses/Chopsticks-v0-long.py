"""A legal-move checker for Chopsticks-v0-long (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[attack _ _], naming n1, n2, is legal when:
- item n1 of the ? in “Player {the side to move}: ?” is not 0
- item n2 of the ? in “Player {1 minus the side to move}: ?” is not 0

[split _ _], naming n1, n2, is legal when:
- n1 is not the ? in “Player {the side to move}: [?, _]”
- n1 plus n2 is the sum of the ? in “Player {the side to move}: ?”
"""

import itertools
import random
import re
from functools import lru_cache

ACTION_ATTACK = re.compile(r"\[\s*(?i:attack)\s+(0|[1-9]\d*)\s+(0|[1-9]\d*)\s*\]")
ACTION_SPLIT = re.compile(r"\[\s*(?i:split)\s+(\d+)\s+(\d+)\s*\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Chopsticks-v0-long (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Chopsticks")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_attack(board, n1, n2):
    return (
        number(item(PLAYER(board, side_of(board), LAST_LIST), n1)) != 0
        and number(item(PLAYER(board, str(1 - number(side_of(board))), LAST_LIST), n2)) != 0
    )


def allows_split(board, n1, n2):
    return (
        n1 != number(PLAYER_2(board, side_of(board), LAST))
        and n1 + n2 == sum(numbers(PLAYER(board, side_of(board), LAST_LIST)))
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves(stretch(board)) if rule(board, *move)]


def stretch(board):
    """How much larger than usual an amount can be in this position."""
    needed = [0]
    needed.append(sum(numbers(PLAYER(board, side_of(board), LAST_LIST))) - 10)
    return max(needed)


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    require_readable(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, *move))
    return next(hits, "") or any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in Chopsticks” that names the side to move as 0 or 1")
    if not PLAYER(board):
        raise unreadable("a line like “Player _: _”")
    if not PLAYER_2(board):
        raise unreadable("a line like “Player _: [_, _]”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_ATTACK.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        yield number(item(PLAYER(board, side_of(board), LAST_LIST), n1)) != 0, f"item {n1} of the ? in “Player the side to move: ?” is 0"
        yield number(item(PLAYER(board, str(1 - number(side_of(board))), LAST_LIST), n2)) != 0, f"item {n2} of the ? in “Player 1 minus the side to move: ?” is 0"
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_SPLIT.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        yield n1 != number(PLAYER_2(board, side_of(board), LAST)), f"{n1} is the {PLAYER_2(board, side_of(board), LAST) or '?'} in “Player the side to move: [{PLAYER_2(board, side_of(board), LAST) or '?'}, _]”"
        yield n1 + n2 == sum(numbers(PLAYER(board, side_of(board), LAST_LIST))), f"{n1} plus {n2} is not the sum of the ? in “Player the side to move: ?”"
    yield False, "it is not written as this game's actions are, such as [attack 0 0] or [split 0 2]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_ATTACK.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        return allows_attack, [n1, n2]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_SPLIT.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        return allows_split, [n1, n2]
    return None, []


@lru_cache(maxsize=32)
def all_moves(extra=0):
    actions = [f"[attack {a} {b}]" for a in range(4) for b in range(4)]
    actions += [f"[split {a} {b}]" for a in range(11 + extra) for b in range(14 + extra)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def numbers(tokens):
    return [*map(number, tokens)]


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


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


PLAYER = relation(lines, r"(?m)^Player (\d+):(.*)", rest=items)
PLAYER_2 = relation(lines, r"(?m)^Player (\d+): \[(\d+), (\d+)\]")
