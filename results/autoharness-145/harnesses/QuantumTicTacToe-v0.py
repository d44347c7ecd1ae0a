"""A legal-move checker for QuantumTicTacToe-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_,_], naming n1, n2, is legal when:
- how often the text says “[GAME] Superposition resolved. Cell (_, {n1}) is now _.” is at most 2
- the ? in “_ / _ ? / _” is not “6a”
- how often the text says “[GAME] _ {n1}” is not 17
- how often the text says “[Player 0] played {n1} _” is not 4
- item n1 of the ?s in all “[GAME] Superposition resolved. Cell (?, {n1}) is now _.” is not “0”
- how often the text says “[Player 0] played {1 minus the side to move} {n1}” is at most 1
- one of these holds:
  - n1 is not 7
  - the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, {1 minus the side to move})
    is now _.” is at most 1
- one of these holds:
  - n1 is not 5
  - the sum of the ?s in all “[GAME] Superposition resolved. Cell ({1 minus the side to move}, ?)
    is now _.” is at most 1
- one of these holds:
  - n1 is not 4
  - the ? in “[GAME] Superposition resolved. Cell ({1 minus the side to move}, ?) is now _.” is not
    1
- one of these holds:
  - the ? in “[_] [{n1}] [?]” is at most 2
  - the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, {1 minus the side to move})
    is now _.” is at most 2
- n1 is not n2
- n1 is at most 8
- n2 is at most 8
- how often the text says “[GAME] Superposition resolved. Cell (_, {n2}) is now _.” is at most 2
- how often the text says “[Player 0] played _ {n2}” is not 4
- how often the text says “[Player 0] played {n1} {n2}” is at most 1
- how often the text says “[Player 0] played {n2} _” is not 4
- item n2 of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now _.” is not “0”
- item n1 of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now _.” is not “0”
- how often the text says “[Player 0] played {1 minus the side to move} {n2}” is at most 1
- one of these holds:
  - n2 is not the ? in “[Player 0] played ? _”
  - how often the text says “[GAME] _ _” is at most 1
- one of these holds:
  - how often the text says “[Player 0] played _ {n2}” is at most 1
  - the sum of the ?s in all “[Player 0] played ? {n2}” is not 0
- one of these holds:
  - n1 plus n2 is at most 12
  - the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, _) is now _.” is at most 5
- one of these holds:
  - it is not so that the text says “[GAME] Superposition resolved. Cell (_, {n1}) is now _.”
  - the ? in “[GAME] Superposition resolved. Cell (?, {n1}) is now _.” is not the number of the ?s
    in all “[GAME] ? {n2}”
- one of these holds:
  - the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, {1 minus the side to move})
    is now _.” is at most 1
  - item n2 of the ?s in all “[_] [?] [_]” is over item n2 minus 1 of the ?s in all “[?] [{n2}]
    [_]”
- one of these holds:
  - it is not so that the text says “[GAME] Superposition resolved. Cell (_, _) is now _.”
  - it is not so that the text says “[Player 0] played _ {n1}” and how often the text says “[Player
    0] played {n1} _” is at most 1 and it is not so that the text says “[Player 0] played {n2} _”
    and how often the text says “[Player 0] played _ {n2}” is at most 1
  - the text says “_ / _ _” and how often the text says “[Player 0] played _ {n1}” is at most 1 and
    the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, _) is now _.” is at most 2
    and n1 plus n2 is at most 10 and how often the text says “[{n2}] [_] [_]” is not 11 and the ?
    in “[GAME] Superposition resolved. Cell (_, {n2}) is now ?.” is the ? in “[GAME] Superposition
    resolved. Cell (_, {n1}) is now ?.”
  - item n1 minus 1 of the ?s in all “[_] [?] [_]” is at most n1 and n2 minus n1 is over -7 and n2
    is the ? in “[Player 0] played {n1} ?” and n2 is at most the number of the ?s in all “[GAME]
    Player ? placed their symbol in a superposition between cells (_, _)”
  - the ? in “? / _ _ / _” is “0a” and how often the text says “[GAME] Superposition resolved. Cell
    (_, _) is now _.” is 2 and the ? in “[Player 0] played {n1} ?” is not 7 and n2 is not 5 and
    item n2 of the ?s in all “[GAME] Superposition resolved. Cell (_, ?) is now _.” is not “0” and
    the ? in “[Player 0] played {n2} ?” is at most 6
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[ *(\d+),(\d+) *\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "QuantumTicTacToe-v0 (2 players)"
TURN = re.compile(r"(?m)^Your symbol is '(X|O)', and your move numbers are always (odd|even) \(e\.")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows(board, n1, n2):
    return (
        len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1))) <= 2
        and FACT_10(board, ANY, ANY, LAST) != "6a"
        and len(FACT_6(board, ANY, str(n1))) != 17
        and len(PLAYED(board, str(n1))) != 4
        and item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1)), n1) != "0"
        and len(PLAYED(board, str(1 - number(side_of(board))), str(n1))) <= 1
        and (
            n1 != 7
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 1
        )
        and (
            n1 != 5
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 1
        )
        and (
            n1 != 4
            or number(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST)) != 1
        )
        and (
            number(FACT_5(board, ANY, str(n1), LAST)) <= 2
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 2
        )
        and n1 != n2
        and n1 <= 8
        and n2 <= 8
        and len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n2))) <= 2
        and len(PLAYED(board, ANY, str(n2))) != 4
        and len(PLAYED(board, str(n1), str(n2))) <= 1
        and len(PLAYED(board, str(n2))) != 4
        and item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2)), n2) != "0"
        and item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2)), n1) != "0"
        and len(PLAYED(board, str(1 - number(side_of(board))), str(n2))) <= 1
        and (n2 != number(PLAYED(board, LAST)) or len(FACT_18(board)) <= 1)
        and (
            len(PLAYED(board, ANY, str(n2))) <= 1
            or sum(numbers(PLAYED(board, ALL, str(n2)))) != 0
        )
        and (n1 + n2 <= 12 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL))) <= 5)
        and (
            not SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1))
            or number(SUPERPOSITION_RESOLVED_CELL(board, LAST, str(n1))) != len(FACT_6(board, ALL, str(n2)))
        )
        and (
            sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 1
            or number(item(FACT_5(board, ANY, ALL), n2)) > number(item(FACT_5(board, ALL, str(n2)), n2 - 1))
        )
        and (
            not SUPERPOSITION_RESOLVED_CELL(board)
            or (
                not PLAYED(board, ANY, str(n1)) and len(PLAYED(board, str(n1))) <= 1
                and not PLAYED(board, str(n2)) and len(PLAYED(board, ANY, str(n2))) <= 1
            )
            or (
                FACT_8(board) and len(PLAYED(board, ANY, str(n1))) <= 1
                and sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL))) <= 2 and n1 + n2 <= 10
                and len(FACT_5(board, str(n2))) != 11
                and SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n2), LAST) == SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1), LAST)
            )
            or (
                number(item(FACT_5(board, ANY, ALL), n1 - 1)) <= n1 and n2 - n1 > -7
                and n2 == number(PLAYED(board, str(n1), LAST))
                and n2 <= len(PLAYER_PLACED_THEIR(board, ALL))
            )
            or (
                FACT_10(board, LAST) == "0a"
                and len(SUPERPOSITION_RESOLVED_CELL_2(board)) == 2
                and number(PLAYED(board, str(n1), LAST)) != 7 and n2 != 5
                and item(SUPERPOSITION_RESOLVED_CELL(board, ANY, ALL), n2) != "0"
                and number(PLAYED(board, str(n2), LAST)) <= 6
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


def propose_action(board: str) -> str:
    require_readable(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, *move))
    return next(hits, "") or any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not (found := TURN.search(board)) or [*map(plain, found.groups())] not in [["o", "even"], ["x", "odd"]]:
        raise unreadable("a line like “Your symbol is '_', and your move numbers are always _ (e.” that names the side to move as (o, even) or (x, odd)")
    if not FACT_5(board):
        raise unreadable("a line like “[_] [_] [_]”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        return allows, [n1, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a},{b}]" for a in range(13) for b in range(13)]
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


def relation(read, *settings, **options):
    """A function that gives the facts with the words that it is given as keys. With ALL or LAST in
    the place of a key, it gives that field of all such facts, or of the last."""

    @lru_cache(maxsize=32)
    def index(board, fields):
        if not fields:
            return {(): read(uncoloured(board), *settings, **options)}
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


FACT_5 = relation(lines, r"(?m)^[ \t]*\[(\d+)\][ \t]+\[(\d+)\][ \t]+\[(\d+)\]")
FACT_6 = relation(lines, r"(?m)^\[GAME\] (Superposition|Player)(.*)", rest=items)
PLAYER_PLACED_THEIR = relation(lines, r"(?m)^\[GAME\] Player (\d+) placed their symbol in a superposition between cells \((\d+), (\d+)\)")
SUPERPOSITION_RESOLVED_CELL = relation(lines, r"(?m)^\[GAME\] Superposition resolved\. Cell \((\d+), (\d+)\) is now (X|O)\.")
FACT_8 = relation(lines, r"(?m)^[ \t]*(\w+) / (\w+)[ \t]+(\w+)")
FACT_10 = relation(lines, r"(?m)^[ \t]*(2A|1B|0A) / (\w+)[ \t]+(\w+) / (\w+)")
FACT_18 = relation(lines, r"(?m)^\[GAME\] (Superposition|Player)(.*)", rest=items, last_run=True)
SUPERPOSITION_RESOLVED_CELL_2 = relation(lines, r"(?m)^\[GAME\] Superposition resolved\. Cell \((\d+), (\d+)\) is now (X|O)\.", last_run=True)
PLAYED = relation(lines, r"(?ms)^\[Player \d+\] .*?\[ *(\d+)\s*,\s*(\d+) *\]")
