"""A legal-move checker for IndianPoker-v0-long (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:check|fold|call))\]")
ACTION_BET = re.compile(r"\[(?i:bet) (\d+)\]")
ACTION_RAISE = re.compile(r"\[(?i:raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "IndianPoker-v0-long (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        number(last(SHOWDOWN(board, LAST_LIST))) <= 199
        and sum(numbers(SHOWDOWN(board, LAST_LIST))) <= 408
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), number(side_of(board))) != "0"
        and number(YOU_ARE_PLAYER(board, LAST)) + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 200
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or on_offer_1(board)
            or on_offer_2(board)
            or (
                len(PLAYER_PLAYED_3(board)) != 7
                and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) != 132
                and on_offer_3(board)
            )
            or (
                len(YOUR_OPPONENT_CARD(board)) == 4
                and number(FACT_4(board, side_of(board), ANY, LAST)) > 1
            )
        )
    )

def allows_bet(board, n):
    return (
        (
            n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199
            and divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST)))
            and number(SHOWDOWN(board, ANY, LAST)) <= number(FACT_4(board, ANY, ANY, ANY, LAST))
            and n + number(PLAYER_FOLDED_POT(board, LAST)) <= 99 and on_offer_4(board)
        )
        or (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            and divides(n, number(YOU_ARE_PLAYER(board, LAST))) and on_offer_5(board)
        )
        or (
            number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            and number(YOU_ARE_PLAYER(board, LAST)) > number(PLAYER_FOLDED_POT(board, str(n), ANY, LAST))
            and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and sum(numbers(PLAYER_FOLDED_POT(board, ANY, ALL, side_of(board)))) > n
        )
        or (
            n > number(PLAYER_FOLDED_POT(board, ANY, LAST))
            and n - sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, side_of(board)))) <= 7
            and on_offer_6(board)
        )
        or (
            not divides(n, number(YOU_ARE_PLAYER(board, LAST)))
            and divides(n, number(SHOWDOWN_BEATS_POT(board, LAST)))
            and number(last(SHOWDOWN(board, LAST_LIST))) > n and on_offer_6(board)
        )
        or (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            and n > number(SHOWDOWN_BEATS_POT(board, LAST))
            and number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n <= 9
        )
    )

def allows_raise(board, n):
    return (
        number(PLAYER_PLAYED_2(board, LAST)) != 78
        and len(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, str(n))) <= 1
        and number(SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST)) != 74
        and len(FACT_3(board, str(n))) != 7
        and number(SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST)) != 64
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), n) != "49"
        and item(FACT_2(board, str(n), ANY, ALL), n) != "86"
        and item(PLAYER_FOLDED_POT(board, ANY, ALL), n) != "105"
        and n + number(PLAYER_PLAYED(board, LAST)) <= 194
        and n - number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) <= 177
        and n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 87
        and n - sum(numbers(PLAYER_PLAYED(board, ALL))) <= 105
        and number(PLAYER_PLAYED(board, LAST)) + number(PLAYER_PLAYED_2(board, LAST)) <= 170
    )

def fits_1(board, word):
    return (
        (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 100
    )

@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)

def fits_2(board, word):
    return (
        (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and side_of(board) == "1"
        and number(PLAYER_PLAYED_2(board, LAST)) != 5
        and number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > number(FACT_2(board, ANY, ANY, LAST))
    )

@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)

def fits_3(board, word):
    return (
        (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and not FACT_2(board, ANY, ANY, side_of(board))
        and number(PLAYER_PLAYED(board, LAST)) <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
        and sum(numbers(FACT_4(board, ALL))) != 0
        and len(FACT_4(board)) <= 3
        and sum(numbers(PLAYER_FOLDED_POT(board, ANY, ANY, ALL))) != 4
    )

@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)

def fits_4(board, n):
    return (
        n != number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 101
        and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 196
        and n + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), 1 - number(side_of(board)))) <= 221
        and n + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board), LAST_LIST), 1 - number(side_of(board)))) <= 198
        and (
            n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
            or number(PLAYER_FOLDED_POT(board, LAST)) <= number(YOU_ARE_PLAYER(board, LAST))
        )
        and (
            number(YOU_ARE_PLAYER(board, LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST))
            or n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199
        )
        and (
            n <= number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST)))
            or number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 3
        )
        and (
            n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
            or number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, side_of(board)))
        )
        and n != 0
        and SHOWDOWN_BEATS_POT(board, ANY, LAST) != "7"
        and n + number(PLAYER_PLAYED_2(board, LAST)) <= 98
    )

@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def fits_5(board, n):
    return (
        n != number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 101
        and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 196
        and n + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), 1 - number(side_of(board)))) <= 221
        and n + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board), LAST_LIST), 1 - number(side_of(board)))) <= 198
        and (
            n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
            or number(PLAYER_FOLDED_POT(board, LAST)) <= number(YOU_ARE_PLAYER(board, LAST))
        )
        and (
            number(YOU_ARE_PLAYER(board, LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST))
            or n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199
        )
        and (
            n <= number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST)))
            or number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 3
        )
        and (
            n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
            or number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, side_of(board)))
        )
        and n != 0
        and number(FACT_3(board, ANY, ANY, LAST)) > number(SHOWDOWN(board, ANY, LAST))
    )

@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def fits_6(board, n):
    return (
        n != number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 101
        and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 196
        and n + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), 1 - number(side_of(board)))) <= 221
        and n + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board), LAST_LIST), 1 - number(side_of(board)))) <= 198
        and (
            n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
            or number(PLAYER_FOLDED_POT(board, LAST)) <= number(YOU_ARE_PLAYER(board, LAST))
        )
        and (
            number(YOU_ARE_PLAYER(board, LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, LAST))
            or n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199
        )
        and (
            n <= number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST)))
            or number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 3
        )
        and (
            n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
            or number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, side_of(board)))
        )
        and n != 0
        and not divides(n, sum(numbers(YOUR_OPPONENT_CARD(board, ALL))))
        and divides(n, number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))))
    )

@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))

def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]

def propose_action(board: str) -> str:
    require_readable(board)
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[fold]"])

@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in a” that names the side to move as 0 or 1")
    if not YOUR_OPPONENT_CARD(board):
        raise unreadable("a line like “Your opponent's card is: _”")

@lru_cache(maxsize=4096)
def parse(action):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        return allows_bet, [n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        return allows_raise, [n]
    return None, []

@cache
def all_moves():
    actions = [f"[{a}]" for a in ["check", "fold", "call"]]
    actions += [f"[bet {a}]" for a in range(1, 274)]
    actions += [f"[raise {a}]" for a in range(1, 290)]
    return [(action, *parse(action)) for action in actions]

@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""

def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0

@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0

def numbers(tokens):
    return [*map(number, tokens)]

def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""

def last(tokens):
    return tokens[-1] if tokens else ""

def relation(read, *settings, colours=False, **options):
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

YOUR_OPPONENT_CARD = relation(lines, r"(?m)^Your opponent's card is:(.*)", rest=items)
YOU_ARE_PLAYER = relation(lines, r"(?m)^\[GAME\] You are Player (\d+) in a")
FACT_2 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]")
FACT_3 = relation(lines, r"(?m)^\[Player (\d+)\] \[(fold|check|call)\]")
PLAYER_FOLDED_POT = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)", rest=items)
PLAYER_FOLDED_POT_2 = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN = relation(lines, r"(?m)^\[GAME\] Showdown:(.*)", rest=items)
SHOWDOWN_BEATS_POT = relation(lines, r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
FACT_4 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]", last_run=True)
PLAYER_PLAYED = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_2 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_3 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
