"""A legal-move checker for Poker-v0-extreme (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - word is not “check”
  - for some move, blank 1 of the latest “[Player 1] played _” is “fold” and the place of the
    latest “[GAME] Player _ _ to _.” is at most the place of the latest “[GAME] Player _ wins the
    pot of _ chips (” and blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” is at
    most blank 2 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _”
  - blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_
    (Dealer/BB): _.00 chips | bet _.00 | _” and blank 3 of the latest “_ (Dealer/BB): _.00 chips |
    bet _.00 | _” is at most blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _”
  - for some move, blank 1 of the latest “Pot: _ | Current bet: _” is not 30 and blank 2 of the
    latest “Pot: _ | Current bet: _” is over blank 3 of the latest “[GAME] Player _ _ to _.” and
    blank 1 of the latest “[GAME] You are Player _ in a” is over blank 1 of the latest “[GAME]
    Player _ _ to _.”
  - blank 2 of the latest “Pot: _ | Current bet: _” is over blank 3 of the latest “[GAME] Player _
    _ to _.” and blank 1 of the latest “[GAME] Player _ _ to _.” is over blank 1 of the latest
    “[GAME] You are Player _ in a”
  - blank 2 of the latest “_ (SB): _.00 chips | bet _.00 | _” is 0 and blank 3 of the latest “_
    (SB): _.00 chips | bet _.00 | _” is at most blank 3 of the latest “_ (Dealer/BB): _.00 chips |
    bet _.00 | _”
  - blank 1 of the latest “[Player 1] played _” is “call” and blank 2 of the latest “_ (Dealer/BB):
    _.00 chips | bet _.00 | _” is 0 and blank 1 of the latest “[GAME] Player _ wins the pot of _
    chips (” is 0 and blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” is at most
    blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _”
  - blank 3 of the latest “[GAME] Player _ _ to _.” is 419 and blank 1 of the latest “Pot: _ |
    Current bet: _” is 30 and “♣” is among the second halves of blank 1 of the latest “Your hole:
    _”
  - for some move, blank 2 of the latest “_ (SB): _.00 chips | bet _.00 | _” is 960 and blank 1 of
    the latest “[GAME] ===== Hand _ / 50 - _ ===” is 3

[Bet _], naming n, is legal when:
- n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _”
- one of these holds:
  - n is over blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _”
  - for some move, n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and
    the side to move is “0” and blank 1 of the latest “_ (SB): _” is “p1”
  - for some move, n is over blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and
    blank 1 of the latest “_ (SB): _” is “p0” and the side to move is “1”
It is also legal when n is over blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” and n is
at most blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” and for some move, n is
over blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” and blank 4 of the latest “_ (SB):
_.00 chips | bet _.00 | _” is “active” and n is at most blank 3 of the latest “[GAME] Player _ _ to
_.” for 1 minus the side to move.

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
YOUR_HOLE_LINE = re.compile(r"(?m)^Your hole:(.*)")
SB_LINE = re.compile(r"(?m)^(P0|P1) \(SB\):(.*)")
POT_CURRENT_BET_LINE = re.compile(r"(?m)^Pot: (\d+) \| Current bet:(.*)")
SB_CHIPS_BET_LINE = re.compile(r"(?m)^(P0|P1) \(SB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
DEALER_BB_CHIPS_LINE = re.compile(r"(?m)^(P0|P1) \(Dealer/BB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
POT_CURRENT_BET_LINE_2 = re.compile(r"(?m)^Pot: (\d+) \| Current bet: (\d+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
HAND_LINE = re.compile(r"(?m)^\[GAME\] ===== Hand (\d+) / 50 - (Flop|Pre‑flop) ===")
PLAYER_TO_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) (bets|raises) to (\d+)\.")
PLAYER_WINS_THE_LINE_2 = re.compile(r"(?m)^\[GAME\] Player (\d+) wins the pot of (\d+) chips \(")
PLAYED_LINE_3 = re.compile(r"(?ms)^\[Player \d+\] .*?\[((?i:Call|Fold|Check|calls))\s*\]")
GAME = "Poker-v0-extreme (2 players)"


def allows_1(board, word):
    return (
        word != "check"
        or on_offer_1(board)
        or (
            number(latest(SB_CHIPS_BET_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
            and number(latest(DEALER_BB_CHIPS_LINE, board, 2)) <= number(latest(SB_CHIPS_BET_LINE, board, 2))
        )
        or on_offer_2(board)
        or (
            number(latest(POT_CURRENT_BET_LINE_2, board, 1)) > number(latest(PLAYER_TO_LINE, board, 2))
            and number(latest(PLAYER_TO_LINE, board, 0)) > number(latest(YOU_ARE_PLAYER_LINE, board, 0))
        )
        or (
            number(latest(SB_CHIPS_BET_LINE, board, 1)) == 0
            and number(latest(SB_CHIPS_BET_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        )
        or (
            latest(PLAYED_LINE_3, board, 0) == "call"
            and number(latest(DEALER_BB_CHIPS_LINE, board, 1)) == 0
            and number(latest(PLAYER_WINS_THE_LINE_2, board, 0)) == 0
            and number(latest(DEALER_BB_CHIPS_LINE, board, 2)) <= number(latest(SB_CHIPS_BET_LINE, board, 2))
        )
        or (
            number(latest(PLAYER_TO_LINE, board, 2)) == 419
            and number(latest(POT_CURRENT_BET_LINE, board, 0)) == 30
            and "♣" in [halves(each)[1] for each in items(latest(YOUR_HOLE_LINE, board, 0))]
        )
        or on_offer_3(board)
    )


def allows_2(board, n):
    if (
        n > number(latest(SB_CHIPS_BET_LINE, board, 2))
        and n <= number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        and on_offer_6(board)
    ):
        return True
    return (
        n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        and (
            n > number(latest(SB_CHIPS_BET_LINE, board, 2))
            or on_offer_4(board)
            or on_offer_5(board)
        )
    )


def could_be_legal_3(n):
    return n != 0


def allows_3(board, n):
    return True


def fits_1(board, word):
    return (
        latest(PLAYED_LINE_3, board, 0) == "fold"
        and recency(PLAYER_TO_LINE, board) <= recency(PLAYER_WINS_THE_LINE_2, board)
        and number(latest(DEALER_BB_CHIPS_LINE, board, 2)) <= number(latest(DEALER_BB_CHIPS_LINE, board, 1))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, word):
    return (
        number(latest(POT_CURRENT_BET_LINE, board, 0)) != 30
        and number(latest(POT_CURRENT_BET_LINE_2, board, 1)) > number(latest(PLAYER_TO_LINE, board, 2))
        and number(latest(YOU_ARE_PLAYER_LINE, board, 0)) > number(latest(PLAYER_TO_LINE, board, 0))
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_3(board, word):
    return (
        number(latest(SB_CHIPS_BET_LINE, board, 1)) == 960
        and number(latest(HAND_LINE, board, 0)) == 3
    )


@lru_cache(maxsize=64)
def on_offer_3(board):
    return any(fits_3(board, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_4(board, n):
    return (
        n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        and side_of(board) == "0"
        and latest(SB_LINE, board, 0) == "p1"
    )


@lru_cache(maxsize=64)
def on_offer_4(board):
    return any(fits_4(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_5(board, n):
    return (
        n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        and latest(SB_LINE, board, 0) == "p0"
        and side_of(board) == "1"
    )


@lru_cache(maxsize=64)
def on_offer_5(board):
    return any(fits_5(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def fits_6(board, n):
    return (
        n > number(latest(SB_CHIPS_BET_LINE, board, 2))
        and latest(SB_CHIPS_BET_LINE, board, 3) == "active"
        and n <= number(lookup(PLAYER_TO_LINE, board, 0, str(1 - number(side_of(board))), 2))
    )


@lru_cache(maxsize=64)
def on_offer_6(board):
    return any(fits_6(board, *move) for _, rule, move in all_moves() if rule is allows_2)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    require_readable(board)
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[Call]","[Fold]","[Bet 2000]","[Bet 2001]","[Raise 2001]"])


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in a” that names the side to move as 0 or 1")
    if not YOUR_HOLE_LINE.search(board):
        raise unreadable("a line like “Your hole: _”")
    if not SB_LINE.search(board):
        raise unreadable("a line like “_ (SB): _”")
    if not POT_CURRENT_BET_LINE.search(board):
        raise unreadable("a line like “Pot: _ | Current bet: _”")
    if not SB_CHIPS_BET_LINE.search(board):
        raise unreadable("a line like “_ (SB): _.00 chips | bet _.00 | _”")
    if not DEALER_BB_CHIPS_LINE.search(board):
        raise unreadable("a line like “_ (Dealer/BB): _.00 chips | bet _.00 | _”")
    if not POT_CURRENT_BET_LINE_2.search(board):
        raise unreadable("a line like “Pot: _ | Current bet: _”")
    if not HAND_LINE.search(board):
        raise unreadable("a line like “[GAME] ===== Hand _ / 50 - _ ===”")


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
    actions += [f"[Bet {a}]" for a in range(1, 3800)]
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


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])
