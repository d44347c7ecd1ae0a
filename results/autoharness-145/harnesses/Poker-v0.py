"""A legal-move checker for Poker-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - word is not “check”
  - the side to move is “1” and blank 1 of the latest “_ (SB): _” is “p1” and blank 3 of the latest
    “_ (Dealer/BB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_ (SB): _.00 chips
    | bet _.00 | _”
  - blank 1 of the latest “_ (SB): _” is “p0” and the side to move is “0” and blank 3 of the latest
    “_ (Dealer/BB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_ (SB): _.00 chips
    | bet _.00 | _”
  - the side to move is “0” and blank 1 of the latest “_ (SB): _” is “p1” and blank 3 of the latest
    “_ (SB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_ (Dealer/BB): _.00 chips
    | bet _.00 | _”
  - blank 1 of the latest “_ (SB): _” is “p0” and the side to move is “1” and blank 3 of the latest
    “_ (SB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_ (Dealer/BB): _.00 chips
    | bet _.00 | _”

[Bet _], naming n, is legal when:
- one of these holds:
  - n is over blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” and it is not so that for
    some move, n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and the
    side to move is “0” and blank 1 of the latest “_ (SB): _” is “p1” and it is not so that for
    some move, n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and blank
    1 of the latest “_ (SB): _” is “p0” and the side to move is “1”
  - n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and for some move, n
    is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and the side to move
    is “0” and blank 1 of the latest “_ (SB): _” is “p1”
  - n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and for some move, n
    is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and blank 1 of the
    latest “_ (SB): _” is “p0” and the side to move is “1”

[Raise _], naming n, is legal when:
- n is not 0
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:Call|Fold|Check|calls))\]")
ACTION_2 = re.compile(r"\[(?i:Bet) (\d+)\]")
ACTION_3 = re.compile(r"\[(?i:Raise) (\d+)\]")
SB_LINE = re.compile(r"(?m)^(P0|P1) \(SB\):(.*)")
SB_CHIPS_BET_LINE = re.compile(r"(?m)^(P0|P1) \(SB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
DEALER_BB_CHIPS_LINE = re.compile(r"(?m)^(P0|P1) \(Dealer/BB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
GAME = "Poker-v0 (2 players)"


def allows_1(board, word):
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
        or (
            side_of(board) == "0"
            and latest(SB_LINE, board, 0) == "p1"
            and number(latest(SB_CHIPS_BET_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        )
        or (
            latest(SB_LINE, board, 0) == "p0"
            and side_of(board) == "1"
            and number(latest(SB_CHIPS_BET_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        )
    )


def allows_2(board, n):
    return (
        (
            n > number(latest(SB_CHIPS_BET_LINE, board, 2))
            and not on_offer_1(board)
            and not on_offer_2(board)
        )
        or (n > number(latest(DEALER_BB_CHIPS_LINE, board, 2)) and on_offer_1(board))
        or (n > number(latest(DEALER_BB_CHIPS_LINE, board, 2)) and on_offer_2(board))
    )


def could_be_legal_3(n):
    return n != 0


def allows_3(board, n):
    return True


def fits_1(board, n):
    return (
        n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        and side_of(board) == "0"
        and latest(SB_LINE, board, 0) == "p1"
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_2(board, n):
    return (
        n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        and latest(SB_LINE, board, 0) == "p0"
        and side_of(board) == "1"
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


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
    if not SB_LINE.search(board):
        raise unreadable("a line like “_ (SB): _”")
    if not SB_CHIPS_BET_LINE.search(board):
        raise unreadable("a line like “_ (SB): _.00 chips | bet _.00 | _”")
    if not DEALER_BB_CHIPS_LINE.search(board):
        raise unreadable("a line like “_ (Dealer/BB): _.00 chips | bet _.00 | _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = {"calls": "call"}.get(match[1].lower(), match[1].lower())
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        n = int(match[1])
        return allows_2, [n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_3.fullmatch(text):
        n = int(match[1])
        if could_be_legal_3(n):
            return allows_3, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["Call", "Fold", "Check"]]
    actions += [f"[Bet {a}]" for a in range(1, 3716)]
    actions += [f"[Raise {a}]" for a in range(1, 3791)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
