"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _], naming word, n, is legal when:
- one of these holds:
  - n is over what follows word in blank 1 of the latest “Pot: _”
  - the side to move is “0” and blank 1 of the latest “_ (SB): _” is “p1” and n is over blank 3 of
    the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _”
  - blank 4 of the latest “_ (SB): _.00 chips | bet _.00 | _” is “active” and n is over blank 3 of
    the latest “_ (SB): _.00 chips | bet _.00 | _” and n is at most blank 3 of the latest “[GAME]
    Player _ _ to _.” for 1 minus the side to move
  - blank 1 of the latest “_ (SB): _” is “p0” and the side to move is “1” and n is over blank 3 of
    the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _”

[_], naming word, is legal when:
- one of these holds:
  - word is not “check”
  - blank 2 of the latest “Pot: _ | Current bet: _” is 0
  - blank 1 of the latest “_ (SB): _” is “p0” and blank 2 of the latest “Pot: _ | Current bet: _”
    is 20 and the side to move is “0”
  - blank 2 of the latest “Pot: _ | Current bet: _” is 20 and the side to move is “1” and blank 1
    of the latest “_ (SB): _” is “p1”
  - blank 3 of the latest “_ (SB): _.00 chips | bet _.00 | _” is not 20 and blank 1 of the latest
    “Your hole: _, _” is not “6♣” and blank 2 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 |
    _” is not 601 and blank 1 of the latest “Pot: _ | Current bet: _” is not 383 and blank 3 of the
    latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” is over 36 and blank 3 of the latest “[GAME]
    Player _ _ to _.” for the side to move is over 154 and blank 3 of the latest “[GAME] Player _ _
    to _.” for 1 minus the side to move is at most 399
  - blank 3 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” is not 1000 and the length of
    blank 1 of the latest run of “[Player 0] played _” is 3 and blank 2 of the latest “_ (SB): _.00
    chips | bet _.00 | _” is at most 470 and blank 3 of the latest “[GAME] Player _ _ to _.” for
    the side to move is over 799
  - blank 2 of the latest “[Player _] [_ _]” is “bet” and blank 3 of the latest “[GAME] Player _ _
    to _.” for the side to move is 674
  - blank 1 of the latest “[Player 0] played _” is “” and blank 2 of the latest “_ (SB): _.00 chips
    | bet _.00 | _” is at most 375 and blank 2 of the latest “_ (Dealer/BB): _.00 chips | bet _.00
    | _” is at most 358 and blank 3 of the latest “[GAME] Player _ _ to _.” is at most 799
  - word is not blank 1 of the latest “[Player 0] played _” and blank 3 of the latest “[Player _]
    [_ _]” is 36 and blank 4 of the latest “_ (Dealer/BB): _.00 chips | bet _.00 | _” is “active”
  - blank 2 of the latest “Your hole: _, _” is “a♠” and the times word has been shown in “[Player
    0] played _” is 2
"""

import random
import re
from functools import lru_cache

ACTION_1 = re.compile(r"\[((?i:Bet|Raise)) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:Call|Fold|Check|calls))\s*\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
SB_LINE = re.compile(r"(?m)^(P0|P1) \(SB\):(.*)")
POT_LINE = re.compile(r"(?m)^Pot:(.*)")
POT_CURRENT_BET_LINE = re.compile(r"(?m)^Pot: (\d+) \| Current bet:(.*)")
YOUR_HOLE_LINE_2 = re.compile(r"(?m)^Your hole: ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+), ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)")
SB_CHIPS_BET_LINE = re.compile(r"(?m)^(P0|P1) \(SB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
DEALER_BB_CHIPS_LINE = re.compile(r"(?m)^(P0|P1) \(Dealer/BB\): (\d+)\.00 chips \| bet (\d+)\.00 \| (active|all-in)")
POT_CURRENT_BET_LINE_2 = re.compile(r"(?m)^Pot: (\d+) \| Current bet: (\d+)")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
LINE_3 = re.compile(r"(?m)^\[Player (\d+)\] \[(Bet|Raise) (\d+)\]")
PLAYER_TO_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) (bets|raises) to (\d+)\.")
PLAYED_LINE = re.compile(r"(?ms)^\[Player \d+\] .*?\[((?i:Bet|Raise)) (\d+)\]")
PLAYED_LINE_2 = re.compile(r"(?ms)^\[Player \d+\] .*?\[((?i:Call|Fold|Check|calls))\s*\]")


def allows_1(board, word, n):
    return (
        n > number(after(items(latest(POT_LINE, board, 0)), word))
        or (
            side_of(board) == "0"
            and latest(SB_LINE, board, 0) == "p1"
            and n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        )
        or (
            latest(SB_CHIPS_BET_LINE, board, 3) == "active"
            and n > number(latest(SB_CHIPS_BET_LINE, board, 2))
            and n <= number(lookup(PLAYER_TO_LINE, board, 0, str(1 - number(side_of(board))), 2))
        )
        or (
            latest(SB_LINE, board, 0) == "p0"
            and side_of(board) == "1"
            and n > number(latest(DEALER_BB_CHIPS_LINE, board, 2))
        )
    )


def allows_2(board, word):
    return (
        word != "check"
        or number(latest(POT_CURRENT_BET_LINE_2, board, 1)) == 0
        or (
            latest(SB_LINE, board, 0) == "p0"
            and number(latest(POT_CURRENT_BET_LINE_2, board, 1)) == 20
            and side_of(board) == "0"
        )
        or (
            number(latest(POT_CURRENT_BET_LINE_2, board, 1)) == 20
            and side_of(board) == "1"
            and latest(SB_LINE, board, 0) == "p1"
        )
        or (
            number(latest(SB_CHIPS_BET_LINE, board, 2)) != 20
            and latest(YOUR_HOLE_LINE_2, board, 0) != "6♣"
            and number(latest(DEALER_BB_CHIPS_LINE, board, 1)) != 601
            and number(latest(POT_CURRENT_BET_LINE, board, 0)) != 383
            and number(latest(DEALER_BB_CHIPS_LINE, board, 2)) > 36
            and number(lookup(PLAYER_TO_LINE, board, 0, side_of(board), 2)) > 154
            and number(lookup(PLAYER_TO_LINE, board, 0, str(1 - number(side_of(board))), 2)) <= 399
        )
        or (
            number(latest(DEALER_BB_CHIPS_LINE, board, 2)) != 1000
            and len(listing(PLAYED_LINE, board, 0)) == 3
            and number(latest(SB_CHIPS_BET_LINE, board, 1)) <= 470
            and number(lookup(PLAYER_TO_LINE, board, 0, side_of(board), 2)) > 799
        )
        or (
            latest(LINE_3, board, 1) == "bet"
            and number(lookup(PLAYER_TO_LINE, board, 0, side_of(board), 2)) == 674
        )
        or (
            latest(PLAYED_LINE_2, board, 0) == ""
            and number(latest(SB_CHIPS_BET_LINE, board, 1)) <= 375
            and number(latest(DEALER_BB_CHIPS_LINE, board, 1)) <= 358
            and number(latest(PLAYER_TO_LINE, board, 2)) <= 799
        )
        or (
            word != latest(PLAYED_LINE_2, board, 0)
            and number(latest(LINE_3, board, 2)) == 36
            and latest(DEALER_BB_CHIPS_LINE, board, 3) == "active"
        )
        or (
            latest(YOUR_HOLE_LINE_2, board, 1) == "a♠"
            and logged(PLAYED_LINE_2, board, 0, word) == 2
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def propose_action(board: str) -> str:
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[Bet 2001]","[Raise 2001]","[Call]","[Fold]"])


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


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0
