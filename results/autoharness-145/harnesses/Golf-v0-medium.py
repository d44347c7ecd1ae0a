"""A legal-move checker, learned by Harnesser from the game's answers.

[swap _ _], naming n1, n2, is legal when:
- n2 is at most blank 2 of the latest “Row _: _” for n1
- n2 is among blank 1 of the latest run of “Row _: _”
- the place of the latest “Row _: _” is at most the place of the latest “You must: _”

[_], naming word, is legal when:
- one of these holds:
  - word is not “discard” and no ordinary move is legal
  - word is the last of blank 1 of the latest “You must: _” and some ordinary move is legal
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[(?i:swap) (\d+) (\d+)\]")
ACTION_2 = re.compile(r"\[((?i:Draw|take|discard))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
ROW_LINE = re.compile(r"(?m)^Row (\d+):(.*)")
YOU_MUST_LINE = re.compile(r"(?m)^You must:(.*)")


def allows_1(board, n1, n2):
    return (
        n2 <= tally(lookup(ROW_LINE, board, 0, str(n1), 1))
        and str(n2) in listing(ROW_LINE, board, 0)
        and recency(ROW_LINE, board) <= recency(YOU_MUST_LINE, board)
    )


def allows_2(board, word):
    return (
        (word != "discard" and not on_offer_1(board))
        or (word == last_item(items(latest(YOU_MUST_LINE, board, 0))) and on_offer_1(board))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(allows_1(board, *move) for _, rule, move in all_moves() if rule is allows_1)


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
    if match := ACTION_1.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        return allows_1, [n1, n2]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        word = match[1].lower()
        return allows_2, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[swap {a} {b}]" for a in range(1, 6) for b in range(1, 6)]
    actions += [f"[{a}]" for a in ["Draw", "take", "discard"]]
    return [(action, *parse(action)) for action in actions]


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


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


def tally(text):
    return len("".join(text.split()))


def last_item(tokens):
    return tokens[-1] if tokens else ""
