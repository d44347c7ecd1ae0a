"""A legal-move checker for GermanWhist-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[play _], naming n, is legal when:
- n is among blank 1 of the latest run of “_. _”
- one of these holds:
  - for some move, n is among blank 1 of the latest run of “_. _” and the place of the latest “_.
    _” is at most the place of the latest “No cards played yet this trick.”
  - the second half of blank 2 of the latest “_. _” for n is the second half of blank 2 of the
    latest “[GAME] Player _ played _”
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
PLAYER_PLAYED_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) played ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)")
NO_CARDS_PLAYED_LINE = re.compile(r"(?m)^No cards played yet this trick\.")
GAME = "GermanWhist-v0 (2 players)"


def allows(board, n):
    return (
        str(n) in listing(LINE, board, 0)
        and (
            on_offer_1(board)
            or halves(lookup(LINE_2, board, 0, str(n), 1))[1] == halves(latest(PLAYER_PLAYED_LINE, board, 1))[1]
            or halves(latest(PLAYER_PLAYED_LINE, board, 1))[1] not in [halves(each)[1] for each in listing(LINE, board, 1)]
        )
    )


def fits_1(board, n):
    return (
        str(n) in listing(LINE, board, 0)
        and recency(LINE, board) <= recency(NO_CARDS_PLAYED_LINE, board)
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(fits_1(board, *move) for _, rule, move in all_moves() if rule is allows)


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not LINE.search(board):
        raise unreadable("a line like “_. _”")
    if not LINE_2.search(board):
        raise unreadable("a line like “_. _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n = int(match[1])
        return allows, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[play {a}]" for a in range(1, 20)]
    return [(action, *parse(action)) for action in actions]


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


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
