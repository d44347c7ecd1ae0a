"""A legal-move checker for QuantumTicTacToe-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.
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
    if (
        n1 != n2 and n1 <= 8 and n2 <= 8 and n1 + n2 != 4 and FACT_9(board)
        and divides(n2, number(SUPERPOSITION_RESOLVED_CELL(board, LAST)))
        and not divides(n1, number(SUPERPOSITION_RESOLVED_CELL(board, LAST)))
        and str(n1) not in PLAYER_PLACED_THEIR(board, ALL, str(n1))
        and number(PLAYER_PLACED_THEIR(board, str(n2), ANY, LAST)) <= n2
        and not divides(n1, number(SUPERPOSITION_RESOLVED_CELL_2(board, LAST, str(n2))))
        and FACT_9(board, ANY, LAST) != "0a"
        and len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n2))) <= 1
        and len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1))) <= 2
        and len(PLAYED(board, ANY, str(n2))) != 4
        and len(PLAYED(board, ANY, str(n1))) != 4
        and FACT_10(board, ANY, ANY, LAST) != "6a"
        and len(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2))))
        and len(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1))))
        and n2 + sum(numbers(PLAYED(board, str(n1), ALL))) <= 23
        and n1 + n2 + len(FACT_3(board, ALL)) <= 52
        and (n1 + n2 != 10 or n2 > number(SUPERPOSITION_RESOLVED_CELL(board, LAST, str(n2))))
        and (n2 > sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL))) or n2 + number(SUPERPOSITION_RESOLVED_CELL(board, LAST)) <= 7)
        and (n2 > sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL))) or n2 + number(PLAYER_PLACED_THEIR(board, ANY, LAST)) <= 7)
        and (n1 != sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL))) or sum(numbers(PLAYED(board, ALL, str(n1)))) <= 7)
        and (str(n1) not in SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1)) or n1 + n2 + len(FACT_5(board, str(n1), ALL)) <= 9)
        and (n2 != 5 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 1)
        and (n1 != 7 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 1)
        and (n1 + number(SUPERPOSITION_RESOLVED_CELL(board, LAST)) <= 7 or n1 + number(SUPERPOSITION_RESOLVED_CELL(board, ANY, LAST)) > 6)
        and (number(FACT_5(board, LAST)) <= n1 or n1 + sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 6)
        and (number(FACT_5(board, ANY, str(n1), LAST)) <= 2 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 2)
        and on_offer_1(board)
    ):
        return True
    return (
        len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1))) <= 2
        and len(PLAYED(board, ANY, str(n1))) != 4
        and len(PLAYED(board, str(n1))) != 4
        and FACT_10(board, ANY, ANY, LAST) != "6a"
        and number(PLAYED(board, str(n1), LAST)) != 9
        and FACT_13(board, LAST) != "2a"
        and len(SUPERPOSITION_RESOLVED_CELL(board)) <= 7
        and len(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1))))
        and (
            n1 <= number(SUPERPOSITION_RESOLVED_CELL(board, str(n1), LAST))
            or n1 > number(item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1)), n1))
        )
        and (
            n1 != sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL)))
            or sum(numbers(PLAYED(board, ALL, str(n1)))) <= 7
        )
        and (
            n1 != 7
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 1
        )
        and (
            n1 + number(SUPERPOSITION_RESOLVED_CELL(board, LAST)) <= 7
            or n1 + number(SUPERPOSITION_RESOLVED_CELL(board, ANY, LAST)) > 6
        )
        and (
            number(FACT_5(board, LAST)) <= n1
            or n1 + sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 6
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
        and len(FACT_6(board, ANY, str(n2))) != 16
        and len(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2))))
        and n2 + sum(numbers(PLAYED(board, str(n1), ALL))) <= 23
        and n1 + n2 + len(FACT_3(board, ALL)) <= 52
        and (n1 + n2 != 10 or n2 > number(SUPERPOSITION_RESOLVED_CELL(board, LAST, str(n2))))
        and (
            n2 > sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL)))
            or n2 + number(SUPERPOSITION_RESOLVED_CELL(board, LAST)) <= 7
        )
        and (
            n2 > sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL)))
            or n2 + number(PLAYER_PLACED_THEIR(board, ANY, LAST)) <= 7
        )
        and (
            str(n1) not in SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1))
            or n1 + n2 + len(FACT_5(board, str(n1), ALL)) <= 9
        )
        and (
            n2 != 5
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 1
        )
        and (
            n2 + number(SUPERPOSITION_RESOLVED_CELL(board, LAST)) <= 7
            or n2 + number(SUPERPOSITION_RESOLVED_CELL(board, ANY, LAST)) > 6
        )
        and (
            sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL))) == 0
            or (
                not PLAYED(board, str(n1)) and len(PLAYED(board, ANY, str(n1))) <= 1
                and not PLAYED(board, ANY, str(n2)) and len(PLAYED(board, str(n2))) <= 1
            )
            or (
                not PLAYED(board, ANY, str(n1)) and len(PLAYED(board, str(n1))) <= 1
                and number(item(FACT_5(board, ANY, ALL), n2)) > n2
                and len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n2))) <= 1
            )
            or (
                n1 <= number(item(FACT_5(board, ALL), n1))
                and len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1))) <= 1
                and not PLAYED(board, str(n2)) and len(PLAYED(board, ANY, str(n2))) <= 1
            )
            or (
                str(n1) not in PLAYED(board, str(n2), ALL)
                and n1 == number(PLAYED(board, LAST, str(n2)))
                and sum(numbers(PLAYED(board, str(n1), ALL))) <= n2
                and len(PLAYED(board, str(n2))) <= 1
            )
            or (
                FACT_8(board, ANY, ANY, LAST) != "x" and len(FACT_3(board)) > 16
                and half(FACT_9(board, LAST), 1) in [half(each, 1) for each in FACT_8(board, ANY, ALL)]
                and n2 != 3 and len(PLAYED(board, str(n2))) <= 1
                and number(PLAYED(board, LAST, str(n2))) <= n1
                and n1 + number(item(FACT_5(board, str(n1), ANY, ALL), n2)) <= 7
            )
            or (
                len(FACT_10(board)) > 1 and FACT_8(board, ANY, ANY, LAST) != "0a"
                and n1 + number(PLAYED(board, LAST, str(n1))) > 6
                and not FACT_5(board, ANY, str(n2)) and not YOU_ARE_PLAYER(board, str(n2))
            )
        )
    )


def fits_1(board, n1, n2):
    return (
        len(PLAYED(board, str(n1))) != 4
        and (
            not SUPERPOSITION_RESOLVED_CELL(board, str(n1))
            or number(FACT_5(board, str(n1), LAST)) <= number(SUPERPOSITION_RESOLVED_CELL(board, str(n1), LAST))
        )
        and (
            not SUPERPOSITION_RESOLVED_CELL_2(board, ANY, str(n1))
            or number(FACT_5(board, str(n1), LAST)) <= number(SUPERPOSITION_RESOLVED_CELL(board, LAST))
        )
        and (
            len(PLAYED(board, ANY, str(n1))) <= 1
            or sum(numbers(PLAYED(board, ALL, str(n1)))) != 0
        )
        and (
            n1 != 4
            or number(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST)) != 1
        )
        and (
            n1 != 7
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 1
        )
        and (
            number(FACT_5(board, LAST)) <= n1
            or n1 + sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 6
        )
        and n1 != n2
        and n1 <= 8
        and n2 <= 8
        and len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n2))) <= 2
        and len(PLAYED(board, str(n1), str(n2))) <= 1
        and n1 + n2 + sum(numbers(SUPERPOSITION_RESOLVED_CELL_2(board, ALL))) <= 18
        and (n2 != number(PLAYED(board, LAST)) or len(FACT_18(board)) <= 1)
        and (
            not divides(n1, number(SUPERPOSITION_RESOLVED_CELL(board, str(n2), LAST)))
            or divides(n1, number(item(SUPERPOSITION_RESOLVED_CELL(board, str(n2), ALL), n2)))
        )
        and (
            divides(n1, len(SUPERPOSITION_RESOLVED_CELL_2(board, ALL, str(n2))))
            or len(FACT_8(board)) <= 9
        )
        and (
            number(FACT_5(board, ANY, str(n2), LAST)) + number(FACT_5(board, ANY, str(n1), LAST)) <= 2
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 2
        )
        and not PLAYED(board, ANY, str(n1))
        and len(PLAYED(board, str(n1))) <= 1
        and not PLAYED(board, str(n2))
        and len(PLAYED(board, ANY, str(n2))) <= 1
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows)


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
    if not FACT_3(board):
        raise unreadable("a line like “_ _”")
    if not FACT_5(board):
        raise unreadable("a line like “[_] [_] [_]”")
    if not YOU_ARE_PLAYER(board):
        raise unreadable("a line like “[GAME] You are Player _ in Quantum”")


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


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=4096)
def half(token, which):
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return ((pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:]))[which]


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


FACT_3 = relation(lines, r"(?m)^[ \t]*(\w+)[ \t]+(\w+)")
FACT_5 = relation(lines, r"(?m)^[ \t]*\[(\d+)\][ \t]+\[(\d+)\][ \t]+\[(\d+)\]")
YOU_ARE_PLAYER = relation(lines, r"(?m)^\[GAME\] You are Player (\d+) in Quantum")
FACT_6 = relation(lines, r"(?m)^\[GAME\] (Superposition|Player)(.*)", rest=items)
PLAYER_PLACED_THEIR = relation(lines, r"(?m)^\[GAME\] Player (\d+) placed their symbol in a superposition between cells \((\d+), (\d+)\)")
SUPERPOSITION_RESOLVED_CELL = relation(lines, r"(?m)^\[GAME\] Superposition resolved\. Cell \((\d+), (\d+)\) is now (X|O)\.")
FACT_8 = relation(lines, r"(?m)^[ \t]*(\w+) / (\w+)[ \t]+(\w+)")
FACT_9 = relation(lines, r"(?m)^[ \t]*(\w+)[ \t]+(\w+) / (\w+)")
FACT_10 = relation(lines, r"(?m)^[ \t]*(2A|1B|0A) / (\w+)[ \t]+(\w+) / (\w+)")
FACT_13 = relation(lines, r"(?m)^ ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) / ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)[ \t]+([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) / ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)[ \t]+(\w+) / ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)")
FACT_18 = relation(lines, r"(?m)^\[GAME\] (Superposition|Player)(.*)", rest=items, last_run=True)
SUPERPOSITION_RESOLVED_CELL_2 = relation(lines, r"(?m)^\[GAME\] Superposition resolved\. Cell \((\d+), (\d+)\) is now (X|O)\.", last_run=True)
PLAYED = relation(lines, r"(?ms)^\[Player \d+\] .*?\[ *(\d+)\s*,\s*(\d+) *\]")
