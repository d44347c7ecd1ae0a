"""A legal-move checker, learned by Harnesser from the game's answers.

[play _], naming n, is legal when:
- n is among blank 1 of the latest run of “_. _”
- one of these holds:
  - the second half of blank 2 of the latest “_. _” for n is the second half of blank 2 of the
    latest “[GAME] Player _ played _”
  - for some move, n is among blank 1 of the latest run of “_. _” and the side to move is “0” and
    blank 1 of the latest “[GAME] Player _ wins the trick with _!” is 0
  - for some move, n is among blank 1 of the latest run of “_. _” and blank 1 of the latest “[GAME]
    Player _ wins the trick with _!” is 1 and the side to move is “1”
  - the second half of blank 2 of the latest “[GAME] Player _ played _” is not among the second
    halves of blank 2 of the latest run of “_. _”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(?i:play) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE = re.compile(r"(?m)^[ \t]*(\d+)\.(.*)")
LINE_2 = re.compile(r"(?m)^[ \t]*(\d+)\. ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)")
YOU_ARE_PLAYING_LINE = re.compile(r"(?m)^\[GAME\] You are playing German Whist - Player (\d+)\.")
PLAYER_PLAYED_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) played ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)")
PLAYER_WINS_THE_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) wins the trick with ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)!")


def allows(board, n):
    return (
        str(n) in listing(LINE, board, 0)
        and (
            halves(lookup(LINE_2, board, 0, str(n), 1))[1] == halves(latest(PLAYER_PLAYED_LINE, board, 1))[1]
            or on_offer_1(board)
            or on_offer_2(board)
            or halves(latest(PLAYER_PLAYED_LINE, board, 1))[1] not in [halves(each)[1] for each in listing(LINE, board, 1)]
        )
    )


def fits_1(board, n):
    return (
        str(n) in listing(LINE, board, 0)
        and side_of(board) == "0"
        and number(latest(PLAYER_WINS_THE_LINE, board, 0)) == 0
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows)


def fits_2(board, n):
    return (
        str(n) in listing(LINE, board, 0)
        and number(latest(PLAYER_WINS_THE_LINE, board, 0)) == 1
        and side_of(board) == "1"
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    return any(fits_2(board, *move) for _, rule, move in all_moves() if rule is allows)


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        n = int(match[1])
        return allows, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[play {a}]" for a in range(1, 20)]
    return [(action, *parse(action)) for action in actions]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYING_LINE.search(board)) else ""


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


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])
