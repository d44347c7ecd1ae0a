"""A legal-move checker for IndianPoker-v0-medium (2 players).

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
GAME = "IndianPoker-v0-medium (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 199
        and number(last(PLAYER_FOLDED_POT(board, side_of(board), ANY, ANY, LAST_LIST))) <= 199
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), 1 - number(side_of(board))) != "193"
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (FACT_3(board, ANY, word) or len(FACT_3(board, side_of(board))) <= 4)
        and (
            word != "call"
            or (
                number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL))) <= 283
                and on_offer_1(board)
            )
            or (
                len(SHOWDOWN(board)) != 1
                and sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 102
                and on_offer_2(board)
            )
            or (
                not PLAYER_PLAYED_2(board, side_of(board))
                and number(PLAYER_PLAYED(board, LAST)) <= 19
                and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED_2(board, ANY, LAST))
            )
            or SHOWDOWN_BEATS_POT(board, ANY, LAST) == "10"
        )
    )

def allows_bet(board, n):
    return (
        (
            not PLAYER_FOLDED_POT(board, side_of(board), ANY, str(n))
            and n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199
            and divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST)))
            and n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 99 and on_offer_3(board)
        )
        or (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n and n != 0
            and on_offer_4(board)
        )
        or (number(last(SHOWDOWN(board, LAST_LIST))) > n and n != 0 and on_offer_5(board))
        or (
            divides(n, number(YOU_ARE_PLAYER(board, LAST)))
            and n + number(last(SHOWDOWN(board, LAST_LIST))) <= 199 and on_offer_6(board)
        )
    )

def allows_raise(board, n):
    return (
        sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, ALL))) <= n
        and number(PLAYER_FOLDED_POT(board, str(n), LAST)) != 102
        and sum(numbers(PLAYER_PLAYED_2(board, ALL))) != 74
        and sum(numbers(FACT_2(board, ANY, ANY, ALL))) != 469
        and item(SHOWDOWN(board, ALL), n) != "j"
        and item(PLAYER_FOLDED_POT(board, str(n), ALL), n) != "181"
        and n - sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) <= 154
        and n + number(FACT_4(board, side_of(board), ANY, LAST)) <= 168
        and number(PLAYER_PLAYED(board, LAST)) > number(FACT_2(board, LAST, ANY, side_of(board)))
        and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 185
        and n + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), 1 - number(side_of(board)))) <= 195
        and number(PLAYER_PLAYED(board, LAST)) + number(item(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, ALL), number(side_of(board)))) <= 200
        and number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) + sum(numbers(FACT_4(board, str(1 - number(side_of(board))), ANY, ALL))) <= 203
        and sum(numbers(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 318
        and (len(PLAYER_PLAYED(board)) > 2 or n + number(PLAYER_PLAYED(board, LAST)) <= 107)
        and (len(YOUR_OPPONENT_CARD(board)) != 1 or n + number(PLAYER_PLAYED_2(board, LAST)) <= 101)
        and (
            divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST)))
            or n - number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= -6
        )
        and n != 0
        and n + number(FACT_2(board, ANY, ANY, LAST)) <= 99
        and not on_offer_7(board)
        and (not on_offer_8(board) or n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 99)
    )

def fits_1(board, word):
    return (
        sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, ALL))) <= 2
        and item(SHOWDOWN(board, ALL), number(side_of(board))) != "9"
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), 1 - number(side_of(board))) != "193"
        and number(PLAYER_PLAYED(board, LAST)) + sum(numbers(FACT_3(board, ALL))) <= 186
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(FACT_2(board, ANY, ANY, LAST)) + number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= 184
        )
        and (
            word != "call"
            or number(PLAYER_PLAYED(board, LAST)) + len(FACT_3(board, str(1 - number(side_of(board))), ALL)) > 1
        )
        and not PLAYER_PLAYED_2(board, side_of(board))
        and number(FACT_2(board, ANY, ANY, LAST)) <= 49
    )

@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)

def fits_2(board, word):
    return (
        sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, ALL))) <= 2
        and item(SHOWDOWN(board, ALL), number(side_of(board))) != "9"
        and item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ALL), 1 - number(side_of(board))) != "193"
        and number(PLAYER_PLAYED(board, LAST)) + sum(numbers(FACT_3(board, ALL))) <= 186
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(FACT_2(board, ANY, ANY, LAST)) + number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= 184
        )
        and (
            word != "call"
            or number(PLAYER_PLAYED(board, LAST)) + len(FACT_3(board, str(1 - number(side_of(board))), ALL)) > 1
        )
        and word != "call"
    )

@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)

def fits_3(board, n):
    return (
        number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST)))
        and number(SHOWDOWN(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        and n + number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 199
        and n - sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 99
    )

@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def fits_4(board, n):
    return (
        number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), number(side_of(board)))) > n
        and n != 0
    )

@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def fits_5(board, n):
    return (
        not divides(n, number(YOU_ARE_PLAYER(board, LAST)))
        and number(last(SHOWDOWN(board, LAST_LIST))) > n
        and number(SHOWDOWN(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and n != 0
    )

@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def fits_6(board, n):
    return (
        divides(n, number(YOU_ARE_PLAYER(board, LAST)))
        and number(SHOWDOWN(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        and n + number(last(SHOWDOWN(board, LAST_LIST))) <= 199
    )

@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(allows_bet(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

def fits_8(board, n):
    return (
        sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, ALL))) <= n
        and number(PLAYER_FOLDED_POT(board, str(n), LAST)) != 102
        and sum(numbers(PLAYER_PLAYED_2(board, ALL))) != 74
        and sum(numbers(FACT_2(board, ANY, ANY, ALL))) != 469
        and item(SHOWDOWN(board, ALL), n) != "j"
        and item(PLAYER_FOLDED_POT(board, str(n), ALL), n) != "181"
        and n - sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) <= 154
        and n + number(FACT_4(board, side_of(board), ANY, LAST)) <= 168
        and n + number(item(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST), 1 - number(side_of(board)))) <= 195
        and n + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 185
        and n - sum(numbers(FACT_2(board, str(1 - number(side_of(board))), ANY, ALL))) <= 126
        and number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) + sum(numbers(FACT_4(board, str(1 - number(side_of(board))), ANY, ALL))) <= 203
        and sum(numbers(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) + sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 318
        and (len(PLAYER_PLAYED(board)) > 2 or n + number(PLAYER_PLAYED_2(board, LAST)) <= 101)
        and (len(PLAYER_PLAYED_3(board)) > 2 or n + number(PLAYER_PLAYED(board, LAST)) <= 107)
        and (
            divides(n, number(PLAYER_FOLDED_POT(board, side_of(board), ANY, LAST)))
            or n - number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= -7
        )
        and (
            number(YOU_ARE_PLAYER(board, LAST)) <= number(PLAYER_FOLDED_POT(board, ANY, LAST))
            or n + sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 99
        )
        and n != 0
        and sum(numbers(FACT_4(board, ANY, ANY, ALL))) > 48
        and n + sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 99
    )

@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(fits_8(board, *move) for _, rule, move in all_moves() if rule is allows_raise)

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
    actions += [f"[bet {a}]" for a in range(1, 298)]
    actions += [f"[raise {a}]" for a in range(1, 253)]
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
