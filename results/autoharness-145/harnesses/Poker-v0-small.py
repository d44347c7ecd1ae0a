"""A legal-move checker for Poker-v0-small (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - word is not “check”
  - the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _” is at most the ? in “_ (SB): _.00 chips |
    bet ?.00 | _” and the ? in “[GAME] You are Player ? in a” plus the ? in “[GAME] ===== Hand ? /
    5 - _ ===” is not 1 and the ? in “[GAME] You are Player ? in a” plus the ? in “[GAME] =====
    Hand ? / 5 - _ ===” is not 3 and the ? in “[GAME] You are Player ? in a” plus the ? in “[GAME]
    ===== Hand ? / 5 - _ ===” is not 5
  - the ? in “_ (SB): _.00 chips | bet ?.00 | _” is at most the ? in “_ (Dealer/BB): _.00 chips |
    bet ?.00 | _” and the ? in “[GAME] You are Player ? in a” plus the ? in “[GAME] ===== Hand ? /
    5 - _ ===” is not 2 and the ? in “[GAME] You are Player ? in a” plus the ? in “[GAME] =====
    Hand ? / 5 - _ ===” is not 4 and item the side to move of the ? in “[GAME] = ?” is not “5”

[Bet _], naming n, is legal when:
- n is over the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”
- one of these holds:
  - n is over the ? in “_ (SB): _.00 chips | bet ?.00 | _”
  - the side to move is “0” and the ? in “? (SB): _” is “p1”
  - the ? in “? (SB): _” is “p0” and the side to move is “1”
It is also legal when n is over the ? in “_ (SB): _.00 chips | bet ?.00 | _” and n is at most the ?
in “[GAME] Player _ _ to ?.” and n is at most the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _”
and the ? in “_ (SB): _.00 chips | bet _.00 | ?” is “active”.
It is also legal when the text says “[GAME] Player _ _ to _.” and n is over the ? in “_ (SB): _.00
chips | bet ?.00 | _” and n is at most the ? in “_ (Dealer/BB): _.00 chips | bet ?.00 | _” and n is
over the ? in “[GAME] Player {the side to move} _ to ?.”.

[Raise _], naming n, is legal when:
- n is not 0
"""

import itertools
import random
import re
from functools import lru_cache

ACTION_1 = re.compile(r"\[((?i:Call|Fold|Check|calls))\]")
ACTION_BET = re.compile(r"\[(?i:Bet) (\d+)\]")
ACTION_RAISE = re.compile(r"\[(?i:Raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "Poker-v0-small (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        word != "check"
        or (
            number(DEALER_BB_CHIPS(board, ANY, ANY, LAST)) <= number(SB_CHIPS_BET(board, ANY, ANY, LAST))
            and number(YOU_ARE_PLAYER(board, LAST)) + number(HAND(board, LAST)) != 1
            and number(YOU_ARE_PLAYER(board, LAST)) + number(HAND(board, LAST)) != 3
            and number(YOU_ARE_PLAYER(board, LAST)) + number(HAND(board, LAST)) != 5
        )
        or (
            number(SB_CHIPS_BET(board, ANY, ANY, LAST)) <= number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
            and number(YOU_ARE_PLAYER(board, LAST)) + number(HAND(board, LAST)) != 2
            and number(YOU_ARE_PLAYER(board, LAST)) + number(HAND(board, LAST)) != 4
            and item(FACT_2(board, LAST_LIST), number(side_of(board))) != "5"
        )
    )


def allows_bet(board, n):
    if (
        n > number(SB_CHIPS_BET(board, ANY, ANY, LAST))
        and n <= number(PLAYER_TO(board, ANY, ANY, LAST))
        and n <= number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
        and SB_CHIPS_BET(board, ANY, ANY, ANY, LAST) == "active"
    ):
        return True
    if (
        PLAYER_TO(board) and n > number(SB_CHIPS_BET(board, ANY, ANY, LAST))
        and n <= number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
        and n > number(PLAYER_TO(board, side_of(board), ANY, LAST))
    ):
        return True
    return (
        n > number(DEALER_BB_CHIPS(board, ANY, ANY, LAST))
        and (
            n > number(SB_CHIPS_BET(board, ANY, ANY, LAST))
            or (side_of(board) == "0" and SB(board, LAST) == "p1")
            or (SB(board, LAST) == "p0" and side_of(board) == "1")
        )
    )


def could_be_legal_raise(n):
    return n != 0


def allows_raise(board, n):
    return True


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))


def propose_action(board: str) -> str:
    require_readable(board)
    writers = [
        lambda: "[" + random.choice(["Call", "Fold", "Check"]) + "]",
        lambda: "[Bet " + str(draw(1, 2000, reach)) + "]",
        lambda: "[Raise " + str(draw(1, 2000, reach)) + "]",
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
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in a” that names the side to move as 0 or 1")
    if not SB(board):
        raise unreadable("a line like “_ (SB): _”")
    if not FACT_2(board):
        raise unreadable("a line like “[GAME] = _”")
    if not SB_CHIPS_BET(board):
        raise unreadable("a line like “_ (SB): _.00 chips | bet _.00 | _”")
    if not DEALER_BB_CHIPS(board):
        raise unreadable("a line like “_ (Dealer/BB): _.00 chips | bet _.00 | _”")
    if not HAND(board):
        raise unreadable("a line like “[GAME] ===== Hand _ / 5 - _ ===”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = {"calls": "call"}.get(match[1].lower(), match[1].lower())
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        return allows_bet, [n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        if could_be_legal_raise(n):
            return allows_raise, [n]
    return None, []


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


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


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


SB = relation(lines, r"(?m)^(P1|P0) \(SB\):(.*)", rest=items)
FACT_2 = relation(lines, r"(?m)^\[GAME\] =(.*)", rest=items)
SB_CHIPS_BET = relation(lines, r"(?m)^(P1|P0) \(SB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (all-in|active)")
DEALER_BB_CHIPS = relation(lines, r"(?m)^(P1|P0) \(Dealer/BB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (all-in|active)")
YOU_ARE_PLAYER = relation(lines, r"(?m)^\[GAME\] You are Player (\d+) in a")
HAND = relation(lines, r"(?m)^\[GAME\] ===== Hand (\d+) / 5 - ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) ===")
PLAYER_TO = relation(lines, r"(?m)^\[GAME\] Player (\d+) (raises|bets) to (\d+)\.")
