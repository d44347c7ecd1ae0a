"""A legal-move checker for Golf-v0-medium (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming word, is legal when:
- one of these holds:
  - word is not “discard” and the place of the latest “Row _: _” is over the place of the latest
    “You must: _”
  - word is “discard” and the place of the latest “Row _: _” is at most the place of the latest
    “You must: [swap X Y] or”

[swap _ _], naming n1, n2, is legal when:
- n2 is at most blank 2 of the latest “Row _: _” for n1
- n2 is among blank 1 of the latest run of “Row _: _”
- the place of the latest “Row _: _” is at most the place of the latest “You must: _”
"""

import random
import re
from functools import lru_cache

ACTION_1 = re.compile(r"\[((?i:draw|take|discard))\]")
ACTION_2 = re.compile(r"\[(?i:swap) (\d+) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
ROW_LINE = re.compile(r"(?m)^Row (\d+):(.*)")
YOU_MUST_LINE = re.compile(r"(?m)^You must:(.*)")
YOU_MUST_SWAP_LINE = re.compile(r"(?m)^You must: \[swap X Y\] or")
GAME = "Golf-v0-medium (2 players)"


def allows_1(board, word):
    return (
        (word != "discard" and recency(ROW_LINE, board) > recency(YOU_MUST_LINE, board))
        or (
            word == "discard"
            and recency(ROW_LINE, board) <= recency(YOU_MUST_SWAP_LINE, board)
        )
    )


def allows_2(board, n1, n2):
    return (
        n2 <= tally(lookup(ROW_LINE, board, 0, str(n1), 1))
        and str(n2) in listing(ROW_LINE, board, 0)
        and recency(ROW_LINE, board) <= recency(YOU_MUST_LINE, board)
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves(stretch(board)) if rule(board, *move)]


def stretch(board):
    """How much larger than usual an amount can be in this position."""
    needed = [0]
    moves = [move for _, rule, move in all_moves() if rule is allows_2]
    needed += [tally(lookup(ROW_LINE, board, 0, str(n1), 1)) - 5 for n1, n2 in moves]
    return max(needed)


def propose_action(board: str) -> str:
    require_readable(board)
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not ROW_LINE.search(board):
        raise unreadable("a line like “Row _: _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        return allows_2, [n1, n2]
    return None, []


@lru_cache(maxsize=32)
def all_moves(extra=0):
    actions = [f"[{a}]" for a in ["draw", "take", "discard"]]
    actions += [f"[swap {a} {b}]" for a in range(1, 6) for b in range(1, 6 + extra)]
    return [(action, *parse(action)) for action in actions]


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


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


def tally(text):
    return len("".join(text.split()))


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
