"""A legal-move checker for IndianPoker-v0-extreme (2 players).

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
GAME = "IndianPoker-v0-extreme (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        sum(numbers(PLAYER_FOLDED_POT(board, ALL, ANY, ANY, str(1 - number(side_of(board)))))) <= 1
        and (
            word != "call"
            or number(FACT_2(board, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED_3(board, ANY, LAST))
        )
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(FACT_2(board, ANY, ANY, ANY, LAST))
        )
        and (word != "call" or number(FACT_2(board, ANY, ANY, LAST)) <= 96)
        and (word != "call" or number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 197)
        and (
            (
                len(PLAYER_PLAYED_2(board)) != 10
                and not PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, side_of(board))
                and number(SHOWDOWN_BEATS_POT(board, ANY, LAST)) <= 8
            )
            or (
                word != "call"
                and not PLAYER_FOLDED_POT(board, side_of(board), ANY, ANY, str(1 - number(side_of(board))))
            )
            or (word == "call" and SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, side_of(board)))
        )
    )


def allows_bet(board, n):
    return (
        (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            and side_of(board) == "0"
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and n != 0
        )
        or (
            number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            and side_of(board) == "1"
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and n != 0
        )
        or (
            number(ROUND(board, LAST)) <= n
            and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(FACT_2(board, ANY, ANY, ANY, LAST))
            and n <= sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, side_of(board))))
        )
        or (
            number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(FACT_2(board, ANY, ANY, ANY, LAST))
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) <= number(FACT_4(board, ANY, ANY, ANY, LAST))
            and not SHOWDOWN(board, str(1 - number(side_of(board)))) and n != 0 and n <= 97
        )
        or (
            number(last(SHOWDOWN(board, LAST_LIST))) > n
            and number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and item(SHOWDOWN(board, ALL), n) != item(SHOWDOWN_BEATS_POT(board, ALL), n)
        )
        or (not FACT_2(board) and n != 0 and n <= 103 and n % 2 == 0)
        or (
            not SHOWDOWN(board, str(n)) and n <= number(last(SHOWDOWN(board, LAST_LIST)))
            and side_of(board) == "1"
            and number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
        )
        or (
            YOUR_OPPONENT_CARD_2(board, LAST) == "q" and len(FACT_2(board)) <= 1
            and (FACT_2(board) or n <= 103) and n != 0 and n <= 113
        )
    )


def allows_raise(board, n):
    return (
        n != number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
        and not PLAYER_FOLDED_POT(board, ANY, ANY, ANY, side_of(board))
        and len(FACT_4(board)) != 6
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(FACT_2(board, ANY, ANY, ANY, LAST))
        and number(FACT_2(board, ANY, ANY, LAST)) <= 97
        and sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) != 27
        and len(FACT_3(board, side_of(board))) <= 4
        and number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 196
        and number(FACT_4(board, LAST, ANY, side_of(board))) == 0
        and item(SHOWDOWN(board, LAST_LIST), n - 1) != "187"
        and SHOWDOWN_BEATS_POT(board, LAST, ANY, ANY, str(1 - number(side_of(board)))) != "5"
        and (n <= 19 or number(PLAYER_PLAYED(board, LAST)) <= 63)
        and (
            n <= number(last(SHOWDOWN(board, LAST_LIST)))
            or not SHOWDOWN(board, str(1 - number(side_of(board))))
        )
        and (n <= 44 or number(FACT_4(board, side_of(board), ANY, LAST)) <= 19)
        and (
            n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
            or number(PLAYER_FOLDED_POT(board, LAST, ANY, side_of(board))) == 0
        )
        and (
            n <= number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST)))
            or number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) <= 95
        )
        and (
            number(PLAYER_PLAYED(board, LAST)) <= 29
            or item(FACT(board, ALL), n) != FACT_4(board, side_of(board), LAST)
        )
        and n != 0
        and n != 180
        and (
            (
                PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board))
                and sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 54
                and item(FACT(board, ALL), n) != last(SHOWDOWN(board, LAST_LIST))
            )
            or (
                n <= number(PLAYER_FOLDED_POT(board, ANY, LAST))
                and PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board))
            )
            or (
                YOUR_OPPONENT_CARD_2(board, LAST) != "4"
                and number(PLAYER_PLAYED(board, LAST)) <= 53
                and sum(numbers(PLAYER_PLAYED_2(board, ALL))) <= 80 and n <= 44
            )
            or (
                n - number(side_of(board)) != 15
                and sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 87 and n <= 20
            )
            or (
                number(PLAYER_PLAYED(board, LAST)) != 63 and n - number(side_of(board)) <= 5
                and n != 5
            )
            or (
                not SHOWDOWN(board) and sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 10
                and sum(numbers(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, ALL))) > 99
            )
            or (
                n <= number(PLAYER_PLAYED_2(board, LAST))
                and number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= n
                and sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 60
            )
            or (
                n <= sum(numbers(PLAYER_PLAYED_2(board, ALL)))
                and len(PLAYER_PLAYED_2(board)) <= 3 and n - number(side_of(board)) != 2
                and n <= 7
            )
            or (
                not FACT_3(board, side_of(board))
                and number(PLAYER_PLAYED_2(board, LAST)) <= 12
                and YOUR_OPPONENT_CARD_2(board, LAST) != "6"
                and number(PLAYER_PLAYED(board, LAST)) != 17
                and number(FACT_2(board, ANY, ANY, LAST)) != 14
                and item(FACT(board, ALL), n) != "wins" and n != 170 and n > 16 and n % 2 == 0
            )
            or (n <= number(PLAYER_PLAYED(board, LAST)) and SHOWDOWN(board, side_of(board)))
            or (
                YOUR_OPPONENT_CARD_2(board, LAST) == "2"
                and n <= number(last(SHOWDOWN(board, LAST_LIST))) and n % 2 == 1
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
    if not ROUND(board):
        raise unreadable("a line like “[GAME] ### Round _/25”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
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
    actions += [f"[bet {a}]" for a in range(1, 263)]
    actions += [f"[raise {a}]" for a in range(1, 269)]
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


FACT = relation(lines, r"(?m)^-(.*)", rest=items)
YOUR_OPPONENT_CARD = relation(lines, r"(?m)^Your opponent's card is:(.*)", rest=items)
YOUR_OPPONENT_CARD_2 = relation(lines, r"(?m)^Your opponent's card is: (\w+)")
ROUND = relation(lines, r"(?m)^\[GAME\] ### Round (\d+)/25")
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
