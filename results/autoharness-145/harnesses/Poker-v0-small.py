"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- one of these holds:
  - n is over what follows word in blank 1 of the latest “Pot: _”
  - the side to move is “0” and blank 1 of the latest “_ (SB): _” is “p1” and n is over blank 3 of
    the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _”
  - blank 1 of the latest “_ (SB): _” is “p0” and the side to move is “1” and n is over blank 3 of
    the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _”
  - blank 4 of the latest “_ (SB): _.00 chips | bet _.00 | _” is “active” and n is over blank 3 of
    the latest “_ (SB): _.00 chips | bet _.00 | _” and n is at most blank 3 of the latest “[GAME]
    Player _ _ to _.” for 1 minus the side to move

[_], naming word, is legal when:
- one of these holds:
  - word is not “check”
  - the side to move is “1” and blank 1 of the latest “_ (SB): _” is “p1” and blank 3 of the latest
    “_ (Dealer/BB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_ (SB): _.00 chips
    | bet _.00 | _”
  - blank 1 of the latest “_ (SB): _” is “p0” and the side to move is “0” and blank 3 of the latest
    “_ (Dealer/BB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_ (SB): _.00 chips
    | bet _.00 | _”
  - for some move, the side to move is “0” and blank 1 of the latest “_ (SB): _” is “p1” and blank
    3 of the latest “_ (SB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_
    (Dealer/BB): _.00 chips | bet _.00 | _”
  - for some move, blank 1 of the latest “_ (SB): _” is “p0” and the side to move is “1” and blank
    3 of the latest “_ (SB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_
    (Dealer/BB): _.00 chips | bet _.00 | _”
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:Bet|Raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:Call|Fold|Check|calls))\s*\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
SB_LINE = re.compile(r"(?m)^(P0|P1) \(SB\):(.*)")
POT_LINE = re.compile(r"(?m)^Pot:(.*)")
SB_CHIPS_BET_LINE = re.compile(r"(?m)^(P0|P1) \(SB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
DEALER_BB_CHIPS_LINE = re.compile(r"(?m)^(P0|P1) \(Dealer/BB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
PLAYER_TO_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) (bets|raises) to (\d+)\.")


def allows_1(board, word, n):
    return (
        n > number(after(items(latest(POT_LINE, board, 0)), word))
        or (
            side_of(board) == "0"
            and latest(SB_LINE, board, 0) == "p1"
            and n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        )
        or (
            latest(SB_LINE, board, 0) == "p0"
            and side_of(board) == "1"
            and n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        )
        or (
            latest(SB_CHIPS_BET_LINE, board, 3) == "active"
            and n > number(latest(SB_CHIPS_BET_LINE, board, 2))
            and n <= number(lookup(PLAYER_TO_LINE, board, 0, str(1 - number(side_of(board))), 2))
        )
    )


def allows_2(board, word):
    return (
        word != "check"
        or (
            side_of(board) == "1"
            and latest(SB_LINE, board, 0) == "p1"
            and number(latest(DEALER_BB_CHIPS_LINE, board, 2)) <= number(latest(SB_CHIPS_BET_LINE, board, 2))
        )
        or (
            latest(SB_LINE, board, 0) == "p0"
            and side_of(board) == "0"
            and number(latest(DEALER_BB_CHIPS_LINE, board, 2)) <= number(latest(SB_CHIPS_BET_LINE, board, 2))
        )
        or on_offer_1(board)
        or on_offer_2(board)
    )


def fits_1(board, word):
    return (
        side_of(board) == "0"
        and latest(SB_LINE, board, 0) == "p1"
        and number(latest(SB_CHIPS_BET_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_2(board, word):
    return (
        latest(SB_LINE, board, 0) == "p0"
        and side_of(board) == "1"
        and number(latest(SB_CHIPS_BET_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    moves = all_moves()
    for _ in range(9 * len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    for _ in range(20_000):
        actions, reach = [], random.choice([1, random.random()])
        drawn = [random.choice(["Bet", "Raise"]), draw(1, 2000, reach)]
        actions.append(f"[{drawn[0]} {drawn[1]}]")
        drawn = [random.choice(["Call", "Fold", "Check"])]
        actions.append(f"[{drawn[0]}]")
        if is_legal_action(board, action := random.choice(actions)):
            break
    return action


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


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))
