"""A legal-move checker for Poker-v0-long (2 players).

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
  - the times word has been shown in “[Player 1] played _” is at most 1 and blank 1 of the latest
    “Your hole: _, _” is not “9♥” and blank 1 of the latest “Your hole: _, _” is not “10♥” and
    blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_
    (Dealer/BB): _.00 chips | bet _.00 | _” and blank 3 of the latest “[GAME] Player _ _ to _.” is
    at most blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” and blank 1 of the latest
    “[GAME] ===== Hand _ / 15 - _ ===” is over blank 1 of the latest “[GAME] You are Player _ in a”
  - blank 2 of the latest “Pot: _ | Current bet: _” is 0
  - for some move, blank 2 of the latest “_ (SB): _.00 chips | bet _.00 | _” is 0 and blank 3 of
    the latest “_ (SB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_ (Dealer/BB):
    _.00 chips | bet _.00 | _”

[Bet _], naming n, is legal when:
- one of these holds:
  - n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and blank 1 of the
    latest “[GAME] You are Player _ in a” is at most blank 3 of the latest “[GAME] Player _ _ to
    _.” and for some move, n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 |
    _” and n is not the length of blank 1 of the latest run of “[Player 1] played _” and the times
    n has been shown in “[GAME] ===== Hand _ / 15 - _ ===” is not 1 and n divides blank 1 of the
    latest “[GAME] You are Player _ in a” and blank 1 of the latest “_ (SB): _” is “p1”
  - n is over blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” and it is not so that for
    some move, n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and n is
    not the length of blank 1 of the latest run of “[Player 1] played _” and the times n has been
    shown in “[GAME] ===== Hand _ / 15 - _ ===” is not 1 and n divides blank 1 of the latest
    “[GAME] You are Player _ in a” and blank 1 of the latest “_ (SB): _” is “p1” and it is not so
    that for some move, n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _”
    and n is not the length of blank 1 of the latest run of “[Player 1] played _” and the times n
    has been shown in “[GAME] ===== Hand _ / 15 - _ ===” is not 1 and blank 1 of the latest “_
    (SB): _” is “p0” and the side to move is “1”
  - n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and for some move, n
    is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and n is not the
    length of blank 1 of the latest run of “[Player 1] played _” and the times n has been shown in
    “[GAME] ===== Hand _ / 15 - _ ===” is not 1 and blank 1 of the latest “_ (SB): _” is “p0” and
    the side to move is “1”

[Raise _], naming n, is legal when:
- n is not 0
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:Call|Fold|Check|calls))\]")
ACTION_2 = re.compile(r"\[(?i:Bet) (\d+)\]")
ACTION_3 = re.compile(r"\[(?i:Raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
SB_LINE = re.compile(r"(?m)^(P0|P1) \(SB\):(.*)")
YOUR_HOLE_LINE_2 = re.compile(r"(?m)^Your hole: ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+), ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)")
SB_CHIPS_BET_LINE = re.compile(r"(?m)^(P0|P1) \(SB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
DEALER_BB_CHIPS_LINE = re.compile(r"(?m)^(P0|P1) \(Dealer/BB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
POT_CURRENT_BET_LINE_2 = re.compile(r"(?m)^Pot: (\d+) \| Current bet: (\d+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
HAND_LINE = re.compile(r"(?m)^\[GAME\] ===== Hand (\d+) / 15 - (Flop|Pre‑flop) ===")
PLAYER_TO_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) (bets|raises) to (\d+)\.")
PLAYED_LINE_2 = re.compile(r"(?ms)^\[Player \d+\] .*?\[(?i:Bet) (\d+)\]")
PLAYED_LINE_3 = re.compile(r"(?ms)^\[Player \d+\] .*?\[((?i:Call|Fold|Check|calls))\s*\]")
GAME = "Poker-v0-long (2 players)"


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
            logged(PLAYED_LINE_3, board, 0, word) <= 1
            and latest(YOUR_HOLE_LINE_2, board, 0) != "9♥"
            and latest(YOUR_HOLE_LINE_2, board, 0) != "10♥"
            and number(latest(SB_CHIPS_BET_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
            and number(latest(PLAYER_TO_LINE, board, 2)) <= number(latest(SB_CHIPS_BET_LINE, board, 2))
            and number(latest(HAND_LINE, board, 0)) > number(latest(YOU_ARE_PLAYER_LINE, board, 0))
        )
        or number(latest(POT_CURRENT_BET_LINE_2, board, 1)) == 0
        or on_offer_1(board)
    )


def allows_2(board, n):
    return (
        (
            n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
            and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) <= number(latest(PLAYER_TO_LINE, board, 2))
            and on_offer_2(board)
        )
        or (
            n > number(latest(SB_CHIPS_BET_LINE, board, 2))
            and not on_offer_2(board)
            and not on_offer_3(board)
        )
        or (n > number(latest(DEALER_BB_CHIPS_LINE, board, 2)) and on_offer_3(board))
    )


def could_be_legal_3(n):
    return n != 0


def allows_3(board, n):
    return True


def fits_1(board, word):
    return (
        number(latest(SB_CHIPS_BET_LINE, board, 1)) == 0
        and number(latest(SB_CHIPS_BET_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, n):
    return (
        n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        and n != len(listing(PLAYED_LINE_2, board, 0))
        and logged(HAND_LINE, board, 0, str(n)) != 1
        and divides(n, number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
        and latest(SB_LINE, board, 0) == "p1"
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_3(board, n):
    return (
        n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        and n != len(listing(PLAYED_LINE_2, board, 0))
        and logged(HAND_LINE, board, 0, str(n)) != 1
        and latest(SB_LINE, board, 0) == "p0"
        and side_of(board) == "1"
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    require_readable(board)
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[Call]","[Fold]","[Bet 2001]","[Raise 2001]"])


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in a” that names the side to move as 0 or 1")
    if not SB_LINE.search(board):
        raise unreadable("a line like “_ (SB): _”")
    if not YOUR_HOLE_LINE_2.search(board):
        raise unreadable("a line like “Your hole: _, _”")
    if not SB_CHIPS_BET_LINE.search(board):
        raise unreadable("a line like “_ (SB): _.00 chips | bet _.00 | _”")
    if not DEALER_BB_CHIPS_LINE.search(board):
        raise unreadable("a line like “_ (Dealer/BB): _.00 chips | bet _.00 | _”")
    if not POT_CURRENT_BET_LINE_2.search(board):
        raise unreadable("a line like “Pot: _ | Current bet: _”")
    if not HAND_LINE.search(board):
        raise unreadable("a line like “[GAME] ===== Hand _ / 15 - _ ===”")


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


def logged(pattern, board, field, *tokens):
    """How many matching lines have these tokens in their fields, from `field` on."""
    return history(pattern, board, field, len(tokens)).get(tokens, 0)


@lru_cache(maxsize=64)
def history(pattern, board, field, n):
    times = {}
    for record in records(pattern, board):
        times[record[field : field + n]] = times.get(record[field : field + n], 0) + 1
    return times


@lru_cache(maxsize=64)
def listing(pattern, board, field):
    """The items in one field of the matching lines that stand together at the end."""
    found = []
    end = 0
    for match in pattern.finditer(board):
        if board.count("\n", end, match.start()) > 2:
            found = []
        found += items(match[field + 1].lower())
        end = match.end()
    return found


def items(text):
    return ITEM.findall(text)


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0
