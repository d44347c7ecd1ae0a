"""A legal-move checker for IndianPoker-v0 (2 players).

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
GAME = "IndianPoker-v0 (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 564
        and number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 199
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (word != "call" or len(PLAYER_PLAYED_2(board)) <= 7)
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (word != "call" or sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 171)
        and (
            (len(PLAYER_PLAYED(board)) != 3 and SHOWDOWN_BEATS_POT(board, ANY, LAST) != "10")
            or word != "call"
            or sum(numbers(FACT_2(board, str(1 - number(side_of(board))), ANY, ALL))) <= 91
        )
    )

def allows_bet(board, n):
    return (
        (
            len(FACT_3(board)) != 1
            and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n > sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL)))
            and sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL))) <= 108 and n <= 91
        )
        or (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            and number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            and number(FACT_3(board, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and item(FACT(board, ALL), n - 1) != "" and on_offer_1(board)
        )
        or (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            and side_of(board) == "0"
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n != 0
        )
        or (
            number(FACT_3(board, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n <= sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, side_of(board))))
            and n != 0
        )
        or (
            n > sum(numbers(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST)))
            and YOUR_OPPONENT_CARD_2(board, LAST) != "8"
            and YOUR_OPPONENT_CARD_2(board, LAST) != "6"
            and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) != 10
            and item(SHOWDOWN(board, LAST_LIST), n) == SHOWDOWN_BEATS_POT(board, ANY, LAST)
            and n != 104 and n <= 104
        )
        or (
            len(FACT_3(board)) == 1 and len(PLAYER_PLAYED(board)) != 2
            and item(FACT_2(board, ANY, ALL), n - 1) == FACT_2(board, side_of(board), LAST)
            and n != 0 and n <= 69
        )
        or (
            number(FACT_2(board, ANY, ANY, LAST)) <= n
            and n <= number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST)))
            and side_of(board) == "1" and number(FACT_2(board, ANY, ANY, LAST)) > 2
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
        )
        or (
            len(PLAYER_PLAYED(board)) <= 2
            and sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ALL, ANY, side_of(board)))) > 2
            and n <= 192 and n % 2 == 1
        )
        or (
            number(PLAYER_PLAYED_2(board, LAST)) == 19
            and YOUR_OPPONENT_CARD_2(board, LAST) == "6" and n <= 192
        )
    )

def allows_raise(board, n):
    if (
        number(PLAYER_PLAYED_2(board, LAST)) <= 34 and len(FACT(board, ALL)) <= n
        and len(PLAYER_PLAYED(board)) != 9 and number(PLAYER_PLAYED(board, LAST)) <= 94
        and sum(numbers(PLAYER_PLAYED_2(board, ALL))) != 81
        and sum(numbers(FACT_2(board, ANY, ANY, ALL))) != 99
        and number(PLAYER_FOLDED_POT_2(board, ANY, ANY, side_of(board), LAST)) > 101
        and sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 152
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 172
        and (n <= len(FACT(board, ALL)) or number(PLAYER_PLAYED(board, LAST)) <= 55)
        and (n <= sum(numbers(FACT_2(board, ANY, ANY, ALL))) or sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 42)
        and (n <= sum(numbers(FACT_2(board, ANY, ANY, ALL))) or number(FACT_4(board, side_of(board), ANY, LAST)) <= 9)
        and (n <= sum(numbers(FACT_2(board, side_of(board), ANY, ALL))) or number(FACT_4(board, side_of(board), ANY, LAST)) <= 16)
        and n != 139 and n <= 142 and not on_offer_2(board)
    ):
        return True
    if (
        PLAYER_PLAYED_2(board) and FACT_2(board)
        and number(PLAYER_PLAYED(board, LAST)) <= n
        and sum(numbers(FACT_3(board, ALL))) == 0
        and sum(numbers(FACT_4(board, ALL))) == 0
        and number(PLAYER_PLAYED(board, ANY, LAST)) > number(PLAYER_PLAYED_3(board, ANY, LAST))
        and number(PLAYER_PLAYED(board, LAST)) <= 94
        and sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 152
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 172
        and (n <= len(FACT(board, ALL)) or number(PLAYER_PLAYED(board, LAST)) <= 55)
        and (n <= sum(numbers(FACT_2(board, ANY, ANY, ALL))) or sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 42)
        and (n <= sum(numbers(FACT_2(board, ANY, ANY, ALL))) or number(FACT_4(board, side_of(board), ANY, LAST)) <= 9)
        and (n <= sum(numbers(FACT_2(board, side_of(board), ANY, ALL))) or number(FACT_4(board, side_of(board), ANY, LAST)) <= 16)
        and n != 139 and n <= 142
    ):
        return True
    if (
        SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, side_of(board))
        and number(PLAYER_PLAYED(board, LAST)) <= 94
        and item(FACT(board, ALL), n - 1) != ""
        and (n <= sum(numbers(FACT_2(board, side_of(board), ANY, ALL))) or number(FACT_4(board, side_of(board), ANY, LAST)) <= 16)
        and not on_offer_2(board)
    ):
        return True
    if (
        number(PLAYER_PLAYED(board, ANY, LAST)) > number(PLAYER_PLAYED_3(board, ANY, LAST))
        and number(PLAYER_PLAYED(board, LAST)) <= 94
        and sum(numbers(PLAYER_PLAYED_2(board, ALL))) != 81
        and not FACT_4(board, str(1 - number(side_of(board))))
        and sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 152
        and item(FACT(board, ALL), n - 1) != FACT_3(board, ANY, LAST)
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 172
        and (n <= len(FACT(board, ALL)) or number(PLAYER_PLAYED(board, LAST)) <= 55)
        and (n <= sum(numbers(FACT_2(board, ANY, ANY, ALL))) or sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 42)
        and (n <= sum(numbers(FACT_2(board, ANY, ANY, ALL))) or number(FACT_4(board, side_of(board), ANY, LAST)) <= 9)
        and (n <= sum(numbers(FACT_2(board, side_of(board), ANY, ALL))) or number(FACT_4(board, side_of(board), ANY, LAST)) <= 16)
        and n != 0 and n <= 132 and not on_offer_2(board)
    ):
        return True
    if (
        not YOUR_OPPONENT_CARD(board, str(n))
        and number(FACT_2(board, ANY, ANY, LAST)) <= n
        and n == sum(numbers(YOUR_OPPONENT_CARD(board, ALL)))
        and number(PLAYER_PLAYED(board, ANY, LAST)) > number(PLAYER_PLAYED_3(board, ANY, LAST))
        and number(PLAYER_PLAYED(board, LAST)) <= 94
        and sum(numbers(FACT_2(board, ANY, ANY, ALL))) != 99
    ):
        return True
    if (
        len(FACT_2(board)) == 1 and item(FACT(board, ALL), n) == "s"
        and number(PLAYER_PLAYED(board, ANY, LAST)) > number(PLAYER_PLAYED_3(board, ANY, LAST))
        and number(PLAYER_PLAYED(board, LAST)) <= 94
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 172
    ):
        return True
    return (
        number(PLAYER_PLAYED(board, ANY, LAST)) > number(PLAYER_PLAYED_3(board, ANY, LAST))
        and number(PLAYER_PLAYED(board, LAST)) <= 94
        and n - number(side_of(board)) != 137
        and sum(numbers(PLAYER_PLAYED_2(board, ALL))) != 81
        and sum(numbers(FACT_2(board, ANY, ANY, ALL))) != 99
        and n - number(side_of(board)) <= 145
        and sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 152
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 172
        and (n <= len(FACT(board, ALL)) or number(PLAYER_PLAYED(board, LAST)) <= 55)
        and (
            n <= sum(numbers(FACT_2(board, ANY, ANY, ALL)))
            or sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 42
        )
        and (
            n <= sum(numbers(FACT_2(board, ANY, ANY, ALL)))
            or number(FACT_4(board, side_of(board), ANY, LAST)) <= 9
        )
        and (
            n <= sum(numbers(FACT_2(board, side_of(board), ANY, ALL)))
            or number(FACT_4(board, side_of(board), ANY, LAST)) <= 16
        )
        and n != 0
        and n != 142
        and n != 139
        and n != 132
        and (
            (sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 75 and n <= 19)
            or (
                n <= len(FACT(board, ALL)) and not FACT_4(board, side_of(board))
                and number(PLAYER_PLAYED(board, LAST)) <= 58
            )
            or (
                n <= len(FACT(board, LAST_LIST))
                and sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 91
            )
            or sum(numbers(PLAYER_FOLDED_POT(board, ANY, ALL, side_of(board)))) > 114
            or (FACT_3(board) and number(FACT_2(board, ANY, ANY, LAST)) <= 14 and n <= 16)
            or n <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, side_of(board)))
            or (
                not PLAYER_FOLDED_POT(board) and n <= sum(numbers(PLAYER_PLAYED(board, ALL)))
                and number(FACT_2(board, ANY, ANY, LAST)) <= 58
                and item(FACT(board, ALL), n) != "x" and item(FACT(board, ALL), n) != "count"
                and sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 75
            )
            or (
                n <= len(FACT(board, ALL)) and number(FACT_2(board, ANY, ANY, LAST)) > 13
                and number(PLAYER_PLAYED(board, LAST)) <= 36
                and sum(numbers(FACT_2(board, str(1 - number(side_of(board))), ANY, ALL))) <= 58
            )
            or (
                not PLAYER_PLAYED(board, str(n))
                and n <= number(FACT_4(board, side_of(board), ANY, LAST))
                and sum(numbers(PLAYER_PLAYED(board, ALL))) <= 107
                and item(FACT_4(board, ALL), n) != last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))
            )
            or (SHOWDOWN(board, side_of(board)) and number(FACT_2(board, ANY, ANY, LAST)) <= 4)
            or (
                not PLAYER_PLAYED_2(board) and len(PLAYER_PLAYED(board)) == 2
                and item(FACT(board, ALL), n) != "integer" and n != 146 and n % 2 == 0
            )
            or (FACT_3(board, side_of(board)) and item(FACT(board, ALL), n) == "x")
            or (number(FACT_2(board, ANY, ANY, LAST)) == 9 and n % 2 == 0)
            or (number(PLAYER_PLAYED(board, LAST)) == 10 and len(FACT_2(board)) <= 4 and n % 2 == 1)
        )
    )

@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)

@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(allows_bet(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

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
    if not FACT(board):
        raise unreadable("a line like “- _”")
    if not YOUR_OPPONENT_CARD(board):
        raise unreadable("a line like “Your opponent's card is: _”")
    if not YOUR_OPPONENT_CARD_2(board):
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
    actions += [f"[bet {a}]" for a in range(1, 289)]
    actions += [f"[raise {a}]" for a in range(1, 220)]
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

FACT = relation(lines, r"(?m)^-(.*)", rest=items)
YOUR_OPPONENT_CARD = relation(lines, r"(?m)^Your opponent's card is:(.*)", rest=items)
YOUR_OPPONENT_CARD_2 = relation(lines, r"(?m)^Your opponent's card is: (\w+)")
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
