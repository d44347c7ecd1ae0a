"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- one of these holds:
  - n is over what follows word in blank 1 of the latest “Pot: _”
  - n is over blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” and for some move, n is
    over blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” and it is not so that n divides
    blank 2 of the latest “_ (SB): _.00 chips | bet _.00 | _” and n is at most blank 3 of the
    latest “[GAME] Player _ _ to _.” for 1 minus the side to move
  - n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and for some move,
    the side to move is “0” and blank 1 of the latest “_ (SB): _” is “p1” and n is over blank 3 of
    the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _”
  - n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and for some move,
    blank 1 of the latest “_ (SB): _” is “p0” and the side to move is “1” and n is over blank 3 of
    the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _”

[_], naming word, is legal when:
- one of these holds:
  - word is not “check”
  - for some move, the side to move is “1” and blank 1 of the latest “_ (SB): _” is “p1” and blank
    3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_
    (SB): _.00 chips | bet _.00 | _”
  - for some move, blank 1 of the latest “_ (SB): _” is “p0” and the side to move is “0” and blank
    3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_
    (SB): _.00 chips | bet _.00 | _”
  - for some move, blank 2 of the latest “Pot: _ | Current bet: _” is over blank 3 of the latest
    “[GAME] Player _ _ to _.” and the place of the latest “[GAME] Player _ _ to _.” is over the
    place of the latest “[Player _] [_]”
  - for some move, blank 2 of the latest “Pot: _ | Current bet: _” is 0
  - blank 2 of the latest “[Player _] [_ _]” is “bet” and for some move, blank 1 of the latest
    “Pot: _ | Current bet: _” is not 703 and blank 2 of the latest “_ (SB): _.00 chips | bet _.00 |
    _” is at most blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” and blank 3 of the
    latest “_ (SB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_ (Dealer/BB):
    _.00 chips | bet _.00 | _” and blank 2 of the latest “_ (SB): _.00 chips | bet _.00 | _” is at
    most blank 2 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and blank 2 of the latest
    “[GAME] Player _ calls _.” is at most 43
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:Bet|Raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:Call|Fold|Check|calls))\s*\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
SB_LINE = re.compile(r"(?m)^(P0|P1) \(SB\):(.*)")
POT_LINE = re.compile(r"(?m)^Pot:(.*)")
POT_CURRENT_BET_LINE = re.compile(r"(?m)^Pot: (\d+) \| Current bet:(.*)")
SB_CHIPS_BET_LINE = re.compile(r"(?m)^(P0|P1) \(SB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
DEALER_BB_CHIPS_LINE = re.compile(r"(?m)^(P0|P1) \(Dealer/BB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
POT_CURRENT_BET_LINE_2 = re.compile(r"(?m)^Pot: (\d+) \| Current bet: (\d+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(Bet|Raise) (\d+)\]")
PLAYER_TO_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) (bets|raises) to (\d+)\.")
LINE_4 = re.compile(r"(?m)^\[Player (\d+)\] \[(Call|Check|Fold)\]")
PLAYER_CALLS_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) calls (\d+)\.")


def allows_1(board, word, n):
    return (
        n > number(after(items(latest(POT_LINE, board, 0)), word))
        or (n > number(latest(SB_CHIPS_BET_LINE, board, 2)) and on_offer_1(board))
        or (n > number(latest(DEALER_BB_CHIPS_LINE, board, 2)) and on_offer_2(board))
        or (n > number(latest(DEALER_BB_CHIPS_LINE, board, 2)) and on_offer_3(board))
    )


def allows_2(board, word):
    return (
        word != "check"
        or on_offer_4(board)
        or on_offer_5(board)
        or on_offer_6(board)
        or on_offer_7(board)
        or (latest(LINE_3, board, 1) == "bet" and on_offer_8(board))
    )


def fits_1(board, word, n):
    return (
        n > number(latest(SB_CHIPS_BET_LINE, board, 2))
        and not divides(n, number(latest(SB_CHIPS_BET_LINE, board, 1)))
        and n <= number(lookup(PLAYER_TO_LINE, board, 0, str(1 - number(side_of(board))), 2))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word, n):
    return (
        side_of(board) == "0"
        and latest(SB_LINE, board, 0) == "p1"
        and n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word, n):
    return (
        latest(SB_LINE, board, 0) == "p0"
        and side_of(board) == "1"
        and n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, word):
    return (
        side_of(board) == "1"
        and latest(SB_LINE, board, 0) == "p1"
        and number(latest(DEALER_BB_CHIPS_LINE, board, 2)) <= number(latest(SB_CHIPS_BET_LINE, board, 2))
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_5(board, word):
    return (
        latest(SB_LINE, board, 0) == "p0"
        and side_of(board) == "0"
        and number(latest(DEALER_BB_CHIPS_LINE, board, 2)) <= number(latest(SB_CHIPS_BET_LINE, board, 2))
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_6(board, word):
    return (
        number(latest(POT_CURRENT_BET_LINE_2, board, 1)) > number(latest(PLAYER_TO_LINE, board, 2))
        and recency(PLAYER_TO_LINE, board) > recency(LINE_4, board)
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_7(board, word):
    return number(latest(POT_CURRENT_BET_LINE_2, board, 1)) == 0


@lru_cache(maxsize=64)
def on_offer_7(board):
    return any(fits_7(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_8(board, word):
    return (
        number(latest(POT_CURRENT_BET_LINE, board, 0)) != 703
        and number(latest(SB_CHIPS_BET_LINE, board, 1)) <= number(latest(SB_CHIPS_BET_LINE, board, 2))
        and number(latest(SB_CHIPS_BET_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        and number(latest(SB_CHIPS_BET_LINE, board, 1)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 1))
        and number(latest(PLAYER_CALLS_LINE, board, 1)) <= 43
    )


@lru_cache(maxsize=64)
def on_offer_8(board):
    return any(fits_8(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[Bet 2001]","[Raise 5]","[Raise 8]","[Raise 9]","[Raise 50]","[Raise 2001]","[Call]","[Fold]"])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        n = int(match[2])
        return allows_1, [word, n]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        word = {"calls": "call"}.get(match[1].lower(), match[1].lower())
        return allows_2, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in ["Bet", "Raise"] for b in range(1, 3001)]
    actions += [f"[{a}]" for a in ["Call", "Fold", "Check"]]
    return [(action, *parse(action)) for action in actions]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
